"""Luck that can be repeated: the same seed always gives the same rolls."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

MOST_ROLLS = 20_000_000  # far beyond any real game; a damaged save could ask for any number


@dataclass
class Dice:
    """Two numbers say all there is to know about the dice, so a save can hold them."""

    seed: int
    rolls: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.rolls <= MOST_ROLLS:
            raise ValueError(f"rolls must be from 0 to {MOST_ROLLS}")
        self._random = random.Random(self.seed)
        for _ in range(self.rolls):  # dice from a save catch up with where they were
            self._random.random()

    def fraction(self) -> float:
        """From 0 up to, but never, 1.

        Every other roll is built on this one, because `random()` is the only method whose
        results Python promises to keep from one version to the next.
        """
        self.rolls += 1
        return self._random.random()

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def between(self, low: float, high: float) -> float:
        return low + self.fraction() * (high - low)

    def chance(self, percent: float) -> bool:
        return self.fraction() * 100 < percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.roll(0, len(choices) - 1)]
