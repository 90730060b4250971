"""What has happened lately. The state says how things are; animation needs to know since when."""

from enum import Enum, auto

from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import seconds

HERO = 0  # stands in for an id; those of things are above or below 0
LONG_AGO = 1000.0


class Moment(Enum):
    ATTACKED = auto()
    HURT = auto()
    DIED = auto()
    WOKE = auto()
    OPENED = auto()  # a chest, a door or a barrel
    RATTLED = auto()  # something locked was tried
    DROPPED = auto()
    ARRIVED = auto()  # on this floor
    WON = auto()


class Memory:
    def __init__(self) -> None:
        self.tick = 0
        self.moments: dict[tuple[Moment, int], int] = {}
        self.drop_origins: dict[int, Vec] = {}
        self.shot_origins: dict[int, tuple[Vec, Vec]] = {}  # feet, and the face from there
        self.attack_direction = Vec(1, 0)

    @property
    def seconds(self) -> float:
        """The clock for animations that loop."""
        return seconds(self.tick)

    def note(self, moment: Moment, id: int = HERO) -> None:
        self.moments[moment, id] = self.tick

    def since(self, moment: Moment, id: int = HERO) -> float:
        """In seconds. What was never noted counts as long ago, so its animation is over."""
        tick = self.moments.get((moment, id))
        return LONG_AGO if tick is None else seconds(self.tick - tick)
