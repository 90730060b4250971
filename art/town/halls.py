"""The two dungeons that are built of stone. Each is a passage, and then a lair, one screen wide."""

import random

import numpy as np
from PIL import Image

from art.title import sky
from art.title.brush import Brush, X, Y, area, courses
from art.title.sky import SIZE, WIDTH
from art.tools import scenery
from art.tools.pixels import Picture, grid, recolored
from art.tools.scenery import Field, Mask, distance, noise, rim
from art.town import furniture

FLOOR = 236
MIDDLE = WIDTH // 2
PASSAGE_FIRES, LAIR_FIRES = (160, 480), (130, 510)
CANDLE = grid(".a. .y. aya .w. .k. wwS wwS wwS wSH")


def arch(middle: int, spring: int, pointed: float = 0) -> Field:
    """How far out each pixel is from the middle of an arch: compare it with a half width."""
    return np.where(
        spring > Y, np.hypot(abs(X - middle) + pointed, Y - spring) - pointed, abs(X - middle)
    )


def room(wall: str, floor: str) -> Brush:
    brush = Brush()
    gloom = (130 - Y).clip(0) / 330 + noise(SIZE, (60, 40), 1) * 0.16
    brush.shade(0.56 + courses(20, 10, 3) * 0.7 + (Y % 10 == 0) * 0.1 - gloom, wall, Y < FLOOR)
    depth = (Y - 110).clip(1)
    column, row = np.floor((X - MIDDLE) / depth * 4.2), np.floor(np.log(depth) * 13)
    light = 0.52 + (column + row) % 2 * 0.2 - (row != np.roll(row, 1, 0)) * 0.25
    light += (
        (noise(SIZE, (7, 2), 2) - 0.5) * 0.22 - (Y - 290).clip(0) / 170 - (Y < FLOOR + 6) * 0.25
    )
    brush.shade(light, floor, Y >= FLOOR, 0.2)
    brush.box(0, FLOOR - 1, WIDTH, 1, "k")
    return brush


def pillar(brush: Brush, x: int, ramp: str) -> None:
    half = np.select(
        [Y > FLOOR - 2, Y > FLOOR - 10, abs(Y - 62) < 4, abs(Y - 69) < 4], [20, 17, 20, 17], 13
    )
    shape = (abs(X - x) <= half) & (Y < FLOOR + 10)
    flutes = ((X - x) % 6 == 3) & (half == 13)
    light = 0.62 - abs(X - x + 5) / 48 - flutes * 0.2 - (110 - Y).clip(0) / 330
    brush.shade(light + (half != np.roll(half, 1, 0)) * 0.3, ramp, shape, 0.3)
    brush.fill(rim(shape, 1, 0) | rim(shape, -1, 0) | rim(shape, 0, 1), "k")


def opening(brush: Brush, out: Field, half: int, sill: int, ramp: str) -> Mask:
    """Draws the stone frame of a door or window, and returns the hole in it."""
    brush.fill((out < half + 9) & (sill + 5 > Y), "k")
    brush.shade(
        0.66 + courses(9, 9, 2) - (out < half + 3) * 0.3, ramp, (out < half + 8) & (sill + 4 > Y)
    )
    hole = (out < half) & (sill > Y)
    brush.fill(hole, "k")
    return np.asarray(hole)


def lit(brush: Brush, fires: tuple[int, int]) -> Picture:
    for x in fires:
        furniture.brazier(brush, x, FLOOR + 18)
        brush.lights.append((x, FLOOR - 28, 62))
    picture = brush.lit()
    pools = np.max([1 - distance(SIZE, (x, FLOOR + 22), 3) / 27 for x in fires], axis=0)
    scenery.relight(picture, pools.clip(0) * 1.8 * (Y >= FLOOR), "ndsxuhzN", "xuhuhHqx")
    return picture


def banner(brush: Brush, x: int, top: int) -> None:
    aside = abs(X - x)
    cloth = (aside < 17) & (top <= Y) & (top + 104 - aside * 0.9 > Y)
    brush.fill(np.roll(cloth, (3, 3), (0, 1)), "k")
    brush.shade(0.5 + np.sin((X - x) / 2.4) * 0.16 + (Y - top - 50) / 400, "xqrR", cloth, 0.4)
    brush.fill(cloth & (rim(cloth, 0, 5) & ~rim(cloth, 0, 3) | (aside == 14)), "H")
    brush.box(x - 21, top - 2, 43, 3, "h")
    lids = abs(Y - top - 42) - 7 * (1 - (aside / 12) ** 2)
    brush.fill((lids < 0) & ((lids > -2) | (distance(SIZE, (x, top + 42)) < 3.5)), "a")


