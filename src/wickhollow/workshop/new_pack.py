"""`wickhollow new-pack`: copies a small working pack, for a maker to change."""

from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.files.console import say
from wickhollow.files.packs import our_content

STARTER_PACK = Path(__file__).parent / "starter_pack"
TILESET = ("dungeon.tsx", "dungeon.png")


def show_new_pack(folder: Path) -> None:
    write_pack(folder)
    typed = f'"{folder}"' if " " in str(folder) else folder
    say(f"Made a pack in {folder}. Its README.txt says what each file is for.")
    say(f"  Play it:   wickhollow play crawl --pack {typed}")
    say(f"  Change it: open {folder / 'pack.tiled-project'} in Tiled, from mapeditor.org")
    say(f"  Check it:  wickhollow check {typed}")


def write_pack(folder: Path) -> None:
    sources = {file.relative_to(STARTER_PACK): file for file in STARTER_PACK.rglob("*.*")}
    for name in TILESET:
        sources[Path("crawl/floors", name)] = our_content()["crawl"] / "floors" / name
    try:
        if folder.exists() and not is_empty_folder(folder):
            raise Problem("is already there, and nothing was changed; choose a new name", folder)
        for name, source in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as copy:  # "x" fails rather than overwrite
                copy.write(source.read_bytes())
    except OSError as error:
        cause = f"cannot be written ({error.strerror}); choose another folder"
        raise Problem(cause, folder) from None


def is_empty_folder(folder: Path) -> bool:
    """Hidden files, such as those of git or of macOS, do not count."""
    return folder.is_dir() and all(entry.name.startswith(".") for entry in folder.iterdir())
