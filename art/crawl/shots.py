"""Things that fly. They point right, and the game turns them."""

import math

from PIL import ImageDraw

from art.tools.pixels import LETTERS, Picture, blank, compose, grid, outlined
from art.tools.sheets import Animation, save_sheet

SIZE = 24
MIDDLE = SIZE // 2
FRAMES = 4

ARROW = grid("""
    RRw.......v...
    .RRwHHHHHHwwwv
    rrv.......m...
""")
DAGGER = grid("""
    .....wwv...
    vRRtwwvvwww
    .rrsmmmmt..
    .....tt....
""")
WAIL = grid("""
    ..iwwwi..
    .iwwwwwi.
    iwNNwNNwi
    iwNNwNNwi
    iwwwwwwwi
    BiwwNwwiB
    .BwNNNwB.
    .BiNNNiB.
    ..BiiiB..
""")
NOTE = grid("""
    ...ww..
    ...wyw.
    ...w..y
    ...w...
    .www...
    .wwy...
    .......
""")


def centred(drawing: Picture, ahead: int = 0) -> Picture:
    left, top = MIDDLE - drawing.width // 2 + ahead, MIDDLE - drawing.height // 2
    return compose((SIZE, SIZE), (drawing, left, top))


def comet(ramp: str, radius: float, frame: int) -> Picture:
    """A round head and a waving tail, in the colours of `ramp` from the outside in."""
    picture = blank(SIZE, SIZE)
    turn = frame / FRAMES * math.tau
    head = MIDDLE + 2
    for x in range(SIZE):
        behind = max(0, head - x) / head
        for y in range(SIZE):
            across = y - MIDDLE + math.sin(x * 0.6 + turn) * behind * 2
            heat = 1 - math.hypot(max(0, x - head), across) / radius - behind**1.5 * 0.9
            heat += math.sin(x * 0.9 + y * 2.1 + turn) * behind * 0.3
            if heat > 0:
                letter = ramp[min(len(ramp) - 1, int(heat * len(ramp) * 1.15))]
                picture.putpixel((x, y), LETTERS[letter])
    return picture


def scare(frame: int) -> Picture:
    picture = comet("bBi", 5.6, frame)
    picture.alpha_composite(centred(WAIL, 2))
    return picture


def chant(frame: int) -> Picture:
    """A sung note that leaves ripples of sound behind it."""
    picture = blank(SIZE, SIZE)
    pen = ImageDraw.Draw(picture)
    for number, letter in enumerate("yao"):
        radius = 7 + number * 3 + frame * 3 // FRAMES
        box = (14 - radius, MIDDLE - radius, 14 + radius, MIDDLE + radius)
        pen.arc(box, 130 + number * 12, 230 - number * 12, LETTERS[letter])
    pen.circle((14, MIDDLE), 5, LETTERS["r"], LETTERS["ay"[frame % 2]])
    picture.alpha_composite(centred(NOTE, 2))
    return picture


def ray(frame: int) -> Picture:
    """A lance of light, that pulses and sheds streaks."""
    picture = blank(SIZE, SIZE)
    pen = ImageDraw.Draw(picture)
    for inset, letter in enumerate("rRKw"):
        half = max(1, 4 + frame % 2 - inset)
        top, bottom = (17, MIDDLE - half), (17, MIDDLE + half)
        pen.polygon([(1 + inset * 2, MIDDLE), top, (22 - inset, MIDDLE), bottom], LETTERS[letter])
    for side, lag in ((-4, 0), (4, 2)):
        x = 9 - (frame + lag) % FRAMES * 3
        pen.line([(x, MIDDLE + side), (x + 3, MIDDLE + side)], LETTERS["K"])
    return picture


def build() -> None:
    frames = range(FRAMES)
    shots: dict[str, Animation | Picture] = {
        "arrow": outlined(centred(ARROW)),
        "dagger": outlined(centred(DAGGER)),
        "scare": Animation([scare(frame) for frame in frames], 12),
        "chant": Animation([chant(frame) for frame in frames], 12),
        "ray": Animation([ray(frame) for frame in frames], 16),
        "fireball": Animation([comet("rRoayw", 6.4, frame) for frame in frames], 16),
    }
    save_sheet("crawl/shots", shots, (MIDDLE, MIDDLE))
