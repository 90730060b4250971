"""A floor with ten times the tiles and monsters of our largest: how it loads, and how it plays.

Run alone, as `python -m benchmarks.large_floor`, it needs a display.
"""

import copy
import dataclasses
import shutil
import statistics
import tempfile
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from benchmarks import frames
from benchmarks.scenes.crawl import ROUND_AND_ROUND, TURN_EVERY, largest_floor
from wickhollow.adventures import crawl
from wickhollow.adventures.crawl.load import OUR_CONTENT, load_content, load_map
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, center_of
from wickhollow.cli import ADVENTURES
from wickhollow.core.adventure import Setup
from wickhollow.files.home import Home
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run
from wickhollow.shell.screens.play import start_playing

ACROSS, DOWN = 5, 2  # copies
ROUNDS = 5


@dataclass
class FloorCosts:
    """In milliseconds."""

    load: float  # processor time to read the map, start the rules, build the view and draw once
    frame: frames.FrameCosts


def measure(window: frames.TimedWindow) -> tuple[FloorCosts, FloorCosts]:
    """The costs of the tenfold floor, and of our largest."""
    content = load_content()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(shutil.copytree(OUR_CONTENT / "floors", Path(name, "floors")))
        source = folder / largest_floor(content)
        files = [repeated(source, ACROSS, DOWN), repeated(source, 1, 1)]
        loads = [[time_load(window, content, file) for file in files] for _ in range(ROUNDS)]
        large, ours = (
            FloorCosts(
                statistics.median(times), frames.measure(window, partial(scene, content, file))
            )
            for file, times in zip(files, zip(*loads, strict=True), strict=True)
        )
    return large, ours


def repeated(source: Path, across: int, down: int) -> Path:
    """The floor laid side by side with itself, with one start, and stairs that lead nowhere."""
    root = ElementTree.parse(source).getroot()
    width, height = int(root.attrib["width"]), int(root.attrib["height"])
    for part in (root, *root.iter("layer")):
        part.attrib |= {"width": str(width * across), "height": str(height * down)}
    for data in root.iter("data"):
        rows = [row.strip(",") for row in (data.text or "").split()]
        data.text = ",\n".join([",".join([row] * across) for row in rows] * down)
    for group in root.iter("objectgroup"):
        originals, group[:] = list(group), []
        for number in range(across * down):
            row, column = divmod(number, across)
            shift = {"x": column * width * TILE_SIZE, "y": row * height * TILE_SIZE}
            wanted = [it for it in originals if number == 0 or it.get("type") != "start"]
            group.extend(
                [moved(it, shift, int(root.attrib["nextobjectid"]) * number) for it in wanted]
            )
    file = source.with_name(f"{across}x{down}.tmx")
    ElementTree.ElementTree(root).write(file)
    return file


def moved(original: ElementTree.Element, shift: dict[str, int], ids: int) -> ElementTree.Element:
    thing = copy.deepcopy(original)
    for key, amount in {**shift, "id": ids}.items():
        thing.set(key, str(round(float(thing.attrib[key])) + amount))
    for entry in thing.iter("property"):
        if entry.get("type") == "object":
            entry.set("value", str(int(entry.attrib["value"]) + ids))
        elif entry.get("name") == "to":
            entry.set("value", "")
    return thing


def begin(content: Content, file: Path) -> Run:
    content = load_map(content, file)
    state = crawl.ADVENTURE.new_game(content, Setup(seed=1))
    return Run(crawl.ADVENTURE, content, state, is_trial=True)


def time_load(window: frames.TimedWindow, content: Content, file: Path) -> float:
    app = App(window, Keeper(Home(file.parent / "home"), ADVENTURES))
    app.keeper.settings.controls_seen.append("crawl")
    start = time.thread_time()
    start_playing(app, begin(content, file))
    app.tick()
    app.draw()
    seconds = time.thread_time() - start
    app.quit()
    app.media.close()
    return seconds * 1000


def scene(content: Content, file: Path) -> frames.Scene:
    """The whole floor has been seen, and the hero walks in circles among its first monsters."""
    run = begin(content, file)
    state, plan = run.state, run.content.floors[file.name]
    state.setup = dataclasses.replace(state.setup, damage_taken=0)
    state.floor.seen |= plan.see_through
    state.hero.position = center_of(next(iter(plan.monsters.values())).tile)

    def stir(app: App) -> None:
        if app.age % TURN_EVERY == 0:
            turn = app.age // TURN_EVERY
            app.queue.release(ROUND_AND_ROUND[(turn - 1) % 4])
            app.queue.press(ROUND_AND_ROUND[turn % 4])

    return frames.Scene(run, stir)


def show_large_floor(window: frames.TimedWindow) -> None:
    large, ours = measure(window)
    for label, one, other in (
        ("load", large.load, ours.load),
        ("frame", large.frame.median, ours.frame.median),
        ("our Python, 99th", large.frame.python_99, ours.frame.python_99),
    ):
        title = f"tenfold floor / largest: {label}"
        print(f"{title:<44}{one / other:6.2f}   ({one:.2f} / {other:.2f} ms)", flush=True)


if __name__ == "__main__":
    show_large_floor(frames.TimedWindow())
