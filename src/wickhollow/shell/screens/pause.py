"""The main menu's twin, over the dimmed game."""

from collections.abc import Callable

from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.core.ticks import seconds
from wickhollow.media import bindings, menu, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.stage import CommonSound
from wickhollow.shell.app import App, Screen
from wickhollow.shell.run import Run
from wickhollow.shell.screens.controls import ControlsScreen
from wickhollow.shell.screens.dialog import Choice, PanelScreen
from wickhollow.shell.screens.options import OptionsScreen


def asks_to_pause(inputs: Input) -> bool:
    """On a pad, Start pauses. B only goes back, so that a game is free to use it."""
    buttons = inputs.buttons_pressed()
    return "pad start" in buttons or any(
        key in buttons for key in inputs.bindings.keys(bindings.BACK)
    )


class PauseScreen(PanelScreen):
    def __init__(self, app: App, run: Run, ways_out: list[Choice]) -> None:
        choices: list[Choice] = [
            ("Resume Game", app.pop),
            ("Options", lambda: app.push(OptionsScreen(app))),
            ("Controls", lambda: app.push(ControlsScreen(app, run, "Back"))),
            *ways_out,
            ("Quit", app.quit),
        ]
        app.media.audio.play(CommonSound.CLICK)
        super().__init__(app, "Paused", 176, 56 + menu.height(len(choices)))
        self.set_menu(menu.column(choices, self.panel.center.x, self.panel.y + 41, 140), [])

    def update(self, inputs: Input) -> None:
        if asks_to_pause(inputs):
            self.go_back()
        else:
            super().update(inputs)


class WaitingScreen(Screen):
    """A pause with no menu in the way, so that the player can see how things stand."""

    dims_backdrop = False

    def __init__(self, app: App, words: str, pause: Callable[[], None]) -> None:
        super().__init__(app)
        self.words, self.pause, self.opened_at = words, pause, app.age

    def update(self, inputs: Input) -> None:
        if menu.goes_on(inputs):
            self.app.pop()
        elif asks_to_pause(inputs):
            self.app.pop()
            self.pause()

    def draw(self) -> None:
        key = self.media.bindings.label(bindings.CONFIRM)
        words = f"{self.words} Click or press {key} to play on."
        if seconds(self.app.age - self.opened_at) % 3 < 2.25:  # it blinks: the hero may be under it
            widgets.tip(self.media, "", words, Vec(CANVAS.center.x, CANVAS.bottom - 80))
