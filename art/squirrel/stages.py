"""The backdrops of fights, one for each area, and that of the rescue."""

import random

import numpy as np

from art.squirrel.board import nature
from art.tools.painter import Material, Painter, ball, fur, speckle, tube
from art.tools.pixels import Picture, mirrored, recolored
from art.tools.scenery import (
    cloud,
    coordinates,
    distance,
    fill,
    foliage,
    gradient,
    noise,
    peak,
    pine,
    plant,
    reflection,
    ridge,
    rim,
    rock,
    shade,
    stars,
)
from art.tools.sheets import save_picture

WIDTH, HEIGHT = SIZE = (480, 196)
HORIZON = 140
X, Y = coordinates(SIZE)
BLOSSOM = "zpPKKw"


def sky(ramp: str) -> Picture:
    return shade(Y / HORIZON, ramp, dither=0.7)


def hills(picture: Picture, top: int, ramp: str, seed: int, roughness: float = 14) -> None:
    line = ridge(WIDTH, [(0, top), (WIDTH, top)], roughness, seed)
    picture.alpha_composite(shade((Y - top) / 40, ramp, line < Y))


def floor(picture: Picture, ramp: str, seed: int, top: int = HORIZON) -> None:
    """Brightest in the middle, where the fighters stand, and darkest in front."""
    where = ridge(WIDTH, [(0, top - 4), (240, top + 2), (WIDTH, top - 4)], 3, seed) < Y
    pool = 1 - distance(SIZE, (240, 162), 6.5) / 46
    light = 0.2 + pool * 0.7 + (noise(SIZE, (22, 3), seed) - 0.5) * 0.6
    picture.alpha_composite(shade(light, ramp, where, 0.35))
    fill(picture, rim(where, 0, -1) & (Y > 1), ramp[-2])


def strew(picture: Picture, things: list[Picture], spots: list[tuple[int, int]]) -> None:
    for number, (x, y) in enumerate(spots):
        plant(picture, things[number % len(things)], x, y)


def tree(height: int, girth: float, bark: str, bend: float = 0) -> Picture:
    """A trunk with its roots and two boughs. It is 120 pixels wide."""
    painter, foot = Painter(120, height), height - 2
    trunk = tube(
        [(60, foot - girth), (60 + bend / 3, height / 2), (60 + bend, 0)], [girth, girth * 0.7]
    )
    limbs = []
    for side in (-1, 1):
        toe = [
            (60, foot - girth * 1.8),
            (60 + side * girth, foot - 5),
            (60 + side * girth * 2, foot),
        ]
        bough = [(60, height * 0.45), (60 + side * 26, height * 0.25), (60 + side * 44, 4)]
        limbs += [tube(toe, [girth * 0.6, girth * 0.4, 1]), tube(bough, [girth * 0.45, 1.5])]
    painter.paint(Material(bark, texture=fur(16, 0.25)), trunk, *limbs)
    return painter.picture(bark[0])


def canopy(picture: Picture, ramp: str, spots: list[tuple[int, int]]) -> None:
    strew(picture, [foliage((110, 62), ramp, seed) for seed in range(3)], spots)


