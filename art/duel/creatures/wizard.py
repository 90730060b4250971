"""The Wizard: two lights under a crooked hat, a great deal of beard, and no feet on the ground."""

import math
from dataclasses import dataclass, replace

from art.duel.creatures.sheet import Poses, save_creature
from art.duel.joints import Joint, tube
from art.duel.materials import GOLD, LEATHER, WOOD, flat
from art.tools.painter import Material, Painter, drape, folds
from art.tools.pixels import Picture, grid

SIZE, FEET = (200, 204), (100, 200)
ROBE = Material("nzppP", rim="B", texture=folds(11, 0.22))
FELT = Material("nzppP", rim="B")
CAPE = Material("qqrR", texture=folds(13, 0.3))
SKIN = Material("uhffS", line="x")
HAIR = Material("tmvww", line="d")
BEARD = replace(HAIR, texture=folds(5, 0.2))
STAR = grid("..a.. ..y.. aywya ..y.. ..a..")


@dataclass(frozen=True)
class Pose:
    rise: float = 0
    lean: float = 0
    wind: float = 0  # which way the hems blow
    staff: tuple[float, float, float] = (-44, 14, -5)  # the fist, from the chest, and its angle
    claw: tuple[float, float, float] = (44, 8, 20)
    near: float = 1  # the free hand grows as he thrusts it
    flare: float = 0  # of the cape
    orb: float = 0  # the spell over his head
    gape: float = 0
    hat: float = 0
    eyes: str = "y"  # their colour; "" when they are shut


def paint(pose: Pose) -> Picture:
    painter = Painter(*SIZE)
    chest = Joint(complex(*FEET)).at(0, -82 - pose.rise, pose.lean)
    add_cape(painter, chest, pose)
    add_robe(painter, chest, pose.wind)
    fist, claw = chest.at(*pose.staff), chest.at(*pose.claw, size=pose.near)
    add_sleeve(painter, chest.mirrored(), fist)
    add_sleeve(painter, chest, claw)
    for side in chest.sides():
        painter.paint(FELT, side.slab("4,-12 20,-13 33,-17 27,-3 8,8", 3))
        painter.mark(GOLD, side.tube("33,-17 27,-3 8,8", 2.2))
    add_head(painter, chest.at(0, -21, pose.lean), pose)
    add_staff(painter, fist)
    add_claw(painter, claw)
    if pose.orb:
        add_orb(painter, chest.at(34, -76), pose.orb)
    return painter.picture()


def add_cape(painter: Painter, chest: Joint, pose: Pose) -> None:
    wide, wind, lift = 42 + pose.flare, pose.wind * 2, pose.flare * 0.8
    left = f"{-wide + wind + 12},{56 - lift / 2} {-wide + wind},{64 - lift} {-wide * 0.8},24"
    right = f"{wide * 0.8},24 {wide + wind},{64 - lift} {wide + wind - 12},{56 - lift / 2}"
    painter.paint(
        CAPE, chest.drape(f"-20,-10 20,-10 {right} {28 + wind},68 0,56 {wind - 28},68 {left}")
    )
    for side in chest.sides():
        painter.paint(Material("qrrR"), side.slab("4,-10 22,-10 25,-22 31,-36 10,-26", 2))


def add_robe(painter: Painter, chest: Joint, wind: float) -> None:
    for side in chest.sides():
        painter.paint(LEATHER, side.tube("7,62 9,73 15,77 19,73", 4, 4, 2, 1))
    hem = chest.at(wind, 68)
    edge = "29,-2 20,2 10,-1 0,3 -10,-1 -20,2 -29,-2"
    skirt = [*chest.points("-19,26 -18,-10 18,-10 19,26"), *hem.points(edge)]
    painter.paint(ROBE, drape(skirt))
    painter.mark(Material("nnN"), chest.slab(f"0,20 {8 + wind},72 {wind - 8},72"))
    painter.mark(
        GOLD, hem.tube(edge, 3.2), *(chest.tube(f"0,20 {x + wind},70", 1.4) for x in (-9, 9))
    )
    for x, y in ((-20, 52), (15, 54), (-15, 38), (11, 38)):
        painter.stamp(STAR, chest.point(x + wind / 2, y))
    painter.paint(Material("qrR"), chest.tube("-19,24 0,28 19,24", 3))
    painter.paint(Material("gGly"), chest.ball(-17, 33, 4), chest.tube("-17,26 -17,30", 1.6))


