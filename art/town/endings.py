"""The end screen's pictures, for each class: fireworks, the dawn, and a candle at a grave."""

import math
import random

import numpy as np

from art.tools import scenery
from art.tools.painter import Material, Painter, ball, drape, slab, speckle, tube
from art.tools.pixels import LETTERS, Picture, compose, recolored
from art.tools.sheets import frame_of, save_picture
from art.town import portraits, wick
from art.town.aftermaths import PENNANT, PENNANT_COLORS

SIZE = (108, 132)
X, Y = scenery.coordinates(SIZE)
GOLD, WOOD = Material("hoay", line="x"), Material("uhHS", rim="a")


def rooftops(picture: Picture, letter: str, windows: str) -> None:
    for x, peak, half in ((2, 74, 20), (24, 88, 16), (104, 70, 18), (84, 90, 16), (54, 98, 24)):
        scenery.fill(picture, (abs(X - x) < half) & (peak + abs(X - x) * 1.2 < Y), letter)
        scenery.fill(picture, (abs(X - x) < 2) & (abs(Y - peak - 14) < 3), windows)


def fireworks() -> Picture:
    picture = scenery.gradient(SIZE, "nNNzpP")
    scenery.stars(picture, 20, 70, 1)
    for x, y, reach, ramp in ((24, 24, 22, "wyao"), (84, 30, 24, "wiBb"), (56, 10, 12, "wKPp")):
        for ray in range(18):
            turn, length = ray * math.tau / 18, reach * (1 if ray % 2 else 0.7)
            for step in range(3, int(length)):
                droop = step**2 / 130
                at = (round(x + math.cos(turn) * step), round(y + math.sin(turn) * step + droop))
                if 0 <= at[0] < SIZE[0] and at[1] >= 0 and step > length * 0.35:
                    picture.putpixel(at, LETTERS[ramp[int((1 - step / length) * 6) % 4]])
    rooftops(picture, "n", "a")
    return picture


def sunrise() -> Picture:
    rays = np.sin(np.arctan2(Y - 84, X - 54) * 14) > 0
    picture = scenery.shade(1.15 - scenery.distance(SIZE, (54, 84)) / 105 + rays * 0.08, "bBiSayw")
    rooftops(picture, "p", "z")
    for number, x in enumerate(range(4, SIZE[0], 10)):
        pennant = recolored(PENNANT, "oRr", PENNANT_COLORS[number % 5])
        scenery.plant(picture, pennant, x, 7 + round(math.sin(x / SIZE[0] * math.pi) * 5))
    for name, x, y in (
        ("golden_gavel", 20, 36),
        ("captive_star", 54, 27),
        ("frozen_heart", 88, 36),
    ):
        picture.alpha_composite(frame_of("town/relics", name)[0], (x - 8, y - 8))
    return picture


def sword(painter: Painter) -> None:
    painter.paint(Material("tmvw", rim="a"), slab([(19, 66), (27, 65), (29, 118), (24, 118)], 3))
    painter.paint(WOOD, tube([(22, 50), (23, 64)], 2.2))
    painter.paint(GOLD, tube([(11, 66), (35, 63)], 2.3), ball((22, 48), 3.6))
    painter.paint(Material("NbB"), tube([(21, 60), (11, 72), (12, 82), (6, 92)], [2, 3, 1]))


def bow(painter: Painter) -> None:
    painter.stroke("v", [(34, 47), (27, 117)], curved=False)
    painter.paint(WOOD, tube([(35, 45), (22, 60), (16, 82), (19, 103), (27, 119)], [1, 3, 1]))
    painter.paint(Material("gGl"), tube([(17, 77), (16, 87)], 3.4))
    painter.paint(Material("egGl"), tube([(16, 84), (8, 92), (9, 104)], [2, 3, 1]))


def hat(painter: Painter) -> None:
    felt = Material("xqrRo", rim="a")
    painter.paint(WOOD, tube([(18, 119), (25, 60)], 2), ball((25, 58), 5, 2.5))
    painter.paint(felt, ball((56, 58), 27, 5, 8))
    crown = drape([(43, 55), (49, 43), (57, 34), (63, 38), (66, 48), (69, 58), (56, 58)])
    painter.paint(felt, crown, tube([(59, 37), (69, 36), (76, 45)], [3.5, 2.5, 1]), shade=0)
    painter.mark(GOLD, tube([(42, 52), (56, 55), (70, 55)], 1.8))


def grave(name: str) -> Picture:
    picture = scenery.gradient(SIZE, "knNNz")
    scenery.stars(picture, 26, 80, 3)
    moon = (scenery.distance(SIZE, (88, 20)) < 10) & (scenery.distance(SIZE, (83, 17)) > 9)
    scenery.fill(picture, moon, "v")
    rooftops(picture, "k", "h")
    turf = scenery.noise(SIZE, (2, 6), 1)
    glow = 1 - scenery.distance(SIZE, (82, 120), 2) / 34 + turf * 0.4
    picture.alpha_composite(scenery.shade(glow, "keegG", 104 + turf * 8 < Y))
    painter = Painter(*SIZE)
    stone = Material("ndstm", rim="a", texture=speckle(2, 0.15))
    corners = [(35, 114), (35, 72), (41, 61), (54, 56), (67, 61), (73, 72), (73, 114)]
    painter.paint(stone, slab(corners, 4), shade=0)
    painter.paint(stone, slab([(30, 111), (78, 111), (79, 119), (29, 119)], 2))
    painter.paint(Material("n", line=""), tube([(54, 68), (54, 75)], [0.5, 2.6]), shade=0)
    painter.paint(Material("n", line=""), tube([(54, 82), (54, 88)], 2), shade=0)
    for y, half in ((96, 12), (101, 8)):
        painter.stroke("n", [(54 - half, y), (54 + half, y)], curved=False)
    if name in KEEPSAKES:
        KEEPSAKES[name](painter)
    painter.paint(wick.WAX, tube([(87, 104), (87, 120)], 4), ball((87, 123), 8, 2.5))
    picture.alpha_composite(painter.picture())
    fire = Painter(*SIZE)
    wick.flame(fire, (87, 99), 4, 1)
    picture.alpha_composite(fire.picture(""))
    dice = random.Random(4)
    for _ in range(6):
        picture.putpixel((dice.randint(80, 98), dice.randint(62, 84)), LETTERS["a"])
    return picture


KEEPSAKES = {"knight": sword, "ranger": bow, "mage": hat}


def build() -> None:
    heroes = {
        draw.__name__: draw() for draw in (portraits.knight, portraits.ranger, portraits.mage)
    }
    # A pack's own class has no picture here, so the Great Wick stands in.
    for name, hero in (heroes | {"anyone": wick.wick(0).crop((0, 0, 96, 100))}).items():
        for ending, backdrop in (("won", fireworks()), ("dawn", sunrise())):
            picture = compose(SIZE, (backdrop, 0, 0), (hero, 6, SIZE[1] - hero.height))
            save_picture(f"town/endings/{name}/{ending}", picture)
        save_picture(f"town/endings/{name}/lost", grave(name))
