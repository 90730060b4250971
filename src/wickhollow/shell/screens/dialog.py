"""What the menu screens have in common, and the simplest of them: a question."""

from collections.abc import Callable, Collection

from wickhollow.core.adventure import AnyAdventure
from wickhollow.core.geometry import Rect
from wickhollow.core.problems import Problem
from wickhollow.media import bindings, menu, palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button, Menu, Switch
from wickhollow.media.sprites import Sheet
from wickhollow.media.stage import CommonSheet, CommonSound, Media
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App, Screen

# A button's label, and the function that it calls.
Choice = tuple[str, Callable[[], object]]


def card_of(media: Media, adventure: AnyAdventure) -> Sheet:
    """The picture on an adventure's card. One that has none gets a plain one."""
    name = adventure.card or f"{adventure.name}/card"
    return media.sprites[name if media.sprites.has(name) else CommonSheet.CARD]


class MenuScreen(Screen):
    """Each button's value is the function to call when it is chosen. Escape goes back."""

    def __init__(self, app: App, buttons: list[Button]) -> None:
        super().__init__(app)
        self.menu = Menu(app.media, buttons)

    def update(self, inputs: Input) -> None:
        if inputs.pressed(bindings.BACK):
            self.go_back()
        elif chosen := self.menu.update(inputs):
            try:
                chosen.value()
            except Problem as problem:  # such as a pack that has broken, or a run that is taken
                self.app.warn(problem)

    def go_back(self) -> None:
        self.media.audio.play(CommonSound.BACK)
        self.app.pop()

    def draw(self) -> None:
        self.menu.draw()


class Dialog(MenuScreen):
    """A heading, a paragraph and some choices. Put the safest choice first."""

    WIDTH = 300
    MARGIN = 18

    def __init__(
        self, app: App, title: str, text: str, choices: list[Choice], switches: Collection[str] = ()
    ) -> None:
        """`switches` are the labels of any choices that are turned on and off."""
        self.title, self.text = title, text
        font = app.media.small
        text_width = self.WIDTH - 2 * self.MARGIN
        text_height = len(font.wrap(text, text_width)) * font.height
        self.panel = widgets.centered(self.WIDTH, 58 + text_height + menu.height(len(choices)))
        self.words = Rect(self.panel.x + self.MARGIN, self.panel.y + 37, text_width, text_height)
        column = menu.column(choices, self.panel.center.x, self.words.bottom + 8, 190)
        buttons = [
            Switch(it.label, it.area, it.value) if it.label in switches else it for it in column
        ]
        super().__init__(app, buttons)

    def draw(self) -> None:
        widgets.titled_panel(self.media, self.panel, self.title)
        self.media.small.draw_wrapped(self.text, self.words, palette.SILVER, CENTER)
        self.menu.draw()
