"""Everything that a player or a bot can ask for, and the rule that answers each."""

from dataclasses import dataclass

from wickhollow.adventures.duel.rules import combat, hand, spells
from wickhollow.adventures.duel.rules.content import Catcher, Content, Healing, Spell, Sword, Tool
from wickhollow.adventures.duel.rules.events import Event
from wickhollow.adventures.duel.rules.state import State
from wickhollow.core.adventure import forgotten
from wickhollow.core.geometry import Vec


@dataclass(frozen=True)
class MoveTo:
    """The tip of the tool in hand goes as near to `point` as it may."""

    point: Vec


@dataclass(frozen=True)
class Turn:
    way: int  # -1 is to the left, and 1 to the right


@dataclass(frozen=True)
class Select:
    tool: Tool


@dataclass(frozen=True)
class Use:
    """A click: cast, heal or swing."""


Command = MoveTo | Turn | Select | Use


def obey(state: State, content: Content, command: Command) -> list[Event]:
    match command:
        case MoveTo(point):
            return hand.move_to(state.hero, point)
        case Turn(way):
            return hand.turn(state.hero, way)
        case Select(tool):
            return hand.select(state.hero, tool)
        case Use():
            return use_tool(state, content) if state.creature.health > 0 else []
        case _:
            forgotten(command)


def use_tool(state: State, content: Content) -> list[Event]:
    tool = content.tools.numbers_of(state.hero.tool)
    match tool:
        case Spell():
            return spells.cast_spell(state, content)
        case Healing():
            return spells.heal(state, content)
        case Sword():
            return combat.swing(state, content)
        case Catcher():
            return []  # it catches by touch
        case _:
            forgotten(tool)
