"""The Archwizard at his own size: starry and smug at first, then hatless and ablaze."""

import math
from dataclasses import dataclass

from art.tools.painter import Material, Painter, Point, ball, drape, folds, fur, slab, tube
from art.tools.pixels import Picture, compose, grid, mirrored
from art.tools.sheets import Animation, save_sheet

SIZE, FEET = (88, 100), (44, 96)
SKIN = Material("hHff")
GOLD = Material("hHay")
BEARD = Material("tmvww", texture=fur(9, 0.16), line="s")
WOOD = Material("xuh")
STAR = grid(".a. aya .a.")


@dataclass(frozen=True)
class Look:
    robe: str
    mantle: str
    orb: str
    is_furious: bool


THIEF = Look("nNbbB", "zppP", "bBiw", is_furious=False)
CROWNED = Look("qrrRR", "hHay", "pPKw", is_furious=True)


@dataclass(frozen=True)
class Pose:
    sway: float = 0  # how far round its cycle the wind is, from 0 to 1
    left: Point = (23, 62)  # his hands
    right: Point = (66, 58)
    mouth_open: bool = False
    wincing: bool = False

    def wind(self, delay: float = 0) -> float:
        return math.sin((self.sway - delay) * math.tau)


def body(painter: Painter, look: Look, pose: Pose) -> None:
    wind = pose.wind()
    if look.is_furious:  # a cloak that has become wings
        for side in (-1, 1):
            edge = [(8, 42), (24, 28), (41, 26 + wind * 2), (35, 42), (40, 58 + wind * 2)]
            edge += [(29, 60), (31, 78 - wind * 2), (21, 72), (12, 86)]
            wing = slab([(44 + side * x, y) for x, y in edge], 4)
            painter.paint(Material("kknd"), wing)
            for tip in edge[2::2]:
                rib = [(44 + side * x, y) for x, y in ((24, 29), tip)]
                painter.mark(Material("Bi"), tube(rib, 0.9))
            painter.mark(GOLD, tube([(44 + side * x, y) for x, y in edge[:3]], 2, curved=False))
    else:
        cape = [(32, 44), (56, 44), (66 + wind * 2, 86), (44, 82), (21 + wind * 2, 86)]
        painter.paint(Material(look.mantle), drape(cape), tone=-1)
    for x in (39, 49):
        painter.paint(GOLD, tube([(x, 86), (x, 91), (x + (x - 44) * 0.6, 95)], [3, 2.5, 1]))
    hem = [
        (61 - step * 5.7 + wind * 2, 87 + step % 2 * (5 * look.is_furious + pose.wind(step / 4)))
        for step in range(7)
    ]
    robe = drape([(34, 44), (54, 44), (56, 64), *hem, (32, 64)])
    painter.paint(Material(look.robe, texture=folds(8, 0.2), rim=look.robe[-1]), robe)
    painter.mark(GOLD, tube([(x, y - 3) for x, y in hem], 1.3), tube([(30, 66), (58, 66)], 1.6))
    for x, y in ((34, 73), (50, 76), (41, 80)):
        painter.stamp(STAR, (x + wind * 0.6, y))


def arms(painter: Painter, look: Look, pose: Pose) -> None:
    x, y = pose.right
    painter.paint(WOOD, tube([(x + 1, y + 30), (x + 1, y), (x + 2, y - 22)], [1.2, 1.8]))
    painter.paint(GOLD, ball((x + 2, y - 28), 7.5).without(ball((x + 2, y - 31), 6.5)))
    painter.paint(Material(look.orb), ball((x + 2, y - 30), 4.5))
    for shoulder, (x, y) in (((35, 48), pose.left), ((53, 48), pose.right)):
        wrist = (x + (shoulder[0] - x) * 0.2, y + (shoulder[1] + 6 - y) * 0.25)
        droop = tube([wrist, (wrist[0] + pose.wind(0.2), wrist[1] + 11)], [5, 1.5])
        painter.paint(Material(look.robe), tube([shoulder, wrist], [4.5, 5.5]), droop)
        painter.mark(GOLD, ball((x, y), 6))
        painter.paint(SKIN, ball((x, y), 3.4))
    x, y = pose.left
    fingers = (tube([(x, y), (x + lean, y - 6 + abs(lean) / 2)], 1) for lean in (-5, -2, 1.5))
    painter.paint(SKIN, ball((x, y), 3.2), *fingers, shade=0)
    for side in (-1, 1):
        edge = [(0, 42), (10, 41), (19, 38 if look.is_furious else 45), (15, 52), (0, 56)]
        painter.paint(Material(look.mantle), slab([(44 + side * x, y) for x, y in edge], 3))


def face(look: Look, pose: Pose) -> Picture:
    """His left brow and eye, and their mirror image."""
    brow = "wwv.... wwwwv.. "
    if pose.wincing:
        half = grid("...vww. .wwwv.. ww..... ..kk... ....kk. ..kk...")
    elif look.is_furious:
        half = grid(brow + ".kvwww. .kkkvv. .kyywk. ..kkkk.")
    else:
        half = grid(brow + ".uvwww. .uuuvv. ..wkkh. ..wkk..")
    return compose((15, 6), (half, 0, 0), (mirrored(half), 8, 0))


