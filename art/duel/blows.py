"""Large effects, close to the eye: each creature's blow, the sword's arc, and the ward."""

import math
from collections.abc import Callable

import numpy as np

from art.duel.joints import Joint
from art.duel.materials import TOOTH, flat
from art.tools.painter import Material, Painter
from art.tools.pixels import Picture, blank, outlined
from art.tools.scenery import coordinates, fill, rim, shade
from art.tools.sheets import Animation, save_sheet

SIDE, FRAMES = 160, 6
SIZE, MIDDLE = (SIDE, SIDE), (SIDE // 2, SIDE // 2)
X, Y = (axis - SIDE / 2 + 0.5 for axis in coordinates(SIZE))
AWAY, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)
CENTRE = Joint(complex(*MIDDLE))


def crescent(share: float, radius: float, width: float, ramp: str, slant: float) -> Picture:
    """A cut that runs from left to right, and thins away behind."""
    at = (X + Y * 1j) * np.exp(-1j * slant) + 1j * -radius * 0.8
    along = np.angle(at * 1j) / 1.5 + 0.5
    start, end = max(0, share * 1.3 - 0.6), min(1, share * 2.4)
    fullness = np.sin(((along - start) / (end - start)).clip(0, 1) * math.pi)
    depth = (radius - abs(at)) / (width * fullness * (1.15 - share) + 0.001)
    return shade(1 - depth, ramp, (depth > 0) & (depth < 1), 0.3)


def bite(share: float) -> Picture:
    painter, gap = Painter(*SIZE), 44 * max(0, 1 - share * 2.2)
    for turn in (0, 180):
        for side in CENTRE.at(0, 0, turn, 1 - max(0, share - 0.7)).at(0, -gap - 24).sides():
            teeth = (
                ((8, 0, 18), (24, 2, 20), (42, 6, 50))
                if turn == 0
                else ((0, 0, 20), (16, 1, 22), (56, 12, 26))
            )
            for x, y, long in teeth:
                painter.paint(
                    Material(TOOTH.ramp),
                    side.slab(
                        f"{x - 7},{y} {x + 7},{y} {x + 4},{y + long / 2} {x - 3},{y + long}", 4
                    ),
                )
    return painter.picture("q")


def starburst(share: float) -> Picture:
    spikes = abs((ANGLE / math.tau * 9 + share) % 1 - 0.5) * 2
    edge = (26 + 52 * share**0.6) * (0.62 + 0.38 * spikes**2)
    hole = max(0, share * 1.25 - 0.3)
    depth = (AWAY / edge - hole) / (1.01 - hole)
    return outlined(shade(1 - depth, "pPKww", (depth > 0) & (depth < 1), 0.3), "z")


def shards(share: float) -> Picture:
    painter = Painter(*SIZE)
    for number in range(14):
        size = (0.6 + number * 7 % 5 / 9) * (0.6 + math.sin(share * 2.7) * 0.6)
        shard = CENTRE.at(0, 0, number * 360 / 14).at(0, -share * (30 + number % 3 * 13), size=size)
        painter.paint(flat("B", "N"), shard.slab("0,6 6,-8 0,-32 -6,-8"), shade=0)
        painter.mark(flat("w"), shard.slab("0,6 0,-32 -6,-8"))
        painter.mark(flat("i"), shard.slab("0,6 0,-10 -6,-8"))
    return painter.picture("N")


def ward(turn: float) -> Picture:
    """White, so that the game can tint it in the colour of the element."""
    picture, spin = blank(*SIZE), turn * math.tau / 6
    lines = (abs(AWAY - 40) < 1) | (abs(AWAY - 32) < 0.6)
    flower = 15 + 17 * abs(np.cos(3 * (ANGLE - spin))) ** 0.7 > AWAY
    for side in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        lines |= rim(flower, *side)
    rune = ((ANGLE + spin) / math.tau * 18 % 1 - 0.5) * 12
    lines |= abs(abs(rune) + abs(AWAY - 35.8) - 2) < 0.6
    picture.paste((255, 255, 255, 44), mask=shade(X * 0, "w", AWAY < 40))
    fill(picture, lines, "w")
    return picture


def once(drawing: Callable[[float], Picture], fps: float) -> Animation:
    return Animation(
        [drawing((number + 0.7) / FRAMES) for number in range(FRAMES)], fps, loop=False
    )


def build() -> None:
    sheet: dict[str, Animation | Picture] = {
        "idle": once(
            lambda share: crescent(share, 92, 28, "rRww", 0.7), 20
        ),  # for any other attack
        "bite": once(bite, 18),
        "magic": once(starburst, 18),
        "ice": once(shards, 18),
        "slash": once(lambda share: crescent(share, 62, 10, "Biww", 0.25), 30),
        "ward": Animation([ward(number / 8) for number in range(8)], 10),
    }
    save_sheet("duel/blows", sheet, MIDDLE)
