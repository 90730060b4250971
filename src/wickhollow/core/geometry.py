"""Points and rectangles, in pixels. As on any screen, y grows downward."""

from __future__ import annotations

import math
from dataclasses import dataclass

# Computers differ in a sine's last digits. Rounding makes a seed give the same game on them all.
DECIMALS = 9


@dataclass(frozen=True, slots=True)
class Vec:
    """A point, or the step from one point to another."""

    x: float = 0
    y: float = 0

    def __add__(self, other: Vec) -> Vec:
        return Vec(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> Vec:
        return Vec(self.x * factor, self.y * factor)

    def length(self) -> float:
        return math.hypot(self.x, self.y)

    def distance_to(self, other: Vec) -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def direction(self) -> Vec:
        """The same heading with a length of 1, which keeps diagonal steps from being faster."""
        length = self.length()
        return Vec(self.x / length, self.y / length) if length else Vec()

    def dot(self, other: Vec) -> float:
        """Above 0 if two steps go roughly the same way, 0 at right angles, below 0 if opposed."""
        return self.x * other.x + self.y * other.y

    def rounded(self) -> Vec:
        return Vec(round(self.x), round(self.y))

    def angle(self) -> float:
        """In radians: 0 is right, and it grows clockwise on the screen."""
        return round(math.atan2(self.y, self.x), DECIMALS)

    def toward(self, other: Vec, share: float) -> Vec:
        """The point that lies `share` (0 to 1) of the way to `other`."""
        return Vec(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


def heading(angle: float) -> Vec:
    """A step of length 1 at `angle` radians."""
    return Vec(round(math.cos(angle), DECIMALS), round(math.sin(angle), DECIMALS))


@dataclass(frozen=True, slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def corner(self) -> Vec:
        """The top left corner."""
        return Vec(self.x, self.y)

    @property
    def center(self) -> Vec:
        return Vec(self.x + self.width / 2, self.y + self.height / 2)

    def contains(self, point: Vec) -> bool:
        return self.x <= point.x < self.x + self.width and self.y <= point.y < self.y + self.height

    def overlaps(self, other: Rect) -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def nearest_to(self, point: Vec) -> Vec:
        """The point itself if it is inside, or else the closest point on the edge."""
        return Vec(clamp(point.x, self.x, self.right), clamp(point.y, self.y, self.bottom))

    def inset(self, margin: float) -> Rect:
        """Smaller by `margin` on every side; a negative margin grows it."""
        return Rect(
            self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin
        )

    def scaled(self, times: float) -> Rect:
        return Rect(self.x * times, self.y * times, self.width * times, self.height * times)

    def moved(self, step: Vec) -> Rect:
        return Rect(self.x + step.x, self.y + step.y, self.width, self.height)


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


# Every adventure is drawn on one canvas of this size, which is then scaled to the window.
CANVAS = Rect(0, 0, 640, 360)
