"""The Crawl's picture in the Start Game menu: the Moderator looms over the hero."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from art.crawl.monsters.moderator import Pose, paint_moderator
from art.tools.painter import Field, Painter, Point
from art.tools.pixels import Picture, mirrored
from art.tools.scenery import coordinates, distance, fill, rim, shade
from art.tools.sheets import frame_of, save_picture

SIZE = (108, 132)
MIDDLE = 54
HORIZON = 88
ZOOM = 2
CORNER = (10, 6)  # the point of the Moderator's frame that is at the card's top left


class CloseUp(Painter):
    """Paints the same shapes with more pixels, since enlarged pixels would not match the rest."""

    def __init__(self) -> None:
        super().__init__(*SIZE)
        self._at = self._at / ZOOM + complex(*CORNER)

    def stamp(self, picture: Picture, corner: Point) -> None:
        size = (picture.width * ZOOM, picture.height * ZOOM)
        super().stamp(picture.resize(size, Image.Resampling.NEAREST), enlarged(corner))

    def _traced(self, points: Sequence[Point], curved: bool) -> Field:
        return super()._traced([enlarged(point) for point in points], curved)


def enlarged(point: Point) -> Point:
    return (point[0] - CORNER[0]) * ZOOM, (point[1] - CORNER[1]) * ZOOM


def hall() -> Picture:
    x, y = coordinates(SIZE)
    picture = shade(1 - distance(SIZE, (MIDDLE, 44)) / 74, "kqrRoa")

    # The floor's squares grow toward us, which is all that perspective is.
    depth = np.maximum(y - HORIZON + 24, 1)
    across = (x - MIDDLE + 0.5) / depth
    squares = (np.floor(across * 3.2) + np.floor(260 / depth)) % 2
    lantern = 1 - distance(SIZE, (40, 122), 1.8) / 46
    floor = y >= HORIZON
    picture.alpha_composite(shade(0.25 + 0.25 * squares + 0.3 * lantern, "kndst", floor))
    picture.alpha_composite(shade(0.4 + 0.5 * lantern, "xqrR", floor & (abs(across) < 0.5)))
    fill(picture, floor & (abs(abs(across) - 0.5) * depth < 0.7), "a")

    opening = np.where(y > 46, abs(x - MIDDLE + 0.5), distance(SIZE, (MIDDLE, 46))) < 42
    wall = ~opening & (y < HORIZON + 14)
    mortar = (y % 7 == 0) | ((x + y // 7 * 6) % 12 == 0)
    torches = 1 - np.minimum(distance(SIZE, (6, 58)), distance(SIZE, (102, 58))) / 34
    stone = 0.3 + 0.6 * np.maximum(torches, 0) - 0.25 * mortar
    picture.alpha_composite(shade(stone, "kndshH", wall))
    fill(picture, rim(wall, 0, 1) | rim(wall, 1, 0) | rim(wall, -1, 0), "k")
    return picture


def build() -> None:
    picture = hall()
    judge = CloseUp()
    paint_moderator(judge, Pose(lean=2, fist=(21, 44), gavel=-4, palm=(54, 50), lid=0.3))
    picture.alpha_composite(mirrored(judge.picture()))
    cast = [
        ("crawl/props", "torch", 6, 54),
        ("crawl/props", "final_chest", 90, 124),
        ("crawl/hero", "idle", 14, 129),
    ]
    for sheet, animation, x, y in cast:
        figure, (anchor_x, anchor_y) = frame_of(sheet, animation)
        picture.alpha_composite(figure, (x - anchor_x, y - anchor_y))
    sword, (grip_x, grip_y) = frame_of("crawl/held", "really_cool_sword")
    picture.alpha_composite(sword.rotate(45, center=(grip_x, grip_y)), (18 - grip_x, 121 - grip_y))
    save_picture("crawl/card", picture)
