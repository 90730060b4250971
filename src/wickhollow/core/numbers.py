"""Checks for the values in content files. Content classes call them in `__post_init__`.

A ValueError raised there reaches the maker with the file and the table in front of it. Values are
passed by keyword, as in `at_least(1, health=self.health)`, so that the message can name them.
"""

from collections.abc import Sized
from dataclasses import dataclass
from enum import Enum

from wickhollow.core.ticks import ticks


class BadValue(ValueError):
    """It knows which keys are at fault, so `check` can set them aside and look at the others."""

    def __init__(self, cause: str, *keys: str) -> None:
        super().__init__(cause)
        self.keys = [key.split(".")[0] for key in keys]  # "damage.min" lies in the key "damage"


@dataclass(frozen=True)
class Range:
    """Whole numbers from `min` to `max`. In TOML: `damage = { min = 1, max = 4 }`."""

    min: int
    max: int

    def __post_init__(self) -> None:
        at_least(0, min=self.min)
        if self.min > self.max:
            cause = f"min ({self.min}) is above max ({self.max}); swap or change them"
            raise BadValue(cause, "min", "max")

    def __str__(self) -> str:
        return str(self.min) if self.min == self.max else f"{self.min}-{self.max}"


def columns(thing: object, *keys: str) -> dict[str, object]:
    """Those fields of it, for a row of `wickhollow rules`. A Range takes two columns."""
    row: dict[str, object] = {}
    for key in keys:
        value = getattr(thing, key)
        if isinstance(value, Range):
            row[f"min_{key}"], row[f"max_{key}"] = value.min, value.max
        else:
            row[key] = value.value if isinstance(value, Enum) else value
    return row


def at_least(lowest: float, **values: float) -> None:
    for key, value in values.items():
        if value < lowest:
            raise BadValue(f"{key} is {value}; it must be at least {lowest}", key)


def within(lowest: float, highest: float, **values: float) -> None:
    for key, value in values.items():
        if not lowest <= value <= highest:
            raise BadValue(f"{key} is {value}; it must be from {lowest} to {highest}", key)


def length_within(shortest: int, longest: int, **values: Sized) -> None:
    """For the letters of a text, or the entries of a list."""
    for key, value in values.items():
        if not shortest <= len(value) <= longest:
            cause = f"the length of {key} is {len(value)}; it must be from {shortest} to {longest}"
            raise BadValue(cause, key)


def not_empty(**values: Sized) -> None:
    for key, value in values.items():
        if not value:
            raise BadValue(f"{key} is empty; fill it in", key)


def lasts_a_tick(**values: float) -> None:
    """For times in seconds, such as cooldowns, that must not round down to no time at all."""
    for key, value in values.items():
        if ticks(value) < 1:
            raise BadValue(f"{key} is {value}; it must be at least 0.02 seconds", key)


def no_longer_than(letters: int, **texts: str) -> None:
    for key, text in texts.items():
        if len(text) > letters:
            raise BadValue(f"{key} has {len(text)} letters, and only {letters} fit", key)
