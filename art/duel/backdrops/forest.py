"""The gloomy forest: moonlight between old trunks, toadstools, and somebody's lost lantern."""

import random

import numpy as np
from PIL import ImageDraw

from art.duel.backdrops import land
from art.duel.backdrops.land import FAR, SIZE, WIDTH
from art.duel.joints import Joint
from art.duel.materials import BONE, WOOD, flat
from art.tools import scenery
from art.tools.painter import Material, Painter, fur
from art.tools.pixels import LETTERS, Picture, blank, grid
from art.tools.scenery import coordinates, distance, fill, noise, plant, ridge, rim, shade

EDGE_OF_WOOD = 196
LANTERN = (512, 92)
BARK = Material("kknds", texture=fur(34, 0.26))
LAMP = """
    ....kkk.... ...k...k... ...kuhuk... ..kuhHhuk.. .kuuhhhuuk. .kxaayaaxk. .kxaywyaxk.
    .kxywwwyxk. .kxywwwyxk. .kxaywyaxk. .kxoayaoxk. .kuuhhhuuk. ..kkkkkkk..
"""


def add_trunks(picture: Picture, count: int, girth: float, letters: str, seed: int) -> None:
    """One rank of trees, as flat shapes with a moonlit edge."""
    dice, (x, y) = random.Random(seed), coordinates(picture.size)
    trees = np.zeros(x.shape, dtype=bool)
    for number in range(count):
        foot = (number + dice.uniform(0.15, 0.85)) / count * picture.width
        if abs(foot - 345) < girth * 13:  # leave a glade behind the creature
            continue
        middle = foot + np.sin(y / dice.uniform(24, 44) + number) * girth * 0.6
        half = girth * dice.uniform(0.7, 1.2) * (0.7 + y / 500 + (y / 205) ** 12)
        trees |= abs(x - middle) < half
        for side in (-1, 1):
            fork = dice.uniform(50, 140)
            rise = np.maximum(fork - y, 0)
            bough = middle + side * rise**0.75 * 2.1 + np.sin(rise / 7) * 1.5
            trees |= (y < fork) & (abs(x - bough) < girth * 0.55 * (1 - rise / 95))
    fill(picture, trees, letters[0])
    fill(picture, np.where(x < 345, rim(trees, 1, 0), rim(trees, -1, 0)), letters[1])


def depths() -> Picture:
    x, y = coordinates(FAR)
    rays = np.sin((x + y * 0.55) / 13) * np.sin((x + y * 0.55) / 37) * 0.07
    glow = 1.04 - distance(FAR, (345, 120), 1.5) / 240 + rays
    picture = shade(glow, "nnNNcccCC", dither=0.8)
    for count, girth, letters, line in (
        (26, 2.2, "cc", 176),
        (15, 4, "Nc", 186),
        (10, 7, "nc", 196),
    ):
        add_trunks(picture, count, girth, letters, count)
        bushes = ridge(FAR[0], [(0, line - 20), (345, line + 4), (656, line - 20)], 11, count)
        fill(picture, y > bushes, letters[0])
        leaves = noise(FAR, (22, 12), count, 4) * 70 + abs(x - 345) / 6 + 160 - line
        fill(picture, y < leaves, letters[0])
    return picture


def forest_floor() -> Picture:
    y = coordinates(SIZE)[1]
    across, deep = land.floor_plan()
    rough = land.laid_flat(noise((640, 900), (26, 20), 1, 4)) - 0.5
    blades = noise(SIZE, (2, 5), 2, 1) - 0.5
    ground = y > ridge(WIDTH, [(0, EDGE_OF_WOOD - 6), (340, EDGE_OF_WOOD), (640, 190)], 3, 3)
    light = land.spotlight()
    picture = shade(light * 0.85 + rough * 0.5 + blades * 0.22, "kneegG", ground, 0.2)
    clearing = distance(SIZE, (345, 228), 8.5) + rough * 24 + blades * 5 < 23
    path = (abs(across - 10 - np.sin(deep / 45) * 20) + rough * 70 + blades * 14 < 50) & (y > 228)
    earth = clearing | path
    picture.alpha_composite(shade(light * 0.8 + rough * 0.55, "nxxuuh", earth, 0.3))
    fill(picture, rim(earth, 0, -1), "n")
    pen = ImageDraw.Draw(picture)
    for left, top, size in land.scattered(260, 204, 4):
        if earth[top, left]:
            pen.ellipse((left, top, left + 3 * size, top + 1.4 * size), LETTERS["s"], LETTERS["x"])
            continue
        for lean in (-2, 0, 3):
            tip = (left + lean * size * 1.3, top - (7 - abs(lean)) * size)
            pen.line([(left + lean / 2, top), tip], LETTERS["egG"[int(light[top, left] * 2.9)]])
    return picture