def hoard(brush: Brush, x: int, foot: int, half: int, height: int) -> None:
    top = foot - height * np.cos(((X - x) / half).clip(-1, 1) * np.pi / 2) ** 1.5
    heap = (top - noise(SIZE, (3, 3), x, 1) * 3 < Y) & (
        distance(SIZE, (x, foot - 8), half / 13) < 13
    ) | (top < Y) & (foot - 6 > Y)
    light = (
        0.55
        + (noise(SIZE, (2.5, 1.3), x, 1) - 0.5) * 0.8
        - (X - x) / half * 0.25
        - (Y - top) / height * 0.25
    )
    brush.shade(light, "uhoay", heap)
    brush.fill(rim(heap, 0, 1), "x")


def carpet(brush: Brush, end: int) -> None:
    edge = np.minimum(17 - abs(Y - 281), end - X + (Y - 281) * 1.2)
    weave = (abs(X % 32 - 16) + abs(Y - 281) * 2.5) // 4 == 3
    brush.shade(0.42 + weave * 0.4, "xqr", edge > 0)
    brush.fill((edge > 1) & (edge < 3), "h")


def court_passage() -> Picture:
    brush = room("kndst", "knds")
    for x in (80, 240, 400, 560):
        if x in (240, 560):
            banner(brush, x, 78)
            brush.plant(furniture.cask(), x + 16, FLOOR + 8)
            continue
        cell = opening(brush, arch(x, 160), 34, FLOOR - 2, "knst")
        brush.shade(1 - distance(SIZE, (x, FLOOR)) / 100, "kkec", cell, 0.8)
        brush.plant(grid("RR....RR .R....R."), x + 6, 196)
        brush.fill(cell & (((X - x) % 10 < 2) | (Y % 42 < 2)), "s")
    for x in range(0, WIDTH + 1, 160):
        pillar(brush, x, "kndst")
    carpet(brush, WIDTH * 2)
    return lit(brush, PASSAGE_FIRES)


def court() -> Picture:
    """The Moderator sits in judgement under a window in the shape of his own eye."""
    brush = room("kndst", "knds")
    glass = opening(brush, arch(MIDDLE, 128, 22), 66, 196, "knstm")
    out = distance(SIZE, (MIDDLE, 124))
    rays = np.floor(np.arctan2(Y - 124, X - MIDDLE) * 12 / np.pi) + out // 22 * 25
    panes = np.random.default_rng(1).random(300)[rays.astype(int) % 300] * 0.3 + 0.95 - out / 105
    brush.shade(panes, "nzpp", glass)
    brush.shade(panes, "xqrR", glass & (rays % 25 % 3 == 0))
    brush.fill(glass & ((rays != np.roll(rays, 1, 0)) | (rays != np.roll(rays, 1, 1))), "k")
    lids = abs(Y - 124) - 24 * (1 - ((X - MIDDLE) / 50) ** 2)
    for mask, letter in (
        (lids < 3, "k"),
        (lids < 0, "h"),
        (lids < -3, "H"),
        (lids < -9, "S"),
        (out < 20, "k"),
        (out < 18, "r"),
        (out < 14, "R"),
    ):
        brush.fill(mask, letter)
    brush.fill(distance(SIZE, (MIDDLE, 124), 0.35) < 14, "k")
    for half, top in ((104, 212), (46, 196)):
        bench = area(MIDDLE - half, top, half * 2, FLOOR + 6 - top)
        panel = (abs((X - MIDDLE) % 23 - 11) < 8) & (top + 9 < Y) & (Y < FLOOR)
        brush.shade(0.6 - panel * 0.25 - rim(panel, -1, -1) * 0.3, "kxuh", bench)
        brush.fill(rim(bench, 1, 0) | rim(bench, -1, 0) | rim(bench, 0, 1) | rim(bench, 0, -5), "k")
        brush.box(MIDDLE - half - 3, top, half * 2 + 6, 3, "h")
        for x in (MIDDLE - half + 6, MIDDLE - half + 13, MIDDLE + half - 9):
            brush.plant(CANDLE, x, top)
    for x in (0, 200, 440, 640):
        pillar(brush, x, "kndst")
    for x in (66, 134, 506, 574):
        banner(brush, x, 62)
    carpet(brush, 470)
    picture = lit(brush, LAIR_FIRES)
    shaft = (1 - distance(SIZE, (MIDDLE, 282), 4.2) / 42).clip(0) * 2
    scenery.relight(picture, shaft.clip(0, 1), "ndqrh", "dzrRa", 0.9)
    gold = Brush()
    for heap in ((584, 262, 74, 52), (536, 268, 36, 18), (48, 262, 62, 34), (620, 312, 50, 26)):
        hoard(gold, *heap)
    picture.alpha_composite(gold.picture)
    return picture


