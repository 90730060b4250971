"""Where a prop stands in its frame."""

from art.tools.pixels import Picture, compose, outlined
from art.tools.sheets import Animation

SIZE = (32, 32)
ANCHOR = (16, 24)
TILE_LEFT, TILE_TOP = 8, 16

Props = dict[str, Animation | Picture]


def placed(drawing: Picture, bottom: int = 30) -> Picture:
    """`drawing` in the middle of a frame, ending just above the row `bottom`."""
    return compose(SIZE, (drawing, (SIZE[0] - drawing.width) // 2, bottom - drawing.height))


def standing(drawing: Picture, bottom: int = 30) -> Picture:
    return outlined(placed(drawing, bottom))


def stacked(*frames: Picture) -> Picture:
    return compose(SIZE, *((frame, 0, 0) for frame in frames))
