"""Everything that the rules report. The view turns these into motion, numbers and sound.

An event carries all that is needed to show it, because the thing that it tells of may be gone.
"""

from dataclasses import dataclass

from wickhollow.adventures.crawl.rules.blows import Blow
from wickhollow.adventures.crawl.rules.content import Item, Prop
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec
from wickhollow.core.relics import RelicSaved

# The hero


@dataclass(frozen=True)
class FloorEntered:
    pass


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


@dataclass(frozen=True)
class MonsterAppeared:
    """In an ambush, or back from waiting out a stage."""

    id: int
    position: Vec


@dataclass(frozen=True)
class MonsterWithdrew:
    id: int
    position: Vec


@dataclass(frozen=True)
class WindupBegan:
    id: int


@dataclass(frozen=True)
class MonsterAttacked:
    """A wind-up has ended in a swipe or a shot, whether or not it hits."""

    id: int
    kind: str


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
    position: Vec
    hit: bool  # or else it met a wall, or fell at the end of its range


# Props


@dataclass(frozen=True)
class PropUsed:
    """A door or a chest was opened, a barrel broken, a sign read, and so on."""

    id: int
    prop: Prop


@dataclass(frozen=True)
class PropUnlocked:
    prop: Prop


@dataclass(frozen=True)
class LightChanged:
    position: Vec


@dataclass(frozen=True)
class TrapStruck:
    trap: Prop


@dataclass(frozen=True)
class PageTurned:
    pass


@dataclass(frozen=True)
class ItemHandedOver:
    """A key to its lock, or a present to a person."""

    kind: str
    position: Vec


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


@dataclass(frozen=True)
class CoinsGained:
    coins: int
    position: Vec


@dataclass(frozen=True)
class ItemMoved:
    pass


@dataclass(frozen=True)
class ItemEquipped:
    item: Item


@dataclass(frozen=True)
class ItemUsed:
    kind: str


@dataclass(frozen=True)
class Healed:
    amount: int
    position: Vec


@dataclass(frozen=True)
class BuffBegan:
    kind: str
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


Event = (
    Refused
    | FloorEntered
    | HeroAttacked
    | HeroDied
    | RunWon
    | MonsterHit
    | HeroHit
    | RelicSaved
    | MonsterWoke
    | MonsterAppeared
    | MonsterWithdrew
    | WindupBegan
    | MonsterAttacked
    | HeroDodged
    | MonsterDied
    | ShotEnded
    | PropUsed
    | PropUnlocked
    | LightChanged
    | TrapStruck
    | PageTurned
    | ItemHandedOver
    | ItemDropped
    | ItemPickedUp
    | CoinsGained
    | ItemMoved
    | ItemEquipped
    | ItemUsed
    | Healed
    | BuffBegan
    | BuffEnded
    | InventoryOpened
    | InventoryClosed
)
