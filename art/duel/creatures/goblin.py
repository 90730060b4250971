"""The Goblin: a grin between two ears, behind a barrel lid and an axe that is too big for him."""

import math
from dataclasses import dataclass, replace

from art.duel.creatures.sheet import Poses, save_creature
from art.duel.joints import Joint, tube
from art.duel.materials import BONE, EDGE, GOLD, LEATHER, MAW, STEEL, TONGUE, WOOD, flat
from art.tools.painter import Material, Painter, folds, fur, speckle
from art.tools.pixels import Picture

SIZE, FEET = (224, 220), (112, 190)
SKIN = Material("egGll", rim="C", line="e")
BELLY = Material("gGllS")
EAR = Material("qrRf")
RAGS = Material("qrR", texture=folds(6))
PELT = Material("xuhH", texture=fur(6, 0.3))
IRON = replace(STEEL, texture=speckle(2, 0.15))


@dataclass(frozen=True)
class Pose:
    crouch: float = 0
    lean: float = 0
    tuck: float = 0  # how far the feet are drawn up
    axe: tuple[float, float, float] = (-50, 14, -22)  # the fist, from the chest, and its angle
    elbow: tuple[float, float] = (-35, 15)
    lid: tuple[float, float] = (38, 20)
    near: float = 1  # the head and the axe grow as he lunges
    tilt: float = 0
    ears: float = 0
    gape: float = 0
    eyes: str = "y"  # their colour; "" when they are shut


def paint(pose: Pose) -> Picture:
    painter, root = Painter(*SIZE), Joint(complex(*FEET))
    hips = root.at(0, -38 + pose.crouch, pose.lean)
    chest = hips.at(0, -25)
    add_legs(painter, root, hips, pose)
    add_trunk(painter, chest)
    add_lid_arm(painter, chest, pose)
    elbow, fist = pose.elbow, chest.at(*pose.axe, size=pose.near)
    painter.paint(SKIN, tube([chest.point(-20, -6), chest.point(*elbow), fist.point()], [8, 5, 6]))
    painter.mark(LEATHER, fist.ball(0, 0, 12))
    painter.paint(PELT, chest.ball(-22, -9, 12, 9, -25))
    add_head(painter, chest.at(1, -27 + (pose.near - 1) * 40, pose.tilt, pose.near), pose)
    add_axe(painter, fist)
    return painter.picture()


def add_legs(painter: Painter, root: Joint, hips: Joint, pose: Pose) -> None:
    for ground, hip in zip(root.sides(), hips.sides(), strict=True):
        knee = ground.point(24 + pose.crouch / 2, -25 + pose.crouch / 2 - pose.tuck)
        foot = ground.at(19, -5 - pose.tuck, pose.tuck * 2.5)
        painter.paint(SKIN, tube([hip.point(9, -2), knee, foot.point()], [9, 6.5, 4]), tone=-1)
        painter.mark(Material("uhHS"), foot.ball(1, -7, 9, 4))
        painter.paint(SKIN, foot.ball(5, 0, 12, 5))
        for toe in (0, 7, 13):
            painter.paint(BONE, foot.slab(f"{toe - 2},1 {toe + 2},0 {toe + 4},6", 1), shade=0)


def add_trunk(painter: Painter, chest: Joint) -> None:
    painter.paint(SKIN, chest.ball(0, -2, 23, 15), chest.ball(0, 13, 21, 18))
    painter.mark(BELLY, chest.ball(0, 15, 14, 12))
    painter.crease(chest.points("-1,19 1,20 2,18"))
    painter.paint(LEATHER, chest.tube("-20,-10 -2,6 20,17", 3), shade=1)
    painter.paint(
        RAGS, chest.drape("-19,25 19,25 21,38 14,35 10,50 4,45 0,54 -6,46 -11,50 -14,35 -21,39")
    )
    painter.paint(LEATHER, chest.tube("-20,23 0,28 20,23", 3.5))
    painter.paint(BONE, chest.ball(0, 27, 6, 5), chest.ball(0, 32, 3.5, 3))
    for side in chest.sides():
        painter.mark(flat("x"), side.ball(2.6, 27.5, 1.6))


