"""Everything that a player or a bot can ask for, and the rule that answers each."""

from dataclasses import dataclass

from wickhollow.adventures.tower.rules import defenses, movement, phases
from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.events import Event
from wickhollow.adventures.tower.rules.state import State
from wickhollow.core.adventure import forgotten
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


def obey(state: State, content: Content, command: Command) -> list[Event]:
    match command:
        case Steer(direction):
            return movement.steer(state.hero, direction)
        case Dash():
            return movement.ask_for_dash(state.hero, content)
        case HoldShield(held):
            return defenses.hold_shield(state.hero, held)
        case Absorb():
            return defenses.absorb(state.hero, content)
        case NextLine():
            return phases.next_line(state, content)
        case _:
            forgotten(command)
