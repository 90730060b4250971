"""Turns a Tiled map into a floor plan, and says exactly where a map is wrong."""

from dataclasses import replace
from itertools import chain

from wickhollow.adventures.crawl.idle_maps import check_words, idle_ground, idle_shapes
from wickhollow.adventures.crawl.idle_settings import idle_settings
from wickhollow.adventures.crawl.map_objects import (
    CLASSES,
    blame,
    check_classless,
    check_crowding,
    check_object,
    check_property_names,
    class_of,
    describe,
    read_wires,
    tile_of,
)
from wickhollow.adventures.crawl.map_properties import Properties
from wickhollow.adventures.crawl.placing import named_places, place
from wickhollow.adventures.crawl.rules.content import LONGEST_GOAL, Content, FloorPlan
from wickhollow.adventures.crawl.rules.grid import EMPTY, FREE, LOW, SOLID, Tile, open_tiles
from wickhollow.core.names import plain
from wickhollow.core.numbers import no_longer_than
from wickhollow.core.problems import Caution, Problem, Problems
from wickhollow.core.tilemap import LARGEST_TILE, SMALLEST_TILE, TILE_ID, MapObject, TileMap

MAP_PROPERTIES = ("name", "ambient", "music", "tips", "goal")
NEVER_PAINTED = [
    *("start", "stairs", "door", "chest", "barrel"),
    *("sign", "trigger", "monster", "item", "light"),
]
NOWHERE = (-1, -1)
PAINTED = "a thing that is painted as a tile does nothing; erase it, and put it on an object layer"


def read_floor(tilemap: TileMap, content: Content, folder: str, problems: Problems) -> FloorPlan:
    """`folder` is where the map lies among the floors; its stairs lead on from there."""
    check_tile_size(tilemap)
    tilemap = tilemap.in_game_units()
    # An object without a class is a maker's own note or decoration.
    objects = [thing for thing in tilemap.objects if plain(thing.class_name)]
    check_classless(tilemap, problems)
    ground = read_ground(tilemap, problems)
    walkable, _ = open_tiles(ground, tilemap.width)
    placeable = [thing for thing in objects if check_object(thing, tilemap, walkable, problems)]
    check_crowding(tilemap, objects, problems)
    wires = read_wires(tilemap, objects, problems)

    name = tilemap.file.stem.replace("_", " ").capitalize()
    start = read_start(tilemap, objects, problems)
    plan = FloorPlan(tilemap, name, start, ground)
    check_property_names(tilemap, None, MAP_PROPERTIES, problems)
    with blame(tilemap, None, problems):
        properties = Properties(tilemap.properties)
        plan = replace(
            plan,
            name=properties.text("name") or name,
            ambient=properties.color("ambient"),
            music=properties.text("music"),
            tips=properties.flag("tips"),
            goal=properties.text("goal"),
        )
        no_longer_than(LONGEST_GOAL, goal=plan.goal)
    for thing in placeable:
        with blame(tilemap, thing, problems):
            place(thing, plan, content, wires[thing.id], folder)
    plan.places.update(named_places(plan))
    problems.add(*idle_settings(plan), *idle_shapes(plan), *tilemap.left_out)
    check_words(plan, problems)
    return plan


# The ground


def check_tile_size(tilemap: TileMap) -> None:
    if not SMALLEST_TILE <= tilemap.tile_width == tilemap.tile_height <= LARGEST_TILE:
        cause = f"its tiles are {tilemap.tile_width}x{tilemap.tile_height} pixels"
        fix = f"a floor needs square tiles of {SMALLEST_TILE} to {LARGEST_TILE} pixels"
        raise Problem(f"{cause}; {fix}", tilemap.file)


def read_ground(tilemap: TileMap, problems: Problems) -> bytes:
    """The kind of each tile, row after row."""
    solid_ids = tiles_marked("solid", tilemap, problems)
    low_ids = tiles_marked("low", tilemap, problems)
    kinds = {id: LOW if id in low_ids else SOLID for id in solid_ids}
    thing_ids = {id for id, tile in tilemap.tiles.items() if plain(tile.class_name) in CLASSES}
    ground = bytearray([EMPTY]) * (tilemap.width * tilemap.height)
    for layer in tilemap.layers:
        is_wall, used = plain(layer.name) == "walls", set()
        for at, cell in enumerate(chain.from_iterable(layer.rows)):
            if tile_id := cell & TILE_ID:
                ground[at] = max(ground[at], SOLID if is_wall else kinds.get(tile_id, FREE))
                if tile_id in thing_ids and tile_id not in used:
                    where = f"layer {layer.name!r}, tile {at % tilemap.width, at // tilemap.width}"
                    # A tileset may use the name of one of the other classes for its own ends.
                    is_plain = plain(tilemap.tiles[tile_id].class_name) in NEVER_PAINTED
                    problems.add((Problem if is_plain else Caution)(PAINTED, tilemap.file, where))
                used.add(tile_id)
        problems.add(*idle_ground(tilemap, layer, used - thing_ids, solid_ids))
    return bytes(ground)


def tiles_marked(name: str, tilemap: TileMap, problems: Problems) -> set[int]:
    marked = set()
    for tile_id, tile in tilemap.tiles.items():
        try:
            if tile.properties and Properties(tile.properties).flag(name):
                marked.add(tile_id)
        except ValueError as error:
            problems.add(Problem(str(error), tilemap.file, tile.place))
    return marked


# The start


def read_start(tilemap: TileMap, objects: list[MapObject], problems: Problems) -> Tile:
    starts = [thing for thing in objects if class_of(thing) == "start"]
    if not starts:
        cause = "has no start; add an object and give it the class 'start'"
        problems.add(Problem(cause, tilemap.file))
        return NOWHERE
    for extra in starts[1:]:
        cause = f"there is a start already ({describe(starts[0])}); keep one"
        problems.add(Problem(cause, tilemap.file, describe(extra)))
    return tile_of(starts[0])
