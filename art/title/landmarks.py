"""The places that hint at the adventures: the crag, its tower and gate, and the town's belfry."""

import numpy as np

from art.title.brush import Brush, X, Y, area, courses
from art.title.houses import gable, window
from art.title.sky import SIZE, WIDTH
from art.tools import scenery
from art.tools.pixels import compose, grid, outlined
from art.tools.scenery import distance, noise, ridge, rim

TOWER_X, TOWER_FOOT = 572, 172
GATE_X, GATE_FOOT = 574, 276

SKULL = grid("""
    m...........m
    mt..mmmtt..ts
    .mtmvvmmttts.
    ..tmvmmmtts..
    ...mkkmkks...
    ...mkCmCks...
    ...tmmktts...
    ....mttts....
    ....mktks....
""")


def crag(brush: Brush) -> None:
    """Ledges from the back to the front, each lit along its top."""
    ledges = (
        [(470, 300), (505, 228), (522, 218), (536, 170), (606, 166), (616, 184), (640, 190)],
        [(440, 310), (480, 252), (512, 244), (528, 208), (580, 200), (612, 212), (640, 206)],
    )
    for seed, points in enumerate(ledges):
        skyline = ridge(WIDTH, points, 4, seed)
        shape = (skyline <= Y) & (points[0][0] < X) & (Y < 316)
        light = scenery.rock(SIZE, (13, 22), seed) + 0.2 - (Y - skyline).clip(0, 60) / 330
        brush.shade(light, "knnds", shape)
        brush.fill(rim(shape, -1, 0), "p")
        turf = shape & (Y - skyline < noise(SIZE, (4, 30), seed) * 11 - 1)
        brush.fill(turf, "e")
        brush.fill(turf & rim(shape, 0, -1), "c")
        for x, height in (((612, 36), (628, 48), (541, 18)), ((490, 26), (503, 36), (624, 24)))[
            seed
        ]:
            brush.plant(scenery.pine(height, "kec", x), x, int(skyline[x]) + 5)


def turret(brush: Brush, middle: int, top: int, bottom: int, half: int, flare: float = 0) -> None:
    across = (X - middle) / (half + ((Y - top) / (bottom - top)).clip(0, 1) ** 3 * flare)
    shape = (abs(across) <= 1) & (top <= Y) & (bottom > Y)
    bowed = Y - np.round(across**2 * 2).clip(0, 2)
    light = 0.5 - across * 0.26 + courses(5, 4, 5, bowed) * 0.7 - (top + 3 > Y) * 0.3
    brush.shade(light, "knds", shape)
    brush.fill(rim(shape, -1, 0), "t")


def spire(brush: Brush, middle: int, eaves: int, half: int, height: int, lean: float) -> None:
    up = ((eaves - Y) / height).clip(0, 1)
    across = (X - middle - up**3 * lean) / (half * (1 - up) ** 1.5 + 0.7)
    shape = (abs(across) <= 1) & (eaves >= Y) & (eaves - height < Y)
    brush.shade(0.5 - across * 0.3 + courses(4, 3, 6) * 0.6, "knzp", shape)
    brush.fill(rim(shape, 0, 1), "k")


def slit(brush: Brush, x: int, y: int, width: int, height: int) -> None:
    brush.arch(x - 1, y - 1, width + 2, height + 2, "k")
    brush.arch(x, y, width, height, "C")
    brush.box(x + 1, y + 2, width - 2, height - 2, "i")


