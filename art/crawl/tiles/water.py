"""Shallow water with stone banks, and deep water that lies within it."""

from art.crawl.tiles.blobs import MIDDLE, Joins, round_depth, wobble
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
            return "d" if (x + y) % 8 == 0 else "m" if depth > 0.5 else "t"
        if y < 9:
            above = [round_depth(joins, x, max(0, y - n), 7) for n in (BANK, BANK + 1)]
            if above[0] < 1.5:
                return "n" if x % 8 == 0 else "d"
            depth = min(depth, 2 if above[1] < 1.5 else depth)
        if depth < 2.5:
            return "e"
        if joins != MIDDLE:  # by a bank, the only ripple is the one that laps at it
            lap = 3.5 + (0, 0.8, 1.6, 0.8)[frame] + 0.7 * wobble(x, y)
            return "C" if abs(depth - lap) < 0.45 and wobble(y, x) > 0 else "c"
        return "csC"[_ripple(x, y, frame, seed)]

    return painted(letter)


def deep(joins: Joins, frame: int, seed: int = 0) -> Picture:
    def letter(x: int, y: int) -> str:
        depth = round_depth(joins, x, y, 13) + wobble(x + frame * 4, y) - 1
        if depth < 0:
            return "c"
        if depth < 4:
            return "c" if depth < 2 and (x + y) % 2 else "N"
        return "Ncb"[_ripple(x, y, frame, seed)] if depth > 5 else "N"

    return painted(letter)
