"""Trees, rocks and peaks, and the great oak where the princess is kept."""

import random

from art.tools.painter import Material, Painter, ball, fur, slab, speckle, tube
from art.tools.pixels import Picture, blank, compose, grid, mirrored, outlined, recolored
from art.tools.scenery import (
    coordinates,
    distance,
    fill,
    foliage,
    noise,
    peak,
    plant,
    polygon,
    rock,
    shade,
    solid,
)

SMALL, LARGE = (32, 32), (96, 96)
VARIANTS = 4

TRUNK = grid(".hux. .hux. .hux. hhuxx")
FIR = grid("""
    ......l......
    .....lGg.....
    .....lGg.....
    ....lGGgg....
    ...llGGggg...
    ....egege....
    ...llGGggg...
    ..llGGGgggg..
    .llGlGGgGggg.
    ...egeegee...
    ..llGGGGggg..
    .llGGlGGgggg.
    lGlGGGGgGggeg
    .e.egeeegee.e
    .....hux.....
    .....hux.....
""")
DEAD_TREE = grid("""
    ..t.....t.....
    ..t..t..t...t.
    t..t.t.ts..ts.
    .tttsttsG.ts..
    .G..tts.GtsG..
    .G...tstts.G..
    .l...ttss..l..
    .....tss......
    .....tsd......
    ....ttsd......
    ....tssd......
    ..ttssdsd.....
""")
TOADSTOOLS = grid(
    "..KPPp..... .KwPPwp.... PPPPPppz... ...vm..lGG. ...vm.lwGGg ...vm...v.. ..vvmt..v.."
)
REEDS = grid("..h....h. ..u.h..u. ..G.u..G. l.G.G.lG. .lG.GlG.l .GGlGGGG. ..GgGgg..")
CRYSTALS = grid("...w.... ..wiB... ..wiB..w ..wiB.iB w.wiBiBb iBwiBiBb .iBiBBb. .iBiBbb.")
CRAG = grid(
    "....t..... ...tsd.... ...tsd..t. ..tssdntsd ..tsRdntdn .tssodnsdn .tsRddsdnn tsssdndnnn"
)
PALM = grid("""
    ..llG..llG...
    .lGGGllGGGGg.
    lG.gGGGGg..Gg
    G.lGGuuGGg..g
    ..G..uh..Gg..
    ..g...Hh..g..
    ......hu.....
    .......Hh....
    .......hu....
    .......Hh....
    ......Hhu....
""")
BOAT = grid("""
    .....hRR....
    .....hw.....
    ....whww....
    ...wwhwwv...
    ..wwvhwwvv..
    .wwwvhwwvvv.
    .....h......
    HHHHHHHHHHhh
    .hhhhhhhhuu.
    ..uuuuuuux..
""")
SEA_ROCK = grid("...vm.... ..vmtt... ..vmts.m. .vmttsmts imttsssdi .iwiiwii.")
ACORNS = grid("...uhu... ..uhhuu.. ...aoR... .uhuoRuhu uhhuuuhhu .aoR..aoR ..o....o.")
CAGE_TOP = grid("......mv...... ....mvvmmt.... ..mvvmmmmmtt.. .mvmmmmmmmtts.")
CAGED = grid("""
    .....y.y.y..
    .oo..yyyyy..
    oSSo.o...o..
    oSoo.ooooo..
    .ooo.okoko..
    ..oo.oSKSo..
    ..oooKKwKK..
    ...oKKKKKKP.
    ...KKKKKKPP.
""")


def leafy_tree(ramp: str, seed: int) -> Picture:
    painter = Painter(22, 24)
    painter.stamp(TRUNK, (9, 19))
    leaves = Material(ramp, texture=speckle(2, 0.22), line="")
    dice = random.Random(seed)
    for x, y, radius in ((11, 7, 5.5), (15.5, 12, 4.6), (6.5, 12, 4.6), (11, 14.5, 4.8)):
        painter.paint(leaves, ball((x + dice.uniform(-1, 1), y + dice.uniform(-1, 1)), radius))
    return painter.picture("")


