"""What a frame costs in each adventure's busiest scene, against a frame with nothing in it."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from wickhollow.cli import ADVENTURES
from wickhollow.files.home import Home
from wickhollow.media.binding import rl
from wickhollow.media.palette import INK, NO_TINT
from wickhollow.media.window import HEIGHT, WIDTH, Window
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run
from wickhollow.shell.screens.play import start_playing

WARM_UP = 60
REPEATS = 3
ROUNDS = 8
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
class Timing:
    """Of one frame, in seconds. Ours is processor time: input, rules, view and draw calls."""

    whole: float
    python: float
    with_driver: float


@dataclass
class FrameCosts:
    """In milliseconds."""

    empty: float  # an empty canvas, scaled in the plain raylib way
    our_empty: float  # the same in our way, which skips a clearing and the blending
    median: float
    python_99: float  # each frame at its best of the repeats
    raw_python_99: float  # of all frames as they came, and with the driver's share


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


def measure(
    window: TimedWindow, make_scene: Callable[[], Scene], picture: Path | None = None
) -> FrameCosts:
    """A scene plays the same way each time, so a frame that is slow only once was the machine."""
    empty: list[float] = []
    our_empty: list[float] = []
    repeats: list[list[Timing]] = []
    for _ in range(REPEATS):
        with playing(window, scene := make_scene()) as app:
            repeats.append([])
            for _ in range(ROUNDS):  # in turns, so that a busy spell slows all alike
                empty += [time_empty_frame(window) for _ in range(FRAMES_A_ROUND // 3)]
                our_empty += [time_our_empty_frame(window) for _ in range(FRAMES_A_ROUND // 10)]
                repeats[-1] += [time_frame(window, app, scene) for _ in range(FRAMES_A_ROUND)]
            if picture:
                window.save_picture(picture)
    every = [timing for repeat in repeats for timing in repeat]
    best = [min(timing.python for timing in same) for same in zip(*repeats, strict=True)]
    return FrameCosts(
        statistics.median(empty) * 1000,
        statistics.median(our_empty) * 1000,
        statistics.median(timing.whole for timing in every) * 1000,
        statistics.quantiles(best, n=100)[-1] * 1000,
        statistics.quantiles([timing.with_driver for timing in every], n=100)[-1] * 1000,
    )


@contextmanager
def playing(window: TimedWindow, scene: Scene) -> Iterator[App]:
    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Keeper(Home(Path(folder)), ADVENTURES))
        app.keeper.settings.controls_seen.append(scene.run.adventure.name)
        start_playing(app, scene.run)
        for _ in range(WARM_UP):
            time_frame(window, app, scene)
        yield app
        app.quit()
        app.media.close()


def time_empty_frame(window: Window) -> float:
    """The yardstick. It uses none of our drawing code, so it measures only the machine."""
    start = time.perf_counter()
    rl.BeginTextureMode(window.canvas)
    rl.ClearBackground(INK)
    rl.EndTextureMode()
    rl.BeginDrawing()
    rl.ClearBackground(INK)
    source, place = (0, 0, WIDTH, -HEIGHT), (0, 0, rl.GetScreenWidth(), rl.GetScreenHeight())
    rl.DrawTexturePro(window.canvas.texture, source, place, (0, 0), 0, NO_TINT)
    rl.EndDrawing()
    return time.perf_counter() - start


def time_our_empty_frame(window: Window) -> float:
    start = time.perf_counter()
    with window.frame():
        pass
    return time.perf_counter() - start


def time_frame(window: TimedWindow, app: App, scene: Scene) -> Timing:
    scene.stir(app)
    window.in_driver = 0
    start, our_start = time.perf_counter(), time.thread_time()
    app.poll()
    app.tick()
    app.draw()
    ours = window.drawn_at - our_start
    return Timing(time.perf_counter() - start, ours - window.in_driver_when_drawn, ours)
