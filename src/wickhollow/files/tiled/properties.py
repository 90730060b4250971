"""The custom properties that a maker adds to a map, a layer, a tile or an object."""

import sys

from wickhollow.core.tilemap import Property
from wickhollow.files.limits import ENTRIES, LARGEST_NUMBER, NESTING
from wickhollow.files.tiled.entry import Entry
from wickhollow.files.tiled.sources import TOO_DEEP

TYPES = ("string", "int", "float", "bool", "color", "file", "object", "class", "list")
JSON_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def read_properties(owner: Entry, depth: int = 0) -> dict[str, Property]:
    if "properties" not in owner:
        return {}
    if isinstance(owner.get("properties"), dict):  # JSON from before Tiled 1.2
        entries = members(owner, "properties")
    else:
        entries = owner.children("properties", "property")
    return {entry.text("name"): read_property(entry, depth) for entry in entries}


def read_property(entry: Entry, depth: int) -> Property:
    if depth > NESTING:
        raise entry.problem(TOO_DEEP)
    kind = entry.choice("type", TYPES, JSON_TYPES.get(type(entry.values.get("value")), "string"))
    if kind != "string" and entry.values.get("value") == "":  # added in Tiled, and never filled in
        entry = Entry(entry.values | {"value": None}, entry.file, entry.place, entry.budget)
    match kind:
        case "int" | "object":
            return Property(kind, entry.whole("value", 0, least=-LARGEST_NUMBER))
        case "float":
            return Property(kind, entry.number("value", 0, most=sys.float_info.max))
        case "bool":
            return Property(kind, entry.flag("value", False))
        case "color":
            entry.color("value")  # checked here, and kept as Tiled spells it
        case "class":  # JSON keeps the members in the value, XML in properties of their own
            inner = {
                member.text("name"): read_property(member, depth + 1)
                for member in members(entry, "value")
            }
            return Property(kind, inner | read_properties(entry, depth + 1))
        case "list":
            items = enumerate(entry.children("value", "item"))
            return Property(kind, {str(i): read_property(item, depth + 1) for i, item in items})
    return Property(kind, entry.text("value", ""))


def members(owner: Entry, key: str) -> list[Entry]:
    """Properties that are written as plain `name: value` pairs."""
    values, types = owner.table(key), owner.table("propertytypes")
    owner.spend(ENTRIES, len(values))
    return [
        owner.inner({"name": name, "type": types.get(name), "value": value}, "property")
        for name, value in values.items()
    ]
