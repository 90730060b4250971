"""The square, looking toward the lake: the tavern, the brewer's stall and the gate in the crag."""

import random

import numpy as np

from art.title import landmarks, sky
from art.title.brush import Brush, X, Y, area, courses
from art.title.houses import cottage
from art.title.sky import SIZE, WIDTH
from art.title.town import BLUE, RED, VIOLET
from art.tools import scenery
from art.tools.pixels import Picture, blank, compose, recolored
from art.tools.scenery import distance, foliage, noise, pine, ridge, rim
from art.tools.sheets import save_picture
from art.town import facades, figure, furniture, heroes, wick

GROUND = 244  # where the walls meet the cobbles
RISE = 34  # the square is higher than the quay, so the horizon is too
WICK = (392, 272)
GATE_X = 562
LAMPS = (203, 326, 470)
# Pools of light on the cobbles: x, y and half their width.
POOLS = (
    (62, 256, 74),
    (140, 252, 52),
    (203, 254, 56),
    (326, 252, 50),
    (470, 252, 56),
    (130, 280, 96),
    (392, 284, 128),
)


def heavens(dawn: bool) -> Picture:
    picture = sky.dusk()
    glacier = blank(*SIZE)
    sky.add_glacier(glacier)
    if dawn:
        streaks = (noise(SIZE, (130, 5), seed=1) - 0.5) * 0.13
        glow = 1.02 - distance(SIZE, (sky.SUNSET_X, 225), 3.4) / 230 + streaks
        picture = scenery.shade(glow, "bBBiSfayy", dither=0.8)
        picture.alpha_composite(recolored(sky.clouds(), "zpPKf", "PKKww"), (0, 62))
        scenery.fill(picture, distance(SIZE, (sky.SUNSET_X + 4, 206)) < 22, "w")
    picture.alpha_composite(glacier, (178, 6))
    sky.add_hills(picture)
    sky.add_lake(picture)
    picture = picture.crop((0, RISE, WIDTH, SIZE[1] + RISE))
    if not dawn:
        sky.add_moon(picture)
    return picture


def hillside() -> Picture:
    brush = Brush()
    dice = random.Random(1)
    skyline = ridge(WIDTH, [(0, 96), (190, 120), (300, 186), (350, 240), (640, 300)], 3, seed=1)
    for x in range(0, 340, 5):
        brush.plant(pine(dice.randint(14, 30), "nnd", x), x, int(skyline[x]) + 6)
    brush.fill(skyline < Y, "n")
    landmarks.belfry(brush, 204, 72)
    for place in (
        (8, 116, 20, BLUE),
        (150, 124, 18, VIOLET),
        (222, 152, 20, BLUE),
        (318, 216, 18, RED),
    ):
        cottage(brush, *place)
    crag = Brush()
    landmarks.crag(crag)
    landmarks.tower(crag)
    picture = brush.lit()
    picture.alpha_composite(crag.picture, (0, 0), (0, 10))
    return picture


def cobbles() -> Picture:
    """Rings of stones round the Great Wick, flattened by the distance."""
    out = distance(SIZE, WICK, 2.7)
    ring = out // 5.5
    turn = np.arctan2(Y - WICK[1], (X - WICK[0]) / 2.7)
    stone = np.floor(turn * (ring + 0.5) * 0.95 + ring * 0.37)
    # Far from the Wick the rings would stand on end, so plain rows take over.
    row = np.floor((Y - 200).clip(0) ** 0.72 / 1.05)
    far = np.floor((X - 320) / (row / 2.2 + 1) + row * 0.43 + noise(SIZE, (14, 9), 2, 1) * 0.7)
    stones = np.where(ring < 7, ring * 97 + stone, 1000 + row * 131 + far).astype(int)
    light = 0.42 + np.random.default_rng(3).random(997)[stones % 997] * 0.2
    light += (stones != np.roll(stones, 1, 0)) * 0.08
    joints = (stones != np.roll(stones, -1, 0)) | (stones != np.roll(stones, -1, 1))
    light = np.where(joints, 0.3, light) + ((ring == 6) & ~joints) * 0.14
    light -= (Y < GROUND + 5) * 0.2 + (Y - 296).clip(0) / 210
    picture = scenery.shade(light, "kndst", Y >= GROUND, 0)
    scenery.fill(picture, joints & (noise(SIZE, (30, 9), 8) > 0.64) & (Y > GROUND), "e")
    warmth = np.max([1 - distance(SIZE, (x, y), 2.7) * 2.7 / half for x, y, half in POOLS], axis=0)
    scenery.relight(picture, warmth.clip(0) * 2.5, "ndstxuhH", "xuhHuhHS", dither=0.6)
    for x, y, half, old, new in (
        (GATE_X - 6, 256, 70, "ndst", "ecCC"),
        (272, 276, 40, "ndstxuh", "eggGegG"),
    ):
        glow = (1 - distance(SIZE, (x, y), 2.4) * 2.4 / half).clip(0) * 1.7
        scenery.relight(picture, glow.clip(0, 1), old, new, dither=0.8)
    return picture


def tavern(brush: Brush) -> None:
    upstairs = GROUND - facades.STONE_STOREY
    facades.stone_wall(brush, 130, GROUND, 66)
    facades.side_roof(brush, 120, upstairs + 4, 76, RED)
    facades.window(brush, 166, upstairs + 18, 21, 24, "eg")
    facades.stone_wall(brush, 12, GROUND, 122)
    facades.doorway(brush, 56, GROUND, is_open=True)
    facades.window(brush, 106, upstairs + 18, 25, 24)
    flowers_y, eaves = upstairs + 44, upstairs - facades.TIMBER_STOREY
    facades.flowers(brush, 106, flowers_y, 32)
    facades.timber_wall(brush, 7, eaves, 132, 5, "")
    facades.gable_end(brush, 73, eaves, 66, RED)
    facades.ivy(brush, 14, GROUND, 74)
    furniture.tavern_sign(brush, 139, 148)
    for x, y in ((142, 10), (184, 9), (163, 12)):
        brush.plant(furniture.cask(), x, GROUND + y)


