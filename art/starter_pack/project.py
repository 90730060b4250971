"""The Tiled project: the classes of object, with the game's own defaults, and lists to pick from.

Tiled 1.9 and later keep classes in the project. Tiled 1.8 reads them from objecttypes.xml.
"""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from wickhollow.adventures.crawl.item_names import findable_kinds
from wickhollow.adventures.crawl.load import load_content
from wickhollow.adventures.crawl.map_objects import CLASSES, PROP_KINDS
from wickhollow.adventures.crawl.placing import FIXTURES
from wickhollow.adventures.crawl.rules.content import Light
from wickhollow.files.assets import Assets
from wickhollow.workshop.new_pack import STARTER_PACK

COLORS = {
    "start": "#7ddc5a",
    "stairs": "#78b0ff",
    "door": "#c08850",
    "chest": "#ffd040",
    "barrel": "#a06838",
    "monster": "#ff5048",
    "item": "#58f0d0",
    "sign": "#f0e0c0",
    "trigger": "#d088ff",
    "light": "#ffb340",
    "lever": "#f5a3c7",
    "secret door": "#99a3b5",
    "portal": "#4fa3e0",
    "person": "#2fae9c",
    "trap": "#f07d32",
    "stage": "#b862d6",
}
GREY = "#a0a0a4"
DEFAULTS: dict[str, tuple[str, Any]] = {  # Tiled's name for the type, and the value
    "to": ("file", ""),
    "opens": ("object", 0),
    "closes": ("object", 0),
    "monster": ("object", 0),
    "only_with": ("object", 0),
    "chance": ("float", 100),
    "hard_only": ("bool", False),
    "up": ("bool", False),
    "final": ("bool", False),
    "plate": ("bool", False),
    "color": ("color", f"#ff{bytes(Light.color).hex()}"),
    "radius": ("int", Light.radius),
}
LISTS = {
    ("monster", "kind"): "monster kind",
    ("item", "kind"): "item kind",
    ("light", "fixture"): "fixture",
    ("person", "look"): "person look",
    ("trap", "look"): "trap look",
    ("lever", "look"): "lever look",
}


def lists() -> dict[str, list[str]]:
    """Each begins with a blank. Tiled does not save a default, so it must be the game's too."""
    content = load_content()
    tunes = [name for name in Assets().names("music") if name.startswith("crawl/")]
    return {
        "monster kind": ["", "Shroom", *content.monsters],
        "item kind": ["", "Horseshoe", *findable_kinds(content)],
        "fixture": ["", *FIXTURES],
        "person look": ["", *PROP_KINDS["person"].looks],
        "trap look": ["", *PROP_KINDS["trap"].looks],
        "lever look": ["", *PROP_KINDS["lever"].looks],
        "tune": ["", *tunes],
    }


def member(class_name: str, name: str) -> dict[str, Any]:
    kind, value = DEFAULTS.get(name, ("string", ""))
    if prop := PROP_KINDS.get(class_name):
        if name == "loot":
            value = prop.usual_loot
        elif (class_name, name) == ("portal", "to"):
            kind, value = "object", 0
        elif name in prop.numbers:
            kind, value = "float", prop.numbers[name]
    picked = {"propertyType": LISTS[class_name, name]} if (class_name, name) in LISTS else {}
    return {"name": name, "type": kind, "value": value, **picked}


def project() -> dict[str, Any]:
    enums = [
        {"type": "enum", "name": name, "storageType": "string", "values": values}
        for name, values in lists().items()
    ]
    classes = [
        {
            "type": "class",
            "name": name,
            "color": COLORS.get(name, GREY),
            "useAs": ["object", "tile"],
            "members": [member(name, key) for key in keys],
        }
        for name, keys in CLASSES.items()
    ]
    floor = {
        "type": "class",
        "name": "floor",
        "useAs": ["map"],
        "members": [
            {"name": "name", "type": "string", "value": ""},
            {"name": "ambient", "type": "color", "value": ""},
            {"name": "goal", "type": "string", "value": ""},
            {"name": "music", "type": "string", "value": "", "propertyType": "tune"},
            {"name": "tips", "type": "bool", "value": False},
        ],
    }
    kinds: list[dict[str, Any]] = [*enums, *classes, floor]
    return {
        "folders": ["crawl"],
        "objectTypesFile": "crawl/floors/objecttypes.xml",
        "propertyTypes": [{"id": id, **kind} for id, kind in enumerate(kinds, start=1)],
    }


def object_types() -> ElementTree.Element:
    root = ElementTree.Element("objecttypes")
    for name, keys in CLASSES.items():
        kind = ElementTree.SubElement(root, "objecttype", name=name, color=COLORS.get(name, GREY))
        for facts in (member(name, key) for key in keys):
            words = {key.lower(): as_xml(value) for key, value in facts.items()}
            words["default"] = words.pop("value")
            ElementTree.SubElement(kind, "property", words)
    return root


def as_xml(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def save_xml(root: ElementTree.Element, file: Path) -> None:
    ElementTree.indent(root, " ")
    file.write_bytes(ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def build() -> None:
    text = json.dumps(project(), indent=2) + "\n"
    (STARTER_PACK / "pack.tiled-project").write_text(text, encoding="utf-8", newline="\n")
    save_xml(object_types(), STARTER_PACK / "crawl/floors/objecttypes.xml")