def old_trees() -> Picture:
    painter = Painter(*SIZE)
    for tree in (Joint(42 + 250j), Joint(604 + 244j, side=-1)):
        trunk = tree.tube("2,-34 6,-80 -4,-130 8,-190 0,-260", 31, 28, 27, 30, 36)
        roots = ("16,-50 38,-12 70,0 104,14", "-12,-44 -30,0 -56,20", "4,-44 14,2 36,26 40,44")
        bough = tree.tube("8,-150 44,-186 86,-184 128,-206 170,-204", 17, 11, 8, 5, 1)
        twig = tree.tube("80,-184 94,-170 114,-166", 4, 2.5, 0.8)
        limbs = (tree.tube(root, 17, 11, 6, 1.5) for root in roots)
        painter.paint(BARK, trunk, bough, twig, *limbs)
        moss = ("33,-48 43,-19 70,-6 96,6", "30,-186 50,-194 86,-190 112,-202")
        painter.mark(
            Material("eegG", texture=fur(4, 0.5)), *(tree.tube(line, 2, 5, 4, 1) for line in moss)
        )
        for line in ("-8,-20 -6,-70 -14,-120", "12,-30 16,-90 6,-140 14,-170", "24,-76 14,-120"):
            painter.stroke("k", tree.points(line))
        for y, wide in ((-70, 11), (-61, 8), (-54, 5)):
            painter.paint(Material("xuhH"), tree.ball(33, y, wide, 3.2))
    hollow = Joint(592 + 140j)
    painter.paint(Material("nds"), hollow.ball(0, 0, 13, 20))
    painter.mark(flat("k"), hollow.ball(0, 1, 9.5, 16))
    painter.stamp(grid("ay...ya .ay.ya."), hollow.point(-4, -2))
    return painter.picture()


def totem() -> Picture:
    """The Goblin's way of saying keep out."""
    painter, foot = Painter(40, 70), Joint(20 + 69j, turn=-6)
    painter.paint(WOOD, foot.tube("0,0 0,-64", 2.4, 1.4), foot.tube("-14,-36 14,-40", 1.4), tone=-1)
    painter.paint(Material("qqr"), foot.slab("4,-38 13,-39 13,-18 9,-25 5,-20"))
    painter.paint(BONE, foot.ball(0, -51, 7.5, 6.5), foot.ball(0, -45, 4.5, 4), tone=-1)
    painter.mark(flat("k"), *(side.ball(3.2, -50, 2.1) for side in foot.sides()))
    return painter.picture()


def toadstool(size: float, ramp: str, lean: float) -> Picture:
    painter, foot = Painter(60, 60), Joint(30 + 58j, lean, size)
    painter.paint(Material("tmv"), foot.tube("0,0 1,-6 0,-12", 3, 2))
    painter.paint(Material(ramp), foot.ball(0, -11, 10, 8).without(foot.ball(0, -3, 18, 7)))
    painter.mark(flat("w"), foot.ball(-4, -15, 1.5), foot.ball(2, -16, 1.1), foot.ball(6, -13, 1.3))
    return painter.picture()


def fern(size: float, letters: str) -> Picture:
    picture = blank(int(size * 2.4), int(size))
    pen = ImageDraw.Draw(picture)
    for lean in (-1, 1, -0.55, 0.6, -0.15, 0.2):
        for share in np.linspace(0.1, 1, int(size / 3.5)):
            x = size * (1.2 + lean * share**1.4)
            y = size * (1 - share * 1.5 + share**2 * (0.55 + abs(lean) * 0.55))
            leaf = size / 7 * (1.1 - share)
            pen.line(
                [(x - leaf, y + leaf / 2), (x, y), (x + leaf, y + leaf / 2)], LETTERS[letters[0]], 2
            )
            pen.line([(x - leaf, y + leaf / 2 - 1), (x, y - 1)], LETTERS[letters[1]])
    return picture


def glade() -> Picture:
    picture = forest_floor()
    for x, wide in ((120, 70), (176, 46), (478, 50), (540, 76)):
        plant(picture, scenery.foliage((wide, wide // 2), "kneg", x), x, 208)
    plant(picture, totem(), 150, 216)
    picture.alpha_composite(old_trees())
    pen, dice = ImageDraw.Draw(picture), random.Random(5)
    for x in range(0, WIDTH + 40, 44):
        low = int(20 + abs(x - 330) ** 1.5 / 130)
        for _ in range(2):
            vine = x + dice.randint(-20, 20)
            for y in range(0, low + dice.randint(0, 36), 3):
                pen.line([(vine, y), (vine + y % 2 * 4 - 2, y + 3)], LETTERS["e"], 2)
        plant(picture, scenery.foliage((90, 70), "kkneg", x), x, low)
    pen.line([(LANTERN[0], 62), (LANTERN[0], LANTERN[1] - 7)], LETTERS["u"])
    warmth = (1.25 - distance(SIZE, LANTERN) / 70).clip(0, 1)
    scenery.relight(picture, warmth, "ndsg", "xuhG")
    plant(picture, grid(LAMP), LANTERN[0], LANTERN[1] + 6)
    for x, y, size in (
        (118, 258, 1.1),
        (134, 264, 0.7),
        (546, 268, 1.5),
        (522, 274, 0.9),
        (566, 278, 0.7),
    ):
        plant(picture, toadstool(size, "cCCi" if x < 300 else "qrRo", x % 30 - 15), x, y)
    for x, y, size in ((20, 372, 90), (150, 380, 66), (620, 366, 96), (510, 384, 64)):
        plant(picture, fern(size, "eg" if x in (20, 620) else "gG"), x, y)
    return picture


def mist() -> Picture:
    size = (WIDTH, 60)
    thickness = np.sin(coordinates(size)[1] / 60 * np.pi) * noise(size, (110, 14), 6)
    picture = shade(thickness * 1.9 - 0.3, ".cC", dither=0.5)
    picture.putalpha(picture.getchannel("A").point(lambda alpha: alpha // 2))
    return picture


def build() -> None:
    land.save_backdrop("forest", depths(), mist(), glade())
