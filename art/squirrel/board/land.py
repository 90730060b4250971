"""The painted ground of the board, cut into tiles. Trails, spaces and scenery go on top of it."""

import math

import numpy as np

from art.tools.pixels import Picture, blank
from art.tools.scenery import Field, Mask, coordinates, fill, noise, ridge, rim, rock, shade

TILE = 16
SIZE = (30 * TILE, 19 * TILE)
FRAMES = 4

X, Y = coordinates(SIZE)
# Positions in tiles, pushed about by noise so that no border is straight.
COLUMN = X / TILE + (noise(SIZE, (22, 22), 1) - 0.5) * 1.1
ROW = Y / TILE + (noise(SIZE, (22, 22), 2) - 0.5) * 0.9
COAST = [(0, 14.1), (4, 14.2), (7.2, 14.2), (8.6, 12.4), (9.6, 10.4), (11, 11), (20, 11)]
COAST += [(21.2, 10.6), (21.8, 12.4), (24, 13.7), (26.5, 14.4), (30, 14.4)]
ISLANDS = [(3.4, 16.4, 2.5, 1.15), (11.3, 16.2, 1.7, 0.95), (15.5, 16.3, 1.2, 0.85)]
ISLANDS += [(21.6, 17.3, 2.3, 1.1), (25.7, 16.6, 1.5, 0.85), (28.6, 17.9, 0.9, 0.5)]


def oval(column: float, row: float, across: float, down: float) -> Field:
    """Under 1 inside an oval, which is measured in tiles."""
    return np.asarray(np.hypot((COLUMN - column) / across, (ROW - row) / down))


def lowered(mask: Mask, pixels: int) -> Mask:
    return np.asarray(np.roll(mask, pixels, axis=0) & (pixels <= Y))


def grown(mask: Mask, pixels: int) -> Mask:
    for step in range(pixels):
        room = np.pad(mask, 1, "edge")
        mask = mask | room[:-2, 1:-1] | room[2:, 1:-1] | room[1:-1, :-2] | room[1:-1, 2:]
        if step % 2:  # every other step takes the corners too, which keeps the shape round
            mask = mask | room[:-2, :-2] | room[2:, 2:] | room[2:, :-2] | room[:-2, 2:]
    return mask


def flecks(share: float, seed: int) -> Mask:
    return np.random.default_rng(seed).random(X.shape) < share


def tufts(share: float, seed: int) -> Mask:
    roots = flecks(share, seed)
    return roots | np.roll(roots, (-1, -1), (0, 1)) | np.roll(roots, (-1, 1), (0, 1))


def cliff(picture: Picture, top: Mask, height: int, ramp: str) -> Mask:
    """Paints the face of rock below `top`. Returns the shape of both together."""
    whole = np.asarray(np.any([lowered(top, drop) for drop in range(height + 1)], axis=0))
    picture.alpha_composite(shade(rock(SIZE, (5, 9), 3) * 1.5, ramp, whole & ~top, 0))
    fill(picture, lowered(top, 1) & ~top, ramp[0])
    return whole


def sea(picture: Picture, shores: Mask, phase: float) -> None:
    depth = np.mean([grown(shores, reach) for reach in (3, 6, 10, 15, 21)], axis=0)
    swell = noise(SIZE, (30, 7), 4) - 0.5
    picture.alpha_composite(shade(0.24 + depth * 0.7 + swell * 0.3, "NbbbBC", dither=0.5))
    crests = noise(SIZE, (9, 1.2), 5, 1) + 0.05 * np.sin(noise(SIZE, (16, 9), 6) * 20 + phase)
    fill(picture, (crests > 0.9) & (Y % 2 == 0), "B")
    fill(picture, (crests > 0.97) & (Y % 2 == 0), "i")
    surf = 4 + round(math.sin(phase) * 1.2)
    broken = noise(SIZE, (7, 7), 7, 1) > 0.42
    fill(picture, grown(shores, surf) & ~grown(shores, surf - 1) & broken, "i")
    fill(picture, grown(shores, 1), "w")


def woodland(picture: Picture, where: Mask) -> None:
    light = noise(SIZE, (30, 20), 8)
    picture.alpha_composite(shade(light, "gGGGGl", where, 0.5))
    fill(picture, where & tufts(0.006, 9), "g")
    fill(picture, where & tufts(0.005, 10), "l")
    for seed, letter in enumerate("wyK"):
        fill(picture, where & flecks(0.008, seed) & (light > 0.55), letter)


