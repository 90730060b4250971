"""The desert: a huge low sun, pyramids, dunes, and what is left of a temple and a camel."""

import numpy as np
from PIL import ImageDraw

from art.duel.backdrops import land
from art.duel.backdrops.land import FAR, SIZE, WIDTH
from art.duel.joints import Joint
from art.duel.materials import BONE, flat
from art.tools import scenery
from art.tools.painter import Material, Painter, folds, speckle
from art.tools.pixels import LETTERS, Picture, blank, grid
from art.tools.scenery import coordinates, distance, fill, noise, plant, polygon, ridge, rim, shade

SUN, SUN_RADIUS = (350, 128), 58
SANDSTONE = Material("xuhHS", rim="a", texture=speckle(2, 0.14), line="x")
CACTUS = Material("negG", rim="a", texture=folds(3.5, 0.3))
GLYPHS = (
    "..xxx.. .x...x. x..x..x .x...x. ..xxx.. ...x... ..xx.x.",
    "..xxx.. ..x.x.. ..xxx.. xxxxxxx ...x... ...x... ...x...",
    "....xx. ...x.xx ...x... ....x.. .x...x. x.x..x. ...xx..",
)
# Each dune's crest, from back to front: the x and y of its summit, and how wide it is.
DUNES = ((250, 178, 120), (470, 180, 150), (60, 172, 150), (610, 184, 170), (150, 192, 200))
# The nearer banks of sand: the y of each one's crest, at even steps across the screen.
DRIFTS = (
    (214, 208, 203, 205, 212),
    (236, 246, 262, 254, 238),
    (300, 272, 292, 312, 282),
    (318, 344, 348, 328, 334),
)


def sunset() -> Picture:
    y = coordinates(FAR)[1]
    streaks = (noise(FAR, (160, 5), 1) - 0.5) * (4 + y / 12)
    away = distance(FAR, SUN, 1.6)
    picture = shade((y + streaks - away * 0.24 + 44) / 205, "nzzqrRoay", dither=0.6)
    sun = distance(FAR, SUN) < SUN_RADIUS
    picture.alpha_composite(shade((190 - y + streaks) / 100, "ayyww", sun, 0.6))
    scenery.stars(picture, 50, 30, 2)
    return picture


def add_pyramid(picture: Picture, left: int, top: int, height: int) -> None:
    x, y = coordinates(SIZE)
    half = (y - top) // 3 * 3.4 + 1
    shape = (abs(x - left) < half) & (y >= top) & (y < top + height)
    toward_sun = 1 if left < SUN[0] else -1
    sunlit = shape & ((x - left) * toward_sun > half * 0.3)
    courses = ((y - top) % 6 == 0) * 0.35 + (noise(SIZE, (5, 3), left, 1) > 0.75) * 0.3
    picture.alpha_composite(shade(0.8 - courses, "zq", shape, 0))
    picture.alpha_composite(shade(1 - courses - (y - top) / height * 0.3, "qrR", sunlit, 0))
    fill(picture, rim(shape, toward_sun, -1), "y")
    fill(picture, shape & (y < top + 7), "a")


def add_distance(picture: Picture) -> None:
    y = coordinates(SIZE)[1]
    mesas = [
        (0, 150),
        (30, 140),
        (38, 120),
        (90, 120),
        (100, 160),
        (240, 172),
        (400, 176),
        (430, 168),
        (436, 146),
        (470, 146),
        (478, 166),
        (640, 150),
    ]
    fill(picture, y > ridge(WIDTH, mesas, 2.5, 1), "R")
    for left, top, height in ((236, 138, 50), (160, 98, 90), (520, 124, 64)):
        add_pyramid(picture, left, top, height)


def add_dunes(picture: Picture) -> None:
    x, y = coordinates(SIZE)
    fill(picture, y > 186, "o")
    for left, top, wide in DUNES:
        shape = y > top + (np.hypot(x - left, 12) - 12) / wide * 26
        spine = left + np.sin((y - top) / 5) * 9 + (y - top) * 1.2
        lee = shape & ((x - spine) * (1 if left > SUN[0] else -1) > 0)
        picture.alpha_composite(shade(1 - (y - top) / 34, "Hoa", shape))
        picture.alpha_composite(shade((y - top) / 30, "quh", lee))
    for number, crest in enumerate(DRIFTS):
        add_drift(picture, crest, number)


def add_drift(picture: Picture, crest: tuple[float, ...], seed: int) -> None:
    """A bank of sand. The sun gilds its crest, and it turns into shade as it falls toward us."""
    x, y = coordinates(SIZE)
    along = np.linspace(-1, 1, WIDTH)
    skyline = np.polyval(np.polyfit(np.linspace(-1, 1, len(crest)), crest, len(crest) - 1), along)
    below = y - skyline
    wave = (below + np.sin(x / (7 + seed * 3) + below / 3) * (0.8 + seed * 0.4)) % (4 + seed * 2)
    ripples = (wave < 1) & (noise(SIZE, (26, 6), seed, 2) > 0.56) & (below > 3)
    light = 0.42 + land.spotlight() * 0.56 - (below / 46).clip(0, 1) * 0.3 - seed * 0.03
    picture.alpha_composite(shade(light - ripples * 0.17, "zxuhHSS", below > 0, 0.8))
    fill(picture, rim(below > 0, 0, -1), "ya"[seed > 0])


