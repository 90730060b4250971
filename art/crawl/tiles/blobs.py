"""Blob sets: the 47 shapes that a tile needs to join up with any of its eight neighbours."""

import itertools
import math

from art.crawl.tiles.brush import TILE

Side = tuple[int, int]
Joins = frozenset[Side]  # the neighbours that are of the tile's own kind

# Clockwise from north, which is the order that Tiled's terrain sets use.
AROUND: list[Side] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
NORTH, EAST, SOUTH, WEST = (0, -1), (1, 0), (0, 1), (-1, 0)


def tidied(joins: Joins) -> Joins:
    """A corner only shows when both sides next to it join. That makes 47 shapes out of 256."""
    return frozenset((x, y) for x, y in joins if not (x and y) or {(x, 0), (0, y)} <= joins)


def _every_shape() -> list[Joins]:
    choices = itertools.product((False, True), repeat=len(AROUND))
    return list(dict.fromkeys(tidied(frozenset(itertools.compress(AROUND, c))) for c in choices))


SHAPES = _every_shape()
MIDDLE = frozenset(AROUND)


def gap(position: int, side: int) -> int:
    """How many pixels lie between a row or column and the neighbour on that side."""
    return {-1: position, 0: 0, 1: TILE - 1 - position}[side]


def square_depth(joins: Joins, x: int, y: int) -> int:
    """How far a pixel is inside a shape with square corners."""
    return min((max(gap(x, a), gap(y, b)) for a, b in MIDDLE - joins), default=TILE)


def round_depth(joins: Joins, x: int, y: int, radius: int) -> float:
    """How far a pixel is inside a shape with round corners. It is negative outside."""
    depths = [math.hypot(gap(x, a), gap(y, b)) for a, b in MIDDLE - joins]
    for a, b in itertools.product((-1, 1), repeat=2):
        across, down = radius - gap(x, a), radius - gap(y, b)
        if not {(a, 0), (0, b)} & joins and across > 0 and down > 0:
            depths.append(radius - math.hypot(across, down))
    return min(depths, default=TILE)


def wobble(x: int, y: int) -> float:
    """From -1 to 1, and repeating with the tiles, so that a wavy edge carries on next door."""
    turn = math.tau / TILE
    return 0.6 * math.sin((x + y) * turn) + 0.4 * math.sin((2 * x - 3 * y) * turn + 1)
