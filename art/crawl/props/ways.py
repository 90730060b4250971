"""Stairs, signs and pressure plates."""

from PIL import ImageOps

from art.crawl.props.doors import PADLOCK
from art.crawl.props.frame import Props, placed, stacked, standing
from art.tools.pixels import grid
from art.tools.sheets import Animation

SIGN = grid("""
    ......Hh......
    SSSSSSSSSSSSSH
    SwSSSSSSSSSSHh
    SSuuSuuuSuuSHh
    .SSSSSSSSSSSHh
    SSuuuuSuuuSSH.
    SSSSSSSSSSSHHh
    HHuuHuuuHHHHHh
    hhhhhhhhhhhhhu
    ......xx......
    ......hu......
    ......Hu......
    ......Hu......
    .....Hhuu.....
""")
STAIRS = grid("""
    ......vvvmvvmt......
    ...vvmsmmtsmmtsmt...
    .vvmmtskkkkkksttssd.
    .mmtskkkkkkkkkkkssd.
    vssskkkkkkkkkkkkkddd
    vmtkkkkkkkkkkkkkktsd
    mmtkkkkkxxxxkkkkktsd
    sssnkkkkkkkkkkkknddn
    vmtnkkxuuuuuuxkkntsd
    mmtnkkxxxxxxxxkkntsd
    sssdnuhhhhhhhhundddn
    vmtdnuuuuuuuuuundtsd
    mmtdkxxxxxxxxxxkdtsd
    ssshHHHHHHHHHHHHhddn
    vmthhhhhhhhhhhhhhtsd
    mmtxxxxxxxxxxxxxxtsd
    sSwwSSSSSSSSSSSSSSHn
    .HHHHHHHhHHHHHHHHhh.
""")
START = grid("""
    ...........kwwwS
    ...........kwSSS
    ...........kSSSH
    .......kvvvkHHHh
    .......kvmmksssd
    .......kmmmkssdd
    ...kvvvktttkdddd
    ...kvmmkssssssds
    ...kmmmksssdssds
    vvvktttkdddddddd
    vmmksssssdssssdd
    mmmksssssdssssdd
    tttkdddddddddddd
    sssssdsssssdsssd
    dddddnddddddnddn
""")
PLATE = grid("""
    .vvvvvvvvvm.
    vmmmmmmmmmmt
    vmtmmaommtmt
    vmmmammommmt
    vmmammmmommt
    vmmmommhmmmt
    vmtmmohmmtmt
    mmmmmmmmmmtt
    tssssssssssd
    .dddddddddd.
""")
PLATE_DOWN = grid("""
    .nnnnnnnnnn.
    nddddddddddd
    ndsssyassssd
    ndssyssasssd
    ndsyssssassd
    ndssassosssd
    ndsssaossssd
    ndsssssssssd
    .tttttttttt.
""")
ARROW = grid("""
    ...wya...
    ...yya...
    ...yya...
    wwyyyaaao
    .yyyyaao.
    ..yyaao..
    ...yao...
    ....o....
""")


def stairs() -> Animation:
    """An arrow bobs over the way down."""
    archway = standing(STAIRS, 31)
    return Animation([stacked(archway, standing(ARROW, y)) for y in (11, 11, 12, 13, 13, 12)], 6)


def drawn() -> Props:
    return {
        "sign": standing(SIGN, 29),
        "stairs": stairs(),
        "start": standing(START, 31),
        "plate": standing(PLATE, 29),
        "plate_down": standing(PLATE_DOWN, 29),
    }


def stairways() -> Props:
    """The way back up, and both ways barred."""
    steps, arrow = standing(START, 31), ImageOps.flip(ARROW)
    rising = [stacked(steps, standing(arrow, y)) for y in (13, 13, 12, 11, 11, 12)]
    bars = grid("vs.vs.vs.vs " * 3 + "mwmmwmmwmmw " + "vs.vs.vs.vs " * 7)
    barred = stacked(placed(bars, 29), standing(PADLOCK, 27))
    return {
        "stairs_locked": stacked(standing(STAIRS, 31), barred),
        "stairs_up": Animation(rising, 6),
        "stairs_up_locked": stacked(steps, barred),
    }
