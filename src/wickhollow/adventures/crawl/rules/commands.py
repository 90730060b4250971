"""Everything that can be asked of the rules, whether by mouse, keyboard, pad or bot."""

from dataclasses import dataclass

from wickhollow.core.geometry import Vec


@dataclass(frozen=True)
class WalkTo:
    """Walk to the point, or as near as can be, with no swing. Only bots send this one."""

    point: Vec


@dataclass(frozen=True)
class ClickGround:
    """Walk to the point, and swing a melee weapon if an enemy is within its range."""

    point: Vec


@dataclass(frozen=True)
class Steer:
    """Walk in a direction, for this tick only."""

    direction: Vec


@dataclass(frozen=True)
class ClickThing:
    """Walk up to a monster, a prop or an item, then attack, open, read, take or descend."""

    id: int


@dataclass(frozen=True)
class Attack:
    """Attack without walking: at a monster, toward a point, or else at the nearest enemy."""

    aim: Vec | None = None
    target: int | None = None


@dataclass(frozen=True)
class Interact:
    """Open, read, take or descend: act on the nearest prop or item, without walking."""


@dataclass(frozen=True)
class Use:
    """Use one item of this kind: the one in `slot`, or else the first in the backpack."""

    kind: str
    slot: int | None = None


@dataclass(frozen=True)
class MoveItem:
    """Drag an item to another slot. If that one is taken, the two change places."""

    from_slot: int
    to_slot: int


@dataclass(frozen=True)
class Equip:
    """Hold or wear the item in a backpack slot, or put away the one in a slot of the doll."""

    slot: int


@dataclass(frozen=True)
class Drop:
    slot: int


@dataclass(frozen=True)
class OpenInventory:
    """The world stands still until it is closed."""


@dataclass(frozen=True)
class CloseInventory:
    pass


Command = (
    WalkTo
    | ClickGround
    | Steer
    | ClickThing
    | Attack
    | Interact
    | Use
    | MoveItem
    | Equip
    | Drop
    | OpenInventory
    | CloseInventory
)
