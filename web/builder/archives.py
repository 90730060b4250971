"""The large downloads: Python, its standard library, the game and the course's assets."""

import gzip
import io
import json
import re
import tempfile
import zipfile
from enum import EnumType
from functools import cache
from pathlib import Path

from PIL import Image

from course.tools import pages
from web.builder.tools import LIBRARIES, NODE_MODULES, REPOSITORY, WEB, node
from wickhollow.media.binding import ffi, rl

import pyray  # isort: skip (after the binding, which keeps raylib's greeting off the terminal)

Files = dict[str, bytes]  # by path, with forward slashes

GAME = REPOSITORY / "src" / "wickhollow"
PYODIDE = NODE_MODULES / "pyodide"
ASSETS = "python/wickhollow/assets/"
FETCH_LATER = b"fetch later: "  # see web/browser/raylib/audio.py
DESKTOP_README = b"""\
Your Little Crawl. With Python 3.11 or later, in a terminal in this folder:

    python -m pip install raylib
    python main.py
"""


def files_in(folder: Path, prefix: str = "") -> Files:
    return {
        prefix + file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    }


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def zipped(files: Files) -> bytes:
    """With no dates in it, so that the same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()


def squeezed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


def with_a_palette(png: bytes) -> bytes:
    """The same pixels at half the size: each becomes one byte, its place in a list of colours."""
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    if not (counted := picture.getcolors(256)):
        return png
    palette = b"".join(bytes(colour) for _, colour in counted)  # type: ignore[arg-type]
    places = {dot: place for place, dot in enumerate(memoryview(palette).cast("I"))}
    dots = memoryview(picture.tobytes()).cast("I")
    smaller = Image.frombytes("P", picture.size, bytes(map(places.__getitem__, dots)))
    smaller.putpalette(palette, "RGBA")
    smaller.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@cache
def python_downloads() -> Files:
    with tempfile.TemporaryDirectory() as stage:
        write_files(Path(stage, "python"), our_python())
        node("precompile.js", stage)
        ours, library = files_in(Path(stage, "python"), "python/"), files_in(Path(stage, "library"))

    downloads = {}
    for path, data in ours.items():
        if path.startswith(ASSETS) and path.endswith(".ogg"):
            name = path.removeprefix(ASSETS)
            downloads[name], ours[path] = data, FETCH_LATER + name.encode()
        elif path.startswith("python/wickhollow/") and path.endswith(".png"):
            ours[path] = with_a_palette(data)
    game = {path: data for path, data in ours.items() if path.startswith("python/wickhollow/")}
    shared = {path: data for path, data in ours.items() if path not in game}
    return downloads | {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "python.bin": squeezed((PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "library.bin": squeezed(zipped(library)),
        "shared.bin": squeezed(zipped(shared)),
        "game.bin": squeezed(zipped(game)),
    }


def our_python() -> Files:
    libraries = {
        path: it for path, it in files_in(LIBRARIES).items() if path[-3:] in (".py", ".so")
    }
    font = pages.PROGRAM / "assets" / "pictures" / "font.png"
    return {
        **libraries,
        **files_in(GAME, "wickhollow/"),
        **files_in(WEB / "browser", "web/browser/"),
        "web/browser/raylib/facts.json": json.dumps(raylib_facts()).encode(),
        "web/browser/raylib/font.png": font.read_bytes(),
    }


def raylib_facts() -> dict[str, object]:
    """What web/browser/raylib/facts.py reads."""
    everything = sorted(vars(rl).items())
    functions = {name: ffi.typeof(it) for name, it in everything if type(it) is type(rl.InitWindow)}
    plainly = {name.lower().replace("_", ""): name for name in functions}
    return {
        "numbers": {name: it for name, it in everything if type(it) in (int, float)},
        "colors": {name: it for name, it in everything if type(it) is tuple},
        "enums": {
            name: dict(enum.__members__)
            for name, enum in vars(pyray).items()
            if isinstance(enum, EnumType)
        },
        "signatures": {
            name: [part.cname for part in (kind.result, *kind.args)]
            for name, kind in functions.items()
        },
        "pyray_names": {
            name: plainly[name.replace("_", "")]
            for name in vars(pyray)
            if re.fullmatch("[a-z0-9_]+", name) and name.replace("_", "") in plainly
        },
    }


def course_downloads() -> Files:
    ready_made = pages.ready_made() | {"README.txt": DESKTOP_README}
    programs = [pages.program_after(number) for number in range(len(pages.chapters()) + 1)]
    return {
        "course.bin": squeezed(zipped({f"my_crawl/{n}": it for n, it in ready_made.items()})),
        "chapters.json": json.dumps(programs).encode(),
    }