def woodland() -> Picture:
    picture = sky("BBiiw")
    hills(picture, 92, "Ci", 1)
    dice = random.Random(1)
    for ramp, base, tallest in (("cCC", 128, 60), ("egG", 142, 85)):
        for x in range(0, WIDTH + 20, 17):
            height = dice.randint(tallest // 2, tallest) * (abs(x - 240) + 170) // 380
            plant(picture, pine(height, ramp, x), x + dice.randint(-5, 5), base)
    strew(picture, [foliage((46, 24), "egG", 2)], [(x, 146) for x in range(10, WIDTH, 33)])
    floor(picture, "egGGl", 2)
    strew(picture, [tree(166, 13, "xuhH")], [(28, 166), (456, 164)])
    canopy(picture, "egGl", [(120, 26), (360, 24), (70, 48), (410, 46), (5, 66), (475, 64)])
    toadstools = recolored(nature.TOADSTOOLS, "KPpz", "oRrq")
    strew(picture, [toadstools], [(66, 166), (420, 170), (250, 148)])
    strew(picture, [foliage((80, 40), "neg", 4)], [(10, 212), (70, 220), (465, 212)])
    return picture


def palm(lean: int) -> Picture:
    painter, crown = Painter(130, 150), (65 + lean, 36)
    painter.paint(Material("uhH", texture=speckle(3)), tube([(60, 145), (62, 90), crown], [6, 3.5]))
    for right, down in ((-30, -22), (28, -24), (-44, 4), (42, 2), (-28, 24), (27, 25)):
        arc = [crown, (crown[0] + right * 0.55, 26 + down * 0.6), (crown[0] + right, 36 + down)]
        painter.paint(Material("egGl", texture=fur(5, 0.35), line="e"), tube(arc, [2, 6, 0.5]))
    painter.paint(Material("xuh"), ball((crown[0] - 3, 41), 4), ball((crown[0] + 4, 42), 4))
    return painter.picture("e")


def ocean() -> Picture:
    picture = sky("bBBiww")
    strew(picture, [cloud((130, 30), "iww", 1), cloud((90, 20), "iww", 2)], [(150, 60), (350, 78)])
    swell = (Y - 96) / 50 + (noise(SIZE, (26, 2), 3) - 0.5) * 0.6
    picture.alpha_composite(shade(swell, "NbBCi", Y > 96))
    fill(picture, (Y > 98) & (noise(SIZE, (9, 1), 4, 1) > 0.93), "w")
    strew(picture, [nature.BOAT, nature.SEA_ROCK], [(250, 103), (200, 116)])
    fill(picture, ridge(WIDTH, [(0, 133), (240, 138), (WIDTH, 133)], 5, 9) < Y, "w")
    floor(picture, "hHSSS", 5)
    strew(picture, [palm(16), mirrored(palm(12))], [(36, 168), (450, 162)])
    strew(picture, [nature.SEA_ROCK.crop((0, 0, 9, 5))], [(70, 170), (410, 184), (262, 152)])
    return picture


def swamp() -> Picture:
    picture = sky("nzzpcC")
    stars(picture, 50, 70, 1)
    picture.alpha_composite(
        shade(1.2 - distance(SIZE, (236, 58)) / 30, "Glw", distance(SIZE, (240, 62)) < 22)
    )
    hills(picture, 104, "cz", 6, 9)
    for x, height in ((120, 58), (178, 42), (304, 46), (366, 64)):
        plant(picture, tree(height, 3.5, "n", 3).crop((36, 0, 84, height)), x, 123)
        crown = 128 - height
        plant(picture, foliage((76, 30), "nne", x), x, crown + 10)
        strands = noise(SIZE, (2, 400), x, 1) * 30 - abs(X - x) * 0.5
        fill(picture, (crown < Y) & (Y - crown < strands) & (abs(X - x) < 30) & (X % 3 == 0), "n")
    picture.alpha_composite(recolored(reflection(picture, 120, 2.2, 2), "cC", "zp"))
    floor(picture, "neegG", 7, HORIZON + 6)
    strew(picture, [tree(170, 12, "kneg", 14), tree(170, 11, "kneg", -16)], [(24, 170), (458, 168)])
    moss = noise(SIZE, (3, 400), 8, 1) ** 2 * (abs(X - 240) - 60) * 0.55
    picture.alpha_composite(shade(Y / 60, "egG", moss > Y))
    canopy(picture, "knec", [(70, 30), (410, 28), (5, 48), (475, 46)])
    reeds = [(x, 148 + x % 5) for x in (84, 100, 215, 262, 274, 392)]
    strew(picture, [nature.REEDS, nature.TOADSTOOLS, nature.REEDS], [*reeds, (60, 180), (425, 184)])
    return picture


def fire() -> Picture:
    picture = sky("knxqrRo")
    strew(picture, [cloud((170, 34), "nxr", 3), cloud((130, 26), "nxr", 4)], [(110, 50), (370, 62)])
    hills(picture, 104, "qx", 9, 18)
    across = (X - 240) / (Y - 8).clip(1)
    cone = (abs(across) < 0.55 + (Y - 46) / 130) & (46 + noise(SIZE, (6, 99), 1) * 4 < Y)
    picture.alpha_composite(shade(rock(SIZE, (9, 20), 1) - across * 0.3, "knxq", cone, 0))
    wander = across + (noise(SIZE, (14, 12), 2) - 0.5) * 0.4
    for stream in (-0.42, 0.02, 0.38):
        for width, letter in ((3.2, "r"), (1.9, "o"), (0.7, "y")):
            fill(picture, cone & (abs(wander - stream) * (Y - 8) < width), letter)
    picture.alpha_composite(shade(1 - distance(SIZE, (240, 48), 3.5) / 8, ".Roay", Y < 50))
    picture.alpha_composite(shade(noise(SIZE, (24, 2.5), 3) * 1.2, "rRoay", Y > 124))
    floor(picture, "knxuu", 10)
    cracks = (abs(noise(SIZE, (60, 14), 4, 2) - 0.5) < 0.014) & (Y > 146) & (abs(X - 240) > 130)
    fill(picture, cracks, "R")
    for x, top in ((22, 60), (62, 108), (462, 52), (424, 112)):
        shape = peak(SIZE, (x, top), 3.4, x)[0] & (Y < 156)
        picture.alpha_composite(shade(rock(SIZE, (7, 16), x), "kknx", shape, 0))
        fill(picture, rim(shape, 1 if x < 240 else -1, 0) & (X > 0) & (X < WIDTH - 1), "R")
    return picture


def ice() -> Picture:
    picture = sky("knNNb")
    stars(picture, 110, 110, 2)
    hem = 58 + np.sin(X / 46) * 13 + np.sin(X / 17) * 4
    aurora = (1 - (hem - Y) / (20 + noise(SIZE, (4, 400), 3, 2) * 50)) * (hem > Y)
    picture.alpha_composite(shade(aurora, "..zcCl", dither=1))
    for x, top in ((250, 88), (110, 70), (380, 62), (180, 100), (20, 86), (460, 90), (310, 104)):
        shape, shadow = peak(SIZE, (x, top), 0.95, x)
        snow = 1.05 - (Y - top) / 60 + (rock(SIZE, (7, 12), x) - 0.45) * 0.8
        picture.alpha_composite(shade(snow, "NbBi", shape, 0))
        picture.alpha_composite(shade(snow, "nNNb", shadow, 0))
    floor(picture, "NbbBi", 11)
    for x, y, height in ((72, 148, 60), (412, 148, 54), (26, 164, 120), (458, 166, 128)):
        plant(picture, pine(height, "nbw", x), x, y)
    strew(picture, [nature.CRYSTALS], [(92, 160), (246, 150), (398, 178), (60, 186)])
    return picture


def squirrel() -> Picture:
    picture = sky("zpPKfy")
    strew(picture, [cloud((140, 26), "pPf", 5), cloud((100, 20), "pPf", 6)], [(170, 70), (330, 52)])
    fill(picture, distance(SIZE, (240, 108)) < 22, "w")
    hills(picture, 112, "pP", 12)
    maples = [foliage((54, 40), ramp, 3) for ramp in ("zqr", "qrR")]
    strew(picture, maples, [(x, 146 + x % 7) for x in range(0, WIDTH + 30, 31)])
    floor(picture, "xuhHH", 13)
    for seed, letter in enumerate("oRaK"):
        leaves = (np.random.default_rng(seed).random(X.shape) < 0.004) & (Y > HORIZON + 4)
        fill(picture, leaves | np.roll(leaves, 1, 1), letter)
    strew(picture, [tree(168, 12, "xuhH"), tree(168, 20, "xuhH")], [(14, 166), (470, 168)])
    canopy(picture, BLOSSOM, [(100, 24), (370, 26), (50, 44), (420, 44), (0, 62), (480, 62)])
    strew(picture, [nature.ACORNS], [(62, 172), (250, 150)])
    return picture


def rescue() -> Picture:
    """Dawn under the Great Oak. It is as large as the board."""
    size = (WIDTH, 304)
    x, y = coordinates(size)
    picture = gradient(size, "bbBBiKfyyy")
    rays = np.sin(np.arctan2(y - 205, x - 190) * 14) > 0.2
    glow = 1 - distance(size, (190, 205)) / 170 + rays * 0.16
    picture.alpha_composite(shade(glow, "..fyyw", dither=0.8))
    fill(picture, distance(size, (190, 208)) < 30, "w")
    clouds = [cloud((130, 28), "Kww", 7), cloud((90, 20), "Kww", 8)]
    strew(picture, clouds, [(70, 128), (270, 140)])
    land = picture.crop((0, 108, WIDTH, 304))
    hills(land, 104, "PK", 14)
    hills(land, 122, "cC", 15, 9)
    maples = [foliage((50, 34), ramp, 3) for ramp in ("qrRo", "rRoa")]
    strew(land, maples, [(at, 150 + at % 7) for at in (0, 30, 62, 95, 300, 335, 440, 475)])
    floor(land, "gGGll", 16)
    for seed, letter in enumerate("wyK"):
        flowers = (np.random.default_rng(seed).random(X.shape) < 0.005) & (Y > HORIZON + 6)
        fill(land, flowers | np.roll(flowers, 1, 1), letter)
    picture.alpha_composite(land, (0, 108))
    painter = Painter(*size)
    bough = tube([(420, 150), (380, 104), (330, 88), (262, 84)], [11, 7, 5, 2])
    painter.paint(Material("xuhH", texture=fur(16, 0.25)), bough)
    picture.alpha_composite(painter.picture("x"))
    plant(picture, tree(240, 24, "xuhH"), 428, 272)
    crown = [(230, 36), (300, 30), (380, 30), (460, 34), (262, 72), (335, 66), (410, 76), (478, 96)]
    canopy(picture, BLOSSOM, crown)
    return picture


def build() -> None:
    for stage in (woodland, ocean, swamp, fire, ice, squirrel, rescue):
        save_picture(f"squirrel/stages/{stage.__name__}", stage())
