"""The Archwizard of the third phase: a giant made of night, and his two floating hands."""

import math
import random

from art.tools.painter import Material, Painter, Point, ball, folds, slab, tube
from art.tools.pixels import Picture, grid, mirrored
from art.tools.sheets import Animation, save_sheet

HEAD = (176, 140)
MIDDLE = HEAD[0] // 2
SKIN = Material("nzpPK", rim="o")
HAND_SKIN = Material("zpPK", rim="K")
HAIR = Material("stmvw", texture=folds(4, 0.13), line="d")
MANE = Material("NbBiw", line="N")
GOLD = Material("uhHay")
NAIL = Material("mvw")


def both(points: list[Point], middle: float = MIDDLE) -> list[list[Point]]:
    """The points to the left of the middle, and to the right."""
    return [[(middle + side * x, y) for x, y in points] for side in (-1, 1)]


def shoulders() -> Picture:
    painter = Painter(380, 150)
    collar: list[Point] = [(0, 120), (0, 50), (60, 36), (104, 6), (96, 42), (128, 36), (100, 96)]
    for edge in both(collar, 190):
        painter.paint(Material("knzp", texture=folds(15, 0.3), rim="R"), slab(edge, 7))
        painter.mark(GOLD, tube(edge[2:], 2.2, curved=False))
    painter.paint(Material("knNNb", texture=folds(26, 0.2), rim="R"), ball((190, 150), 186, 74))
    dice = random.Random(3)
    for number in range(70):
        x, y = dice.uniform(-170, 170), dice.uniform(0, 60)
        if math.hypot(x / 180, y / 70) < 1:
            star = grid(".B. BwB .B.") if number % 5 == 0 else grid(dice.choice("iBw"))
            painter.stamp(star, (190 + x, 150 - y))
    for side in (-1, 1):
        for out, y in ((128, 104), (96, 92)):
            plate = ball((190 + side * out, y), 34, 15, tilt=side * 20)
            painter.paint(Material("knNb", rim="R"), plate)
            painter.mark(GOLD, plate.without(plate.moved(side * -2, 4)))
    return painter.picture()


def mane(painter: Painter, sway: float) -> None:
    """Cold fire, which curls upward."""
    for number, (reach, y) in enumerate(((60, 2), (78, 12), (86, 36), (82, 62), (70, 84))):
        flick = math.sin((sway + number * 0.3) * math.tau) * 3
        lock: list[Point] = [(28, 32 + number * 12), (reach * 0.62, y + 22 - number * 2)]
        lock += [(reach * 0.86 + flick, y + 13), (reach - 2 - flick / 2, y)]
        for points in both(lock):
            painter.paint(MANE, tube(points, [14, 9, 5, 0.6]))


def eyes(painter: Painter, wincing: bool) -> None:
    for edge in both([(5, 44), (18, 35), (34, 33), (32, 46), (20, 51)]):
        painter.mark(Material("kn"), slab(edge, curved=True))
    for edge in both([(9, 46), (30, 38), (28, 45), (20, 48)]):
        if wincing:
            painter.stroke("y", edge[:2])
        else:
            painter.paint(Material("y", line="o"), slab(edge), shade=0)
            painter.mark(Material("w"), ball((edge[3][0], 44), 3.5, 4))
    for line in both([(14, 55), (24, 56), (33, 51)]) + both([(3, 24), (4, 32), (2, 38)]):
        painter.crease(line)


def beard(painter: Painter, sway: float, jaw: int) -> None:
    for out, length in ((32, 112), (21, 128), (8, 138)):
        flick = math.sin((sway + out / 40) * math.tau) * 2
        top = 60 + (34 - out) * 0.9 + jaw / 2
        for points in both([(out, top + 6), (out + 3 + flick, 100), (out * 0.8 - flick, length)]):
            painter.paint(HAIR, tube(points, [6, 12, 12, 3]))
    mouth = ball((MIDDLE, 76 + jaw / 2), 16, 6 + jaw / 2)
    painter.paint(Material("k"), mouth, shade=0)
    if jaw:
        painter.mark(Material("r"), ball((MIDDLE, 80 + jaw), 12, jaw * 0.8))
        painter.mark(Material("a"), ball((MIDDLE, 81 + jaw), 7, jaw * 0.5))
    painter.stamp(grid("wwv.wwv.wwv.wwv.wwv wv..vvm.vvm.vvm..wv w.................v"), (79, 74))
    for points in both([(4, 67), (17, 70), (30, 81), (46, 78 + math.sin(sway * math.tau) * 2)]):
        painter.paint(Material("tmvww", line="d"), tube(points, [4, 6, 4.5, 0.7]))


