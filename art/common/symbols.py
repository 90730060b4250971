"""The small signs beside health, defense and gold."""

from art.tools.pixels import Picture, compose, grid, outlined, recolored
from art.tools.sheets import Animation, save_sheet

HEART = grid("""
    .RRR...RRR.
    RKwRR.RRRRr
    RKRRRRRRRRr
    RRRRRRRRRrr
    rRRRRRRRrrq
    .rRRRRRrrq.
    ..rRRRrrq..
    ...rRrrq...
    ....rrq....
    .....q.....
""")
SHIELD = grid("""
    wvvvvvvvmmm
    vBBBBwbbbbt
    vBiBBwbbbbt
    vBBBBwbbbbt
    vwwwwwvvvmt
    vBBBBvbbbNt
    mBBBBvbbNNt
    .mBBBvbNNt.
    ..mBBmNNt..
    ...mmmtt...
    .....t.....
""")
COIN = grid("""
    ...yyyya...
    .yywyaaaao.
    .ywaooooao.
    yyaoayyaaoh
    yaaoayaaaoh
    yaaoayaaaoh
    aaaoaaaayoh
    .aaaayyyoh.
    .ooaaaoohh.
    ...hhhhh...
""")


def symbol(picture: Picture) -> Picture:
    return outlined(compose((16, 16), (picture, 3, 3)))


def build() -> None:
    heart, flushed = symbol(HEART), symbol(recolored(HEART, "Rrq", "KRr"))
    beat = Animation([heart, flushed, heart, flushed, heart, heart, heart, heart])
    save_sheet(
        "common/symbols", {"heart": beat, "shield": symbol(SHIELD), "coin": symbol(COIN)}, (8, 8)
    )
