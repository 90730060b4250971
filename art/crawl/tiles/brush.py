"""Small drawing helpers that take palette letters, and the record of a piece of decoration."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from PIL import ImageDraw

from art.tools.pixels import LETTERS, Picture, blank, compose, outlined
from wickhollow.media import palette

TILE = 16
SHADOW = palette.faded(palette.INK, 0.4)

Box = tuple[int, int, int, int]  # left, top, width, height
Blocks = Literal["nothing", "feet", "sight"]  # what blocks sight blocks feet too


@dataclass
class Piece:
    """A picture of one or more whole tiles."""

    picture: Picture
    blocks: Blocks = "nothing"
    # Sight passes over its bottom row. Otherwise the wall behind it would never come into view.
    low_foot: bool = False


def painted(letter_at: Callable[[int, int], str], width: int = TILE, height: int = TILE) -> Picture:
    """A picture made by asking for the letter of each pixel."""
    picture = blank(width, height)
    picture.putdata([LETTERS[letter_at(x, y)] for y in range(height) for x in range(width)])
    return picture


def fill(picture: Picture, letter: str, *boxes: Box) -> None:
    for left, top, width, height in boxes:
        picture.paste(LETTERS[letter], (left, top, left + width, top + height))


def oval(picture: Picture, letter: str, box: Box) -> None:
    left, top, width, height = box
    corners = (left, top, left + width - 1, top + height - 1)
    ImageDraw.Draw(picture).ellipse(corners, LETTERS[letter])


def chance(*place: object) -> float:
    """A number from 0 to 1 that looks random but is always the same for the same arguments."""
    return int.from_bytes(hashlib.sha256(repr(place).encode()).digest()[:4]) / 2**32


def over(ground: Picture, part: Picture, x: int = 0, y: int = 0) -> Picture:
    return compose(ground.size, (ground, 0, 0), (part, x, y))


def centred(part: Picture) -> Picture:
    return compose((TILE, TILE), (part, (TILE - part.width) // 2, (TILE - part.height) // 2))


def standing(shape: Picture, blocks: Blocks = "feet") -> Piece:
    """Furniture: outlined, and stood on its shadow at the bottom of as few tiles as hold it."""
    width, height = (-(-(side + 2) // TILE) * TILE for side in shape.size)
    left, top = (width - shape.width) // 2, max(1, height - shape.height - 2)
    picture = blank(width, height)
    foot = top + shape.height
    shadow = (left - 1, foot - 5, left + shape.width + 1, foot + 1)
    ImageDraw.Draw(picture).rounded_rectangle(shadow, 2, SHADOW)
    return Piece(over(picture, outlined(compose((width, height), (shape, left, top)))), blocks)


def tall(shape: Picture) -> Piece:
    """Furniture two tiles high, which may stand against a north wall and cover its face."""
    return Piece(standing(shape).picture, "sight", low_foot=True)


def stonework(stones: list[Box], tones: str, seed: object, height: int = TILE) -> Picture:
    """Stones that wrap round the tile's sides. `tones`: joint, stone, odd stone, lit edge."""
    joint, usual, odd, lit = tuple(tones)
    picture = painted(lambda x, y: joint, TILE, height)
    for left, top, width, depth in stones:
        whole = left >= 0 and left + width <= TILE  # a cut stone must match the next tile's half
        body = odd if whole and chance(seed, left, top) < 0.3 else usual
        shine = int(chance(seed, top, left, "shine") * width * 1.3) - 1
        for y in range(top, min(height, top + depth - 1)):
            for x in range(left, left + width - 1):
                edge = y == top and x - left < shine
                picture.putpixel((x % TILE, y), LETTERS[lit if edge else body])
    return picture
