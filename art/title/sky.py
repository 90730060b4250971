"""Everything far away: the sunset, the moon, the mountains and the lake, with clouds and mist."""

import random

import numpy as np

from art.tools import scenery
from art.tools.pixels import LETTERS, Picture, blank, recolored
from art.tools.scenery import coordinates, distance, fill, noise, plant, ridge, rim, shade
from art.tools.sheets import save_picture

SIZE = WIDTH, HEIGHT = (640, 360)
SHORE = 244
SUNSET_X = 436  # to one side, where the menu's buttons do not hide it
MOON, MOON_RADIUS = (546, 76), 37
CRATERS = ((-15, -12, 8), (-3, -22, 5), (-24, 6, 4), (-12, 16, 3), (-4, 0, 2), (-27, -8, 1.5))

# The glacier's summits from back to front: x, y and steepness.
SUMMITS = (
    (48, 104, 1.1),
    (112, 70, 1.25),
    (146, 112, 1.1),
    (84, 116, 1.2),
    (186, 150, 0.85),
    (124, 142, 1.1),
)


def dusk() -> Picture:
    x, y = coordinates(SIZE)
    streaks = (noise(SIZE, (150, 5), seed=1) - 0.5) * (3 + y / 14)
    height = y + streaks - (abs(x - SUNSET_X) / 320) ** 1.4 * 34
    light = np.interp(height, (-22, 48, 106, 144, 168, 185, 199, 216), np.linspace(0, 1, 8))
    picture = shade(light, "nNzpPKfy", dither=0.62)
    scenery.stars(picture, 330, 135, seed=2)
    return picture


def add_moon(picture: Picture) -> None:
    away = distance(SIZE, MOON)
    halo = np.interp(away, (MOON_RADIUS, MOON_RADIUS + 6, MOON_RADIUS + 20), (1.2, 0.45, 0))
    scenery.relight(picture, halo, "nNz", "Nbb", dither=1)
    light = (2.6 - distance(SIZE, (MOON[0] - 8, MOON[1] - 8)) / MOON_RADIUS * 1.75).clip(0, 1)
    rough = noise(SIZE, (5, 5), seed=8) * 4 - 2
    for dx, dy, radius in CRATERS:
        crater = distance(SIZE, (MOON[0] + dx, MOON[1] + dy)) + rough * radius / 5 < radius
        light -= crater * 0.5
    picture.alpha_composite(shade(light, "mvw", away < MOON_RADIUS, 0.5))


def add_glacier(picture: Picture) -> None:
    x, y = coordinates(SIZE)
    for seed, (left, top, slope) in enumerate(SUMMITS):
        shape, sunlit = scenery.peak(SIZE, (left, top), slope, seed)
        # Gullies run down the slope, so the noise is slanted away from the summit.
        slanted = (x - np.where(sunlit, 0.6, -0.7) * y).astype(int) % WIDTH
        gullies = noise(SIZE, (7, 22), seed, 2)[y.astype(int), slanted]
        light = 1.05 - (y - 70) / 130 + (gullies - 0.5) * 0.8
        picture.alpha_composite(shade(light, "zNNbbB", shape, 0))
        picture.alpha_composite(shade(light, "zpbBiiw", sunlit, 0))
        fill(picture, rim(sunlit, 1, -1) & (y < 165) & (y > 0), "K")


def add_hills(picture: Picture) -> None:
    y = coordinates(SIZE)[1]
    far = [(150, 230), (225, 190), (270, 204), (318, 178), (372, 204), (436, 226), (520, 192)]
    near = [(0, 190), (200, 198), (290, 222), (340, 214), (420, 238), (460, 237), (640, 190)]
    ranges = ((far, "pP"), (near, "zp"))
    for seed, (points, ramp) in enumerate(ranges):
        skyline = ridge(WIDTH, points, 6, seed + 5)
        haze = (y - skyline) / 60 + (y - 205) / 70
        picture.alpha_composite(shade(haze, ramp, y >= skyline, 0.9))
    dice = random.Random(3)
    for x in range(0, WIDTH, 2):
        if (height := int(min(20, abs(x - SUNSET_X) / 7) * dice.uniform(0.5, 1))) > 3:
            plant(picture, scenery.pine(height, "zzz", x), x, SHORE + 2)
    fill(picture, y >= SHORE - 1, "z")
    for x in (236, 246, 251, 262, 266, 279, 330, 336, 384, 397, 401):
        picture.putpixel((x, SHORE - dice.randint(2, 4)), LETTERS[dice.choice("ay")])


def add_lake(picture: Picture) -> None:
    water = scenery.reflection(picture, SHORE, 1.5, seed=4)
    picture.alpha_composite(recolored(water, "yfKPpwi", "KPPppBB"))
    x, y = coordinates(SIZE)
    glints = noise(SIZE, (14, 1), seed=6, octaves=2) - abs(x - SUNSET_X) / 600 - (y - SHORE) / 700
    fill(picture, (glints > 0.66) & (y > SHORE), "K")


def sky() -> Picture:
    picture = dusk()
    for add in (add_moon, add_glacier, add_hills, add_lake):
        add(picture)
    return picture


def clouds() -> Picture:
    picture = blank(WIDTH, 56)
    banks = (
        (20, 36, 96, 14),
        (196, 4, 130, 27),
        (268, 26, 84, 14),
        (392, 14, 70, 13),
        (440, 26, 124, 24),
    )
    for seed, (x, y, width, height) in enumerate(banks):
        picture.alpha_composite(scenery.cloud((width, height), "zpPKf", seed), (x, y))
    return picture


def mist() -> Picture:
    """Solid wisps, which the game draws faintly."""
    size = (WIDTH, 28)
    band = np.sin(coordinates(size)[1] / (size[1] - 1) * np.pi)
    return shade((noise(size, (90, 7), seed=9) * band - 0.28) * 2.6, ".PP", dither=0.6)


def build() -> None:
    save_picture("title/sky", sky())
    save_picture("title/clouds", clouds())
    save_picture("title/mist", mist())
