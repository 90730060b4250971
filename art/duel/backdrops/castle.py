"""The castle at night: a duel on the battlements, with the keep black against the moon."""

import numpy as np
from PIL import ImageDraw

from art.duel.backdrops import land
from art.duel.backdrops.land import FAR, SIZE
from art.duel.joints import Joint
from art.duel.materials import GOLD, STEEL, flat
from art.tools import scenery
from art.tools.painter import Material, Painter, folds
from art.tools.pixels import LETTERS, Picture, blank, grid
from art.tools.scenery import (
    Field,
    Mask,
    coordinates,
    distance,
    fill,
    noise,
    plant,
    ridge,
    rim,
    shade,
)

MOON, MOON_RADIUS = (268, 92), 62
CRATERS = ((-26, -20, 13), (-4, -38, 8), (-40, 12, 7), (-16, 24, 6), (20, -14, 9), (34, 20, 6))
BRAZIERS = ((126, 172), (554, 172))  # where the game draws their flames
FOOT_OF_WALL = 206
# The keep's towers, from back to front: the x of each, half its width, and the y of its eaves.
TOWERS = (
    (452, 9, 84),
    (392, 8, 96),
    (424, 15, 66),
    (484, 13, 116),
    (362, 12, 122),
    (322, 8, 140),
    (168, 10, 128),
    (198, 7, 148),
)
WINDOW = grid(".a. aya aya ooo")


def night() -> Picture:
    y = coordinates(FAR)[1]
    away = distance(FAR, MOON)
    picture = shade(y / 330 + (1 - away / 260).clip(0, 1) ** 2 * 0.85, "knNNbbB", dither=0.7)
    scenery.stars(picture, 240, 150, 1)
    light = (2.7 - distance(FAR, (MOON[0] - 12, MOON[1] - 12)) / MOON_RADIUS * 1.8).clip(0, 1)
    rough = noise(FAR, (7, 7), 8) * 6 - 3
    for dx, dy, radius in CRATERS:
        light -= (distance(FAR, (MOON[0] + dx, MOON[1] + dy)) + rough < radius) * 0.45
    picture.alpha_composite(shade(light, "mvw", away < MOON_RADIUS))
    fill(
        picture,
        y > ridge(FAR[0], [(0, 140), (120, 168), (300, 176), (560, 140), (656, 156)], 9, 2),
        "N",
    )
    return picture


