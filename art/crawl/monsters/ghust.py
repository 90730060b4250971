"""The Ghust: a sheet of a ghost. It glares and spreads its arms before it screams."""

import math

from art.crawl.monsters.posing import dimmed, save_monster
from art.tools.painter import Material, Painter, Point, ball, tube
from art.tools.pixels import Picture, grid

SIZE, FEET = (40, 40), (20, 36)

SHEET = Material("Biiww", line="")

MOURNFUL = grid("""
    .kk..kk.
    kkk..kkk
    kBk..kBk
    kkk..kk.
    ........
    ...kk...
    ...kk...
""")
GLARING = grid("""
    kk.....k
    kkk..kkk
    kPkk.kPk
    .kk..kk.
    ........
    .k.kk.k.
    ..k..k..
""")
SCREAMING = grid("""
    kkk...kk
    kKkk.kKk
    .kk..kk.
    ........
    .kwkkwk.
    .kkkkkk.
    .kkzzkk.
    .kzppzk.
    .kwzzwk.
    ..kkkk..
""")
WINCING = grid("""
    k......k
    .kk..kk.
    k......k
    ........
    ..kkkk..
""")

Hands = tuple[Point, Point]  # the near and the far one, from the middle of the head
DANGLING: Hands = ((-9, 7), (8, 7))
REACHING: Hands = ((2, 9), (10, 6))
RAISED: Hands = ((-11, -4), (11, -4))


def draw(
    head: Point, face: Picture, hands: Hands, phase: float, girth: float = 6.5, trail: float = 0
) -> Picture:
    painter = Painter(*SIZE)
    x, y = head
    near, far = (
        tube([(x + side, y + 5), (x + right, y + down - 1), (x + right + 1, y + down)], [2.2, 1.2])
        for side, (right, down) in zip((-4, 4), hands, strict=True)
    )
    tatters = [
        tube(
            [
                (x + side * 3.6, y + 3),
                (x + side * 4.2 - trail / 2, y + 9),
                (x + side * 4.8 - 2 - trail + math.sin(phase + side), y + 15 - side * 0.8),
            ],
            [3.2, 2.8, 0.7],
        )
        for side in (-1, 0, 1)
    ]
    wisp = tube([(x, y - 3), (x - 3, y - girth), (x - 7, y - girth + math.cos(phase))], [3, 2, 0.6])
    painter.paint(SHEET, far)
    painter.paint(SHEET, ball(head, girth), ball((x, y + 4), 6.5, 7), wisp, *tatters, shade=0)
    painter.paint(SHEET, near, shade=0)
    painter.stamp(face, (x - 2, y - 2))
    return painter.picture()


def sheet(height: float) -> Picture:
    """With the ghost gone out of it, it is only laundry."""
    painter = Painter(*SIZE)
    heap = ball((19, 35 - height / 2), 5, height / 2 + 1)
    painter.paint(Material("tmv"), heap, ball((20, 35), 10, 2), ball((25, 36), 4, 1.6))
    painter.stamp(grid("dd.dd"), (18, 35 - height / 2))
    return painter.picture()


def build() -> None:
    beats = [(step * math.tau / 4, bob) for step, bob in enumerate((0, -1, -2, -1))]
    hurt = draw((17, 16), WINCING, ((-9, 2), (10, 0)), 1, trail=-4)
    save_monster(
        "ghust",
        FEET,
        idle=[draw((20, 17 + bob), MOURNFUL, DANGLING, phase) for phase, bob in beats],
        move=[draw((22, 17 + bob), MOURNFUL, REACHING, phase, trail=5) for phase, bob in beats],
        windup=[
            draw((19, 19), GLARING, ((-8, 6), (9, 5)), 0, girth=6),
            draw((18, 15), GLARING, ((-11, 1), (11, 1)), 2, girth=7),
            draw((18, 12), GLARING, RAISED, 4, girth=7.5, trail=-2),
        ],
        attack=[
            draw((24, 14), SCREAMING, ((-12, -5), (12, -5)), 0, girth=8.5, trail=5),
            draw((25, 15), SCREAMING, ((-12, -2), (11, -2)), 3, girth=8, trail=7),
            draw((22, 16), MOURNFUL, REACHING, 5, trail=3),
        ],
        flinch=[hurt, draw((18, 17), WINCING, DANGLING, 3, trail=-2)],
        die=[
            hurt,
            draw((20, 12), SCREAMING, RAISED, 2),
            draw((20, 21), WINCING, RAISED, 4, girth=5.5),
            sheet(8),
            dimmed(sheet(3)),
        ],
        pace=8,
    )
