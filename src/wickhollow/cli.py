"""The `wickhollow` command.

raylib and rich are slow to load, and raylib needs a graphics library. So the three functions
that need them import them, and the other commands do without.
"""

import argparse
import gc
import io
import sys
from pathlib import Path

from wickhollow.adventures import crawl, duel, squirrel, tower, town
from wickhollow.core.adventure import AnyAdventure, Setup
from wickhollow.core.names import flag_for, plain
from wickhollow.core.problems import Problem
from wickhollow.files.console import complain
from wickhollow.files.home import Home, usual_folder
from wickhollow.files.system import program
from wickhollow.files.unused import unused_files
from wickhollow.shell.errors import explaining_errors
from wickhollow.shell.keeper import Keeper, is_namesake, pack_of
from wickhollow.shell.run import Run, fresh_seed, new_run
from wickhollow.shell.shelf import Workshop
from wickhollow.shell.terminal import play_in_terminal
from wickhollow.workshop.check import find_problems, show_check
from wickhollow.workshop.map import show_map
from wickhollow.workshop.new_game import show_new_game
from wickhollow.workshop.new_pack import show_new_pack, write_pack

# The one list of adventures, in the order of the menu.
ADVENTURES: dict[str, AnyAdventure] = {
    "crawl": crawl.ADVENTURE,
    "duel": duel.ADVENTURE,
    "tower": tower.ADVENTURE,
    "squirrel": squirrel.ADVENTURE,
    "town": town.ADVENTURE,
}
WORKSHOP = Workshop(lambda pack: find_problems(pack, None, ADVENTURES), write_pack)

BOTS = ["careful", "careless"]
LARGEST_COUNT = 100_000  # of runs to simulate


def main(words: list[str] | None = None) -> int:
    prepare_streams()
    collect_garbage_less_often()
    arguments = make_parser().parse_args(words)
    return explaining_errors(lambda: arguments.command(arguments))


def prepare_streams() -> None:
    # A program that is started from an icon may have none at all.
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Not every terminal has every letter. Nor has a pipe on Windows, unless we ask.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def collect_garbage_less_often() -> None:
    """Python stops to look for garbage after every few hundred new objects.

    A crowded tick makes thousands, and frees them all by itself, so those stops find nothing.
    """
    gc.set_threshold(10_000, 3, 3)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        program(), description="With no command, opens the main menu.", allow_abbrev=False
    )
    parser.set_defaults(command=open_menu)
    commands = parser.add_subparsers(title="commands")

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    command = with_modes(for_an_adventure(add("play", "start an adventure")))
    command.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same luck")
    command.add_argument("--resume", action="store_true", help="continue the saved run")
    command.add_argument("--no-pack", action="store_true", help="the plain game's saved run")
    command.add_argument("--text", action="store_true", help="in the terminal (town, squirrel)")
    command.add_argument("--map", type=Path, metavar="FILE", help="play one level (crawl)")
    command.add_argument("--bot", type=plain, choices=BOTS, help="watch a bot play")
    command.set_defaults(command=play, refuse=command.error)

    command = for_an_adventure(add("rules", "print an adventure's tables"))
    command.add_argument("--json", action="store_true", help="print JSON")
    command.set_defaults(command=rules)

    command = with_modes(for_an_adventure(add("simulate", "let a bot play many runs")))
    command.add_argument("--runs", type=count, default=20, metavar="N", help="20 unless given")
    command.add_argument("--seed", type=int, default=0, metavar="N", help="that of the first run")
    command.add_argument("--bot", type=plain, choices=BOTS, default="careful")
    command.add_argument("--jobs", type=count, metavar="N", help="processes; one for each core")
    command.add_argument("--json", action="store_true", help="print JSON")
    command.add_argument("--each", action="store_true", help="with --json, list every run")
    command.add_argument("--report", type=Path, metavar="FILE.html", help="write a page of plots")
    command.set_defaults(command=simulate, refuse=command.error)

    command = add("map", "show how a Tiled map is read")
    command.add_argument("file", type=Path)
    command.add_argument("--json", action="store_true", help="print JSON")
    command.add_argument("--picture", type=Path, metavar="FILE.png", help="draw its tile layers")
    command.set_defaults(command=lambda given: show_map(given.file, given.json, given.picture))

    command = add("check", "list the mistakes and dead ends of a level or a pack")
    command.add_argument("path", type=Path, help="a pack's folder or zip, or a Tiled map")
    command.add_argument("--pack", type=Path, metavar="DIR", help="for a map outside its pack")
    command.set_defaults(command=lambda given: show_check(given.path, given.pack, ADVENTURES))

    command = add("new-pack", "write a small working pack to start from")
    command.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    command.set_defaults(command=lambda given: show_new_pack(given.folder))

    command = add("new-game", "write a small adventure of your own, in Python")
    command.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    command.set_defaults(command=lambda given: show_new_game(given.folder))
    return parser


