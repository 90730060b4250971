"""Turns a Tiled map into a floor plan, and says exactly where a map is wrong."""

import posixpath
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from wickhollow.adventures.crawl.item_names import parse_item, parse_loot
from wickhollow.adventures.crawl.map_properties import Properties
from wickhollow.adventures.crawl.rules.content import (
    Content,
    FloorPlan,
    Light,
    PlacedItem,
    PlacedMonster,
    Prop,
)
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, tile_at
from wickhollow.adventures.crawl.rules.props import KINDS
from wickhollow.core.geometry import Rect
from wickhollow.core.names import find_name, no_such, plain
from wickhollow.core.problems import Problem, Problems
from wickhollow.core.tilemap import LARGEST_TILE, SMALLEST_TILE, TILE_ID, MapObject, TileMap

MAP_PROPERTIES = ("name", "ambient", "music", "tips", "goal")
PROP_KINDS = {kind.name: kind for kind in KINDS}
PROP_PROPERTIES = {"opens", "text", "loot", "to", "final", "plate"}  # those that are read below
CLASSES = {  # each class of object, and the properties that it may have
    "start": (),
    **{kind.name: (*kind.properties, *kind.numbers) for kind in KINDS},
    "monster": ("kind", "loot", "opens"),
    "item": ("kind", "opens"),
    "light": ("color", "radius", "fixture"),
}
TILE_PROPERTIES = ("solid", "low")  # an object that is shown as a tile inherits these
FIXTURES = ("torch", "brazier", "candles", "crystal", "lantern")
LARGEST_LIGHT = 1000  # pixels
LARGEST_NUMBER = 1_000_000

MUST_STAND_ON_FLOOR = ["start", "monster", *(kind.name for kind in KINDS if kind.needs_floor)]
BLOCKING = [kind.name for kind in KINDS if kind.blocks_walking]
LOCKABLE = [kind.name for kind in KINDS if kind.can_be_locked]
NOWHERE = (-1, -1)
PAINTED = "a thing that is painted as a tile does nothing; erase it, and put it on an object layer"


def read_floor(tilemap: TileMap, content: Content, folder: str, problems: Problems) -> FloorPlan:
    """`folder` is where the map lies among the floors; its stairs lead on from there."""
    check_tile_size(tilemap)
    tilemap = tilemap.in_game_units()
    # An object without a class is a maker's own note or decoration.
    objects = [thing for thing in tilemap.objects if plain(thing.class_name)]
    check_classless(tilemap, problems)
    walkable, see_through = read_ground(tilemap, problems)
    placeable = [thing for thing in objects if check_object(thing, tilemap, walkable, problems)]
    check_crowding(tilemap, objects, problems)
    openers = read_openers(tilemap, objects, problems)

    name = tilemap.file.stem.replace("_", " ").capitalize()
    start = read_start(tilemap, objects, problems)
    plan = FloorPlan(tilemap, name, start, walkable, see_through)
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
    for thing in placeable:
        with blame(tilemap, thing, problems):
            place(thing, plan, content, openers.get(thing.id, []), folder)
    return plan


@contextmanager
def blame(tilemap: TileMap, thing: MapObject | None, problems: Problems) -> Iterator[None]:
    """Turns a ValueError inside the `with` block into a Problem that says where, and lists it."""
    try:
        yield
    except ValueError as error:
        where = describe(thing) if thing else "the map's properties"
        problems.add(Problem(str(error), tilemap.file, where))


def describe(thing: MapObject) -> str:
    column, row = tile_of(thing)
    name = f" {thing.name!r}" if thing.name else ""
    return f"object {thing.id}{name} at tile ({column}, {row})"


def tile_of(thing: MapObject) -> Tile:
    return tile_at(thing.area.center)


def class_of(thing: MapObject) -> str:
    return plain(thing.class_name)


# The ground


def check_tile_size(tilemap: TileMap) -> None:
    if not SMALLEST_TILE <= tilemap.tile_width == tilemap.tile_height <= LARGEST_TILE:
        cause = f"its tiles are {tilemap.tile_width}x{tilemap.tile_height} pixels"
        fix = f"a floor needs square tiles of {SMALLEST_TILE} to {LARGEST_TILE} pixels"
        raise Problem(f"{cause}; {fix}", tilemap.file)


