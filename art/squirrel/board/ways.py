"""Trails, and the stepping stones that are the board's spaces."""

import numpy as np

from art.tools.pixels import Picture, blank, grid, recolored
from art.tools.scenery import coordinates, fill

SIZE = (16, 16)
SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # bit 0 of a trail's number is north, and so on
TRAILS = {"earth": "uHS", "planks": "xhH", "snow": "tmv", "cinders": "kst", "leaves": "uSw"}

STONE = grid("""
    ................
    ................
    .....kkkkkk.....
    ...kkwwwwwwkk...
    ..kwwvvvvvvvvk..
    .kwvvmmmmmmvvvk.
    .kwvmmmmmmmmvvk.
    .kwvmmmmmmmmvvk.
    .kvvmmmmmmmmvvk.
    .kvvvmmmmmmvvvk.
    .ksvvvvvvvvvvsk.
    ..kssvvvvvvssk..
    ...kksssssskk...
    .....kkkkkk.....
    ................
    ................
""")
# Each area's colours, from the stone's lit edge to its side, and a mark for those who cannot
# tell the colours apart.
STONES = {
    "Woodland": ("wlGg", "..e.. .eee. eeeee ..e.."),
    "Ocean": ("wiBb", ".N..N N.NN. .N..N N.NN."),
    "Swamp": ("KPpz", ".KKK. KKKKK ..K.. ..K.."),
    "Fire": ("yoRq", "..y.. .yy.y yyyyy .yyy."),
    "Ice": ("wwiB", "b.b.b .bbb. .bbb. b.b.b"),
    "Squirrel": ("wyah", ".uuu. uuuuu .hhh. ..h.."),
}


def stone(area: str) -> Picture:
    colors, mark = STONES[area]
    picture = recolored(STONE, "wvms", colors)
    picture.alpha_composite(grid(mark), (6, 5))
    return picture


def trail(style: str, number: int) -> Picture:
    """The piece that leads to the sides whose bits are set in `number`."""
    x, y = (field - 7.5 for field in coordinates(SIZE))
    sides = [side for bit, side in enumerate(SIDES) if number >> bit & 1]
    corner_x, corner_y = sum(a for a, _ in sides) * 8, sum(b for _, b in sides) * 8
    if len(sides) == 2 and corner_x and corner_y:  # a bend is a quarter of a circle
        aside = abs(np.hypot(x - corner_x, y - corner_y) - 8)
        along = np.arctan2(y - corner_y, x - corner_x) * 7.6
    else:
        arms = [np.where(x * a + y * b > 0, abs(x * b + y * a), 99) for a, b in sides]
        aside = np.min([np.hypot(x, y), *arms], axis=0)
        along = np.where(abs(x) > abs(y), x, y) if len(sides) != 2 else (x if sides[0][0] else y)
    edge, middle, light = tuple(TRAILS[style])
    picture = blank(*SIZE)
    fill(picture, aside < 3.6, edge)
    fill(picture, aside < 2.6, middle)
    if style == "planks":
        fill(picture, (aside < 2.6) & (along % 4 < 2), light)
        fill(picture, (aside < 2.6) & (along % 4 >= 3), "u")
    else:
        pebbles = np.random.default_rng(number).random(aside.shape)
        fill(picture, (aside < 2.6) & (pebbles < 0.16), light)
        fill(picture, (aside > 1.6) & (aside < 2.6) & (pebbles > 0.8), edge)
    return picture
