"""Floors, and what spreads over them: straw, moss, earth and carpet."""

from art.crawl.tiles.blobs import SOUTH, Joins, Side, gap, round_depth, square_depth, wobble
from art.crawl.tiles.brush import TILE, Box, chance, fill, over, painted, stonework
from art.tools.pixels import Picture, grid, recolored

VARIANTS = 8  # of each floor; the last two are cracked
CRACKS = ["k..... .k.... .kk... ...kkk ...k.. ..k...", "....k ..kk. .k... kk... ..k.."]
FLAGS: list[list[Box]] = [
    [(0, 0, 16, 16)],
    [(0, 0, 16, 8), (0, 8, 9, 8), (9, 8, 7, 8)],
    [(0, 0, 7, 9), (7, 0, 9, 9), (0, 9, 16, 7)],
    [(0, 0, 10, 16), (10, 0, 6, 7), (10, 7, 6, 9)],
    [(0, 0, 16, 10), (0, 10, 6, 6), (6, 10, 10, 6)],
    [(0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 8, 8), (8, 8, 8, 8)],
]
COBBLES: list[list[Box]] = [
    [(0, 0, 9, 8), (9, 0, 7, 8), (0, 8, 6, 8), (6, 8, 10, 8)],
    [(0, 0, 7, 9), (7, 0, 9, 7), (0, 9, 7, 7), (7, 7, 9, 9)],
    [(0, 0, 10, 7), (10, 0, 6, 10), (0, 7, 10, 9), (10, 10, 6, 6)],
]
BRICKS: list[Box] = [
    *((left, top, 8, 4) for left, top in ((0, 0), (0, 4), (8, 8), (8, 12))),
    *((left, top, 4, 8) for left, top in ((8, 0), (12, 0), (0, 8), (4, 8))),
]


def _worn(stones: list[Box], joint: str, body: str, lit: str, seed: int) -> Picture:
    """Paving whose joints are partly filled in, which keeps it quieter than the walls."""
    picture = stonework(stones, joint + body * 3, seed)
    for left, top, width, height in stones:
        luck = chance(seed, left, top, body)
        if width > 4 < height:
            fill(picture, joint, (left + width - 2, top + height - 2, 1, 1))
        if luck < 0.45:
            fill(picture, lit, (left + 1, top, 1 + int(luck * width), 1))
        if luck > 0.4:
            fill(picture, body, (left + 1 + int(luck * (width - 4)), top + height - 1, 2, 1))
        if width * height > 80:
            fill(picture, joint, (left + 2 + int(luck * (width - 6)), top + 2 + seed % 4, 1, 1))
    return picture


def _planks(seed: int) -> Picture:
    picture = painted(lambda x, y: "x" if y in (4, 10, 15) else "u")
    for top, width in ((0, 4), (5, 5), (11, 4)):
        x = int(chance(seed, top) * 24)
        if x < 11:
            fill(picture, "x", (x, top, 1, width), (x + 2, top + 2, 1, 1))
            fill(picture, "h", (x + 1, top, TILE - x - 1, 1))
        else:
            fill(picture, "h", (0, top, x - 8, 1), (x - 11, top + 2, 3 * (x % 2), 1))
    return picture


