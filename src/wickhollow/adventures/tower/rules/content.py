"""The shape of the tower's content: what the TOML files say. Play never changes it.

Times are in seconds, distances in pixels and speeds in pixels a second.
"""

from dataclasses import dataclass
from enum import Enum

from wickhollow.core.adventure import forgotten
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
    new_attack_every: float = 0  # attacks that are new in this phase come in one at a time
    bubbles: bool = False  # round the potions that hurt him; only a dash breaks one

    def __post_init__(self) -> None:
        at_least(1, begins_at=self.begins_at)
        at_least(0.2, rest=self.rest)
        within(0, 60, new_attack_every=self.new_attack_every)
        length_within(1, 30, title=self.title)
        can_be_spoken("lines", self.lines)


def can_be_spoken(key: str, lines: list[str]) -> None:
    if not lines or not all(0 < len(line) <= LONGEST_LINE for line in lines):
        raise BadValue(f"{key} must hold one or more lines of 1 to {LONGEST_LINE} letters", key)


class Element(Enum):
    FIRE = "fire"
    LIGHTNING = "lightning"
    FORCE = "force"


class Pattern(Enum):
    """How an attack moves. `begin_attack` has a case for each."""

    RAIN = "rain"
    HOMING = "homing"
    RING = "ring"
    DRIZZLE = "drizzle"
    PILLAR = "pillar"
    SLIDE = "slide"
    HAND = "hand"
    BEAM = "beam"
    THROW = "throw"


@dataclass(frozen=True)
class Traits:
    """What the other rules need to know of a pattern. The defaults describe an ordinary shot."""

    warning: str = ""  # the red mark that it makes on the floor, in place of shooting anything
    from_the_sky: bool = False  # its long fall is warning enough, so it needs no windup
    is_storm: bool = False  # it comes again and again by itself, whatever the wizard casts
    one_at_a_time: bool = False  # the giant has one hand to smack with, and one to point with
    bursts: bool = True  # the shot is gone once it has hit


def traits_of(pattern: Pattern) -> Traits:
    match pattern:
        case Pattern.HOMING | Pattern.THROW:
            return Traits()
        case Pattern.RAIN:
            return Traits(from_the_sky=True)
        case Pattern.DRIZZLE:
            return Traits(from_the_sky=True, is_storm=True)
        case Pattern.HAND:
            return Traits(one_at_a_time=True, bursts=False)
        case Pattern.RING:
            return Traits(warning="red circle")
        case Pattern.PILLAR:
            return Traits(warning="red circle", is_storm=True)
        case Pattern.SLIDE:
            return Traits(warning="red line")
        case Pattern.BEAM:
            return Traits(warning="red line", one_at_a_time=True)
        case _:
            forgotten(pattern)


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
        if not self.traits.from_the_sky:
            within(SHORTEST_WARNING, 10, windup=self.windup)
        if self.traits.warning:
            within(0.02, 10, lasts=self.lasts)
        else:
            within(20, FASTEST, speed=self.speed)
            within(0, 10, gap=self.gap)
        if self.traits.is_storm:
            at_least(0.1, gap=self.gap)

    @property
    def traits(self) -> Traits:
        return traits_of(self.pattern)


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
class Phases:
    first: Phase
    second: Phase
    third: Phase

    def __post_init__(self) -> None:
        within(2, self.first.begins_at - 1, **{"second.begins_at": self.second.begins_at})
        within(1, self.second.begins_at - 1, **{"third.begins_at": self.third.begins_at})
        if self.third.bubbles:
            raise BadValue("bubbles must be false: phase 3 has no dash to break them", "third")


@dataclass(frozen=True)
class GameFile:
    hero: HeroKind
    dash: DashKind
    shield: ShieldKind
    absorb: AbsorbKind
    wizard: WizardKind
    phases: Phases


@dataclass(frozen=True)
class PotionsFile:
    rarities: dict[str, Range]
    potions: dict[str, PotionKind]

    def __post_init__(self) -> None:
        at_least(1, **{f"rarities.{name}.min": gap.min for name, gap in self.rarities.items()})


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