def add_lid_arm(painter: Painter, chest: Joint, pose: Pose) -> None:
    lid = chest.at(*pose.lid, turn=12)
    painter.paint(SKIN, tube([chest.point(20, -6), chest.point(35, 4), lid.point()], [8, 5, 5]))
    painter.paint(BONE, chest.tube("26,-12 34,-17 37,-26", 3.5, 2.5, 0.5))
    painter.paint(IRON, chest.ball(23, -8, 11, 8, 25))
    painter.paint(IRON, lid.ball(0, 0, 18, 20))
    painter.paint(
        Material("uhhH"), lid.slab("0,-17 11,-12 15,0 11,12 0,17 -11,12 -15,0 -11,-12", 2, True)
    )
    painter.mark(Material("qrrR"), lid.slab("-16,-12 -10,-16 16,11 10,16"))
    for plank in (-8, 0, 8):
        painter.crease(lid.points(f"{plank},-14 {plank},14"))
    painter.paint(STEEL, lid.ball(0, 0, 5))


def add_axe(painter: Painter, fist: Joint) -> None:
    painter.paint(WOOD, fist.tube("0,20 1,-15 0,-54", 2.6))
    painter.mark(RAGS, fist.ball(0, -19, 5, 5))
    painter.paint(IRON, fist.slab("2,-47 15,-44 2,-37"))
    blade = "3,-48 -8,-49 -15,-54 -20,-62 -27,-53 -30,-43 -25,-41 -30,-38"
    blade += " -27,-28 -20,-20 -15,-30 -8,-36 3,-36"
    painter.paint(Material("stmmv", texture=speckle(2, 0.2)), fist.slab(blade, 2))
    painter.mark(EDGE, fist.ball(-14, -41, 22, 27).without(fist.ball(-8, -41, 16, 22)))
    painter.paint(GOLD, fist.ball(-1, -42, 2), shade=0)
    painter.paint(SKIN, fist.ball(0, 0, 7.5, 7))
    for finger in (-3, 0, 3):
        painter.crease(fist.points(f"-6,{finger} 1,{finger + 1}"))


def add_head(painter: Painter, head: Joint, pose: Pose) -> None:
    for side in head.sides():
        ear = side.at(18, 0, pose.ears)
        painter.paint(SKIN, ear.slab("0,-10 15,-15 38,-21 31,-8 25,-6 26,-1 15,8 0,9", 3))
        painter.mark(EAR, ear.slab("4,-4 16,-10 29,-15 21,-5 14,3 4,4"), tone=-1)
    painter.paint(
        GOLD,
        head.ball(35, 9 + pose.ears / 4, 4.5).without(head.ball(35, 9 + pose.ears / 4, 2.2)),
        shade=0,
    )
    painter.paint(
        SKIN,
        head.ball(0, -3, 22, 18),
        head.ball(0, 7, 24, 12),
        head.ball(0, 14 + pose.gape, 15, 10),
        shade=4,
    )
    add_grin(painter, head, pose.gape)
    for side in head.sides():
        if pose.eyes:
            painter.paint(flat(pose.eyes, "k"), side.slab("4,-2 17,-9 18,-3 15,1 8,1"), shade=0)
            painter.mark(flat("k"), side.ball(10.5, -2, 1.5, 2.8))
        else:
            painter.stroke("k", side.points("17,-5 6,-1 16,1"), curved=False)
        painter.paint(SKIN, side.tube("3,-4 11,-9 20,-11", 2.4, 2.6, 1.5), shade=0)
    painter.paint(replace(SKIN, ramp="gGllS"), head.tube("0,-3 1,3 3,10", 2.5, 5.5, 3))
    add_helmet(painter, head.at(0, -15, -7))