def head(sway: float, jaw: int = 0, wincing: bool = False) -> Picture:
    painter = Painter(*HEAD)
    mane(painter, sway)
    cheeks = [ball((MIDDLE + side * 22, 56), 14, 11) for side in (-1, 1)]
    painter.paint(SKIN, ball((MIDDLE, 46), 38, 42), *cheeks)
    eyes(painter, wincing)
    beard(painter, sway, jaw)
    nostrils = [ball((MIDDLE + side * 6, 62), 4.5, 3.5) for side in (-1, 1)]
    nose = tube([(MIDDLE, 42), (MIDDLE, 54), (MIDDLE, 63)], [2.5, 4, 5.5])
    painter.paint(Material("zpPK", line=""), nose, *nostrils)
    for points in both([(7, 39), (20, 32), (34, 28), (48, 19)]):
        painter.paint(Material("tmvww", line="n"), tube(points, [2.5, 5, 4, 0.7]))
    crown: list[Point] = [(0, 25), (18, 20), (37, 20), (44, 1), (30, 10), (22, 1), (12, 9), (0, 1)]
    left, right = both(crown)
    painter.paint(GOLD, slab(left + right[-2:0:-1], 3))
    painter.paint(Material("bBiw"), slab([(88, 7), (94, 15), (88, 23), (82, 15)], 5), shade=0)
    return painter.picture()


def finger(painter: Painter, points: list[Point], width: float) -> None:
    painter.paint(HAND_SKIN, tube(points, [width, width * 1.05, width * 0.75]), shade=1)
    (x, y), (tip_x, tip_y) = points[-2:]
    painter.crease([(x - width / 2, y), (x, y + 1), (x + width / 2, y)])
    claw = [(tip_x, tip_y), (tip_x + (tip_x - x) * 0.55, tip_y + (tip_y - y) * 0.55)]
    painter.paint(NAIL, tube(claw, [width * 0.55, 0.6]), shade=0)


def back_of_hand(painter: Painter, knuckles: list[Point]) -> None:
    """It ends in a gold bracer, and a wrist that is only smoke."""
    for middle, top in ((41, 6), (63, 5), (48, 2), (56, 1)):
        wisp = tube([(middle, 22), (middle + 2, 13), (middle - 1, top + 1)], [6, 4, 0.6])
        painter.paint(Material("nNNb", line=""), wisp, shade=0)
    back = slab([(40, 24), (64, 24), (70, 38), *knuckles[::-1], (32, 38)], 9)
    painter.paint(Material("zppP", line=""), back, shade=0)
    for x, y in knuckles:
        painter.paint(Material("zpPK", line=""), ball((x, y - 2), 5.5, 4.5), shade=0)
        painter.crease([(x + 3, y - 7), (52 + (x - 48) * 0.45, 31)])
    painter.paint(GOLD, slab([(37, 17), (52, 19), (67, 17), (67, 27), (52, 29), (37, 27)], 3))
    painter.paint(Material("bBiw"), ball((52, 24), 3.5), shade=0)


def open_hand(curl: float) -> Picture:
    """Fingers down. Spread, they span the circle that hurts."""
    painter = Painter(104, 104)
    finger(painter, [(66, 36), (83, 45), (91 - curl, 58)], 7)
    knuckles: list[Point] = [(31, 53), (43, 58), (56, 59), (68, 56)]
    for (x, y), lean, length in zip(knuckles, (-16, -7, 2, 11), (74, 90, 94, 87), strict=True):
        joint = (x + lean * 0.7, (y + length) / 2)
        finger(painter, [(x, y - 4), joint, (x + lean * (1 - curl / 12), length - curl)], 6.2)
    painter.paint(GOLD, tube([(35, 66), (40, 68), (46, 68)], 2), shade=0)
    back_of_hand(painter, knuckles)
    return painter.picture()


def pointing_hand() -> Picture:
    painter = Painter(104, 104)
    knuckles: list[Point] = [(27, 50), (35, 55), (44, 57), (56, 56)]
    for x, y in knuckles[:3]:
        painter.paint(HAND_SKIN, tube([(x, y - 4), (x - 1, y + 9)], 5.5), shade=1)
    finger(painter, [(65, 35), (73, 50), (68, 63)], 6.5)
    finger(painter, [(56, 52), (54, 73), (52, 91)], 6.2)
    back_of_hand(painter, knuckles)
    return painter.picture()


def build() -> None:
    save_sheet("tower/giant_body", {"idle": shoulders()}, (190, 0))
    faces: dict[str, Animation | Picture] = {
        "idle": Animation([head(step / 4) for step in range(4)], fps=5),
        "talk": Animation([head(step / 4, jaw) for step, jaw in enumerate((4, 9, 0, 7))], fps=7),
        "cast": Animation([head(step / 2, 13) for step in range(2)], fps=8),
        "flinch": Animation([head(step / 2, 15, wincing=True) for step in range(2)], fps=10),
    }
    save_sheet("tower/giant_head", faces, (MIDDLE, 0))
    hands: dict[str, Animation | Picture] = {
        "idle": Animation([open_hand(curl) for curl in (4, 7, 10, 7)], fps=4),
        "smack": open_hand(0),
    }
    save_sheet("tower/giant_hand", hands, (52, 56))
    save_sheet("tower/giant_finger", {"idle": mirrored(pointing_hand())}, (52, 100))
