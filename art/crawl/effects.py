"""Short bursts of motion. Each is brightest at once and then breaks up, which feels like force."""

import math
import random

from PIL import ImageDraw

from art.tools.pixels import LETTERS, Picture, blank, compose, grid, outlined
from art.tools.sheets import Animation, save_sheet

SIZE = 48
MIDDLE = SIZE // 2
Point = tuple[float, float]

COIN_FACE = grid("""
    .yyya.
    ywyaao
    yyoyao
    yaoyao
    yaaaoo
    .aooo.
""")
COIN_TURNED = grid("""
    .ya.
    ywao
    yyao
    yoao
    yaoo
    .ao.
""")
COIN_EDGE = grid("""
    wa
    wa
    ya
    ya
    yo
    ao
""")
CROSS = grid("""
    ..ll..
    ..wl..
    lwwwlG
    llwlGG
    ..lG..
    ..GG..
""")
SMALL_CROSS = grid("""
    .l.
    lwl
    .G.
""")


def page() -> tuple[Picture, ImageDraw.ImageDraw]:
    picture = blank(SIZE, SIZE)
    return picture, ImageDraw.Draw(picture)


def around(angle: float, radius: float, squash: float = 1) -> Point:
    x, y = math.cos(angle) * radius, math.sin(angle) * radius * squash
    return (round(MIDDLE + x), round(MIDDLE + y))


def swing(tail: float, tip: float, thickness: float, ramp: str) -> Picture:
    """A crescent between two angles, thickest just behind its tip."""
    picture = blank(SIZE, SIZE)
    for x in range(SIZE):
        for y in range(SIZE):
            along = (math.atan2(y - MIDDLE, x - MIDDLE) - tail) / (tip - tail)
            depth = 22.4 - math.hypot(x - MIDDLE, y - MIDDLE)
            if 0 < along < 1 and 0 < depth < (width := thickness * math.sin(along**2 * math.pi)):
                shade = max(depth / width, 1 - along * 1.5)
                picture.putpixel((x, y), LETTERS[ramp[int(shade * len(ramp))]])
    return picture


