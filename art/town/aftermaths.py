"""How the square changes as each boss falls. Each picture is laid over the whole square."""

import math
import random

import numpy as np

from art.title import sky
from art.title.brush import Brush, X, Y, area
from art.title.sky import SIZE
from art.tools import scenery
from art.tools.pixels import Picture, blank, compose, grid, recolored
from art.tools.sheets import save_picture
from art.town import square

PENNANT = grid("RRRRRRr RoRRRRr .RoRRr. .RRRRr. ..RRr.. ..RRr.. ...r...")
PENNANT_COLORS = ("oRr", "yao", "iBb", "lGg", "wvm")
BANNER = grid("""
    uhhhhhhhhhhhu .rRRRRRRRRRr. .rayyyyyyyar. .rRRRRRRRRRr. .rRRRRyRRRRr. .rRRRyyRRRRr.
    .rRRRywyRRRr. .rRRRayaRRRr. .rRRRRxRRRRr. .rRRRwwSRRRr. .rRRRwwSRRRr. .rRRRwwSRRRr.
    .rRRRwwSRRRr. .rRRayyyaRRr. .rRRRRRRRRRr. .rRRRRrRRRRr. .rRRRr.rRRRr. .rRRr...rRRr.
    .rRr.....rRr. .ar.......ra.""")
SKY_LANTERNS = (
    grid(".oa. oaya oywy .yw."),
    grid("..oaa.. .oaaya. oaayyya oayyyya oaywwya .aywwy. ..hwh.."),
    grid("""
        ..Roooo.. .Rooaaao. Rooaayaao Roaayyyao Roayyyyao Roayywyao .oaywwwa. .oaywwwa.
        ..aywwy.. ..uhyhu.."""),
)
FLOWER = grid(".K. KyK .K. .gG Gg.")


def bunting() -> Picture:
    """The Moderator had banned it."""
    brush = Brush()
    strings = (
        ((73, 34), (266, 96), 22),
        ((266, 96), (574, 112), 30),
        ((8, 186), (203, 186), 5),
        ((470, 176), (530, 168), 8),
    )
    for (left, top), (right, bottom), sag in strings:
        shares = np.linspace(0, 1, right - left)
        points = [
            (left + step, round(top + (bottom - top) * share + math.sin(share * math.pi) * sag))
            for step, share in enumerate(shares)
        ]
        brush.line(points, "x")
        for number, (x, y) in enumerate(points[7:-4:10]):
            brush.plant(recolored(PENNANT, "oRr", PENNANT_COLORS[number % 5]), x, y + 7)
    for x in square.LAMPS:
        brush.plant(BANNER, x, 220)
    return brush.picture


def sky_lanterns() -> Picture:
    """The Archwizard used to shoot them down. Candles burn in his windows now."""
    before = square.square()
    windows = area(540, 40, 70, 100) & differs(before, recolored(before, "cCi", "oay"))
    picture = only(recolored(before, "cCi", "oay"), windows)
    places = "352,40,1 372,74,2 398,22,0 412,112,1 428,58,2 452,132,0 462,24,1 474,92,1"
    places += " 496,46,0 500,126,0 316,28,2 286,14,0 246,34,1 168,44,0 128,20,1 22,46,1 622,64,1"
    for place in places.split():
        x, y, size = map(int, place.split(","))
        scenery.plant(picture, SKY_LANTERNS[size], x, y)
    return picture


def thaw() -> Picture:
    """Without the Ice Dragon the mountain turns green, and flowers come up between the cobbles."""
    glacier = blank(*SIZE)
    sky.add_glacier(glacier)
    glacier = compose(SIZE, (glacier, 178, 6 - square.RISE))
    in_sight = scenery.solid(glacier) & ~differs(glacier, square.square()) & (Y < 196)
    snow_line = 62 + scenery.noise(SIZE, (5, 30), 2) * 22
    picture = only(recolored(glacier, "zNpbBiwK", "neegGGll"), in_sight & (snow_line < Y))
    stream = abs(X - (312 + (Y - 80) * 0.3 + np.sin(Y / 9) * 3.5)) < 0.6 + (Y - 74) / 26
    foam = scenery.noise(SIZE, (2, 9), 3) * 1.3
    picture.alpha_composite(
        scenery.shade(foam, "BBiw", stream & in_sight & (Y > 74) & (Y < 180), 0)
    )
    dice = random.Random(2)
    beds = ((24, 274), (110, 296), (196, 262), (300, 310), (340, 254), (452, 254), (520, 300))
    for x, y in (*beds, (596, 282), (60, 304), (470, 312), (620, 270)):
        for _ in range(6):
            flower = recolored(FLOWER, "K", dice.choice("KwBR"))
            scenery.plant(picture, flower, x + dice.randint(-13, 13), y + dice.randint(-4, 4))
    return picture


def differs(first: Picture, second: Picture) -> scenery.Mask:
    mask: scenery.Mask = (np.asarray(first) != np.asarray(second)).any(axis=2)
    return mask


def only(picture: Picture, mask: scenery.Mask) -> Picture:
    part = picture.copy()
    scenery.fill(part, ~mask, ".")
    return part


def build() -> None:
    for draw in (bunting, sky_lanterns, thaw):
        save_picture(f"town/aftermaths/{draw.__name__}", draw())
