"""Runs inside the site's page, and plays a scene there as play.py does on the desktop."""

import shutil
import sys
import time
from collections.abc import Callable
from typing import Any
from unittest.mock import MagicMock

sys.modules["PIL"] = MagicMock()  # the page has no Pillow, and its scenes resize no tiles
vars(time).update(thread_time=lambda: 0.0)  # nor this clock: Chromium does the timing

from benchmarks.probes.play import set_up
from benchmarks.probes.rig import Rig
from benchmarks.scenes import SCENES
from web.browser.play import Game
from web.browser.raylib import inputs
from wickhollow import cli
from wickhollow.files.home import usual_folder
from wickhollow.shell import launch
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run


class Probe:
    def __init__(self, game: Game, name: str) -> None:
        self.game, self.scene, self.rig = game, SCENES[name], Rig()
        self.frames_wanted = 0
        game.closing.close()
        shutil.rmtree(usual_folder())
        vars(launch).update(open_game=self.open_scene)
        assert cli.main(self.scene.prepare(usual_folder())) == 0
        self.rig.on_key = inputs.callbacks["key"]
        self.play_a_frame()  # the desktop's probe, too, has made one before it is asked
        vars(game).update(frame=self.frame)

    def open_scene(self, keeper: Keeper, run: Run, _resumed: bool, *more: Any) -> None:
        set_up(self.scene, keeper, run)
        self.run = run
        opened = launch.opened_game(keeper, run, False, *more)
        self.game.app = self.game.closing.enter_context(opened)

    def play(self, count: int, when_done: Callable[[], None]) -> None:
        self.frames_wanted, self.when_done = count, when_done

    def frame(self, _seconds: float) -> str:
        """The page's own loop calls this. Between its turns, the game stands still."""
        if self.frames_wanted:
            if self.scene.hands:
                self.scene.hands(self.rig)
            self.play_a_frame()
            self.frames_wanted -= 1
            if not self.frames_wanted:
                self.when_done()
        return ""

    def play_a_frame(self) -> None:
        ticks_before = self.run.ticks
        self.game.play(1 / 60)
        self.rig.frames += 1
        # A scene that had stopped, or gone to a menu, would be very cheap.
        assert self.rig.frames == 1 or self.run.ticks == ticks_before + 1, "it has stopped"
