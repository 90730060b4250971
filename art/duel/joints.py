"""A skeleton for the painter. Shapes are placed on a joint, and move, turn and grow with it.

    head = Joint(80 + 60j).at(0, -30, turn=10)
    for side in head.sides():
        painter.paint(SKIN, side.slab("19,-8 54,-20 20,8"))  # two ears from one outline

Points are written as text, "x,y x,y", which keeps an outline on one line.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from art.tools import painter
from art.tools.painter import Point, Shape, boxed


def tube(points: Sequence[Point], radii: Sequence[float]) -> Shape:
    """For a limb that runs from one joint to another."""
    return boxed(painter.tube(points, radii), points, max(radii))


def slab(corners: Sequence[Point], bevel: float = 1.5, curved: bool = False) -> Shape:
    return boxed(painter.slab(corners, bevel, curved), corners, 0)


@dataclass(frozen=True)
class Joint:
    origin: complex
    turn: float = 0  # degrees, clockwise
    size: float = 1
    side: int = 1  # -1 mirrors it

    def point(self, x: float = 0, y: float = 0) -> Point:
        at = self.origin + complex(x * self.side, y) * cmath.rect(
            self.size, math.radians(self.turn)
        )
        return at.real, at.imag

    def points(self, text: str) -> list[Point]:
        return [self.point(*map(float, pair.split(","))) for pair in text.split()]

    def at(self, x: float, y: float, turn: float = 0, size: float = 1) -> Joint:
        """A joint that hangs from this one."""
        origin = complex(*self.point(x, y))
        return Joint(origin, self.turn + turn * self.side, self.size * size, self.side)

    def mirrored(self) -> Joint:
        return replace(self, side=-self.side)

    def sides(self) -> tuple[Joint, Joint]:
        return self.mirrored(), self

    def ball(self, x: float, y: float, across: float, down: float = 0, tilt: float = 0) -> Shape:
        radii = across * self.size, (down or across) * self.size
        return painter.ball(self.point(x, y), *radii, self.turn + tilt * self.side)

    def tube(self, text: str, *radii: float) -> Shape:
        return tube(self.points(text), [radius * self.size for radius in radii])

    def slab(self, text: str, bevel: float = 1.5, curved: bool = False) -> Shape:
        return slab(self.points(text), bevel, curved)

    def drape(self, text: str, curved: bool = False) -> Shape:
        return boxed(painter.drape(self.points(text), curved), self.points(text), 0)
