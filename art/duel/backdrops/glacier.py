"""The glacier: northern lights over white peaks, mirrored in a floor of cracked ice."""

import random

import numpy as np
from PIL import ImageDraw

from art.duel.backdrops import land
from art.duel.backdrops.land import FAR, HEIGHT, SIZE, WIDTH
from art.tools import scenery
from art.tools.pixels import LETTERS, Picture, blank, outlined
from art.tools.scenery import coordinates, fill, noise, plant, ridge, rim, shade

SHORE = 198
# From back to front: x, y and steepness.
SUMMITS = (
    (250, 122, 0.75),
    (430, 116, 0.8),
    (340, 142, 0.6),
    (170, 104, 0.95),
    (520, 92, 1),
    (70, 78, 1.1),
    (612, 112, 1),
)


def polar_night() -> Picture:
    picture = scenery.gradient(FAR, "kknnNNcc")
    scenery.stars(picture, 380, 170, 3)
    return picture


def aurora() -> Picture:
    """Curtains with a bright hem, and rays that fade upward. Its two ends join."""
    size = (WIDTH, 132)
    x, y = coordinates(size)
    turn, picture = x / WIDTH * 2 * np.pi, blank(*size)
    for seed, (low, ramp) in enumerate(((62, ".nzzpP"), (100, ".necCCl"))):
        hem = low + np.sin(turn * 2 + seed * 2) * 18 + np.sin(turn * 5 + seed) * 7
        rays = noise(size, (6, 400), seed, 2) * 0.7 + noise(size, (70, 400), seed + 5, 1) * 0.7
        light = np.where(y < hem, 1 - (hem - y) / (16 + rays * 58), 1 - (y - hem) / 4)
        picture.alpha_composite(shade(light * (0.5 + rays * 0.5), ramp, dither=0.9))
    return picture


def add_peaks(picture: Picture) -> None:
    x, y = coordinates(SIZE)
    for seed, (left, top, slope) in enumerate(SUMMITS):
        shape, right = scenery.peak(SIZE, (left, top), slope, seed + 3)
        slanted = (x - np.where(right, 0.6, -0.7) * y).astype(int) % WIDTH
        gullies = noise(SIZE, (8, 24), seed, 2)[y.astype(int), slanted]
        light = 1.02 - (y - 78) / 165 + (gullies - 0.5) * 0.8
        picture.alpha_composite(shade(light, "nddstmv", shape, 0))
        picture.alpha_composite(shade(light, "nnnNNb", right, 0))
    cliffs = (
        y
        > ridge(WIDTH, [(0, 150), (130, 166), (220, 190), (460, 191), (540, 168), (640, 152)], 6, 9)
        // 4
        * 4
    )
    light = scenery.rock(SIZE, (9, 34), 4) * 0.9 + (SHORE - y) / 110
    picture.alpha_composite(shade(light, "nNNcbB", cliffs, 0.1))
    fill(picture, rim(cliffs, 0, -3) & (y > 3), "v")
    fill(picture, rim(cliffs, 0, -1) & (y > 3), "w")


def add_ice(picture: Picture) -> None:
    x, y = coordinates(SIZE)
    floes = land.laid_flat(scenery.rock((640, 900), (70, 44), 5))
    mirror = np.asarray(scenery.reflection(picture, SHORE, 1.2, 6).convert("L")) / 255
    sheen = noise(SIZE, (90, 2), 7, 2) - 0.5
    light = land.spotlight() * 0.5 + floes * 0.3 + mirror * 0.4 + sheen * 0.2
    picture.alpha_composite(shade(light, "nnNcbBi", y >= SHORE, 0.35))
    pen, dice = ImageDraw.Draw(picture), random.Random(2)
    for number in range(13):  # cracks, running out from where the Dragon lands
        at, angle = 345 + 230j, number * 0.5
        for step in range(dice.randint(6, 14)):
            jag = angle + dice.uniform(0.3, 1) * (-1) ** step
            to = at + complex(np.cos(jag) * dice.uniform(8, 26), np.sin(jag) * (at.imag - 170) / 11)
            if step > 1 and to.imag > SHORE + 4:
                pen.line([(at.real, at.imag + 1), (to.real, to.imag + 1)], LETTERS["N"])
                pen.line(
                    [(at.real, at.imag), (to.real, to.imag)], LETTERS["B" if step < 7 else "b"]
                )
            at = to
    lumps = land.laid_flat(noise((640, 900), (60, 34), 8, 3))
    depth = lumps + (abs(x - 340) / 330) ** 2.4 * 0.62 + (y / HEIGHT) ** 6 * 0.12
    snow = (depth > 0.84) & (y > SHORE - 2)
    fill(picture, np.roll(snow, 2, 0) & (y > SHORE), "N")
    slope = (depth - np.roll(depth, 3, 0)) * 4
    picture.alpha_composite(shade(0.32 + slope + land.spotlight() * 0.75, "NNbBi", snow, 0.4))
    fill(picture, rim(snow, 0, -1), "i")


def add_crystal(picture: Picture, foot: complex, length: float, lean: float) -> None:
    """A shard with three faces."""
    shard = blank(*SIZE)
    pen, half = ImageDraw.Draw(shard), 4 + length / 9

    def spot(across: float, up: float) -> tuple[float, float]:
        at = foot + complex(across * half, -up * length) * np.exp(1j * lean)
        return at.real, at.imag

    for left, right, side, top in (
        (-1, -0.35, "C", "w"),
        (-0.35, 0.4, "c", "i"),
        (0.4, 1, "N", "C"),
    ):
        shoulders = [spot(right, 0.8), spot(left, 0.8)]
        pen.polygon([spot(left * 0.7, 0), spot(right * 0.7, 0), *shoulders], LETTERS[side])
        pen.polygon([spot(0, 1), *shoulders], LETTERS[top])
    pen.line([spot(-0.25, 0.1), spot(-0.35, 0.8)], LETTERS["i"])
    for up in (0.3, 0.55, 0.61):
        pen.line([spot(-0.25, up), spot(0.3, up + 0.08)], LETTERS["C"])
    picture.alpha_composite(outlined(shard, "n"))


def ice_field() -> Picture:
    picture = blank(*SIZE)
    add_peaks(picture)
    add_ice(picture)
    for x, y, size in (
        (112, 218, 36),
        (560, 222, 44),
        (30, 262, 130),
        (616, 272, 140),
        (574, 366, 66),
    ):
        for lean, share in ((0.1, 1), (-0.35, 0.72), (0.55, 0.55), (-0.8, 0.4)):
            add_crystal(picture, complex(x + lean * size / 6, y), size * share, lean)
        drift = (size, size // 3)
        mound = (
            scenery.distance(drift, (size / 2, size / 6), 3.6) + noise(drift, (9, 5), x) * size / 14
        )
        light = 0.95 - coordinates(drift)[1] / drift[1] * 0.9
        plant(picture, shade(light, "NbBi", mound < size / 6.5, 0.4), x, y + size // 6)
    return picture


def build() -> None:
    land.save_backdrop("glacier", polar_night(), aurora(), ice_field())
