"""The classes of object that a map may hold, and whether each is where it can be and well wired."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from wickhollow.adventures.crawl.map_properties import Properties, unnumbered
from wickhollow.adventures.crawl.rules.content import FloorPlan, Wired
from wickhollow.adventures.crawl.rules.grid import Tile, tile_at
from wickhollow.adventures.crawl.rules.props import KINDS
from wickhollow.core.names import no_such, plain
from wickhollow.core.problems import Problem, Problems
from wickhollow.core.tilemap import MapObject, TileMap

PROP_KINDS = {kind.name: kind for kind in KINDS}
OWN_PROPERTIES = {
    **{kind.name: (*kind.properties, *kind.numbers) for kind in KINDS},
    "monster": ("kind", "loot", "opens"),
    "item": ("kind", "opens"),
    "light": ("color", "radius", "fixture"),
}
BY_CHANCE = ("chance", "one_of", "hard_only", "only_with")
CLASSES = {  # each class of object, and the properties that it may have
    "start": (),
    **{
        name: (*own, *(["closes"] if "opens" in own else []), *BY_CHANCE)
        for name, own in OWN_PROPERTIES.items()
    },
}
TILE_PROPERTIES = ("solid", "low")  # an object that is shown as a tile inherits these

MUST_STAND_ON_FLOOR = ["start", "monster", *(kind.name for kind in KINDS if kind.needs_floor)]
BLOCKING = [kind.name for kind in KINDS if kind.blocks_walking]
TARGETS = {  # the classes that each wire may point at
    "opens": [*(kind.name for kind in KINDS if kind.can_be_locked), "monster", "item", "light"],
    "closes": ["light", "trap"],
}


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


def where(plan: FloorPlan, id: int) -> str:
    return next(describe(thing) for thing in plan.tilemap.objects if thing.id == id)


def tile_of(thing: MapObject) -> Tile:
    return tile_at(thing.area.center)


def class_of(thing: MapObject) -> str:
    return plain(thing.class_name)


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
    for name in map(plain, (thing or tilemap).properties):
        with blame(tilemap, thing, problems):
            if unnumbered(name) not in names:
                raise ValueError(no_such("property", name, names))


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


def read_wires(tilemap: TileMap, objects: list[MapObject], problems: Problems) -> dict[int, Wired]:
    """In Tiled a thing points at what it opens. This turns that round: who points at each."""
    classes = {thing.id: class_of(thing) for thing in objects}
    wires: dict[int, Wired] = defaultdict(Wired)
    for thing in objects:
        with blame(tilemap, thing, problems):
            for id in targets_of(thing, "opens", classes):
                wires[id] = replace(wires[id], openers=(*wires[id].openers, thing.id))
            for id in targets_of(thing, "closes", classes):
                wires[id] = replace(wires[id], closers=(*wires[id].closers, thing.id))
    return wires


def targets_of(thing: MapObject, wire: str, classes: dict[int, str]) -> list[int]:
    ids = Properties(thing.properties).objects(wire)
    for id in ids:
        if id == thing.id:
            raise ValueError(f"it {wire} itself; point {wire!r} at another object")
        if classes.get(id) not in TARGETS[wire]:
            found = f"a {classes[id]}" if id in classes else "gone or has no class"
            fix = f"point {wire!r} at one of these: {', '.join(TARGETS[wire])}"
            raise ValueError(f"it {wire} object {id}, which is {found}; {fix}")
    return ids
