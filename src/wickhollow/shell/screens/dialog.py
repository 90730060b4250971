"""What the menu screens have in common, and the simplest of them: a question."""

from collections.abc import Callable

from wickhollow.core.adventure import AnyAdventure
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.core.problems import Problem
from wickhollow.media import bindings, menu, palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button, Menu
from wickhollow.media.sprites import Sheet
from wickhollow.media.stage import CommonSheet, CommonSound, Media
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App, Screen

# A button's label, and the function that it calls.
Choice = tuple[str, Callable[[], object]]

TEXT_WIDTH, MARGIN = 264, 18  # in a dialog


def card_of(media: Media, adventure: AnyAdventure) -> Sheet:
    """The picture on an adventure's card. One that has none gets a plain one."""
    name = adventure.card or f"{adventure.name}/card"
    return media.sprites[name if media.sprites.has(name) else CommonSheet.CARD]


class MenuScreen(Screen):
    """Each button's value is the function to call when it is chosen. Escape goes back."""

    menu: Menu

    def update(self, inputs: Input) -> None:
        if inputs.pressed(bindings.BACK):
            self.go_back()
        else:
            self.act_on(self.menu.update(inputs))

    def act_on(self, button: Button | None) -> None:
        try:
            if button:
                button.value()
        except Problem as problem:  # such as a pack that has broken, or a run that is taken
            self.app.warn(problem)

    def go_back(self) -> None:
        self.media.audio.play(CommonSound.BACK)
        self.app.pop()

    def draw_heading(self, text: str, top: float) -> None:
        self.media.large.draw(text, Vec(CANVAS.center.x, top), palette.AMBER, CENTER, outlined=True)


class PanelScreen(MenuScreen):
    """A menu on a panel with a heading, in the middle of the screen."""

    def __init__(self, app: App, title: str, width: float, height: float) -> None:
        super().__init__(app)
        self.title, self.panel = title, widgets.centered(width, height)
        self.guard = menu.SkipGuard()  # open, unless whoever shows this screen closes it

    def set_menu(self, buttons: list[Button], last_row: list[Choice], width: float = 116) -> None:
        row = menu.row(last_row, self.panel.center.x, self.panel.bottom - 36, width)
        self.menu = Menu(self.media, buttons + row)

    def update(self, inputs: Input) -> None:
        self.guard.follow(inputs, is_busy=False)
        if self.guard.is_open or not menu.goes_on(inputs):
            super().update(inputs)

    def draw(self) -> None:
        widgets.titled_panel(self.media, self.panel, self.title)
        self.menu.draw(self.guard.is_open)


class Dialog(PanelScreen):
    """A heading, a paragraph and some choices. Put the safest choice first."""

    def __init__(self, app: App, title: str, text: str, choices: list[Choice]) -> None:
        font = app.media.small
        text_height = len(font.wrap(text, TEXT_WIDTH)) * font.height
        height = 58 + text_height + menu.height(len(choices))
        super().__init__(app, title, TEXT_WIDTH + 2 * MARGIN, height)
        self.text = text
        self.words = Rect(self.panel.x + MARGIN, self.panel.y + 37, TEXT_WIDTH, text_height)
        self.set_menu(menu.column(choices, self.panel.center.x, self.words.bottom + 8, 190), [])

    def draw(self) -> None:
        super().draw()
        self.media.small.draw_wrapped(self.text, self.words, palette.SILVER, CENTER)