def swamp(picture: Picture, where: Mask, phase: float) -> None:
    picture.alpha_composite(shade(noise(SIZE, (18, 12), 11), "eegg", where, 0.6))
    fill(picture, where & tufts(0.008, 12), "G")
    pools = where & (noise(SIZE, (26, 17), 15, 2) > 0.53) & ~grown(~where, 4)
    fill(picture, grown(pools, 1), "g")
    picture.alpha_composite(shade(noise(SIZE, (14, 5), 14), "zzp", pools, 0.5))
    fill(picture, rim(pools, 0, -2), "n")
    shimmer = noise(SIZE, (5, 1), 15, 1) + 0.05 * np.sin(X / 5 + phase)
    fill(picture, pools & ~rim(pools, 0, -3) & (shimmer > 0.92), "P")
    pads = flecks(0.012, 16) & pools
    fill(picture, pads | np.roll(pads, 1, 1) | np.roll(pads, 2, 1), "G")
    fill(picture, np.roll(pads, (-1, 1), (0, 1)), "l")


def ice(picture: Picture, where: Mask) -> None:
    fill(picture, lowered(where, 3) | grown(where, 1), "b")
    fill(picture, lowered(where, 2) | where, "B")
    drifts = noise(SIZE, (26, 9), 17)
    picture.alpha_composite(shade(drifts, "Biiwwww", where, 0.4))
    lake = where & (oval(13.4, 5.5, 1.7, 0.85) < 1)
    picture.alpha_composite(shade(rock(SIZE, (11, 7), 18) * 1.3, "bBBi", lake, 0))
    fill(picture, rim(lake, 0, -1), "b")


def fire(picture: Picture, where: Mask, phase: float) -> None:
    fill(picture, lowered(where, 2) | grown(where, 1), "k")
    picture.alpha_composite(shade(rock(SIZE, (9, 6), 19) * 1.4, "knxxu", where, 0))
    winding = abs(noise(SIZE, (44, 36), 23, 2) - 0.5)
    lava = ((winding < 0.03) | (oval(17, 6, 1.5, 0.9) < 1)) & ~grown(~where, 3)
    picture.alpha_composite(shade(rock(SIZE, (9, 6), 19) * 1.4, "xqqr", grown(lava, 4) & where, 0))
    heat = 0.55 + 0.4 * np.sin(noise(SIZE, (12, 9), 21) * 14 + phase) * ~grown(~lava, 1)
    fill(picture, grown(lava, 1), "r")
    picture.alpha_composite(shade(heat - grown(~lava, 1) * 0.3, "Rooay", lava, 0.3))


def plateau(picture: Picture, where: Mask) -> None:
    """The Squirrel area, where it is always autumn."""
    fill(picture, grown(where, 1), "x")
    picture.alpha_composite(shade(noise(SIZE, (22, 12), 22), "hhHHa", where, 0.5))
    for seed, letter in enumerate("oRay"):
        leaves = flecks(0.007, 30 + seed)
        fill(picture, where & (leaves | np.roll(leaves, 1, 1)), letter)
    fill(picture, rim(where, 0, 1) | rim(where, 0, -1), "S")


def land(frame: int) -> Picture:
    phase = frame / FRAMES * math.tau
    picture, ground = blank(*SIZE), blank(*SIZE)
    mainland = ridge(SIZE[0], [(x * TILE, y * TILE) for x, y in COAST], 4, 1) > Y
    heights = oval(15.5, 10.3, 6, 3.25) < 1
    sands = np.min([oval(*island) for island in ISLANDS], axis=0)

    shores = cliff(ground, mainland, 8, "xuhH")
    woodland(ground, mainland & (COLUMN < 15))
    swamp(ground, mainland & (COLUMN >= 15), phase)
    fill(ground, rim(mainland, 0, 1) & (X < 240) & (Y > 8), "l")
    north = 9.4 - abs(COLUMN - 15) ** 3 * 0.0022 > ROW
    ragged = COLUMN + np.sin(ROW * 1.9 + 1) * 0.45 + (noise(SIZE, (7, 5), 25) - 0.5) * 0.9
    ice(ground, north & (ragged > 6.7) & (ragged < 15.6))
    fire(ground, north & (ragged >= 15.6) & (ragged < 23.4), phase)
    shores |= cliff(ground, heights, 13, "nxuh")
    plateau(ground, heights)
    fill(ground, lowered(sands < 1, 2), "h")
    ground.alpha_composite(shade(1.5 - sands * 1.2, "HSS", sands < 1, 0.4))
    fill(ground, (sands < 0.9) & flecks(0.02, 24), "H")

    sea(picture, shores | lowered(sands < 1, 2) | (sands < 1), phase)
    picture.alpha_composite(ground)
    return picture
