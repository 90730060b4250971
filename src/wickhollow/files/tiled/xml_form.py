"""Turns Tiled's XML (.tmx, .tsx, .tx) into the dicts and lists of its JSON (.tmj, .tsj, .tj)."""

from collections import defaultdict
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from wickhollow.core.problems import Problem
from wickhollow.files.limits import ENTRIES, Budget

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
# Where XML repeats a tag, JSON has a list with this name.
LISTS = {
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
    "property": "properties",
    "item": "value",
    "frame": "animation",
}
UNFINISHED = "the file is damaged or half written; save it again from Tiled"


def read_xml(text: str, file: Path) -> dict[str, Any]:
    # A declaration can make a short file expand to gigabytes, and Tiled never writes one.
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        cause = "declares XML entities or attributes, which Tiled never does; remove the <!DOCTYPE>"
        raise Problem(cause, file)
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        cause = f"is not valid XML ({ErrorString(error.code)}): {UNFINISHED}"
        raise Problem(cause, file, f"line {error.position[0]}") from None
    # A Budget of its own, because the map's Budget counts these entries later, as they are read.
    table = Converter(file, Budget()).table(root) | {"type": root.tag}
    if root.tag == "template":  # it holds one of each, so JSON has no lists there
        for tag in ("tileset", "object"):
            if root.find(tag) is not None:
                table[tag] = table[LISTS[tag]][0]
    return table


class Converter:
    def __init__(self, file: Path, budget: Budget) -> None:
        self.file = file
        self.budget = budget

    def table(self, element: ElementTree.Element) -> dict[str, Any]:
        self.budget.spend(ENTRIES, len(element), self.file)
        table: dict[str, Any] = dict(element.attrib)
        lists = defaultdict(list)
        for child in element:
            if child.tag in LAYER_TYPES and element.tag != "tile":
                lists["layers"].append(self.table(child) | {"type": LAYER_TYPES[child.tag]})
            elif child.tag in LISTS:
                lists[LISTS[child.tag]].append(self.table(child))
            else:
                table |= self.details(child)
        if element.tag in ("property", "item") and not len(element):
            table.setdefault("value", element.text)  # text of several lines goes between the tags
        return table | lists

    def details(self, child: ElementTree.Element) -> dict[str, Any]:
        """What a tag adds to the entry that it stands in."""
        match child.tag:
            case "properties" | "animation":
                return self.table(child)
            case "image" if "format" in child.attrib and "source" not in child.attrib:
                cause = "an image is kept inside the file; save it as a PNG, and use that instead"
                raise Problem(cause, self.file)
            case "image":
                return {"image": child.get("source", ""), "transparentcolor": child.get("trans")}
            case "objectgroup":  # a tile's collision shapes, of which only the number matters
                return {"objectgroup": {"objects": len(child)}}
            case "tileoffset":
                return {"tileoffset": child.attrib}
            case "point" | "ellipse" | "capsule":
                return {child.tag: True}
            case "polygon" | "polyline":
                pairs = child.get("points", "").split()
                self.budget.spend(ENTRIES, len(pairs), self.file)
                halves = (pair.partition(",") for pair in pairs)
                return {child.tag: [{"x": x, "y": y} for x, _, y in halves]}
            case "text":
                return {"text": {"text": child.text}}
            case "data" if chunks := child.findall("chunk"):
                self.budget.spend(ENTRIES, len(chunks), self.file)
                tables = [chunk.attrib | {"data": cells_in(chunk)} for chunk in chunks]
                return child.attrib | {"chunks": tables}
            case "data":
                return child.attrib | {"data": cells_in(child)}
        return {}  # terrain brushes, editor settings and the like


def cells_in(element: ElementTree.Element) -> str:
    """The oldest form has a tag for each cell. It is handed on as if it were CSV."""
    if len(element):
        return ",".join([tile.get("gid", "0") for tile in element])
    return element.text or ""