def scattered(pictures: list[Picture], line: str) -> list[Picture]:
    """Each a little off the middle of its tile, so that a wood does not stand in rows."""
    tiles = []
    for number, (right, up) in enumerate([(-3, 2), (3, 6), (-2, 7), (2, 1)]):
        picture, tile = pictures[number % len(pictures)], blank(*SMALL)
        plant(tile, picture, SMALL[0] // 2 + right, SMALL[1] - up)
        tiles.append(outlined(tile, line))
    return tiles


def scenery() -> dict[str, list[Picture]]:
    seeds = range(VARIANTS)
    return {
        "oak": scattered([leafy_tree("egGl", seed) for seed in seeds], "n"),
        "fir": scattered([recolored(FIR, "lGg", "Gge"), FIR], "n"),
        "snowy_fir": scattered([recolored(FIR, "lGge", "wicN")], "N"),
        "maple": scattered([leafy_tree(ramp, 5) for ramp in ("qrRo", "rRoa", "hoay")], "x"),
        "willow": scattered([leafy_tree("necC", seed) for seed in seeds], "k"),
        "dead_tree": scattered([DEAD_TREE, mirrored(DEAD_TREE)], "k"),
        "toadstools": scattered([TOADSTOOLS, REEDS], "k"),
        "crystals": scattered([CRYSTALS], "N"),
        "crag": scattered([CRAG], "k"),
        "palm": scattered([PALM, mirrored(PALM)], "e"),
        "sea_rock": scattered([SEA_ROCK], "N"),
        "boat": scattered([BOAT, mirrored(BOAT)], "N"),
        "acorns": scattered([ACORNS], "x"),
    }


def mountain(height: int, seed: int) -> Picture:
    x, y = coordinates(LARGE)
    top = LARGE[1] - height
    shape, shadow = peak(LARGE, (48, top), 1.35, seed)
    shape &= y < 95 - (x - 48) ** 2 / 90
    snow = 1 - (y - top) / height * 0.75 + (rock(LARGE, (5, 8), seed) - 0.45) * 0.9
    picture = shade(snow, "tmiww", shape, 0)
    picture.alpha_composite(shade(snow, "NsbBB", shadow & shape, 0))
    return outlined(picture, "N")


def volcano() -> Picture:
    x, y = coordinates(LARGE)
    outline = [(20, 89), (32, 75), (40, 56), (56, 56), (64, 75), (76, 89), (60, 94), (36, 94)]
    cone = polygon(LARGE, outline)
    across = (x - 48) / (y - 42).clip(1)
    picture = shade(0.1 - across * 0.55 + rock(LARGE, (5, 10), 2), "knxuh", cone, 0)
    wander = across + (noise(LARGE, (8, 7), 3) - 0.5) * 0.35
    for stream, end in ((-0.3, 84), (0.08, 94), (0.42, 76)):
        for width, letter in ((2.4, "r"), (1.5, "o"), (0.6, "y")):
            fill(picture, cone & (abs(wander - stream) * (y - 42) < width) & (y < end), letter)
    for radius, letter in ((4, "u"), (3.2, "R"), (2.4, "a"), (1.3, "y")):
        fill(picture, distance(LARGE, (48, 56), 2.3) < radius, letter)
    return outlined(picture)


def great_oak() -> Picture:
    painter = Painter(*LARGE)
    bark = Material("xuhH", texture=fur(9, 0.25))
    roots = [tube([(48, 84), (48 + 9 * s, 91), (48 + 19 * s, 93)], [7, 4, 1]) for s in (-1, 1)]
    boughs = [tube([(48, 72), (48 + 12 * s, 62), (48 + 23 * s, 56)], [7, 4, 2]) for s in (-1, 1)]
    painter.paint(bark, tube([(48, 86), (48, 58)], [12, 10]), *roots, *boughs)
    painter.paint(Material("kz"), slab([(40, 93), (40, 76), (48, 71), (56, 76), (56, 93)]))
    tree = painter.picture("")
    for seed, (x, y) in enumerate([(30, 20), (10, 30), (48, 30), (18, 39), (42, 39), (29, 33)]):
        tree.alpha_composite(foliage((40, 31), "zpPKKw", seed), (x - 1, y + 1))
    bars = blank(14, 11)
    fill(bars, (coordinates(bars.size)[0] % 4 == 1) | (coordinates(bars.size)[1] == 10), "m")
    fill(bars, solid(bars) & (coordinates(bars.size)[0] > 7), "t")
    cage = [(bars, 41, 80), (CAGE_TOP, 41, 76), (CAGED, 41, 81)]
    return outlined(compose(LARGE, (tree, 0, 0), *cage), "k")
