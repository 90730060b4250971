"""The Ice Dragon's dungeon: a snowfield under the northern lights, and then a cave."""

import random

import numpy as np

from art.title import sky
from art.title.brush import Brush, X, Y
from art.title.sky import SIZE, WIDTH
from art.tools import scenery
from art.tools.pixels import Picture, blank, recolored
from art.tools.scenery import Mask, distance, noise, polygon, ridge, rim
from art.town import furniture
from art.town.halls import FLOOR, LAIR_FIRES, MIDDLE, PASSAGE_FIRES


def outdoors(peaks_at: tuple[int, ...]) -> Brush:
    brush = Brush()
    picture = scenery.gradient(SIZE, "knnNNbbbbb")
    scenery.stars(picture, 400, 200, 3)
    streaks = noise(SIZE, (5, 200), 2, 2)
    for hem, phase in ((84, 0), (128, 2)):
        above = hem + np.sin(X / 51 + phase) * 17 + np.sin(X / 20) * 4 - Y
        curtain = (1 - above / (22 + streaks * 52)).clip(0, 1) * (1 + above / 4).clip(0, 1)
        picture.alpha_composite(scenery.shade(curtain * (0.7 + streaks * 0.4), ".cCCl", dither=0.9))
    peaks = blank(*SIZE)
    sky.add_glacier(peaks)
    for x in peaks_at:
        picture.alpha_composite(recolored(peaks, "zpK", "NNi"), (x, 56))
    brush.picture.alpha_composite(picture)
    for x in range(0, WIDTH, 9):
        brush.plant(scenery.pine(16 + x * 7 % 23, "nNb", x), x, FLOOR + 2)
    return brush


def frozen_lake(brush: Brush) -> None:
    mirror = scenery.reflection(brush.picture, FLOOR, 1.6, seed=1)
    brush.picture.alpha_composite(recolored(mirror, "wiBClckn", "BBbbbNNN"))
    drifts = noise(SIZE, (70, 9), 4) + (abs(Y - 282) - 30).clip(-14, 20) / 50
    snow = (drifts > 0.5) & (Y > FLOOR - 3)
    brush.shade(0.72 - (Y - 270).clip(0) / 95 + (drifts - 0.6) * 0.3, "NbBi", snow, 0.5)
    brush.fill(rim(snow, 0, -1) & (Y < 312), "i")


def crystals(brush: Brush, x: int, foot: int, height: int) -> None:
    dice = random.Random(x)
    for lean, share in (
        (-0.55, 0.55),
        (0.6, 0.6),
        (-0.2, 0.85),
        (0.15, 1),
        (0.9, 0.3),
        (-0.8, 0.35),
    ):
        tall, half = height * share * dice.uniform(0.9, 1.1), 3 + height * share / 11
        base, tip = x + lean * height / 4, (x + lean * (height / 4 + tall * 0.7), foot - tall)
        neck = base + (tip[0] - base) * 0.8, foot - tall * 0.8
        left, right = [
            [(base + side * 0.7, foot), (neck[0] + side, neck[1] + side * lean / 2), tip]
            for side in (-half, half)
        ]
        whole = polygon(SIZE, left + right[::-1])
        light = (foot - Y) / tall * 0.5 + 0.15
        brush.shade(light, "NbBi", whole, 0.6)
        brush.shade(
            light + 0.15, "bBiw", polygon(SIZE, [*left, (neck[0], neck[1] + 3), (base, foot)]), 0.6
        )
        brush.fill(rim(whole, 1, 0) | rim(whole, 0, 1), "n")


def ice_wall(brush: Brush, wall: Mask, glow_x: int) -> None:
    light = scenery.rock(SIZE, (24, 44), 6) + 0.62 - distance(SIZE, (glow_x, 190), 1.3) / 330
    brush.shade(light, "knNbB", wall)
    inside = abs(X - MIDDLE) < MIDDLE - 8  # the picture's own edge is no edge of the ice
    for depth, letter in ((5, "b"), (2, "B")):
        brush.fill((rim(wall, depth, 0) | rim(wall, -depth, 0)) & inside, letter)
    dice = random.Random(glow_x)
    roof = np.argmin(wall, axis=0)
    for x in range(2, WIDTH - 2, 7):
        if 10 < roof[x] < 180:
            top, length = int(roof[x]) - 5, dice.choice((12, 16, 22, 36))
            brush.fill(polygon(SIZE, [(x - 3, top), (x + 3, top), (x, top + length)]), "b")
            brush.fill(polygon(SIZE, [(x - 3, top), (x - 1, top), (x, top + length)]), "i")


def with_fires(brush: Brush, fires: tuple[int, int]) -> Picture:
    for x in fires:
        furniture.brazier(brush, x, FLOOR + 18)
    return brush.picture


def passage() -> Picture:
    brush = outdoors((20, 300))
    frozen_lake(brush)
    for x, height in ((40, 96), (84, 64), (270, 84), (390, 110), (352, 58)):
        brush.plant(scenery.pine(height, "nci", x), x, FLOOR + 10)
    cliff = ridge(WIDTH, [(490, 250), (540, 150), (570, 120), (620, -10), (640, -30)], 8, 2)
    ice_wall(brush, (cliff < Y) & (X > 490) & (Y < FLOOR + 4), WIDTH + MIDDLE)
    crystals(brush, 560, FLOOR + 14, 60)
    return with_fires(brush, PASSAGE_FIRES)


def threshold() -> Picture:
    """Crystals to stand where the snowfield meets the cave, and hide the join."""
    brush = Brush()
    crystals(brush, MIDDLE - 14, FLOOR + 30, 78)
    crystals(brush, MIDDLE, 346, 52)
    return brush.picture


def cave() -> Picture:
    brush = outdoors((210,))
    mouth = distance(SIZE, (MIDDLE, 206), 1.15) + noise(SIZE, (22, 22), 3) * 26 < 160
    ice_wall(brush, ~mouth & (Y < FLOOR + 4), MIDDLE)
    frozen_lake(brush)
    for x, foot, height in (
        (70, 250, 104),
        (176, 244, 44),
        (470, 244, 52),
        (580, 252, 122),
        (616, 332, 60),
    ):
        crystals(brush, x, foot, height)
    return with_fires(brush, LAIR_FIRES)
