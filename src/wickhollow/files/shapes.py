"""Turns the tables of a TOML file into dataclasses, and says exactly where one does not fit.

msgspec checks each single value. The walk around it is ours, because msgspec lets a misspelt
key pass, minds letter case, and leaves the monster's name out of its messages.
"""

import dataclasses
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

import msgspec

from wickhollow.core.names import find_name, no_such, plain
from wickhollow.core.problems import Problem

T = TypeVar("T")

LARGEST_NUMBER = 1_000_000

TOML_WORDS = {
    int: "a whole number",
    float: "a number",
    str: "text in quotes",
    bool: "true or false",
    list: "a list in [ ]",
    dict: "a table",
}


def into_shape(values: Any, shape: type[T], file: Path) -> T:
    """`shape` is made of dataclasses, enums, dicts, lists, `X | None` and plain values."""
    try:
        return cast(T, build(values, shape, ""))
    except Problem as problem:
        raise Problem(problem.cause, file, problem.place) from None


def build(value: Any, shape: Any, place: str) -> Any:
    outer, inner = get_origin(shape), get_args(shape)
    if outer is UnionType:  # TOML cannot say None, so a value that is there is the other type
        return build(value, next(part for part in inner if part is not NoneType), place)
    if outer is list:
        entries = enumerate(single(value, list, place), start=1)
        return [build(entry, inner[0], f"{place}, entry {number}") for number, entry in entries]
    if outer is dict:
        return {
            build(key, inner[0], place): build(entry, inner[1], inside(place, key))
            for key, entry in table(value, place).items()
        }
    if dataclasses.is_dataclass(shape):
        return build_dataclass(table(value, place), shape, place)
    if issubclass(shape, Enum):
        choices = [member.value for member in shape]
        return shape(choose("choice", single(value, str, place), choices, place))
    return single(value, shape, place)


def build_dataclass(values: dict[str, Any], shape: Any, place: str) -> Any:
    fields = {field.name: field for field in dataclasses.fields(shape)}
    shapes = get_type_hints(shape)
    arguments = {}
    for typed, value in values.items():
        key = choose("key", typed, list(fields), place)
        arguments[key] = build(value, shapes[key], inside(place, key))
    for key, field in fields.items():
        has_default = not (field.default is field.default_factory is dataclasses.MISSING)
        if key not in arguments and not has_default:
            raise Problem(f"the key {key!r} is missing; add it", place=place)
    try:
        return shape(**arguments)
    except ValueError as error:  # from the class's own checks in __post_init__
        raise Problem(str(error), place=place) from None


def table(value: Any, place: str) -> dict[str, Any]:
    tidied: dict[str, Any] = {}
    seen = set()
    for key, entry in single(value, dict, place).items():
        if plain(key) in seen:
            raise Problem(f"{key!r} is there twice, in two spellings; keep one", place=place)
        seen.add(plain(key))
        tidied[" ".join(key.split())] = entry
    return tidied


def single(value: Any, shape: type, place: str) -> Any:
    try:
        checked: Any = msgspec.convert(value, shape)
    except msgspec.ValidationError:
        found = TOML_WORDS[type(value)] if isinstance(value, list | dict) else repr(value)
        raise Problem(f"must be {TOML_WORDS[shape]}, not {found}", place=place) from None
    if shape in (int, float) and not abs(checked) <= LARGEST_NUMBER:  # also catches nan
        raise Problem(f"{checked} is past the limit of {LARGEST_NUMBER:,}", place=place)
    return checked.strip() if shape is str else checked


def choose(what: str, typed: str, choices: list[str], place: str) -> str:
    choice = find_name(typed, choices)
    if choice is None:
        raise Problem(no_such(what, typed, choices), place=place)
    return choice


def inside(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key
