"""Paints a creature's poses and saves them as its sheet."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from art.tools.pixels import Picture
from art.tools.sheets import Animation, save_sheet

LOOPING = ("idle", "move")
Poses = Mapping[
    str, tuple[list[Any], float]
]  # for each animation: its poses, and how many a second


def save_creature(
    name: str, paint: Callable[[Any], Picture], poses: Poses, feet: tuple[int, int]
) -> None:
    paint_once = cache(paint)
    animations: dict[str, Animation | Picture] = {
        label: Animation([paint_once(pose) for pose in sequence], fps, label in LOOPING)
        for label, (sequence, fps) in poses.items()
    }
    save_sheet(f"duel/{name}", animations, feet)
