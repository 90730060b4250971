"""Puts the site together: a few pages, and one folder with everything else in this release."""

import hashlib
import html
import json
import shutil
import tempfile
from pathlib import Path
from string import Template

from web.builder import archives
from web.builder.archives import Files, files_in, squeezed, write_files, zipped
from web.builder.look import look_files
from web.builder.notices import notices
from web.builder.reading import RELEASE, Reader, is_chapter
from web.builder.tools import NODE_MODULES, REPOSITORY, WEB, fetch_what_is_missing, node
from wickhollow.cli import ADVENTURES
from wickhollow.core.problems import Problem, strictly
from wickhollow.files.about import read_about
from wickhollow.files.console import say
from wickhollow.files.limits import MOST_FILES, ZIP_MEGABYTES
from wickhollow.files.pack_folders import is_pack, pack_folder, pack_name
from wickhollow.files.packs import pack_files
from wickhollow.shell.errors import explaining_errors
from wickhollow.workshop.check import show_check
from wickhollow.workshop.new_pack import write_pack

MARK = ".nojekyll"  # stops GitHub Pages from dropping some files, and marks a folder as ours
Pages = dict[str, str]  # HTML, by path


def build(folder: Path, pack: Path | None = None) -> None:
    """With a pack, the site is only the game, and opens on that pack."""
    refuse_a_folder_in_use(folder)
    if pack and folder.resolve().is_relative_to(pack.resolve()):
        raise Problem("lies inside the pack, and would become part of it; name another", folder)
    if pack:
        check(pack)
    say("Building the site. The first time, this fetches its tools.")
    fetch_what_is_missing()
    with tempfile.TemporaryDirectory() as name:
        stage = Path(name)
        own = {"pack.bin": packed(pack)} if pack else archives.course_downloads()
        release = archives.python_downloads() | own
        scripts = ["play"] if pack else ["play", "learn", "worker", "drop"]
        release |= bundled(scripts, release, stage) | look_files()
        pages = {"index.html": pack_page(pack)} if pack else whole_site(release, stage)
        pages["notices.html"] = notices_page(stage, has_home=not pack)
    write_site(folder, pages, release)


def refuse_a_folder_in_use(folder: Path) -> None:
    is_ours = (folder / MARK).exists() and any(folder.glob("release-*"))
    if folder.exists() and any(folder.iterdir()) and not is_ours:
        raise Problem("already holds other files; name a new or empty folder", folder)


def write_site(folder: Path, pages: Pages, release: Files) -> None:
    """The folder's name changes with anything in it, so no browser can mix two releases."""
    name = f"release-{hashlib.sha256(zipped(release)).hexdigest()[:12]}"
    for old in folder.glob(f"release-{'[0-9a-f]' * 12}"):
        shutil.rmtree(old)
    write_files(folder / name, release)
    for path, page in pages.items():
        top = "../" * path.count("/")
        text = page.replace(RELEASE, top + name).replace("@TOP@", top or "./")
        write_files(folder, {path: text.encode(), MARK: b""})


def bundled(scripts: list[str], downloads: Files, stage: Path) -> Files:
    sizes = {name: len(data) for name, data in downloads.items()}
    (stage / "sizes.json").write_text(json.dumps(sizes))
    limits = {"files": MOST_FILES, "megabytes": ZIP_MEGABYTES}
    (stage / "limits.json").write_text(json.dumps(limits))
    node("bundle.js", stage, *scripts)
    return files_in(stage / "scripts")


# Packs


def check(pack: Path) -> None:
    """Prints every problem, but stops only at one that would stop the game."""
    if explaining_errors(lambda: show_check(pack, None, ADVENTURES)):
        if not is_pack(pack_folder(pack)):
            raise Problem("is not a pack, so no site was built", pack)
        strictly(read_about, pack)
        for adventure in ADVENTURES.values():
            adventure.load_content(pack)


def packed(pack: Path) -> bytes:
    folder, inside = pack_folder(pack), f"packs/{pack_name(pack)}/"
    paths = {inside + it.relative_to(folder).as_posix(): it for it in pack_files(folder)}
    return squeezed(zipped({name: file.read_bytes() for name, file in paths.items()}))


def pack_page(pack: Path) -> str:
    name = html.escape(pack_name(pack))
    title = html.escape(strictly(read_about, pack).title) or name
    return page(title, fill("play", pack=f"/packs/{name}", name=title, home="notices.html"))


# Pages


def fill(template: str, **parts: str) -> str:
    """The parts are HTML, so any text from elsewhere must have been escaped."""
    return Template((WEB / "pages" / f"{template}.html").read_text("utf-8")).substitute(parts)


def page(title: str, body: str) -> str:
    return fill("page", title=title, body=body)


def whole_site(release: Files, stage: Path) -> Pages:
    """Adds the pictures that the pages show to `release`."""
    reader = Reader()
    reader.read_all()
    write_pack(stage / "my_pack")
    release |= reader.pictures
    release["my_pack.zip"] = zipped(files_in(stage / "my_pack", "my_pack/"))
    release["play.gif"] = (REPOSITORY / "docs" / "pictures" / "play.gif").read_bytes()

    cards = [
        fill("card", name=name, title=html.escape(it.title), blurb=html.escape(it.blurb))
        for name, it in ADVENTURES.items()
    ]
    pages = {
        "index.html": page("Wickhollow", fill("front", cards="".join(cards))),
        "play/index.html": page("Wickhollow", fill("play", pack="", name="Wickhollow", home="../")),
    }
    openings = {"learn/index.html": fill("learn-opening"), "make/index.html": fill("make-opening")}
    for path, article in reader.articles.items():
        if is_chapter(article.source):
            number = str(int(Path(path).name[:2]))
            body = fill("chapter", top=fill("top"), article=article.html, chapter=number)
        else:
            body = fill("article", top=fill("top"), article=openings.get(path, "") + article.html)
        pages[path] = page(f"{html.escape(article.title)} · Wickhollow", body)
    return pages


def notices_page(stage: Path, has_home: bool) -> str:
    licences = notices(json.loads((stage / "inputs.json").read_text()))
    pyodide = json.loads((NODE_MODULES / "pyodide" / "package.json").read_bytes())["version"]
    article = fill("notices", licences=licences, pyodide=pyodide)
    body = fill("article", top=fill("top"), article=article)
    return page("Notices", body if has_home else f'<body><main class="article">{article}</main>')
