"""How a turn-based adventure is played in words: it tells what happened, then asks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

# Blanks for an adventure's own commands and events. core/adventure.py explains TypeVar.
Command = TypeVar("Command", covariant=True)
Event = TypeVar("Event")


@dataclass(frozen=True)
class Choice(Generic[Command]):
    label: str
    command: Command


@dataclass(frozen=True)
class Question(Generic[Command]):
    """Numbered choices or, with `from_text`, a free answer such as a name.

    `from_text` turns the answer into a command, or raises ValueError to say what is wrong.
    """

    prompt: str
    choices: Sequence[Choice[Command]] = ()
    from_text: Callable[[str], Command] | None = None


class Narrator(Protocol[Command, Event]):
    def opening(self) -> list[str]:
        """Lines that set the scene, for a new run or one that is continued."""

    def tell(self, events: list[Event]) -> list[str]:
        """Lines that say what has just happened."""

    def ask(self) -> Question[Command] | Choice[Command]:
        """The next question, or a Choice already made when it is the computer's turn."""
