"""The end screen's pictures: each creature beaten or triumphant, and a pair with only the wand.

They show no sleeve, since that has another colour for each of the Town's heroes.
"""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image

from art.duel import hand, magic
from art.duel.creatures import dragon
from art.duel.joints import Joint
from art.duel.materials import TONGUE, flat
from art.tools.painter import Painter
from art.tools.pixels import Picture, compose, recolored
from art.tools.scenery import coordinates, distance, fill, relight, shade
from art.tools.sheets import SPRITES, frame_of, save_picture

SIZE = (108, 132)
X, Y = coordinates(SIZE)
DARKER = ("wvmtsdSHhuyaoRKPpiBbClG", "mmtsdnHhuxaorrPpzBbNcGg")


@dataclass(frozen=True)
class Sitting:
    """Where its feet are in each picture."""

    backdrop: str
    beaten: tuple[int, int]
    triumphant: tuple[int, int]


ROARING = dragon.Pose(7, 4, (-2, -58), 2, 1.35, 34, eyes="R")
SLAIN = dragon.Pose(-16, 50, (8, 22), 8, gape=15, eyes="")
SITTINGS = {
    "goblin": Sitting("forest", (62, 122), (56, 126)),
    "snake": Sitting("desert", (58, 122), (54, 134)),
    "wizard": Sitting("castle", (62, 140), (54, 132)),
    "dragon": Sitting("glacier", (52, 140), (38, 186)),
}


def place(name: str) -> Picture:
    far, near = (Image.open(SPRITES / f"duel/{name}_{part}.png") for part in ("far", "near"))
    whole = compose((640, 360), (far, -8, 0), (near, 0, 360 - near.height))
    return whole.crop((266, 110, 266 + SIZE[0], 110 + SIZE[1]))


def creature(name: str, animation: str, frame: int, feet: tuple[int, int]) -> Picture:
    picture, (x, y) = frame_of(f"duel/{name}", animation, frame)
    if name == "dragon":  # too large for the frame, so it is posed for it
        picture = dragon.paint(SLAIN if animation == "die" else ROARING)
    placed = compose(SIZE, (picture, feet[0] - x, feet[1] - y))
    return with_fallen_head(placed) if (name, animation) == ("dragon", "die") else placed


def with_fallen_head(body: Picture) -> Picture:
    """The Dragon's head lies in the light, before the dark hill of its body."""
    relight(body, X * 0 + 2.6, *DARKER, dither=0)
    painter, head = Painter(*SIZE), Joint(50 + 92j, 8, 1.36)
    dragon.add_head(painter, head, SLAIN)
    painter.paint(TONGUE, head.tube("20,9 23,14 22,21", 2.6, 3, 2.4), shade=0)
    for cross in ("3,-4 9,2", "9,-4 3,2"):
        painter.mark(flat("k"), head.tube(cross, 0.9))
    body.alpha_composite(painter.picture())
    return body


def wand(tip: Joint, is_held: bool = False) -> Picture:
    painter = Painter(*SIZE)
    hand.add_wand(painter, tip)
    hand.add_prongs(painter, tip)
    if is_held:
        hand.add_fingers(painter, tip.at(0, 58))
    return painter.picture()


def victory(backdrop: str, beaten: Picture | None, tip: tuple[int, int]) -> Picture:
    """Golden rays from a raised wand."""
    picture, away = place(backdrop), distance(SIZE, tip)
    rays = np.cos(np.arctan2(Y - tip[1], X - tip[0]) * 11) > 0.1
    picture.alpha_composite(shade(1.05 - away / 150 - ~rays * 0.42, "...hoayw"))
    if beaten:
        picture.alpha_composite(beaten)
    picture.alpha_composite(wand(Joint(complex(*tip), 8), is_held=True))
    for radius, angle, out in ((7, 0, 0), (2.4, 3.9, 18), (2.8, 5.2, 24), (2.2, 0.1, 19)):
        star = recolored(magic.star(radius, 0), "zpPK", "hoay")
        x, y = tip[0] + math.cos(angle) * out, tip[1] + math.sin(angle) * out
        picture.alpha_composite(star, (round(x - star.width / 2), round(y - star.height / 2)))
    return picture


def defeat(backdrop: str, victor: Picture | None) -> Picture:
    """The wand lies in two pieces, under a sky gone red."""
    brightness = np.asarray(place(backdrop).convert("L"))
    picture = shade(brightness / 190 + 0.3 - Y / 500, "knqqrR", dither=0.3)
    if victor:
        relight(victor, (Y - 62) / 26, *DARKER)
        picture.alpha_composite(victor)
    picture.alpha_composite(shade((Y - 96) / 22, ".nk", Y > 96))
    head, handle = wand(Joint(12 + 113j, -76)), wand(Joint(14 + 136j, -104))
    fill(head, X + Y % 3 * 2 > 47, ".")
    fill(handle, X + Y % 3 * 2 < 55, ".")
    picture.alpha_composite(head)
    picture.alpha_composite(handle)
    smoke = abs(X - 11 - np.sin(Y / 3.5) * (112 - Y) / 8) < 0.8
    fill(picture, smoke & (Y > 88) & (Y < 111), "m")
    return picture


def build() -> None:
    for name, sitting in SITTINGS.items():
        beaten = creature(name, "die", 2, sitting.beaten)
        save_picture(f"duel/{name}_victory", victory(sitting.backdrop, beaten, (15, 64)))
        victor = creature(name, "attack", 1, sitting.triumphant)
        save_picture(f"duel/{name}_defeat", defeat(sitting.backdrop, victor))
    save_picture("duel/wand_victory", victory("castle", None, (56, 56)))
    save_picture("duel/wand_defeat", defeat("castle", None))
