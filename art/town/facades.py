"""The title's houses from close to, where a door is taller than a person."""

import random

import numpy as np

from art.title.brush import Brush, X, Y, area, courses
from art.title.houses import gable
from art.title.sky import SIZE
from art.tools.scenery import Mask, distance, foliage, noise, rim

STONE_STOREY, TIMBER_STOREY = 58, 44
PLASTER = 0.62 + (noise(SIZE, (9, 6), seed=4) - 0.5) * 0.5


def window(
    brush: Brush, middle: int, top: int, width: int, height: int, shutters: str = ""
) -> None:
    x = middle - width // 2
    for side in (x - 8, x + width + 2) if shutters else ():
        brush.box(side - 1, top + 1, 8, height, "k")
        brush.box(side, top + 2, 6, height - 2, shutters[1])
        for slat in range(top + 4, top + height - 1, 3):
            brush.box(side + 1, slat, 4, 1, shutters[0])
    brush.arch(x - 3, top - 3, width + 6, height + 5, "k")
    brush.arch(x - 2, top - 2, width + 4, height + 3, "u")
    glass = area(x, top + width // 2, width, height - width // 2)
    glass |= (distance(SIZE, (x + width / 2 - 0.5, top + width / 2)) < width / 2) & (
        top + height > Y
    )
    brush.shade(
        1.2 - distance(SIZE, (middle, top + height * 0.7)) / height * 1.25, "oayy", glass, 0.4
    )
    brush.fill(glass & (((X - middle + Y) % 8 == 0) | ((X - middle - Y) % 8 == 0)), "o")
    brush.box(middle, top, 1, height, "u")
    brush.box(x, top + height // 2 - 2, width, 1, "u")
    brush.box(x - 4, top + height + 1, width + 8, 2, "t")
    brush.box(x - 4, top + height + 3, width + 8, 1, "k")
    brush.lights.append((middle, top + height // 2, width + 8))


def flowers(brush: Brush, middle: int, y: int, width: int) -> None:
    dice = random.Random(middle)
    brush.box(middle - width // 2 - 1, y - 1, width + 2, 7, "k")
    brush.box(middle - width // 2, y, width, 5, "u")
    for x in range(middle - width // 2, middle + width // 2):
        brush.box(x, y - dice.randint(1, 4), 1, dice.randint(3, 7), dice.choice("eggG"))
    for x in range(middle - width // 2, middle + width // 2 - 1, 4):
        brush.box(x, y - dice.randint(1, 5), 2, 2, dice.choice("RKKw"))


def doorway(brush: Brush, middle: int, ground: int, is_open: bool) -> None:
    spring = ground - 33
    out = np.where(spring > Y, distance(SIZE, (middle, spring)), abs(X - middle))
    joints = np.where(spring > Y, np.arctan2(spring - Y, X - middle) * 7 / np.pi, (Y - spring) / 8)
    standing = ground > Y
    brush.fill(standing & (out < 21), "k")
    brush.shade(0.7 - (joints % 1 < 0.15) * 0.6, "kdst", standing & (out < 20))
    brush.fill(standing & (out < 15), "k")
    leaf = standing & (out < 14)
    if is_open:
        brush.shade(1.15 - distance(SIZE, (middle + 3, ground - 8), 0.7) / 46, "hoayy", leaf, 0.6)
        patron = (distance(SIZE, (middle + 7, ground - 27)) < 4) | (
            distance(SIZE, (middle + 9, ground - 13), 0.6) < 11
        )
        table = area(middle - 7, ground - 16, 12, 2) | area(middle - 3, ground - 20, 3, 20) & (
            (ground - 16 > Y) | (middle - 3 < X)
        )
        brush.fill(leaf & (patron | table | (ground - 4 < Y)), "o")
        leaf &= middle - 7 > X
        brush.lights.append((middle, ground - 20, 44))
    brush.shade(0.6 - ((X - middle) % 5 == 0) * 0.4, "xuh", leaf)
    brush.fill(leaf & ((ground - Y) % 22 // 2 == 4), "n")
    brush.box(middle - 22, ground, 45, 3, "s")
    brush.box(middle - 22, ground, 45, 1, "t")


def stone_wall(brush: Brush, left: int, ground: int, width: int) -> None:
    top = ground - STONE_STOREY
    light = 0.56 + courses(13, 7, left % 97) + (Y % 7 == 0) * 0.14 - (top + 7 > Y) * 0.35
    wall = area(left, top, width, STONE_STOREY)
    brush.shade(light, "kndst", wall)
    brush.fill(rim(wall, 1, 0) | rim(wall, -1, 0) | rim(wall, 0, 1), "k")


def timbers(brush: Brush, beams: Mask) -> None:
    brush.fill(beams, "n")
    brush.fill(rim(beams, 0, 1) | rim(beams, 1, 0), "k")
    brush.fill(rim(beams, 0, -1), "x")


def timber_wall(brush: Brush, left: int, top: int, width: int, bays: int, shutters: str) -> None:
    wall = area(left, top, width, TIMBER_STOREY)
    brush.shade(PLASTER - (top + 8 > Y) * 0.3, "ndst", wall, 0.2)
    bay = (width - 4) / bays
    along, down = (X - left) % bay, Y - top
    crossed = ((X - left) // bay % 2 == 0) & (
        abs(abs(along - 2 - bay / 2) - abs(down - 21) * bay / 42) < 1.7
    )
    timbers(brush, wall & ((along < 4) | (down < 4) | crossed))
    timbers(brush, area(left - 2, top + TIMBER_STOREY - 5, width + 4, 6))
    for x in range(left + 2, left + width, 12):
        brush.box(x, top + TIMBER_STOREY + 1, 5, 4, "k")
        brush.box(x + 1, top + TIMBER_STOREY + 1, 3, 2, "u")
    for number in range(1, bays, 2):
        middle = round(left + 2 + bay * (number + 0.5))
        window(brush, middle, top + 11, 13, 20, shutters)
        flowers(brush, middle, top + 33, 20)


def gable_end(brush: Brush, middle: int, eaves: int, half: int, roof: str) -> None:
    height, up, aside = half * 1.42, eaves - Y, abs(X - middle)
    wall = gable(middle, eaves, half + 2, height)
    brush.shade(PLASTER, "ndst", wall, 0.2)
    brush.fill(rim(wall, 0, -11), "d")
    posts = (abs(aside - 15) < 2) & (up < 38) | (aside < 2) & (up > 38)
    braces = (abs(aside - 42 + up * 0.9) < 2.2) & (aside > 15)
    timbers(brush, wall & (posts | braces | (up % 38 < 4)))
    window(brush, middle, eaves - 30, 13, 20)
    outer = gable(middle, eaves + 5, half + 17, height + 27)
    edge = outer & ~gable(middle, eaves + 5, half + 1, height + 2)
    brush.shade(0.6 + courses(6, 4, 3) + (middle < X) * 0.15, roof, edge)
    brush.fill(rim(edge, 0, 3), "k")
    brush.fill(rim(edge, 0, 3) & ~rim(edge, 0, 1), "u")
    brush.fill(rim(outer, 0, -2), roof[-1])
    brush.box(middle, int(eaves - height - 29), 1, 10, "k")
    brush.box(middle - 1, int(eaves - height - 26), 3, 3, "a")


def side_roof(brush: Brush, left: int, eaves: int, width: int, roof: str) -> None:
    middle = left + width // 2
    stack = area(middle + 8, eaves - 66, 14, 30)
    brush.shade(0.6 + courses(7, 4, 1) - (middle + 17 < X) * 0.3, "knds", stack)
    brush.box(middle + 6, eaves - 68, 18, 3, "s")
    brush.box(middle + 7, eaves - 65, 16, 1, "k")
    sag = Y - np.round(np.cos((X - middle) / width * 3) * 3)
    shape = (sag > eaves - 50) & (eaves >= Y) & (abs(X - middle) < width / 2 + 7 - (eaves - Y) / 5)
    brush.shade(0.62 + courses(7, 5, 2, sag) + (eaves - 24 - Y) / 150, roof, shape)
    brush.fill(rim(shape, 0, -1), roof[-1])
    brush.fill(rim(shape, 0, 2), "k")


def ivy(brush: Brush, x: int, ground: int, height: int) -> None:
    dice = random.Random(x)
    for y in range(ground - height, ground + 4, 7):
        width = 12 + (y - ground + height) // 5
        brush.plant(foliage((width, 13), "kegG", y), x + dice.randint(-4, 4), y)