def add_keep(picture: Picture) -> None:
    x, y = coordinates(SIZE)
    walls = (y > 156 - (x // 4 % 2) * 3) & (x > 160) & (x < 500) | (y > 124 - x // 4 % 2 * 3) & (
        abs(x - 424) < 58
    )
    fill(picture, walls, "n")
    fill(picture, rim(walls, 0, -1), "s")
    pen = ImageDraw.Draw(picture)
    for middle, half, eaves in TOWERS:
        aside, spire = (x - middle) / half, half * 2.6
        shaft = (abs(aside) < 1) & (y >= eaves) | (abs(x - middle) < half + 2) & (
            abs(y - eaves - 3) < 4
        )
        picture.alpha_composite(shade(0.4 - aside * 0.45 - (y % 5 == 0) * 0.15, "knds", shaft, 0.3))
        roof = (abs(x - middle) < ((y - eaves + spire) / spire).clip(0, 1) ** 1.4 * (half + 4)) & (
            y < eaves
        )
        picture.alpha_composite(shade(0.4 - aside * 0.7 - (y % 3 == 0) * 0.2, "knNb", roof, 0))
        top = eaves - spire
        pen.line([(middle, top + 3), (middle, top - 7)], LETTERS["k"])
        pen.polygon(
            [(middle + 1, top - 7), (middle + 8, top - 5), (middle + 1, top - 3)], LETTERS["r"]
        )
        for row in range(3):
            plant(
                picture, WINDOW, middle + (row * middle % 3 - 1) * half // 3, eaves + 16 + row * 15
            )


def masonry(across: Field, down: Field, seed: int) -> Field:
    """Light on blocks that are 1 by 1 in these coordinates: each its own tone, with dark joints."""
    row = np.floor(down).astype(int)
    block = np.floor(across + row / 2).astype(int)
    tones = np.random.default_rng(seed).random((32, 32))[row % 32, block % 32]
    joint = (row != np.roll(row, 1, 0)) | (block != np.roll(block, 1, 1))
    edge = np.roll(joint, 1, 0) | np.roll(joint, 1, 1)
    worn = (noise(SIZE, (9, 4), seed) - 0.5) * 0.16
    return np.asarray(np.select([joint, edge], [-0.28, 0.1], (tones - 0.5) * 0.16) + worn)


def add_stone(picture: Picture, light: Field, shape: Mask) -> None:
    picture.alpha_composite(shade(light, "kndstm", shape, 0.15))


def add_battlements(picture: Picture) -> None:
    x, y = coordinates(SIZE)
    wall = y > np.where((x + 6) % 48 < 30, 168, 184)
    add_stone(picture, 0.4 + masonry(x / 15, y / 8, 1) - (y - 170) / 260, wall)
    fill(picture, rim(wall, 0, -3), "s")
    fill(picture, rim(wall, 0, -1), "m")
    across, deep = land.floor_plan()
    light = 0.14 + land.spotlight() * 0.56 - (1 - (y - FOOT_OF_WALL) / 9).clip(0, 1) * 0.4
    add_stone(picture, light + masonry(across / 46, np.log(deep) * 7, 2), y > FOOT_OF_WALL)
    ring = distance(SIZE, (345, 232), 8.5)
    turn = np.arctan2((y - 232) * 8.5, x - 345)
    runes = (abs(ring - 18.5) < 1.2) & (np.sin(turn * 30) + np.sin(turn * 47) > 0.5)
    fill(picture, rim(ring < 22, 0, 1) | rim(ring < 22, 0, -1) | (abs(ring - 15.5) < 0.4), "p")
    fill(picture, runes, "P")


def add_turret(picture: Picture, middle: int) -> None:
    x, y = coordinates(SIZE)
    aside = ((x - middle) / 74).clip(-1, 1)
    sag = np.sqrt(1 - aside**2)
    shape = (abs(aside) < 1) & (y < 226 + sag * 22)
    moonward = aside * (1 if middle < MOON[0] else -1)
    courses = (y - sag * (y - 150) / 4.5) / 13
    add_stone(picture, 0.3 + moonward * 0.22 + masonry(np.arcsin(aside) * 3.4, courses, 3), shape)
    fill(picture, rim(shape, 1, 0) | rim(shape, -1, 0) | rim(shape, 0, 2), "k")


def banner() -> Picture:
    painter, rod = Painter(60, 120), Joint(30 + 8j)
    painter.paint(Material("qqrr", texture=folds(13)), rod.drape("-20,0 20,0 20,104 0,86 -20,104"))
    painter.mark(
        GOLD, *(side.slab("15,0 17,0 17,98 0,83 0,80 15,93") for side in rod.sides()), tone=-1
    )
    painter.paint(GOLD, rod.ball(0, 38, 11).without(rod.ball(4, 35, 9)), shade=0)
    painter.paint(
        flat("y"), rod.slab("5,29 6.5,34 11,35 6.5,36.5 5,41 3.5,36.5 0,35 3.5,34"), shade=0
    )
    painter.paint(GOLD, rod.tube("-25,0 25,0", 1.8), rod.ball(-25, 0, 3), rod.ball(25, 0, 3))
    return painter.picture()


def brazier() -> Picture:
    painter, bowl = Painter(44, 58), Joint(22 + 4j)
    for side in bowl.sides():
        painter.paint(STEEL, side.tube("7,8 3,24 6,42 14,50", 1.8), tone=-1)
    painter.paint(
        STEEL, bowl.ball(0, 0, 15, 12).without(bowl.slab("-20,0 20,0 20,-20 -20,-20")), tone=-1
    )
    painter.paint(GOLD, bowl.tube("-15,0 0,1 15,0", 2), bowl.ball(0, 25, 5, 2.4))
    return painter.picture()


def battlements() -> Picture:
    picture = blank(*SIZE)
    add_keep(picture)
    add_battlements(picture)
    for middle in (14, 640):
        add_turret(picture, middle)
    for x, y in BRAZIERS:
        warmth = np.maximum(
            1.35 - distance(SIZE, (x, y + 14)) / 50, 1.3 - distance(SIZE, (x, 228), 3) / 30
        )
        scenery.relight(picture, warmth.clip(0, 1), "ndstm", "xuhHS", 0.9)
        plant(picture, brazier(), x, y + 54)
    plant(picture, banner(), 608, 160)
    return picture


def build() -> None:
    spots = ((170, 20, 100, 60), (120, 14, 330, 122), (200, 22, 500, 44), (90, 12, 560, 110))
    clouds = [(scenery.cloud((wide, high), "ndst", x), x, y) for wide, high, x, y in spots]
    land.save_backdrop("castle", night(), land.cloud_strip(124, clouds), battlements())