def for_an_adventure(command: argparse.ArgumentParser) -> argparse.ArgumentParser:
    command.add_argument("adventure", type=plain, choices=ADVENTURES)
    command.add_argument("--pack", type=Path, metavar="DIR", help="a pack's folder, or its zip")
    return command


def with_modes(command: argparse.ArgumentParser) -> argparse.ArgumentParser:
    command.set_defaults(modes=[])
    for name, adventure in ADVENTURES.items():
        for mode, meaning in adventure.modes.items():
            flag, about = flag_for(mode), f"({name}) {meaning}"
            command.add_argument(flag, action="append_const", const=mode, dest="modes", help=about)
    return command


def chosen_modes(arguments: argparse.Namespace) -> tuple[str, ...]:
    offered = ADVENTURES[arguments.adventure].modes
    for mode in arguments.modes:
        if mode not in offered:
            arguments.refuse(f"{arguments.adventure} has no {flag_for(mode)}")
    return tuple(mode for mode in offered if mode in arguments.modes)


def count(text: str) -> int:
    if not 1 <= int(text) <= LARGEST_COUNT:
        raise argparse.ArgumentTypeError(f"must be from 1 to {LARGEST_COUNT:,}")
    return int(text)


def open_menu(_arguments: argparse.Namespace) -> None:
    open_window(Keeper(Home(usual_folder()), ADVENTURES), None, False, None)


def open_window(keeper: Keeper, run: Run | None, resumed: bool, pack: Path | None) -> None:
    from wickhollow.shell.launch import open_game

    open_game(keeper, run, resumed, pack, WORKSHOP)


def play(arguments: argparse.Namespace) -> None:
    refuse_mixed_flags(arguments)
    keeper = Keeper(Home(usual_folder()), ADVENTURES)
    run = saved_run(keeper, arguments) if arguments.resume else fresh_run(arguments)
    if not run.is_trial:
        keeper.claim(run.adventure.name, run.pack)
    if run.pack and not arguments.map:  # a floor that is tried alone needs no stairs to it
        for problem in unused_files(run.pack):  # a warning only: it may be work in progress
            complain(f"wickhollow: {problem}")
    if arguments.text:
        play_in_terminal(keeper, run, arguments.resume)
    else:
        open_window(keeper, run, arguments.resume, run.pack)


def refuse_mixed_flags(arguments: argparse.Namespace) -> None:
    adventure = ADVENTURES[arguments.adventure]
    if arguments.text and not adventure.narrator:
        arguments.refuse(f"{adventure.name} needs the window; --text is for town and squirrel")
    if arguments.map and not adventure.load_map:
        arguments.refuse("--map is for the crawl")
    if arguments.pack and arguments.no_pack:
        arguments.refuse("choose one of --pack and --no-pack")
    if arguments.text and arguments.bot:
        arguments.refuse("--bot shows a run in the window; leave out --text")
    if arguments.resume and (arguments.map or arguments.bot or arguments.seed is not None):
        arguments.refuse("--resume continues the saved run; leave out --seed, --map and --bot")
    if arguments.resume and arguments.modes:
        arguments.refuse(f"a saved run keeps its mode; leave out {flag_for(arguments.modes[0])}")


def fresh_run(arguments: argparse.Namespace) -> Run:
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    setup = Setup(seed, modes=chosen_modes(arguments))
    run = new_run(ADVENTURES[arguments.adventure], setup, arguments.pack, arguments.map)
    if arguments.bot:
        run.bot = run.adventure.bots[arguments.bot](run.content, seed)
        run.is_trial = True
    return run


def saved_run(keeper: Keeper, arguments: argparse.Namespace) -> Run:
    name, pack = arguments.adventure, arguments.pack
    if not (pack or arguments.no_pack) and (last := keeper.find_save(name)):
        pack = pack_of(last)
    keeper.claim(name, pack)
    save = keeper.save_of(name, pack)
    if pack and not save:  # a copy of another run will do, best of all that of a namesake
        saves = keeper.saves(name)
        namesakes = [it for it in saves if is_namesake(it, pack)]
        save = next(iter(namesakes + saves), None)
    if save is None:
        cause = f"there is no saved run of {name}; leave out --resume to start one"
        raise Problem("\n".join([*keeper.home.warnings, cause]))
    return keeper.resume(save, pack)


def rules(arguments: argparse.Namespace) -> None:
    from wickhollow.workshop.rules import show_rules

    show_rules(ADVENTURES[arguments.adventure], arguments.pack, arguments.json)


def simulate(arguments: argparse.Namespace) -> None:
    from wickhollow.workshop.simulate import Plan, show_simulation

    if arguments.each and not arguments.json:
        arguments.refuse("--each adds to the JSON; add --json")
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    name, bot, pack, report = arguments.adventure, arguments.bot, arguments.pack, arguments.report
    modes = chosen_modes(arguments)
    plan = Plan(find_adventure, name, bot, seeds, pack, bool(report), modes, arguments.each)
    show_simulation(plan, arguments.jobs, arguments.json, report)


def find_adventure(name: str) -> AnyAdventure:
    return ADVENTURES[name]
