"""The top of the tower, and the shapes that attacks mark on its floor.

The floor is seen at a slant, so a circle on it is drawn half as high as it is wide. Positions are
pixels on the screen; `on_floor` stretches a step back to its true length.
"""

import math
from dataclasses import dataclass

from wickhollow.core.geometry import Vec, heading

SQUASH = 0.5
CENTER = Vec(320, 226)
RADIUS = 220  # as far as feet can go


def on_floor(step: Vec) -> Vec:
    return Vec(step.x, step.y / SQUASH)


def on_screen(step: Vec) -> Vec:
    return Vec(step.x, step.y * SQUASH)


def floor_distance(a: Vec, b: Vec) -> float:
    return on_floor(a - b).length()


def around(center: Vec, angle: float, distance: float) -> Vec:
    """A point on a circle that lies on the floor."""
    return center + on_screen(heading(angle) * distance)


def inside_walls(point: Vec) -> Vec:
    """Pulling a point straight back toward the centre makes the hero slide along the wall."""
    distance = floor_distance(point, CENTER)
    return point if distance <= RADIUS else CENTER.toward(point, RADIUS / distance)


@dataclass(frozen=True)
class Circle:
    center: Vec
    radius: float
    hole: float = 0  # the radius of a middle that is not part of it

    def covers(self, point: Vec) -> bool:
        return self.hole <= floor_distance(point, self.center) <= self.radius


@dataclass(frozen=True)
class Line:
    start: Vec
    end: Vec
    half_width: float

    def covers(self, point: Vec) -> bool:
        """Measures how far along the line the point is, and how far to one side of it."""
        line, step = on_floor(self.end - self.start), on_floor(point - self.start)
        length = line.length()
        along = step.dot(line) / length
        aside = (step.x * line.y - step.y * line.x) / length
        return 0 <= along <= length and abs(aside) <= self.half_width


def wall_to_wall(through: Vec, angle: float, half_width: float) -> Line:
    """The line across the whole floor that passes through a point."""
    way, step = heading(angle), on_floor(through - CENTER)
    to_middle = -step.dot(way)  # from the point to the middle of the line
    off_center = (step + way * to_middle).length()
    half_length = math.sqrt((RADIUS + 4) ** 2 - off_center**2)  # Pythagoras, to just past the wall
    start, end = (around(through, angle, to_middle + side * half_length) for side in (-1, 1))
    return Line(start, end, half_width)


WHITE_RINGS = [Circle(around(CENTER, math.tau * sixth / 6, 146), 60) for sixth in range(6)]

PERCHES = [Vec(190, 116), Vec(255, 104), Vec(320, 100), Vec(385, 104), Vec(450, 116)]
CASTING_HANDS = (Vec(-24, -56), Vec(24, -56))  # from the feet of the hovering wizard
FINGERTIP = Vec(452, 108)  # the giant's
HAND_TOP = 48  # where the giant's hand begins its slide
LEFT_CORNERS = (Vec(28, 88), Vec(28, 330))
