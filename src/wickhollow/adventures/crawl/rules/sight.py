"""What the hero can see, and so what can be clicked."""

import math
from functools import cache

from wickhollow.adventures.crawl.rules import grid
from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.gear import has_room_for
from wickhollow.adventures.crawl.rules.grid import Tile, tile_at
from wickhollow.adventures.crawl.rules.state import Floor, GroundItem, Monster, State, floor_plan
from wickhollow.core.geometry import Vec

Thing = Monster | Prop | GroundItem

ARMS_LENGTH = 22  # pixels; the hero walks this near to a thing that was clicked
NEARBY = 28  # pixels; the interact key is more forgiving, and so are coins
TELLING = 52  # pixels; from this near, the crack of a secret door stands out, and can be clicked


def look_around(state: State, content: Content) -> None:
    """Work out what is in view: rays go out from the hero's tile, and stop at walls.

    That changes only when the hero's tile does, or a door opens.
    """
    floor = state.floor
    column, row = tile_at(state.hero.position)
    ground = set()
    for ray in rays(content.hero.sight):
        for across, down in ray:
            tile = column + across, row + down
            if tile not in floor.see_through:
                break
            ground.add(tile)
    # Rays miss some walls, such as corners, so every wall that touches visible ground is shown.
    walls = {near for tile in ground for near in grid.around(tile)} - floor.see_through
    floor.in_view = ground | walls
    floor.seen |= floor.in_view


@cache  # the rays are the same wherever the hero stands, so they are made only once
def rays(sight: int) -> list[list[Tile]]:
    """The tiles on each line from (0, 0) out to the edge of a circle."""
    span = range(-sight, sight + 1)
    ends = [(x, y) for x in span for y in span if sight in (abs(x), abs(y))]
    lines = [grid.tiles_along(grid.center_of((0, 0)), grid.center_of(end)) for end in ends]
    return [[tile for tile in line if math.hypot(*tile) < sight + 0.5] for line in lines]


def is_in_view(floor: Floor, position: Vec) -> bool:
    return tile_at(position) in floor.in_view


def nothing_between(floor: Floor, start: Vec, end: Vec) -> bool:
    """Whether a blow or a shot can pass. Walls and closed doors stop both."""
    return grid.line_stays_on(floor.see_through, start, end)


def monsters_in_view(floor: Floor) -> list[Monster]:
    return [monster for monster in floor.monsters if is_in_view(floor, monster.position)]


def nearest_enemy(state: State) -> Monster | None:
    """The nearest monster in view."""
    here = state.hero.position
    enemies = monsters_in_view(state.floor)
    return min(enemies, key=lambda monster: here.distance_to(monster.position), default=None)


# What can be clicked: monsters in view, and the props and items on tiles that have been seen.


def can_be_clicked(floor: Floor, prop: Prop) -> bool:
    """A sign can be read again, but an open chest or door has no more to give."""
    if prop.kind.is_stepped_on or prop.kind.is_untouchable:
        return False
    return prop.kind.is_reusable or prop.id not in floor.done


def is_known(state: State, prop: Prop) -> bool:
    if not prop.kind.is_secret:
        return prop.tile in state.floor.seen
    is_near = state.hero.position.distance_to(place_of(state, prop)) <= TELLING
    return is_near and not prop.openers and not state.floor.in_view.isdisjoint(prop.tiles)


def place_of(state: State, thing: Thing) -> Vec:
    """Where the hero would touch it. A secret door in a thick wall has more than one side."""
    if isinstance(thing, Prop) and thing.kind.fills_its_area:
        return min(map(grid.center_of, thing.tiles), key=state.hero.position.distance_to)
    return thing.position


def known_props(state: State, content: Content) -> list[Prop]:
    floor, props = state.floor, floor_plan(state, content).props.values()
    return [prop for prop in props if can_be_clicked(floor, prop) and is_known(state, prop)]


def known_items(floor: Floor) -> list[GroundItem]:
    return [lying for lying in floor.items if tile_at(lying.position) in floor.seen]


def find_thing(state: State, content: Content, id: int) -> Thing | None:
    floor = state.floor
    prop = floor_plan(state, content).props.get(id)
    if prop:
        return prop if can_be_clicked(floor, prop) else None
    return floor.monster(id) or next((lying for lying in floor.items if lying.id == id), None)


def is_within(distance: float, state: State, thing: Thing) -> bool:
    """Whether a thing is that near, and not on the far side of a wall."""
    here, there = state.hero.position, place_of(state, thing)
    if here.distance_to(there) > distance:
        return False
    if isinstance(thing, Prop) and thing.kind.blocks_sight and thing.tile in state.floor.in_view:
        return True  # a door counts from beside its frame too, though the frame is in the way
    between = grid.tiles_along(here, there)[:-1]  # not its own tile, which a door blocks
    return state.floor.see_through.issuperset(between)


def nearest_thing(state: State, content: Content) -> Prop | GroundItem | None:
    """What the interact key would act on. Items come first, if there is room for them."""
    here = state.hero.position
    items = [lying for lying in known_items(state.floor) if not lying.just_dropped]
    fitting = [lying for lying in items if has_room_for(lying.item, state.hero, content)]
    for things in (fitting, known_props(state, content), items):
        nearby = [thing for thing in things if is_within(NEARBY, state, thing)]
        if nearby:
            return min(nearby, key=lambda thing: here.distance_to(thing.position))
    return None
