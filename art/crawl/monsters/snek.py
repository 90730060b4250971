"""The Snek: a snake in bands of steel. It draws back into an S before it bites."""

import math

from art.crawl.monsters.posing import dimmed, save_monster
from art.tools.painter import Material, Painter, Point, ball, tube
from art.tools.pixels import Picture, grid

SIZE, FEET = (44, 32), (20, 28)

SCALES = Material("cCC")
BELLY = Material("HS")
STEEL = Material("tmvw")

HEAD = grid("""
    .w..w.....
    .vvvwvv...
    vwvmkkktC.
    mmtCyykCCC
    tCCCaakCcC
    cCCCCCCCCc
    .ccSkkkwk.
    ...HSSSH..
""")
TASTING = grid("..R RR. ..R")
GAPING = grid("""
    .w..w.....
    .vvvwvvCCC
    vwvmRkCCcC
    mmtCCqwqqw
    tCCCqqw..w
    cCCqqrR...
    .cCSqqrRR.
    ..cHSSSSH.
""")
LIMP = grid("""
    .vvvwv....
    vwvmmmtC..
    mtCkCCkCC.
    cCCCkkCCcC
    .ccSSSSrH.
""")

COIL: list[Point] = [(7, 20), (9, 24), (15, 25.5), (22, 25)]


def draw(tail: list[Point], neck: list[Point], head: Picture, tongue: bool = False) -> Picture:
    painter = Painter(*SIZE)
    spine = [*tail, *neck]
    painter.paint(SCALES, tube(spine, [0.7, 2, 2.8, 2.9, 2.6, 2.2]))
    for before, joint, after in zip(spine, spine[1:], spine[2:], strict=False):
        along = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        painter.mark(Material("c"), ball(joint, 2.2, 4, along))
        painter.mark(STEEL, ball(joint, 1.4, 4, along))
    painter.mark(BELLY, tube(spine[1:], 1.3).moved(1.6, 2.2))
    x, y = round(neck[-1][0]) - 3, round(neck[-1][1]) - head.height // 2
    painter.stamp(head, (x, y))
    if tongue:
        painter.stamp(TASTING, (x + 9, y + 5))
    return painter.picture()


def swaying(sway: int, tongue: bool) -> Picture:
    tail = [(7 + sway, 19), *COIL[1:]]
    return draw(tail, [(24, 21), (20 + sway / 2, 17), (22 + sway, 11)], HEAD, tongue)


def slithering(phase: float) -> Picture:
    tail = [(3 + step * 4.5, 24 + 2 * math.sin(step * 1.9 + phase)) for step in range(5)]
    return draw(tail, [(24, 21), (26 + math.sin(phase), 15)], HEAD)


def build() -> None:
    hurt = draw(COIL, [(25, 21), (21, 16), (16, 13)], LIMP)
    flat: list[Point] = [(3, 26), (8, 25), (13, 26), (18, 25)]
    save_monster(
        "snek",
        FEET,
        idle=[swaying(0, False), swaying(1, False), swaying(1, True), swaying(-1, False)],
        move=[slithering(step * math.tau / 6) for step in range(6)],
        windup=[
            draw(COIL, [(25, 21), (18, 16), (19, 10)], HEAD, tongue=True),
            draw([(9, 17), *COIL[1:]], [(24, 20), (15, 15), (16, 7)], GAPING),
        ],
        attack=[
            draw(flat, [(23, 22), (28, 18), (35, 17)], GAPING),
            draw(flat, [(23, 22), (28, 19), (34, 20)], HEAD),
            draw(COIL, [(24, 21), (23, 17), (27, 14)], HEAD),
        ],
        flinch=[hurt, draw(COIL, [(25, 22), (20, 18), (20, 14)], LIMP)],
        die=[
            hurt,
            draw(COIL, [(21, 19), (23, 13), (22, 6)], GAPING),
            draw(flat, [(22, 22), (26, 18), (31, 20)], LIMP),
            dimmed(draw(flat, [(23, 26), (27, 25), (32, 27)], LIMP)),
        ],
    )
