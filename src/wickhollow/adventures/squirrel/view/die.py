"""The die, as it is thrown and where it comes to rest."""

from wickhollow.adventures.squirrel.view.names import Sheet, Sound
from wickhollow.adventures.squirrel.view.timing import Script, arc, over, slowing
from wickhollow.core.geometry import Vec
from wickhollow.media import paint
from wickhollow.media.stage import Media

THROW_SECONDS = 0.6
BOUNCES = 3


class Die:
    def __init__(self, media: Media, hand: Vec, rest: Vec, toss: float) -> None:
        """It flies from `hand` to `rest`, with a first bounce about `toss` pixels high."""
        self.media, self.hand, self.rest, self.toss = media, hand, rest, toss
        self.roll = 0  # 0 until it is first thrown
        self.flight = 1.0

    def throw(self, roll: int) -> Script:
        self.roll = roll
        self.media.audio.play(Sound.DICE)
        for self.flight in over(THROW_SECONDS):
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
