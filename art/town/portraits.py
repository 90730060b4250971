"""The three heroes from close to, for the choice of class and the character sheet."""

from dataclasses import replace

from art.tools import scenery
from art.tools.painter import Material, Painter, ball, drape, folds, fur, slab, tube
from art.tools.pixels import Picture, grid, recolored
from art.tools.sheets import save_picture

SIZE = (96, 88)
STEEL = Material("dstvw", rim="a")
PLATE = Material("stmvw", rim="a")
GOLD = Material("hoay", line="x")
EYE = grid(".kkkkk. kkwbbkk .wwbkw. ..wbbw. ...HH..")


def eyes(painter: Painter, y: int, iris: str, lid: str = "H") -> None:
    eye = recolored(EYE, "bH", iris + lid)
    painter.stamp(eye, (40, y))
    painter.stamp(eye.crop((1, 0, 7, 5)), (54, y))


def knight() -> Picture:
    painter = Painter(*SIZE)
    plume = tube([(48, 14), (38, 7), (24, 12), (17, 28), (12, 42)], [3, 7, 7, 4, 1])
    painter.paint(Material("qrRo", texture=fur(6, 0.3)), plume)
    painter.paint(Material("NbB", texture=folds(6)), ball((46, 90), 44, 28))
    painter.paint(STEEL, ball((49, 88), 25, 24))
    painter.mark(Material("NbbB"), slab([(39, 66), (63, 66), (65, 90), (37, 90)]))
    painter.stamp(grid("..y.. .yy.. .ywy. aywya .aya. ..k.. .www. .wwv. .wwv."), (49, 76))
    for x, tilt in ((78, 25), (20, -25)):
        for layer in (2, 1, 0):
            painter.paint(PLATE, ball((x + tilt * layer / 14, 73 + layer * 6), 14 - layer, 9, tilt))
        painter.mark(GOLD, ball((x, 73), 15, 10, tilt).without(ball((x, 70.5), 15, 9.5, tilt)))
    painter.paint(PLATE, ball((49, 64), 17, 7))
    painter.paint(PLATE, ball((48, 33), 20, 20), tube([(48, 36), (49, 47)], [20, 17]))
    painter.mark(GOLD, tube([(49, 12), (53, 20), (54, 29)], 1.6))
    opening = [(35, 32), (53, 33), (66, 31), (66, 50), (38, 50)]
    painter.paint(Material("Hfff"), slab(opening, 2), shade=0)
    eyes(painter, 38, "b")
    painter.stroke("u", [(40, 36), (46, 37)])
    painter.stroke("u", [(54, 37), (60, 36)])
    painter.stroke("H", [(51, 42), (52, 46), (50, 46)], curved=False)
    painter.paint(GOLD, tube([(30, 31), (42, 30), (54, 31), (68, 29)], 2.2), shade=1)
    painter.paint(
        PLATE, slab([(31, 42), (41, 48), (55, 49), (69, 45), (66, 57), (55, 65), (38, 59)], 5)
    )
    painter.crease([(55, 50), (55, 63)])
    for x in (43, 47, 51, 59, 63):
        painter.stroke("d", [(x, 52), (x, 56)])
    painter.paint(GOLD, ball((31, 40), 3.4), shade=1)
    return painter.picture()


def ranger() -> Picture:
    painter = Painter(*SIZE)
    cloth, hair = Material("egGGl", rim="a"), Material("uhooa", texture=fur(9, 0.25), line="x")
    for x, y in ((9, 36), (16, 31), (22, 36)):
        painter.paint(Material("hH"), tube([(x, y), (x + 10, y + 36)], 1), shade=0)
        painter.paint(Material("Glw"), ball((x + 1, y + 3), 3, 7, -15), shade=0)
    painter.paint(Material("hHS"), tube([(80, 16), (81, 26), (89, 48), (88, 88)], [1, 2, 3]))
    painter.stroke("v", [(79, 18), (78, 87)], curved=False)
    painter.paint(Material("xuhH", rim="a"), ball((48, 92), 33, 27))
    painter.mark(Material("hHS"), tube([(34, 70), (62, 92)], 3.2))
    painter.paint(
        replace(cloth, texture=folds(9, 0.2)),
        slab([(48, 56), (76, 66), (82, 79), (54, 74), (36, 82), (13, 80), (22, 64)], 7, True),
    )
    painter.paint(cloth, ball((47, 39), 24, 27), tube([(44, 22), (30, 10), (19, 14)], [13, 5, 1.5]))
    painter.paint(Material("e", line="l"), ball((51, 42), 17, 21), shade=0)
    painter.paint(Material("HH", line=""), tube([(49, 56), (49, 63)], 4.5), shade=0)
    painter.paint(
        Material("Hffff", line="x"), ball((51, 41), 13, 14), ball((52, 50), 8.5, 8.5), shade=1
    )
    eyes(painter, 39, "G")
    painter.stroke("h", [(52, 44), (53, 47), (51, 48)], curved=False)
    painter.stroke("r", [(48, 52), (52, 53), (56, 51)])
    painter.stamp(grid("o.o............o.o .o..............o."), (42, 45))
    painter.paint(hair, tube([(57, 27), (63, 33), (65, 46)], [4, 3.5, 1]), shade=1)
    painter.paint(hair, tube([(56, 27), (45, 29), (37, 38), (36, 50)], [4, 5.5, 3, 2]), shade=1)
    for link in range(5):
        painter.paint(
            hair, ball((36 + link % 2 * 2 - link / 2, 54 + link * 5), 4 - link / 4, 3.6), shade=0
        )
    painter.paint(GOLD, ball((53, 70), 3.5), shade=1)
    painter.stamp(grid("lG GG"), (52, 69))
    return painter.picture()


