"""Turns the tables of a TOML file into dataclasses, and says exactly where one does not fit.

A "shape" is a type, such as `dict[str, Weapon]`. The msgspec library checks each single value.
We go through the tables ourselves, because msgspec would let a misspelt key pass, mind letter
case, and leave the monster's name out of its messages.
"""

import dataclasses
import re
import tomllib
from dataclasses import MISSING
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import msgspec

from wickhollow.core.names import find_name, nearest_name, no_such, plain, require_name
from wickhollow.core.numbers import BadValue
from wickhollow.core.problems import Problem, Problems
from wickhollow.files.reading import read_text

T = TypeVar("T")

LARGEST_NUMBER = 1_000_000
MOST_MEGABYTES = 1  # of one TOML file
LONGEST_QUOTE = 80
NAME_HINT = 'write each [name] once, and one with a space or an accent in quotes, as ["Big Rat"]'
TWICE_HINT = "write each key once; a new entry needs a [name] line above its keys"
VALUE_HINT = 'write name = 3, name = 0.5 or name = "text", with straight quotes and / in a path'

TOML_WORDS = {
    int: "a whole number",
    float: "a number",
    str: "text in quotes",
    bool: "true or false",
    list: "a list in [ ]",
    dict: "a table",
}


def into_shape(
    values: Any, shape: type[T], file: Path, problems: Problems, spare: Any = MISSING
) -> T:
    """`shape` is made of dataclasses, enums, dicts, lists, `X | None` and plain values.

    `spare` is a good value of that shape. Its parts stand in for faulty ones, so that whatever
    depends on this file can still be checked.
    """
    built = Builder(file, problems).build(values, shape, "", spare)
    if built is MISSING:  # there is nothing to go on with
        raise problems.found[-1]
    return cast(T, built)


def parse_toml(file: Path) -> dict[str, Any]:
    text = read_text(file, MOST_MEGABYTES)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        # Quoting the line shows up what an editor hides, such as a no-break space.
        # Before Python 3.14, tomllib gives the line's number only in its message.
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1 if number else -1].strip(" \r")[:LONGEST_QUOTE]
        hint = TWICE_HINT if "overwrite" in str(error) else VALUE_HINT
        hint = NAME_HINT if line.lstrip().startswith("[") else hint
        raise Problem(f"is not valid TOML: {error} in {line!r}; {hint}", file) from None
    except (RecursionError, ValueError):
        raise Problem("holds a value that is too long or too deeply nested", file) from None


