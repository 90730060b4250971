"""The small things that move in the town. Creatures face right."""

import math

import numpy as np
from PIL import ImageDraw

from art.crawl.props.fixtures import FRAMES, flame
from art.tools import scenery
from art.tools.pixels import LETTERS, Picture, blank, compose, grid, outlined
from art.tools.sheets import Animation, save_sheet

WATCHMAN = grid("""
    ....nd........
    ...ndds.......
    ...nnds.......
    .nnnnddsst....
    ...xHff.......
    ...mvSf....h..
    ..qqvww...hk..
    .qqrrvR..h.k..
    .qqrrrRRf.kkk.
    .qqqrrrR..aya.
    .qqqrrR...ywy.
    qqqqrrR...aya.
    qqqqrrR...kkk.
    qqqqrrr.......
    .qqqqrr.......
""")
STRIDES = (".xx..u.. xx...uu.", "..x.u... ..xxuu..", "...xu... ...xuu..", "..u.xx.. .uu..xx.")
CAT = grid("""
    .k...k
    .kk.kk
    .kkkkk
    .kykyk
    .kkkkk
    ..kkk.
    .kkkk.
    kkkkk.
    kkkkk.
    kkkkk.
""")
TAILS = (
    "..... ..... .kk.. k.... k.... .k... ..kkk",
    "..... ..k.. .k... .k... .k... .k... ..kkk",
    "..... .k... ..k.. ..k.. .k... .k... ..kkk",
    "..... ..... kk... ..k.. .k... .k... ..kkk",
)
SQUIRREL_TAIL = grid("""
    .ooa..
    oooaa.
    oh.oa.
    ...oa.
    ..hoo.
    ..hoo.
    ...hoo
""")
SQUIRREL = grid("""
    .y.y.y
    .ayRya
    ..ooo.
    ..okoo
    .hooS.
    hooS..
    hooSo.
    hooS..
    .hhoo.
""")
BATS = (
    "k.........k kk.......kk .kkk.k.kkk. ..kkkkkkk.. ....kkk....",
    "........... ........... .kkk.k.kkk. kkkkkkkkkkk k...kkk...k",
    "........... ........... ....k.k.... ..kkkkkkk.. .kkkkkkkkk. .kk..k..kk. .k.......k.",
    "........... ..k.....k.. .kkkk.kkkk. k.kkkkkkk.k ....kkk....",
)


def smoke(share: float) -> Picture:
    """Each puff rises to where the next one was, so the last frame leads into the first."""
    size, puffs = (32, 48), 8
    thickness = np.zeros(size[::-1])
    for number in range(puffs):
        age = (number + share) / puffs
        centre = (6 + age**2 * 16 + math.sin(age * 9) * 2, 47 - age * 42)
        puff = (1 - scenery.distance(size, centre, 1.2) / (2.5 + age * 5)) * (1 - age) * 2.4
        thickness = np.maximum(thickness, puff)
    return scenery.shade(thickness, ".stm", dither=0.7)


def watchman(frame: int) -> Picture:
    body = (WATCHMAN, 1, 1 + (frame == 0))
    return outlined(compose((16, 19), (grid(STRIDES[frame]), 1, 16), body))


def ripple(frame: int) -> Picture:
    """Glints that open and close, to lay over a lamp's reflection."""
    picture = blank(24, 28)
    pen = ImageDraw.Draw(picture)
    for row in range(1, 28, 2):
        phase = frame / 8 * math.tau + row * row * 0.7
        half, x = math.sin(phase) * (2 + row / 8), 12 + math.cos(phase + row) * 4
        if half > 0.5:
            pen.line([(x - half, row), (x + half, row)], LETTERS["y" if half > 2.5 else "o"])
    return picture


def star(reach: int) -> Picture:
    picture = blank(7, 7)
    pen = ImageDraw.Draw(picture)
    for length, letter in ((reach, "b"), (max(0, reach - 1), "i"), (0, "w")):
        pen.line([(3 - length, 3), (3 + length, 3)], LETTERS[letter])
        pen.line([(3, 3 - length), (3, 3 + length)], LETTERS[letter])
    return picture


def build() -> None:
    cats = [compose((11, 10), (grid(tail), 0, 3), (CAT, 5, 0)) for tail in TAILS]
    squirrels = [
        outlined(compose((13, 11), (SQUIRREL_TAIL, 1, 3 - flick), (SQUIRREL, 6, 1)))
        for flick in (0, 0, 0, 0, 1, 0, 1, 0)
    ]
    sheets = {
        "smoke": ([smoke(frame / 8) for frame in range(8)], 7, (6, 48)),
        "flame": ([flame(frame) for frame in range(FRAMES)], 10, (2, 8)),
        "watchman": ([watchman(frame) for frame in range(len(STRIDES))], 6, (5, 18)),
        "cat": ([cats[pose] for pose in (0, 0, 0, 1, 2, 3, 2, 1)], 4, (7, 10)),
        "squirrel": (squirrels, 6, (8, 10)),
        "bat": ([compose((11, 7), (grid(bat), 0, 0)) for bat in BATS], 10, (5, 3)),
        "ripple": ([ripple(frame) for frame in range(8)], 6, (12, 0)),
        "star": ([star(reach) for reach in (0, 0, 0, 0, 1, 2, 3, 2, 1, 0)], 5, (3, 3)),
    }
    for name, (frames, fps, anchor) in sheets.items():
        save_sheet(f"title/{name}", {"idle": Animation(frames, fps)}, anchor)
