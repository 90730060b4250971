"""Everything that the rules report. Each event carries its dice and its arithmetic.

A roll of 0 means that no die was thrown, because every roll would have come to the same.
"""

from dataclasses import dataclass

from wickhollow.adventures.squirrel.rules.board import Route
from wickhollow.adventures.squirrel.rules.content import Stat
from wickhollow.core.adventure import Refused


@dataclass(frozen=True)
class InTurn:
    """Every event here begins with this field."""

    who: int  # the seat of the player whose turn it was


@dataclass(frozen=True)
class TurnBegan(InTurn):
    round: int


@dataclass(frozen=True)
class Upgraded(InTurn):
    stat: Stat
    gain: int
    total: int


@dataclass(frozen=True)
class Started(InTurn):
    space: str


@dataclass(frozen=True)
class Restocked(InTurn):
    items: dict[str, str]  # by space
    race_begins: bool  # true for the first treasure, dealt once everyone has chosen a camp


# On the board


@dataclass(frozen=True)
class Rolled(InTurn):
    roll: int
    speed: int
    steps: int


@dataclass(frozen=True)
class Moved(InTurn):
    route: Route
    new_area: bool


@dataclass(frozen=True)
class DangerRolled(InTurn):
    where: str  # the name of an area, a building or a tunnel
    roll: int
    up_to: int  # the highest roll that brings an attack

    @property
    def is_attacked(self) -> bool:
        return max(1, self.roll) <= self.up_to


@dataclass(frozen=True)
class Challenged(InTurn):
    rival: int  # a seat
    rival_name: str
    item: str
    roll: int
    answer: int  # the rival's roll
    wound: int


@dataclass(frozen=True)
class Bathed(InTurn):
    """In a fountain."""

    roll: int
    healed: int
    health: int


@dataclass(frozen=True)
class Took(InTurn):
    item: str
    left_behind: str  # the weaker one that it replaces, if any


@dataclass(frozen=True)
class PassedOver(InTurn):
    item: str


@dataclass(frozen=True)
class FoundNothing(InTurn):
    """Somebody else was there first."""


@dataclass(frozen=True)
class Drank(InTurn):
    item: str
    healed: int
    health: int


# In a fight


@dataclass(frozen=True)
class FightBegan(InTurn):
    enemy: str
    is_walkover: bool  # the player is sure to win, whatever the dice show


@dataclass(frozen=True)
class Struck(InTurn):
    attack: int
    roll: int
    damage: int
    enemy_health: int


@dataclass(frozen=True)
class Bitten(InTurn):
    enemy: str
    attack: int
    damage: int  # less than the attack if the assist is on
    health: int


@dataclass(frozen=True)
class TriedToFlee(InTurn):
    roll: int
    needed: int


@dataclass(frozen=True)
class FightWon(InTurn):
    enemy: str
    points: int
    levels: int


@dataclass(frozen=True)
class KnockedOut(InTurn):
    dropped: str
    start: str


@dataclass(frozen=True)
class Rescued(InTurn):
    """The princess is free, and the game is over."""


Event = (
    Refused
    | TurnBegan
    | Upgraded
    | Started
    | Restocked
    | Rolled
    | Moved
    | DangerRolled
    | Challenged
    | Bathed
    | Took
    | PassedOver
    | FoundNothing
    | Drank
    | FightBegan
    | Struck
    | Bitten
    | TriedToFlee
    | FightWon
    | KnockedOut
    | Rescued
)
