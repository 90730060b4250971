"""Traces the creatures' sheets into shapes.toml, so that what is drawn is what can be hit.

The rules never open a picture, so they are given each pose as rows of letters.
"""

import tomllib

import numpy as np

from art.tools.scenery import solid
from art.tools.sheets import PACKAGE, frame_of
from wickhollow.adventures.duel.rules.content import CELL
from wickhollow.adventures.duel.view.creature import LUNGE
from wickhollow.files.assets import Assets

CONTENT = PACKAGE / "adventures" / "duel" / "content"
POSES = ("idle", "move", "windup", "attack")
HEADING = f"""\
# What can be hit of each creature, in each pose: every # is a square of {CELL} pixels. The rows
# are centred on its feet, and `top` is how far above them the first one begins.
# A creature with another picture, `width` or `height` than these is hit anywhere in its box.
# `python -m art duel.shapes` traces this file from the sheets.
"""


def cells(sheet: str, pose: str) -> set[tuple[int, int]]:
    """Every square that any frame touches, as a column and a row counted from the feet."""
    found: set[tuple[int, int]] = set()
    for frame in range(Assets().layout(sheet).animations[pose].frames):
        picture, (feet_x, feet_y) = frame_of(sheet, pose, frame)
        y, x = np.nonzero(solid(picture))
        for drop in (0, LUNGE // 2, LUNGE) if pose == "attack" else (0,):
            columns, rows = (x - feet_x) // CELL, (y + drop - feet_y) // CELL
            found.update(zip(columns.tolist(), rows.tolist(), strict=True))
    return found


def table(heading: str, filled: set[tuple[int, int]]) -> list[str]:
    half = max(max(column + 1, -column) for column, _ in filled)
    top, bottom = min(row for _, row in filled), max(row for _, row in filled)
    rows = [
        "".join("#" if (column, row) in filled else "." for column in range(-half, half))
        for row in range(top, bottom + 1)
    ]
    head = ["", f"[{heading}]", f"top = {-top * CELL}", "rows = ["]
    return [*head, *(f'    "{row}",' for row in rows), "]"]


def build() -> None:
    lines = []
    for kind in tomllib.loads((CONTENT / "creatures.toml").read_text("utf-8")).values():
        name = "{sprite} {width}x{height}".format(**kind)
        for pose in POSES:
            lines += table(f'"{name}".{pose}', cells(kind["sprite"], pose))
    text = HEADING + "\n".join(lines) + "\n"
    (CONTENT / "shapes.toml").write_text(text, encoding="utf-8", newline="\n")
