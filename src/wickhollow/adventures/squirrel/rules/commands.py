"""What a player can ask of the dungeon master. A command is always the current player's."""

from dataclasses import dataclass

from wickhollow.adventures.squirrel.rules.content import Stat
from wickhollow.adventures.squirrel.rules.state import Sitter


@dataclass(frozen=True)
class SetTable:
    """Says how many will play, and empties the seats. The game begins when all are taken."""

    seats: int


@dataclass(frozen=True)
class Sit:
    name: str
    sitter: Sitter


@dataclass(frozen=True)
class Upgrade:
    stat: Stat


@dataclass(frozen=True)
class StartAt:
    space: str


@dataclass(frozen=True)
class Roll:
    """Throws the die for this turn's move."""


@dataclass(frozen=True)
class Move:
    space: str


@dataclass(frozen=True)
class Challenge:
    rival: int  # a seat
    item: str


@dataclass(frozen=True)
class LetBe:
    """Challenges nobody."""


@dataclass(frozen=True)
class Strike:
    """One round of a fight."""


@dataclass(frozen=True)
class Finish:
    """All the rounds that are left, in a fight whose end is certain."""


@dataclass(frozen=True)
class Flee:
    """Tries to leave the fight, which also ends the turn."""


@dataclass(frozen=True)
class Drink:
    """A potion, before a move or between rounds. It does not use up the turn."""


Command = (
    SetTable
    | Sit
    | Upgrade
    | StartAt
    | Roll
    | Move
    | Challenge
    | LetBe
    | Strike
    | Finish
    | Flee
    | Drink
)
