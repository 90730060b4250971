"""The felt tray where the die is thrown, with a word on what the throw is for."""

from wickhollow.adventures.squirrel.rules.content import DIE_SIDES
from wickhollow.adventures.squirrel.view.die import Die
from wickhollow.adventures.squirrel.view.names import TRAY
from wickhollow.adventures.squirrel.view.timing import Script
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette, widgets
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.media.widgets import Frame

FELT = Rect(TRAY.x + 5, TRAY.y + 5, TRAY.width - 10, 64)
WORDS = Rect(FELT.x + 44, FELT.y + 19, FELT.width - 46, 0)
FOOT = Rect(TRAY.x + 5, FELT.bottom + 4, TRAY.width - 10, 22)  # for buttons, or a hint


class Tray:
    def __init__(self, media: Media) -> None:
        self.media = media
        self.die = Die(media, Vec(FELT.right - 16, FELT.bottom - 14), FELT.corner + Vec(23, 39), 16)
        self.die.roll = DIE_SIDES
        self.title = self.result = ""
        self.bad_rolls = 0  # when rolling for an attack, those from 1 to this

    def announce(self, title: str, result: str = "") -> None:
        self.title, self.result, self.bad_rolls = title, result, 0

    def throw(self, title: str, roll: int, result: str, bad_rolls: int = 0) -> Script:
        self.title, self.result, self.bad_rolls = title, "", bad_rolls
        yield from self.die.throw(roll)
        self.result = result

    def draw(self) -> None:
        font = self.media.small
        widgets.frame(self.media, TRAY, Frame.PLATE)
        paint.fill(FELT, palette.WOOD)
        paint.gradient(FELT.inset(2), palette.PINE, palette.MOSS)
        paint.outline(FELT.inset(1), palette.UMBER)
        title = font.shorten(self.title, FELT.width - 8)
        font.draw(title, Vec(FELT.center.x, FELT.y + 4), palette.YELLOW, CENTER)
        if self.bad_rolls:
            self.draw_faces()
        words = WORDS.moved(Vec(0, 22 if self.bad_rolls else 6))
        if not self.die.roll:  # it has gone to a fight, and left more room
            words = Rect(FELT.x, words.y, FELT.width, 0)
        font.draw_wrapped(self.result, words, palette.CREAM, CENTER)
        self.die.draw()

    def draw_faces(self) -> None:
        """The six rolls in a row: red and marked above where they bring an attack."""
        for roll in range(1, DIE_SIDES + 1):
            box = Rect(WORDS.x - 8 + roll * 15, WORDS.y + 3, 13, 14)
            is_bad = roll <= self.bad_rolls
            paint.fill(box, palette.BLOOD if is_bad else palette.PINE)
            if is_bad:
                paint.fill(Rect(box.x, box.y, box.width, 2), palette.ORANGE)
            self.media.small.draw_centered(str(roll), box.moved(Vec(1, 0)))
            if self.result and roll == self.die.roll:
                paint.outline(box.inset(-1), palette.YELLOW)
