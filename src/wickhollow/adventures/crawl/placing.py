"""Turns each object of a map into its record in the floor plan.

A ValueError from here says what is wrong. The caller adds the file and the object.
"""

import posixpath
from dataclasses import replace

from wickhollow.adventures.crawl.item_names import findable_kinds, parse_item, parse_loot
from wickhollow.adventures.crawl.map_objects import BLOCKING, PROP_KINDS, class_of, tile_of
from wickhollow.adventures.crawl.map_properties import Properties
from wickhollow.adventures.crawl.rules.content import (
    Chance,
    Content,
    FloorPlan,
    Light,
    PlacedItem,
    PlacedMonster,
    Prop,
    Wired,
)
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile
from wickhollow.adventures.crawl.rules.traps import QUICKEST_RHYTHM
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.names import plain
from wickhollow.core.tilemap import TILE_ID, MapObject

PROP_PROPERTIES = {  # those that are read below
    *("opens", "text", "loot", "final", "plate", "key", "to", "arrive", "up"),
    *("wants", "thanks", "gives", "effect", "monster", "look", "label"),
}
FIXTURES = ("torch", "brazier", "candles", "crystal", "lantern")
USUAL_TRAP = "Spikes"
STAND_INS = "things.png"  # the tiles that `new-pack` writes; the game has better pictures of those
LARGEST_LIGHT = 1000  # pixels
LARGEST_NUMBER = 1_000_000


def place(thing: MapObject, plan: FloorPlan, content: Content, wires: Wired, folder: str) -> None:
    properties, id, openers = Properties(thing.properties), thing.id, wires.openers
    match class_of(thing):
        case "start":
            pass
        case "monster":
            properties.required("kind")
            kind = properties.choice("kind", content.monsters, "monster")
            loot = parse_loot(properties.text("loot") or content.monsters[kind].loot, content)
            plan.monsters[id] = PlacedMonster(id, kind, tile_of(thing), loot, openers=openers)
        case "item":
            item = parse_item(properties.required("kind"), content)
            plan.items[id] = PlacedItem(id, item, tile_of(thing), openers=openers)
        case "light":
            light = read_light(thing, properties)
            plan.lights.append(replace(light, openers=openers, closers=wires.closers))
        case _:
            prop = read_prop(thing, properties, plan, content, folder)
            plan.props[id] = replace(prop, openers=openers, closers=wires.closers)
    if (chance := read_chance(properties, plan)) != Chance():
        plan.chances[id] = chance
    if has_its_own_picture(thing, plan):
        plan.pictures[id] = thing


def has_its_own_picture(thing: MapObject, plan: FloorPlan) -> bool:
    tile = plan.tilemap.tiles.get(thing.cell & TILE_ID)
    return tile is not None and thing.visible and plain(tile.image.name) != STAND_INS


def read_chance(properties: Properties, plan: FloorPlan) -> Chance:
    percent = properties.number("chance", 0, 100)
    partner = pointed_at("only_with", properties, plan)
    return Chance(
        100 if percent is None else percent,
        plain(properties.text("one_of")),
        properties.flag("hard_only"),
        partner.id if partner else 0,
    )


def pointed_at(name: str, properties: Properties, plan: FloorPlan) -> MapObject | None:
    ids = properties.objects(name)
    found = [thing for thing in plan.tilemap.objects if thing.id in ids] if ids else []
    if ids and not len(found) == len(ids) == 1:
        raise ValueError(f"{name!r} must point at one object of this map; pick one again")
    return found[0] if found else None


def read_light(thing: MapObject, properties: Properties) -> Light:
    usual = Light(thing.area.center)
    return Light(
        usual.position,
        color=properties.color("color") or usual.color,
        radius=properties.number("radius", 1, LARGEST_LIGHT) or usual.radius,
        fixture=properties.choice("fixture", FIXTURES),
        id=thing.id,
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
    if kind.needs_text:
        properties.required("text")
    loot = properties.text("loot") or properties.text("gives") or kind.usual_loot
    wants = properties.choice("wants" if kind.talks else "key", findable_kinds(content), "item")
    prop = Prop(
        thing.id,
        kind,
        (x, y),
        area=at_least_a_tile(thing.area),
        name=thing.name.strip() if kind.talks else properties.text("label"),
        look=properties.choice("look", kind.looks),
        text=properties.text("text"),
        pages=properties.pages("text"),
        thanks=properties.pages("thanks"),
        loot=parse_loot(loot, content),
        wants=wants,
        arrive=plain(properties.text("arrive")),
        up=properties.flag("up"),
        final=properties.flag("final"),
        sideways={(x - 1, y), (x + 1, y)} <= plan.walkable,
        plate=properties.flag("plate"),
        numbers=numbers,
    )
    if prop.wants in content.treasure:
        raise ValueError(f"{prop.wants} go to the score, so nobody can be given them; want an item")
    return finish_prop(prop, properties, plan, content, folder)


def finish_prop(
    prop: Prop, properties: Properties, plan: FloorPlan, content: Content, folder: str
) -> Prop:
    """What only one kind has, and what only one kind can get wrong."""
    whole_map = Rect(0, 0, plan.tilemap.width, plan.tilemap.height).scaled(TILE_SIZE).inset(-8)
    corners = prop.area.corner, Vec(prop.area.right, prop.area.bottom)
    if prop.kind.fills_its_area and not all(map(whole_map.contains, corners)):
        raise ValueError(f"the {prop.kind.name} reaches outside the map; make it smaller")
    match prop.kind.name:
        case "stairs" if to := properties.text("to").replace("\\", "/"):
            return replace(prop, to=posixpath.normpath(posixpath.join(folder, to)))
        case "portal":
            target = pointed_at("to", properties, plan)
            if not (target and target.id != prop.id and tile_of(target) in open_ground(plan)):
                raise ValueError("point its 'to' at another object, where the hero can stand")
            return replace(prop, landing=tile_of(target))
        case "trap":
            if 0 < prop.numbers["every"] < QUICKEST_RHYTHM:
                raise ValueError(f"'every' must be {QUICKEST_RHYTHM} or more, or 0 for always")
            return replace(prop, effect=properties.choice("effect", content.effects) or USUAL_TRAP)
        case "stage":
            boss = pointed_at("monster", properties, plan)
            if not (boss and class_of(boss) == "monster"):
                raise ValueError("point its 'monster' at the monster whose stage it is")
            properties.number("health", 1, 99)
            return replace(prop, monster=boss.id)
    return prop


def open_ground(plan: FloorPlan) -> frozenset[Tile]:
    return plan.walkable - {tile_of(it) for it in plan.tilemap.objects if class_of(it) in BLOCKING}


def named_places(plan: FloorPlan) -> dict[str, Tile]:
    ground, objects = open_ground(plan), plan.tilemap.objects
    return {
        plain(it.name): tile_of(it) for it in objects if plain(it.name) and tile_of(it) in ground
    }


def at_least_a_tile(area: Rect) -> Rect:
    """A trigger drawn as a point or a thin line must still catch the hero."""
    width, height = max(area.width, TILE_SIZE), max(area.height, TILE_SIZE)
    return Rect(area.center.x - width / 2, area.center.y - height / 2, width, height)
