"""Paints large creatures from solid shapes, lit from the top left and reduced to the palette.

    HIDE = Material("egGl", rim="C", texture=scales(5))  # palette letters, from dark to light
    painter = Painter(96, 96)
    painter.paint(HIDE, tube([(40, 70), (18, 74), (8, 56)], [9, 5, 1]), tone=-1)  # a far tail
    painter.paint(HIDE, ball((48, 62), 20, 16), tube([(56, 56), (66, 34)], [11, 7]))
    painter.mark(Material("hHS"), ball((58, 72), 14, 9))  # a pale belly on that part
    painter.crease([(50, 70), (64, 66)])
    painter.paint(Material("tvw"), slab([(62, 30), (60, 16), (68, 28)]))  # a horn
    painter.stamp(grid("yk yk"), (68, 32))  # faces come out best as grids of letters
    picture = painter.picture()

Paint from back to front. Each `paint` is one part: its shapes melt together, and it casts a shade
and a line on the parts behind it. Shapes are `ball`, `tube`, `slab` and `drape`; each can be
`.turned`, `.moved` or cut with `.without`. Textures are `scales`, `fur`, `folds` and `speckle`.
To animate, write one function from a pose (a few points and angles) to a picture.

Positions are in pixels and may be fractions; angles are degrees, clockwise. Inside, a position is
a complex number x + yj, because one multiplication then turns it.
"""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from art.tools.pixels import LETTERS, Picture, outlined

Point = tuple[float, float]
Field = NDArray[Any]  # one value for each pixel
Texture = Callable[[Field], Field]  # from positions to the light that is added there

TO_LIGHT, LIGHT_HEIGHT = -0.5 - 0.6j, 0.62
# For each length of ramp, how much light it takes to reach the next colour.
BANDS = {1: [], 2: [0.4], 3: [0.3, 0.8], 4: [0.1, 0.5, 0.85], 5: [0.05, 0.42, 0.76, 0.95]}
MELT = 1.5  # over how many pixels of height the shapes of one part run together
BULGE = 8  # pixels by which a curve may stray outside the points that it passes through


@dataclass(frozen=True)
class Material:
    ramp: str  # one to five letters; one alone is flat, for things that glow
    rim: str = ""  # a letter for the light that catches the right edge
    texture: Texture | None = None
    line: str = "k"  # drawn round a part where it covers another; "" for none


@dataclass(frozen=True)
class Shape:
    # From positions to the height there (0 outside) and the way that the surface leans.
    surface: Callable[[Field], tuple[Field, Field]]
    origin: complex  # textures start here, so that they move with the shape

    def moved(self, right: float, down: float) -> "Shape":
        step = complex(right, down)
        return Shape(lambda at: self.surface(at - step), self.origin + step)

    def turned(self, degrees: float, pivot: Point) -> "Shape":
        turn, centre = cmath.rect(1, math.radians(degrees)), complex(*pivot)

        def surface(at: Field) -> tuple[Field, Field]:
            height, lean = self.surface((at - centre) / turn + centre)
            return height, lean * turn

        return Shape(surface, (self.origin - centre) * turn + centre)

    def without(self, hole: "Shape") -> "Shape":
        def surface(at: Field) -> tuple[Field, Field]:
            height, lean = self.surface(at)
            return height * (hole.surface(at)[0] == 0), lean

        return Shape(surface, self.origin)


def ball(centre: Point, across: float, down: float | None = None, tilt: float = 0) -> Shape:
    """An ellipsoid with these two radii, or a sphere with one."""
    tall = down or across

    def surface(at: Field) -> tuple[Field, Field]:
        lean = (at.real - centre[0]) / across + 1j * (at.imag - centre[1]) / tall
        return _facing(lean) * min(across, tall), lean

    return Shape(surface, complex(*centre)).turned(tilt, centre)


def tube(points: Sequence[Point], radii: float | Sequence[float], curved: bool = True) -> Shape:
    """A limb, neck or tail through the points. Its radii are spread evenly along it."""
    path = _path(points, curved)
    sizes = np.atleast_1d(np.asarray(radii, dtype=float))
    widths = np.interp(np.linspace(0, len(sizes) - 1, len(path)), range(len(sizes)), sizes)

    def surface(at: Field) -> tuple[Field, Field]:
        nearest = np.argmin(abs(at[..., None] - path) - widths, axis=-1)
        lean = (at - path[nearest]) / np.maximum(widths[nearest], 0.01)
        return _facing(lean) * widths[nearest], lean

    return Shape(surface, complex(*points[0]))


