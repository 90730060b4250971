"""One entry of a Tiled file, such as a layer or an object, with checked access to its values."""

from __future__ import annotations

import re
import reprlib
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wickhollow.core.geometry import Vec
from wickhollow.core.problems import Problem
from wickhollow.core.tilemap import Tint
from wickhollow.files.limits import ENTRIES, LARGEST_NUMBER, Budget, Limit

MEND = "correct it, or save the file again from Tiled"
TRUTHS = {"true": True, "1": True, "false": False, "0": False}
COLOR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)  # Tiled puts alpha first


@dataclass(slots=True)
class Entry:
    """In XML every value is text, so "16" counts as a number and "false" as false.

    A value that is asked for without a default has to be there.
    """

    values: dict[str, Any]
    file: Path
    place: str
    budget: Budget

    def __contains__(self, key: str) -> bool:
        return self.values.get(key) is not None

    def problem(self, cause: str) -> Problem:
        return Problem(cause, self.file, self.place)

    def wrong(self, key: str, wanted: str) -> Problem:
        found = reprlib.repr(self.values.get(key))  # shortened, as it may be megabytes long
        return self.problem(f"{key!r} must be {wanted}, not {found}; {MEND}")

    def spend(self, limit: Limit, amount: int) -> None:
        self.budget.spend(limit, amount, self.file, self.place)

    def get(self, key: str, default: object = None) -> Any:
        value = self.values.get(key)
        if value is None and default is None:
            raise self.problem(f"{key!r} is missing; add it, or save the file again from Tiled")
        return default if value is None else value

    def text(self, key: str, default: str | None = None) -> str:
        value = self.get(key, default)
        if not isinstance(value, str):
            raise self.wrong(key, "text")
        return value

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default).strip().lower() or default
        if value is None or value not in choices:
            raise self.wrong(key, f"one of {', '.join(choices)}")
        return value

    def number(self, key: str, default: float | None = None, most: float = LARGEST_NUMBER) -> float:
        value = self.get(key, default)
        try:
            number = float(value)
        except (TypeError, ValueError, OverflowError):
            raise self.wrong(key, "a number") from None
        if isinstance(value, bool) or not abs(number) <= most:  # also catches nan
            raise self.wrong(key, f"a number within the limit of {most:,}")
        return number

    def whole(
        self, key: str, default: int | None = None, least: int = 0, most: int = LARGEST_NUMBER
    ) -> int:
        number = self.number(key, default)
        if not (number.is_integer() and least <= number <= most):
            raise self.wrong(key, f"a whole number from {least:,} to the limit of {most:,}")
        return int(number)

    def point(self, x_key: str, y_key: str) -> Vec:
        return Vec(self.number(x_key, 0), self.number(y_key, 0))

    def flag(self, key: str, default: bool) -> bool:
        value = self.get(key, default)
        word = str(value).strip().lower() if isinstance(value, str | int) else ""
        if word not in TRUTHS:
            raise self.wrong(key, "true or false")
        return TRUTHS[word]

    def color(self, key: str) -> Tint | None:
        text = self.text(key, "").strip()
        if not text:
            return None
        match = COLOR.fullmatch(text)
        if not match:
            raise self.wrong(key, "a colour such as #ff8800")
        red, green, blue = bytes.fromhex(match[2])
        return red, green, blue, int(match[1] or "ff", 16)

    def class_name(self) -> str:
        """Tiled 1.9 calls it the class; earlier and later versions call it the type."""
        return self.text("class", "") or self.text("type", "")

    def table(self, key: str) -> dict[str, Any]:
        value = self.get(key, {})
        if not isinstance(value, dict):
            raise self.wrong(key, "a table in { }")
        return value

    def child(self, key: str) -> Entry:
        return Entry(self.table(key), self.file, self.place, self.budget)

    def children(self, key: str, what: str) -> list[Entry]:
        """The entries of a list. `what` is the word for one of them in a message."""
        tables = self.get(key, [])
        if not isinstance(tables, list):
            raise self.wrong(key, "a list in [ ]")
        self.spend(ENTRIES, len(tables))
        if not all(isinstance(table, dict) for table in tables):
            raise self.wrong(key, "a list of tables in { }")
        return [self.inner(table, what, number) for number, table in enumerate(tables, start=1)]

    def inner(self, values: dict[str, Any], what: str, number: int = 1) -> Entry:
        """An entry inside this one, with a place such as "layer 'things', object 12 'gate'"."""
        name, id_ = values.get("name"), values.get("id")
        label = what
        if what in ("object", "tile") and isinstance(id_, int | str):
            label += f" {id_!s:.20}"
        if name and isinstance(name, str):
            label += f" {name[:60]!r}"
        if label == what:
            label += f" number {number}"
        place = f"{self.place}, {label}" if self.place else label
        return Entry(values, self.file, place, self.budget)
