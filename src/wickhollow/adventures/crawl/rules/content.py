"""The shape of the Crawl's content: what the TOML files and the maps say. Play never changes it.

Times are in seconds, distances in pixels and speeds in pixels a second. A `range` runs from the
middle of the attacker to the edge of the target. The names of pictures and sounds are only
carried here, for the view.
"""

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wickhollow.adventures.crawl.rules.effects import EFFECT_WORDS, Effect, HitEffect
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, center_of, open_tiles, tiles_in
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.numbers import BadValue, Range, at_least, lasts_a_tick, no_longer_than, within
from wickhollow.core.tilemap import MapObject, TileMap

if TYPE_CHECKING:  # true only for mypy: props.py imports this file, so this cannot import that
    from wickhollow.adventures.crawl.rules.props import PropKind

FISTS = "Fists"  # the weapon of a hero who holds none
SKIP_TRAINING, HARD = "Skip training", "Hard"  # the modes, as `setup.modes` names them

LONGEST_GOAL = 240  # letters
WIDEST_FAN = 9  # shots
LARGEST_RADIUS = 16
FASTEST_WALK = 480  # half a tile in a tick; any faster and a body could step through a wall


class AttackKind(Enum):
    MELEE = "melee"
    RANGED = "ranged"


class Attacker:
    """What weapons and monsters have in common."""

    kind: AttackKind

    @property
    def is_melee(self) -> bool:
        return self.kind is AttackKind.MELEE

    @property
    def is_ranged(self) -> bool:
        return self.kind is AttackKind.RANGED


@dataclass(frozen=True)
class HeroKind:
    health: int
    defense: int
    speed: float
    radius: float
    sight: int  # in tiles
    sprite: str  # the sheet of a hero without armor

    def __post_init__(self) -> None:
        at_least(1, health=self.health)
        at_least(0, defense=self.defense)
        within(1, FASTEST_WALK, speed=self.speed)
        within(1, LARGEST_RADIUS, radius=self.radius)
        within(2, 30, sight=self.sight)


@dataclass(frozen=True)
class Luck:
    """Every blow adds a whole number from `worst` to `best`."""

    worst: int
    best: int

    def __post_init__(self) -> None:
        within(-100, 100, worst=self.worst)
        within(self.worst, 100, best=self.best)


@dataclass(frozen=True)
class Hard:
    """What a hard run changes, in percentages of the usual."""

    damage: int  # that the hero takes
    windup: int

    def __post_init__(self) -> None:
        within(10, 1000, damage=self.damage, windup=self.windup)


@dataclass(frozen=True)
class LastWords:
    headline: str
    story: str

    def __post_init__(self) -> None:
        no_longer_than(30, headline=self.headline)
        no_longer_than(200, story=self.story)


@dataclass(frozen=True)
class MonsterKind(Attacker):
    health: int
    defense: int
    attack: str  # its name, such as "Bite"
    kind: AttackKind
    damage: int
    cooldown: float  # from the start of one attack to the start of the next
    range: float
    sprite: str
    windup: float = 0.5  # the warning before an attack lands
    speed: float = 40
    radius: float = 6
    loot: str = ""
    sound: str = ""  # its voice
    shot: str = "ray"
    shot_speed: float = 120
    fan: int = 1  # how many shots fly at once, side by side; no more than one of them can hit
    boss: bool = False
    on_hit: HitEffect | None = None
    description: str = ""

    def __post_init__(self) -> None:
        at_least(1, health=self.health, range=self.range, shot_speed=self.shot_speed)
        at_least(0, defense=self.defense, damage=self.damage)
        lasts_a_tick(cooldown=self.cooldown, windup=self.windup)
        within(0, FASTEST_WALK, speed=self.speed)
        within(1, LARGEST_RADIUS, radius=self.radius)
        within(1, WIDEST_FAN, fan=self.fan)


