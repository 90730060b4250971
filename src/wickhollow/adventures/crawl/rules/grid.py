"""The floor is a grid of tiles. Bodies move freely across it, so their positions are pixels."""

import math
from collections.abc import Set
from functools import lru_cache
from itertools import product

from wickhollow.core.geometry import Rect, Vec

TILE_SIZE = 16  # pixels

Tile = tuple[int, int]  # column and row

EMPTY, FREE, LOW, SOLID = range(4)  # kinds of ground. Where layers differ, the highest counts


@lru_cache(maxsize=1)
def open_tiles(ground: bytes, width: int) -> tuple[frozenset[Tile], frozenset[Tile]]:
    """Those that can be walked on, and those that can be seen through.

    A set of tiles is 200 times the size of their bytes, so only the last floor's sets are kept.
    """
    tiles = [(x, y) for y, x in product(range(len(ground) // width), range(width))]
    walkable = frozenset(tile for tile, kind in zip(tiles, ground, strict=True) if kind == FREE)
    return walkable, walkable | {it for it, kind in zip(tiles, ground, strict=True) if kind == LOW}


def tile_at(point: Vec) -> Tile:
    return math.floor(point.x / TILE_SIZE), math.floor(point.y / TILE_SIZE)


def center_of(tile: Tile) -> Vec:
    x, y = tile
    return Vec((x + 0.5) * TILE_SIZE, (y + 0.5) * TILE_SIZE)


def tiles_in(area: Rect) -> list[Tile]:
    """Those whose centers lie in it."""
    (left, top), (right, bottom) = tile_at(area.corner), tile_at(Vec(area.right, area.bottom))
    tiles = [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
    return [tile for tile in tiles if area.contains(center_of(tile))]


def beside(tile: Tile) -> tuple[Tile, ...]:
    """The four tiles that share a side with this one."""
    x, y = tile
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def around(tile: Tile) -> tuple[Tile, ...]:
    """The eight tiles that share a side or a corner with this one."""
    x, y = tile
    return *beside(tile), (x + 1, y + 1), (x - 1, y + 1), (x + 1, y - 1), (x - 1, y - 1)


def tiles_along(start: Vec, end: Vec) -> list[Tile]:
    """Every tile that a straight line passes through, in order."""
    x, y = tile_at(start)
    last_x, last_y = tile_at(end)
    tiles = [(x, y)]
    while x != last_x or y != last_y:
        # The line leaves this tile through whichever edge it reaches first.
        if share_to_edge(start.x, end.x, x, last_x) < share_to_edge(start.y, end.y, y, last_y):
            x += 1 if last_x > x else -1
        else:
            y += 1 if last_y > y else -1
        tiles.append((x, y))
    return tiles


def share_to_edge(start: float, end: float, column: int, last_column: int) -> float:
    """How far along a line (0 to 1) it leaves this column. It works for rows as well."""
    if column == last_column:
        return math.inf
    edge = (column + 1 if last_column > column else column) * TILE_SIZE
    return (edge - start) / (end - start)


def line_stays_on(tiles: Set[Tile], start: Vec, end: Vec) -> bool:
    return set(tiles_along(start, end)) <= tiles
