"""Everything that the rules report. The view turns these into motion, numbers and sound."""

from dataclasses import dataclass

from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec
from wickhollow.core.relics import RelicSaved


@dataclass(frozen=True)
class Selected:
    tool: Tool


@dataclass(frozen=True)
class Turned:
    pass


@dataclass(frozen=True)
class SpellCast:
    element: Tool


@dataclass(frozen=True)
class CastEnded:
    element: Tool
    hits: int


@dataclass(frozen=True)
class Healed:
    amount: int


@dataclass(frozen=True)
class Swung:
    leftward: bool


@dataclass(frozen=True)
class SwordMissed:
    pass


@dataclass(frozen=True)
class Parried:
    at: Vec


@dataclass(frozen=True)
class CreatureHit:
    """By one pellet, or by the sword: `roll`, less `resistance` percent, came to `damage`."""

    tool: Tool
    at: Vec
    roll: int
    resistance: int
    damage: int


@dataclass(frozen=True)
class GuardRaised:
    pass


@dataclass(frozen=True)
class Guarded:
    """A pellet has bounced off the creature's guard."""

    at: Vec


@dataclass(frozen=True)
class GuardBroken:
    pass


@dataclass(frozen=True)
class CreatureDied:
    pass


@dataclass(frozen=True)
class WoundUp:
    """The creature has begun to get ready for a blow."""


@dataclass(frozen=True)
class CreatureMissed:
    pass


@dataclass(frozen=True)
class HeroHit:
    """`roll`, less what the ward and the assist took off, came to `damage`."""

    roll: int
    warded: bool
    damage: int


@dataclass(frozen=True)
class HeroDied:
    pass


@dataclass(frozen=True)
class Caught:
    at: Vec
    gain: int


@dataclass(frozen=True)
class Regained:
    gain: int


@dataclass(frozen=True)
class LevelBegan:
    pass


Event = (
    Refused
    | Selected
    | Turned
    | SpellCast
    | CastEnded
    | Healed
    | Swung
    | SwordMissed
    | Parried
    | CreatureHit
    | GuardRaised
    | Guarded
    | GuardBroken
    | CreatureDied
    | WoundUp
    | CreatureMissed
    | HeroHit
    | RelicSaved
    | HeroDied
    | Caught
    | Regained
    | LevelBegan
)
