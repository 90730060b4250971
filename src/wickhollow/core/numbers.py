"""Checks for the numbers in content files. Content classes call them in `__post_init__`.

A ValueError raised there reaches the maker with the file and the key in front of it.
"""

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


def lasts_a_tick(**values: float) -> None:
    """For times in seconds, such as cooldowns, that must not round down to no time at all."""
    for key, value in values.items():
        if ticks(value) < 1:
            raise ValueError(f"{key} is {value}; it must be at least 0.02 seconds")
