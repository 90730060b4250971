"""Reads an object: fills in what its template and its tile give it, and works out where it is."""

import math

from wickhollow.core.geometry import Rect, Vec, clamp
from wickhollow.core.tilemap import TILE_ID, MapObject, Tile
from wickhollow.files.limits import TEMPLATES
from wickhollow.files.tiled.entry import Entry
from wickhollow.files.tiled.layers import Look
from wickhollow.files.tiled.properties import read_properties
from wickhollow.files.tiled.tilesets import Tilesets, first_id_of

OUTLINES = ("polygon", "polyline")
SHAPES = ("point", "ellipse", "capsule", "text", *OUTLINES)


def read_object(own: Entry, look: Look, tilesets: Tilesets) -> MapObject:
    template = read_template(own, tilesets)
    # The object's own values win over its template's, and both win over its tile's.
    filled_in = {key: value for key, value in own.values.items() if value not in ("", None)}
    entry = Entry(template.values | filled_in, own.file, own.place, own.budget)
    cell = entry.whole("gid", 0)
    tile = tilesets.tiles.get(cell & TILE_ID)
    if cell and not tile:
        cause = f"no tileset has its tile, {cell & TILE_ID}"
        raise entry.problem(f"{cause}; replace the object in Tiled, or add its tileset")
    shape = "tile" if tile else shape_of(own) or shape_of(template) or "rectangle"
    inherited = (tile.properties if tile else {}) | read_properties(template)

    position, rotation = entry.point("x", "y") + look.offset, entry.number("rotation", 0)
    size = size_of(entry, tile)
    outline = [position + turned(p, rotation) for p in outline_of(entry, shape, size, tile)]
    return MapObject(
        id=own.whole("id", 0),
        name=entry.text("name", ""),
        class_name=own.class_name() or template.class_name() or (tile.class_name if tile else ""),
        shape=shape,
        area=box_around(outline or [position]),
        properties=inherited | read_properties(own),
        cell=cell,
        rotation=rotation,
        size=size if rotation else None,
        text=entry.child("text").text("text", ""),
        visible=entry.flag("visible", True) and look.visible,
        opacity=clamp(entry.number("opacity", 1), 0, 1) * look.opacity,
        tint=look.tint,
    )


def read_template(own: Entry, tilesets: Tilesets) -> Entry:
    """The object in the template's file, or an empty one if there is no template."""
    if not own.text("template", ""):
        return Entry({}, own.file, own.place, own.budget)
    sources = tilesets.sources
    document = sources.document(sources.find(own, "template", "template"), "template")
    own.spend(TEMPLATES, len(sources.texts[document.file]))
    document.get("object")  # complains if there is none
    template = document.child("object")
    if "template" in template:
        raise template.problem("a template cannot use a template; detach its object in Tiled")
    if cell := template.whole("gid", 0):
        # The template has its own numbering of tiles, which has to be changed to the map's.
        tileset = document.child("tileset")
        first_id = tilesets.first_id(sources.find(tileset, "source", "tileset"))
        template.values = template.values | {"gid": cell - first_id_of(tileset) + first_id}
    return template


def shape_of(entry: Entry) -> str:
    return next((shape for shape in SHAPES if entry.values.get(shape)), "")


def size_of(entry: Entry, tile: Tile | None) -> Vec:
    size = entry.point("width", "height")
    if tile:  # old versions of Tiled leave out the size of a tile object
        return Vec(size.x or tile.area.width, size.y or tile.area.height)
    return size


def outline_of(entry: Entry, shape: str, size: Vec, tile: Tile | None) -> list[Vec]:
    """The object's corners, counted from the position that Tiled saves, before rotation."""
    if shape in OUTLINES:
        return [point.point("x", "y") for point in entry.children(shape, "point")]
    if shape == "point":
        return [Vec()]
    x = y = 0.0
    if tile:  # the offset is in the tile's own pixels, so it stretches with the tile
        x = size.x * (tile.offset.x / tile.area.width - tile.anchor.x)
        y = size.y * (tile.offset.y / tile.area.height - tile.anchor.y)
    return [Vec(x, y), Vec(x + size.x, y), Vec(x + size.x, y + size.y), Vec(x, y + size.y)]


def turned(point: Vec, degrees: float) -> Vec:
    if not degrees:
        return point
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Vec(point.x * cos - point.y * sin, point.x * sin + point.y * cos)


def box_around(points: list[Vec]) -> Rect:
    xs, ys = [point.x for point in points], [point.y for point in points]
    box = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    # Rounded, because 15.999999999 from a quarter turn would put an object on the wrong tile.
    # Adding 0.0 turns -0.0 into 0.0.
    return Rect(*(round(number, 6) + 0.0 for number in box))
