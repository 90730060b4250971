"""What a frame costs in each adventure's busiest scene, against a frame with nothing in it."""

import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from wickhollow.cli import ADVENTURES
from wickhollow.files.home import Home
from wickhollow.media.binding import rl
from wickhollow.media.window import Window
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run
from wickhollow.shell.screens.play import start_playing

WARM_UP = 60
ROUNDS = 12
FRAMES_A_ROUND = 50
HANDING_OVER = [
    *(f"{end}{mode}Mode" for end in ("Begin", "End") for mode in ("Texture", "Blend", "Scissor")),
    "rlDrawRenderBatchActive",
]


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
    with_driver_99: float


class TimedWindow(Window):
    """Notes when our work on a frame ends, and how much of it was really the graphics driver's.

    raylib saves up its drawing, and hands it over in the calls of HANDING_OVER. A software driver
    then does its first share of the work on our thread, before the call returns.
    """

    def __init__(self) -> None:
        super().__init__()
        self.drawn_at = self.in_driver = self.in_driver_when_drawn = 0.0
        for name in HANDING_OVER:
            setattr(rl, name, self.timed(getattr(rl, name)))

    def timed(self, function: Callable[..., None]) -> Callable[..., None]:
        def call(*arguments: object) -> None:
            start = time.thread_time()
            function(*arguments)
            self.in_driver += time.thread_time() - start

        return call

    def show_canvas(self) -> None:
        self.drawn_at, self.in_driver_when_drawn = time.thread_time(), self.in_driver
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
    whole, python, with_driver = zip(*busy, strict=True)
    return FrameCosts(
        statistics.median(empty) * 1000,
        statistics.median(whole) * 1000,
        statistics.quantiles(python, n=100)[-1] * 1000,
        statistics.quantiles(with_driver, n=100)[-1] * 1000,
    )


def time_empty_frame(window: Window) -> float:
    start = time.perf_counter()
    with window.frame():
        pass
    return time.perf_counter() - start


def time_frame(window: TimedWindow, app: App, scene: Scene) -> tuple[float, float, float]:
    """The whole frame, and the processor time of our share, without the driver's and with it."""
    scene.stir(app)
    window.in_driver = 0
    start, our_start = time.perf_counter(), time.thread_time()
    app.poll()
    app.tick()
    app.draw()
    ours = window.drawn_at - our_start
    return time.perf_counter() - start, ours - window.in_driver_when_drawn, ours
