"""Everything that changes during a run. A new game is a new State, and a save is one written out.

The state names its content ("Snek") and copies none of its numbers, so a saved game follows
along when a monster is retuned. Positions are in pixels, at the feet.
`field(default_factory=list)` gives each object a new list, where `= []` would mean one for all.
"""

from dataclasses import dataclass, field

from wickhollow.adventures.crawl.rules.blows import Force
from wickhollow.adventures.crawl.rules.chance import as_drawn
from wickhollow.adventures.crawl.rules.content import (
    Content,
    FloorPlan,
    Item,
    PlacedItem,
    PlacedMonster,
)
from wickhollow.adventures.crawl.rules.grid import Tile, center_of
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec
from wickhollow.core.relics import Spent
from wickhollow.core.ticks import Timer

# The hero's slots are one list: first the backpack, then the two of the paper doll.
BACKPACK = range(20)
WEAPON_SLOT = 20
ARMOR_SLOT = 21
SLOTS = range(22)

RIGHT = Vec(1, 0)


@dataclass
class Hero:
    position: Vec
    health: int
    facing: Vec = RIGHT  # a direction, of length 1
    moved: bool = False  # in this tick
    slots: list[Item | None] = field(default_factory=lambda: [None for _ in SLOTS])
    cooldown: Timer = field(default_factory=Timer)  # the hero's own, whatever weapon is held
    use_delay: Timer = field(default_factory=Timer)  # keeps a double click from using two items
    buffs: dict[str, Timer] = field(default_factory=dict)  # the running effects, by name
    trap_rest: Timer = field(default_factory=Timer)  # no trap strikes again while it runs
    keys: list[str] = field(default_factory=list)

    # What the last click asked for: points still to walk through, and the id of the thing clicked.
    path: list[Vec] = field(default_factory=list)
    target: int | None = None
    steering: Vec | None = None  # a direction; it overrules the path, and lasts one tick

    def __post_init__(self) -> None:
        if len(self.slots) != len(SLOTS):  # a damaged save
            raise ValueError(f"there must be {len(SLOTS)} slots")

    @property
    def weapon(self) -> Item | None:
        return self.slots[WEAPON_SLOT]

    @property
    def armor(self) -> Item | None:
        return self.slots[ARMOR_SLOT]


@dataclass
class Monster:
    id: int
    kind: str
    position: Vec
    health: int
    max_health: int
    home: Tile  # where the map put it
    facing: Vec = RIGHT
    moved: bool = False
    awake: bool = False
    path: list[Vec] = field(default_factory=list)  # the next few points on its way to the hero
    aim: Vec | None = None  # the point that it is winding up to attack
    windup: Timer = field(default_factory=Timer)
    cooldown: Timer = field(default_factory=Timer)
    buffs: dict[str, Timer] = field(default_factory=dict)
    trap_rest: Timer = field(default_factory=Timer)

    @property
    def is_winding_up(self) -> bool:
        return self.aim is not None


Body = Hero | Monster


@dataclass
class Corpse:
    id: int  # the monster's
    kind: str
    position: Vec
    facing: Vec


@dataclass
class GroundItem:
    id: int
    item: Item
    position: Vec
    just_dropped: bool = False  # by the hero, so the interact key passes it by


@dataclass
class Shot:
    id: int
    look: str  # its picture
    position: Vec
    velocity: Vec  # pixels a tick
    range_left: float
    force: Force
    hostile: bool = False  # it flies at the hero
    target: int | None = None  # the monster that it follows
    fan: int | None = None  # a number that it shares with the shots that were fired with it


@dataclass
class Talk:
    id: int  # of the person
    pages: list[str]  # the one that shows now, and those still to come


@dataclass
class Floor:
    """One floor, as the hero has made it. Only the one that the hero is on moves.

    Things from the map keep their ids from Tiled, which are above 0. Things that appear during
    play count down from -1, so the two never clash.
    """

    file: str  # its key in `Content.floors`
    monsters: list[Monster] = field(default_factory=list)  # the living
    withdrawn: list[Monster] = field(default_factory=list)  # bosses who wait out a stage
    corpses: list[Corpse] = field(default_factory=list)
    items: list[GroundItem] = field(default_factory=list)
    shots: list[Shot] = field(default_factory=list)
    done: set[int] = field(default_factory=set)  # ids: opened, broken, read, entered, slain, taken
    last_id: int = 0
    seen: set[Tile] = field(default_factory=set)
    depth: int = 0  # noted as the hero leaves

    def __post_init__(self) -> None:
        """These are not fields, so a save leaves them out. `doors.survey` works them out."""
        self.walkable: set[Tile] = set()  # the plan's tiles, less those that props are blocking
        self.see_through: set[Tile] = set()
        self.in_view: set[Tile] = set()

    def new_id(self) -> int:
        self.last_id -= 1
        return self.last_id

    def monster(self, id: int | None) -> Monster | None:
        for monster in self.monsters:
            if monster.id == id:
                return monster
        return None


@dataclass
class Story:
    """What the end screen and `simulate` tell of a run. No rule depends on it."""

    gear_found: list[Item] = field(default_factory=list)
    blows: int = 0  # in melee, one for each monster struck
    blows_for_nothing: int = 0
    boss_first_hit: int | None = None  # a tick
    boss_ticks: int | None = None  # from then until the boss died


@dataclass
class State:
    setup: Setup
    dice: Dice
    hero: Hero
    floor: Floor
    floors_left: dict[str, Floor] = field(default_factory=dict)  # by file
    depth: int = 1  # 1 on the first floor
    talk: Talk | None = None
    tick: int = 0  # it stands still while the inventory is open
    inventory_open: bool = False
    gold: int = 0
    kills: int = 0
    won: bool = False
    killed_by: str | None = None  # a kind of monster, or the name of an effect
    in_a_fight: bool = False
    spent: Spent = field(default_factory=Spent)  # of the powers of relics
    story: Story = field(default_factory=Story)

    @property
    def over(self) -> bool:
        return self.won or self.killed_by is not None


def floor_plan(state: State, content: Content) -> FloorPlan:
    return as_drawn(content.floors[state.floor.file], state.setup)


def spawn(placed: PlacedMonster, content: Content) -> Monster:
    health = content.monsters[placed.kind].health
    return Monster(placed.id, placed.kind, center_of(placed.tile), health, health, placed.tile)


def lay_down(placed: PlacedItem) -> GroundItem:
    return GroundItem(placed.id, placed.item, center_of(placed.tile))
