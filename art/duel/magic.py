"""Small bright things: what burns on the wand's tip, pellets, their splashes, and the triangles.

Each element has a shape of its own as well as a colour: flames, crystals, stars and bubbles.
"""

import math
from collections.abc import Callable

import numpy as np

from art.duel.joints import Joint
from art.duel.materials import EDGE, GOLD, WOOD
from art.tools.painter import Material, Painter
from art.tools.pixels import Picture, blank, grid, outlined
from art.tools.scenery import Field, coordinates, fill, polygon, shade
from art.tools.sheets import Animation, save_sheet

SIDE = 32
SIZE, MIDDLE = (SIDE, SIDE), (SIDE // 2, SIDE // 2)
X, Y = (axis - SIDE / 2 + 0.5 for axis in coordinates(SIZE))
AWAY, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)
Drawing = Callable[[float, float], Picture]  # from a radius, and how far round its loop it is


def lit(heat: Field, ramp: str, line: str) -> Picture:
    """Solid wherever `heat` is above 0, and brightest where it is 1."""
    return outlined(shade(heat, ramp, heat > 0, 0), line)


def flame(radius: float, turn: float) -> Picture:
    up = np.maximum(0, radius * 0.3 - Y) / radius
    lick = np.sin(up * 3.4 - turn * math.tau) * up * radius * 0.2
    tongues = np.cos(X / radius * 7 + turn * math.tau) * up * 0.1
    heat = (
        1
        - np.hypot((X - lick) * (1 + up**2 * 0.5), (Y - radius * 0.3) * np.where(up > 0, 0.52, 1.1))
        / radius
    )
    return lit((heat + tongues) * 1.2, "RRoayw", "q")


def crystal(radius: float, turn: float) -> Picture:
    spoke = (ANGLE - math.pi / 2 + turn * math.tau / 6 + math.pi / 6) % (math.pi / 3) - math.pi / 6
    along, aside = AWAY * np.cos(spoke), abs(AWAY * np.sin(spoke))
    width = np.minimum(0.7 + along * 0.2, (radius * 1.5 - along) * 0.5)
    heat = np.where(aside < width, 1.15 - along / radius * 0.35 - (spoke > 0) * 0.35, 0)
    return lit(heat, "bBiw", "N")


def star(radius: float, turn: float) -> Picture:
    reach = radius * (1.55 + 0.2 * math.sin(turn * math.tau))
    at = (X + Y * 1j) * np.exp(1j * turn * math.pi / 2)
    heat = 1 - (abs(at.real) ** 0.62 + abs(at.imag) ** 0.62) / reach**0.62
    return lit(heat * 2.2 + 0.1, "pPPKw", "z")


def bubble(radius: float, turn: float) -> Picture:
    squash = 1 + 0.13 * math.sin(turn * math.tau)
    inside = np.hypot(X * squash, Y / squash) / radius
    drip = np.hypot(X - radius * 0.3, Y - radius * (0.7 + turn * 0.9)) < radius * 0.28
    picture = lit(
        np.where(drip, 0.9, (inside < 1) * (0.4 + inside**2 * 0.35 + Y / radius * 0.45).clip(0.01)),
        "gGlly",
        "e",
    )
    fill(picture, np.hypot(X + radius * 0.35, Y + radius * 0.4) < radius * 0.24, "w")
    return picture


def cross(radius: float, turn: float) -> Picture:
    reach = radius * (1.1 + 0.1 * math.sin(turn * math.tau))
    arms = (np.minimum(abs(X), abs(Y)) < reach * 0.38) & (np.maximum(abs(X), abs(Y)) < reach)
    return lit(arms * (1.05 - AWAY / reach * 0.75), "ayyw", "h")


def splash(drawing: Drawing, ramp: str, share: float) -> Picture:
    """A ring that spreads, while small copies of the pellet fly out of it."""
    picture = shade(1 - share + 0 * X, ramp, abs(AWAY - 4 - share * 9) < 3.2 * (1 - share) ** 2, 0)
    bit = drawing(3 - share * 1.6, share)
    for number in range(3):
        angle = number * math.tau / 3 - math.pi / 2
        picture.alpha_composite(
            bit, (round(math.cos(angle) * share * 12), round(math.sin(angle) * share * 12))
        )
    return picture


def triangle(turn: float) -> Picture:
    half = 4.2 + 1.8 * abs(math.cos(turn * math.pi))
    picture = blank(*SIZE)
    fill(picture, polygon(SIZE, [(16 - half, 11), (16 + half, 11), (16, 21)]), "K")
    fill(picture, polygon(SIZE, [(17.5 - half, 12), (15.5 + half, 12), (16, 20)]), "P")
    fill(picture, polygon(SIZE, [(16, 15), (15.5 + half, 12), (16, 20)]), "p")
    fill(picture, polygon(SIZE, [(16 - half, 11), (15, 11)]), "w")
    return outlined(picture)


def sword_icon() -> Picture:
    painter, hilt = Painter(*SIZE), Joint(12 + 20j, 45)
    painter.paint(WOOD, hilt.tube("0,0 0,6", 1.5))
    painter.paint(EDGE, hilt.slab("-2.2,0 -2.2,-14 0,-18 2.2,-14 2.2,0"))
    painter.paint(GOLD, hilt.tube("-5,0 5,0", 1.4), hilt.ball(0, 7, 1.9), shade=0)
    return painter.picture()


def catcher_icon() -> Picture:
    painter, hoop = Painter(*SIZE), Joint(18 + 14j, 45)
    painter.paint(WOOD, hoop.tube("0,7 0,14", 1.5))
    painter.paint(Material("cCCi"), hoop.ball(0, 0, 8).without(hoop.ball(0, 0, 5.6)))
    painter.stamp(grid("KKKKKK .PPPp. .PPpp. ..Pp.."), (15, 12))
    return painter.picture()


def looped(drawing: Drawing, radius: float) -> Animation:
    return Animation([drawing(radius, number / 6) for number in range(6)], 14)


def build() -> None:
    sheet: dict[str, Animation | Picture] = {}
    elements = (
        ("fire", flame, "Ray"),
        ("ice", crystal, "Biw"),
        ("magic", star, "pPK"),
        ("poison", bubble, "gGl"),
    )
    for name, drawing, ramp in elements:
        sheet[name] = looped(drawing, 6.6)
        sheet[f"{name}_pellet"] = looped(drawing, 4.6)
        sheet[f"{name}_splash"] = Animation(
            [splash(drawing, ramp, n / 5) for n in range(1, 6)], 22, loop=False
        )
    sheet |= {"healing": looped(cross, 6.6), "sword": sword_icon(), "catcher": catcher_icon()}
    sheet["triangle"] = Animation([triangle(number / 6) for number in range(6)], 8)
    save_sheet("duel/magic", sheet, MIDDLE)
    save_sheet("duel/flame", {"idle": looped(flame, 7.8)}, (16, 23))