def mage() -> Picture:
    painter = Painter(*SIZE)
    felt, hair = Material("xqrRo", rim="y"), Material("nzzpP", rim="o", texture=fur(5, 0.3))
    curls = ((32, 42), (28, 52), (31, 62), (66, 42), (69, 52), (66, 61))
    painter.paint(hair, ball((48, 48), 18), *(ball(curl, 7.5) for curl in curls))
    painter.paint(Material("qrRo", "y", folds(9, 0.15)), ball((47, 94), 34, 29))
    painter.paint(Material("uh", line="x"), tube([(50, 56), (50, 68)], [4.5, 6]), shade=0)
    for side in (-1, 1):
        collar = [
            (50 + side * out, y) for out, y in ((5, 63), (19, 61), (15, 73), (0, 82), (2, 72))
        ]
        painter.paint(Material("hoay", line="x"), slab(collar, 2), shade=1)
    painter.paint(Material("qrRK"), ball((50, 80), 3.5), shade=1)
    painter.paint(Material("uhHHH", line="x"), ball((51, 43), 13, 14), ball((52, 52), 8.5), shade=1)
    eyes(painter, 42, "o", "h")
    painter.stroke("x", [(40, 40), (43, 39), (46, 40)])
    painter.stroke("x", [(54, 39), (58, 38), (60, 39)])
    painter.stamp(grid("..S. ..Sh .hh."), (50, 47))
    painter.stamp(grid("q.......q .qwwwwwq. ..rrrrr.."), (48, 53))
    painter.paint(hair, tube([(46, 33), (38, 38), (36, 46)], [3.5, 4, 2]), shade=1)
    painter.paint(GOLD, ball((37, 54), 3.4).without(ball((37, 54), 1.6)), shade=0)
    painter.paint(felt, ball((48, 29), 38, 6.5, -6), shade=1)
    crown = drape([(30, 29), (36, 14), (44, 3), (52, 6), (60, 17), (64, 26), (48, 30)])
    painter.paint(felt, crown, tube([(46, 7), (34, 4), (22, 11)], [5, 3, 1]), shade=0)
    painter.mark(Material("hoay"), tube([(29, 26), (47, 27), (65, 23)], 2.3))
    painter.stamp(grid("..y.. ..yy. .yyy. yywya yywya .aaa."), (46, 14))
    painter.paint(Material("ay"), ball((21, 14), 2.2), shade=0)
    painter.paint(Material("uhH"), tube([(84, 90), (84, 70)], 2.2), ball((84, 69), 5.5, 2.5))
    flame = tube([(84, 61), (86, 52), (82, 42)], [7, 4, 0.5])
    painter.paint(Material("Rooa", line=""), flame, shade=0)
    painter.mark(Material("yw"), tube([(84, 62), (85, 53)], [4, 0.8]))
    return painter.picture()


def framed(bust: Picture, ramp: str) -> Picture:
    glow = 1.1 - scenery.distance(SIZE, (56, 44)) / 62
    picture = scenery.shade(glow, ramp, dither=0.7)
    picture.alpha_composite(bust)
    return picture


def build() -> None:
    for draw, ramp in ((knight, "nxuhH"), (ranger, "nnecC"), (mage, "nnNbb")):
        save_picture(f"town/portraits/{draw.__name__}", framed(draw(), ramp))