def column(drums: int, whole: bool) -> Picture:
    height = drums * 26 + 50
    painter, foot = Painter(76, height), Joint(complex(38, height - 2))
    painter.paint(SANDSTONE, foot.slab("-30,0 30,0 28,-13 -28,-13", 3))
    for drum in range(drums):
        stone = foot.at(drum * 7 % 3 - 1, -13 - drum * 26)
        is_broken = drum == drums - 1 and not whole
        top = "19,-14 10,-20 3,-15 -6,-30 -19,-24" if is_broken else "19,-26 -19,-26"
        painter.paint(SANDSTONE, stone.drape(f"-20,0 20,0 {top}"), shade=0)
        if drum % 2:
            painter.mark(Material("nccC"), stone.slab("-21,-3 21,-3 21,-7 -21,-7"))
        for place, x in enumerate(() if is_broken else (-14, -3, 8)):
            painter.stamp(grid(GLYPHS[(place + drum) % 3]), stone.point(x, -19))
    if whole:
        top_stone = foot.at(0, -13 - drums * 26)
        painter.paint(SANDSTONE, top_stone.drape("-19,0 19,0 24,-12 33,-20 -33,-20 -24,-12"))
        for x in (-14, -5, 5, 14):
            painter.crease(top_stone.points(f"{x},-1 {x * 1.2},-11 {x * 1.7},-19"))
        painter.paint(
            SANDSTONE, top_stone.slab("-35,-20 35,-20 35,-32 4,-32 -2,-27 -12,-33 -35,-33", 2)
        )
    return painter.picture()


def cactus(size: float) -> Picture:
    painter, foot = Painter(90, 130), Joint(45 + 132j, size=size)
    arms = (foot.tube("0,-24 -13,-27 -16,-46", 4.5), foot.tube("0,-32 12,-35 15,-54", 4.2))
    painter.paint(CACTUS, foot.tube("0,0 0,-62", 6.5), *arms)
    painter.paint(Material("RKw"), foot.ball(1, -69, 3, 2), foot.ball(-16, -51, 2.2, 1.8))
    return painter.picture()


def bones() -> Picture:
    painter, ground = Painter(130, 52), Joint(60 + 48j)
    for rib in range(5):
        painter.paint(
            BONE,
            ground.at(8 + rib * 11, 0, 6, 1 - rib * 0.13).tube(
                "0,0 6,-18 0,-34 -10,-38", 3, 2.6, 1
            ),
        )
    skull = ground.at(-26, -12, -16)
    for side in skull.sides():
        painter.paint(BONE, side.tube("7,-6 19,-9 23,-22", 3.2, 2.6, 0.6), tone=-1)
    painter.paint(BONE, skull.ball(0, -3, 10, 8), skull.tube("0,0 0,10", 6, 4))
    painter.mark(
        flat("x"), *(side.ball(5, -1, 2.6, 3) for side in skull.sides()), skull.ball(0, 9, 1.2, 2.4)
    )
    return painter.picture("x")


def ruins() -> Picture:
    picture = blank(*SIZE)
    add_distance(picture)
    add_dunes(picture)
    pen = ImageDraw.Draw(picture)
    for x, y, size in land.scattered(22, 215, 5):
        pen.ellipse((x, y, x + 5 * size, y + 2.4 * size), LETTERS["x"])
        pen.line([(x + size, y), (x + 3.5 * size, y)], LETTERS["S"])
    things = (
        (cactus(0.5), 128, 216),
        (column(2, whole=False), 548, 226),
        (column(7, whole=True), 612, 258),
        (column(5, whole=False), 44, 246),
        (bones(), 530, 304),
        (cactus(1.5), 622, 372),
    )
    for thing, x, y in things:  # the sun is behind them, so their shadows fall toward us
        half, away = thing.width / 4, (x - SUN[0]) * 0.2
        corners = [
            (x - half, y - 5),
            (x + half, y - 5),
            (x + half + away, y + 16),
            (x - half + away, y + 16),
        ]
        scenery.relight(picture, polygon(SIZE, corners).astype(float), "SHhua", "Hhuxh")
        plant(picture, thing, x, y)
    return picture


def build() -> None:
    spots = ((150, 16, 90, 40), (110, 12, 300, 88), (190, 18, 480, 58), (80, 10, 590, 96))
    clouds = [(scenery.cloud((wide, high), "zqro", x), x, y) for wide, high, x, y in spots]
    land.save_backdrop("desert", sunset(), land.cloud_strip(100, clouds), ruins())
