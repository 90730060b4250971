"""Everything that a player or a bot can ask for."""

from dataclasses import dataclass

from wickhollow.adventures.duel.rules.content import Tool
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
