"""What the hero can see. Rays go out from the hero's tile in all directions, and stop at walls."""

import math
from functools import cache

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.grid import (
    Tile,
    around,
    center_of,
    line_stays_on,
    tile_at,
    tiles_along,
)
from wickhollow.adventures.crawl.rules.state import Floor, Monster, State
from wickhollow.core.geometry import Vec


def look_around(state: State, content: Content) -> None:
    """Work out what is in view. That changes only when the hero's tile does, or a door opens."""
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
    walls = {near for tile in ground for near in around(tile)} - floor.see_through
    floor.in_view = ground | walls
    floor.seen |= floor.in_view


@cache  # the rays are the same wherever the hero stands, so they are made only once
def rays(sight: int) -> list[list[Tile]]:
    """The tiles on each line from (0, 0) out to the edge of a circle."""
    span = range(-sight, sight + 1)
    ends = [(x, y) for x in span for y in span if sight in (abs(x), abs(y))]
    lines = [tiles_along(center_of((0, 0)), center_of(end)) for end in ends]
    return [[tile for tile in line if math.hypot(*tile) < sight + 0.5] for line in lines]


def is_in_view(floor: Floor, position: Vec) -> bool:
    return tile_at(position) in floor.in_view


def nothing_between(floor: Floor, start: Vec, end: Vec) -> bool:
    """Whether a blow or a shot can pass. Walls and closed doors stop both."""
    return line_stays_on(floor.see_through, start, end)


def monsters_in_view(floor: Floor) -> list[Monster]:
    return [monster for monster in floor.monsters if is_in_view(floor, monster.position)]


def nearest_enemy(state: State) -> Monster | None:
    """The nearest monster in view."""
    here = state.hero.position
    enemies = monsters_in_view(state.floor)
    return min(enemies, key=lambda monster: here.distance_to(monster.position), default=None)
