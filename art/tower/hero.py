"""The Crawl's hero with a dash and a buckler, and the rings drawn round them and round potions."""

import math

import numpy as np

from art.crawl.hero import DIE, FEET, FLINCH, IDLE, MOVE, OUTFITS, SIZE, Pose, draw, fallen
from art.tools import scenery
from art.tools.pixels import Picture, compose, grid, outlined
from art.tools.sheets import Animation, save_sheet

OUTFIT = OUTFITS["hero"]
BUCKLER = outlined(
    grid("""
    .........
    .yyyyyaa.
    .ybBwbNa.
    .yBwwwbo.
    .abbwbNo.
    .abbwNNo.
    ..abNNo..
    ...aoo...
    .........
    """)
)
DASH = Pose("stride", lean=3, sink=2, nod=1, cape="high", free_arm="back", weapon_arm="low")
CHEER = [
    Pose(free_arm="up", weapon_arm="raised", sink=1, cape="low", eyes="shut"),
    Pose("stride", free_arm="up", weapon_arm="raised", sink=-2, cape="high"),
]
WARD = (40, 40)


def guarding(pose: Pose) -> Picture:
    return compose(SIZE, (draw(OUTFIT, pose), 0, 0), (BUCKLER, 17 + pose.lean, 16 + pose.sink))


def bubble(frame: int) -> Picture:
    """The shield guards every side, and so it is drawn on every side."""
    x, y = scenery.coordinates(WARD)
    out, angle = np.hypot(x - 19.5, y - 19.5), np.arctan2(y - 19.5, x - 19.5)
    glint = np.cos(angle * 2 - frame * math.tau / 6)
    return scenery.shade(0.5 + glint * 0.5, "oayw", (out < 16) & (out > 14.6 - glint * 0.7), 0)


def crackle(frame: int) -> Picture:
    x, y = scenery.coordinates(WARD)
    out, angle = np.hypot(x - 19.5, y - 19.5), np.arctan2(y - 19.5, x - 19.5)
    zigzag = abs((angle * 10 / math.tau + frame / 3) % 1 - 0.5) * 8
    arcs = np.sin(angle * 3 + frame * math.tau / 6) > -0.4
    gap = abs(out - 14.5 - zigzag)
    return scenery.shade(1 - gap / 1.4, "CCiw", (gap < 1.3) & arcs, 0)


def halo(frame: int) -> Picture:
    """A golden ring on the floor beneath a bottled star, with glints that run round it."""
    x, y = scenery.coordinates(WARD)
    out, angle = np.hypot(x - 19.5, (y - 31) * 2.2), np.arctan2((y - 31) * 2.2, x - 19.5)
    glint = np.cos(angle * 3 - frame * math.tau / 6)
    return scenery.shade(0.5 + glint * 0.5, "aayw", abs(out - 14) < 1.5, 0)


def sealed(frame: int) -> Picture:
    """The wizard's bubble: it wobbles, and shines at the top left."""
    x, y = scenery.coordinates(WARD)
    wobble = 1 + 0.06 * math.sin(frame * math.tau / 6)
    out = np.hypot((x - 19.5) * wobble, (y - 20) / wobble)
    light = 0.5 + (39.5 - x - y) / 44
    picture = scenery.shade(light, "pPPKw", (out < 15.5) & (out > 13.2), 0)
    scenery.fill(picture, (abs(out - 10.8) < 0.8) & (light > 0.81), "w")
    return outlined(picture, "z")


def build() -> None:
    def drawn(poses: list[Pose]) -> list[Picture]:
        return [draw(OUTFIT, pose) for pose in poses]

    animations: dict[str, Animation | Picture] = {
        "idle": Animation(drawn(IDLE), fps=4),
        "move": Animation(drawn(MOVE), fps=15),
        "guard": Animation([guarding(pose) for pose in IDLE], fps=4),
        "guard_move": Animation([guarding(pose) for pose in MOVE], fps=9),
        "dash": draw(OUTFIT, DASH),
        "flinch": Animation(drawn(FLINCH), fps=10, loop=False),
        "cheer": Animation(drawn(CHEER), fps=4),
        "die": Animation([*drawn(DIE), fallen(OUTFIT, 1), fallen(OUTFIT, 0)], fps=5, loop=False),
    }
    save_sheet("tower/hero", animations, FEET)
    wards: dict[str, Animation | Picture] = {
        "shield": Animation([bubble(frame) for frame in range(6)], fps=14),
        "absorb": Animation([crackle(frame) for frame in range(6)], fps=14),
        "halo": Animation([halo(frame) for frame in range(6)], fps=10),
        "bubble": Animation([sealed(frame) for frame in range(6)], fps=9),
    }
    save_sheet("tower/wards", wards, (20, 31))
