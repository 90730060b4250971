"""`python -m benchmarks` prints every speed figure. It needs a display."""

import argparse
import importlib
from pathlib import Path

from benchmarks import frames, large_floor, plain_loop, rules, saving, start_up
from benchmarks.scenes.crawl import as_played
from wickhollow.cli import ADVENTURES, collect_garbage_less_often

CROWDS = (20, 200, 2000)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks")
    parser.add_argument("adventures", nargs="*", help="measure only the frames of these")
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="keep a picture of each scene")
    arguments = parser.parse_args()
    collect_garbage_less_often()  # as the game does
    window = frames.TimedWindow()
    show_frames(window, arguments.adventures or list(ADVENTURES), arguments.pictures)
    if not arguments.adventures:
        large_floor.show_large_floor(window)
        show_start_up()
        show_rules()
        show_saving()
    window.close()


def show_frames(window: frames.TimedWindow, names: list[str], pictures: Path | None) -> None:
    for name in names:
        scene = importlib.import_module(f"benchmarks.scenes.{name}").scene
        costs = frames.measure(window, scene, pictures / f"{name}.png" if pictures else None)
        show_costs(name, costs)
        if name == "crawl":
            show("crawl: frame / plain tile loop", *plain_loop.compare(window, scene()), "ms")
            show_costs("crawl as played", frames.measure(window, as_played))
            label = "crawl as played: frame / plain tile loop"
            show(label, *plain_loop.compare(window, as_played()), "ms")


def show_costs(name: str, costs: frames.FrameCosts) -> None:
    show(f"{name}: frame / empty frame", costs.median, costs.empty, "ms")
    show(f"{name}: frame / our own empty frame", costs.median, costs.our_empty, "ms")
    label = f"{name}: our Python, 99th percentile"
    print(f"{label:<48}{costs.python_99:6.2f} ms (raw: {costs.raw_python_99:.2f})")


def show_start_up() -> None:
    figures = start_up.measure()
    show("menu up / bare window up", figures["ours"][0], figures["bare"][0], "s")
    show("menu's memory / bare window's", figures["ours"][1], figures["bare"][1], "MB")


def show_rules() -> None:
    for name, adventure in ADVENTURES.items():
        if adventure.real_time:
            speed = rules.times_real_time(adventure)
            print(f"{name}: simulation / real time".ljust(48) + f"{speed:6.0f}")
    costs = rules.crawl_ticks(CROWDS)
    for count, (cost, awake) in costs.items():
        show(f"crawl tick: {awake:.0f} of {count} awake / 20", cost, costs[CROWDS[0]][0], "ms")


def show_saving() -> None:
    median, slowest = saving.milliseconds()
    print(f"{'crawl: a save':<48}{median:6.2f} ms (slowest: {slowest:.2f})")


def show(label: str, ours: float, other: float, unit: str) -> None:
    print(f"{label:<48}{ours / other:6.2f}   ({ours:.2f} / {other:.2f} {unit})", flush=True)


main()
