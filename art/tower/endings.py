"""The end screen's pictures: the stars going home, and the hero in a bottle.

The hero is only a shadow with a lantern, and so could be any of the Town's three.
"""

import math
import random

import numpy as np

from art.tools import scenery
from art.tools.painter import Material, Painter, ball, slab, tube
from art.tools.pixels import Picture, blank, grid, mirrored, outlined
from art.tools.scenery import coordinates, distance, fill, plant, shade
from art.tools.sheets import frame_of, save_picture
from art.tower import giant, potions, skies, wizard

SIZE = (108, 132)
X, Y = coordinates(SIZE)
STAR = grid(
    "....a.... ....y.... ....y.... ...ywy... ayywwwyya ...ywy... ....y.... ....y.... ....a...."
)
SMALL_STAR = grid("..a.. ..y.. aywya ..y.. ..a..")
LANTERN = grid(".hhh. .h.h. hhhhh hywyh hywyh haoah hhhhh")


def shadow_of(pose: str, frame: int, rim: str) -> Picture:
    shape = scenery.solid(frame_of("tower/hero", pose, frame)[0])
    picture = blank(*shape.shape[::-1])
    fill(picture, shape, "k")
    fill(picture, scenery.rim(shape, 1, 0) | scenery.rim(shape, 0, -1), rim)
    return picture.crop(picture.getbbox())


def add_roof(picture: Picture, top: int, ramp: str) -> None:
    wall = (top + np.where((X + 4) % 26 < 15, 0, 7) < Y) & (top + 16 > Y)
    picture.alpha_composite(shade(0.3 + scenery.rim(wall, 0, -2) * 0.7, ramp, wall, 0))
    joints = ((Y - top) % 6 == 4) | ((X + (Y - top + 1) // 6 * 9) % 20 == 0)
    light = 0.95 - distance(SIZE, (54, top + 24), 3) / 30 - joints * 0.3
    picture.alpha_composite(shade(light, ramp, top + 16 <= Y, 0.3))


def victory() -> Picture:
    """A river of stars winds up out of an open bottle."""

    def river(y: scenery.Field) -> scenery.Field:
        return 54 + np.sin((108 - y) / 17) * (108 - y) * 0.33

    picture = scenery.gradient(SIZE, "knnNNNzzp")
    scenery.stars(picture, 46, 100, 4)
    add_roof(picture, 92, "ndstm")
    aside = abs(X - river(Y)) / (3 + (110 - Y).clip(0) * 0.3)
    mist = scenery.noise(SIZE, (9, 7), 3) * 0.3
    picture.alpha_composite(shade(0.86 - aside * 0.8 + mist, ".NbbBi", (Y < 110) & (aside < 1.2)))
    dice = random.Random(5)
    for y in range(104, 4, -5):
        x = float(river(np.array(y))) + dice.uniform(-0.2, 0.2) * (110 - y)
        plant(picture, STAR if y < 80 and y % 3 == 0 else SMALL_STAR, round(x), y)
    bottle = potions.framed(grid(potions.POTIONS["blue"]).crop((0, 3, 15, 16)), 20, 19)
    plant(picture, bottle, 54, 124)
    plant(picture, mirrored(wizard.humbled(0)), 86, 131)
    plant(picture, shadow_of("cheer", 1, "a"), 22, 127)
    plant(picture, LANTERN, 36, 127)
    return picture


def defeat() -> Picture:
    """The giant gloats over his newest bottle."""
    picture = skies.inferno().crop((266, 0, 374, 132))
    picture.alpha_composite(giant.shoulders(), (-148, -10))
    picture.alpha_composite(giant.head(0, jaw=5), (42 - giant.MIDDLE, -20))
    scenery.relight(picture, (Y - 44) / 26, "wvmtsdKPpzyaoR", "mtsdnnPpznaorq")
    add_roof(picture, 102, "knndd")
    picture.alpha_composite(bottled_hero(), (24, 0))
    return picture


def bottled_hero() -> Picture:
    painter = Painter(*SIZE)
    glass = (ball((54, 104), 26, 24), tube([(54, 70), (54, 84)], [7.5]))
    painter.paint(Material("nNNc", rim="B"), *glass)
    painter.paint(Material("xuhH"), slab([(47, 58), (61, 58), (60, 70), (48, 70)], 2))
    painter.paint(Material("cBiw"), tube([(45, 70), (63, 70)], [2.4]))
    picture = outlined(painter.picture(), "B")
    inside = distance(SIZE, (54, 104), 26 / 24)
    picture.alpha_composite(shade(1 - distance(SIZE, (56, 110)) / 26, ".NbBi", inside < 22))
    plant(picture, shadow_of("die", 0, "n"), 50, 123)
    plant(
        picture,
        outlined(grid("....... ..sss.. ..s.s.. .sssss. .snnns. .snRns. .sssss. .......")),
        66,
        122,
    )
    fill(picture, (abs(X - 66 - np.sin(Y / 2.5) * 1.6) < 0.6) & (Y > 98) & (Y < 113), "v")
    angle = np.arctan2(Y - 104, X - 54)
    fill(picture, (abs(inside - 19.5) < 1) & (abs(angle + math.pi * 0.76) < 0.42), "w")
    fill(picture, (abs(inside - 20.5) < 0.6) & (abs(angle - 0.3) < 0.4), "B")
    return picture


def build() -> None:
    save_picture("tower/victory", victory())
    save_picture("tower/defeat", defeat())
