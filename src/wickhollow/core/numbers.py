"""Checks for the values in content files. Content classes call them in `__post_init__`.

A ValueError raised there reaches the maker with the file and the key in front of it. Values are
passed by keyword, as in `at_least(1, health=self.health)`, so that the message can name them.
"""

from collections.abc import Sized
from dataclasses import dataclass

from wickhollow.core.ticks import ticks


@dataclass(frozen=True)
class Range:
    """Whole numbers from `min` to `max`. In TOML: `damage = { min = 1, max = 4 }`."""

    min: int
    max: int

    def __post_init__(self) -> None:
        at_least(0, min=self.min)
        if self.min > self.max:
            raise ValueError(f"min ({self.min}) is above max ({self.max}); swap or change them")

    def __str__(self) -> str:
        return str(self.min) if self.min == self.max else f"{self.min}-{self.max}"


def at_least(lowest: float, **values: float) -> None:
    for key, value in values.items():
        if value < lowest:
            raise ValueError(f"{key} is {value}; it must be at least {lowest}")


def within(lowest: float, highest: float, **values: float) -> None:
    for key, value in values.items():
        if not lowest <= value <= highest:
            raise ValueError(f"{key} is {value}; it must be from {lowest} to {highest}")


def length_within(shortest: int, longest: int, **values: Sized) -> None:
    """For the letters of a text, or the entries of a list."""
    for key, value in values.items():
        within(shortest, longest, **{f"the length of {key}": len(value)})


def not_empty(**values: Sized) -> None:
    for key, value in values.items():
        if not value:
            raise ValueError(f"{key} is empty; fill it in")


def lasts_a_tick(**values: float) -> None:
    """For times in seconds, such as cooldowns, that must not round down to no time at all."""
    for key, value in values.items():
        if ticks(value) < 1:
            raise ValueError(f"{key} is {value}; it must be at least 0.02 seconds")
