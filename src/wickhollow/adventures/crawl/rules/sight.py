"""What the hero can see. Rays go out from the hero's tile in all directions, and stop at walls."""

import math
from functools import cache, lru_cache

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
    stopped: set[int] = set()  # the rays that have met a wall
    for (across, down), rays in rays_by_tile(content.hero.sight):
        if not rays <= stopped:
            tile = column + across, row + down
            if tile in floor.see_through:
                ground.add(tile)
            else:
                stopped |= rays
    # Rays miss corners and graze walls, so every wall that touches visible ground is shown.
    walls = set().union(*map(touching, ground)) - floor.see_through
    floor.in_view = ground | walls
    floor.seen |= floor.in_view


@cache
def rays_by_tile(sight: int) -> list[tuple[Tile, set[int]]]:
    """Each tile near a hero on (0, 0), nearest first, with the numbers of the rays that cross it.

    Many rays share a tile, so going tile by tile is a third of the work of going ray by ray.
    The answer is the same wherever the hero stands, hence `cache`.
    """
    span = range(-sight, sight + 1)
    rim = [(x, y) for x in span for y in span if sight in (abs(x), abs(y))]
    rays: dict[Tile, set[int]] = {}
    for number, end in enumerate(rim):
        for tile in tiles_along(center_of((0, 0)), center_of(end)):
            if math.hypot(*tile) < sight + 0.5:
                rays.setdefault(tile, set()).add(number)
    nearest_first = sorted(rays, key=lambda tile: abs(tile[0]) + abs(tile[1]))
    return [(tile, rays[tile]) for tile in nearest_first]


@lru_cache(maxsize=1024)
def touching(tile: Tile) -> frozenset[Tile]:
    """Most of what is in view was in view a step ago, so remembering these saves making them."""
    return frozenset(around(tile))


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