def brewery(brush: Brush) -> None:
    eaves = GROUND - facades.STONE_STOREY - 6
    facades.stone_wall(brush, 220, GROUND - 4, 92)
    facades.gable_end(brush, 266, eaves, 46, "kegG")
    furniture.stall(brush, 216, GROUND + 6, 100)


def parapet(brush: Brush) -> None:
    rail = area(312, GROUND - 22, 180, 22)
    up, along = GROUND - Y, (X - 312) % 9
    baluster = abs(along - 4) < 1.6 + np.sin(up / 2.4 - 1.8) * 0.9
    shape = rail & (baluster | (up > 18) | (up < 5) | ((X - 320) % 48 < 12))
    brush.shade(0.45 + courses(12, 6, 2) * 0.6 - (along > 4) * baluster * 0.2, "knds", shape)
    brush.fill(rim(shape, 0, -1), "t")


def gate(brush: Brush) -> None:
    x, foot = GATE_X, GROUND - 8
    skyline = ridge(
        WIDTH, [(476, 250), (490, 196), (508, 184), (520, 156), (600, 150), (640, 164)], 4, 5
    )
    rock = (skyline <= Y) & (X > 476) & (Y < GROUND + 2)
    brush.shade(scenery.rock(SIZE, (17, 24), 4) + 0.2, "knds", rock)
    brush.fill(rim(rock, -1, 0), "p")
    turf = rock & (Y - skyline < noise(SIZE, (4, 30), 3) * 13 - 1)
    brush.fill(turf, "e")
    brush.fill(turf & rim(rock, 0, -2), "g")
    spring = foot - 36
    out = np.where(spring > Y, distance(SIZE, (x, spring)), abs(X - x))
    stones = np.where(spring > Y, np.arctan2(spring - Y, X - x) * 11 / np.pi, (Y - spring) / 12)
    standing = foot > Y
    brush.fill(standing & (out < 42), "k")
    light = 0.55 + (stones % 1 > 0.85) * 0.25 - (stones % 1 < 0.1) * 0.5 - (out < 30) * 0.3
    brush.shade(light + (noise(SIZE, (3, 3), 1) - 0.5) * 0.3, "knstm", standing & (out < 41))
    brush.shade(1.08 - distance(SIZE, (x, foot), 0.7) / 62, "kecCi", standing & (out < 27), 0.7)
    for inner in (21, 15, 10):  # the arches of the tunnel, one behind another
        far = np.where(foot - inner * 1.3 > Y, distance(SIZE, (x, foot - inner * 1.3)), abs(X - x))
        brush.fill(standing & (abs(far - inner) < inner / 18), "e" if inner > 20 else "c")
    bars = ((X - x + 1) % 8 < 2) & (spring - 2 > Y) | ((Y - spring) % 9 < 2) & (spring - 6 > Y)
    brush.fill(bars & (out < 27), "k")
    brush.plant(furniture.skull(), x, spring - 25)
    for step in range(4):
        top, half = foot + step * 4, 42 + step * 3
        brush.box(x - half, top, half * 2, 4, "n")
        brush.box(x - half, top, half * 2, 2, "s")
        brush.box(x - 26 - step, top, 52 + step * 2, 3, "c")
        brush.box(x - 22 + step * 3, top, 44 - step * 6, 1, "C")
    for side in (-54, 54):
        furniture.brazier(brush, x + side, GROUND + 10)


def square(dawn: bool = False) -> Picture:
    picture = heavens(dawn)
    picture.alpha_composite(hillside())
    picture.alpha_composite(cobbles())
    brush = Brush()
    brush.plant(foliage((54, 90), "knec", 2), 0, GROUND + 4)
    brush.plant(foliage((50, 60), "knec", 5), 208, GROUND + 2)
    for draw in (parapet, gate, tavern, brewery):
        draw(brush)
    for x, y, width in ((486, 10, 30), (636, 22, 44), (2, 18, 40)):
        brush.plant(foliage((width, width * 2 // 3), "kegG", x), x, GROUND + y)
    for x in LAMPS:
        furniture.street_lamp(brush, x, GROUND + 8)
    picture.alpha_composite(brush.lit())
    front = Brush()
    for x, y, size in (
        (8, 350, (96, 70)),
        (70, 358, (70, 48)),
        (634, 352, (100, 70)),
        (574, 360, (60, 46)),
    ):
        front.plant(foliage(size, "kkeg", x), x, y)
    furniture.garland(front, (112, 96), (254, 112), 18)
    furniture.garland(front, (326, 176), (470, 176), 16)
    picture.alpha_composite(front.picture)
    return recolored(picture, "nd", "ds") if dawn else picture


def card() -> Picture:

    knight, rest = heroes.HEROES["knight"][:2]
    parts = (square(), 0, 0), (wick.wick(0), WICK[0] - 48, WICK[1] - 118)
    scene = compose(SIZE, *parts, (figure.draw(knight, rest), 332, 220))
    return scene.crop((338, 154, 446, 286))


def build() -> None:
    save_picture("town/square", square())
    save_picture("town/square_at_dawn", square(dawn=True))
    save_picture("town/card", card())
