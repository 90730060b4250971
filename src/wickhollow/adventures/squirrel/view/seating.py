"""The panel where the players take their seats. Nothing reaches the rules until Begin."""

from collections.abc import Callable
from functools import partial

from wickhollow.adventures.squirrel.rules.content import LONGEST_NAME, MOST_SEATS, Content
from wickhollow.adventures.squirrel.rules.master import counted
from wickhollow.adventures.squirrel.rules.seating import tidy_name
from wickhollow.adventures.squirrel.rules.state import Sitter
from wickhollow.adventures.squirrel.view import keys
from wickhollow.adventures.squirrel.view.names import BOARD
from wickhollow.adventures.squirrel.view.outfits import SEATS
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import bindings, menu, paint, palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button, Menu, Tab
from wickhollow.media.palette import mixed
from wickhollow.media.stage import CommonSound, Media
from wickhollow.media.text import CENTER

PANEL = Rect(BOARD.center.x - 200, 22, 400, 260)
COLUMN = 86
HINT = "Choose a name to change it."


class Seating:
    def __init__(self, content: Content, media: Media) -> None:
        self.media = media
        self.names = list(content.game.names)
        self.sitters = [Sitter.HUMAN] + [Sitter.COMPUTER] * (MOST_SEATS - 1)
        self.seats = MOST_SEATS
        self.renaming: int | None = None  # the seat whose name is being typed
        self.typed = ""
        self.message = HINT

        def across(labels: list[str], action: Callable[[int], None], top: float) -> list[Button]:
            """A button for each seat. `partial` makes a function that calls `action(seat)`."""
            choices = [(label, partial(action, seat)) for seat, label in enumerate(labels)]
            return menu.row(choices, PANEL.center.x, PANEL.y + top, COLUMN)

        counts = [counted(seat + 1, "player") for seat in range(MOST_SEATS)]
        tabs = across(counts, self.make_last, 39)
        self.count_tabs = [Tab(tab.label, tab.area, tab.value) for tab in tabs]
        self.name_buttons = across(self.names, self.rename, 157)
        self.sitter_buttons = across(self.names, self.swap_sitter, 182)
        (self.begin,) = menu.column([("Begin", None)], PANEL.center.x, PANEL.bottom - 33, 180)
        buttons = [self.begin, *self.count_tabs, *self.name_buttons, *self.sitter_buttons]
        self.menu = Menu(media, buttons)
        self.relabel()

    def make_last(self, seat: int) -> None:
        self.seats = seat + 1

    def swap_sitter(self, seat: int) -> None:
        self.sitters[seat] = Sitter.COMPUTER if self.sitters[seat] is Sitter.HUMAN else Sitter.HUMAN

    def rename(self, seat: int) -> None:
        self.renaming, self.typed = seat, ""
        self.message = "Type a name, or leave it empty to keep the old one."

    def follow(self, inputs: Input) -> Button | None:
        """Returns the button that was chosen."""
        is_typing = self.renaming is not None
        if is_typing:
            self.follow_typing(inputs)
        # While a name is being typed, W and S are letters, and must not move the focus.
        button = self.menu.update(inputs) if inputs.clicked or not is_typing else None
        if button and button is not self.begin:
            button.value()
        self.relabel()
        return button

    def follow_typing(self, inputs: Input) -> None:
        if inputs.text:
            self.typed = (self.typed + inputs.text)[:LONGEST_NAME]
        elif inputs.repeated(keys.ERASE):
            self.typed = self.typed[:-1]
        elif inputs.pressed(bindings.BACK):
            self.finish_renaming(keep=False)
        elif inputs.pressed(bindings.CONFIRM) or inputs.clicked:
            self.finish_renaming(keep=True)

    def finish_renaming(self, keep: bool) -> None:
        seat, self.renaming, self.message = self.renaming, None, HINT
        if seat is not None and keep and self.typed.strip():
            try:
                self.names[seat] = tidy_name(self.typed, self.names[:seat] + self.names[seat + 1 :])
            except ValueError as error:
                self.message = str(error)
                self.media.audio.play(CommonSound.REFUSE)

    def relabel(self) -> None:
        for seat in range(MOST_SEATS):
            name, sitter = self.name_buttons[seat], self.sitter_buttons[seat]
            self.count_tabs[seat].is_open = seat + 1 == self.seats
            name.enabled = sitter.enabled = seat < self.seats
            name.label = f"{self.typed}_" if seat == self.renaming else self.names[seat]
            sitter.label = self.sitters[seat].value.title() if sitter.enabled else "Empty"

    def draw(self, seconds: float) -> None:
        widgets.titled_panel(self.media, PANEL, "Who will save the princess?")
        for seat, button in enumerate(self.name_buttons):
            niche = Rect(button.area.x, PANEL.y + 66, COLUMN, 88)
            color = SEATS[seat].color if button.enabled else palette.SLATE
            paint.gradient(niche, palette.INK, mixed(color, palette.NIGHT, 0.55))
            paint.outline(niche, color if button.enabled else palette.DUSK)
            feet = Vec(niche.center.x, niche.bottom - 8)
            paint.oval(feet, 22, 5, paint.SHADOW)
            hero = self.media.sprites[SEATS[seat].figure]
            if button.enabled:
                hero.draw(feet, "idle", seconds + seat * 0.2)
            else:
                hero.draw(feet, tint=palette.NIGHT, solid=True)
        self.menu.draw()
        color = palette.MIST if self.message == HINT else palette.YELLOW
        self.media.small.draw(self.message, Vec(PANEL.center.x, PANEL.y + 209), color, CENTER)
