"""Reads an adventure's TOML, with a pack's files laid over ours.

A pack is a folder. `PACK/crawl/monsters.toml` needs only the keys that it changes or adds.
"""

import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar

from wickhollow.core.names import find_name, no_such
from wickhollow.core.problems import Problem
from wickhollow.files.reading import find_file, read_text
from wickhollow.files.shapes import into_shape

T = TypeVar("T")

MOST_MEGABYTES = 1


class ContentFolder:
    """One adventure's content: our folder, and the folder of the adventure's name in a pack."""

    def __init__(self, ours: Path, adventure: str, pack: Path | None) -> None:
        if pack and not pack.is_dir():
            raise Problem("there is no such folder; a pack is a folder of content files", pack)
        self.ours = ours
        self.theirs = find_file(pack, adventure) if pack else None

    def file(self, name: str) -> Path:
        """The pack's file of that name if it has one, or else ours."""
        return (self.theirs and find_file(self.theirs, name)) or self.ours / name

    def read(self, name: str, shape: type[T]) -> T:
        """Our TOML file of that name, with the pack's changes, as an instance of `shape`."""
        values = parse_toml(self.ours / name)
        file = self.file(name)
        if file != self.ours / name:
            values = overlay(values, parse_toml(file))
        return into_shape(values, shape, file)

    def known(self, what: str, typed: str, names: Collection[str], file: str, key: str) -> str:
        """For a key whose value names something else: the proper spelling, or a Problem."""
        name = find_name(typed, names)
        if name is None:
            raise Problem(no_such(what, typed, names), self.file(file), key)
        return name


def parse_toml(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(file, MOST_MEGABYTES))
    except tomllib.TOMLDecodeError as error:
        raise Problem(f"is not valid TOML: {error}", file) from None
    except (RecursionError, ValueError):
        raise Problem("holds a value that is too long or too deeply nested", file) from None


def overlay(ours: Any, theirs: Any) -> Any:
    """Tables are merged key by key. Anything else, lists included, is replaced."""
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return theirs
    merged = dict(ours)
    unchanged = list(ours)
    for typed, value in theirs.items():
        key = find_name(typed, unchanged)
        if key is None:
            merged[typed] = value
        else:
            merged[key] = overlay(ours[key], value)
            unchanged.remove(key)
    return merged
