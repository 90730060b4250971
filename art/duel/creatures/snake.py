"""The Snake: a cobra as tall as a door, with a second pair of eyes painted on its hood."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

from art.duel.creatures.sheet import Poses, save_creature
from art.duel.joints import Joint, tube
from art.duel.materials import BONE, GOLD, MAW, TONGUE, TOOTH, flat
from art.tools.painter import Material, Painter, Point, scales
from art.tools.pixels import Picture

SIZE, FEET = (200, 196), (100, 190)
HIDE = Material("necCC", rim="p", texture=scales(6, 0.22))
FACE = Material("ecCCi", line="n")
BELLY = Material("hHSSw")
HOOD = Material("zqrR")
BAND = Material("zzpP", texture=scales(6, 0.22))


@dataclass(frozen=True)
class Pose:
    head: Point = (0, -120)  # from the ground
    bend: float = 16  # of the neck's S
    hood: float = 0.88
    near: float = 1  # the head grows as it strikes
    tilt: float = 0
    gape: float = 0
    tongue: float = 0
    tail: float = 0
    eyes: str = "y"  # their colour; "" when they are shut


def paint(pose: Pose) -> Picture:
    painter, root = Painter(*SIZE), Joint(complex(*FEET))
    head = root.at(*pose.head, pose.tilt, pose.near)
    add_tail(painter, root.at(48, -16, pose.tail))
    painter.paint(HIDE, root.tube("-44,-18 -20,-30 20,-30 46,-18", 12), tone=-1)
    painter.paint(HIDE, root.tube("-30,-34 -12,-44 14,-44 32,-34", 10), tone=-1)
    add_hood(painter, head, pose.hood)
    add_neck(painter, root, head, pose)
    add_coil(painter, root.at(pose.bend / 8, -27, -4), 33, 11)
    add_coil(painter, root.at(-pose.bend / 8, -11, 2), 47, 12)
    add_head(painter, head, pose)
    return painter.picture()


def add_tail(painter: Painter, tail: Joint) -> None:
    painter.paint(HIDE, tail.tube("-4,4 14,-2 20,-18 16,-32", 9, 7, 5, 3))
    painter.mark(BAND, tail.ball(20, -14, 10, 3.5))
    for number in range(4):
        painter.paint(
            BONE, tail.ball(16 + number**2 / 3, -34 - number * 5, 5.5 - number * 0.8, 3.4), shade=1
        )


def add_coil(painter: Painter, coil: Joint, half: float, girth: float) -> None:
    path = f"{-half},-8 {-half * 0.6},-1 0,1 {half * 0.6},-1 {half},-8"
    painter.paint(HIDE, coil.tube(path, girth), shade=3)
    for share in (-0.95, -0.5, 0, 0.5, 0.95):
        diamond = coil.at(half * share, -2 - 7 * share**2, -24 * share)
        painter.mark(BAND, diamond.slab("0,-10 8,0 0,9 -8,0"))
        painter.mark(GOLD, diamond.slab("0,-4 3.5,0 0,4 -3.5,0"))
    painter.mark(BELLY, coil.at(0, girth + 1).tube(path, 4))


def add_hood(painter: Painter, head: Joint, spread: float) -> None:
    def outline(wide: float, top: float, low: float) -> str:
        half = [
            (wide * 0.55, top + 3),
            (wide * 0.95, 2),
            (wide * 0.9, 22),
            (wide * 0.5, low - 14),
            (9, low),
        ]
        corners = [(0, top), *half, *((-x, y) for x, y in reversed(half))]
        return " ".join(f"{x},{y}" for x, y in corners)

    wide = 46 * spread
    painter.paint(HIDE, head.slab(outline(wide, -19, 58), 7, curved=True))
    painter.paint(
        replace(HOOD, line="a"), head.slab(outline(wide - 7, -11, 52), 9, curved=True), shade=0
    )
    for side in head.sides():
        for y in range(2, 44, 6):
            painter.crease(
                side.points(
                    f"8,{y + 5} {wide * 0.5},{y + 3} {(wide - 9) * (1 - (y / 58) ** 3)},{y - 2}"
                )
            )
        for letter, radius in (("k", 8), ("a", 6.6), ("y", 4.6), ("k", 2.8)):
            painter.mark(
                flat(letter), side.ball(wide * 0.58, 18, radius * spread * 0.9, radius * 1.15, 15)
            )


def add_neck(painter: Painter, root: Joint, head: Joint, pose: Pose) -> None:
    x, y = pose.head
    spine = [
        head.point(0, 4),
        root.point(x * 0.7 + pose.bend * 0.1, y * 0.72),
        root.point(pose.bend * 0.9, y * 0.45),
        root.point(-pose.bend / 3, -26),
    ]
    painter.paint(HIDE, tube(spine, [12 * pose.near, 12, 14, 15]))
    painter.mark(BELLY, tube(spine, [8 * pose.near, 8, 9, 10]))
    for (x0, y0), (x1, y1) in pairwise(spine):
        count = max(1, round((y1 - y0) / 6))
        for plate in range(count):
            x, y = x0 + (x1 - x0) * plate / count, y0 + (y1 - y0) * plate / count
            painter.crease([(x - 9, y), (x, y + 2), (x + 9, y)])


def add_head(painter: Painter, head: Joint, pose: Pose) -> None:
    gape, lift = pose.gape, pose.gape / 4
    painter.paint(replace(FACE, ramp="hHSS"), head.tube(f"0,2 0,{8 + gape}", 14, 9), shade=4)
    if gape:
        painter.paint(
            MAW,
            head.slab(
                f"-14,0 14,0 10,{6 + gape * 0.7} 5,{13 + gape} -5,{13 + gape} -10,{6 + gape * 0.7}"
            ),
            shade=0,
        )
        painter.mark(TONGUE, head.ball(0, 11 + gape, 6, gape * 0.4))
        painter.mark(flat("k"), head.ball(0, 4 + gape * 0.4, 4, gape * 0.25))
    if pose.tongue:
        tip = head.at(0, 14 + gape + pose.tongue)
        for side in tip.sides():
            painter.paint(
                Material("R", line="q"),
                side.tube(f"0,{-pose.tongue} 0,-3 4,3", 1.3, 1.2, 0.7),
                shade=0,
            )
    skull = head.at(0, -lift)
    for side in skull.sides():
        painter.paint(
            replace(TOOTH, line="k"),
            side.tube(f"8,6 9,12 7,{17 + gape * 0.4}", 2.6, 2, 0.5),
            shade=0,
        )
    painter.paint(FACE, skull.ball(0, -5, 20, 12), skull.ball(0, 3, 12.5, 9.5))
    painter.mark(BAND, skull.slab("0,-19 7,-12 0,0 -7,-12"))
    painter.mark(GOLD, skull.slab("0,-14 3,-10.5 0,-6 -3,-10.5"))
    for side in skull.sides():
        painter.stroke("n", side.points("3,7 5,5"))
        if pose.eyes:
            painter.paint(flat(pose.eyes, "k"), side.slab("7,-1 18,-9 19,-3 16,1 11,1.5"), shade=0)
            painter.mark(flat("k"), side.ball(13.5, -2, 1.1, 4))
        else:
            painter.stroke("k", side.points("18,-5 9,-1 17,1"), curved=False)
        painter.paint(FACE, side.tube("6,-3 14,-9 22,-14", 1.8, 2.8, 0.8), shade=0)


def swaying(turn: float, reach: float) -> Pose:
    sway, flick = math.sin(turn * math.tau), math.cos(turn * math.tau)
    head = (-reach * sway / 3, -120 + 2 * abs(sway))
    return Pose(head, reach * sway + 8, tilt=-3 * sway, tongue=max(0, 10 * flick), tail=7 * flick)


REARED = Pose((6, -150), -14, 1.15, 1, 0, 17, 0, -14, "R")
HURT = Pose((14, -116), -16, 0.65, tilt=20, gape=8, tail=14, eyes="")
POSES: Poses = {
    "idle": ([swaying(number / 6, 8) for number in range(6)], 7),
    "move": ([swaying(number / 8, 18) for number in range(8)], 10),
    "windup": (
        [
            Pose((0, -110), 22, 0.85, eyes="R"),
            Pose((4, -134), 4, 1, gape=7, tail=-8, eyes="R"),
            REARED,
            replace(REARED, head=(7, -156), hood=1.22, gape=21, tail=6),
        ],
        10,
    ),
    "attack": (
        [
            Pose((2, -126), 8, 1, 1.3, gape=20, eyes="R"),
            Pose((0, -104), 14, 0.85, 1.75, gape=20, eyes="R"),
            Pose((0, -108), 14, 0.8, 1.35, gape=3),
        ],
        12,
    ),
    "hurt": ([HURT], 1),
    "die": (
        [
            HURT,
            replace(HURT, head=(-10, -92), bend=22, tilt=-18, hood=0.55, tongue=6),
            replace(HURT, head=(-22, -62), bend=14, tilt=-38, hood=0.5, gape=3, tongue=12, tail=34),
        ],
        6,
    ),
}


def build() -> None:
    save_creature("snake", paint, POSES, FEET)
