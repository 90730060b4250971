"""Everything that changes in one run. A save is this, written out."""

from dataclasses import dataclass, field
from enum import Enum

from wickhollow.adventures.town.rules.content import Content
from wickhollow.core.adventure import Outing, Setup
from wickhollow.core.dice import Dice
from wickhollow.core.numbers import at_least


class Place(Enum):
    ARRIVAL = "arrival"  # where the player picks a class
    SQUARE = "square"
    GATE = "gate"  # where they pick a dungeon
    LAIR = "lair"  # where they face its boss


@dataclass
class Hero:
    name: str  # of the class, whose numbers are in the content
    hit_points: int
    extra_damage: int = 0  # these two come from potions, and last the whole run
    extra_critical: int = 0
    hurt_by: str = ""


@dataclass
class State:
    setup: Setup
    dice: Dice
    hero: Hero
    draughts: int
    place: Place = Place.ARRIVAL
    boss: str = ""  # whose lair the hero is in
    beaten: list[str] = field(default_factory=list)  # bosses, in the order that they fell
    relics: list[str] = field(default_factory=list)  # bosses beaten by "Go in yourself"
    falls: list[str] = field(default_factory=list)  # a boss for each fall in its dungeon
    drunk: list[str] = field(default_factory=list)  # the effect of each draught
    potion_hit_points: int = 0  # all that the draughts have healed, less all that they have cost
    told: list[str] = field(default_factory=list)  # the deeds that townsfolk have spoken of
    has_won_at_tavern: bool = False
    outing: Outing | None = None  # another adventure, while the hero is away in it
    won: bool = False

    def __post_init__(self) -> None:
        """A damaged save is caught here, rather than in the middle of a run."""
        at_least(0, draughts=self.draughts, hit_points=self.hero.hit_points)

    @property
    def over(self) -> bool:
        return self.won or self.hero.hit_points <= 0


def new_game(content: Content, setup: Setup) -> State:
    """The first class stands in until the player has picked one."""
    name, hero_class = next(iter(content.classes.items()))
    hero = Hero(name, hero_class.hit_points)
    return State(setup, Dice(setup.seed), hero, content.draughts.at_start)
