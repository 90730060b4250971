"""How a turn-based adventure is played in words: it tells what happened, then asks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol


@dataclass(frozen=True)
class Choice:
    label: str
    command: Any


@dataclass(frozen=True)
class Question:
    """Numbered choices or, with `from_text`, a free answer such as a name.

    `from_text` turns the answer into a command, or raises ValueError to say what is wrong.
    """

    prompt: str
    choices: list[Choice] = field(default_factory=list)
    from_text: Callable[[str], Any] | None = None


class Narrator(Protocol):
    def opening(self) -> list[str]:
        """Lines that set the scene, for a new run or one that is continued."""

    def tell(self, events: list[Any]) -> list[str]:
        """Lines that say what has just happened."""

    def ask(self) -> Question | Choice:
        """The next question, or a Choice already made when it is the computer's turn."""
