"""The Tortile: a tortoise with a shell of glazed tiles. It pulls its head in before it butts."""

from art.crawl.monsters.posing import Placed, dimmed, figure, leaning, lined, save_monster
from art.tools.pixels import Picture, grid, recolored

SIZE, FEET = (44, 28), (19, 24)

SHELL = grid("""
    ......iBNwww......
    ...wwNiBNwwvNBb...
    ..wwwNBBNwvvNbbN..
    .NNNNNNNNNNNNNNNN.
    .iBBNwwwNiBBNvvvN.
    iBBBNwwwNBBbNvvmNb
    BBBbNwwvNBbbNvmmNb
    NNNNNNNNNNNNNNNNNN
    wwNBBBNwwvNBbbNmmt
    wvNBBbNwvvNbbbNmtt
    oaaaaaoooooooohhhu
    .hhhhhhhhuuuuuuuu.
""")
HEAD = grid("""
    ..lllG..
    .llllGG.
    llleeeGG
    GllwkGGe
    GGGwkGGG
    gGGGGeee
    .gSSSSH.
""")
CROSS = grid("""
    ..lllG..
    .lellGG.
    llleeGGG
    GllwReGe
    GGGGGGGG
    gGGewwww
    .gSSSSH.
""")
SHUT = recolored(HEAD, "wk", "GG")
PEERING = grid(".kkkkkk. kykkkkyk kRykkyRk kkkkkkkk")
STEAM = grid("..vw. .vwwv ..mv. ..... wv... vm...")
LEG = grid("gggg GlGg GlGg GGgg SgSg")
TAIL = grid("l.. GGG .gg")
SHARDS = grid("""
    .wv....................Bb.
    .vm..Bb............wv..bN.
    .....bN............vm.....
""")


def neck(length: int, y: int) -> list[Placed]:
    return [(grid("G G g H"), 25 + step, y + 3) for step in range(length)]


def draw(
    head: Picture, reach: int = 2, nod: int = 0, stride: int = 0, lift: int = 0, sink: int = 0
) -> Picture:
    """A `reach` below 0 has the head inside the shell."""
    rock = -2 if reach < 0 else reach // 4
    shell = lined(leaning(SHELL, rock), 9 + min(0, rock), 8 + sink)
    front = (
        [shell, (head, 20, 14 + sink), (STEAM, 28 + sink, 12 - sink * 2)]
        if reach < 0
        else [shell, *neck(reach + 2, 12 + nod), (head, 25 + reach, 11 + nod)]
    )
    return figure(
        SIZE,
        (TAIL, 6, 16 + sink + lift % 2),
        (dimmed(LEG), 14 - stride, 18 + min(0, lift)),
        (dimmed(LEG), 24 + stride, 18 - max(0, lift)),
        (LEG, 10 + stride, 19 - max(0, lift)),
        (LEG, 20 - stride, 19 + min(0, lift)),
        *front,
    )


def broken(rows_lost: int, shards_at: int) -> Picture:
    shell = SHELL.crop((0, rows_lost, SHELL.width, SHELL.height))
    jagged = grid("..wv....Bb...m. .wvvN.NBbbN.mmt")
    return figure(
        SIZE,
        (SHUT, 27, 18),
        (jagged, 10, 11 + rows_lost),
        (shell, 9, 13 + rows_lost),
        (SHARDS, 2, shards_at),
    )


def build() -> None:
    hurt = draw(SHUT, reach=0, nod=1, sink=1)
    save_monster(
        "tortile",
        FEET,
        idle=[draw(HEAD), draw(HEAD, 3), draw(HEAD, 3, 1, sink=1), draw(SHUT, 2, 1, sink=1)],
        move=[
            draw(HEAD, 3, stride=1),
            draw(HEAD, 2, nod=-1, lift=-1, sink=-1),
            draw(HEAD, 3, stride=-1),
            draw(HEAD, 2, nod=-1, lift=1, sink=-1),
        ],
        windup=[draw(CROSS, 0), draw(PEERING, -1, sink=1), draw(PEERING, -1, stride=-1, sink=2)],
        attack=[draw(CROSS, 9, stride=-2), draw(SHUT, 8, 1, stride=-2), draw(HEAD, 5)],
        flinch=[hurt, draw(SHUT, reach=1)],
        die=[hurt, broken(3, 7), broken(5, 14), dimmed(broken(7, 23))],
        pace=6,
    )
