"""Warnings for the layers, tiles and words of a map that do nothing, or not what they seem to."""

import re
from collections.abc import Iterator
from pathlib import Path

from wickhollow.adventures.crawl.map_objects import TILE_PROPERTIES, class_of, describe, tile_of
from wickhollow.adventures.crawl.rules.content import FloorPlan
from wickhollow.core.geometry import Vec
from wickhollow.core.names import find_name, nearest_name, no_such, plain
from wickhollow.core.problems import Caution, Problems
from wickhollow.core.tilemap import Layer, Tile, TileMap
from wickhollow.files.fonts import check_letters

WALLS = "a wall is a tile on a layer named 'walls', or one with solid = true in its tileset"
LIKE_WALLS = ("walls", "collision", "solid", "obstacles", "blocked")
KEY_NAMES = [  # those of view/keys.py
    *("up", "left", "down", "right", "attack", "interact", "inventory", "move_item", "drop_item"),
    *("use_1", "use_2", "use_3", "use_4", "use_5", "weapon", "map"),
]


def idle_ground(
    tilemap: TileMap, layer: Layer, used: set[int], solid: set[int]
) -> Iterator[Caution]:
    is_wall, place = plain(layer.name) == "walls", f"layer {layer.name!r}"
    if used - solid and not is_wall and nearest_name(layer.name, LIKE_WALLS, likeness=0.75):
        yield Caution(f"the hero walks through it; {WALLS}", tilemap.file, place)
    if layer.offset != Vec() and (is_wall or used & solid):
        yield Caution("its offset moves only the picture of a wall; clear it", tilemap.file, place)
    for id in sorted(used):
        for cause in of_tile(tilemap.tiles[id], is_wall, id in solid):
            yield Caution(cause, tilemap.file, tilemap.tiles[id].place)


def of_tile(tile: Tile, is_wall: bool, is_solid: bool) -> Iterator[str]:
    values = {plain(name): plain(str(it.value)) for name, it in tile.properties.items()}
    if tile.has_collision_shapes and not (is_wall or is_solid):
        yield f"collision shapes block nothing; {WALLS}"
    if tile.has_lost_frames:
        yield "its animation skips a tile that is gone from the tileset; remove that frame"
    if plain(tile.class_name) and not (is_wall or is_solid):
        yield f"its class {tile.class_name!r} does nothing on a tile layer; {WALLS}"
    if values.get("low") == "true" and (is_wall or not is_solid):
        yield "'low' does nothing here; set solid = true too, and paint it outside 'walls'"
    for name in sorted(values.keys() - set(TILE_PROPERTIES)):
        yield no_such("tile property", name, TILE_PROPERTIES)


def idle_shapes(plan: FloorPlan) -> Iterator[Caution]:
    """A shape with no class may mark a spot, for stairs by its name or for a portal."""
    landings = {prop.landing for prop in plan.props.values()}
    for thing in plan.tilemap.objects:
        is_used = class_of(thing) or thing.cell or thing.name or tile_of(thing) in landings
        if thing.visible and thing.text:
            cause = "text objects are not drawn; use a sign, or hide this if it is a note"
            yield Caution(cause, plan.tilemap.file, describe(thing))
        elif thing.visible and not is_used:
            cause = f"a shape with no class (or type) does nothing, and is no wall: {WALLS}"
            yield Caution(cause, plan.tilemap.file, describe(thing))


def check_words(plan: FloorPlan, problems: Problems) -> None:
    file = plan.tilemap.file
    check_text(f"{plan.name} {plan.goal}", file, "the map's properties", problems)
    for thing in plan.tilemap.objects:
        if prop := plan.props.get(thing.id):
            words = (prop.name if prop.kind.talks else "", *prop.pages, *prop.thanks)
            check_text(" ".join(words), file, describe(thing), problems)


def check_text(text: str, file: Path, place: str, problems: Problems) -> None:
    check_letters(text, file, place, problems)
    for name in re.findall(r"\{([^{}]{1,40})\}", text):
        if not find_name(name, KEY_NAMES):
            cause = f"{{{name}}} is shown as it stands: {no_such('key', name, KEY_NAMES)}"
            problems.add(Caution(cause, file, place))
