"""Reads an adventure's TOML, with a pack's files laid over ours.

`PACK/crawl/monsters.toml` needs only the keys that it changes or adds.
"""

import re
import tomllib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from wickhollow.core.names import find_name, nearest_name, no_such, plain
from wickhollow.core.problems import Problem, Problems, gathering
from wickhollow.files.about import read_about
from wickhollow.files.assets import Assets
from wickhollow.files.fonts import check_letters
from wickhollow.files.pack_folders import pack_folder, strays
from wickhollow.files.packs import inspect_pack
from wickhollow.files.reading import find_file, read_text
from wickhollow.files.shapes import MOST_MEGABYTES, inside, into_shape, parse_toml

T = TypeVar("T")

# In every adventure, these keys name a file in one of these folders.
ASSET_KEYS = {
    "sprite": "sprites",
    "portrait": "sprites",
    "sound": "sounds",
    "voice": "sounds",
    "music": "music",
    "tune": "music",
}
FILE_KEYS = ("first_floor", "board", "icon", "shot")  # these name files too, and are never shown
BEFORE_A_HEADER = re.compile(r"^(?=[ \t]*\[)", re.MULTILINE)
MOST_SALVAGED = 300  # tables of one broken file


class ContentFolder:
    """One adventure's content: our folder, and the folder of the adventure's name in a pack.

    Whatever is wrong in their files is added to `problems`.
    """

    def __init__(self, ours: Path, adventure: str, pack: Path | None, problems: Problems) -> None:
        if pack:
            pack = pack_folder(pack)
            inspect_pack(pack, problems)
            read_about(pack, problems)
        self.problems = problems
        self.pack = pack
        self.ours = ours
        self.theirs = find_file(pack, adventure) if pack else None
        self.assets = Assets(pack)

    def file(self, name: str) -> Path:
        """The pack's file of that name if it has one, or else ours."""
        return (self.theirs and find_file(self.theirs, name)) or self.ours / name

    def report(self, cause: str, file: str, place: str = "") -> None:
        self.problems.add(Problem(cause, self.file(file), place))

    def read(self, name: str, shape: type[T]) -> T:
        """Our TOML file of that name, with the pack's changes, as an instance of `shape`."""
        values, file = parse_toml(self.ours / name), self.file(name)
        ours = into_shape(values, shape, self.ours / name, self.problems)
        if file == self.ours / name:
            return ours
        try:
            changes = parse_toml(file)
        except Problem as problem:
            self.problems.add(problem)
            with gathering() as ignored:  # more problems in this file would only be side effects
                return into_shape(overlay(values, salvage(file)), shape, file, ignored, ours)
            return ours
        merged = into_shape(overlay(values, changes), shape, file, self.problems, ours)
        self.check_texts(changes, name, "")
        return merged

    def known(self, what: str, typed: str, names: Collection[str], file: str, key: str) -> str:
        """The proper spelling of a name. An unknown one is reported, and the nearest stands in."""
        name = find_name(typed, names)
        if name is None:
            self.report(no_such(what, typed, names), file, key)
        return name or nearest_name(typed, names, likeness=0) or typed

    def frames(self, sheet: str) -> list[str]:
        """The names of the pictures on a sheet."""
        return list(self.assets.read_layout(sheet, self.problems).animations)

    def check_texts(self, value: Any, file: str, place: str, key: str = "") -> None:
        """A missing picture or sound must be found now, not when its monster first appears."""
        folder = ASSET_KEYS.get(plain(key))
        if isinstance(value, dict):
            for name, part in value.items():
                check_letters(name, self.file(file), inside(place, name), self.problems)
                self.check_texts(part, file, inside(place, name), name)
        elif isinstance(value, list):
            for part in value:
                self.check_texts(part, file, place)
        elif isinstance(value, str) and folder and (value.strip() or folder == "sprites"):
            self.check_asset(folder, value.strip(), file, place)
        elif isinstance(value, str) and plain(key) not in FILE_KEYS:
            check_letters(value, self.file(file), place, self.problems)

    def check_asset(self, folder: str, name: str, file: str, place: str) -> None:
        try:
            self.problems.add(*strays([self.assets.check_name(folder, name)], self.pack))
        except ValueError as error:
            self.report(str(error), file, place)


def salvage(file: Path) -> dict[str, Any]:
    """What can still be read of a broken file: its good tables, and the names of the others.

    Without it, one lost quotation mark would make every monster in the file seem to be missing.
    """
    values: dict[str, Any] = {}
    for section in BEFORE_A_HEADER.split(read_text(file, MOST_MEGABYTES))[:MOST_SALVAGED]:
        header = section.partition("\n")[0] + "\n"
        for text in (header, section):  # if the table is broken, its [name] alone may still be read
            with suppress(ValueError, RecursionError):
                values = overlay(values, tomllib.loads(text))
    return values


def overlay(ours: Any, theirs: Any) -> Any:
    """Tables are merged key by key. Anything else, lists included, is replaced."""
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return theirs
    merged = dict(ours)
    unchanged = {plain(key): key for key in ours}
    for typed, value in theirs.items():
        key = unchanged.pop(plain(typed), None)
        if key is None:
            merged[typed] = value
        else:
            merged[key] = overlay(ours[key], value)
    return merged
