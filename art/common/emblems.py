"""What crowns the end screen: a candle in a wreath, burning for a win and snuffed for a loss."""

import math

from art.title.logo import FRAMES, flame
from art.tools.painter import Material, Painter, ball, drape, tube
from art.tools.pixels import Picture, compose
from art.tools.sheets import Animation, save_sheet

SIZE = (88, 60)
MIDDLE = 44
LEAVES = 6


def wreathed_candle(metal: Material, wax: Material) -> Painter:
    painter = Painter(*SIZE)
    for side in (-1, 1):
        for leaf in reversed(range(LEAVES)):
            angle = 22 + leaf * 19  # degrees round the wreath, from its foot
            x = MIDDLE + side * 29 * math.sin(math.radians(angle))
            y = 27 + 25 * math.cos(math.radians(angle))
            for splay in (-32, 32):
                blade = tube([(x, y), (x + side * 11, y)], [1, 3.1, 0.6])
                painter.paint(metal, blade.turned(-side * (angle + splay), (x, y)), shade=0)
    painter.paint(wax, drape([(38, 25), (50, 25), (50, 51), (38, 51)]))
    drips = tube([(39, 26), (38.5, 35)], 1.8), tube([(47, 26), (47, 31)], 1.6)
    painter.paint(wax, ball((MIDDLE, 25.5), 7.5, 2.6), *drips, shade=1)
    painter.paint(metal, ball((MIDDLE, 55), 9, 3.5), ball((MIDDLE, 51), 14, 3), shade=0)
    return painter


def burning(frame: int) -> Picture:
    candle = wreathed_candle(Material("hoay", line="x"), Material("HSww", line="H")).picture()
    return compose(SIZE, (candle, 0, 0), (flame(frame), MIDDLE - 8, 2))


def snuffed(frame: int) -> Picture:
    painter = wreathed_candle(Material("dstm"), Material("stmv", line="s"))
    painter.stroke("k", [(MIDDLE, 23), (MIDDLE, 20)], curved=False)
    turn = frame / FRAMES * math.tau
    wisp = [(MIDDLE + math.sin(up / 3 - turn) * up / 5, 18 - up) for up in range(0, 17, 2)]
    smoke = Painter(*SIZE)
    smoke.paint(Material("tm", line=""), tube(wisp, [0.6, 1.2, 0.6]))
    smoke.stroke("o", [(MIDDLE, 20), (MIDDLE, 19)], curved=False)
    return compose(SIZE, (painter.picture(), 0, 0), (smoke.picture(outline=""), 0, 0))


def build() -> None:
    won = Animation([burning(frame) for frame in range(FRAMES)], 9)
    lost = Animation([snuffed(frame) for frame in range(FRAMES)], 6)
    save_sheet("common/emblems", {"won": won, "lost": lost}, (MIDDLE, SIZE[1]))