def slab(corners: Sequence[Point], bevel: float = 1.5, curved: bool = False) -> Shape:
    """A flat polygon whose edge is rounded off over `bevel` pixels: a wing, blade or plate."""
    edge = _path(corners, curved, closed=True)

    def surface(at: Field) -> tuple[Field, Field]:
        out = edge[np.argmin(abs(at[..., None] - edge), axis=-1)] - at
        lean = np.exp(1j * np.angle(out)) * np.clip(1.1 - abs(out) / max(bevel, 0.01), 0, 0.95)
        return _inside(edge, at) * _facing(lean) * max(bevel, 0.01), lean

    return Shape(surface, complex(*corners[0]))


def drape(corners: Sequence[Point], curved: bool = False) -> Shape:
    """A polygon that is round from side to side, like a pillar: a robe, hat or trunk."""
    edge = _path(corners, curved, closed=True)

    def surface(at: Field) -> tuple[Field, Field]:
        level = abs(at.imag[..., None] - edge.imag) < 0.75
        left = np.where(level, edge.real, edge.real.max()).min(axis=-1)
        right = np.where(level, edge.real, edge.real.min()).max(axis=-1)
        radius = np.maximum((right - left) / 2, 0.5)
        lean = np.clip((at.real - (left + right) / 2) / radius, -0.95, 0.95) - 0.15j
        return _inside(edge, at) * _facing(lean) * radius, lean

    return Shape(surface, complex(*corners[0]))


def boxed(shape: Shape, points: Sequence[Point], margin: float) -> Shape:
    """The same shape, worked out only near its points: a claw need not cost as much as a wing."""
    left, top = np.min(points, axis=0) - margin - BULGE
    right, bottom = np.max(points, axis=0) + margin + BULGE

    def surface(at: Field) -> tuple[Field, Field]:
        near = (at.real > left) & (at.real < right) & (at.imag > top) & (at.imag < bottom)
        height, lean = np.zeros(at.shape), np.zeros_like(at)
        height[near], lean[near] = shape.surface(at[near])
        return height, lean

    return Shape(surface, shape.origin)


def scales(size: float = 5, strength: float = 0.3) -> Texture:
    """Rows of overlapping scales, each dark along its lower edge."""

    def texture(at: Field) -> Field:
        row, down = np.divmod(at.imag / (size * 0.75), 1)
        across = (at.real / size + row / 2) % 1 - 0.5
        from_edge = abs(down - 0.85 + 3.2 * across**2) * size * 0.75
        return np.where(from_edge < 0.6 + abs(across), -strength, strength / 4)

    return texture


def fur(length: float = 7, strength: float = 0.2) -> Texture:
    """Tufts that hang down, and make the edges of the bands ragged."""

    def texture(at: Field) -> Field:
        column, across = np.divmod(at.real / 4, 1)
        down = at.imag / length + _noise(column) + abs(across - 0.4) * 1.4
        return np.asarray((down % 1 - 0.5) * 2 * strength)

    return texture


def folds(width: float = 7, strength: float = 0.25) -> Texture:
    """Cloth that falls in folds. They fan out from above the first point of the shape."""
    return lambda at: np.sin(at.real / (0.6 + abs(at.imag) / 80) * math.tau / width) * strength


