"""Everything that changes in one duel. A save is this, written out."""

import math
from dataclasses import dataclass, field
from enum import IntEnum

from wickhollow.adventures.duel.rules.content import Content, CreatureKind, Tool
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec
from wickhollow.core.numbers import at_least
from wickhollow.core.relics import Spent
from wickhollow.core.ticks import Timer


class Aim(IntEnum):
    """In eighths of a turn from straight up."""

    NORTH_WEST = -1
    NORTH = 0
    NORTH_EAST = 1

    @property
    def angle(self) -> float:
        """In radians. An angle of 0 points right, which is two eighths past straight up."""
        return (self - 2) * math.tau / 8


@dataclass
class Hero:
    health: int
    spell_points: int
    regain_in: Timer  # until some spell points come back
    tip: Vec  # of the wand or the sword
    tool: Tool = Tool.FIRE
    aim: Aim = Aim.NORTH
    swing_left: Timer = field(default_factory=Timer)  # until the sword is ready again


@dataclass
class Creature:
    name: str
    health: int
    feet: Vec
    start: float  # the x that its present step began at...
    goal: float  # ...and ends at
    attack_in: Timer
    recovering: Timer = field(default_factory=Timer)  # from its blow
    guarding: Timer = field(default_factory=Timer)  # until it lowers its guard...
    guard_in: Timer = field(default_factory=Timer)  # ...and until it raises the next
    delay: float = 0  # seconds that the hero's relics add to each of its wind-ups
    step_age: int = 0
    scratches: int = 0  # damage that has not yet added up to a whole point: see `wound`
    tried: list[Tool] = field(default_factory=list)  # the resistances that the player has found


@dataclass
class Cast:
    """A swirl in flight. It keeps no positions: `pellet_places` works them out from its age."""

    element: Tool
    origin: Vec
    aim: Aim
    pellets: list[int]  # the numbers of those that still fly
    age: int = 0
    bounced: int = 0  # off the creature's guard


@dataclass
class State:
    setup: Setup
    dice: Dice
    hero: Hero
    creature: Creature
    level: int = 1
    tick: int = 0
    cast: Cast | None = None
    triangles: list[Vec] = field(default_factory=list)
    triangle_in: Timer = field(default_factory=Timer)
    next_level_in: Timer = field(default_factory=Timer)  # runs while the creature lies beaten
    won: bool = False
    pellets_cast: int = 0
    pellets_hit: int = 0
    caught: int = 0
    warded: int = 0
    guards_broken: int = 0
    spent: Spent = field(default_factory=Spent)
    ticks_by_creature: dict[str, int] = field(default_factory=dict)
    ticks_by_tool: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """A damaged save is caught here, rather than in the middle of a fight."""
        at_least(1, level=self.level)
        at_least(0, hero_health=self.hero.health, creature_health=self.creature.health)

    @property
    def over(self) -> bool:
        return self.won or self.hero.health == 0


def kind_of(state: State, content: Content) -> CreatureKind:
    return content.creatures[state.creature.name]


def max_health(setup: Setup, content: Content) -> int:
    return max(1, content.hero.health * (100 + setup.health_boon) // 100)
