"""`wickhollow map`: shows how a Tiled map is read, whether or not it is a level."""

import json
from pathlib import Path
from typing import Any

from wickhollow.core.problems import Problem
from wickhollow.core.tilemap import MapObject, Property, TileMap
from wickhollow.files.console import harmless
from wickhollow.files.reading import unwritable
from wickhollow.files.tiled import read_map

MOST_PICTURE_PIXELS = 8192 * 8192  # the largest map, in tiles of 16 pixels


def show_map(file: Path, as_json: bool, picture: Path | None) -> None:
    tilemap = read_map(file)
    if picture:
        save_picture(tilemap, picture)
    if as_json:
        print(json.dumps(map_as_json(tilemap), indent=2))
    else:
        for line in describe(tilemap):
            print(harmless(line.replace("\n", "\\n")))  # a line break in a name is shown as \n


def save_picture(tilemap: TileMap, picture: Path) -> None:
    # Imported here, so that raylib is only loaded when there is something to paint.
    from wickhollow.media.tile_painter import picture_as_png

    if picture.suffix.lower() != ".png":
        raise Problem("the picture is saved as a PNG; end its name with .png", picture)
    width, height = tilemap.width * tilemap.tile_width, tilemap.height * tilemap.tile_height
    if width * height > MOST_PICTURE_PIXELS:
        cause = f"its picture of {width}x{height} is past the limit of {MOST_PICTURE_PIXELS:,}"
        raise Problem(f"{cause} pixels; leave out --picture", tilemap.file)
    try:
        if picture.exists() and any(picture.samefile(file) for file in tilemap.files):
            raise Problem("the map uses this file; choose another name for the picture", picture)
        picture.write_bytes(picture_as_png(tilemap))
    except OSError as error:
        raise unwritable(picture, error) from None


def map_as_json(tilemap: TileMap) -> dict[str, Any]:
    square = tilemap.tile_width == tilemap.tile_height
    return {
        "width": tilemap.width,
        "height": tilemap.height,
        "tile_size": tilemap.tile_width if square else [tilemap.tile_width, tilemap.tile_height],
        "objects": [object_as_json(thing) for thing in tilemap.objects],
    }


def object_as_json(thing: MapObject) -> dict[str, Any]:
    return {
        "id": thing.id,
        "name": thing.name,
        "class": thing.class_name,
        "shape": thing.shape,
        "x": tidy(thing.area.x),
        "y": tidy(thing.area.y),
        "width": tidy(thing.area.width),
        "height": tidy(thing.area.height),
        "properties": properties_as_json(thing.properties),
    }


def properties_as_json(properties: dict[str, Property]) -> dict[str, Any]:
    table = {}
    for name, held in properties.items():
        value = properties_as_json(held.value) if isinstance(held.value, dict) else held.value
        table[name] = {"type": held.type, "value": value}
    return table


def describe(tilemap: TileMap) -> list[str]:
    lines = [
        f"{tilemap.file}: {tilemap.width}x{tilemap.height} tiles"
        f" of {tilemap.tile_width}x{tilemap.tile_height} pixels",
        *describe_properties(tilemap.properties, "  "),
    ]
    layers = []
    for layer in tilemap.layers:
        count = sum(len(row) - row.count(0) for row in layer.rows)
        notes = "" if layer.visible else ", hidden"
        layers.append(f"  {layer.name!r}: {count} of its cells painted{notes}")
        layers += describe_properties(layer.properties, "    ")
    sections = {
        "Tile layers, from the bottom up": layers,
        "Objects, in pixels": [line for o in tilemap.objects for line in describe_object(o)],
        "Files that it uses": [f"  {file}" for file in tilemap.files[1:]],
        "Left out": [f"  {note.place}: {note.cause}" for note in tilemap.left_out],
    }
    for title, section in sections.items():
        if section:
            lines += ["", title, *section]
    return lines


def describe_object(thing: MapObject) -> list[str]:
    area = thing.area
    facts = [f"class {thing.class_name!r}" if thing.class_name else "no class"]
    facts.append(f"{thing.shape} at ({tidy(area.x)}, {tidy(area.y)})")
    if area.width or area.height:
        facts.append(f"size {tidy(area.width)}x{tidy(area.height)}")
    if thing.rotation:
        facts.append(f"turned {tidy(thing.rotation)} degrees")
    if not thing.visible:
        facts.append("hidden")
    label = f"{thing.id} {thing.name!r}" if thing.name else str(thing.id)
    return [f"  {label}: {', '.join(facts)}", *describe_properties(thing.properties, "    ")]


def describe_properties(properties: dict[str, Property], indent: str) -> list[str]:
    lines = []
    for name, held in properties.items():
        if isinstance(held.value, dict):
            lines.append(f"{indent}{name} ({held.type})")
            lines += describe_properties(held.value, indent + "  ")
        else:
            value = str(held.value).lower() if held.type == "bool" else repr(held.value)
            lines.append(f"{indent}{name} = {value} ({held.type})")
    return lines


def tidy(number: float) -> float:
    """24 rather than 24.0."""
    return int(number) if number == int(number) else number