@dataclass(frozen=True)
class Weapon(Attacker):
    kind: AttackKind
    damage: Range
    cooldown: float
    range: float
    icon: str  # in the sheet of items, and in the sheet of held weapons
    sound: str = "crawl/swing"
    shot: str = "arrow"
    shot_speed: float = 300
    on_hit: HitEffect | None = None
    description: str = ""

    def __post_init__(self) -> None:
        lasts_a_tick(cooldown=self.cooldown)
        at_least(1, range=self.range, shot_speed=self.shot_speed)


@dataclass(frozen=True)
class Armor:
    defense: int
    icon: str
    sprite: str  # the sheet of a hero who wears it
    health: int = 0  # added to the hero's maximum
    description: str = ""

    def __post_init__(self) -> None:
        at_least(0, defense=self.defense, health=self.health)


@dataclass(frozen=True, kw_only=True)
class Usable(Effect):
    """An item that works once. The hero gets its effect, and a wand also fires a shot."""

    icon: str
    sound: str = ""
    damage: int = 0  # done to the nearest enemy, whatever its defense
    shot: str = "fireball"
    shot_speed: float = 260
    on_hit: HitEffect | None = None
    description: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        at_least(1 if self.on_hit else 0, damage=self.damage)
        at_least(1, shot_speed=self.shot_speed)
        if not (self.parts or self.damage):
            cause = f"it does nothing; give it {', '.join(EFFECT_WORDS)} or damage"
            raise BadValue(cause, *EFFECT_WORDS, "damage")


@dataclass(frozen=True)
class Treasure:
    """An item that turns into score when it is picked up."""

    coins: Range
    icon: str
    description: str = ""


@dataclass(frozen=True)
class Key:
    """An item that takes no slot. The lock that names it opens for it, and keeps it."""

    icon: str
    description: str = ""


ItemKind = Weapon | Armor | Usable | Treasure | Key


@dataclass(frozen=True)
class Item:
    """One item, such as `Axe +10`. The bonus adds to a weapon's damage or an armor's defense."""

    kind: str
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.bonus:+}" if self.bonus else self.kind


@dataclass(frozen=True)
class Shortcut:
    """Where a hero who skips training begins, and with what."""

    floor: str
    depth: int
    gear: list[Item]


