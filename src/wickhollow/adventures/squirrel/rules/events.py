"""Everything that the rules report. Each event carries its dice and its arithmetic."""

from dataclasses import dataclass

from wickhollow.adventures.squirrel.rules.board import Route
from wickhollow.adventures.squirrel.rules.content import Stat


@dataclass(frozen=True)
class Event:
    who: int  # the player whose turn it was


@dataclass(frozen=True)
class Refused(Event):
    reason: str


@dataclass(frozen=True)
class TurnBegan(Event):
    round: int


@dataclass(frozen=True)
class Upgraded(Event):
    stat: Stat
    gain: int
    total: int


@dataclass(frozen=True)
class Started(Event):
    space: str


@dataclass(frozen=True)
class Restocked(Event):
    items: dict[str, str]  # by space
    race_begins: bool  # the first deal comes only when every camp has been chosen


# On the board


@dataclass(frozen=True)
class Rolled(Event):
    roll: int
    speed: int
    steps: int


@dataclass(frozen=True)
class Moved(Event):
    route: Route
    new_area: bool


@dataclass(frozen=True)
class DangerRolled(Event):
    where: str  # the name of an area, a building or a tunnel
    roll: int
    up_to: int  # the highest roll that brings an attack


@dataclass(frozen=True)
class Bathed(Event):
    """In a fountain."""

    roll: int
    healed: int
    health: int


@dataclass(frozen=True)
class Took(Event):
    item: str
    left_behind: str  # the weaker one that it replaces, if any


@dataclass(frozen=True)
class PassedOver(Event):
    item: str


@dataclass(frozen=True)
class FoundNothing(Event):
    """Somebody else was there first."""


@dataclass(frozen=True)
class Drank(Event):
    item: str
    healed: int
    health: int


# In a fight


@dataclass(frozen=True)
class FightBegan(Event):
    enemy: str


@dataclass(frozen=True)
class Struck(Event):
    attack: int
    roll: int
    damage: int
    enemy_health: int


@dataclass(frozen=True)
class Bitten(Event):
    enemy: str
    attack: int
    damage: int  # less than the attack if the assist is on
    health: int


@dataclass(frozen=True)
class TriedToFlee(Event):
    roll: int
    needed: int


@dataclass(frozen=True)
class FightWon(Event):
    enemy: str
    points: int
    levels: int


@dataclass(frozen=True)
class KnockedOut(Event):
    dropped: str
    start: str


@dataclass(frozen=True)
class Rescued(Event):
    """The princess is free, and the game is over."""
