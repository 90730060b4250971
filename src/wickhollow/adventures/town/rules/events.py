"""Everything that the rules report. The view acts these out, and the narrator puts them in words.

An event carries all that is needed to show it, because the state may have changed again by the
time that it is shown.
"""

from dataclasses import dataclass

from wickhollow.core.adventure import Refused
from wickhollow.core.relics import RelicSaved


@dataclass(frozen=True)
class ClassPicked:
    name: str


@dataclass(frozen=True)
class HeroInspected:
    pass


# The square


@dataclass(frozen=True)
class Chatted:
    line: str


@dataclass(frozen=True)
class Drank:
    roll: int
    effect: str
    hit_points: int  # how much each of these three really changed
    damage: int
    critical: int


@dataclass(frozen=True)
class ReachedGate:
    pass


@dataclass(frozen=True)
class Returned:
    pass


# A lair


@dataclass(frozen=True)
class MetBoss:
    boss: str


@dataclass(frozen=True)
class BossInspected:
    boss: str


@dataclass(frozen=True)
class HeroStruck:
    boss: str
    roll: int
    is_critical: bool
    critical_bonus: int
    weakness_bonus: int
    damage: int  # the roll and both bonuses
    hit_points_left: int  # the boss's
    thanks_to: str = ""  # the relic that gave this extra strike


@dataclass(frozen=True)
class BossStruck:
    boss: str
    roll: int
    damage: int  # less than the roll if the assist in Options is on
    hit_points_left: int  # the hero's
    saved: RelicSaved | None = None  # if a relic stopped the blow


@dataclass(frozen=True)
class BossBeaten:
    boss: str


@dataclass(frozen=True)
class DraughtsEarned:
    count: int


# The campaign


@dataclass(frozen=True)
class WentIn:
    boss: str


@dataclass(frozen=True)
class RelicEarned:
    boss: str


@dataclass(frozen=True)
class Wounded:
    damage: int


@dataclass(frozen=True)
class SatDown:
    pass


@dataclass(frozen=True)
class LeftTable:
    won: bool


# The end


@dataclass(frozen=True)
class HeroDied:
    pass


@dataclass(frozen=True)
class TownSaved:
    pass


Event = (
    Refused
    | ClassPicked
    | HeroInspected
    | Chatted
    | Drank
    | ReachedGate
    | Returned
    | MetBoss
    | BossInspected
    | HeroStruck
    | BossStruck
    | BossBeaten
    | DraughtsEarned
    | WentIn
    | RelicEarned
    | Wounded
    | SatDown
    | LeftTable
    | HeroDied
    | TownSaved
)
