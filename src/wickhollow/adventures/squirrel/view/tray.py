"""The die, and the felt tray where it is thrown, which also says what the throw is for."""

from wickhollow.adventures.squirrel.rules.content import DIE_SIDES
from wickhollow.adventures.squirrel.view.names import TRAY, Sheet, Sound
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette, widgets
from wickhollow.media.scripts import Script, arc, gradually, slowing
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.media.widgets import Frame

FELT = Rect(TRAY.x + 5, TRAY.y + 5, TRAY.width - 10, 64)
WORDS = Rect(FELT.x + 44, FELT.y + 19, FELT.width - 46, 0)
FOOT = Rect(TRAY.x + 5, FELT.bottom + 4, TRAY.width - 10, 22)  # for buttons, or a hint
THROW_SECONDS = 0.6
BOUNCES = 3


class Die:
    def __init__(self, media: Media, hand: Vec, rest: Vec, toss: float) -> None:
        """It flies from `hand` to `rest`, with a first bounce about `toss` pixels high."""
        self.media, self.hand, self.rest, self.toss = media, hand, rest, toss
        self.roll = 0  # while this is 0, the die is out of sight
        self.flight = 1.0  # from 0, as it leaves the hand, to 1 at rest

    def throw(self, roll: int) -> Script:
        self.roll = roll
        if not roll:  # it could not matter, so the die stays in the hand
            return
        self.media.audio.play(Sound.DICE)
        for share in gradually(THROW_SECONDS):
            self.flight = share
            yield
        self.media.audio.play(Sound.LAND)

    def draw(self) -> None:
        if not self.roll:
            return
        at = self.hand.toward(self.rest, slowing(self.flight))
        height = arc(self.flight, BOUNCES) * self.toss * (1 - self.flight)
        paint.ground_shadow(at + Vec(0, 12), 13)
        face = "tumble" if self.flight < 1 else f"roll_{self.roll}"
        self.media.sprites[Sheet.DIE].draw(at - Vec(0, height), face, slowing(self.flight))


class Tray:
    def __init__(self, media: Media) -> None:
        self.media = media
        self.die = Die(media, Vec(FELT.right - 16, FELT.bottom - 14), FELT.corner + Vec(23, 39), 16)
        self.die.roll = DIE_SIDES
        self.rival_die = Die(media, self.die.rest, self.die.rest + Vec(104, 0), 16)
        self.title = self.result = ""
        self.bad_rolls = 0  # in a roll for an attack, the highest roll that brings one

    def announce(self, title: str, result: str = "") -> None:
        self.title, self.result, self.bad_rolls = title, result, 0
        self.rival_die.roll = 0

    def throw(self, title: str, roll: int, result: str, bad_rolls: int = 0) -> Script:
        self.announce(title)
        self.bad_rolls = bad_rolls if roll else 0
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
        if not self.die.roll or self.rival_die.roll:  # with no die or two, words go in the middle
            words = Rect(FELT.x, words.y, FELT.width, 0)
        font.draw_wrapped(self.result, words, palette.CREAM, CENTER)
        self.die.draw()
        self.rival_die.draw()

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
