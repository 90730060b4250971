"""The things that give light."""

from art.crawl.props.frame import SIZE, Props, placed, stacked, standing
from art.tools.pixels import Picture, compose, grid, recolored
from art.tools.sheets import Animation

FRAMES = 6

FLAME_TIPS = (
    "..o.. ..oo. .oao. .oyao oayao",
    "...o. ..... ..oo. .oaao oayao",
    "...R. ..... ..o.. .oao. oayao",
    "..... .o... .oo.. oaao. oayao",
    ".R... ..o.. .oo.. oayo. oyyao",
    "..... ..o.. ..o.. .oao. oayyo",
)
FLAME_ROOT = " aywya oywyo .aya."
WICKS = (".o. .a. aya ywy .x.", "o.. aa. ay. ywy .x.", "... .o. .y. ywy .x.")
SWAY = (0, 1, 0, 2, 1, 2)  # which of the wicks each frame shows

SCONCE = grid("""
    vmmts
    .tsd.
    .Hhu.
    tmtsd
    .shd.
    ..u..
""")
BRAZIER = grid("""
    .mttttttts.
    mRoayaaoRrs
    vmmmmttttss
    .mtttsssdd.
    ..tssssdd..
    ....tsd....
    ...tsdsd...
    ..ts.s.sd..
    .mt..d..sd.
""")
CANDLES = grid("""
    .....wwS.....
    .....wwS.....
    .....wSS.....
    .....SwH.....
    wwS..SSH.....
    wSH..SSH.....
    SwH..SSH..wwS
    SSH..SSH..wSH
    SSH.wSSH..SSH
    SSHHSSSHH.SHH
    .HhhHHHhhHHh.
""")
CRYSTAL = grid("""
    ......w......
    .....wiB.....
    ....wiiBb....
    ....wiBBb....
    ....iiBBb..i.
    .w..iiBCb.iBb
    wiB.iBBCb.iCb
    iiBbiBCCbiBCb
    .iBCbBCCbiCb.
    .iBCbBCcbBCb.
    ..BCcCCcBCc..
    .tmsCcctsccs.
    tssddssddsddd
""")
LANTERN = grid("""
    ...mt...
    ..m..s..
    ...ts...
    .mmttss.
    mtttssdd
    .tayyad.
    .tywwyd.
    .tywwyd.
    .toaaod.
    .mttssd.
    ...ts...
    ...ts...
    ...ts...
    ...ts...
    ...ts...
    ..mtsd..
    .mttsdd.
""")


def flame(frame: int) -> Picture:
    return grid(FLAME_TIPS[frame % FRAMES] + FLAME_ROOT)


def torch(frame: int) -> Picture:
    return stacked(standing(SCONCE, 29), placed(flame(frame), 23))


def brazier(frame: int) -> Picture:
    tongues = ((flame(frame + 2), 11, 14), (flame(frame + 4), 15, 14), (flame(frame), 13, 11))
    heart = grid("aywya ywwwy aywya")
    return stacked(standing(BRAZIER), compose(SIZE, *tongues, (heart, 13, 19)))


def candles(frame: int) -> Picture:
    spots = enumerate(((9, 17), (14, 13), (19, 19)))
    flames = [(grid(WICKS[SWAY[frame - number]]), x, y) for number, (x, y) in spots]
    return stacked(standing(CANDLES, 29), compose(SIZE, *flames))


def crystal(frame: int) -> Picture:
    """A gleam climbs the stone."""
    picture = standing(CRYSTAL)
    top = 27 - frame * 3
    band = recolored(picture.crop((0, top, SIZE[0], top + 2)), "iBCbc", "wiiBC")
    picture.alpha_composite(band, (0, top))
    return picture


def lantern(frame: int) -> Picture:
    glass = (("wy", "wy"), ("wy", "wa"), ("wy", "wy"), ("wy", "ya"), ("ao", "ya"), ("a", "y"))
    return standing(recolored(LANTERN, *glass[frame]))


def drawn() -> Props:
    speeds = {torch: 10, brazier: 10, candles: 8, crystal: 5, lantern: 6}
    return {
        fixture.__name__: Animation([fixture(frame) for frame in range(FRAMES)], fps)
        for fixture, fps in speeds.items()
    }


def put_out() -> Props:
    return {
        "torch_out": standing(SCONCE, 29),
        "brazier_out": standing(recolored(BRAZIER, "Roayr", "nddsn")),
        "candles_out": standing(CANDLES, 29),
        "crystal_out": standing(recolored(CRYSTAL, "wiBCbc", "mtsddn")),
        "lantern_out": standing(recolored(LANTERN, "wyao", "sdnn")),
    }
