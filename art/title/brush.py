"""A picture to draw on in palette letters, which remembers where its lights are."""

from collections.abc import Sequence

import numpy as np
from PIL import ImageDraw

from art.title.sky import SIZE
from art.tools import scenery
from art.tools.pixels import LETTERS, Picture, blank
from art.tools.scenery import Field, Mask, Point

X, Y = scenery.coordinates(SIZE)


class Brush:
    def __init__(self) -> None:
        self.picture = blank(*SIZE)
        self.pen = ImageDraw.Draw(self.picture)
        self.lights: list[tuple[int, int, int]] = []  # x, y and reach

    def box(self, x: int, y: int, width: int, height: int, letter: str) -> None:
        self.pen.rectangle((x, y, x + width - 1, y + height - 1), LETTERS[letter])

    def arch(self, x: int, y: int, width: int, height: int, letter: str) -> None:
        self.pen.ellipse((x, y, x + width - 1, y + min(width, height) - 1), LETTERS[letter])
        self.box(x, y + width // 2, width, height - width // 2, letter)

    def line(self, points: Sequence[Point], letter: str, width: int = 1) -> None:
        self.pen.line(list(points), LETTERS[letter], width)

    def fill(self, mask: Mask, letter: str) -> None:
        scenery.fill(self.picture, mask, letter)

    def shade(self, light: Field, ramp: str, mask: Mask, dither: float = 0) -> None:
        self.picture.alpha_composite(scenery.shade(light, ramp, mask, dither))

    def plant(self, thing: Picture, x: int, y: int) -> None:
        scenery.plant(self.picture, thing, x, y)

    def lit(self) -> Picture:
        """The picture with its cold colours turned warm near each light."""
        light = np.zeros_like(X)
        for x, y, reach in self.lights:
            near = (1 - scenery.distance(SIZE, (x, y)) / reach).clip(0, 1)
            light = np.maximum(light, near * (2.1 if reach > 20 else 1.3))
        picture = self.picture.copy()
        scenery.relight(picture, light, "ndstxuhHNzeg", "xuhHuhHSxqgG", dither=0.55)
        return picture


def area(x: int, y: int, width: int, height: int) -> Mask:
    return (x <= X) & (x + width > X) & (y <= Y) & (y + height > Y)


def courses(width: int, height: int, seed: int, y: Field = Y) -> Field:
    """Light on staggered rows of bricks or shingles: 0 on average, and darker in the joints."""
    row = (y // height).astype(int)
    along = X + row * (width // 2 + 1)
    tones = np.random.default_rng(seed).random((64, 64))
    light = (tones[row % 64, (along // width).astype(int) % 64] - 0.5) * 0.36
    joint = (y % height >= height - 1) | (along % width == 0)
    return np.asarray(light - joint * 0.22 + 0.06)
