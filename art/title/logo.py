"""The game's name, written with a broad pen, and the window's icon."""

from itertools import pairwise

import numpy as np

from art.tools import scenery
from art.tools.pixels import Picture, blank, compose, grid, outlined
from art.tools.scenery import Mask, fill, rim
from art.tools.sheets import Animation, save_picture, save_sheet

SIZE = (296, 68)
FRAMES = 6
NIB = ((-3, 1), (2, -3), (3, -2), (3, 0), (-2, 3), (-3, 3))  # held at a slant: thick and thin
CANDLE_X = 71

Stroke = list[tuple[int, int]]
TALL_STEM: Stroke = [(0, 12), (4, 10), (4, 50), (7, 53), (10, 50)]
O_STROKES = [[(3, 32), (3, 48), (10, 53), (19, 47)], [(3, 32), (12, 26), (19, 31), (19, 47)]]

# Each letter's width, and the path of the pen through each of its strokes.
LETTERING: dict[str, tuple[int, list[Stroke]]] = {
    "W": (58, [
        [(-3, 15), (2, 10), (6, 10), (9, 15), (9, 47), (17, 54), (28, 45)],
        [(22, 14), (26, 11), (28, 15), (28, 47), (36, 54), (45, 46)],
        [(45, 46), (48, 37), (48, 19), (43, 11), (47, 7)],
    ]),
    "i": (15, []),
    "c": (25, [[(18, 31), (12, 26), (3, 32), (3, 48), (10, 53), (19, 48)]]),
    "k": (31, [
        TALL_STEM,
        [(4, 35), (15, 26), (20, 31), (8, 40)],
        [(13, 38), (19, 50), (23, 53), (26, 50)],
    ]),
    "h": (31, [TALL_STEM, [(4, 34), (15, 26), (21, 31), (21, 50), (24, 53), (26, 51)]]),
    "o": (27, O_STROKES),
    "l": (15, [TALL_STEM]),
    "w": (40, [
        [(0, 29), (3, 26), (5, 29), (5, 48), (11, 53), (19, 47)],
        [(16, 28), (18, 26), (19, 29), (19, 48), (25, 53), (34, 46), (34, 31), (31, 27), (35, 23)],
    ]),
}  # fmt: skip

CANDLE = grid("""
    .wy..yw.
    wwwyywwS
    wwwwwwwS
    wwwwwwwS
    wSwwSwwS
    wSwwSwSH
    SwwwSwSH
    wwwwwSSH
""")
HOLDER = grid("""
    ywyyyyyaaaao
    .aaaaaooooh.
    ....yaoh....
    ..yyaaaooh..
""")
CAP = grid("""
    .........vmmt.........
    ........vm..ts........
    ........mt..ts........
    .........mtts.........
    ........vmmtts........
    ......vvmmtttssd......
    ...vvvmmmttttssssdd...
    vvmmmmmttttttsssssdddd
    .sssssddddddddddnnnnn.
""")
WICK = grid("""
    ...w..
    ..ww..
    ..www.
    .wwww.
    wwwwww
    wwwwww
    wwyyww
    .wyxw.
    ...x..
    .SwSH.
    .SSSH.
    .HSHh.
""")
FOOT = grid("""
    .vmmmmttttttssssd.
    vmmmtttttttssssddd
    .ssssdddddddnnnnn.
    ..mtts......tsdd..
    .mttsd......ssddn.
""")


def written() -> Mask:
    ink = np.zeros(SIZE[::-1], dtype=bool)
    left = 10
    for letter in "Wickhollow":
        width, strokes = LETTERING[letter]
        for start, end in (pair for stroke in strokes for pair in pairwise(stroke)):
            for x, y in np.linspace(start, end, 45).round():
                ink |= scenery.polygon(SIZE, [(left + x + dx, y + dy) for dx, dy in NIB])
        left += width
    return ink


def gilded() -> Picture:
    ink = written()
    y = scenery.coordinates(SIZE)[1]
    picture = scenery.shade((58 - y) / 42, "oaay", ink, 0.6)
    fill(picture, rim(ink, 1, 0), "o")
    fill(picture, rim(ink, 0, 1), "R")
    fill(picture, rim(ink, -1, 0), "y")
    fill(picture, rim(ink, 0, -1), "w")
    wax = grid("wwwwwSSH " * 18)
    for part, bottom in ((wax, 54), (CANDLE, 36), (HOLDER, 57)):
        scenery.plant(picture, part, CANDLE_X + 1, bottom)
    side = blank(*SIZE)
    fill(side, scenery.solid(picture), "q")
    return outlined(
        outlined(compose(SIZE, (side, 1, 3), (side, 0, 2), (side, 0, 1), (picture, 0, 0)), "x")
    )


def flame(frame: int) -> Picture:
    """A teardrop whose tip sways."""
    size = (15, 22)
    x, y = scenery.coordinates(size)
    turn = frame / FRAMES * np.pi * 2
    up = ((21 - y) / (19 + np.sin(turn * 2) * 2)).clip(0, 1)
    half = np.sin(up**0.6 * np.pi) * 5.2 + 0.01
    out = abs(x - 7 - np.sin(turn - up * 3) * up**2 * 2.4) / half
    picture = scenery.shade(1.45 - out * 0.95 - up * 0.85, "Roayw", (out < 1) & (half > 0.4), 0)
    scenery.plant(picture, grid("x x x k"), 7, 22)
    return picture


def icon() -> Picture:
    size = (32, 32)
    glass = scenery.polygon(size, [(7, 10), (24, 10), (22, 25), (9, 25)])
    picture = scenery.shade(1.1 - scenery.distance(size, (15.5, 18)) / 10, "Roay", glass, 0)
    fill(picture, rim(glass, -2, 0), "s")
    fill(picture, rim(glass, 2, 0), "d")
    for part, bottom in ((CAP, 11), (WICK, 26), (FOOT, 31)):
        scenery.plant(picture, part, 16, bottom)
    return outlined(picture)


def build() -> None:
    word = gilded()
    frames = [compose(SIZE, (word, 0, 0), (flame(n), CANDLE_X - 6, 7)) for n in range(FRAMES)]
    save_sheet("title/logo", {"idle": Animation(frames, 9)}, (SIZE[0] // 2, SIZE[1] // 2))
    save_picture("common/icon", icon())
