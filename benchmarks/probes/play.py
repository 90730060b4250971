"""Plays a scene, as `wickhollow play` would, and times its frames. It is given the scene's name."""

import copy
import dataclasses
import random
import sys
from collections.abc import Iterator
from itertools import product
from typing import Any

from benchmarks.floors import size_in_tiles
from benchmarks.probes.rig import Rig
from benchmarks.scenes import FRAMES, SCENES, TILE_SCENES, WARM_UP, Scene
from wickhollow import cli
from wickhollow.files.home import usual_folder
from wickhollow.shell import launch
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run


class Replay:
    """The careful bot's commands, worked out beforehand: its thinking is no part of a frame."""

    def __init__(self, run: Run) -> None:
        rehearsal = dataclasses.replace(run, state=copy.deepcopy(run.state))
        bot = run.adventure.bots["careful"](run.content, 1)
        self.to_come: list[list[Any]] = []
        for _ in range(WARM_UP + FRAMES + 1):
            self.to_come.append(bot.commands(rehearsal.state))
            rehearsal.step(self.to_come[-1])

    def commands(self, state: Any) -> list[Any]:
        return self.to_come.pop(0)


def set_up(scene: Scene, keeper: Keeper, run: Run) -> None:
    random.seed(1)  # both checkouts throw the same sparks
    keeper.settings.controls_seen.append(scene.adventure)
    keeper.settings.damage_taken = 0  # the hero lives through any scene
    run.state.setup = dataclasses.replace(run.state.setup, damage_taken=0)
    # A continued run would wait for the player, so it starts as a new one with no save in its way.
    for save in list(usual_folder().glob("saves/**/*.json")):
        save.unlink()
    run.pack = run.map_file = None  # they have been read, and need not be watched for changes
    if scene.copies:
        width, height = size_in_tiles(*scene.copies)
        run.state.floor.seen.update(product(range(width), range(height)))
    if not scene.hands:
        run.bot = Replay(run)


def script(rig: Rig, scene: Scene, run: Run) -> Iterator[None]:
    def use_hands() -> None:
        # A scene that had stopped, or gone to a menu, would be very cheap.
        assert run.ticks - ticks_at_start == rig.frames - 1 and not run.ending(), "it has stopped"
        if scene.hands:
            scene.hands(rig)

    ticks_at_start = run.ticks
    yield from rig.take_turns(use_hands)


def main(name: str) -> int:
    scene, rig, open_game = (SCENES | TILE_SCENES)[name], Rig(), launch.open_game

    def open_scene(keeper: Keeper, run: Run, _resumed: bool, *more: Any) -> None:
        set_up(scene, keeper, run)
        rig.attach(script(rig, scene, run))
        open_game(keeper, run, False, *more)

    vars(launch).update(open_game=open_scene)
    return cli.main(scene.prepare(usual_folder()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
