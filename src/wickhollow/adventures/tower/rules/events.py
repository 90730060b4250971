"""Everything that the rules report. The view turns these into motion, numbers and sound."""

from dataclasses import dataclass

from wickhollow.adventures.tower.rules.state import Potion, Shot, Strike
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec
from wickhollow.core.relics import RelicSaved


@dataclass(frozen=True)
class Dashed:
    start: Vec


@dataclass(frozen=True)
class Teleported:
    start: Vec


@dataclass(frozen=True)
class ShieldRaised:
    pass


@dataclass(frozen=True)
class MeterFilled:
    pass


@dataclass(frozen=True)
class AbsorbBegan:
    pass


@dataclass(frozen=True)
class Blocked:
    position: Vec


@dataclass(frozen=True)
class Absorbed:
    pass


@dataclass(frozen=True)
class HeroHurt:
    """`lost` is `percent` of `damage`, with fractions carried over to the next blow."""

    cause: str
    damage: int
    percent: int
    lost: int


@dataclass(frozen=True)
class BroughtIn:
    """The wizard uses this attack for the first time."""

    attack: str


@dataclass(frozen=True)
class Cast:
    attack: str


@dataclass(frozen=True)
class Launched:
    shot: Shot


@dataclass(frozen=True)
class Split:
    position: Vec


@dataclass(frozen=True)
class Burst:
    shot: Shot


@dataclass(frozen=True)
class Struck:
    strike: Strike


@dataclass(frozen=True)
class PotionAppeared:
    potion: Potion


@dataclass(frozen=True)
class PotionVanished:
    potion: Potion


@dataclass(frozen=True)
class PotionTaken:
    potion: Potion
    rolled: int  # the healing in it
    healed: int  # what the hero had room for
    harm: int


@dataclass(frozen=True)
class WizardHurt:
    damage: int
    source: Vec


@dataclass(frozen=True)
class PhaseBegan:
    pass


@dataclass(frozen=True)
class FightEnded:
    won: bool


Event = (
    Refused
    | Dashed
    | Teleported
    | ShieldRaised
    | MeterFilled
    | AbsorbBegan
    | BroughtIn
    | Cast
    | Launched
    | Split
    | Burst
    | Struck
    | Blocked
    | Absorbed
    | HeroHurt
    | RelicSaved
    | PotionAppeared
    | PotionVanished
    | PotionTaken
    | WizardHurt
    | PhaseBegan
    | FightEnded
)