class Builder:
    """Builds a value from the inside out. `place` says where it is, as in "Rat.damage".

    For a faulty value, a method lists the problem and returns `spare` instead. Where there is no
    spare, it returns the marker MISSING.
    """

    def __init__(self, file: Path, problems: Problems) -> None:
        self.file = file
        self.problems = problems

    def report(self, cause: str, place: str) -> None:
        self.problems.add(Problem(cause, self.file, place))

    def build(self, value: Any, shape: Any, place: str, spare: Any) -> Any:
        outer, inner = get_origin(shape), get_args(shape)
        if outer is UnionType:  # TOML cannot say None, so a value that is there is the other type
            return self.build(value, next(it for it in inner if it is not NoneType), place, spare)
        try:
            if outer is list:
                return self.build_list(single(value, list), inner[0], place, spare)
            if outer is dict:
                return self.build_dict(table(value), inner, place, spare)
            if dataclasses.is_dataclass(shape):
                return self.build_dataclass(value, shape, place, spare)
            if issubclass(shape, Enum):
                return shape(require_name("choice", single(value, str), [it.value for it in shape]))
            return single(value, shape)
        except ValueError as error:
            self.report(str(error), place)
            return spare

    def build_list(self, values: list[Any], shape: Any, place: str, spare: Any) -> Any:
        entries = [
            self.build(value, shape, f"{place}, entry {number}", MISSING)
            for number, value in enumerate(values, start=1)
        ]
        return spare if MISSING in entries else entries

    def build_dict(self, values: dict[str, Any], shapes: Any, place: str, spare: Any) -> Any:
        spares = spare if isinstance(spare, dict) else {}
        # A new entry, such as a new monster, borrows its spare values from the first of ours.
        any_spare = next(iter(spares.values()), MISSING)
        entries = {}
        for typed, value in values.items():
            key, here = self.build(typed, shapes[0], place, MISSING), inside(place, typed)
            if key not in spares and (meant := misspelt_entry(typed, value, shapes[1], spares)):
                cause = f"did you mean {meant!r}? If {typed!r} is new, it needs these keys too"
                self.report(f"{cause}: {', '.join(lacking(value, shapes[1]))}", here)
                entry = any_spare
            else:
                entry = self.build(value, shapes[1], here, spares.get(key, any_spare))
            if key is not MISSING and entry is not MISSING:
                entries[key] = entry
        return entries

    def build_dataclass(self, given: Any, shape: Any, place: str, spare: Any) -> Any:
        keys, shapes = [field.name for field in dataclasses.fields(shape)], shapes_of(shape)
        values = table(given, f"; write {{ KEY = VALUE, ... }}, with: {', '.join(keys)}")
        spares = {key: getattr(spare, key, MISSING) for key in keys}
        arguments = {}
        for typed, value in values.items():
            if key := find_name(typed, keys):
                arguments[key] = self.build(value, shapes[key], inside(place, key), spares[key])
            else:
                self.report(no_such("key", typed, keys), place)
        missing = lacking(values, shape)
        # A misspelt key has just been reported, so it is not reported again as missing.
        misspelt = [nearest_name(typed, keys) for typed in values if not find_name(typed, keys)]
        if forgotten := [key for key in missing if key not in misspelt]:
            first, *others = forgotten
            fix = f"add it, and also {', '.join(others)}" if others else "add it"
            self.report(f"the key {first!r} is missing; {fix}", place)
        arguments |= {key: spares[key] for key in missing}
        return self.make(shape, arguments, place, spares) or spare

    def make(
        self, shape: Any, arguments: dict[str, Any], place: str, spares: dict[str, Any]
    ) -> Any:
        """An instance of the class, or None if even the spare values cannot mend it."""
        while MISSING not in arguments.values():
            try:
                return shape(**arguments)
            except ValueError as error:  # from the class's own checks in __post_init__
                self.report(str(error), place)
                # Those stop at the first fault. To see the next, try again with spare values.
                keys = error.keys if isinstance(error, BadValue) else []
                named = [key for key in keys if key in arguments]
                if all(arguments[key] == spares[key] for key in named):
                    break
                arguments |= {key: spares[key] for key in named}
        return None


@cache
def shapes_of(shape: type) -> dict[str, Any]:
    """The type of each field. Finding them is slow, and is asked again for every monster."""
    return get_type_hints(shape)


def lacking(values: dict[str, Any], shape: Any) -> list[str]:
    """The keys that have no default, and are not among `values`."""
    return [
        field.name
        for field in dataclasses.fields(shape)
        if field.default is field.default_factory is MISSING and not find_name(field.name, values)
    ]


def misspelt_entry(typed: str, value: Any, shape: Any, ours: dict[Any, Any]) -> str | None:
    """`[Snake]` with a key or two is more likely a change to our Snek than a new monster."""
    is_table = dataclasses.is_dataclass(shape) and isinstance(value, dict)
    if is_table and len(lacking(value, shape)) >= len(value) > 0:
        return nearest_name(typed, [name for name in ours if isinstance(name, str)])
    return None


def table(value: Any, fix: str = "") -> dict[str, Any]:
    """The value as a table, without stray spaces in its keys."""
    tidied: dict[str, Any] = {}
    seen = set()
    for key, entry in single(value, dict, fix).items():
        if plain(key) in seen:
            raise ValueError(f"{key!r} is there twice, in two spellings; keep one")
        seen.add(plain(key))
        tidied[" ".join(key.split())] = entry
    return tidied


def single(value: Any, shape: type, fix: str = "") -> Any:
    """Checks the type of one value. It does not look inside a list or a table."""
    try:
        checked: Any = msgspec.convert(value, shape)
    except msgspec.ValidationError:
        found = TOML_WORDS[type(value)] if isinstance(value, str | list | dict) else repr(value)
        raise ValueError(f"must be {TOML_WORDS[shape]}, not {found}{fix}") from None
    if shape in (int, float) and not abs(checked) <= LARGEST_NUMBER:  # also catches nan
        raise ValueError(f"{checked} is past the limit of {LARGEST_NUMBER:,}")
    return checked.strip() if shape is str else checked


def inside(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key
