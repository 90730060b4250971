"""Warnings for what a maker has set on an object, and that does nothing or not what it seems to."""

from collections.abc import Iterator

from wickhollow.adventures.crawl.map_objects import CLASSES, class_of, describe
from wickhollow.adventures.crawl.rules.content import Chance, FloorPlan, Prop
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE
from wickhollow.core.names import plain
from wickhollow.core.problems import Caution
from wickhollow.core.tilemap import MapObject

MEANINGFUL = {name for names in CLASSES.values() for name in names}


def idle_settings(plan: FloorPlan) -> list[Caution]:
    return [
        Caution(cause, plan.tilemap.file, describe(thing))
        for thing in plan.tilemap.objects
        for cause in of_object(thing, plan)
    ]


def of_object(thing: MapObject, plan: FloorPlan) -> Iterator[str]:
    name, prop = class_of(thing), plan.props.get(thing.id)
    values = {plain(key): plain(str(entry.value)) for key, entry in thing.properties.items()}
    if values.get("solid") == "true" and not (prop and prop.kind.blocks_walking):
        yield "'solid' does nothing on an object; paint its tile on a tile layer, and it will block"
    if not name and (keys := sorted(MEANINGFUL.intersection(values))):
        yield f"it has no class (or type), so its {keys[0]!r} does nothing; give it one"
    if thing.id in plan.pictures and name in ("monster", "start"):
        yield f"its tile is not drawn; give the {name.replace('start', 'hero')} a 'sprite' in TOML"
    chance = plan.chances.get(thing.id, Chance())
    if chance.one_of and [it.one_of for it in plan.chances.values()].count(chance.one_of) == 1:
        yield f"it is alone in the set {chance.one_of!r}; give others the same 'one_of'"
    if chance.only_with and chance.only_with not in plan.chances:
        yield "its 'only_with' points at something that is always there; give that a 'chance'"
    if prop:
        yield from of_prop(prop, thing, plan)


def of_prop(prop: Prop, thing: MapObject, plan: FloorPlan) -> Iterator[str]:
    name, has_area = prop.kind.name, prop.kind.fills_its_area or prop.kind.is_stepped_on
    is_large = max(thing.area.width, thing.area.height) >= 2 * TILE_SIZE
    if is_large and not has_area and not thing.cell:
        yield f"a {name} covers only the tile under its middle; place one on each tile"
    if is_large and has_area and (thing.shape not in ("rectangle", "tile") or thing.rotation % 90):
        yield f"a {name} covers the whole upright box around its shape; use upright rectangles"
    if (prop.arrive or prop.up) and not prop.to:
        yield "these stairs have no 'to', so they win; fill that in, or clear 'arrive' and 'up'"
    if prop.effect and prop.numbers["delay"] and not prop.numbers["every"]:
        yield "'delay' shifts a trap's rhythm, and this one has none; set 'every'"
    if prop.effect and any(plan.traps[tile] is not prop for tile in prop.tiles):
        yield "another trap lies on this one, and only one works on a tile; move them apart"
    if prop.kind.is_secret and prop.tile in plan.walkable and prop.id not in plan.pictures:
        yield "there is no wall for this secret door to look like; paint one under it"