def star(pen: ImageDraw.ImageDraw, points: int, radius: float, letter: str, turn: float) -> None:
    reaches = [radius, radius * 0.3, radius * 0.7, radius * 0.3] * (points // 2)
    corners = [around(turn + n * math.pi / points, reach) for n, reach in enumerate(reaches)]
    pen.polygon(corners, LETTERS[letter])


def hit(frame: int) -> Picture:
    picture, pen = page()
    if frame == 0:
        star(pen, 8, 11, "w", 0.5)
    if frame == 1:
        for radius, letter in ((15, "o"), (12, "y"), (7, "w")):
            star(pen, 8, radius, letter, 0.5)
    if frame >= 2:
        near, far = ((7, 15), (13, 17), (17, 18))[frame - 2]
        for spoke in range(8):
            angle, share = 0.5 + spoke * math.tau / 8, 0.7 if spoke % 2 else 1
            ends = [around(angle, near * share), around(angle, far * share)]
            pen.line(ends, LETTERS["yaR"[frame - 2]], 2 if frame == 2 else 1)
    return picture


def clang(frame: int) -> Picture:
    """A cold ring and sparks that glance off: nothing like the warm star of a wound."""
    picture, pen = page()
    if frame < 4:
        ring = LETTERS["wiBb"[frame]]
        pen.circle((MIDDLE, MIDDLE), (4, 7, 9, 10)[frame], None, ring, 2 if frame < 2 else 1)
    if frame < 2:
        twinkle(pen, (MIDDLE, MIDDLE), 10 - frame * 6, "i")
    for angle in (-2.7, -2.1, -1.3, -0.5) if frame else ():
        path = [(*around(angle, 8 + age * 3), age) for age in (frame - 1, frame)]
        pen.line([(x, y + age**2 * 0.5) for x, y, age in path], LETTERS["wwwyao"[frame]])
    return picture


def billow(radius: float, size: float, ramp: str, rise: int, bite: float = 0) -> Picture:
    """A ring of round clouds, lit from the top left and eaten away from the middle."""
    picture, pen = page()
    dice = random.Random(4)
    balls = [(n * math.tau / 7 + dice.random() * 0.5, dice.uniform(0.75, 1.15)) for n in range(7)]
    for inset, letter in enumerate(ramp):
        for angle, share in balls:
            x, y = around(angle, radius * share, 0.85)
            if (reach := size * share - inset * 1.3) > 0.4:
                pen.circle((x - inset // 2, y - rise - inset), round(reach), LETTERS[letter])
    if bite:
        pen.circle((MIDDLE, MIDDLE - rise + 1), bite, LETTERS["."])
    return picture


def blast() -> list[Picture]:
    flash, pen = page()
    star(pen, 8, 20, "y", 0)
    pen.circle((MIDDLE, MIDDLE), 8, LETTERS["w"])
    stages = (
        (6, 9, "oayw", 0, 0),
        (9, 9, "Roayw", 0, 0),
        (13, 8, "rRoay", 0, 7),
        (14, 6.5, "rRoa", 1, 10),
        (15, 5, "sRo", 2, 0),
        (17, 3.4, "st", 3, 0),
        (18, 1.6, "t", 4, 0),
    )
    return [flash, *(billow(*stage) for stage in stages)]


def twinkle(pen: ImageDraw.ImageDraw, centre: Point, reach: int, letter: str) -> None:
    x, y = centre
    pen.line([(x - reach, y), (x + reach, y)], LETTERS[letter])
    pen.line([(x, y - reach), (x, y + reach)], LETTERS[letter])
    if reach > 2:
        pen.rectangle((x - 1, y - 1, x + 1, y + 1), LETTERS[letter])
    for dx, dy in ((1, 0), (0, 1)):
        core = reach // 2
        pen.line([(x - dx * core, y - dy * core), (x + dx * core, y + dy * core)], LETTERS["w"])


def sparkle(frame: int) -> Picture:
    picture, pen = page()
    for x, y, delay in ((24, 22, 0), (15, 26, 1), (32, 17, 2), (18, 14, 3), (31, 28, 3)):
        if 0 <= (age := frame - delay) < 5:
            twinkle(pen, (x, y - age), (2, 5, 3, 1, 0)[age], "yyyaa"[age])
    return picture


def heal(frame: int) -> Picture:
    picture, pen = page()
    if frame < 5:
        wide, y = 8 + frame * 2, 33 - frame * 3
        pen.ellipse((MIDDLE - wide, y - 4, MIDDLE + wide, y + 4), None, LETTERS["wllGG"[frame]])
    for x, y, delay in ((14, 28, -1), (33, 26, 0), (24, 32, 1), (17, 25, 3), (31, 23, 4)):
        if 0 <= (age := frame - delay) < 6:
            cross = CROSS if 0 < age < 4 else SMALL_CROSS
            picture.alpha_composite(cross, (x - cross.width // 2, y - cross.height // 2 - age * 2))
    return outlined(picture, "e")


def splinters(frame: int) -> Picture:
    picture, pen = page()
    dice = random.Random(2)
    age = frame + 1
    for number in range(10):
        x = MIDDLE + (number - 4.5) * 0.55 * (age + 1.5)
        y = MIDDLE - dice.uniform(2.5, 6.5) * age + 0.7 * age**2
        spin, length = dice.random() * math.tau + age, dice.uniform(1, 3) * (1 - frame / 8)
        dx, dy = math.cos(spin) * length, math.sin(spin) * length
        pen.line([(x - dx, y - dy), (x + dx, y + dy)], LETTERS["SHh"[number % 3]], 1 + number % 2)
    return outlined(picture, "x")


def marker(frame: int) -> Picture:
    picture, pen = page()
    wide = (9, 7, 6, 5, 4, 2)[frame]
    tall = round(wide * 0.55)
    box = (MIDDLE - wide, MIDDLE - tall, MIDDLE + wide, MIDDLE + tall)
    pen.ellipse(box, None, LETTERS["wwyyao"[frame]], 2 if frame < 2 else 1)
    pen.point((MIDDLE, MIDDLE), LETTERS["wwwyya"[frame]])
    return outlined(picture, "n")


def shield(frame: int) -> Picture:
    """Only the rim is drawn, so that the hero stays in plain sight."""
    picture, pen = page()
    box = (MIDDLE - 15, MIDDLE - 15, MIDDLE + 15, MIDDLE + 15)
    pen.ellipse(box, None, LETTERS["B"])
    pen.arc((10, 10, 38, 38), -20, 110, LETTERS["b"])
    pen.arc((12, 12, 36, 36), 205, 250, LETTERS["i"], 2)
    for start in (frame * 22.5, frame * 22.5 + 180):
        pen.arc(box, start - 45, start, LETTERS["i"])
        twinkle(pen, around(math.radians(start), 15), 1 + frame % 2, "i")
    return picture


def coin() -> list[Picture]:
    turns = (COIN_FACE, COIN_FACE, COIN_TURNED, COIN_EDGE, COIN_TURNED)
    return [outlined(compose((SIZE, SIZE), (c, MIDDLE - c.width // 2, MIDDLE - 3))) for c in turns]


def build() -> None:
    swings = (
        (-1.7, -0.1, 6, "wwi"),
        (-1.7, 1.1, 9, "wwwiB"),
        (-1.2, 1.5, 6, "wiB"),
        (-0.2, 1.6, 3, "iB"),
        (0.7, 1.7, 1.4, "B"),
    )
    puffs = ((3, 4, "vw", 0), (6, 5, "mvw", 0), (9, 4.5, "mvw", 1), (11, 3.4, "tmv", 2))
    wisps = ((12, 2, "mv", 4), (13, 1, "m", 5))
    once = {
        "swing": ([swing(*stage) for stage in swings], 26),
        "hit": ([hit(frame) for frame in range(5)], 24),
        "clang": ([clang(frame) for frame in range(6)], 22),
        "puff": ([billow(*stage) for stage in (*puffs, *wisps)], 16),
        "blast": (blast(), 18),
        "sparkle": ([sparkle(frame) for frame in range(8)], 16),
        "heal": ([heal(frame) for frame in range(10)], 14),
        "splinters": ([splinters(frame) for frame in range(7)], 18),
        "marker": ([marker(frame) for frame in range(6)], 16),
    }
    effects: dict[str, Animation | Picture] = {
        name: Animation(frames, fps, loop=False) for name, (frames, fps) in once.items()
    }
    effects["coin"] = Animation(coin(), 12)
    effects["shield"] = Animation([shield(frame) for frame in range(8)], 12)
    save_sheet("crawl/effects", effects, (MIDDLE, MIDDLE))
