"""The shape of the duel's content: what the TOML files say. Play never changes it.

Times are in seconds, distances in pixels and speeds in pixels a second. The names of pictures and
sounds are only carried here, for the view.
"""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from functools import cached_property

from wickhollow.core.adventure import forgotten
from wickhollow.core.geometry import Vec
from wickhollow.core.numbers import BadValue, Range, at_least, lasts_a_tick, not_empty, within

IMMUNE = 100  # percent
MOST_LEVELS = 20
MOST_PELLETS = 64
CELL = 6  # pixels to a side of one square of a Shape


class Tool(StrEnum):
    """In the order of the tool bar."""

    FIRE = "Fire"
    ICE = "Ice"
    MAGIC = "Magic"
    POISON = "Poison"
    HEALING = "Healing"
    SWORD = "Sword"
    CATCHER = "Catcher"


class Pattern(Enum):
    HOP = "hop"
    SLITHER = "slither"
    BLINK = "blink"
    SWOOP = "swoop"


class Backdrop(StrEnum):
    FOREST = "forest"
    DESERT = "desert"
    CASTLE = "castle"
    GLACIER = "glacier"


@dataclass(frozen=True)
class HeroKind:
    health: int
    spell_points: int
    regain: int
    regain_every: float
    ward: int  # percent of a blow that gets through the ward

    def __post_init__(self) -> None:
        at_least(1, health=self.health, spell_points=self.spell_points)
        at_least(0, regain=self.regain)
        lasts_a_tick(regain_every=self.regain_every)
        within(0, 100, ward=self.ward)


@dataclass(frozen=True)
class Triangles:
    every: float
    speed: float

    def __post_init__(self) -> None:
        at_least(0.1, every=self.every)
        within(20, 600, speed=self.speed)


@dataclass(frozen=True)
class Spell:
    cost: int
    damage: Range  # of each pellet
    pellets: int
    speed: float
    range: float
    arms: int
    spread: float
    spin: float  # turns a second

    def __post_init__(self) -> None:
        at_least(0, cost=self.cost)
        within(1, MOST_PELLETS, pellets=self.pellets, arms=self.arms)
        within(30, 900, speed=self.speed, range=self.range)
        within(0, 200, spread=self.spread)
        within(-10, 10, spin=self.spin)


@dataclass(frozen=True)
class Healing:
    cost: int
    heal: int

    def __post_init__(self) -> None:
        at_least(0, cost=self.cost)
        at_least(1, heal=self.heal)


@dataclass(frozen=True)
class Sword:
    damage: Range
    swing: float
    cost = 0  # with no type after its name it is not a field, so no TOML file can change it

    def __post_init__(self) -> None:
        lasts_a_tick(swing=self.swing)


@dataclass(frozen=True)
class Catcher:
    gain: int
    radius: float
    cost = 0

    def __post_init__(self) -> None:
        at_least(0, gain=self.gain)
        within(1, 200, radius=self.radius)


@dataclass(frozen=True)
class Tools:
    """The tables of tools.toml."""

    fire: Spell
    ice: Spell
    magic: Spell
    poison: Spell
    healing: Healing
    sword: Sword
    catcher: Catcher

    def numbers_of(self, tool: Tool) -> Spell | Healing | Sword | Catcher:
        """`getattr` fetches a field by its name: for Tool.FIRE, that is `self.fire`."""
        numbers: Spell | Healing | Sword | Catcher = getattr(self, tool.lower())
        return numbers


@dataclass(frozen=True)
class Moves:
    pattern: Pattern
    step: float
    travel: float
    rest: float

    def __post_init__(self) -> None:
        at_least(0, step=self.step, rest=self.rest)
        lasts_a_tick(travel=self.travel)


@dataclass(frozen=True)
class Guard:
    lasts: float
    rest: float  # from one to the next, on average
    triangles: int  # that spill out when it is broken

    def __post_init__(self) -> None:
        within(0, 60, lasts=self.lasts)
        at_least(1, rest=self.rest)
        within(0, 10, triangles=self.triangles)


@dataclass(frozen=True)
class Shape:
    """A rough copy of a picture, as rows of letters. Each "#" is a square that can be hit."""

    top: int  # how far above the feet the first row begins
    rows: list[str]

    def covers(self, from_feet: Vec) -> bool:
        row = int((from_feet.y + self.top) // CELL)
        if not 0 <= row < len(self.rows):
            return False
        letters = self.rows[row]
        column = int(from_feet.x // CELL) + len(letters) // 2
        return 0 <= column < len(letters) and letters[column] == "#"


@dataclass(frozen=True)
class CreatureKind:
    health: int
    attack: str
    damage: Range
    fire: int
    ice: int
    magic: int
    poison: int
    armor: int
    attack_every: float
    windup: float
    miss: float
    parry: float
    width: int
    height: int
    moves: Moves
    sprite: str
    voice: str
    backdrop: Backdrop
    music: str
    lore: str = ""
    guard: Guard | None = None
    shapes: dict[str, Shape] = field(default_factory=dict)  # by pose: see shapes.toml

    def __post_init__(self) -> None:
        at_least(1, health=self.health)
        within(0, IMMUNE, fire=self.fire, ice=self.ice, magic=self.magic, poison=self.poison)
        within(0, 100, armor=self.armor, miss=self.miss, parry=self.parry)
        within(24, 220, width=self.width, height=self.height)
        lasts_a_tick(attack_every=self.attack_every, windup=self.windup)
        within(0, self.attack_every, windup=self.windup)
        not_empty(voice=self.voice, music=self.music)

    def resistance(self, tool: Tool) -> int:
        """The percentage of that tool's damage that the creature does not take."""
        match tool:
            case Tool.FIRE:
                return self.fire
            case Tool.ICE:
                return self.ice
            case Tool.MAGIC:
                return self.magic
            case Tool.POISON:
                return self.poison
            case Tool.SWORD:
                return self.armor
            case Tool.HEALING | Tool.CATCHER:
                return 0
            case _:
                forgotten(tool)

    def is_warded_by(self, tool: Tool) -> bool:
        return tool is not Tool.SWORD and self.resistance(tool) == IMMUNE

    def ward(self) -> Tool | None:
        """A spell that it is immune to, if there is one."""
        return next((tool for tool in Tool if self.is_warded_by(tool)), None)


@dataclass(frozen=True)
class GameFile:
    levels: list[str]  # the creatures' names, in the order that they are met
    hero: HeroKind
    triangles: Triangles

    def __post_init__(self) -> None:
        if not 1 <= len(self.levels) <= MOST_LEVELS:
            raise BadValue(f"levels must name from 1 to {MOST_LEVELS} creatures", "levels")


@dataclass(frozen=True)
class Content(GameFile):
    creatures: dict[str, CreatureKind]
    tools: Tools

    @cached_property
    def spells(self) -> dict[Tool, Spell]:
        """Those of the tools that throw pellets."""
        numbers = {tool: self.tools.numbers_of(tool) for tool in Tool}
        return {tool: spell for tool, spell in numbers.items() if isinstance(spell, Spell)}

    def cost(self, tool: Tool) -> int:
        return self.tools.numbers_of(tool).cost
