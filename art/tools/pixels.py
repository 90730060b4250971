"""Small pictures drawn as grids of letters, and simple things to do with them."""

import textwrap

from PIL import Image, ImageChops, ImageFilter

from wickhollow.media import palette
from wickhollow.media.palette import Color

Picture = Image.Image

# One ramp to a line, from dark to light. A dot is see-through.
# fmt: off
LETTERS: dict[str, Color] = {
    "k": palette.INK, "n": palette.NIGHT, "d": palette.DUSK, "s": palette.SLATE,
    "t": palette.STONE, "m": palette.MIST, "v": palette.SILVER, "w": palette.CREAM,
    "x": palette.BARK, "u": palette.UMBER, "h": palette.WOOD, "H": palette.TAN,
    "S": palette.SAND, "f": palette.PEACH,
    "q": palette.WINE, "r": palette.BLOOD, "R": palette.RED, "o": palette.ORANGE,
    "a": palette.AMBER, "y": palette.YELLOW,
    "e": palette.PINE, "g": palette.MOSS, "G": palette.GREEN, "l": palette.LIME,
    "N": palette.NAVY, "b": palette.BLUE, "B": palette.SKY, "i": palette.ICE,
    "c": palette.DEEP, "C": palette.TEAL,
    "z": palette.PLUM, "p": palette.PURPLE, "P": palette.ORCHID, "K": palette.PINK,
    ".": (0, 0, 0, 0),
}
# fmt: on


def blank(width: int, height: int) -> Picture:
    return Image.new("RGBA", (width, height))


def grid(letters: str) -> Picture:
    """A picture with one pixel for each letter. Short rows are see-through at their ends."""
    rows = textwrap.dedent(letters).strip("\n").split()
    picture = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            picture.putpixel((x, y), LETTERS[letter])
    return picture


def compose(size: tuple[int, int], *parts: tuple[Picture, int, int]) -> Picture:
    """A new picture with each (part, x, y) laid on top of those before it."""
    picture = blank(*size)
    for part, x, y in parts:
        picture.alpha_composite(part, (x, y))
    return picture


def mirrored(picture: Picture) -> Picture:
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def recolored(picture: Picture, old: str, new: str) -> Picture:
    """Swaps each colour in the letters `old` for the one at the same place in `new`."""
    swaps = {bytes(LETTERS[a]): bytes(LETTERS[b]) for a, b in zip(old, new, strict=True)}
    data = picture.tobytes()
    pixels = (data[start : start + 4] for start in range(0, len(data), 4))
    return Image.frombytes("RGBA", picture.size, b"".join(swaps.get(p, p) for p in pixels))


def outlined(picture: Picture, letter: str = "k") -> Picture:
    """A line around the shape, at the same size: leave one pixel of room on every side."""
    room = compose((picture.width + 2, picture.height + 2), (picture, 1, 1))
    shape = room.getchannel("A").point(lambda alpha: 255 if alpha else 0)
    grown = shape.filter(ImageFilter.Kernel((3, 3), [0, 1, 0, 1, 1, 1, 0, 1, 0], scale=1))
    room.paste(LETTERS[letter], mask=ImageChops.subtract(grown, shape))
    return room.crop((1, 1, picture.width + 1, picture.height + 1))
