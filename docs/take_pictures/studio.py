"""The real game in the real window. Time passes only when we say, so every take is the same."""

import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from wickhollow.cli import ADVENTURES
from wickhollow.core.adventure import AnyAdventure, Setup
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks
from wickhollow.files.home import Home
from wickhollow.media.window import Window
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run, new_run
from wickhollow.shell.screens.play import PlayScreen, start_playing
from wickhollow.shell.screens.title import TitleScreen

from .files import TICKS_A_FRAME, save_animation, save_still
from .film import LEAD_IN, SEED, Film

PATIENCE = ticks(30 * 60)


class Studio:
    def __init__(self, window: Window, home: Path) -> None:
        random.seed(SEED)  # the effects' luck
        self.home = home
        self.frames: list[Image.Image] = []
        self.app = App(window, Keeper(Home(home), ADVENTURES))
        # These change every pixel, which spoils a still and swells a GIF.
        self.app.keeper.settings.shake = self.app.keeper.settings.flashes = False
        self.app.push(TitleScreen(self.app))

    def close(self) -> None:
        self.app.quit()
        self.app.media.close()

    @property
    def view(self) -> Any:
        screen = self.app.screens[0]
        assert isinstance(screen, PlayScreen)
        return screen.view

    def show(self, run: Run) -> Run:
        self.app.keeper.settings.controls_seen.append(run.adventure.name)
        start_playing(self.app, run)
        self.app.draw()  # a first frame can be incomplete; in play, the fade-in hides it
        return run

    def watch_bot(self, adventure: AnyAdventure, seed: int = SEED) -> Run:
        run = new_run(adventure, Setup(seed))
        run.bot, run.is_trial = adventure.bots["careful"](run.content, seed), True
        return self.show(run)

    def go_to(self, film: Film[Any], tick: int, xray: bool = False) -> Run:
        run = self.show(film.run_from(tick - LEAD_IN))
        self.view.mouse = Vec()  # as for a player with a mouse, who gets fewer hints
        if xray:
            self.app.queue.press("f3")
        self.wait(LEAD_IN)
        return run

    def wait(self, tick_count: int) -> None:
        for _ in range(tick_count):
            self.app.tick()

    def wait_until(self, condition: Callable[[], object]) -> None:
        for _ in range(PATIENCE):
            if condition():
                return
            self.app.tick()
        raise RuntimeError("the moment never came; loosen its condition in moments.py")

    def look(self) -> Image.Image:
        self.app.draw()
        self.app.window.save_picture(self.home / "frame.png")
        with Image.open(self.home / "frame.png") as picture:
            return picture.convert("RGB")

    def record(self, tick_count: int) -> None:
        for _ in range(tick_count // TICKS_A_FRAME):
            self.frames.append(self.look())
            self.wait(TICKS_A_FRAME)

    def save(self, stem: Path) -> Path:
        """What has been recorded or, if nothing has, what is on screen."""
        if self.frames:
            return save_animation(self.frames, stem.with_suffix(".gif"))
        return save_still(self.look(), stem.with_suffix(".png"))
