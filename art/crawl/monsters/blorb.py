"""The Blorb: a slime, with what is left of its last meal inside. It rears up, then flops."""

from art.crawl.monsters.posing import save_monster
from art.tools.painter import Material, Painter, Point, ball
from art.tools.pixels import Picture, grid, recolored

SIZE, FEET = (48, 36), (22, 32)

SLIME = Material("pPPK", rim="K", line="")
DEPTHS = Material("p")

GORMLESS = grid("""
    .www......
    wwwww..ww.
    wwkkw.wwkw
    vwkkv.vwkv
    .vvv...vv.
    ..........
    ..z.....z.
    ...zzzzz..
    ......K...
""")
HUNGRY = grid("""
    zz......zz
    wwzz..zzw.
    wwkkw.wkw.
    .vvv..vv..
    ..........
    ..zzzzzz..
    .zkKkkKkz.
    .zkkkkKkz.
    .zkqrrqkz.
    ..zzzzzz..
""")
QUEASY = grid("""
    .z......z.
    ..zz..zz..
    .z......z.
    ..........
    ...z.z.z..
    ..z.z.z...
""")
BONE = grid("K....K vKKKKv K....K")
GLEAM = grid("..ww .ww. .w.. .... w...")


def draw(
    wide: float,
    tall: float,
    face: Picture | None,
    lean: float = 0,
    hop: float = 0,
    drops: tuple[Point, ...] = (),
) -> Picture:
    painter = Painter(*SIZE)
    floor = 33 - hop
    x, y = FEET[0] + lean, floor - tall / 2
    skirt = [
        ball((FEET[0] + lean / 3 + side * wide * 0.8, floor - 2.2), wide * 0.46, 2.2)
        for side in (-1, 0, 1)
    ]
    body = ball((x, y), wide * 0.92, tall / 2, tilt=lean * 3 * (tall > wide * 2))
    belly = ball((FEET[0] + lean / 2, floor - tall / 3), wide, tall / 3)
    painter.paint(SLIME, body, belly, *skirt, *(ball(drop, 1.5) for drop in drops))
    painter.mark(DEPTHS, ball((x - 2, floor - tall / 5), wide * 0.6, tall / 5))
    painter.stamp(BONE, (x - 6, floor - tall / 8 - 3))
    if face:
        painter.stamp(GLEAM, (x - wide * 0.65, y - tall * 0.36))
        painter.stamp(face, (x + wide * 0.7 - 9, y - tall * 0.27))
    return painter.picture()


def build() -> None:
    hurt = draw(9, 17, QUEASY, lean=-3, drops=((32, 15), (9, 13)))
    save_monster(
        "blorb",
        FEET,
        idle=[draw(wide, tall, GORMLESS) for wide, tall in ((9, 17), (9.5, 16), (10.3, 15))]
        + [draw(9.5, 16, GORMLESS, lean=1)],
        move=[
            draw(11, 13, GORMLESS, lean=-1),
            draw(8, 19, GORMLESS, lean=2),
            draw(8, 18, GORMLESS, lean=2, hop=4, drops=((15, 31),)),
            draw(9, 16, GORMLESS, lean=1, hop=3),
            draw(12, 12, GORMLESS),
        ],
        windup=[
            draw(11.5, 13, HUNGRY, lean=-1),
            draw(8.5, 21, HUNGRY, lean=-2),
            draw(8, 26, HUNGRY, lean=-3, drops=((30, 10), (8, 14))),
        ],
        attack=[
            draw(11, 18, HUNGRY, lean=8, hop=2),
            draw(13, 13, QUEASY, lean=8, drops=((44, 19), (39, 15), (45, 25))),
            draw(11, 14, GORMLESS, lean=3, drops=((42, 30),)),
        ],
        flinch=[hurt, draw(11, 14, QUEASY, lean=-1)],
        die=[
            hurt,
            draw(11, 21, QUEASY),
            draw(12, 9, None, drops=((10, 16), (19, 11), (28, 13), (35, 19))),
            draw(13, 6, None, drops=((5, 25), (16, 21), (31, 22), (40, 27))),
            recolored(draw(8, 5, None, drops=((7, 32), (36, 31))), "pPKv", "zppP"),
        ],
        pace=9,
    )
