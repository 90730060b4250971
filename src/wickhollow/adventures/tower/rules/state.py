"""Everything that changes in one fight. A save is this, written out.

A timer holds the ticks that are left, so `if hero.dashing` asks whether a dash is under way.
"""

from dataclasses import dataclass, field

from wickhollow.adventures.tower.rules.arena import CENTER, RADIUS, Circle, Line, floor_distance
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec
from wickhollow.core.numbers import at_least, within

LAST_PHASE = 3
CHEST = Vec(0, -9)  # from the hero's feet. Shots hit the chest; marks on the floor hit the feet


@dataclass
class Hero:
    position: Vec  # of the feet
    health: int
    max_health: int
    steering: Vec = field(default_factory=Vec)
    facing: Vec = field(default_factory=lambda: Vec(0, -1))  # the way that a dash goes
    safe: int = 0  # after a hit, nothing can hurt the hero until this runs out
    bruise: int = 0  # hundredths of a point of damage, left over by the assist

    dashing: int = 0
    dash_cooldown: int = 0
    wants_dash: bool = False

    wants_shield: bool = False
    shielding: bool = False
    shield_used: int = 0  # how long it has been held, less what rest has given back
    shield_tired: int = 0

    meter: int = 0  # counts up: shock absorb is ready when it is full
    absorbing: int = 0


@dataclass
class Wizard:
    position: Vec
    perch: Vec  # where he is going
    health: int
    speech: int = 0  # he casts nothing until it is over
    rest: int = 0  # until his next spell
    spell: str = ""  # his latest
    casting: int = 0  # he hovers in place until it is over


@dataclass
class Shot:
    """Something that flies: a fireball, a rock or the giant's hand."""

    attack: str
    position: Vec
    wait: int  # it hangs where it is for this long, harmless
    velocity: Vec | None = None  # pixels a tick; without one, it is aimed as its wait ends
    splits: bool = False
    fuse: int = 0  # until it splits
    is_half: bool = False


@dataclass
class Strike:
    """A part of the floor that is marked in red, and then hurts."""

    attack: str
    warning: int
    hurting: int
    circle: Circle | None = None
    line: Line | None = None

    def __post_init__(self) -> None:
        if not (self.circle or self.line):  # only a damaged save could say so
            raise ValueError("a strike needs a circle or a line")

    @property
    def area(self) -> Circle | Line:
        area = self.circle or self.line
        assert area
        return area


@dataclass
class Potion:
    kind: str
    position: Vec
    ticks_left: int


@dataclass
class Brew:
    """The timer of one colour of potion."""

    rarity: str
    total: int
    left: int

    def __post_init__(self) -> None:
        at_least(1, total=self.total)


@dataclass
class State:
    setup: Setup
    dice: Dice
    hero: Hero
    wizard: Wizard
    phase: int = 1
    tick: int = 0
    shots: list[Shot] = field(default_factory=list)
    strikes: list[Strike] = field(default_factory=list)
    storm: dict[str, int] = field(default_factory=dict)  # until each of its attacks comes again
    potions: list[Potion] = field(default_factory=list)
    brews: dict[str, Brew] = field(default_factory=dict)
    hits: int = 0
    hurt_by: str = ""

    def __post_init__(self) -> None:
        """A damaged save is caught here, rather than in the middle of a fight."""
        within(1, LAST_PHASE, phase=self.phase)
        if round(floor_distance(self.hero.position, CENTER)) > RADIUS:
            raise ValueError("the hero is off the roof")

    @property
    def won(self) -> bool:
        return self.wizard.health <= 0

    @property
    def over(self) -> bool:
        return self.wizard.health <= 0 or self.hero.health <= 0
