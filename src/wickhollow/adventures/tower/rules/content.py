"""The shape of the tower's content: what the TOML files say. Play never changes it.

Times are in seconds, distances in pixels and speeds in pixels a second.
"""

from dataclasses import dataclass
from enum import Enum

from wickhollow.core.numbers import BadValue, Range, at_least, lasts_a_tick, length_within, within

SHORTEST_WARNING = 0.6
FASTEST = 600  # any faster, and a shot could jump over the hero between two ticks
MOST_SHOTS = 50  # from one spell
LONGEST_LINE = 120  # letters, which is what the speech panel holds
NOTHING = Range(0, 0)
ONE = Range(1, 1)


@dataclass(frozen=True)
class HeroKind:
    health: int
    speed: float
    radius: float
    reach: float
    safe_time: float

    def __post_init__(self) -> None:
        at_least(1, health=self.health)
        within(1, FASTEST, speed=self.speed)
        within(1, 30, radius=self.radius, reach=self.reach)
        lasts_a_tick(safe_time=self.safe_time)


@dataclass(frozen=True)
class DashKind:
    speed: float
    time: float
    cooldown: float
    early: float

    def __post_init__(self) -> None:
        within(1, FASTEST, speed=self.speed)
        lasts_a_tick(time=self.time, cooldown=self.cooldown)
        at_least(0, early=self.early)


@dataclass(frozen=True)
class ShieldKind:
    speed: float
    time: float
    rest: float

    def __post_init__(self) -> None:
        within(0, FASTEST, speed=self.speed)
        lasts_a_tick(time=self.time, rest=self.rest)


@dataclass(frozen=True)
class AbsorbKind:
    fill_time: float
    time: float

    def __post_init__(self) -> None:
        lasts_a_tick(fill_time=self.fill_time, time=self.time)


@dataclass(frozen=True)
class WizardKind:
    speed: float
    line_time: float
    last_words: list[str]

    def __post_init__(self) -> None:
        within(0, FASTEST, speed=self.speed)
        within(1, 20, line_time=self.line_time)
        can_be_spoken("last_words", self.last_words)


@dataclass(frozen=True)
class Phase:
    title: str
    begins_at: int  # the wizard's health
    rest: float
    attacks: list[str]
    potions: dict[str, str]  # the rarity of each colour
    lines: list[str]

    def __post_init__(self) -> None:
        at_least(1, begins_at=self.begins_at)
        at_least(0.2, rest=self.rest)
        length_within(1, 30, title=self.title)
        can_be_spoken("lines", self.lines)


def can_be_spoken(key: str, lines: list[str]) -> None:
    if not lines or not all(0 < len(line) <= LONGEST_LINE for line in lines):
        raise BadValue(f"{key} must hold one or more lines of 1 to {LONGEST_LINE} letters", key)


class Pattern(Enum):
    RAIN = "rain"
    HOMING = "homing"
    RING = "ring"
    DRIZZLE = "drizzle"
    PILLAR = "pillar"
    SLIDE = "slide"
    HAND = "hand"
    BEAM = "beam"
    THROW = "throw"


class Element(Enum):
    FIRE = "fire"
    LIGHTNING = "lightning"
    FORCE = "force"


# These mark the floor in red and then strike it. All others are shots.
WARNINGS = {
    Pattern.RING: "red circle",
    Pattern.PILLAR: "red circle",
    Pattern.SLIDE: "red line",
    Pattern.BEAM: "red line",
}
FROM_THE_SKY = (Pattern.RAIN, Pattern.DRIZZLE)  # their long fall is their windup
STORM = (Pattern.DRIZZLE, Pattern.PILLAR)  # these go on by themselves, whatever he casts


@dataclass(frozen=True)
class Attack:
    pattern: Pattern
    element: Element
    damage: int
    windup: float = 0
    size: float = 1
    hole: float = 0
    speed: float = 0
    spread: float = 0
    gap: float = 0
    lasts: float = 0
    count: Range = ONE

    def __post_init__(self) -> None:
        at_least(0, damage=self.damage, spread=self.spread, gap=self.gap, windup=self.windup)
        within(1, 200, size=self.size)
        within(0, self.size - 1, hole=self.hole)
        within(1, MOST_SHOTS, **{"count.min": self.count.min, "count.max": self.count.max})
        if self.pattern not in FROM_THE_SKY:
            within(SHORTEST_WARNING, 10, windup=self.windup)
        if self.pattern in WARNINGS:
            within(0.02, 10, lasts=self.lasts)
        else:
            within(20, FASTEST, speed=self.speed)
            within(0, 10, gap=self.gap)
        if self.pattern in STORM:
            at_least(0.1, gap=self.gap)


class Look(Enum):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    BLUE = "blue"


@dataclass(frozen=True)
class PotionKind:
    lasts: float
    look: Look
    heal: Range = NOTHING
    harm: Range = NOTHING
    wizard_damage: int = 0

    def __post_init__(self) -> None:
        within(1, 300, lasts=self.lasts)
        at_least(0, wizard_damage=self.wizard_damage)


@dataclass(frozen=True)
class Content:
    hero: HeroKind
    dash: DashKind
    shield: ShieldKind
    absorb: AbsorbKind
    wizard: WizardKind
    phases: dict[int, Phase]  # 1, 2 and 3
    attacks: dict[str, Attack]
    rarities: dict[str, Range]
    potions: dict[str, PotionKind]

    @property
    def wizard_health(self) -> int:
        return self.phases[1].begins_at