def add_grin(painter: Painter, head: Joint, gape: float) -> None:
    low = 18 + gape
    painter.paint(
        MAW,
        head.slab(f"-19,5 -10,10 0,11 10,10 19,4 13,{low - 2} 0,{low + 1} -13,{low - 2}"),
        shade=0,
    )
    if gape > 3:
        painter.mark(TONGUE, head.ball(0, low, 8, gape * 0.6))
    for x in (-14, -9, -4, 1, 6, 11):
        top = 10 - abs(x + 2) ** 2 / 45
        painter.mark(flat("w"), head.slab(f"{x},{top - 2} {x + 5},{top - 2} {x + 2.5},{top + 6}"))
    for side in head.sides():
        painter.paint(
            BONE, side.tube(f"11,{low - 1} 13,{low - 5} 13,{low - 9}", 2.2, 1.8, 0.6), shade=0
        )


def add_helmet(painter: Painter, cap: Joint) -> None:
    painter.paint(BONE, cap.tube("-14,-6 -24,-12 -25,-25", 4.5, 3.5, 0.6))
    painter.paint(BONE, cap.tube("14,-6 21,-10 22,-13", 4.5, 3.5))  # broken off
    painter.paint(IRON, cap.ball(0, 0, 19, 15).without(cap.slab("-30,0 30,0 30,20 -30,20")))
    painter.paint(Material("xuhH"), cap.tube("-19,1 0,-1 19,1", 2.6), shade=1)
    for x in (-13, -4, 5, 14):
        painter.mark(flat("y"), cap.ball(x, -0.5, 1))


def breathing(turn: float) -> Pose:
    rise, sway = math.sin(turn * math.tau), math.cos(turn * math.tau)
    axe = (-50, 14 - sway, -22 + 3 * sway)
    return Pose(crouch=2 + 2 * rise, axe=axe, lid=(38, 20 - sway), ears=-4 * sway, gape=1 + rise)


RAISED = Pose(-5, 7, 0, (-34, -66, 52), (-48, -32), (48, 4), tilt=4, ears=-14, gape=9, eyes="R")
HURT = Pose(5, 9, 0, (-52, 2, -42), (-36, 8), (44, 10), tilt=12, ears=22, gape=6, eyes="")
POSES: Poses = {
    "idle": ([breathing(number / 6) for number in range(6)], 8),
    "move": (
        [Pose(-5, 0, 8, (-50, 0, -30), (-36, 6), (44, 6), ears=e, gape=4) for e in (20, -16)],
        3.5,
    ),
    "windup": (
        [
            Pose(8, -4, 0, (-50, 8, -34), ears=10, eyes="R"),
            Pose(0, 3, 0, (-52, -30, -4), (-42, -8), (44, 12), ears=-6, gape=4, eyes="R"),
            RAISED,
            replace(RAISED, lean=10, axe=(-30, -68, 68), gape=11),
        ],
        10,
    ),
    "attack": (
        [
            Pose(4, -2, 0, (-40, -26, -30), (-42, -12), near=1.15, gape=9, eyes="R"),
            Pose(4, -6, 0, (-26, 12, -128), (-38, 0), (46, 8), 1.25, -6, -12, 8, "R"),
            Pose(5, -4, 0, (-28, 12, -120), (-38, 4), (44, 12), 1.15, -4, 0, 4),
        ],
        14,
    ),
    "hurt": ([HURT], 1),
    "die": (
        [
            HURT,
            replace(HURT, crouch=14, lean=-6, tilt=-10, axe=(-44, 14, -44)),
            replace(HURT, crouch=20, lean=4, tilt=16, ears=38, axe=(-42, 14, -70), lid=(42, 20)),
        ],
        6,
    ),
}


def build() -> None:
    save_creature("goblin", paint, POSES, FEET)
