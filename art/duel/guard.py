"""A creature's guard: a shield of light before it, and two arrows that show the way past."""

import math

import numpy as np

from art.tools.pixels import Picture, blank, outlined
from art.tools.scenery import coordinates, fill, polygon, shade
from art.tools.sheets import Animation, save_sheet

SIZE, FEET = (240, 170), (120, 140)
X, Y = coordinates(SIZE)[0] - FEET[0] + 0.5, coordinates(SIZE)[1] - FEET[1] + 0.5
TOP, POINT, HALF_WIDTH = -92, 8, 40  # it leaves the face in sight, for the wind-up shows there
FRAMES = 8


def shield(turn: float) -> Picture:
    down = ((Y - TOP) / (POINT - TOP)).clip(0, 1)
    from_the_side = HALF_WIDTH * (1 - down**3.2) - abs(X)
    from_the_top = Y - TOP - 9 * np.sin(abs(X) / HALF_WIDTH * 2.2)
    depth = np.minimum(from_the_side, from_the_top)
    gleam = np.cos((X + Y) / 26 - turn * math.tau).clip(0, 1) ** 4
    picture = outlined(
        shade(0.55 - X / 130 - depth / 16 + gleam * 0.5, "hoayw", (depth > 0) & (depth < 5), 0), "x"
    )
    pane = shade(0.3 + gleam * 0.7, "oayw", depth >= 6)
    pane.putalpha(pane.getchannel("A").point(lambda alpha: alpha * 2 // 5))
    picture.alpha_composite(pane)
    lattice = ((X + Y) % 20 < 1) | ((X - Y) % 20 < 1)
    fill(picture, lattice & (depth >= 6), "a")
    boss = abs(X) + abs(Y + 50) * 0.75
    picture.alpha_composite(outlined(shade(0.8 - X / 24 - boss / 30, "hoayw", boss < 11, 0), "x"))
    return picture


def arrows(turn: float) -> Picture:
    """Three arrowheads on each side, which light up in turn, inward and upward."""
    picture = blank(*SIZE)
    for number in range(3):
        letter = "w" if int(turn * 4) == number else "a"
        for side in (-1, 1):
            x, y = FEET[0] + side * (84 - number * 12), FEET[1] + 8 - number * 12
            corners = ((0, 0), (15, 0), (11, 4), (4, 4), (4, 11), (0, 15))
            fill(picture, polygon(SIZE, [(x + side * a, y + b) for a, b in corners]), letter)
    return outlined(picture, "x")


def shattered(share: float) -> Picture:
    """Wedges of the shield fly apart, and wear away from the middle."""
    whole, picture = shield(0), blank(*SIZE)
    wedge = (np.arctan2(Y + 50, X) / math.tau * 9 + np.hypot(X, Y + 50) // 14 * 0.2) % 9 // 1
    for number in range(9):
        piece = whole.copy()
        fill(piece, (wedge != number) | (np.hypot(X, Y + 50) < share * 44), ".")
        angle, out = (number + 0.5) * math.tau / 9, 6 + share * 34
        step = (round(math.cos(angle) * out * 1.5), round(math.sin(angle) * out * 0.6))
        picture.alpha_composite(piece, step)
    return picture


def build() -> None:
    frames = []
    for number in range(FRAMES):
        frames.append(shield(number / FRAMES))
        frames[-1].alpha_composite(arrows(number / FRAMES))
    pieces = [shattered(number / 6) for number in range(7)]
    animations: dict[str, Animation | Picture] = {
        "idle": Animation(frames, 10),
        "shatter": Animation(pieces, 18, loop=False),
    }
    save_sheet("duel/guard", animations, FEET)
