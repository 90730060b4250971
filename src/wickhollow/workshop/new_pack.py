"""`wickhollow new-pack`: copies a small working pack, for a maker to change."""

import json
from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.files.console import say
from wickhollow.files.pack_folders import our_content
from wickhollow.files.reading import unwritable
from wickhollow.files.system import as_typed, program

STARTER_PACK = Path(__file__).parent / "starter_pack"
TILESET = ("floors/dungeon.tsx", "floors/dungeon.png")

# Tiled's note of what was open last time. With it, the project opens on the floor, ready to paint.
FLOOR = "crawl/floors/my_floor.tmx"
WALLS_LAYER = 5  # from the bottom, counting from 0
SESSION = {
    "project": "pack.tiled-project",
    "activeFile": FLOOR,
    "openFiles": [FLOOR],
    "expandedProjectPaths": ["crawl", "crawl/floors"],
    "fileStates": {
        FLOOR: {"scale": 1.5, "selectedLayer": WALLS_LAYER, "viewCenter": {"x": 320, "y": 160}}
    },
}


def show_new_pack(folder: Path) -> None:
    write_pack(folder)
    typed = as_typed(folder)
    say(f"Made a pack in {folder}. Its README.txt says what each file is for.")
    say(f"  Play it:   {program()} play crawl --pack {typed}")
    say(f"  Change it: open {folder / 'pack.tiled-project'} in Tiled, from mapeditor.org")
    say(f"  Check it:  {program()} check {typed}")


def write_pack(folder: Path) -> None:
    sources = {file.relative_to(STARTER_PACK): file for file in STARTER_PACK.rglob("*.*")}
    sources |= {Path("crawl", name): our_content()["crawl"] / name for name in TILESET}
    files = {name: source.read_bytes() for name, source in sources.items()}
    files[Path("pack.tiled-session")] = json.dumps(SESSION, indent=2).encode()
    write_new_folder(folder, files)


def write_new_folder(folder: Path, files: dict[Path, bytes]) -> None:
    try:
        if folder.exists() and not is_empty_folder(folder):
            raise Problem("is already there, and nothing was changed; choose a new name", folder)
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as copy:  # "x" fails rather than overwrite
                copy.write(data)
    except OSError as error:
        raise unwritable(folder, error) from None


def is_empty_folder(folder: Path) -> bool:
    """Hidden files, such as those of git or of macOS, do not count."""
    return folder.is_dir() and all(entry.name.startswith(".") for entry in folder.iterdir())
