"""One jointed figure, dressed in many ways. The heroes and the townsfolk are all made from it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from art.tools.painter import Material, Painter, Point, ball, drape, tube
from art.tools.pixels import Picture, compose, outlined

SIZE, FEET = (72, 68), (32, 64)
LEATHER = Material("xuh")
WOOD = Material("uhH")
STEEL = Material("stmvw")
GOLD = Material("hoay", line="")
SKIN = Material("Hff")


@dataclass(frozen=True)
class Pose:
    """Hands are measured from the chest. The near one is on the left of the picture."""

    lean: float = 0
    sink: float = 0
    stride: float = 0  # how far the near foot is ahead; the far one is as far behind
    lift: float = 0  # of the near foot, or of the far one if negative
    near: Point = (-7, 7)
    far: Point = (8, 6)
    angle: float = 0  # of what is held, in degrees from upright
    breeze: float = 0  # how far capes and hems trail
    power: float = 0  # from 0 to 1: a bow drawn, a spell gathered


Prop = Callable[[Painter, Point, Pose], None]  # paints something at a hand or on the chest


@dataclass(frozen=True)
class Costume:
    head: Picture
    chin: int  # the column of the head that sits over the neck
    coat: Material
    sleeves: Material
    legs: Material = LEATHER
    boots: Material = LEATHER
    hands: Material = SKIN
    girth: float = 5.5
    skirt: float = 2  # how far the coat hangs below the hips
    height: float = 22  # of the chest above the ground
    cape: Material | None = None
    trim: Prop | None = None
    in_near_hand: Prop | None = None
    in_far_hand: Prop | None = None


def draw(costume: Costume, pose: Pose) -> Picture:
    painter = Painter(*SIZE)
    x, y = FEET[0] + pose.lean, FEET[1] - costume.height + pose.sink
    hips = (FEET[0] + pose.lean / 2, FEET[1] - costume.height / 2 + pose.sink * 0.7)
    near, far = ((x + hand[0], y + hand[1]) for hand in (pose.near, pose.far))
    if costume.cape:
        hem = [(-5, 5), (-9 - pose.breeze, 4), (-13 - pose.breeze * 1.5, 6 + pose.breeze)]
        corners = [(FEET[0] + across, FEET[1] - up) for across, up in hem]
        painter.paint(
            costume.cape, drape([(x - 5, y - 4), (x + 3, y - 3), *corners, (x - 9, y + 4)])
        )
    arm(painter, costume, (x + costume.girth - 2, y), far, tone=-1)
    leg(painter, costume, (hips[0] + 2.5, hips[1]), 3 - pose.stride, max(0, -pose.lift), tone=-1)
    leg(painter, costume, (hips[0] - 2.5, hips[1]), pose.stride - 3, max(0, pose.lift), tone=0)
    coat(painter, costume, (x, y), hips, pose)
    head = outlined(
        compose((costume.head.width + 2, costume.head.height + 2), (costume.head, 1, 1))
    )
    painter.stamp(head, (x - costume.chin, y - head.height))
    hand(painter, costume, far, costume.in_far_hand, pose)
    arm(painter, costume, (x - costume.girth + 0.5, y), near, tone=0)
    hand(painter, costume, near, costume.in_near_hand, pose)
    return painter.picture()


def coat(painter: Painter, costume: Costume, chest: Point, hips: Point, pose: Pose) -> None:
    (x, y), wide = chest, costume.girth
    hem, flare = min(hips[1] + costume.skirt, FEET[1] - 1), wide + costume.skirt * 0.35
    trail = pose.breeze * costume.skirt / 12
    left = [(x - wide + 1, y - 3), (hips[0] - wide, y + 6), (hips[0] - flare - trail, hem)]
    right = [(hips[0] + flare - trail / 2, hem), (hips[0] + wide, y + 6), (x + wide - 1, y - 3)]
    painter.paint(costume.coat, drape(left + right), ball((x, y + 3), wide + 0.5, 5.5), shade=1)
    if costume.trim:
        costume.trim(painter, ((x + hips[0]) / 2, y), pose)


def leg(painter: Painter, costume: Costume, hip: Point, ahead: float, up: float, tone: int) -> None:
    x, y = FEET[0] + ahead, FEET[1] - 2 - up
    knee = ((hip[0] + x) / 2 + 0.5 + up, (hip[1] + y) / 2)
    painter.paint(costume.legs, tube([hip, knee, (x, y)], [2.6, 1.8]), tone=tone, shade=0)
    boot = tube([(x, y - 2), (x, y)], 2.1), ball((x + 1.2, y + 0.4), 3.2, 1.7)
    painter.paint(replace(costume.boots, line=""), *boot, tone=tone, shade=0)


def arm(painter: Painter, costume: Costume, shoulder: Point, wrist: Point, tone: int) -> None:
    elbow = ((shoulder[0] + wrist[0]) / 2 - 1, (shoulder[1] + wrist[1]) / 2 + 1)
    painter.paint(costume.sleeves, tube([shoulder, elbow, wrist], [2.7, 2, 2]), tone=tone, shade=0)


def hand(painter: Painter, costume: Costume, at: Point, held: Prop | None, pose: Pose) -> None:
    if held:
        held(painter, at, pose)
    painter.paint(replace(costume.hands, line=""), ball(at, 1.9), shade=0)


def belt(painter: Painter, chest: Point) -> None:
    x, y = chest
    painter.mark(LEATHER, tube([(x - 9, y + 8), (x + 9, y + 8)], 1.1))
    painter.mark(Material("ay"), ball((x + 2, y + 8), 1.4))


def breathing(rest: Pose) -> list[Pose]:
    return [
        replace(rest, sink=sink, breeze=breeze, power=rest.power + breeze / 12)
        for sink, breeze in ((0, 0), (0, 1), (1, 2), (1, 1))
    ]


def walking(rest: Pose) -> list[Pose]:
    poses = []
    for frame in range(6):
        swing, rise = math.cos(frame * math.tau / 6), math.sin(frame * math.tau / 6)
        near = (rest.near[0] - swing * 2, rest.near[1])
        far = (rest.far[0] + swing * 1.5, rest.far[1])
        stride, sink = 2 + swing * 5.5, frame % 3 == 0
        poses.append(
            replace(
                rest,
                lean=1,
                sink=sink,
                stride=stride,
                lift=-rise * 2.5,
                near=near,
                far=far,
                breeze=3 + rise,
            )
        )
    return poses


def cheering(rest: Pose) -> list[Pose]:
    return [
        replace(
            rest, sink=sink, near=(-11, sink * 2 - 7), far=(12, sink * 2 - 7), angle=0, power=0.3
        )
        for sink in (1, 0, -1, 0)
    ]
