"""`wickhollow check`: reads a level or a pack just as the game would, and lists every problem."""

from pathlib import Path
from typing import Any

from wickhollow.core.adventure import Adventures, AnyAdventure
from wickhollow.core.names import find_name, plain
from wickhollow.core.problems import Caution, Problem, Problems, gathering
from wickhollow.files.about import read_about
from wickhollow.files.assets import ENDINGS
from wickhollow.files.console import say
from wickhollow.files.pack_folders import is_pack, is_zip, our_content, pack_folder
from wickhollow.files.packs import inspect_pack
from wickhollow.files.reading import find_file
from wickhollow.files.unused import unused_files

LEVEL_ENDINGS = (".tmx", ".tmj", ".json", ".xml")
DEEPEST_FILE = 4  # how far below its pack a file may lie, as in sprites/crawl/monsters/rat.png


def show_check(path: Path, pack: Path | None, adventures: Adventures) -> None:
    problems = find_problems(path, pack, adventures)
    for problem in problems.found + problems.warnings:
        say(problem.heading, "bold yellow" if isinstance(problem, Caution) else "bold")
        say(f"    {problem.cause}", wraps=True)
    if problems.found:
        raise Problem(problems.verdict(), path)
    say(f"{path}: {problems.verdict()}.", "green")


def find_problems(path: Path, pack: Path | None, adventures: Adventures) -> Problems:
    """`pack` is for a level that lies outside the pack whose monsters it uses."""
    with gathering() as problems:
        if not path.exists():
            raise Problem("there is no such file or folder; check its name", path)
        if ours := our_adventure(path):
            check_adventure(adventures[ours], None, problems)
        elif is_zip(path) or (path.is_dir() and is_pack(pack_folder(path))):
            check_pack(pack_folder(path), adventures, problems)
        elif path.is_dir():
            check_pack(pack_around(path) or path, adventures, problems)
        elif not pack and (around := pack_around(path) or pack_above(path)):
            check_file(path, around, adventures, problems)
        elif plain(path.suffix) == ".toml":
            raise Problem("is not in a pack; a pack keeps it in a folder such as PACK/crawl/", path)
        else:
            check_level(path, pack, adventures, problems)
    return problems


def our_adventure(path: Path) -> str | None:
    """The adventure whose own content this is, if any."""
    for name, folder in our_content().items():
        if path.resolve().is_relative_to(folder.resolve()):
            return name
    return None


def pack_around(path: Path) -> Path | None:
    """The pack that a path is part of: `PACK/crawl`, say, or `PACK/crawl/floors/den.tmx`."""
    ours, full = our_content(), path.resolve()
    for folder in (full, *full.parents):
        # A folder may be called "crawl" by chance, so it must also hold something that ours does.
        name = find_name(folder.name, ours)
        if name and any(find_file(folder, entry.name) for entry in ours[name].iterdir()):
            steps_up = len(full.relative_to(folder).parts)
            return path.parents[steps_up] if steps_up < len(path.parents) else folder.parent
    return None


def pack_above(file: Path) -> Path | None:
    """The pack that holds a file such as a sprite, which lies outside the adventures' folders."""
    if plain(file.suffix) not in LEVEL_ENDINGS:
        for folder in file.parents[:DEEPEST_FILE]:
            if any(find_file(folder, name) for name in (*our_content(), "sprites")):
                return folder
    return None


def check_file(file: Path, pack: Path, adventures: Adventures, problems: Problems) -> None:
    """A floor that the pack's stairs lead to is checked with the pack. Any other stands alone."""
    maps_read: set[Path] = set()
    with gathering() as in_pack:
        maps_read = check_pack(pack, adventures, in_pack)
    folders = [find_file(pack, name) for name, it in adventures.items() if it.load_map]
    is_floor = any(it and it.resolve() in file.resolve().parents for it in folders)
    if is_floor and plain(file.suffix) in LEVEL_ENDINGS and file.resolve() not in maps_read:
        check_level(file, pack, adventures, problems)
    else:
        problems.add(*in_pack.warnings, *in_pack.found)


def check_pack(pack: Path, adventures: Adventures, problems: Problems) -> set[Path]:
    """Returns the maps that the game reads."""
    inspect_pack(pack, problems)
    read_about(pack, problems)
    if not is_pack(pack):
        folders = ", ".join(f"{name}/" for name in (*adventures, *ENDINGS))
        cause = f"holds nothing for the game; a pack has some of these: {folders}"
        problems.add(Problem(cause, pack))
    maps_read: set[Path] = set()
    with gathering() as in_content:
        for name, adventure in adventures.items():
            if find_file(pack, name):
                with in_content.catching():
                    maps_read |= check_adventure(adventure, pack, in_content)
    problems.add(*in_content.warnings, *in_content.found)
    # A faulty floor may hide the way to others, and those must not be called unused.
    problems.add(*unused_files(pack, None if in_content.found else maps_read))
    return maps_read


def check_adventure(adventure: AnyAdventure, pack: Path | None, problems: Problems) -> set[Path]:
    """Returns the maps that the adventure reads."""
    content = read_content(adventure, pack, problems)
    if adventure.check:
        problems.add(*adventure.check(content))
    maps = adventure.map_files(content) if adventure.map_files else []
    return {file.resolve() for file in maps}


def check_level(file: Path, pack: Path | None, adventures: Adventures, problems: Problems) -> None:
    """A level is for the first adventure that can play one."""
    for adventure in adventures.values():
        if adventure.load_map:
            content = read_content(adventure, pack, problems)
            if adventure.read_level:
                content = adventure.read_level(content, file, problems)
            else:
                content = adventure.load_map(content, file)
            if adventure.check:
                problems.add(*adventure.check(content))
            return


def read_content(adventure: AnyAdventure, pack: Path | None, problems: Problems) -> Any:
    """An adventure with no `read_content` can only raise its first problem."""
    if adventure.read_content:
        return adventure.read_content(pack, problems)
    return adventure.load_content(pack)