def _cobbles(seed: int) -> Picture:
    """Cold stones bedded in warm earth."""
    picture = painted(lambda x, y: "x")
    for left, top, width, height in COBBLES[seed % len(COBBLES)]:
        luck = chance(seed, left, top)
        body, lit = ("u", "h") if luck < 0.25 and seed == 3 else ("s", "t")
        fill(picture, body, (left + 1, top, width - 3, height - 1))
        fill(picture, body, (left, top + 1, width - 1, height - 3))
        fill(picture, body, (left, top + 1, width - 2, height - 2))
        if luck > 0.6:
            fill(picture, lit, (left + 1, top, width // 3, 1))
    return picture


def _marble(tones: str, seed: int) -> Picture:
    """A slab with its corners cut, so that a small diamond shows where four slabs meet."""
    joint, body, vein, inset = tuple(tones)

    def letter(x: int, y: int) -> str:
        corner = min(x + 1, 15 - x) + min(y + 1, 15 - y)
        if corner < 2:
            return inset
        return joint if corner == 2 or 15 in (x, y) else body

    veins = ["....k ..kk. .k... k....", "k.. .k.", "..k .k. k..", "."]
    streak = recolored(grid(veins[seed % 4]), "k", vein)
    return over(painted(letter), streak, 2 + seed * 3 % 8, 2 + seed * 5 % 8)


def floors() -> dict[str, list[Picture]]:
    seeds = range(VARIANTS)
    kinds = {
        "cellar_flags": ("x", [_worn(FLAGS[n % 6], "x", "u", "h", n) for n in seeds]),
        "bricks": ("x", [_worn(BRICKS, "x", "u", "h", n) for n in seeds]),
        "planks": ("x", [_planks(n) for n in seeds]),
        "crypt_flags": ("d", [_worn(FLAGS[n % 6], "e", "s", "t", n) for n in seeds]),
        "crypt_tiles": ("e", [_worn(FLAGS[5], "d", "s", "t", n) for n in seeds]),
        "violet_marble": ("n", [_marble("nzpp", n) for n in seeds]),
        "grey_marble": ("d", [_marble("dstp", n) for n in seeds]),
        "dusk_marble": ("n", [_marble("ndsp", n) for n in seeds]),
        "cobbles": ("x", [_cobbles(n) for n in seeds]),
    }
    for dark, tiles in kinds.values():
        for number, crack in enumerate(CRACKS, VARIANTS - len(CRACKS)):
            tiles[number] = over(tiles[number], recolored(grid(crack), "k", dark), 5, 4)
    return {name: tiles for name, (_, tiles) in kinds.items()}


def _ragged_depth(joins: Joins, x: int, y: int) -> float:
    return round_depth(joins, x, y, 15) - 3.4 + 2.8 * wobble(x, y)


def earth(joins: Joins, seed: int = 0) -> Picture:
    def letter(x: int, y: int) -> str:
        if _ragged_depth(joins, x, y) < 0:
            return "."
        if chance(seed, x // 2, y, "pebble") < 0.02:
            return "h"
        pitted = chance(seed, x // 2, y - 1, "pebble") < 0.02 or chance(seed, x, y) < 0.025
        return "x" if pitted else "u"

    return painted(letter)


def straw(joins: Joins, seed: int = 0) -> Picture:
    picture = painted(lambda x, y: "u" if _ragged_depth(joins, x, y) > 0.5 else ".")
    for stalk in range(20):
        x, y = (int(chance(seed, stalk, axis) * TILE) for axis in "xy")
        slope = stalk % 3 - 1
        if _ragged_depth(joins, x, y) > -1.5:
            letter = "h" if stalk < 13 else "H"
            steps = (((x + n) % TILE, (y + slope * n // 2) % TILE) for n in range(-2, 2))
            inside = (step for step in steps if _ragged_depth(joins, *step) > -2)
            fill(picture, letter, *((across, down, 1, 1) for across, down in inside))
    return picture


def moss(joins: Joins, seed: int = 0) -> Picture:
    def letter(x: int, y: int) -> str:
        depth = _ragged_depth(joins, x, y) + 3 * chance(x // 2, y // 2) - 1.5
        if depth < 0:
            return "."
        if chance(seed, x, y // 2, "tuft") < 0.035:
            return "G"
        return "e" if chance(seed, x // 2, y) < (0.3 if depth < 1 else 0.06) else "g"

    return painted(letter)


def carpet(joins: Joins, seed: int = 0) -> Picture:
    def letter(x: int, y: int) -> str:
        depth = square_depth(joins, x, y)
        if depth < 6:
            return "H" if depth == 2 and (x + y) % 4 == 0 else "xraqrq"[depth]
        diamond = abs(x - 8) + abs(y - 8)
        return "r" if diamond in (0, 3) or (x, y) == (0, 0) else "q"

    return painted(letter)


def bridge(north_south: bool) -> Picture:
    """Boards laid across the way."""

    def letter(x: int, y: int) -> str:
        along, across = (y, x) if north_south else (x, y)
        if along % 4 == 3:
            return "u"
        if along % 4 == 1 and across == 2:
            return "s"
        return "H" if along % 4 == 0 and chance(along, across // 4) < 0.4 else "h"

    return painted(letter)


def beam(side: Side) -> Picture:
    """A timber along one side of a tile, to finish a bridge or a deck."""

    def letter(x: int, y: int) -> str:
        depth, along = (gap(x, side[0]), y) if side[0] else (gap(y, side[1]), x)
        bands = "xhH" if side == SOUTH else "kHhx"
        if depth >= len(bands):
            return "."
        return "u" if along == 7 and 0 < depth < len(bands) - 1 else bands[depth]

    return painted(letter)


def steps(tones: str) -> Picture:
    """Shallow steps that climb northward. `tones`: tread, nose, riser, shade."""
    return painted(lambda x, y: tones[(0, 0, 0, 0, 1, 2, 2, 3)[y % 8]])
