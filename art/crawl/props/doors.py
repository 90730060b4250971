"""Doors and gates. Each fills its tile from wall to wall, and leaves its frame when it opens."""

import math

from PIL import Image

from art.crawl.props.frame import SIZE, TILE_LEFT, TILE_TOP, Props, placed, stacked
from art.tools.pixels import LETTERS, Picture, compose, grid, outlined, recolored
from art.tools.sheets import Animation

ARCH = grid("""
    .....kkkkkk.....
    ..kkkkvvvmkkkk..
    kkvvmsvmmtsvmmkk
    vmmttsmmttsmttts
    mttsskkkkkkssttd
    mtskk......kkssd
    ssk..........kdd
    mt............ts
    mt............ts
    ts............sd
    sd............dn
    mt............ts
    mt............ts
    ts............sd
    sd............dn
    mt............ts
    mt............ts
    ts............sd
    sd............dn
    mt............ts
    ss............dn
""")
DOOR = grid("""
    ...xxxxxx...
    .xxhuhhuhxx.
    xhuHhuHhuhux
    xHuHhuHhuhux
    xmmmmtttttsx
    xtvtstvsstdx
    xhuhhuhhuhux
    xHuHhuHhuhux
    xHuHhuHhyaux
    xHuHhuHyxxax
    xHuHhuHaxxox
    xHuHhuHhaoux
    xmmmmtttttsx
    xtvtstvsstdx
    xhuhhuhhuhux
    kxxxxxxxxxxk
""")
BARS = ".vs.vs.vs.vs "
RAIL = "mwmmwmmwmmwt sttsttsttstd "
GATE = grid(BARS * 4 + RAIL + BARS * 4 + RAIL + BARS * 2 + ".mk.mk.mk.mk .t..t..t..t.")
POST = grid("""
    kkkkkkkkkk
    kvvvvvvvmk
    kvmmmmmmtk
    kmtttttttk
    ksssssssdk
    kkkkkkkkkk
""")
SIDE_DOOR = grid("""
    .kSHuHhxk.
    .kSHuHhxk.
    .kvmmttsk.
    .kmtvtsdk.
    .kSHuHhxk.
    kkSHuHhxkk
    yaSHuHhxya
    aoSHuHhxao
    kkSHuHhxkk
    .kSHuHhxk.
    .kvmmttsk.
    .kmtvtsdk.
    .kSHuHhxk.
    .kSHuHhxk.
    .kSHuHhxk.
    .kSHuHhxk.
""")
SPEAR = grid(".w. wvt" + " .v." * 13)
PADLOCK = grid(".yao. .y.o. yyaao yakoo aakoh aoohh")


def swung(width: int) -> Picture:
    """The door turned on its left hinges, so that it looks narrower and its ring is hidden."""
    leaf = recolored(DOOR, "yaox", "hhuu").resize((width, DOOR.height), Image.Resampling.NEAREST)
    return stacked(outlined(compose(SIZE, (leaf, TILE_LEFT + 2, TILE_TOP))), placed(ARCH, 32))


def raised(height: int) -> Picture:
    bars = GATE.crop((0, height, GATE.width, GATE.height))
    lock = [] if height else [outlined(compose(SIZE, (PADLOCK, 14, 21)))]
    return stacked(outlined(placed(bars, 32 - height)), placed(ARCH, 32), *lock)


def between_posts(leaf: Picture) -> Picture:
    return stacked(placed(POST, TILE_TOP + 1), leaf, placed(POST.crop((0, 0, 10, 4)), 32))


def side_swung(angle: int) -> Picture:
    """The door turns about its upper post, and shows more of its face the further it goes."""
    face = DOOR.crop((0, 3, DOOR.width, DOOR.height))
    face.paste(LETTERS["S"], (0, 0, face.width, 1))
    across, down = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    leaf = compose(SIZE)
    for step in range(face.width):
        plank = face.crop((step, 0, step + 1, face.height))
        leaf.alpha_composite(plank, (15 + round(step * across), 7 + round(step * down)))
    return stacked(between_posts(compose(SIZE)), outlined(leaf))


def side_sunk(depth: int) -> Picture:
    """Seen edge on, bars would look like a ladder. So they stand aslant, and sink to open."""
    spears = []
    for number in range(4):
        x, ground = 10 + number * 3, 22 + number * 3
        spear = compose(SIZE, (SPEAR, x - 1, ground - SPEAR.height + depth))
        for rail in (ground - 10 + depth, ground - 3 + depth):
            if number < 3:
                spear.alpha_composite(grid("t. .t"), (x + 1, min(rail, SIZE[1])))
        spear.paste(LETTERS["."], (0, ground, *SIZE))
        spears.append(spear)
    bars = outlined(stacked(*spears))
    lock = [] if depth else [outlined(compose(SIZE, (PADLOCK, 13, 19)))]
    return stacked(between_posts(compose(SIZE)), bars, *lock)


def opening(frames: list[Picture]) -> Animation:
    return Animation(frames, 14, loop=False)


def drawn() -> Props:
    return {
        "door": stacked(placed(DOOR, 32), placed(ARCH, 32)),
        "door_opening": opening([swung(width) for width in (11, 8, 5, 4, 3)]),
        "gate": raised(0),
        "gate_opening": opening([raised(height) for height in (1, 2, 4, 7, 10, 12, 13)]),
        "side_door": between_posts(placed(SIDE_DOOR, 32)),
        "side_door_opening": opening([side_swung(angle) for angle in (25, 45, 65, 80, 90)]),
        "side_gate": side_sunk(0),
        "side_gate_opening": opening([side_sunk(depth) for depth in (1, 2, 4, 7, 10, 12, 14)]),
    }