def add_sleeve(painter: Painter, chest: Joint, hand: Joint) -> None:
    (x0, y0), (x1, y1) = chest.point(17, -3), hand.point()
    cuff = Joint(complex(x0 + (x1 - x0) * 0.8, y0 + (y1 - y0) * 0.8 + 6), side=chest.side)
    elbow = ((x0 + x1) / 2, (y0 + y1) / 2 + 7)
    painter.paint(
        FELT,
        tube([(x0, y0), elbow, cuff.point()], [8, 8, 9]),
        cuff.drape("-12,0 7,-4 5,14 0,25 -8,14"),
    )
    painter.paint(GOLD, cuff.ball(4, 4, 6, 14, 8), shade=0)
    painter.mark(flat("n"), cuff.ball(4.6, 4, 3.6, 11, 8))
    painter.paint(SKIN, tube([cuff.point(4, 0), (x1, y1)], [3]), shade=0)


def add_head(painter: Painter, head: Joint, pose: Pose) -> None:
    wind = pose.wind
    painter.paint(
        BEARD, *(side.tube("12,-6 16,6 17,16", 4, 5, 1) for side in head.sides()), tone=-1
    )
    painter.paint(SKIN, head.ball(0, 0, 13, 13))
    painter.mark(flat("n"), head.ball(0, -6, 17, 8.5))
    beard = f"-13,4 0,9 13,4 15,18 {10 + wind / 2},32 {5 + wind},42"
    beard += f" {6 + wind * 2},56 {wind - 5},44 {wind / 2 - 11},32 -15,18"
    painter.paint(BEARD, head.drape(beard, curved=True), shade=3)
    painter.paint(flat("q"), head.ball(0, 13 + pose.gape / 2, 4, 1.5 + pose.gape), shade=0)
    for side in head.sides():
        painter.paint(HAIR, side.tube("2,8 9,11 16,13 21,8", 2.6, 3.4, 2, 0.6), shade=1)
        if pose.eyes:
            painter.paint(flat(pose.eyes), side.slab("3,-1 11,-5 10,0 6,1"), shade=0)
            painter.mark(flat("w"), side.ball(7, -1, 1.4))
        else:
            painter.stroke("m", side.points("10,-4 4,-1 10,0"), curved=False)
    painter.paint(SKIN, head.tube("0,0 0,4 1,8", 1.6, 3.4, 3), shade=1)
    add_hat(painter, head.at(0, -11 - pose.hat, -5 + pose.hat * 2), wind)
    for side in head.sides():
        painter.paint(HAIR, side.tube("2,-4 9,-7.5 17,-11", 1.4, 2.2, 0.6), shade=0)


def add_hat(painter: Painter, hat: Joint, wind: float) -> None:
    painter.paint(
        FELT, hat.slab("-36,4 -22,-4 0,-7 22,-5 37,-1 22,4 0,3 -20,5", 3, curved=True), shade=0
    )
    tip = f"3,-24 {10 + wind / 2},-36 {22 + wind},-35 {26 + wind},-26"
    painter.paint(
        FELT,
        hat.drape("-15,-3 -9,-17 -4,-27 9,-25 11,-15 15,-3 0,-1"),
        hat.tube(f"1,-14 {tip}", 9, 6.5, 4.5, 2.5, 1),
        shade=1,
    )
    painter.mark(Material("qrrR"), hat.tube("-16,-6 0,-4 16,-6", 3.4))
    painter.crease(hat.points("-6,-19 1,-18 6,-21"))
    painter.paint(GOLD, hat.ball(-1, -6, 5.5).without(hat.ball(1.5, -7.5, 4.2)), shade=0)
    painter.stamp(STAR, hat.point(24 + wind, -25))


