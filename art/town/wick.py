"""The things in the square that burn and bubble: the Great Wick, the cauldron and the braziers."""

import math

from art.tools.painter import Material, Painter, Point, ball, drape, speckle, tube
from art.tools.pixels import Picture
from art.tools.sheets import Animation, save_sheet

FRAMES = 6
STONE = Material("ndstm", rim="a", texture=speckle(2, 0.15))
WAX = Material("HSww", line="h")
BRASS = Material("uhoay")


def flame(painter: Painter, foot: Point, size: float, frame: int) -> None:
    x, y = foot
    turn = frame * math.tau / FRAMES
    sway, height = math.sin(turn) * size / 3, size * (3.5 + math.cos(turn * 2) * 0.3)
    for letter, share in (("R", 1), ("o", 0.88), ("a", 0.7), ("y", 0.54), ("w", 0.32)):
        spine = [
            (x, y - size * 0.9),
            (x - sway * share / 2, y - size / 2 - height * share / 2),
            (x + sway * share, y - size / 3 - height * share),
        ]
        painter.paint(
            Material(letter, line=""),
            tube(spine, [size * share, size * share * 0.62, 0.3]),
            shade=0,
        )


def drum(painter: Painter, material: Material, top: float, bottom: float, half: float) -> None:
    """A round block, seen a little from above."""
    depth = half / 4.5
    front = [
        (48 + math.cos(step * math.pi / 10) * half, bottom + math.sin(step * math.pi / 10) * depth)
        for step in range(11)
    ]
    painter.paint(material, drape([(48 - half, top), (48 + half, top), *front]), shade=0)
    painter.paint(
        Material(material.ramp[-2], line=material.ramp[0]), ball((48, top), half, depth), shade=0
    )


def wick(frame: int) -> Picture:
    """The candle that the town is named for."""
    painter = Painter(96, 130)
    for top, bottom, half in ((112, 118, 42), (105, 111, 31)):
        drum(painter, STONE, top, bottom, half)
        for step in range(-3, 4):
            x = 48 + step * half / 3.6
            drop = math.sqrt(half**2 - (x - 48) ** 2) / 4.5
            painter.stroke("n", [(x, top + drop), (x, bottom + drop - 1)])
    drum(painter, STONE, 88, 104, 14)
    drum(painter, BRASS, 83, 87, 20)
    drum(painter, WAX, 42, 82, 10)
    for x, length in ((39, 19), (44, 9), (50, 25), (56, 13)):
        painter.paint(
            Material("Sww", line=""), tube([(x, 44), (x, 44 + length)], [1.6, 1.2, 2.1]), shade=1
        )
    for x, length in ((33, 8), (41, 14), (59, 10)):
        painter.paint(
            Material("HSw", line=""), tube([(x, 85), (x, 85 + length)], [2.4, 1.1, 1.7]), shade=1
        )
    candles = (
        (14, 114, 7),
        (24, 106, 9),
        (30, 109, 5),
        (68, 108, 8),
        (80, 115, 6),
        (60, 120, 5),
        (31, 119, 4),
    )
    for x, y, height in candles:
        painter.paint(WAX, tube([(x, y - 1), (x, y - height)], 1.6), shade=0)
    body = painter.picture()
    fire = Painter(96, 130)
    flame(fire, (48, 41), 8.5, frame)
    fire.stroke("u", [(48, 42), (48, 37), (49, 35)])
    for x, y, height in candles:
        flame(fire, (x, y - height - 1), 1.7, frame + x)
    body.alpha_composite(fire.picture(""))
    return body


def cauldron(frame: int) -> Picture:
    painter = Painter(40, 40)
    iron = Material("knds", rim="G")
    for x in (9, 31):
        painter.paint(iron, tube([(x + (20 - x) / 4, 30), (x, 37)], 2))
    painter.paint(iron, ball((20, 25), 14, 11))
    painter.paint(Material("dst"), ball((20, 17), 14, 4.6), shade=1)
    painter.paint(Material("l"), ball((20, 16.5), 11, 2.7), shade=0)
    picture = painter.picture()
    fire = Painter(40, 40)
    for number, x in enumerate((14, 21, 26)):
        flame(fire, (x, 39), 2.6, frame + number * 2)
        age = (frame + number * 2) % FRAMES
        fire.paint(Material("Glw", line=""), ball((x, 17 - age**2 / 2.2), 2.8 - age / 3.5), shade=0)
    picture.alpha_composite(fire.picture(""))
    return picture


def fire(frame: int) -> Picture:
    painter = Painter(20, 26)
    flame(painter, (7, 26), 3.4, frame + 2)
    flame(painter, (13, 26), 3.4, frame + 4)
    flame(painter, (10, 26), 5.2, frame)
    return painter.picture("")


def build() -> None:
    for draw, anchor in ((wick, (48, 118)), (cauldron, (20, 37)), (fire, (10, 25))):
        frames = Animation([draw(frame) for frame in range(FRAMES)], fps=9)
        save_sheet(f"town/{draw.__name__}", {"idle": frames}, anchor)
