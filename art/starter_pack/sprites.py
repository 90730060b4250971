"""The starter pack's monster and weapon. Both are kept small, so that they are easy to redraw."""

from art.crawl.monsters.posing import dimmed, figure, leaning
from art.tools.pixels import Picture, compose, grid, outlined
from wickhollow.workshop.new_pack import STARTER_PACK

FOLDER = STARTER_PACK / "sprites" / "mine"
SIDE = 24
COLUMNS = 4

CAP = grid("""
    .....RRRRRR.....
    ...RoowwRRRRr...
    ..RooRwwRRRwwr..
    .RoRRRRRRRRwvrr.
    .wwRRRRwwRRRrrr.
    RwvRRRRwvRRrrwvq
    rrRRRRRRRrrrrrqq
    .qrrrrrrrrrqqqq.
""")
SULKING = grid("""
    HHHHHHHh
    SwSkSSkH
    SwwkwwkH
    SwwwwwSH
    SwwwuuSH
    .SSSSHH.
""")
SHOUTING = grid("""
    HHkHHHHk
    SwSkSSkH
    SwwwwwSH
    SwwkkkSH
    SwwkrkSH
    .SSSSHH.
""")
WINCING = grid("""
    HHHHHHHh
    SwkkSkkH
    SwwwwwSH
    SwwwkwSH
    SwwwwwSH
    .SSSSHH.
""")
FOOT = grid("HHh")
SPORES = grid("l..l ..l. l... ...l .l..")

HORSESHOE = grid("""
    ..yyyyw
    .yauaua
    yao....
    yu.....
    yay....
    .aauauy
    ..ooooo
""")


def shroom(face: Picture, sink: int = 0, lean: int = 0, lifted: int | None = None) -> Picture:
    feet = [(FOOT, x, 21 - (side == lifted)) for side, x in enumerate((8, 13))]
    cap = leaning(CAP, lean), 4 + lean // 2 + min(0, lean), 7 + sink
    return figure((SIDE, SIDE), *feet, (face, 8 + lean // 2, 15 + min(0, sink)), cap)


def frames() -> list[Picture]:
    """In the order of shroom.toml."""
    puff = compose((SIDE, SIDE), (shroom(SHOUTING, lean=2), 0, 0), (SPORES, 19, 16))
    flat = figure((SIDE, SIDE), (CAP, 4, 14))
    return [
        *(shroom(SULKING, sink) for sink in (0, 1)),
        *(shroom(SULKING, 0, lean, foot) for lean, foot in ((1, 0), (-1, 1))),
        *(shroom(SHOUTING, -1, lean) for lean in (-1, -2)),
        puff,
        shroom(WINCING, 1, -2),
        shroom(WINCING, 1),
        shroom(WINCING, 4),
        flat,
        dimmed(flat),
    ]


def horseshoe() -> Picture:
    return outlined(compose((16, 16), (HORSESHOE, 5, 4)))


def build() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    cells = [(it, n % COLUMNS * SIDE, n // COLUMNS * SIDE) for n, it in enumerate(frames())]
    size = COLUMNS * SIDE, len(cells) // COLUMNS * SIDE
    compose(size, *cells).save(FOLDER / "shroom.png", optimize=True)
    horseshoe().save(FOLDER / "horseshoe.png", optimize=True)
