"""Panels, buttons, cursors, and the soft spot that every light is made of."""

import math

from PIL import ImageDraw

from art.tools.pixels import LETTERS, Picture, blank, compose, grid, mirrored, outlined
from art.tools.sheets import save_picture, save_sheet

SIZE = 24  # the game cuts a frame in nine, and stretches all but the 8-pixel corners

BRASS_CORNER = grid("""
    .kkkkkk.
    kyyaaaHk
    kyaHhhk.
    kaHkkk..
    kahk....
    kahk....
    kHk.....
    .k......
""")


def framed(rings: list[str], middle: str, rounded: bool = True) -> Picture:
    """Rings from the outside in. Each is three letters: its top, its sides and its bottom."""
    picture = blank(SIZE, SIZE)
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, SIZE - 1, SIZE - 1), LETTERS[middle])
    for near, ring in enumerate(rings):
        top, sides, bottom = list(ring)
        far = SIZE - 1 - near
        pen.rectangle((near, near, far, far), outline=LETTERS[sides])
        pen.line((near, near, far, near), LETTERS[top])
        pen.line((near, far, far, far), LETTERS[bottom])
    if rounded:
        for x in (0, SIZE - 1):
            for y in (0, SIZE - 1):
                picture.putpixel((x, y), LETTERS["."])
                picture.putpixel((abs(x - 1), abs(y - 1)), LETTERS[rings[0][0]])
    return picture


def panel() -> Picture:
    wood = framed(["kkk", "Hhu", "hux", "kkk", "ddd"], "n")
    top = compose((SIZE, SIZE), (BRASS_CORNER, 0, 0), (mirrored(BRASS_CORNER), SIZE - 8, 0))
    return compose((SIZE, SIZE), (wood, 0, 0), (top, 0, 0), (top.rotate(180), 0, 0))


def frames() -> None:
    save_sheet(
        "common/frames",
        {
            "panel": panel(),
            "plate": framed(["kkk", "tsd"], "n"),
            "plate_lit": framed(["kkk", "yao"], "d"),
            "paper": framed(["xxx", "HHh", "wSH"], "S"),
            "button": framed(["kkk", "tsn", "sdn"], "d"),
            "button_lit": framed(["kkk", "yao", "hux"], "u"),
            "button_down": framed(["kkk", "oaa", "kxx"], "x"),
            "button_off": framed(["kkk", "ddd"], "n"),
            "slot": framed(["dss", "kkn", "knn"], "n", rounded=False),
            "slot_lit": framed(["yaa", "xxu"], "d", rounded=False),
            "key": framed(["kkk", "wvt"], "v"),
        },
    )


def cursors() -> None:
    """The anchor is the pixel that points: a tip, or the middle of the target."""
    arrow = grid("""
        w.......
        ww......
        wyw.....
        wyyw....
        wyyaw...
        wyaaaw..
        wyaaooH.
        waoHHHHH
        waH.....
        wH......
        H.......
    """)
    hand = grid("""
        ..wS......
        ..wS......
        ..wS......
        ..wShwS...
        ..wShwShwS
        wS.wwwwwwS
        wwSwwwwwwS
        .wwwwwwwSS
        ..wwwwSSS.
        ...SSSSH..
        ...aaaoo..
    """)
    sword = grid("""
        wwv........
        wwvm.......
        vvwvm......
        .mvwvm.....
        ..mvwvm..a.
        ...mvwvmao.
        ....mvwyo..
        .....myh...
        .....ao.hu.
        ....ao..uay
        .........ao
    """)
    target = grid("""
        ......w......
        ......w......
        ....RRwRR....
        ...R.....R...
        ..R.......R..
        ..R.......R..
        www...w...www
        ..R.......R..
        ..R.......R..
        ...R.....R...
        ....RRwRR....
        ......w......
        ......w......
    """)
    places = {
        "arrow": (arrow, 8, 8),
        "hand": (hand, 6, 8),
        "sword": (sword, 8, 8),
        "target": (target, 2, 2),
    }
    pictures = {name: outlined(compose((SIZE, SIZE), part)) for name, part in places.items()}
    save_sheet("common/cursors", {**pictures}, anchor=(8, 8))


def spot() -> None:
    """White in the middle, fading smoothly to black, which adds no light, at the rim."""
    size = 64
    picture = blank(size, size)
    for y in range(size):
        for x in range(size):
            distance = min(1, math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) / (size / 2 - 1))
            grey = round(255 * (1 - distance**1.6) ** 2)
            picture.putpixel((x, y), (grey, grey, grey, 255))
    save_picture("common/spot", picture)


def build() -> None:
    frames()
    cursors()
    spot()
