"""How bodies meet walls: they slide along them and slip round corners, so that nobody sticks.

To a wall, every body is the same small square at its feet. So even the largest fits a doorway.
"""

from collections.abc import Set
from math import floor

from wickhollow.adventures.crawl.rules.grid import (
    TILE_SIZE,
    Tile,
    center_of,
    line_stays_on,
    tile_at,
)
from wickhollow.core.geometry import Rect, Vec

FOOT = 5  # pixels from the middle of the square to its sides
CORNERS = [Vec(x, y) for x in (-FOOT, FOOT) for y in (-FOOT, FOOT)]
LEEWAY = 2.5  # how far from a tile's center the square is still well inside the tile
CORNER_HELP = 9  # a body that misses an opening by no more than this is steered into it


def dot(one: Vec, other: Vec) -> float:
    """Above 0 if two steps go roughly the same way, 0 at right angles, and below 0 if opposed."""
    return one.x * other.x + one.y * other.y


def fits(position: Vec, walkable: Set[Tile]) -> bool:
    left, right = floor((position.x - FOOT) / TILE_SIZE), floor((position.x + FOOT) / TILE_SIZE)
    top, bottom = floor((position.y - FOOT) / TILE_SIZE), floor((position.y + FOOT) / TILE_SIZE)
    return (
        (left, top) in walkable
        and (right, top) in walkable
        and (left, bottom) in walkable
        and (right, bottom) in walkable
    )


def can_walk_straight(start: Vec, end: Vec, walkable: Set[Tile]) -> bool:
    return all(line_stays_on(walkable, start + corner, end + corner) for corner in CORNERS)


def standing_room(point: Vec, tile: Tile, walkable: Set[Tile]) -> Vec:
    """The place on a walkable tile that is nearest to `point` and has room for a body."""
    if tile_at(point) == tile and fits(point, walkable):
        return point
    center = center_of(tile)
    return Rect(center.x, center.y, 0, 0).inset(-LEEWAY).nearest_to(point)


def slide(position: Vec, step: Vec, walkable: Set[Tile]) -> Vec:
    """Where a step ends. If a wall is in the way, the body does as much of the step as it can."""
    ahead = position + step
    if fits(ahead, walkable):
        return ahead
    across, down = Vec(step.x, 0), Vec(0, step.y)
    main, minor = (across, down) if abs(step.x) >= abs(step.y) else (down, across)
    if fits(position + main, walkable):
        return position + main
    for sidestep in (round_corner(position, main, minor, walkable), minor):
        if sidestep and fits(position + sidestep, walkable):
            return position + sidestep
    return position


def round_corner(position: Vec, main: Vec, minor: Vec, walkable: Set[Tile]) -> Vec | None:
    """A sidestep toward an opening that a blocked step only just missed."""
    side = Vec(main.y, main.x).direction()
    for miss in range(1, CORNER_HELP + 1, 2):
        for way in (side, side * -1):
            against_the_step = dot(way, minor) < -main.length() / 2
            if not against_the_step and fits(position + main + way * miss, walkable):
                return way * min(main.length(), miss)
    return None


def nearest_room(position: Vec, walkable: Set[Tile]) -> Vec:
    """The position itself if a body fits there, or else the center of the nearest open tile."""
    if fits(position, walkable):
        return position
    centers = [center_of(tile) for tile in sorted(walkable)]
    return min(centers, key=position.distance_to)
