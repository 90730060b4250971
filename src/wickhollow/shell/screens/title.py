"""The main menu."""

from wickhollow.core.geometry import CANVAS, Rect
from wickhollow.core.ticks import seconds, ticks
from wickhollow.media import menu, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button
from wickhollow.media.stage import CommonTune
from wickhollow.shell.app import App
from wickhollow.shell.screens import backdrop
from wickhollow.shell.screens.dialog import Choice, MenuScreen

LOAD_EVERY = ticks(0.15)


class TitleScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        choices: list[Choice] = [
            ("Start Game", self.open_choose),
            ("Options", self.open_options),
            ("Quit", app.quit),
        ]
        corners = [
            Button("Records", Rect(8, 334, 64, 18), self.open_records),
            Button("Credits", Rect(568, 334, 64, 18), self.open_credits),
        ]
        super().__init__(app, menu.column(choices, CANVAS.center.x, 180, 124) + corners)
        self.not_loaded = list(app.keeper.adventures)
        app.media.audio.play_tune(CommonTune.MENU)

    # Each of these imports its screen only when it is wanted, so that the menu opens sooner.

    def open_choose(self) -> None:
        from wickhollow.shell.screens.choose import ChooseScreen

        self.app.push(ChooseScreen(self.app))

    def open_options(self) -> None:
        from wickhollow.shell.screens.options import OptionsScreen

        self.app.push(OptionsScreen(self.app))

    def open_records(self) -> None:
        from wickhollow.shell.screens.records import RecordsScreen

        self.app.push(RecordsScreen(self.app))

    def open_credits(self) -> None:
        from wickhollow.shell.screens.credits import CreditsScreen

        self.app.push(CreditsScreen(self.app))

    def update(self, inputs: Input) -> None:
        # While the player looks at the menu, the adventures are imported, one now and then.
        if self.not_loaded and self.app.age % LOAD_EVERY == 0:
            self.app.keeper.adventures.get(self.not_loaded.pop())
        super().update(inputs)

    def go_back(self) -> None:
        """There is nothing behind the main menu, and Escape should not quit by accident."""

    def draw(self) -> None:
        backdrop.draw_town(self.media, seconds(self.app.age))
        backdrop.draw_logo(self.media, seconds(self.app.age))
        self.menu.draw()

    def draw_as_backdrop(self) -> None:
        backdrop.draw_town(self.media, seconds(self.app.age))
        widgets.dim(0.35)
