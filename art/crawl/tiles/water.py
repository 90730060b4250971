"""Shallow water with stone banks, and deep water that lies within it."""

import math

from art.crawl.tiles.blobs import Joins, round_depth, wobble
from art.crawl.tiles.brush import chance, painted
from art.tools.pixels import Picture

FRAMES = 4
BANK = 3  # the height of the north bank, which is the only one that faces the viewer


def _ripple(x: int, y: int, frame: int, seed: int) -> int:
    """0 for still water, 1 for a ripple, 2 for its crest. Each ripple swells and fades in turn."""
    for number in range(2):
        middle = 3 + int(chance(seed, number, "x") * 10)
        row = 1 + number * 8 + int(chance(seed, number, "y") * 6)
        age = (frame + number * 2 + seed) % FRAMES
        reach = abs(x - middle)
        if y == row and reach < (1, 2, 3, 0)[age]:
            return 2 if age == 1 or (age == 2 and reach == 2) else 1
        if y == row + 1 and age >= 2 and reach in (age - 1, age):
            return 1
    return 0


def shallow(joins: Joins, frame: int, seed: int = 0) -> Picture:
    def letter(x: int, y: int) -> str:
        depth = round_depth(joins, x, y, 7)
        if depth < -0.5:
            return "."
        if depth < 1.5:
            return "d" if (x + y) % 8 == 0 else "t" if depth > 0.5 else "s"
        if y < 9:
            above = [round_depth(joins, x, max(0, y - n), 7) for n in (BANK, BANK + 1)]
            if above[0] < 1.5:
                return "n" if x % 8 == 0 else "d"
            depth = min(depth, 2 if above[1] < 1.5 else depth)
        if depth < 2.5:
            return "C" if math.sin((x + y + frame * 4) * math.tau / 16) > 0.2 else "e"
        return "csC"[_ripple(x, y, frame, seed)]

    return painted(letter)


def deep(joins: Joins, frame: int, seed: int = 0) -> Picture:
    def letter(x: int, y: int) -> str:
        depth = round_depth(joins, x, y, 9) + 0.8 * wobble(x, y) - 0.5
        if depth < 0:
            return "c"
        if depth < 4:
            return "e" if depth < 2.5 or (x + y) % 2 else "n"
        return "nNc"[_ripple(x, y, frame, seed)]

    return painted(letter)