def head(painter: Painter, look: Look, pose: Pose) -> None:
    wind = pose.wind(0.15)
    if look.is_furious:
        for number, lean in enumerate((-17, 17, -10, 10, -3, 4)):
            flick = pose.wind(number * 0.37) * 2.5
            tip = (44 + lean + flick, 4 + abs(lean) * 0.9 + flick)
            lock = tube([(44 + lean * 0.4, 33), (44 + lean * 0.85 - flick, 21), tip], [5, 4, 0.6])
            painter.paint(Material("bBiww", line="b"), lock, shade=0)
    else:
        painter.paint(BEARD, tube([(36, 32), (33, 46)], [3, 4]), tube([(52, 32), (55, 46)], [3, 4]))
    painter.paint(SKIN, ball((44.5, 36), 9, 10))
    beard = tube([(44.5, 48), (44.5, 57), (44 + wind, 66), (45 + wind * 3, 75)], [8, 8, 4.5, 0.7])
    painter.paint(BEARD, beard.without(ball((44.5, 37), 7, 5)))
    if pose.mouth_open:
        painter.stamp(grid(".kkk. kkkkk kqrqk .kkk."), (42, 44))
    for side in (-1, 1):
        whisker = [(44.5 + side * x, y) for x, y in ((1.5, 42), (6, 44), (12, 41.5 + wind * 0.6))]
        painter.paint(Material("mvww", line="s"), tube(whisker, [2, 2.2, 0.6]), shade=1)
    painter.stamp(grid(".fH.. .fH.. fKfR. KfRRh .hhh."), (42, 36))  # the nose
    if look.is_furious:
        points = [(35, 30), (33, 20), (39, 25), (44.5, 16), (50, 25), (56, 20), (54, 30)]
        painter.paint(GOLD, slab([*points, (44.5, 28)], 2), shade=0)
        painter.stamp(grid(".P. PKp .p."), (43, 23))
    else:
        hat(painter, look, wind)
    painter.stamp(face(look, pose), (37, 31))


def hat(painter: Painter, look: Look, wind: float) -> None:
    painter.paint(Material(look.robe), ball((44, 27), 21, 4.5, tilt=-5), shade=0)
    spine = [(44, 24), (44, 14), (40, 6), (32 + wind, 5), (28 + wind * 1.5, 11)]
    cone = tube(spine, [10.5, 6, 3.4, 2, 0.8]).without(ball((44, 46), 60, 20, tilt=-5))
    painter.paint(Material(look.robe, rim="B"), cone, shade=1)
    painter.mark(GOLD, tube([(32, 24), (44, 24), (56, 22)], 1.8))
    painter.stamp(grid(".yy. ya.. ya.. .aay"), (43, 14))
    painter.stamp(STAR, (26 + wind * 1.5, 11))


def draw(look: Look, pose: Pose) -> Picture:
    painter = Painter(*SIZE)
    for part in (body, arms, head):
        part(painter, look, pose)
    return painter.picture()


def humbled(nod: int) -> Picture:
    """What is left of him: an old man, sitting under a hat that is now too big."""
    painter = Painter(*SIZE)
    painter.paint(Material(THIEF.robe, texture=folds(6)), ball((44, 88), 14, 8), ball((44, 80), 9))
    for x in (34, 54):
        painter.paint(GOLD, ball((x, 93), 3, 4))
    painter.paint(SKIN, ball((44, 72 + nod), 6.5))
    painter.paint(BEARD, tube([(44, 80 + nod), (44, 86), (46, 93)], [5.5, 4, 1]))
    painter.paint(SKIN, ball((44, 75 + nod), 2), shade=0)
    painter.paint(Material(THIEF.robe), ball((44, 67 + nod), 15, 3.5, tilt=10), shade=0)
    cone = tube([(44, 63 + nod), (48, 55 + nod), (56, 55), (59, 62)], [6, 4, 2, 1])
    painter.paint(Material(THIEF.robe), cone, shade=0)
    painter.stamp(STAR, (58, 62))
    painter.stamp(grid("kk....kk"), (40, 73 + nod))
    return painter.picture()


def lost_hat() -> Picture:
    painter = Painter(*SIZE)
    hat(painter, THIEF, 0)
    return painter.picture()


def build() -> None:
    save_sheet("tower/hat", {"idle": lost_hat().crop((20, 0, 68, 36))}, (24, 20))
    for name, look in (("wizard_1", THIEF), ("wizard_2", CROWNED)):
        idle = [Pose(step / 6) for step in range(6)]
        talk = [Pose(step / 6, (20, 54), mouth_open=step % 2 == 0) for step in range(6)]
        cast = [Pose(step / 4, (20, 44), (67, 42), mouth_open=True) for step in range(4)]
        flinch = [Pose(step / 2, (27, 44), (70, 52), True, wincing=True) for step in range(2)]
        animations: dict[str, Animation | Picture] = {
            label: Animation([draw(look, pose) for pose in poses], fps)
            for label, poses, fps in (
                ("idle", idle, 7),
                ("talk", talk, 7),
                ("cast", cast, 11),
                ("flinch", flinch, 12),
            )
        }
        animations["humbled"] = Animation([humbled(0), humbled(1)], fps=1.5)
        save_sheet(f"tower/{name}", animations, FEET)
