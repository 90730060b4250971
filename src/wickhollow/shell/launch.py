"""Opens the window and runs the game in it."""

import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from wickhollow.files.zips import unpack
from wickhollow.media.window import Window
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run
from wickhollow.shell.screens.starting import continue_unless_lossy, start_unless_saved
from wickhollow.shell.screens.title import TitleScreen
from wickhollow.shell.shelf import Workshop


def open_game(
    keeper: Keeper,
    run: Run | None = None,
    resumed: bool = False,
    pack: Path | None = None,
    workshop: Workshop | None = None,
) -> None:
    """With no run, the game opens on the main menu."""
    with opened_game(keeper, run, resumed, pack, workshop) as app:
        run_until_stopped(app)


@contextmanager
def opened_game(
    keeper: Keeper,
    run: Run | None,
    resumed: bool,
    pack: Path | None,
    workshop: Workshop | None = None,
) -> Iterator[App]:
    """The game, ready for its first frame. A browser has a loop of its own to run it in."""
    # `closing` closes a thing however its block ends. After a crash nothing more is saved: the
    # state may be half changed, and the last save is known to be whole.
    with closing(Window()) as window:
        window.limit_frame_rate()
        app = App(window, keeper, pack, workshop)
        with closing(app.media):
            app.push(TitleScreen(app))
            if run and resumed:
                continue_unless_lossy(app, run)
            elif run:
                start_unless_saved(app, run)
            yield app
    if app.stop_signal:
        unpack.cache_clear()  # removes the temporary folders, which a signal would leave behind
        signal.raise_signal(app.stop_signal)  # now it may do what it was sent to do


def run_until_stopped(app: App) -> None:
    """Ctrl-C, a closed terminal and a shutdown each send a signal, which may come in mid-tick.

    So we only note it, and the loop ends as if the window were closed, which saves the run.
    """

    def stop_soon(number: int, _frame: object) -> None:
        app.stop_signal = number
        signal.signal(number, usual[number])  # a second one stops even an endless loop

    numbers = [it.value for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP")]
    usual = {number: signal.signal(number, stop_soon) for number in numbers}
    app.run()
