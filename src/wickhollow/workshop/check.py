"""`wickhollow check`: reads a level or a pack just as the game would, and lists every problem."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from wickhollow.core.adventure import Adventures, AnyAdventure
from wickhollow.core.names import find_name, plain
from wickhollow.core.problems import MOST_PROBLEMS, Problem, carrying_on, gathering, note
from wickhollow.core.tilemap import TileMap
from wickhollow.files.assets import ENDINGS
from wickhollow.files.console import say
from wickhollow.files.packs import inspect_pack, our_content
from wickhollow.files.reading import find_file
from wickhollow.files.unused import unused_files

LEVEL_ENDINGS = (".tmx", ".tmj", ".json", ".xml")
DEEPEST_FILE = 4  # as in sprites/crawl/monsters/rat.png


def show_check(path: Path, pack: Path | None, adventures: Adventures) -> None:
    problems = find_problems(path, pack, adventures)
    for problem in problems:
        say(": ".join(str(part) for part in (problem.file, problem.place) if part), "bold")
        say(f"    {problem.cause}")
    if len(problems) >= MOST_PROBLEMS:
        raise Problem(f"stopped at {MOST_PROBLEMS} problems; mend these and check again", path)
    if len(problems) > 1:
        raise Problem(f"{len(problems)} problems. Begin at the top: one can cause others", path)
    if problems:
        raise Problem("1 problem", path)
    say(f"{path}: no problems.", "green")


def find_problems(path: Path, pack: Path | None, adventures: Adventures) -> list[Problem]:
    """`pack` is for a level that lies outside the pack whose monsters it uses."""
    with gathering() as problems:
        if not path.exists():
            raise Problem("there is no such file or folder; check its name", path)
        if ours := our_adventure(path):
            check_run(adventures[ours], None)
        elif path.is_dir():
            check_pack(pack_around(path) or path, adventures)
        elif not pack and (around := pack_around(path) or pack_above(path)):
            check_file(path, around, adventures)
        elif plain(path.suffix) == ".toml":
            raise Problem("is not in a pack; a pack keeps it in a folder such as PACK/crawl/", path)
        else:
            check_level(path, pack, adventures)
    return problems


def our_adventure(path: Path) -> str | None:
    """The adventure whose own content this is, if any."""
    for name, folder in our_content().items():
        if path.resolve().is_relative_to(folder.resolve()):
            return name
    return None


def pack_around(path: Path) -> Path | None:
    """The pack that a path is part of: `PACK/crawl`, say, or `PACK/crawl/floors/den.tmx`."""
    if path.is_dir() and is_pack(path):
        return None
    ours, full = our_content(), path.resolve()
    for folder in (full, *full.parents):
        # A folder may be called "crawl" by chance, so it must also hold something that ours does.
        name = find_name(folder.name, ours)
        if name and any(find_file(folder, entry.name) for entry in ours[name].iterdir()):
            steps_up = len(full.relative_to(folder).parts)
            return path.parents[steps_up] if steps_up < len(path.parents) else folder.parent
    return None


def pack_above(file: Path) -> Path | None:
    """The same for any other file of a pack, such as a sprite. A map outside them is a level."""
    if plain(file.suffix) not in LEVEL_ENDINGS:
        for folder in file.parents[:DEEPEST_FILE]:
            if any(find_file(folder, name) for name in (*our_content(), "sprites")):
                return folder
    return None


def is_pack(folder: Path) -> bool:
    return any(find_file(folder, name) for name in (*our_content(), *ENDINGS))


def check_file(file: Path, pack: Path, adventures: Adventures) -> None:
    """A floor of the pack's run is checked there, with the weapons found above it."""
    maps_read: set[Path] = set()
    with gathering() as problems:
        maps_read = check_pack(pack, adventures)
    folders = [find_file(pack, name) for name, it in adventures.items() if it.load_map]
    is_floor = any(it and it.resolve() in file.resolve().parents for it in folders)
    if is_floor and plain(file.suffix) in LEVEL_ENDINGS and file.resolve() not in maps_read:
        check_level(file, pack, adventures)
    else:
        for problem in problems:
            note(problem)


def check_pack(pack: Path, adventures: Adventures) -> set[Path]:
    """Returns the maps that the game reads."""
    inspect_pack(pack)
    if not is_pack(pack):
        folders = ", ".join(f"{name}/" for name in (*adventures, *ENDINGS))
        note(Problem(f"holds nothing for the game; a pack has some of these: {folders}", pack))
    maps_read: set[Path] = set()
    with gathering() as problems:
        for name in adventures:
            if find_file(pack, name):
                maps_read.update(maps_in(check_run(adventures[name], pack)))
    # A faulty floor may hide the way to others, and those must not be called unused.
    for problem in problems + unused_files(pack, None if problems else maps_read):
        note(problem)
    return maps_read


def maps_in(content: Any) -> Iterator[Path]:
    """Every adventure's content has a shape of its own, so this looks through all of it."""
    if isinstance(content, TileMap):
        yield content.file.resolve()
    elif isinstance(content, dict):
        for part in content.values():
            yield from maps_in(part)
    elif is_dataclass(content):
        for field in fields(content):
            yield from maps_in(getattr(content, field.name))


def check_run(adventure: AnyAdventure, pack: Path | None) -> Any:
    content = None
    with carrying_on():
        content = adventure.load_content(pack)
        check_dead_ends(adventure, content)
    return content


def check_level(file: Path, pack: Path | None, adventures: Adventures) -> None:
    for adventure in adventures.values():
        if adventure.load_map:
            check_dead_ends(adventure, adventure.load_map(adventure.load_content(pack), file))
            return


def check_dead_ends(adventure: AnyAdventure, content: Any) -> None:
    for problem in adventure.check(content) if adventure.check else []:
        note(problem)
