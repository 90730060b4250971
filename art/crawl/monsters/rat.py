"""The Rat: all ears and tail. It rears up before it claws."""

from art.crawl.monsters.posing import dimmed, figure, save_monster
from art.tools.pixels import Picture, grid, recolored

SIZE, FEET = (36, 24), (18, 20)

LEVEL = grid("""
    ...hHHh....
    .hHHHhhhu..
    hHhhhhhhu..
    hhhhhhhuuuu
    hhhuuhhuuux
    uhhhhuuuux.
    .uuuuxxxx..
""")
STRETCHED = grid("""
    .............
    ...HHHHHh....
    .HHSHHhhhhhh.
    HHhhhhhhhhhhu
    hhhhuhhhhhhuu
    uhhuuuuuuuuu.
    .uu..........
""")
REARING = grid("""
    .....HHhh.
    ...HHHhhhS
    ..HSHhhhSS
    .HHhhhhHSS
    .HhhhhhHSS
    HhhhhhhHSH
    hhHHhuhHH.
    uhhhhuuH..
    .uuuuxu...
""")
HEAD = grid("""
    .uuu...uu...
    uKKKu.uPu...
    uKPKuHHHh...
    .uKuHHHHHH..
    .uhhhwkhHHH.
    .uhhhkRhhhhK
    .uuhHSSSSH..
    ..xuuHH..w..
""")
SNARL = grid("""
    .uuu...uu...
    uKKKu.uPu...
    uKPKukkHHHHK
    .uKuHyRkhhh.
    .uhhhhhhqww.
    .uhhhHqqq.w.
    .uuhHSqrr...
    ..xuuHSSSw..
""")
SQUINT = recolored(HEAD, "wR", "hk")
TAILS = [
    grid(".KK... K..... K..... .K.... .K.... ..KKPP"),
    grid("K..... .K.... .K.... K..... K..... .KKKPP"),
    grid("...... ...... ...... KK.... ..K..P ...KP."),
    grid("...... ...... ...... ..KK.. KK..PP ......"),
]
PAWS = {
    "stand": grid("...uu....u... ...fff...ff.."),
    "spread": grid("fu.........uf f...........f"),
    "front": grid("..ff......u.. ..........ff."),
    "gathered": grid("....uu.uu.... .....ffff...."),
    "hind": grid("...uu........ ...ffff......"),
}
CLAW = grid("..ff.w hhfffw .uf...")
CORPSE = grid("""
    ........f.f...f.f.......
    ........u.u...u.u.......
    .......hHSSSSSHhhhHHh...
    KK....uhhHHHHHhhhkhkhhhK
    ..KK.Puhhhhhhhuhhhkhhu..
    ....P..uuuuuuuhKKkukr...
""")


def crawling(paws: str, tail: int, head: Picture = HEAD, nod: int = 0, hop: int = 0) -> Picture:
    long = paws in ("spread", "front")
    return figure(
        SIZE,
        (TAILS[tail], 5 - long, 12 - hop),
        (PAWS[paws], 10, 18 - hop),
        (STRETCHED if long else LEVEL, 11 - long, 12 - hop),
        (head, 18 + long, 10 + nod - hop),
    )


def rearing(head: Picture, lean: int, claw: tuple[int, int], tail: int) -> Picture:
    return figure(
        SIZE,
        (TAILS[tail], 5, 12),
        (PAWS["hind"], 10, 18),
        (REARING, 11, 10),
        (head, 14 + lean, 4 + max(0, lean)),
        (CLAW, *claw),
    )


def build() -> None:
    hurt = rearing(SQUINT, -2, (19, 12), 1)
    save_monster(
        "rat",
        FEET,
        idle=[crawling("stand", step // 2, nod=step % 2) for step in range(4)],
        move=[
            crawling("gathered", 3),
            crawling("spread", 2, hop=2, nod=-1),
            crawling("front", 2, hop=1, nod=1),
            crawling("stand", 3, nod=1),
        ],
        windup=[rearing(HEAD, 1, (20, 14), 0), rearing(SNARL, -1, (20, 14), 1)],
        attack=[rearing(SNARL, 4, (27, 16), 2), crawling("spread", 3, SNARL, nod=1)],
        flinch=[hurt, crawling("gathered", 0, SQUINT, nod=1)],
        die=[
            hurt,
            figure(SIZE, (CORPSE, 5, 9)),
            figure(SIZE, (CORPSE, 5, 15), (grid("f.f...f.f"), 13, 14)),
            figure(SIZE, (dimmed(CORPSE), 5, 15)),
        ],
        pace=14,
    )
