"""Half-timbered houses with steep, sagging roofs."""

import random
from dataclasses import dataclass

import numpy as np

from art.title.brush import Brush, X, Y, area, courses
from art.tools.scenery import Mask, rim

STOREY = 23
OVERHANG = 2  # each storey juts out past the one below


@dataclass
class House:
    left: int
    ground: int
    width: int  # of the gable that faces us
    storeys: int
    roof: str  # a ramp of four
    wing: int = 0  # how far a lower roof runs to the right, or to the left if negative


def window(brush: Brush, x: int, y: int, width: int, height: int, lit: bool = True) -> None:
    brush.arch(x - 1, y - 1, width + 2, height + 2, "k")
    brush.arch(x, y, width, height, "o" if lit else "N")
    if lit:
        brush.box(x, y + 2, width, height - 2, "a")
        brush.box(x + 1, y + height // 2 - 1, width - 2, height // 2 + 1, "y")
        brush.lights.append((x + width // 2, y + height // 2 + 1, width + 7))
    for bar in range(x + 3, x + width - 1, 4):
        brush.box(bar, y, 1, height, "u" if lit else "k")
    brush.box(x, y + height // 2 - 1, width, 1, "h" if lit else "k")
    brush.box(x - 2, y + height + 1, width + 4, 1, "t")


def flower_box(brush: Brush, x: int, y: int, dice: random.Random) -> None:
    brush.box(x - 1, y + 1, 9, 2, "x")
    for step in range(-1, 8):
        brush.box(x + step, y, 1, dice.randint(1, 3), dice.choice("eg"))
        if step % 3 == 0:
            brush.box(x + step, y - dice.randint(0, 1), 1, 1, dice.choice("RK"))


def door(brush: Brush, x: int, ground: int) -> None:
    brush.arch(x - 2, ground - 19, 15, 19, "s")
    brush.arch(x - 1, ground - 18, 13, 18, "k")
    brush.arch(x, ground - 17, 11, 17, "u")
    for plank in (2, 5, 8):
        brush.box(x + plank, ground - 16, 1, 16, "x")
    brush.box(x + 4, ground - 14, 3, 3, "a")
    brush.box(x + 9, ground - 8, 1, 1, "y")


def stone_storey(brush: Brush, left: int, ground: int, width: int, entrance: bool) -> None:
    top = ground - STOREY
    light = 0.55 + courses(7, 4, left % 97) - (top + 3 > Y) * 0.35
    brush.shade(light, "knds", area(left, top, width, STOREY))
    if entrance:
        door(brush, left + 6, ground)
    for x in range(left + (25 if entrance else 7), left + width - 12, 19):
        window(brush, x, top + 7, 11, 10)


def timber_storey(brush: Brush, left: int, top: int, width: int, dice: random.Random) -> None:
    brush.box(left, top, width, STOREY, "s")
    brush.box(left, top, width, 4, "d")
    bays = max(1, width // 13)
    for bay in range(bays):
        start, end = (left + (width - 2) * edge // bays for edge in (bay, bay + 1))
        if bay % 2 == (bays % 4 == 3) or bays < 3:
            x = (start + end) // 2 - 2
            window(brush, x, top + 6, 7, 10, dice.random() < 0.93)
            if dice.random() < 0.6:
                flower_box(brush, x, top + 16, dice)
        else:
            brush.line([(start, top), (end, top + STOREY - 2)], "n")
            brush.line([(end + 1, top), (start + 1, top + STOREY - 2)], "n")
        brush.box(start, top, 2, STOREY, "n")
    brush.box(left + width - 2, top, 2, STOREY, "n")
    brush.box(left - 1, top, width + 2, 2, "n")
    brush.box(left - 1, top + STOREY - 2, width + 2, 2, "n")
    for x in range(left + 1, left + width, 6):
        brush.box(x, top + STOREY, 2, 2, "k")


def gable(middle: float, eaves: int, half: float, height: float) -> Mask:
    """A triangle whose sides curve inward, as old roofs do."""
    out = (abs(X - middle) / half).clip(0, 1)
    return np.asarray((eaves - height * (1 - out) ** 1.25 < Y) & (eaves >= Y))


def chimney(brush: Brush, x: int, top: int, height: int) -> None:
    brush.shade(0.6 + courses(4, 3, 1) - (x + 4 < X) * 0.3, "knds", area(x, top, 8, height))
    brush.box(x - 1, top, 10, 2, "s")
    brush.box(x - 1, top + 2, 10, 1, "k")
    brush.box(x + 2, top - 3, 3, 3, "u")


def wing(brush: Brush, house: House, dice: random.Random) -> None:
    width = abs(house.wing)
    left = house.left + house.width if house.wing > 0 else house.left - width
    storeys = max(1, house.storeys - 1)
    stone_storey(brush, left, house.ground, width, entrance=False)
    for storey in range(2, storeys + 1):
        timber_storey(brush, left, house.ground - storey * STOREY, width + 1, dice)
    eaves, middle = house.ground - storeys * STOREY + 1, left + width // 2
    sag = Y - np.round(np.cos((X - middle) / width * 3) * 2)
    shape = (sag > eaves - 32) & (eaves >= Y) & (abs(X - middle) < width / 2 + 5 - (eaves - Y) / 5)
    chimney(brush, middle + house.wing // 4 - 4, eaves - 42, 16)
    brush.shade(0.6 + courses(5, 4, 2, sag) * 0.9 + (eaves - 16 - Y) / 110, house.roof, shape)
    brush.fill(rim(shape, 0, -1), house.roof[-1])
    brush.fill(rim(shape, 0, 1), "k")
    brush.box(middle - 6, eaves - 16, 13, 12, "d")
    window(brush, middle - 3, eaves - 14, 7, 7)
    cap = [(middle - 8, eaves - 13), (middle, eaves - 21), (middle + 8, eaves - 13)]
    brush.line([(x, y + 1) for x, y in cap], "k", 3)
    brush.line(cap, house.roof[2], 2)


def draw_house(brush: Brush, house: House) -> None:
    dice = random.Random(house.left)
    if house.wing:
        wing(brush, house, dice)
    stone_storey(brush, house.left, house.ground, house.width, entrance=True)
    left, width, eaves = house.left, house.width, house.ground - STOREY
    for _ in range(house.storeys - 1):
        left, width, eaves = left - OVERHANG, width + OVERHANG * 2, eaves - STOREY
        timber_storey(brush, left, eaves, width, dice)

    middle, height = left + width // 2, width * 0.78
    wall = gable(middle, eaves, width / 2 + 2, height)
    roof = gable(middle, eaves + 2, width / 2 + 9, height + 13)
    brush.fill(wall, "s")
    beams = ((X - middle + 7) % 13 < 2) & (eaves - 20 < Y) | ((eaves - Y) % 20 < 2)
    brush.fill(wall & (beams | (abs(X - middle) < 1) & (eaves - 20 > Y)), "n")
    braces = abs(abs(X - middle) - 7 - (eaves - Y) * 0.6) < 0.8
    brush.fill(wall & braces & (eaves - 20 < Y), "n")
    window(brush, middle - 3, eaves - 15, 7, 10)
    if height > STOREY * 2:
        window(brush, middle - 2, eaves - 30, 5, 6)
    brush.fill(rim(wall, 0, -6) & ~beams, "d")
    edge = roof & ~gable(middle, eaves + 2, width / 2 + 1, height + 1)
    brush.shade(0.6 + courses(4, 3, 3) + (middle < X) * 0.15, house.roof, edge)
    brush.fill(rim(edge, 0, 2), "k")
    brush.fill(rim(roof, 0, -1), house.roof[-1])
    brush.box(middle, int(eaves - height - 15), 1, 6, "k")


def cottage(brush: Brush, middle: int, ground: int, width: int, roof: str) -> None:
    """A house far enough away to be a roof, a wall and a few sparks of light."""
    dice = random.Random(middle)
    eaves, side = ground - dice.randint(13, 18), dice.choice((-1, 1))
    length, height = width * 3 // 4, width * 3 // 4
    left = middle - width // 2
    brush.box(left + min(0, side * length), eaves, width + length, ground - eaves + 8, "n")
    brush.box(middle + side * (length - 4), eaves - height - 3, 3, 8, "n")
    slope = np.any(
        [
            gable(middle + side * n, eaves, width / 2 + 3, height) & (eaves - height + 2 < Y)
            for n in range(length)
        ],
        0,
    )
    brush.shade(0.62 + courses(4, 3, 4) * 0.7, roof, slope)
    brush.fill(rim(slope, 0, -1), roof[-1])
    front = gable(middle, eaves, width / 2 + 3, height + 2)
    brush.fill(front | area(left, eaves, width, ground - eaves + 8), "d")
    brush.fill(rim(front, 0, -4), "n")
    brush.fill(rim(front, 0, -2), roof[-1])
    brush.box(left, eaves + 1, width, 1, "n")
    spots = [(middle - 1, eaves - 6), (left + 3, eaves + 4), (left + width - 6, eaves + 4)]
    for x, y in [*spots, (middle + side * (width // 2 + length // 2) - 1, eaves + 4)]:
        if dice.random() < 0.8:
            brush.box(x, y, 3, 4, "o")
            brush.box(x, y + 1, 2, 3, dice.choice("ay"))
