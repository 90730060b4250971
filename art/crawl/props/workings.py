"""Levers, bells, gongs, portals and secret doors."""

import math

from PIL import ImageDraw

from art.crawl.props.frame import SIZE, TILE_LEFT, TILE_TOP, Props, placed, stacked, standing
from art.tools.pixels import LETTERS, Picture, compose, grid, outlined, recolored
from art.tools.sheets import Animation

BLOCK = grid("""
    ...vvmmmt...
    ..vmkkkkts..
    .vmmmyattss.
    vmmmmaotttsd
    mttttttsssdd
    tssssssddddd
""")
KNOB = grid(".oR. owRr RRRr .rq.")
RING = grid("""
    ......vvmmmt......
    ....vvmmPPmtts....
    ...vmmts..stsss...
    ..vmts......tssd..
    .vPPs........tPPd.
    .vmt..........tsd.
    vmts..........tssd
    vmt............tsd
    sss............ddd
    vmt............tsd
    vPt............tPd
    mPt............tPd
    vmt............tsd
    sss............ddd
    vmt............tsd
    vmts..........tssd
    mmtt..........tssd
    sssd..........dddn
    vvmmvvvmmmmmmmttsd
    mtttttttssssssssdd
""")
CRACK = grid("""
    ................
    .........k......
    ........k.......
    ........k.......
    .......kk.......
    ......k..kk.....
    ...kkk.....k....
    ..k...k.....k...
    ......k.........
    .......k........
    .......kk.......
    ......k..k......
    ......k...kk....
    .....k..........
    .....k..........
    ................
""")
GAP = grid("""
    ndddddddnddddddn
    dstdddddnddsdddd
    dnnddsddnddddmtd
    ddddddddndddtssn
    nnnnnnnnnnnnnnnn
    dddndddddddndddd
    dddnddsddddndsdd
    dddnddddtsdndddd
    dsdnddddnndndddd
    nnnnnnnnnnnnnnnn
    dmtdddddnddddddd
    tssnddddnddsdddd
    dnnddsddndddddtd
    ddddddddndddddnd
    ddddtsddnddddddd
    nnnnnnnnnnnnnnnn
""")
BELL = grid("""
    ....aoo....
    ...ywaao...
    ..yywaaoo..
    ..ywaaaoo..
    ..ywaaaoh..
    .yywaaaooh.
    .ywaaaaooh.
    yyyyaaaoooh
    .hhhhuuhhh.
    .....ao....
""")
GONG = grid("""
    ...h.....h...
    ...hyyyaah...
    ..yyaaaaaoo..
    .yaaooooaaoo.
    yaaoaaaayaaoh
    yaoaaywaayaoh
    yaoaayyoayaoh
    aaoaaaooayaoh
    aaaoaaaayaooh
    .oaayyyyaooh.
    ..ooaaaoohh..
    ....ohhhh....
""")
SWIRL = "NzpPKwPp"


def lever(degrees: int) -> Picture:
    """Its knob turns from red to green as it passes the top."""
    turn = math.radians(degrees)
    x, y = round(15.5 + 10 * math.sin(turn)), round(24 - 10 * math.cos(turn))
    handle = compose(SIZE)
    pen = ImageDraw.Draw(handle)
    pen.line((16, 24, x + 1, y), LETTERS["h"])
    pen.line((15, 24, x, y), LETTERS["S"])
    knob = recolored(KNOB, "oRrq", "lGge") if degrees > 0 else KNOB
    handle.alpha_composite(knob, (x - 1, y - 2))
    return outlined(stacked(handle, placed(BLOCK, 29)))


def hung(thing: Picture, swing: int = 0) -> Picture:
    """From a wooden frame, with a cord to pull. The lower a row is, the farther it swings."""
    frame = compose(SIZE)
    pen = ImageDraw.Draw(frame)
    for left in (5, 25):
        pen.rectangle((left, 8, left + 1, 28), LETTERS["u"])
        pen.line((left, 8, left, 28), LETTERS["H"])
        pen.rectangle((left - 1, 27, left + 2, 29), LETTERS["t"])
    pen.rectangle((3, 8, 28, 10), LETTERS["h"])
    pen.line((3, 8, 28, 8), LETTERS["H"])
    pen.line((23, 11, 23, 24), LETTERS["S"])
    pen.line((23, 24, 23, 26), LETTERS["R"])
    for y in range(thing.height):
        left = 15 - thing.width // 2 + round(swing * y / thing.height)
        frame.alpha_composite(thing.crop((0, y, thing.width, y + 1)), (left, 11 + y))
    return outlined(frame)


def swinging(thing: Picture) -> Animation:
    return Animation(
        [hung(thing, swing) for swing in (3, 0, -3, 0, 2, 0, -2, 0, 1, -1, 0)], 9, False
    )


def portal(frame: int) -> Picture:
    """Each pixel takes its colour from its angle and its distance, which makes a spiral."""
    swirl = compose(SIZE)
    for y in range(12, 29):
        for x in range(10, 22):
            across, down = x - 15.5, (y - 20.5) * 0.75
            turns = math.atan2(down, across) / math.tau + math.hypot(across, down) / 7
            swirl.putpixel((x, y), LETTERS[SWIRL[int(turns * 8 + 8 + frame) % 8]])
    return outlined(stacked(swirl, placed(RING, 31)))


def on_its_tile(drawing: Picture) -> Picture:
    return compose(SIZE, (drawing, TILE_LEFT, TILE_TOP))


def drawn() -> Props:
    return {
        "lever": lever(-40),
        "lever_pulling": Animation([lever(angle) for angle in (-25, 0, 25, 48, 40)], 18, False),
        "bell": hung(BELL),
        "bell_pulling": swinging(BELL),
        "gong": hung(GONG),
        "gong_pulling": swinging(GONG),
        "portal": Animation([portal(frame) for frame in range(8)], 10),
        "portal_locked": standing(recolored(RING, "P", "d"), 31),
        "crack": on_its_tile(outlined(CRACK, "t")),
        "gap": on_its_tile(GAP),
    }
