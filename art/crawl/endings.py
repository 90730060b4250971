"""The end screen's pictures: the last chest thrown open, and a lantern left on the stairs."""

import random

import numpy as np

from art.crawl.monsters.moderator import GOLD, OAK, gavel
from art.tools.painter import Material, Painter, ball, drape, folds, slab, speckle, tube
from art.tools.pixels import LETTERS, Picture, grid
from art.tools.scenery import coordinates, distance, fill, rim, shade
from art.tools.sheets import save_picture

SIZE = (108, 132)
X, Y = coordinates(SIZE)
STEEL = Material("tmvw", rim="a")
COINS = Material("oayyw", line="h", texture=speckle(2, 0.5))
HOOD = Material("qrRo", rim="a", texture=folds(9, 0.25))
GLINT = grid("..w.. ..w.. wwwww ..w.. ..w..")
MORTAR = (Y % 7 == 0) | ((X + Y // 7 * 6) % 12 == 0)


def victory() -> Picture:
    glow = 1 - distance(SIZE, (54, 78)) / 92
    rays = (np.sin(np.arctan2(Y - 84, X - 54) * 13) > 0.1) & (Y < 84)
    picture = shade(glow * 0.9 + rays * 0.24 - MORTAR * ~rays * 0.1, "knzqroay")
    picture.alpha_composite(shade(1.1 - distance(SIZE, (54, 108), 2) / 70, "kxqrR", Y > 100))

    painter = Painter(*SIZE)
    painter.paint(OAK, slab([(25, 44), (83, 44), (86, 50), (82, 78), (26, 78), (22, 50)], 3))
    painter.mark(GOLD, tube([(26, 78), (23, 50), (26, 45), (82, 45), (85, 50), (82, 78)], 2, False))
    painter.paint(Material("qrR"), slab([(30, 51), (78, 51), (77, 78), (31, 78)], 1), shade=0)
    painter.paint(STEEL, slab([(62, 30), (69, 32), (60, 76), (54, 75)], 3))
    painter.paint(OAK, tube([(69, 16), (66, 29)], 2))
    painter.paint(GOLD, tube([(56, 28), (76, 33)], 2.2), ball((69, 15), 3.2))
    painter.paint(COINS, ball((54, 82), 30, 14), ball((44, 74), 13, 9), ball((67, 76), 11, 7))
    for letters, at in (("NbBi", (38, 75)), ("qrRK", (68, 76)), ("egGl", (52, 70))):
        painter.paint(Material(letters), ball(at, 3), shade=0)
    painter.paint(OAK, slab([(21, 84), (87, 84), (84, 113), (24, 113)], 3))
    for y in (94, 103):
        painter.crease([(24, y), (84, y)], curved=False)
    straps = [tube([(x, 85), (x, 112)], 2.5) for x in (32, 76)]
    painter.paint(GOLD, *straps, tube([(22, 85), (86, 85)], 2), ball((54, 93), 6, 7), shade=1)
    painter.paint(Material("k", line=""), tube([(54, 91), (54, 96)], [1.8, 0.8]), shade=0)
    painter.paint(COINS, ball((16, 116), 17, 7), ball((92, 115), 15, 6))
    gavel(painter, (58, 123), 82)
    for at in ((36, 122), (24, 127), (43, 128), (95, 126)):
        painter.paint(GOLD, ball(at, 3.2, 2), shade=0)
    picture.alpha_composite(painter.picture())
    for at in ((12, 30), (36, 18), (90, 22), (94, 62), (8, 70), (42, 62)):
        picture.alpha_composite(GLINT, at)
    return picture


def defeat() -> Picture:
    glow = np.maximum(1 - distance(SIZE, (78, 104)) / 62, 0)
    picture = shade(0.28 + 0.55 * glow - 0.2 * MORTAR, "kndsuh")
    arch = np.where(Y > 40, abs(X - 50), distance(SIZE, (50, 40)))
    fill(picture, (arch < 33) & (Y < 92), "d")
    fill(picture, (arch < 29) & (Y < 92), "k")
    fill(picture, rim((arch < 33) & (Y < 92), 0, -1), "s")
    steps = 0.25 + 0.75 * glow + 0.2 * (Y % 13 == 1) - 0.25 * (Y % 13 > 8)
    picture.alpha_composite(shade(steps, "kndsuhH", Y >= 92))
    for x, y, letter in ((33, 44, "R"), (57, 30, "y"), (62, 58, "R"), (40, 68, "P")):
        eyes = grid("oo....oo ooo..ooo".replace("o", letter))
        picture.alpha_composite(eyes, (x, y))

    painter = Painter(*SIZE)
    painter.paint(STEEL, slab([(25, 72), (32, 71), (35, 113), (30, 113)], 3))
    painter.paint(OAK, tube([(27, 57), (28, 70)], 2))
    painter.paint(GOLD, tube([(18, 72), (39, 69)], 2.2), ball((27, 55), 3.2))
    cloak = drape([(37, 69), (43, 78), (49, 98), (56, 117), (45, 114), (37, 119), (34, 92)])
    painter.paint(HOOD, cloak, ball((39, 74), 6, 7))
    painter.paint(Material("tms"), ball((80, 88), 6).without(ball((80, 88), 4)))
    painter.paint(Material("xuoa"), ball((80, 106), 9, 11), shade=0)
    painter.paint(Material("ayw", line=""), tube([(80, 112), (81, 106)], [2.5, 0.6]), shade=0)
    bars = [tube([(80 + side, 97), (80 + side, 116)], 1) for side in (-9, 9)]
    roof = slab([(77, 92), (83, 92), (91, 99), (69, 99)])
    painter.paint(GOLD, *bars, roof, slab([(69, 115), (91, 115), (92, 120), (68, 120)]), tone=-1)
    picture.alpha_composite(painter.picture())
    dice = random.Random(2)
    for height in range(0, 34, 2):  # the last of its smoke
        x = 84 + round(np.sin(height / 5) * 3) + dice.randint(0, 1)
        picture.putpixel((x, 81 - height), LETTERS["t" if height < 18 else "s"])
    return picture


def build() -> None:
    save_picture("crawl/victory", victory())
    save_picture("crawl/defeat", defeat())
