"""What a frame costs in each adventure's busiest scene, against a frame with nothing in it."""

import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from wickhollow.cli import ADVENTURES
from wickhollow.files.home import Home
from wickhollow.media.window import Window
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run
from wickhollow.shell.screens.play import start_playing

WARM_UP = 60
ROUNDS = 12
FRAMES_A_ROUND = 50


@dataclass
class Scene:
    run: Run
    stir: Callable[[App], None]  # keeps it busy: called before each frame, and not timed


@dataclass
class FrameCosts:
    """In milliseconds."""

    empty: float
    median: float
    python_99: float


class TimedWindow(Window):
    """Notes the moment at which our own work on a frame ends, and showing it begins."""

    drawn_at = 0.0

    def show_canvas(self) -> None:
        self.drawn_at = time.thread_time()
        super().show_canvas()


def measure(window: TimedWindow, scene: Scene, picture: Path | None = None) -> FrameCosts:
    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Keeper(Home(Path(folder)), ADVENTURES))
        app.keeper.settings.controls_seen.append(scene.run.adventure.name)
        start_playing(app, scene.run)
        for _ in range(WARM_UP):
            time_frame(window, app, scene)
        empty, busy = [], []
        for _ in range(ROUNDS):  # in turns, so that a busy spell on the machine slows both alike
            empty += [time_empty_frame(window) for _ in range(FRAMES_A_ROUND)]
            busy += [time_frame(window, app, scene) for _ in range(FRAMES_A_ROUND)]
        if picture:
            window.save_picture(picture)
        app.quit()
        app.media.close()
    return FrameCosts(
        statistics.median(empty) * 1000,
        statistics.median(whole for whole, _ in busy) * 1000,
        statistics.quantiles([ours for _, ours in busy], n=100)[-1] * 1000,
    )


def time_empty_frame(window: Window) -> float:
    start = time.perf_counter()
    with window.frame():
        pass
    return time.perf_counter() - start


def time_frame(window: TimedWindow, app: App, scene: Scene) -> tuple[float, float]:
    """The whole frame, and the processor time of our share: input, rules, view and draw calls."""
    scene.stir(app)
    start, our_start = time.perf_counter(), time.thread_time()
    app.poll()
    app.tick()
    app.draw()
    return time.perf_counter() - start, window.drawn_at - our_start