@dataclass(frozen=True)
class Loot:
    always: tuple[Item, ...] = ()
    maybe: tuple[tuple[Item, float], ...] = ()  # each with its own chance, in percent
    one_of: tuple[Item, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Wired:
    """Anything on a map that others can point at. doors.py says what comes of that."""

    openers: tuple[int, ...] = ()  # the ids of those that point at it with `opens`
    closers: tuple[int, ...] = ()  # and with `closes`, which only lights and traps heed


@dataclass(frozen=True)
class Prop(Wired):
    """A thing that stays where the map put it. All that changes is whether it is `done`."""

    id: int
    kind: "PropKind"
    tile: Tile
    area: Rect
    name: str = ""  # for its tooltip
    look: str = ""  # one of its kind's `looks`
    text: str = ""
    pages: tuple[str, ...] = ()  # person: that text, in pages
    loot: Loot = Loot()
    wants: str = ""  # a kind of item: a lock's key, or what a person asks for
    thanks: tuple[str, ...] = ()  # person: the pages that follow
    to: str = ""  # stairs: the next floor. Without one, taking them wins
    arrive: str = ""  # stairs: the name of an object there
    up: bool = False  # stairs
    landing: Tile | None = None  # portal
    effect: str = ""  # trap
    monster: int = 0  # stage: the id of its boss
    final: bool = False  # chest or barrel: looting it wins
    sideways: bool = False  # there is floor to its left and right: a door there is seen edge on
    plate: bool = False  # trigger: it shows as a pressure plate
    numbers: dict[str, float] = field(default_factory=dict)  # see `PropKind.numbers`

    @cached_property
    def position(self) -> Vec:
        return center_of(self.tile)

    @cached_property
    def tiles(self) -> list[Tile]:
        return (self.kind.fills_its_area and tiles_in(self.area)) or [self.tile]

    @property
    def verb(self) -> str:
        return "Go up" if self.up else self.kind.verb

    @property
    def opens_by_itself(self) -> bool:
        """A door on a wire does, unless it wants a key as well."""
        return self.kind.opens_by_itself and bool(self.openers) and not self.wants

    @property
    def is_exit(self) -> bool:
        return self.kind.leads_away or self.final


@dataclass(frozen=True)
class PlacedMonster(Wired):
    id: int
    kind: str
    tile: Tile
    loot: Loot


@dataclass(frozen=True)
class PlacedItem(Wired):
    id: int
    item: Item
    tile: Tile


@dataclass(frozen=True)
class Light(Wired):
    position: Vec
    color: tuple[int, int, int] = (255, 190, 120)
    radius: float = 4 * TILE_SIZE
    fixture: str = ""
    id: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Chance:
    """Why an object of a map may not be there. chance.py draws the lots."""

    percent: float = 100
    one_of: str = ""  # the name of a set of objects, of which one is drawn
    hard_only: bool = False
    only_with: int = 0  # the id of an object that must be there too


@dataclass(frozen=True)
class FloorPlan:
    """One floor as its map describes it. The ids are those of the objects in Tiled."""

    tilemap: TileMap
    name: str
    start: Tile
    ground: bytes  # the kind of each tile, row after row
    props: dict[int, Prop] = field(default_factory=dict)
    monsters: dict[int, PlacedMonster] = field(default_factory=dict)
    items: dict[int, PlacedItem] = field(default_factory=dict)
    lights: list[Light] = field(default_factory=list)
    ambient: tuple[int, int, int] | None = None
    music: str = ""
    tips: bool = False
    goal: str = ""
    chances: dict[int, Chance] = field(default_factory=dict)
    places: dict[str, Tile] = field(default_factory=dict)  # by name, where stairs may arrive
    pictures: dict[int, MapObject] = field(default_factory=dict)  # those with the maker's own tile

    @property
    def walkable(self) -> frozenset[Tile]:
        return open_tiles(self.ground, self.tilemap.width)[0]

    @property
    def see_through(self) -> frozenset[Tile]:
        """The walkable tiles, and low ones such as deep water."""
        return open_tiles(self.ground, self.tilemap.width)[1]

    @cached_property
    def traps(self) -> dict[Tile, Prop]:
        return {tile: it for it in self.props.values() if it.effect for tile in it.tiles}

    @cached_property
    def drawn_for(self) -> dict[Setup, "FloorPlan"]:
        """Where `chance.as_drawn` keeps its last answer, which is asked for in every tick."""
        return {}

    def arrival(self, place: str) -> Tile:
        return self.places.get(place, self.start)


@dataclass(frozen=True)
class Content:
    hero: HeroKind
    luck: Luck
    monsters: dict[str, MonsterKind]
    weapons: dict[str, Weapon]
    armor: dict[str, Armor]
    usables: dict[str, Usable]
    treasure: dict[str, Treasure]
    loot: dict[str, Loot]
    floors: dict[str, FloorPlan]  # by file name
    first_floor: str
    goal: str
    victory: LastWords
    defeat: LastWords
    hard: Hard
    starting_gear: list[Item] = field(default_factory=list)
    skip_training: Shortcut | None = None
    keys: dict[str, Key] = field(default_factory=dict)
    named_effects: dict[str, HitEffect] = field(default_factory=dict)  # those of effects.toml
    # A map that is read later may name one of this pack's tunes.
    pack: Path | None = field(default=None, compare=False)

    @property
    def items(self) -> dict[str, ItemKind]:
        """Every kind of item, by name."""
        return {**self.weapons, **self.armor, **self.usables, **self.treasure, **self.keys}

    @cached_property
    def effects(self) -> dict[str, Usable | HitEffect]:
        """Every effect, by name. That of a usable item has the item's name."""
        givers: list[Weapon | Usable | MonsterKind]
        givers = [*self.weapons.values(), *self.usables.values(), *self.monsters.values()]
        of_hits = {it.on_hit.name: it.on_hit for it in givers if it.on_hit}
        return {**self.named_effects, **self.usables, **of_hits}