def add_staff(painter: Painter, fist: Joint) -> None:
    painter.paint(WOOD, fist.tube("1,56 -1,25 1,-5 -1,-24 1,-38", 1.6, 2.4, 2.6, 3.2))
    painter.paint(
        WOOD,
        fist.tube("1,-36 -9,-44 -10,-56 -1,-64 7,-61", 3.2, 2.6, 2, 0.8),
        fist.tube("1,-36 9,-42 11,-50", 3, 2, 0.8),
    )
    painter.paint(Material("pPKw", line="z"), fist.ball(0.5, -51, 7), shade=0)
    painter.paint(SKIN, fist.ball(0, 0, 5, 5.5))
    for finger in (-2, 1):
        painter.crease(fist.points(f"-4,{finger} 2,{finger}"))


def add_claw(painter: Painter, hand: Joint) -> None:
    fingers = ("-3,0 -9,-3 -10,-8", "-2,-3 -5,-10 -3,-15", "1,-3 1,-11 3,-16", "3,-1 7,-8 8,-13")
    painter.paint(
        SKIN, hand.ball(0, -1, 4.6), *(hand.tube(finger, 1.8, 1.5, 0.9) for finger in fingers)
    )


def add_orb(painter: Painter, middle: Joint, radius: float) -> None:
    for ray in range(8):
        spoke = middle.at(0, 0, ray * 45 + radius * 9)
        painter.paint(
            flat("P"), spoke.slab(f"-3,0 0,{-radius * (1.7 - ray % 2 * 0.35)} 3,0"), shade=0
        )
    for letter, share in (("P", 1), ("K", 0.8), ("w", 0.55)):
        painter.paint(flat(letter), middle.ball(0, 0, radius * share), shade=0)


def hovering(turn: float) -> Pose:
    rise, wind = math.sin(turn * math.tau), math.cos(turn * math.tau)
    return Pose(
        4 + 3 * rise, wind=2.5 * wind, claw=(44, 8 + 2 * wind, 20 + 8 * rise), flare=2 * rise
    )


RAISED = Pose(6, 0, -3, (-46, -32, 14), (42, -44, -14), flare=26, orb=12, gape=4, eyes="R")
HURT = Pose(4, 7, -5, (-46, 6, -24), (46, -8, 40), flare=8, gape=3, hat=5, eyes="")
POSES: Poses = {
    "idle": ([hovering(number / 6) for number in range(6)], 7),
    "move": ([Pose(4, 0, wind, (-30, 10, 8), (20, 0, -30), flare=-10) for wind in (-5, 5)], 8),
    "windup": (
        [
            Pose(2, 0, 0, (-46, 2, -2), (46, -6, 10), flare=6, eyes="R"),
            Pose(5, 0, 3, (-48, -18, 6), (46, -28, 0), flare=16, orb=6, gape=2, eyes="R"),
            RAISED,
            replace(RAISED, wind=3, flare=32, orb=15),
        ],
        8,
    ),
    "attack": (
        [
            Pose(4, -3, 4, (-48, -8, -12), (46, -12, 8), 1.5, 24, gape=5, eyes="R"),
            Pose(0, -6, 6, (-50, 4, -22), (44, 22, 14), 2.1, 18, gape=5, eyes="R"),
            Pose(2, -3, 2, (-48, 10, -12), (44, 18, 14), 1.6, 8, gape=2),
        ],
        12,
    ),
    "hurt": ([HURT], 1),
    "die": (
        [
            HURT,
            replace(HURT, rise=0, lean=-6, staff=(-40, 18, -32), claw=(42, 22, 110), hat=10),
            replace(HURT, rise=-2, lean=-10, staff=(-32, 26, -44), claw=(32, 34, 160), hat=-7),
        ],
        6,
    ),
}


def build() -> None:
    save_creature("wizard", paint, POSES, FEET)
