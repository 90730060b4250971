"""Everything that the rules report. The view turns these into motion, numbers and sound.

An event carries all that is needed to show it, because the thing that it tells of may be gone.
"""

from dataclasses import dataclass
from enum import Enum

from wickhollow.adventures.crawl.rules.blows import Blow
from wickhollow.adventures.crawl.rules.content import Item, Prop
from wickhollow.core.geometry import Vec


class Reason(Enum):
    """Why a command was refused, in words for the player."""

    COOLING_DOWN = "Not ready yet"
    TOO_SOON = "One at a time"
    LOCKED = "Locked"
    NO_WAY = "There is no way there"
    NOTHING_NEAR = "Nothing within reach"
    BACKPACK_FULL = "Your backpack is full"
    NOT_CARRIED = "You have none"
    NOT_USABLE = "That cannot be used"
    NOT_GEAR = "That cannot be equipped"
    WRONG_SLOT = "That does not fit there"
    FULL_HEALTH = "You are at full health"
    STILL_WORKING = "The last one is still working"
    NO_ENEMY = "No enemy in view"


@dataclass(frozen=True)
class Refused:
    reason: Reason
    position: Vec  # of the hero, or of the thing that would not give


# The hero


@dataclass(frozen=True)
class FloorEntered:
    name: str
    depth: int


@dataclass(frozen=True)
class WalkBegan:
    destination: Vec


@dataclass(frozen=True)
class HeroAttacked:
    """A swing or a shot, whether or not it hits."""

    weapon: str
    position: Vec
    direction: Vec


@dataclass(frozen=True)
class HeroDied:
    killer: str


@dataclass(frozen=True)
class RunWon:
    pass


# Fighting


@dataclass(frozen=True)
class MonsterHit:
    id: int
    kind: str
    position: Vec
    blow: Blow


@dataclass(frozen=True)
class HeroHit:
    position: Vec
    blow: Blow


@dataclass(frozen=True)
class MonsterWoke:
    id: int
    kind: str
    position: Vec


@dataclass(frozen=True)
class WindupBegan:
    id: int
    kind: str
    position: Vec


@dataclass(frozen=True)
class MonsterAttacked:
    """A wind-up has ended in a swipe or a shot, whether or not it hits."""

    id: int
    kind: str
    position: Vec
    direction: Vec


@dataclass(frozen=True)
class HeroDodged:
    """A swipe found that the hero had stepped away."""

    position: Vec


@dataclass(frozen=True)
class MonsterDied:
    id: int
    kind: str
    position: Vec


@dataclass(frozen=True)
class ShotEnded:
    id: int
    look: str
    position: Vec
    hit: bool  # or else it met a wall, or fell at the end of its range


# Props


@dataclass(frozen=True)
class DoorOpened:
    prop: Prop


@dataclass(frozen=True)
class ChestUnlocked:
    prop: Prop


@dataclass(frozen=True)
class ChestOpened:
    prop: Prop


@dataclass(frozen=True)
class BarrelBroken:
    prop: Prop


@dataclass(frozen=True)
class SignRead:
    prop: Prop


@dataclass(frozen=True)
class TriggerEntered:
    prop: Prop


@dataclass(frozen=True)
class StairsTaken:
    prop: Prop


# Items


@dataclass(frozen=True)
class ItemDropped:
    """An item hops from a chest, a monster or the hero at `origin`, and lands at `position`."""

    id: int
    item: Item
    origin: Vec
    position: Vec


@dataclass(frozen=True)
class ItemPickedUp:
    item: Item
    position: Vec
    slot: int


@dataclass(frozen=True)
class CoinsGained:
    coins: int
    position: Vec


@dataclass(frozen=True)
class ItemMoved:
    item: Item
    from_slot: int
    to_slot: int


@dataclass(frozen=True)
class ItemEquipped:
    item: Item


@dataclass(frozen=True)
class ItemUsed:
    kind: str
    position: Vec


@dataclass(frozen=True)
class Healed:
    amount: int
    position: Vec


@dataclass(frozen=True)
class BuffEnded:
    kind: str


@dataclass(frozen=True)
class InventoryOpened:
    pass


@dataclass(frozen=True)
class InventoryClosed:
    pass


HeroEvent = Refused | FloorEntered | WalkBegan | HeroAttacked | HeroDied | RunWon
FightEvent = MonsterHit | HeroHit | HeroDodged | ShotEnded
MonsterEvent = MonsterWoke | WindupBegan | MonsterAttacked | MonsterDied
LockEvent = DoorOpened | ChestUnlocked
PropEvent = ChestOpened | BarrelBroken | SignRead | TriggerEntered | StairsTaken
ItemEvent = ItemDropped | ItemPickedUp | CoinsGained | ItemUsed | Healed | BuffEnded
InventoryEvent = ItemMoved | ItemEquipped | InventoryOpened | InventoryClosed
Event = HeroEvent | FightEvent | MonsterEvent | LockEvent | PropEvent | ItemEvent | InventoryEvent
