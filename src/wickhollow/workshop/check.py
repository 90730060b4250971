"""`wickhollow check`: reads a level or a pack just as the game would, and lists every problem."""

from collections.abc import Mapping
from pathlib import Path

from wickhollow.core.adventure import Adventure, Content
from wickhollow.core.names import find_name, plain
from wickhollow.core.problems import MOST_PROBLEMS, Problem, carrying_on, gathering, note
from wickhollow.files.assets import ENDINGS
from wickhollow.files.console import say
from wickhollow.files.packs import inspect_pack, our_content
from wickhollow.files.reading import find_file
from wickhollow.files.unused import unused_files

Adventures = Mapping[str, Adventure]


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
        elif path.is_dir() or plain(path.suffix) == ".toml":
            check_pack(pack_around(path) or path, adventures)
        elif not pack and (around := pack_around(path)):
            check_pack(around, adventures, level=path)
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


def is_pack(folder: Path) -> bool:
    return any(find_file(folder, name) for name in (*our_content(), *ENDINGS))


def check_pack(pack: Path, adventures: Adventures, level: Path | None = None) -> None:
    """A level that is part of the pack's run is checked there, with the weapons found above it."""
    if not pack.is_dir():
        raise Problem("is not in a pack; a pack keeps it in a folder such as PACK/crawl/", pack)
    unused = unused_files(pack)
    if level and any(level.samefile(problem.file) for problem in unused):
        check_level(level, pack, adventures)
        return
    inspect_pack(pack)
    if not is_pack(pack):
        folders = ", ".join(f"{name}/" for name in (*adventures, *ENDINGS))
        note(Problem(f"holds nothing for the game; a pack has some of these: {folders}", pack))
    for name, adventure in adventures.items():
        if find_file(pack, name):
            check_run(adventure, pack)
    for problem in unused:
        note(problem)


def check_run(adventure: Adventure, pack: Path | None) -> None:
    with carrying_on():
        check_dead_ends(adventure, adventure.load_content(pack))


def check_level(file: Path, pack: Path | None, adventures: Adventures) -> None:
    for adventure in adventures.values():
        if adventure.load_map:
            check_dead_ends(adventure, adventure.load_map(adventure.load_content(pack), file))
            return


def check_dead_ends(adventure: Adventure, content: Content) -> None:
    for problem in adventure.check(content) if adventure.check else []:
        note(problem)
