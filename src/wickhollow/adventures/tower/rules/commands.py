"""Everything that a player or a bot can ask for."""

from dataclasses import dataclass

from wickhollow.core.geometry import Vec


@dataclass(frozen=True)
class Steer:
    """Keep walking this way, until told otherwise. No direction means stand still."""

    direction: Vec


@dataclass(frozen=True)
class Dash:
    """In the last phase, a teleport to the centre."""


@dataclass(frozen=True)
class HoldShield:
    held: bool


@dataclass(frozen=True)
class Absorb:
    """Spend a full meter to make lightning harmless for a while."""


@dataclass(frozen=True)
class NextLine:
    """Hurry the wizard's opening speech."""


Command = Steer | Dash | HoldShield | Absorb | NextLine
