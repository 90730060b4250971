"""The shapes of the content files. Content is read once, and play never changes it."""

from dataclasses import dataclass, field

from wickhollow.core.numbers import Range, at_least, length_within, not_empty, within
from wickhollow.core.relics import Powers

MOST_HIT_POINTS = 999
LONGEST_NAME = 12  # for the tavern's regulars: a player's card has room for no more letters
POTION_ROLL = Range(1, 100)
ENDINGS = ("won", "dawn", "lost")


@dataclass(frozen=True)
class Look:
    """How a fighter looks and sounds in the window. The rules never read it."""

    sprite: str
    height: int  # in pixels, from the feet to the top of the head
    sound: str  # played when it attacks
    shot: str = ""  # what it throws; without one it runs up and strikes

    # What its sheet calls these four animations.
    windup: str = "windup"
    attack: str = "attack"
    flinch: str = "flinch"
    die: str = "die"

    def __post_init__(self) -> None:
        within(8, 220, height=self.height)
        not_empty(sound=self.sound)


@dataclass(frozen=True)
class Fighter:
    """What heroes and bosses have in common."""

    hit_points: int
    damage: Range
    damage_type: str
    about: str
    look: Look

    def __post_init__(self) -> None:
        within(1, MOST_HIT_POINTS, hit_points=self.hit_points)
        within(1, MOST_HIT_POINTS, **{"damage.min": self.damage.min, "damage.max": self.damage.max})


@dataclass(frozen=True)
class HeroClass(Fighter):
    critical: int  # the chance of a critical hit, in percent
    health_boon: int  # percent more health, when the hero goes into a dungeon in person
    damage_boon: int  # percent more damage, likewise
    portrait: str
    colors: str = ""  # what the other adventures' heroes wear; see `Sprites.dressed`
    endings: str = "town/endings/anyone"  # a folder, with a picture for each of ENDINGS

    def __post_init__(self) -> None:
        super().__post_init__()
        within(0, 100, critical=self.critical)
        length_within(0, 48, about=self.about)  # its card has room for two lines
        within(0, 500, health_boon=self.health_boon, damage_boon=self.damage_boon)


@dataclass(frozen=True)
class Dungeon:
    name: str
    passage: str  # what the hero sees on the way to the boss
    backdrop: str
    tune: str
    adventure: str = ""  # what "Go in yourself" plays
    relic: str = "Relic"  # what winning that adventure earns
    powers: Powers = field(default_factory=Powers)  # the relic's
    aftermath: str = ""  # a picture that is laid over the square once the boss is beaten

    def __post_init__(self) -> None:
        length_within(1, 40, name=self.name)
        not_empty(tune=self.tune)


@dataclass(frozen=True)
class Boss(Fighter):
    weak_to: str  # a damage type
    greeting: str
    dungeon: Dungeon


@dataclass(frozen=True)
class Effect:
    """One thing that the mystery potion can do."""

    rolls: Range
    taste: str
    hit_points: int = 0
    damage: int = 0
    critical: int = 0

    def __post_init__(self) -> None:
        within(POTION_ROLL.min, POTION_ROLL.max, min=self.rolls.min, max=self.rolls.max)
        within(-MOST_HIT_POINTS, MOST_HIT_POINTS, hit_points=self.hit_points)
        within(-100, 100, damage=self.damage, critical=self.critical)

    @property
    def chance(self) -> int:
        """In percent, since the roll has a hundred sides."""
        return self.rolls.max - self.rolls.min + 1


@dataclass(frozen=True)
class Bonuses:
    """Each is a percentage of the hero's roll, added to it."""

    critical: int
    weakness: int

    def __post_init__(self) -> None:
        within(0, 1000, critical=self.critical, weakness=self.weakness)


@dataclass(frozen=True)
class Draughts:
    """How many mystery potions the brewer will pour."""

    at_start: int
    for_a_boss: int
    for_the_tavern: int

    def __post_init__(self) -> None:
        within(0, 20, **vars(self))


@dataclass(frozen=True)
class Campaign:
    falls: int  # with 3, a fall in a dungeon costs a third of the maximum hit points
    relic_boon: int  # percent more health for each relic
    regulars: list[str]  # who sits at the tavern's table

    def __post_init__(self) -> None:
        at_least(1, falls=self.falls)
        within(0, 100, relic_boon=self.relic_boon)
        length_within(1, 3, regulars=self.regulars)
        for name in self.regulars:
            length_within(1, LONGEST_NAME, **{f"{name!r} in regulars": name})


@dataclass(frozen=True)
class Scores:
    boss: int
    relic: int
    hit_point: int

    def __post_init__(self) -> None:
        at_least(0, **vars(self))


@dataclass(frozen=True)
class Rank:
    name: str
    story: str


@dataclass(frozen=True)
class GameFile:
    bonuses: Bonuses
    draughts: Draughts
    campaign: Campaign
    scores: Scores
    ranks: list[Rank]  # for no relics, one relic, two...

    def __post_init__(self) -> None:
        not_empty(ranks=self.ranks)


@dataclass(frozen=True)
class Content(GameFile):
    classes: dict[str, HeroClass]
    bosses: dict[str, Boss]
    effects: dict[str, Effect]
    gossip: list[str]
    news: dict[str, list[str]]  # what people say of each deed; see story.py
    warning: str  # what the brewer says about her potion
