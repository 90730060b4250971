"""What the view remembers and the rules do not need: when things last happened."""

import math
from enum import Enum, auto

from wickhollow.core.ticks import seconds


class Moment(Enum):
    ARRIVED = auto()
    CAST = auto()
    HEALED = auto()
    SWUNG = auto()
    CAUGHT = auto()
    REFUSED = auto()
    WARDED = auto()
    ATTACKED = auto()
    CREATURE_HIT = auto()
    CREATURE_FLASHED = auto()
    CREATURE_DIED = auto()
    ENDED = auto()


class Memory:
    """It counts its own ticks, because the view moves on after the rules have stopped."""

    def __init__(self) -> None:
        self.tick = 0
        self.moments: dict[Moment, int] = {}
        self.swung_leftward = False

    @property
    def now(self) -> float:
        return seconds(self.tick)

    def note(self, moment: Moment) -> None:
        self.moments[moment] = self.tick

    def since(self, moment: Moment) -> float:
        """In seconds; infinite if it has never happened."""
        return seconds(self.tick - self.moments[moment]) if moment in self.moments else math.inf

    def fading(self, moment: Moment, duration: float) -> float:
        """1 at that moment, falling to 0 over `duration` seconds."""
        return max(0, 1 - self.since(moment) / duration)