def tower(brush: Brush) -> None:
    x = TOWER_X
    brush.line([(x - 8, 140), (x - 22, 124)], "n", 4)
    brush.box(x - 22, 119, 14, 5, "n")
    turret(brush, x - 23, 106, 126, 5, -3)
    spire(brush, x - 23, 106, 9, 23, -3)
    turret(brush, x + 15, 122, TOWER_FOOT, 6, 2)
    spire(brush, x + 16, 122, 10, 22, 2)
    turret(brush, x, 88, TOWER_FOOT, 10, 5)
    turret(brush, x, 66, 90, 14)
    brush.box(x - 17, 87, 35, 2, "s")
    brush.box(x - 16, 89, 33, 2, "k")
    for corbel in range(-13, 14, 5):
        brush.box(x + corbel, 91, 2, 3, "n")
    spire(brush, x, 66, 21, 48, 10)
    for spot in (
        (-10, 73, 3, 9),
        (-3, 72, 6, 11),
        (7, 73, 3, 9),
        (-4, 104, 3, 7),
        (1, 128, 3, 7),
        (-24, 111, 3, 6),
        (-5, 155, 6, 11),
    ):
        slit(brush, x + spot[0], *spot[1:])
    brush.plant(grid("..y.. ..y.. yywyy ..y.. ..y.."), x + 9, 20)


def gate(brush: Brush) -> None:
    x, spring = GATE_X, GATE_FOOT - 24
    # Below the point where the arch springs, distance is measured straight across.
    out = np.where(spring > Y, distance(SIZE, (x, spring)), abs(X - x))
    standing = Y < GATE_FOOT
    stones = np.where(spring > Y, np.arctan2(spring - Y, X - x) * 9 / np.pi, (Y - spring) / 8)
    brush.fill(standing & (out < 28), "k")
    light = 0.55 + (stones % 1 > 0.8) * 0.25 - (stones % 1 < 0.14) * 0.5 - (out < 20) * 0.3
    brush.shade(light, "knst", standing & (out < 27))
    depths = 1.05 - distance(SIZE, (x, GATE_FOOT), 0.8) / 38
    brush.shade(depths, "kecCi", standing & (out < 17), 0.7)
    bars = ((X - x) % 5 == 0) & (spring + 7 > Y) | ((Y - spring) % 7 == 2) & (spring + 4 > Y)
    brush.fill(bars & (out < 17), "k")
    brush.plant(outlined(compose((15, 11), (SKULL, 1, 1))), x, spring - 17)
    for step in range(9):
        top, half, middle = GATE_FOOT + step * 4, 27 + step, x - step
        brush.box(middle - half, top, half * 2, 4, "n")
        brush.box(middle - half, top, half * 2, 1, "s")
        brush.box(middle - half, top + 1, half * 2, 1, "d")
        brush.box(middle - 15, top, 30 - step, 2, "c")
        brush.box(middle - 13 + step, top, max(1, 26 - step * 3), 1, "C")
    for side in (-35, 35):
        brush.shade(0.6 + courses(5, 4, 7), "knds", area(x + side - 4, GATE_FOOT - 10, 9, 46))
        brush.plant(grid("tsssssssddn .sdddddnnk. ...dnnkk..."), x + side, GATE_FOOT - 10)
        brush.lights.append((x + side, GATE_FOOT - 17, 21))


def belfry(brush: Brush, x: int, eaves: int) -> None:
    brush.shade(
        0.6 + courses(5, 3, 8) * 0.6 - (x - 5 > X) * 0.3, "knds", area(x - 9, eaves, 19, 90)
    )
    roof = gable(x, eaves, 13, 36)
    brush.shade(0.3 + (x < X) * 0.35 + courses(3, 3, 9) * 0.6, "necC", roof)
    brush.box(x - 9, eaves + 1, 19, 2, "k")
    brush.line([(x, eaves - 30), (x, eaves - 41), (x + 4, eaves - 40), (x, eaves - 39)], "k")
    for radius, letter in ((6.9, "k"), (5.9, "a"), (4.7, "y")):
        brush.fill(distance(SIZE, (x, eaves + 12)) < radius, letter)
    brush.line([(x, eaves + 8), (x, eaves + 12), (x - 2, eaves + 14)], "x")
    brush.box(x - 10, eaves + 22, 21, 1, "t")
    window(brush, x - 1, eaves + 28, 3, 7)
