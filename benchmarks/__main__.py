"""`python -m benchmarks` prints every speed figure. docs/performance.md explains them."""

import argparse
from contextlib import ExitStack
from pathlib import Path

from benchmarks import crowds, frames, saving, start_up
from benchmarks.checkouts import HERE, in_turns, probing
from benchmarks.probes.bots import tune_python
from benchmarks.scenes import SCENES, TILE_SCENES
from benchmarks.table import heading, show

ADVENTURES = list(dict.fromkeys(scene.adventure for scene in SCENES.values()))
PARTS = [*ADVENTURES, "tiles", "start-up", "bots", "crowds", "saving"]
CROWDS = (20, 200, 2000)
BOT_RUNS = 3


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("parts", nargs="*", help=f"only these, of: {', '.join(PARTS)}")
    parser.add_argument("--against", type=Path, metavar="DIR", help="a checkout to take turns with")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="keep a picture of each scene")
    arguments = parser.parse_args()
    parts, other = arguments.parts or PARTS, arguments.against
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no {', '.join(sorted(unknown))}; choose from {', '.join(PARTS)}")
    if other and not (other / "src" / "wickhollow").is_dir():  # or we would measure ourselves
        parser.error(f"{other} is no checkout of Wickhollow")
    if arguments.pictures:
        arguments.pictures.mkdir(parents=True, exist_ok=True)

    checkouts = [HERE, other.resolve()] if other else [HERE]
    print("Columns:", ", then ".join(map(str, checkouts)))
    for checkout in checkouts:
        start_up.launch(checkout, "hasty")  # not counted: it compiles the code, and the shaders
    for name, scene in SCENES.items():
        if scene.adventure in parts:
            frames.measure(checkouts, name, arguments.pictures)
    if "tiles" in parts:
        for name in TILE_SCENES:
            frames.measure([HERE], name, arguments.pictures)
    if "start-up" in parts:
        start_up.measure(checkouts)
    if "bots" in parts:
        measure_bots(checkouts)
    tune_python()
    if "crowds" in parts:
        measure_crowds()
    if "saving" in parts:
        measure_saving()


def measure_bots(checkouts: list[Path]) -> None:
    heading("The careful bot and the rules, in times real time")
    with ExitStack() as stack:
        probes = [stack.enter_context(probing(checkout, "bots")) for checkout in checkouts]
        for name in ("crawl", "duel", "tower"):
            played, spent = [0.0] * len(probes), [0.0] * len(probes)
            for seed, player in in_turns(len(probes), BOT_RUNS):
                game_seconds, seconds = probes[player].ask(f"{name} {seed}")
                played[player] += game_seconds
                spent[player] += seconds
            show(name, [game / cost for game, cost in zip(played, spent, strict=True)], "")


def measure_crowds() -> None:
    heading("A Crawl tick, in this checkout alone")
    costs = crowds.crawl_ticks(CROWDS)
    for count, (cost, chasing) in costs.items():
        show(f"{chasing:.0f} of {count} monsters chasing", [cost], "ms")
    print("  " + " : ".join(f"{cost / costs[CROWDS[0]][0]:.1f}" for cost, _ in costs.values()))


def measure_saving() -> None:
    heading("Saving the Crawl's largest floor, in this checkout alone")
    for label, cost in zip(("median", "slowest"), saving.milliseconds(), strict=True):
        show(label, [cost], "ms")


main()
