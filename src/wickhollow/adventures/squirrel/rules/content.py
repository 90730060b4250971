"""The shape of the content files. Play never changes any of this."""

import math
from dataclasses import dataclass
from enum import Enum

from wickhollow.adventures.squirrel.rules.board import Board
from wickhollow.core.numbers import BadValue, at_least, within
from wickhollow.core.tilemap import TileMap

DIE_SIDES = 6
MOST_SEATS = 4
LONGEST_NAME = 12
MOST_HEALTH = 500  # for an enemy; with more, the odds of a fight take too long to work out


class Stat(Enum):
    HEALTH = "health"
    ATTACK = "attack"
    SPEED = "speed"


class ItemKind(Enum):
    WEAPON = "weapon"
    SHOES = "shoes"
    POTION = "potion"


class Look(Enum):
    WOODLAND = "woodland"
    OCEAN = "ocean"
    SWAMP = "swamp"
    FIRE = "fire"
    ICE = "ice"
    SQUIRREL = "squirrel"


@dataclass(frozen=True)
class Item:
    kind: ItemKind
    icon: str
    attack: int = 0
    speed: int = 0

    def __post_init__(self) -> None:
        at_least(0, attack=self.attack, speed=self.speed)

    @property
    def bonus(self) -> int:
        """Of two weapons, or two pairs of shoes, a player keeps the one with more of this."""
        return self.attack + self.speed


@dataclass(frozen=True)
class Enemy:
    attack: int
    health: int
    sprite: str
    points: int = 0
    strikes_first: bool = False
    can_be_fled: bool = True
    percent_per_pip: int = 0  # its armour; 0 if it has none

    def __post_init__(self) -> None:
        at_least(0, attack=self.attack)
        within(0, 100, points=self.points, percent_per_pip=self.percent_per_pip)
        within(1, MOST_HEALTH, health=self.health)

    @property
    def most_per_pip(self) -> int:
        """With armour, no strike does more than this times the die, however great the attack."""
        return math.ceil(self.health * self.percent_per_pip / 100)


@dataclass(frozen=True)
class Area:
    attack_up_to: int
    enemies: list[str]
    treasure: list[str]
    look: Look

    def __post_init__(self) -> None:
        within(0, DIE_SIDES, attack_up_to=self.attack_up_to)
        if not (self.enemies and self.treasure):
            raise BadValue(
                "enemies and treasure must each name at least one", "enemies", "treasure"
            )


@dataclass(frozen=True)
class Beginner:
    """What every player starts with."""

    attack: int
    health: int
    speed: int
    upgrades: int
    points_per_level: int
    most_potions: int

    def __post_init__(self) -> None:
        at_least(0, attack=self.attack, speed=self.speed)
        at_least(1, health=self.health, points_per_level=self.points_per_level)
        within(0, 100, upgrades=self.upgrades)
        within(0, 4, most_potions=self.most_potions)


@dataclass(frozen=True)
class Game:
    board: str
    names: list[str]
    guardian: str
    ambush_up_to: int
    flee_from: int
    restock_rounds: int
    player: Beginner
    upgrades: dict[Stat, int]

    def __post_init__(self) -> None:
        if len(self.names) != MOST_SEATS:
            raise BadValue(f"names must list {MOST_SEATS} names, one for each seat", "names")
        within(0, DIE_SIDES, ambush_up_to=self.ambush_up_to)
        within(1, DIE_SIDES, flee_from=self.flee_from)
        at_least(1, restock_rounds=self.restock_rounds)
        if missing := [stat.value for stat in Stat if stat not in self.upgrades]:
            raise ValueError(f"upgrades needs a number for {missing[0]}")
        at_least(1, **{f"upgrades.{stat.value}": gain for stat, gain in self.upgrades.items()})


@dataclass(frozen=True)
class Content:
    game: Game
    areas: dict[str, Area]
    enemies: dict[str, Enemy]
    items: dict[str, Item]
    board: Board
    tilemap: TileMap  # the board's picture, which only the view needs

    def area_at(self, space: str) -> Area:
        return self.areas[self.board.spaces[space].area]