def read_ground(tilemap: TileMap, problems: Problems) -> tuple[frozenset[Tile], frozenset[Tile]]:
    """The tiles that can be walked on, and those that can be seen through."""
    solid_ids = tiles_marked("solid", tilemap, problems)
    low_ids = tiles_marked("low", tilemap, problems)
    thing_ids = {id for id, tile in tilemap.tiles.items() if plain(tile.class_name) in CLASSES}
    painted, solid, opaque = set(), set(), set()
    for layer in tilemap.layers:
        is_wall = plain(layer.name) == "walls"
        for y, row in enumerate(layer.rows):
            for x, cell in enumerate(row):
                if tile_id := cell & TILE_ID:
                    painted.add((x, y))
                    if tile_id in thing_ids:
                        where = f"layer {layer.name!r}, tile {x, y}"
                        problems.add(Problem(PAINTED, tilemap.file, where))
                    if is_wall or tile_id in solid_ids:
                        solid.add((x, y))
                        if is_wall or tile_id not in low_ids:
                            opaque.add((x, y))
    return frozenset(painted - solid), frozenset(painted - opaque)


def tiles_marked(name: str, tilemap: TileMap, problems: Problems) -> set[int]:
    marked = set()
    for tile_id, tile in tilemap.tiles.items():
        try:
            if tile.properties and Properties(tile.properties).flag(name):
                marked.add(tile_id)
        except ValueError as error:
            where = f"the tile at ({tile.area.x:g}, {tile.area.y:g}) in {tile.image.name}"
            problems.add(Problem(str(error), tilemap.file, where))
    return marked


# The objects


def check_object(
    thing: MapObject, tilemap: TileMap, walkable: frozenset[Tile], problems: Problems
) -> bool:
    """Whether it can be placed. After a fault, `blame` skips the rest of its block."""
    with blame(tilemap, thing, problems):
        if class_of(thing) not in CLASSES:
            raise ValueError(no_such("class", thing.class_name, CLASSES))
        check_property_names(tilemap, thing, CLASSES[class_of(thing)] + TILE_PROPERTIES, problems)
        check_footing(thing, tilemap, walkable)
        return True
    return False


def check_property_names(
    tilemap: TileMap, thing: MapObject | None, names: tuple[str, ...], problems: Problems
) -> None:
    for name, entry in (thing or tilemap).properties.items():
        with blame(tilemap, thing, problems):
            Properties({name: entry}).allow_only(names)


def check_footing(thing: MapObject, tilemap: TileMap, walkable: frozenset[Tile]) -> None:
    column, row = tile_of(thing)
    if not (0 <= column < tilemap.width and 0 <= row < tilemap.height):
        raise ValueError(f"the {class_of(thing)} is outside the map; move it inside")
    if class_of(thing) in MUST_STAND_ON_FLOOR and (column, row) not in walkable:
        raise ValueError(f"the {class_of(thing)} is in a wall or off the floor; move it onto floor")


def check_classless(tilemap: TileMap, problems: Problems) -> None:
    """An object with a kind, loot or the like was meant to have a class."""
    for thing in tilemap.objects:
        keys = [name for name in thing.properties if plain(name) in ("kind", "loot", "opens", "to")]
        if keys and not class_of(thing):
            cause = f"it has the property {keys[0]!r} but no class (or type), so it does nothing"
            fix = f"choose from: {', '.join(CLASSES)}"
            problems.add(Problem(f"{cause}; {fix}", tilemap.file, describe(thing)))


def check_crowding(tilemap: TileMap, objects: list[MapObject], problems: Problems) -> None:
    blockers = {tile_of(thing): thing for thing in objects if class_of(thing) in BLOCKING}
    ids = set()
    for thing in objects:
        with blame(tilemap, thing, problems):
            if thing.id in ids or thing.id < 1:
                raise ValueError("it has no id of its own; in Tiled, cut it and paste it back")
            ids.add(thing.id)
            blocker = blockers.get(tile_of(thing))
            if blocker and class_of(thing) in ("start", "monster"):
                shared = f"the {class_of(thing)} shares its tile with a {class_of(blocker)}"
                raise ValueError(f"{shared} (object {blocker.id}); move one of them")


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


