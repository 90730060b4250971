"""The town on both banks, with the bridge between them and the water in front."""

import random

import numpy as np

from art.title import landmarks
from art.title.brush import Brush, X, Y, courses
from art.title.houses import House, cottage, draw_house
from art.title.sky import SIZE, WIDTH, sky
from art.tools import scenery
from art.tools.pixels import Picture, grid, recolored
from art.tools.scenery import distance, foliage, noise, pine, ridge, rim
from art.tools.sheets import save_picture

ROOFTOPS, STREET, WATERLINE = 136, 310, 328
BRIDGE_X, BRIDGE_HALF, BRIDGE_RISE = 320, 90, 8
BLUE, VIOLET, RED, GREEN = "knNb", "knzp", "kxqr", "knec"

# From the top of the hill down: the middle, the ground, the width and the roof.
COTTAGES = (
    (104, 208, 18, VIOLET), (136, 220, 16, BLUE), (12, 200, 20, BLUE), (196, 244, 16, VIOLET),
    (120, 240, 20, RED), (156, 250, 20, VIOLET), (222, 266, 16, RED), (194, 270, 20, GREEN),
    (230, 292, 16, VIOLET), (424, 288, 18, BLUE),
)  # fmt: skip
HOUSES = (
    House(148, STREET, 42, 2, BLUE, wing=30),
    House(22, STREET, 64, 3, RED, wing=50),
    House(468, STREET, 42, 2, VIOLET, wing=-32),
)
LAMPS = (8, 141, 234, 406, 524)

LAMP = grid("""
    ....k....
    ...kkk...
    ..kdnnk..
    .kdnnnnk.
    kkkkkkkkk
    .kayyyak.
    .kywwwyk.
    .kywwwyk.
    ..kywyk..
    ..kayak..
    ..kkkkk..
    ...kkk...
""")
SIGN = grid("""
    kkkkkkkkkkkkkkkkk
    kk..k........k...
    k.kkkkkkkkkkkkkk.
    ..kuuuuuuuuuuuuk.
    ..kuuwwwwwwuuuuk.
    ..kuuwwwwwwSSuuk.
    ..kuuywaaaouuSuk.
    ..kuuyaaaaouuSuk.
    ..kuuyaaaaoSSuuk.
    ..kuuaoooooHuuuk.
    ..kuuuuuuuuuuuuk.
    ...kkkkkkkkkkkk..
""")
CASK = grid("""
    .uhhuux.
    tsssddnn
    uhhuuuxx
    uhhuuuxx
    uhhuuuxx
    uhhuuuxx
    tsssddnn
    .uuuuxx.
""")
BOAT = grid("""
    SH....................................HS
    kSSH................................HSSk
    khHSSSkkkkkkkkkkkkkkkkkkkkkkkkkkkkSSSHhk
    .khHHSSSxxxxHHuxxxxxxxxxxHHuxxxSSSHHhuk.
    .kuhhHHSSSSSSSSSSSSSSSSSSSSSSSSHHhhhuuk.
    ..kuuhhhhhhhhhhhhhhhhhhhhhhhhhhhhuuuxk..
    ..kxxuuuuuuuuuuuuuuuuuuuuuuuuuuuuxxxk...
    ...kuhhhhhhhhhhhhhhhhhhhhhhhhhhuuuxk....
    ....kxuuuuuuuuuuuuuuuuuuuuuuuuuuxxk.....
    ...ttkkxxxxxxxxxxxxxxxxxxxxxxxxxkkttt...
""")


def hillside() -> Picture:
    brush = Brush()
    dice = random.Random(1)
    slopes = [
        (0, 186),
        (100, 200),
        (190, 240),
        (262, 312),
        (385, 312),
        (440, 282),
        (490, 262),
        (640, 230),
    ]
    skyline = ridge(WIDTH, slopes, 3, seed=1)
    for x in [*range(0, 250, 5), *range(470, 510, 5)]:
        brush.plant(pine(dice.randint(14, 30), "nnd", x), x, int(skyline[x]) + 6)
    brush.fill((skyline < Y) & (Y < STREET), "n")
    landmarks.belfry(brush, 174, 180)
    for middle, ground, width, roof in COTTAGES:
        cottage(brush, middle, ground, width, roof)
        brush.plant(foliage((34, 18), "nnec", middle), middle + dice.randint(-12, 12), ground + 13)
    for x, y, height in (
        (4, 262, 46),
        (20, 246, 30),
        (254, 311, 34),
        (402, 312, 28),
    ):
        brush.plant(pine(height, "kec", x), x, y)
    brush.plant(foliage((50, 60), "knec", 2), 0, STREET)
    landmarks.crag(brush)
    landmarks.tower(brush)
    landmarks.gate(brush)
    return brush.lit()


def street_level(x: int) -> int:
    """The y of the street at `x`, which rises over the bridge."""
    return STREET - round(BRIDGE_RISE * max(0, 1 - ((x - BRIDGE_X) / BRIDGE_HALF) ** 2))


