"""Finding a way round walls.

The idea is a flood. Pour water on one tile, and note at which step it reaches each of the others.
From any wet tile, a shortest way back is then to keep stepping to a neighbour that got wet sooner.
"""

import math
from collections.abc import Iterator, Set
from itertools import islice, pairwise

from wickhollow.adventures.crawl.rules.grid import Tile, around, beside, center_of, tile_at
from wickhollow.adventures.crawl.rules.movement import can_walk_straight, standing_room
from wickhollow.core.geometry import Vec

LONGEST_WALK = 200  # steps; a click into the void must not search the whole of a huge map
DEEPEST_CLICK = 5  # tiles; how far round a click in a wall we look for ground

Steps = dict[Tile, int]  # how many steps each tile is from where the flood began


def flood(start: Tile, walkable: Set[Tile], steps: Steps) -> Iterator[list[Tile]]:
    """Yield the tiles that are 0 steps away, then those at 1, and so on, noting each in `steps`.

    `yield` hands over one ring and then waits, so the flood spreads only as far as it is needed.
    """
    steps[start] = distance = 0
    ring = [start]
    while ring:
        yield ring
        inner, ring = ring, []
        distance += 1
        for tile in inner:
            for neighbour in beside(tile):
                if neighbour not in steps and neighbour in walkable:
                    steps[neighbour] = distance
                    ring.append(neighbour)


def step_back(tile: Tile, steps: Steps) -> Tile:
    """The neighbour that is nearest to the flood's start. A diagonal step may not cut a corner."""
    column, row = tile
    choices = [
        (x, y)
        for x, y in around(tile)
        if (x, y) in steps and (x, row) in steps and (column, y) in steps
    ]
    return min(choices, key=lambda choice: steps[choice])


def way_back(tile: Tile, steps: Steps) -> Iterator[Tile]:
    """The tiles that lead from this one to the flood's start."""
    while steps[tile] > 0:
        tile = step_back(tile, steps)
        yield tile


def route(start: Tile, goal: Tile, walkable: Set[Tile]) -> list[Tile]:
    """The tiles from `start` to `goal`, or to the nearest tile to it that can be reached."""
    near_enough = nearest_ground(goal, walkable)
    steps: Steps = {}
    for ring in islice(flood(start, walkable, steps), LONGEST_WALK):
        if not near_enough.isdisjoint(ring):
            break
    end = goal if goal in steps else min(steps, key=lambda tile: math.dist(tile, goal))
    return [end, *way_back(end, steps)][::-1]


def nearest_ground(goal: Tile, walkable: Set[Tile]) -> set[Tile]:
    """The walkable tiles that are nearest to a goal, which may lie in a wall or in deep water.

    A flood can stop at any of them. It would never reach the goal, and so cover the whole floor.
    """
    if goal in walkable:
        return {goal}
    column, row = goal
    span = range(-DEEPEST_CLICK, DEEPEST_CLICK + 1)
    ground = [
        (column + x, row + y) for x in span for y in span if (column + x, row + y) in walkable
    ]
    least = min((math.dist(tile, goal) for tile in ground), default=0)
    return {tile for tile in ground if math.dist(tile, goal) == least}


def find_path(start: Vec, goal: Vec, walkable: Set[Tile]) -> list[Vec]:
    """Points to walk through, in straight lines. The last is as near to `goal` as can be."""
    tiles = route(tile_at(start), tile_at(goal), walkable)
    points = [center_of(tile) for tile in bends(tiles)]
    points.append(standing_room(goal, tiles[-1], walkable))
    return pull_tight(start, points, walkable)


def path_length(start: Vec, path: list[Vec]) -> float:
    return sum(one.distance_to(following) for one, following in pairwise([start, *path]))


def bends(tiles: list[Tile]) -> list[Tile]:
    """The first and last tiles of a route, and those at which it turns."""
    turns = [
        (x, y)
        for before, (x, y), after in zip(tiles, tiles[1:], tiles[2:], strict=False)
        if (x - before[0], y - before[1]) != (after[0] - x, after[1] - y)
    ]
    return [tiles[0], *turns, tiles[-1]]


def pull_tight(start: Vec, points: list[Vec], walkable: Set[Tile]) -> list[Vec]:
    """Skip every point that a straight line can skip, as if the path were a string pulled tight."""
    path = [start]
    for point, following in pairwise(points):
        if not can_walk_straight(path[-1], following, walkable):
            path.append(point)
    return [*path[1:], points[-1]]
