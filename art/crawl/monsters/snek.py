"""The Snek: a snake in bands of steel. It draws back into an S before it bites."""

import math

from art.crawl.monsters.posing import dimmed, lined, save_monster
from art.tools.painter import Material, Painter, Point, tube
from art.tools.pixels import Picture, grid

SIZE, FEET = (44, 32), (20, 28)

SCALES = Material("gGl", line="e")
BELLY = Material("HSS")
PLATE = grid(".w. vvt mts")

HEAD = grid("""
    .w..w....
    vvmvvvm..
    mvwvmmtl.
    tmtykGGll
    gGGakGGGg
    gGGGGeeee
    .gSSSSSH.
""")
TASTING = grid("..R RR. ..R")
GAPING = grid("""
    .w..w....
    vvmvvvmll
    mvtRkGGGg
    tmGGqwqqw
    gGGqqw..w
    gGGqrR...
    .gSqqrRw.
    ..HSSSSH.
""")
LIMP = grid("""
    .vmvvm...
    mvkmktGl.
    gGGkGGGGg
    .gkSkSHr.
""")

COIL: list[Point] = [(7, 20), (9, 24), (15, 25.5), (22, 25)]


def draw(tail: list[Point], neck: list[Point], head: Picture, tongue: bool = False) -> Picture:
    painter = Painter(*SIZE)
    spine = [*tail, *neck]
    painter.paint(SCALES, tube(spine, [0.7, 2, 2.8, 2.9, 2.6, 2.2]))
    painter.mark(BELLY, tube(spine[2:], 1.6).moved(1.8, 1.8))
    for x, y in spine[1:-1]:
        painter.stamp(PLATE, (x - 2, y - 3))
    x, y = round(neck[-1][0]) - 3, round(neck[-1][1]) - head.height // 2
    face, left, top = lined(head, x, y)
    painter.stamp(face, (left, top))
    if tongue:
        painter.stamp(TASTING, (x + 9, y + 4))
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
            draw(flat, [(23, 22), (28, 18), (36, 17)], GAPING),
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