def quay(brush: Brush) -> None:
    top = np.array([street_level(x) for x in range(WIDTH)])
    wall = (top <= Y) & (Y < WATERLINE)
    light = 0.56 + courses(9, 4, 1, Y - top + 1) - (Y - STREET) / 75
    light[rim(wall, 0, -4)] = 0.1
    light[rim(wall, 0, -3)] = 0.5
    light[rim(wall, 0, -1)] = 0.8
    for offset, radius in ((-58, 13), (0, 19), (58, 13)):
        out = distance(SIZE, (BRIDGE_X + offset, WATERLINE), 1.45)
        joints = np.arctan2(WATERLINE - Y, (X - BRIDGE_X - offset) / 1.45) * radius / 3.5 % 1 < 0.22
        ring = out < radius + 3.5
        light[ring] = np.where(joints | (out < radius + 0.8), 0.2, 0.72)[ring]
        wall &= out >= radius
    brush.shade(light, "kndst", wall)
    brush.fill(wall & (WATERLINE - noise(SIZE, (5, 9), 3) * 7 + 1 < Y), "e")
    rails = (abs(X - BRIDGE_X) < BRIDGE_HALF - 4) & (top > Y) & (top - 7 <= Y)
    brush.fill(rails & ((top - 6 >= Y) | (X % 6 == 2) | (abs(abs(X - BRIDGE_X) - 30) < 2)), "n")
    brush.fill(rails & (top - 7 == Y), "t")


def lamp(brush: Brush, x: int) -> None:
    ground = street_level(x)
    brush.box(x, ground - 24, 1, 24, "k")
    brush.box(x - 1, ground - 8, 3, 8, "k")
    brush.box(x - 3, ground - 21, 7, 1, "k")
    brush.plant(LAMP, x, ground - 23)
    brush.lights += [(x, ground - 28, 27), (x, ground + 1, 22)]


def garland(brush: Brush, start: tuple[int, int], end: tuple[int, int]) -> None:
    """A string of paper lanterns."""
    shares = np.linspace(0, 1, abs(end[0] - start[0]) + 1)
    xs = np.interp(shares, (0, 1), (start[0], end[0]))
    ys = np.interp(shares, (0, 1), (start[1], end[1])) + np.sin(shares * np.pi) * 8
    points = [(round(x), round(y)) for x, y in zip(xs, ys, strict=True)]
    brush.line(points, "k")
    for number, (x, y) in enumerate(points[5:-2:8]):
        paper = recolored(grid(".o. oyo aya .o."), "oa", ("oa", "RK", "ay")[number % 3])
        brush.plant(paper, x, y + 5)


def waterfront() -> Brush:
    brush = Brush()
    for house in HOUSES:
        draw_house(brush, house)
    quay(brush)
    brush.plant(SIGN, 97, 279)
    for x, y in ((112, 0), (121, 0), (116, 8), (441, 0)):
        brush.plant(CASK, x, STREET - y)
    for x, width in ((14, 26), (214, 22), (515, 24), (628, 44)):
        brush.plant(foliage((width, width * 2 // 3), "keeg", x), x, STREET + 4)
    garland(brush, (192, 266), (234, 277))
    garland(brush, (406, 277), (466, 266))
    for x in LAMPS:
        lamp(brush, x)
    brush.lights += [(x, STREET + 3, 21) for x in (62, 100, 190, 452, 496)]  # spilt from windows
    return brush


def water(land: Picture) -> Picture:
    scene = sky()
    scene.alpha_composite(land)
    picture = scenery.reflection(scene, WATERLINE, 1.7, seed=2)
    picture = recolored(picture, "wyaSHhutsdKPpfCiGg", "yaoHhuxsdNPpzKcCee")
    ripples = noise(SIZE, (9, 1), seed=5, octaves=2)
    for x in LAMPS:
        streak = ripples - abs(X - x) / 26 - abs(Y - 346) / 70
        picture.alpha_composite(scenery.shade(streak * 1.7, ".uoay", Y > WATERLINE + 1, 0))
    scenery.fill(picture, (noise(SIZE, (30, 1), 7, 2) > 0.76) & (Y >= WATERLINE), "N")
    scenery.fill(
        picture, np.roll(scenery.solid(land), 1, 0) & (Y == WATERLINE) & (ripples > 0.4), "s"
    )
    return picture


def reeds(brush: Brush) -> None:
    dice = random.Random(5)
    for _ in range(90):
        inward = dice.random() ** 1.6 * 80
        x = dice.choice((inward, WIDTH - inward))
        top, lean = SIZE[1] - dice.uniform(0.3, 1) * (42 - inward * 0.4), dice.uniform(-6, 6)
        brush.line([(x, SIZE[1]), (x + lean / 3, (top + SIZE[1]) / 2), (x + lean, top)], "k")
        if dice.random() < 0.25:
            brush.box(int(x + lean), int(top), 2, 5, "k")


def moor_boat(brush: Brush, x: int, y: int) -> None:
    brush.line([(x + 19, y - 11), (x + 25, y - 14), (x + 29, y - 21), (x + 30, y - 30)], "H")
    for row, half in enumerate((17, 12, 14, 7)):
        brush.box(x - half, y + row * 2 - 1, half * 2, 2 - row // 2, "k")
    brush.plant(BOAT, x, y)


def town() -> Picture:
    front, near = waterfront(), Brush()
    picture = hillside()
    picture.alpha_composite(front.lit())
    picture.alpha_composite(water(picture))
    moor_boat(near, 186, 342)
    reeds(near)
    picture.alpha_composite(near.picture)
    return picture


def build() -> None:
    # Only the tower stands above the rooftops. Cutting it off saves drawing a lot of empty sky.
    picture = town()
    save_picture("title/town", picture.crop((0, ROOFTOPS, *SIZE)))
    save_picture("title/tower", picture.crop((536, 14, 600, ROOFTOPS)))