def bookcase(brush: Brush, left: int, width: int, top: int) -> None:
    dice = random.Random(left)
    for inset, letter in ((0, "k"), (1, "u"), (5, "k")):
        brush.box(left + inset, top + inset, width - inset * 2, FLOOR + 5 - top - inset * 2, letter)
    for shelf in range(FLOOR - 3, top + 18, -23):
        x = left + 6
        while x < left + width - 13:
            thick, tall = dice.randint(3, 6), dice.randint(11, 17)
            if dice.random() < 0.1:
                bottle = grid(dice.choice(furniture.BOTTLES))
                brush.plant(recolored(bottle, "lGg", "iCc"), x + 4, shelf)
                x += 9
                continue
            cover, light = dice.choice(("qr", "Nb", "eg", "zp", "uh", "ec", "xu"))
            brush.box(x, shelf - tall, thick, tall, cover)
            brush.box(x, shelf - tall, 1, tall, light)
            brush.box(x, shelf - tall + 3, thick, 1, dice.choice(("H", light)))
            x += thick + 1
        brush.box(left + 2, shelf, width - 4, 3, "u")
        brush.box(left + 2, shelf, width - 4, 1, "h")
    brush.box(left - 3, top, width + 6, 3, "h")


def night_window(brush: Brush, x: int, spring: int, half: int, sill: int) -> None:
    hole = opening(brush, arch(x, spring, half / 4), half, sill, "knstm")
    view = scenery.gradient(SIZE, "nNNbbpPPPP")
    scenery.stars(view, 900, 190, x)
    if half > sky.MOON_RADIUS:
        moonlit = scenery.gradient(SIZE, "N")
        sky.add_moon(moonlit)
        view.paste(
            moonlit,
            (x + 16 - sky.MOON[0], 40),
            mask=Image.fromarray(distance(SIZE, sky.MOON) < sky.MOON_RADIUS),
        )
    for number, (right, up) in enumerate(((-44, 16), (40, 26), (-8, 2), (56, -2), (-66, -4))):
        scenery.plant(view, scenery.cloud((120, 30), "zpPKf", number), x + right, sill - up + 4)
    brush.picture.paste(view, mask=Image.fromarray(hole))
    brush.fill(hole & ((abs(abs(X - x) - half // 2.4) < 1) | (abs(Y - spring - 32) < 1)), "k")


def tower_passage() -> Picture:
    brush = room("knzzp", "knNb")
    for x in (80, 400):
        night_window(brush, x, 124, 28, 200)
    for left in (184, 504):
        bookcase(brush, left, 112, 84)
    for x in range(0, WIDTH + 1, 160):
        pillar(brush, x, "kndst")
    return lit(brush, PASSAGE_FIRES)


def tower() -> Picture:
    """The Archwizard's study, above the clouds."""
    brush = room("knzzp", "knNb")
    night_window(brush, MIDDLE, 130, 80, 218)
    for left in (26, 464):
        bookcase(brush, left, 150, 62)
    for x in (0, 204, 436, 640):
        pillar(brush, x, "kndst")
    out = distance(SIZE, (MIDDLE, 280), 5)
    turn = np.arctan2(Y - 280, (X - MIDDLE) / 5)
    brush.fill((out < 30) & (out > 23), "N")
    brush.fill(
        (abs(out - 26.5) < 1.8) & (turn * 9 % 1 < 0.6) & (noise(SIZE, (2, 1.2), 1, 1) > 0.5), "C"
    )
    brush.fill(abs(out - 6 - 16 * abs(turn * 4 / np.pi % 1 - 0.5) * 2) < 0.9, "c")
    brush.fill((abs(out - 30) < 0.5) | (abs(out - 23) < 0.4), "C")
    for step in range(10):
        angle = (step + 0.5) * np.pi / 5
        if abs(np.sin(angle)) > 0.2:
            brush.plant(
                CANDLE, round(MIDDLE + np.cos(angle) * 168), round(281 + np.sin(angle) * 33)
            )
    return lit(brush, LAIR_FIRES)
