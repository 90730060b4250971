"""Start Game: a card for each adventure."""

import string
from dataclasses import dataclass, replace
from functools import partial

from wickhollow.core.adventure import AnyAdventure
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.files.about import titled
from wickhollow.media import menu, paint, palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button, Menu
from wickhollow.media.sprites import Sheet
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import MenuScreen, card_of
from wickhollow.shell.screens.starting import offer

CARD = Rect(0, 62, 118, 238)
CARD_GAP = 6
LONGEST_SEED = 12  # digits
BORDER, PICTURE_HEIGHT = 5, 132
BLURB_LINES = 5
SAVED = "▶ Continue"


@dataclass(eq=False, kw_only=True)
class Card(Button):
    blurb: str
    picture: Sheet
    ribbon: str

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        area = widgets.card(media, self.area, lit, down)
        inside = area.inset(BORDER)
        picture = Rect(inside.x, inside.y, inside.width, PICTURE_HEIGHT)
        paint.outline(picture.inset(-1), palette.INK)
        tint = palette.NO_TINT if lit else palette.SILVER
        self.picture.draw_filling(picture, tint=tint)

        font = media.small
        words = Rect(picture.x + 2, picture.bottom + 4, picture.width - 4, 2 * font.height)
        label = font.shorten_to_lines(self.label, words.width, 2)
        spare_lines = 2 - len(font.wrap(label, words.width))
        title = words.moved(Vec(0, spare_lines * font.height // 2))
        font.draw_wrapped(label, title, palette.YELLOW if lit else palette.AMBER, CENTER)
        widgets.divider(Vec(area.center.x, words.bottom + 4), words.width)
        blurb = font.shorten_to_lines(self.blurb, words.width, BLURB_LINES)
        font.draw_wrapped(blurb, words.moved(Vec(0, words.height + 8)), palette.SILVER, CENTER)
        if self.ribbon:
            ribbon = Rect(picture.x, picture.bottom - 15, picture.width, 15)
            paint.fill(ribbon, palette.faded(palette.INK, 0.8))
            font.draw_centered(self.ribbon, ribbon, palette.LIME)


def card_areas(count: int) -> list[Rect]:
    pitch = min(CARD.width + CARD_GAP, CANVAS.width // count)  # narrower, if more than five
    left = (CANVAS.width - pitch * count + CARD_GAP) // 2
    return [replace(CARD, x=left + place * pitch, width=pitch - CARD_GAP) for place in range(count)]


class ChooseScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        adventures = [titled(it, app.pack) for it in app.keeper.adventures.values()]
        saves = [app.keeper.save_of(it.name, app.pack) for it in adventures]
        cards: list[Button] = [
            Card(
                adventure.title,
                area,
                partial(self.choose, adventure),
                blurb=adventure.blurb,
                picture=card_of(app.media, adventure),
                ribbon=SAVED if save else "",
            )
            for adventure, save, area in zip(adventures, saves, card_areas(len(saves)), strict=True)
        ]
        self.digits = ""
        self.seed_button = Button("", Rect(CANVAS.width - 130, 318, 120, 22), self.clear_seed)
        back = menu.column([("Back", app.pop)], CANVAS.center.x, 318, 100)
        self.menu = Menu(app.media, [*cards, *back, self.seed_button])
        times = [save.saved_at if save else 0 for save in saves]
        self.menu.focus = cards[times.index(max(times))]  # the run that was saved last

    def clear_seed(self) -> None:
        self.digits = ""

    def choose(self, adventure: AnyAdventure) -> None:
        offer(self.app, adventure, int(self.digits) if self.digits else None)

    def update(self, inputs: Input) -> None:
        """Digits that are typed anywhere on this screen make the seed."""
        self.digits += "".join(letter for letter in inputs.text if letter in string.digits)
        if inputs.button_repeated("backspace"):
            self.digits = self.digits[:-1]
        self.digits = self.digits[:LONGEST_SEED]
        super().update(inputs)

    def draw(self) -> None:
        self.draw_heading("Choose an adventure", 20)
        idle = "Type a number" if self.menu.focus is self.seed_button else "Seed: any"
        self.seed_button.label = f"Seed: {self.digits}" if self.digits else idle
        self.menu.draw()
        if self.menu.focus is self.seed_button:
            words = "One seed always gives the same luck"
            widgets.tip(self.media, "", words, Vec(CANVAS.width - 104, 303))
