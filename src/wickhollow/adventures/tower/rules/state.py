"""Everything that changes in one fight. A save is this, written out."""

from dataclasses import dataclass, field

from wickhollow.adventures.tower.rules.arena import CENTER, RADIUS, Circle, Line, floor_distance
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec
from wickhollow.core.numbers import at_least, within
from wickhollow.core.relics import Spent
from wickhollow.core.ticks import Timer

LAST_PHASE = 3
CHEST = Vec(0, -9)  # from the hero's feet. Shots hit the chest; marks on the floor hit the feet


@dataclass
class Hero:
    position: Vec  # of the feet
    health: int
    max_health: int
    steering: Vec = field(default_factory=Vec)
    facing: Vec = field(default_factory=lambda: Vec(0, -1))  # the way that a dash goes
    safe: Timer = field(default_factory=Timer)  # after a hit, nothing hurts until it runs out
    bruise: int = 0  # hundredths of a point of damage: see `hurt_hero`

    dashing: Timer = field(default_factory=Timer)
    dash_cooldown: Timer = field(default_factory=Timer)
    wants_dash: bool = False

    wants_shield: bool = False
    shielding: bool = False
    shield_used: int = 0  # ticks: it rises while the shield is up, and falls while it is down
    shield_tired: Timer = field(default_factory=Timer)

    meter: int = 0  # counts up: shock absorb is ready when it is full
    absorbing: Timer = field(default_factory=Timer)


@dataclass
class Wizard:
    position: Vec
    perch: Vec  # where he is going
    health: int
    speech: Timer = field(default_factory=Timer)  # he casts nothing until it is over
    rest: Timer = field(default_factory=Timer)  # until his next spell
    spell: str = ""  # the last attack that he cast
    casting: Timer = field(default_factory=Timer)  # he hovers in place until it is over
    held_back: list[str] = field(default_factory=list)  # attacks that he has yet to bring in...
    next_attack_in: Timer = field(default_factory=Timer)  # ...and how long until the next


@dataclass
class Shot:
    """Something that flies: a fireball, a rock or the giant's hand."""

    attack: str
    position: Vec
    wait: Timer  # it hangs where it is for this long, harmless
    velocity: Vec | None = None  # pixels a tick; without one, it is aimed as its wait ends
    splits: bool = False
    fuse: Timer = field(default_factory=Timer)  # until it splits
    is_half: bool = False


@dataclass
class Strike:
    """A part of the floor that is marked in red, and then hurts."""

    attack: str
    warning: Timer
    hurting: Timer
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
    ticks_left: Timer  # until it vanishes
    in_bubble: bool = False


@dataclass
class Brew(Timer):
    """A Timer that counts down to the next potion of one colour."""

    rarity: str = ""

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
    storm: dict[str, Timer] = field(default_factory=dict)  # until each such attack comes again
    potions: list[Potion] = field(default_factory=list)
    brews: dict[str, Brew] = field(default_factory=dict)
    spent: Spent = field(default_factory=Spent)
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
