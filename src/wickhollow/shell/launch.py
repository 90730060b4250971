"""Opens the window and runs the game in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wickhollow.media.window import Window
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import Run
from wickhollow.shell.screens.choose import start_unless_saved
from wickhollow.shell.screens.play import start_playing
from wickhollow.shell.screens.title import TitleScreen


def open_game(
    keeper: Keeper, run: Run | None = None, resumed: bool = False, pack: Path | None = None
) -> None:
    """With no run, the game opens on the main menu."""
    with opened_game(keeper, run, resumed, pack) as app:
        app.run()


@contextmanager
def opened_game(keeper: Keeper, run: Run | None, resumed: bool, pack: Path | None) -> Iterator[App]:
    """The game, ready for its first frame. A browser has a loop of its own to run it in."""
    window = Window()
    window.limit_frame_rate()
    app = App(window, keeper, pack)
    try:
        app.push(TitleScreen(app))
        if run and resumed:
            start_playing(app, run)
        elif run:
            start_unless_saved(app, run)
        yield app
    finally:
        # After a crash nothing more is saved: the state may be half changed, and the last save
        # is known to be whole.
        app.media.close()
        window.close()