def read_openers(
    tilemap: TileMap, objects: list[MapObject], problems: Problems
) -> dict[int, list[int]]:
    """In Tiled a thing points at what it opens. This turns that round: each lock's openers."""
    classes = {thing.id: class_of(thing) for thing in objects}
    openers: dict[int, list[int]] = {}
    for thing in objects:
        with blame(tilemap, thing, problems):
            for lock in Properties(thing.properties).opens():
                if lock == thing.id:
                    others = " or ".join(LOCKABLE)
                    raise ValueError(f"it opens itself; point 'opens' at another {others}")
                if classes.get(lock) not in LOCKABLE:
                    found = f"a {classes[lock]}" if lock in classes else "gone or has no class"
                    cause = f"it opens object {lock}, which is {found}"
                    raise ValueError(f"{cause}; point 'opens' at a {' or a '.join(LOCKABLE)}")
                openers.setdefault(lock, []).append(thing.id)
    return openers


def place(
    thing: MapObject, plan: FloorPlan, content: Content, openers: list[int], folder: str
) -> None:
    properties = Properties(thing.properties)
    match class_of(thing):
        case "start":
            pass
        case "monster":
            plan.monsters[thing.id] = read_monster(thing, properties, content)
        case "item":
            item = parse_item(properties.required("kind"), content)
            plan.items[thing.id] = PlacedItem(thing.id, item, tile_of(thing))
        case "light":
            plan.lights.append(read_light(thing, properties))
        case _:
            prop = read_prop(thing, properties, plan, content, folder)
            plan.props[thing.id] = replace(prop, openers=tuple(openers))


def read_monster(thing: MapObject, properties: Properties, content: Content) -> PlacedMonster:
    kind = find_name(properties.required("kind"), content.monsters)
    if kind is None:
        raise ValueError(no_such("monster", properties.text("kind"), content.monsters))
    loot = parse_loot(properties.text("loot") or content.monsters[kind].loot, content)
    return PlacedMonster(thing.id, kind, tile_of(thing), loot)


def read_light(thing: MapObject, properties: Properties) -> Light:
    usual = Light(thing.area.center)
    return Light(
        usual.position,
        color=properties.color("color") or usual.color,
        radius=properties.number("radius", 1, LARGEST_LIGHT) or usual.radius,
        fixture=properties.choice("fixture", FIXTURES),
    )


def read_prop(
    thing: MapObject, properties: Properties, plan: FloorPlan, content: Content, folder: str
) -> Prop:
    kind, (x, y) = PROP_KINDS[class_of(thing)], tile_of(thing)
    if unread := set(kind.properties) - PROP_PROPERTIES:
        raise NotImplementedError(f"nothing reads {unread}: add it to `read_prop` in {__file__}")
    numbers = dict(kind.numbers)
    for name in numbers:
        if (number := properties.number(name, 0, LARGEST_NUMBER)) is not None:
            numbers[name] = number
    loot = properties.text("loot") or kind.usual_loot
    to = properties.text("to").replace("\\", "/")
    return Prop(
        thing.id,
        kind,
        (x, y),
        area=at_least_a_tile(thing.area),
        text=properties.required("text") if kind.needs_text else properties.text("text"),
        loot=parse_loot(loot, content),
        to=posixpath.normpath(posixpath.join(folder, to)) if to else "",
        final=properties.flag("final"),
        sideways={(x - 1, y), (x + 1, y)} <= plan.walkable,
        plate=properties.flag("plate"),
        numbers=numbers,
    )


def at_least_a_tile(area: Rect) -> Rect:
    """A trigger drawn as a point or a thin line must still catch the hero."""
    width, height = max(area.width, TILE_SIZE), max(area.height, TILE_SIZE)
    return Rect(area.center.x - width / 2, area.center.y - height / 2, width, height)