def speckle(size: float = 2, strength: float = 0.25) -> Texture:
    """Scattered pits and bumps: stone, warts or rust."""

    def texture(at: Field) -> Field:
        chance = _noise(at.real // size + at.imag // size * 57)
        return np.select([chance < 0.12, chance > 0.92], [-strength, strength])

    return texture


class Painter:
    def __init__(self, width: int, height: int) -> None:
        self._size = (width, height)
        rows, columns = np.indices((height, width)) + 0.5
        self._at = columns + 1j * rows
        # For each pixel: its colour in full light, and under one shade.
        self._lit = np.zeros((height, width, 4), dtype=np.uint8)
        self._shaded = self._lit.copy()
        self._part = np.zeros((height, width), dtype=bool)  # the last one painted
        self._light = np.zeros((height, width))

    def paint(self, material: Material, *shapes: Shape, tone: int = 0, shade: int = 2) -> None:
        """One part. `tone` -1 darkens a far limb; `shade` is how far its shade falls."""
        heights, leans = map(np.array, zip(*(s.surface(self._at) for s in shapes), strict=True))
        part = heights.max(axis=0) > 0
        weights = np.exp((heights - heights.max(axis=0)) / MELT) * (heights > 0)
        lean = (leans * weights).sum(axis=0) / np.maximum(weights.sum(axis=0), 1)
        self._part = part
        self._light = (lean * TO_LIGHT.conjugate()).real + _facing(lean) * LIGHT_HEIGHT

        for step in range(1, shade + 1):
            self._darken(_shifted(part, (step + 1) // 2, step + 1))
        if material.line:
            beside = [_shifted(part, x, y) for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))]
            self._fill(np.any(beside, axis=0) & (self._lit[..., 3] > 0), material.line)
        self._colour(part, material, shapes[0].origin, tone)
        if material.rim:
            edge = part & ~_shifted(part, -1, 0)
            self._fill(edge & (self._light < 0.3) & (lean.real > 0.3), material.rim)

    def mark(self, material: Material, *shapes: Shape, tone: int = 0) -> None:
        """A belly, stripe or hem: recolours the last part under the shapes, in its own light."""
        self._colour(self._part & self._covered(shapes), material, shapes[0].origin, tone)

    def erase(self, *shapes: Shape) -> None:
        covered = self._covered(shapes)
        self._fill(covered, ".")
        self._part &= ~covered

    def crease(self, points: Sequence[Point], curved: bool = True) -> None:
        """A fold or wrinkle: a thin line, one tone darker than what it crosses."""
        self._darken(self._traced(points, curved))

    def stroke(self, letter: str, points: Sequence[Point], curved: bool = True) -> None:
        """A thin line of one colour: a mouth, whisker or crack."""
        self._fill(self._traced(points, curved), letter)

    def stamp(self, picture: Picture, corner: Point) -> None:
        """Lays a picture on top, by its top left corner."""
        layer = Image.new("RGBA", self._size)
        layer.paste(picture, (round(corner[0]), round(corner[1])))
        pixels = np.asarray(layer)
        solid = pixels[..., 3] > 0
        self._lit[solid] = self._shaded[solid] = pixels[solid]

    def picture(self, outline: str = "k") -> Picture:
        """All that is painted so far. The outline ("" for none) needs a pixel of room."""
        picture = Image.fromarray(self._lit.copy())
        return outlined(picture, outline) if outline else picture

    def _colour(self, where: Field, material: Material, origin: complex, tone: int) -> None:
        light = self._light + (material.texture(self._at - origin) if material.texture else 0)
        ramp = np.array([LETTERS[letter] for letter in material.ramp], dtype=np.uint8)
        band = np.digitize(light[where], BANDS[len(ramp)]) + tone
        self._lit[where] = ramp.take(band, axis=0, mode="clip")
        self._shaded[where] = ramp.take(band - 1, axis=0, mode="clip")

    def _fill(self, where: Field, letter: str) -> None:
        self._lit[where] = self._shaded[where] = LETTERS[letter]

    def _darken(self, where: Field) -> None:
        self._lit[where] = self._shaded[where]

    def _covered(self, shapes: Sequence[Shape]) -> Field:
        return np.asarray(np.any([shape.surface(self._at)[0] > 0 for shape in shapes], axis=0))

    def _traced(self, points: Sequence[Point], curved: bool) -> Field:
        mask = Image.new("1", self._size)
        path = _path(points, curved)
        corners = [(at.real, at.imag) for at in (*path[::6], path[-1])] if curved else points
        ImageDraw.Draw(mask).line([(round(x), round(y)) for x, y in corners], fill=1)
        return np.asarray(mask)


def _facing(lean: Field) -> Field:
    """How squarely a surface that leans this much faces the viewer, from 0 to 1."""
    return np.asarray(np.sqrt(np.maximum(0, 1 - abs(lean) ** 2)))


def _path(points: Sequence[Point], curved: bool, closed: bool = False) -> Field:
    """Positions about half a pixel apart, on straight lines or a Catmull-Rom curve."""
    stops = [complex(*point) for point in points]
    stops = [stops[-1], *stops, *stops[:2]] if closed else [stops[0], *stops, stops[-1]]
    pieces = []
    for before, start, end, after in zip(stops, stops[1:], stops[2:], stops[3:], strict=False):
        share = np.linspace(0, 1, int(abs(end - start) * 2) + 1, endpoint=False)
        line = end - start
        bend = ((end - before) / 2 - line) * (1 - share) - ((after - start) / 2 - line) * share
        pieces.append(start + line * share + curved * bend * share * (1 - share))
    return np.concatenate([*pieces, [stops[-2]]])


def _inside(edge: Field, at: Field) -> Field:
    """A point is inside if a line from it to the right crosses the edge an odd number of times."""
    inside = np.zeros(at.shape, dtype=bool)
    for start, end in pairwise(edge):
        inside ^= ((start.imag > at.imag) != (end.imag > at.imag)) & (at.real < start.real)
    return inside


def _shifted(mask: Field, right: int, down: int) -> Field:
    room = max(abs(right), abs(down))
    return np.roll(np.pad(mask, room), (down, right), axis=(0, 1))[room:-room, room:-room]


def _noise(seed: Field) -> Field:
    """Numbers from 0 to 1 that look random, and are the same in every build."""
    mixed = (seed.astype(np.int64) + 7919) * 2654435761 % 2**31
    return np.asarray((mixed ^ mixed >> 13) * 1274126177 % 65521 / 65521)
