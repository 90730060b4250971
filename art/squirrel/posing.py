"""Poses for the large figures of a fight, and where a pose puts each part of a body."""

import cmath
import math
from dataclasses import dataclass

from PIL import Image

from art.tools.painter import Painter, Point
from art.tools.pixels import Picture, blank


@dataclass(frozen=True)
class Pose:
    lean: float = 0  # forward, in pixels at the head
    crouch: float = 0
    sway: float = 0  # of a tail or a cape
    swing: float = 0  # of what is held, in degrees clockwise from upright
    reach: float = 0  # of the near hand: forward
    lift: float = 0  # and up
    eye: str = ""
    mouth: bool = False
    beat: int = 0  # which frame of a flame or a drip


IDLE = [
    Pose(crouch=crouch, sway=sway, beat=beat)
    for beat, (crouch, sway) in enumerate([(0, 0), (1, 1.2), (1, 2.2), (0, 1)])
]


@dataclass(frozen=True)
class Body:
    """Each method turns a step from one part of a squirrel into a point of the picture."""

    painter: Painter
    pose: Pose
    feet: Point
    scale: float

    def size(self, pixels: float) -> float:
        return pixels * self.scale

    def foot(self, x: float, y: float) -> Point:
        return self.feet[0] + self.size(x), self.feet[1] + self.size(y)

    def chest(self, x: float, y: float) -> Point:
        x, y = self.foot(x + 2 + self.pose.lean / 2, y - 26)
        return x, y + self.pose.crouch

    def head(self, x: float, y: float) -> Point:
        x, y = self.foot(x + 6 + self.pose.lean, y - 42)
        return x, y + self.pose.crouch

    def paw(self, x: float, y: float) -> Point:
        """The step turns with the swing, so that a weapon can be drawn upright."""
        step = complex(x, y) * cmath.rect(1, math.radians(self.pose.swing + 12))
        lift = self.pose.lift + max(0, -self.pose.swing) / 8
        return self.chest(18 + self.pose.reach + step.real, 6 - lift + step.imag)

    def tail(self) -> list[Point]:
        """An S, from the rump to the curl."""
        points = [(-9, -8), (-22, -15), (-24, -32), (-21, -50), (-29, -59), (-38, -53)]
        return [self.foot(x - self.pose.sway * y / -45, y) for x, y in points]


def toppled(picture: Picture, feet: tuple[int, int]) -> Picture:
    """Flat on its back."""
    fallen = picture.transpose(Image.Transpose.ROTATE_90)
    fallen = fallen.crop(fallen.getbbox())
    frame = blank(*picture.size)
    frame.alpha_composite(
        fallen, (max(0, feet[0] - fallen.width // 2), feet[1] + 3 - fallen.height)
    )
    return frame
