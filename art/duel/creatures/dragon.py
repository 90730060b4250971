"""The Ice Dragon: wings that fill the sky, and a throat that glows before it breathes."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from art.duel.creatures.sheet import Poses, save_creature
from art.duel.joints import Joint, slab, tube
from art.duel.materials import MAW, TONGUE, flat
from art.tools.painter import Material, Painter, Point, scales
from art.tools.pixels import Picture

SIZE, FEET = (340, 216), (170, 210)
HIDE = Material("NbBii", rim="C", texture=scales(6, 0.16), line="n")
SMOOTH = Material("NbBiw", line="n")
PLATES = Material("tmvww")
CHARGED = Material("Ciwww")
WEB = Material("zzpP", line="n")
ICICLE = Material("Biww", line="N")
# Where each finger of a wing ends: its angle from the wrist, and its length.
FINGERS = ((8, 80), (42, 82), (76, 74), (104, 72))


@dataclass(frozen=True)
class Pose:
    rise: float = 0
    wings: float = 0  # degrees; above 0 is down
    head: Point = (4, -62)  # from the chest
    nod: float = 14
    near: float = 1  # the head grows as it lunges
    gape: float = 5  # degrees
    tail: float = 0
    charged: bool = False
    eyes: str = "y"  # their colour; "" when they are shut


def paint(pose: Pose) -> Picture:
    painter = Painter(*SIZE)
    chest = Joint(complex(*FEET)).at(0, -80 - pose.rise)
    head = chest.at(*pose.head, pose.nod, pose.near * 1.1)
    for side in chest.sides():
        add_wing(painter, side, pose.wings)
    add_tail(painter, chest.mirrored().at(10, 50, pose.tail))
    for side in chest.sides():
        add_leg(painter, side.at(22, 40))
    add_trunk(painter, chest, head, pose)
    for side in chest.sides():
        add_arm(painter, side.at(23, -2, pose.wings / 2 - (30 if pose.charged else 0)))
    add_head(painter, head, pose)
    return painter.picture()


def add_wing(painter: Painter, chest: Joint, beat: float) -> None:
    arm = chest.at(18, -12, beat)
    wrist = arm.at(60, -50, beat * 0.3)
    fingers = [(wrist.at(0, 0, angle), length) for angle, length in FINGERS]
    tips = [finger.point(length, 6) for finger, length in fingers] + [chest.point(30, 34)]
    x, y = wrist.point()
    for (x0, y0), (x1, y1) in pairwise(tips):  # the skin sags between two fingers
        edge = []
        for share in (0, 0.2, 0.4, 0.6, 0.8, 1):
            sag = 1 - 0.7 * share * (1 - share)
            edge.append(
                (x + (x0 + (x1 - x0) * share - x) * sag, y + (y0 + (y1 - y0) * share - y) * sag)
            )
        inner = (
            [chest.point(10, 20), arm.point(), arm.point(30, -16)] if (x1, y1) == tips[-1] else []
        )
        painter.paint(WEB, slab([(x, y), *edge, *inner], 12), shade=0)
        painter.mark(Material("bBii"), tube(edge, [2.2]))
    for finger, length in fingers:
        painter.paint(SMOOTH, finger.tube(f"0,0 {length / 2},-2 {length + 5},7", 3.4, 2.2, 0.7))
    painter.paint(SMOOTH, tube([arm.point(), arm.point(30, -16), (x, y)], [9, 5.5, 4.5]))
    painter.paint(ICICLE, wrist.tube("0,0 -2,-9 -9,-15", 4, 2.6, 0.5))


def add_tail(painter: Painter, tail: Joint) -> None:
    for x, y, turn in ((40, 12, -5), (54, 10, -20), (66, 3, -45), (74, -8, -70)):
        painter.paint(ICICLE, tail.at(x, y, turn).slab("-4,0 2,-15 5,0"), shade=0)
    painter.paint(HIDE, tail.tube("0,0 26,16 58,14 78,-4 84,-20", 14, 10, 7, 4, 2.5))
    painter.paint(ICICLE, tail.at(84, -20, 18).slab("0,4 -8,-3 -4,-6 0,-22 4,-6 8,-3", 4))


def add_leg(painter: Painter, hip: Joint) -> None:
    painter.paint(HIDE, hip.tube("12,8 8,22 10,32", 9, 6, 7), hip.ball(12, 33, 12, 6), tone=-1)
    painter.paint(HIDE, hip.ball(6, 2, 16, 20, -25))
    for toe in (3, 11, 19):
        painter.paint(
            ICICLE, hip.tube(f"{toe},32 {toe * 1.2},36 {toe * 1.25},41", 3, 2.4, 0.5), shade=0
        )


def add_trunk(painter: Painter, chest: Joint, head: Joint, pose: Pose) -> None:
    (x0, y0), (x1, y1) = chest.point(0, -6), head.point(-8, 2)
    bow = (x0 + (x1 - x0) * 0.55 - 13, y0 + (y1 - y0) * 0.55)
    neck = [(x0, y0), bow, (x1, y1)]
    for up, turn in ((14, -100), (2, -85), (-10, -65)):
        spike = Joint(complex(bow[0] - 8 + abs(up - 2) / 4, bow[1] + up), turn)
        painter.paint(ICICLE, spike.slab("-5,0 3,-19 6,0", 2), shade=0)
    painter.paint(
        HIDE, chest.ball(0, 6, 29, 26), chest.ball(0, 32, 24, 27), tube(neck, [19, 13, 11])
    )
    throat = [(x0, y0 + 4), (bow[0] + 6, bow[1] + 1), (x1 + 6, y1 + 6)]
    front = (chest.ball(0, 10, 18, 20), chest.ball(0, 34, 15, 25), tube(throat, [13, 7, 6]))
    painter.mark(CHARGED if pose.charged else PLATES, *front)
    for down in range(-6, 56, 8):
        wide = 17 - abs(down - 14) / 6
        painter.crease(chest.points(f"{-wide},{down} 0,{down + 5} {wide},{down}"), curved=False)
    for (xa, ya), (xb, yb) in pairwise(throat):
        for share in (0.4, 0.7, 1):
            x, y = xa + (xb - xa) * share, ya + (yb - ya) * share
            painter.crease([(x - 7, y - 1), (x, y + 2), (x + 7, y)])


def add_arm(painter: Painter, shoulder: Joint) -> None:
    painter.paint(ICICLE, shoulder.slab("0,-6 17,-16 9,2", 2), shade=0)
    painter.paint(HIDE, shoulder.tube("0,0 11,19 25,12", 11, 7, 5), shoulder.ball(27, 12, 7, 6))
    for turn in (-55, -15, 25):
        painter.paint(
            ICICLE, shoulder.at(27, 12, turn).tube("1,4 2,11 -2,17", 2.6, 2, 0.5), shade=0
        )


def add_head(painter: Painter, head: Joint, pose: Pose) -> None:
    jaw = head.at(0, 6, pose.gape)
    painter.paint(ICICLE, head.tube("2,-9 -6,-22 -20,-31", 4, 3, 0.5), tone=-1)
    for turn in (-22, 6, 34):
        painter.paint(ICICLE, head.at(-6, 3, -turn).slab("0,-5 -24,0 0,5", 2), shade=0)
    inside = [
        head.point(0, 0),
        head.point(30, 3),
        head.at(0, 6, pose.gape / 2).point(20, 0),
        jaw.point(29, 2),
        jaw.point(0, 3),
    ]
    painter.paint(MAW, slab(inside), shade=0)
    painter.mark(TONGUE, jaw.ball(14, -1, 10, 3))
    for x in (14, 21, 28):
        painter.paint(flat("w", "n"), jaw.slab(f"{x - 2},1 {x + 1},-6 {x + 3},1"), shade=0)
        painter.paint(ICICLE, jaw.slab(f"{x - 12},5 {x - 13},{20 - x / 4} {x - 6},5"), shade=0)
    painter.paint(SMOOTH, jaw.tube("-2,1 14,4 31,3", 7.5, 4, 3), shade=0)
    for x in (12, 18, 25, 32):
        painter.paint(
            flat("w", "n"), head.slab(f"{x - 2.5},3 {x},{10 + x / 10} {x + 2.5},3"), shade=0
        )
    painter.paint(ICICLE, head.slab("27,-5 34,-17 35,-3"), shade=0)
    painter.paint(
        SMOOTH, head.ball(0, -2, 14, 11.5), head.tube("6,-2 22,-1 34,0", 8.5, 5.5, 5.5), shade=0
    )
    painter.stroke("n", head.points("31,-2 34,-1"))
    for x in (18, 22):
        painter.crease(head.points(f"{x},-6 {x + 2},-3"))
    if pose.eyes:
        painter.paint(flat(pose.eyes, "k"), head.slab("1,-8 14,-3 10,0 3,-1"), shade=0)
        painter.mark(flat("k"), head.ball(7.5, -3, 1, 3.5))
    else:
        painter.stroke("k", head.points("2,-6 12,-3 3,-1"), curved=False)
    painter.paint(
        replace(SMOOTH, ramp="NNbB"), head.tube("16,-4.5 6,-9 -3,-11", 1, 2.6, 2.6), shade=0
    )
    painter.paint(ICICLE, head.tube("-4,-9 -18,-16 -30,-17 -40,-25", 5, 4, 2.6, 0.5))
    if pose.charged:
        add_frost(painter, head.at(0, 5, pose.gape / 2).at(38, 0, size=pose.gape / 42))


def add_frost(painter: Painter, ball: Joint) -> None:
    for ray in range(6):
        painter.paint(flat("i"), ball.at(0, 0, ray * 60).slab("-3,0 0,-16 3,0"), shade=0)
    for letter, radius in (("C", 9), ("i", 7.5), ("w", 5)):
        painter.paint(flat(letter), ball.ball(0, 0, radius), shade=0)


def flapping(turn: float, reach: float) -> Pose:
    beat, lag = math.sin(turn * math.tau), math.cos(turn * math.tau)
    return Pose(7 + 3 * beat, 8 + reach * beat, (4, -62 + 2 * lag), 14 - 2 * lag, tail=5 * lag)


REARED = Pose(8, -2, (-8, -72), -24, 1, 34, -10, True, "R")
HURT = Pose(5, 20, (-8, -60), -14, gape=20, tail=-12, eyes="")
POSES: Poses = {
    "idle": ([flapping(number / 6, 11) for number in range(6)], 7),
    "move": ([flapping(number / 6, 22) for number in range(6)], 11),
    "windup": (
        [
            Pose(4, 20, (2, -56), 22, eyes="R"),
            Pose(7, 0, (-4, -68), -6, gape=18, charged=True, eyes="R"),
            REARED,
            replace(REARED, wings=-6, head=(-12, -72), nod=-30, gape=42),
        ],
        9,
    ),
    "attack": (
        [
            Pose(7, 4, (-2, -58), 10, 1.2, 40, 0, True, "R"),
            Pose(3, 28, (-10, -46), 20, 1.45, 44, 8, True, "R"),
            Pose(4, 20, (-4, -48), 30, 1.35, 26, 4),
        ],
        11,
    ),
    "hurt": ([HURT], 1),
    "die": (
        [
            replace(HURT, wings=-10, nod=-40, gape=38),
            replace(HURT, rise=1, wings=28, head=(8, -48), nod=24),
            replace(HURT, rise=-1, wings=48, head=(16, -26), nod=58, gape=12, tail=2),
        ],
        5,
    ),
}


def build() -> None:
    save_creature("dragon", paint, POSES, FEET)
