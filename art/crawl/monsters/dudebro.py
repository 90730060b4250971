"""The DudeBro: a rusty knight who skips leg day and wears his cap backward. He flexes first."""

from dataclasses import dataclass

from art.crawl.monsters.posing import figure, leaning, lined, save_monster, toppled
from art.tools.pixels import Picture, grid, mirrored, recolored

SIZE, FEET = (48, 40), (22, 36)

HEAD = grid("""
    ......BBBb..
    .....BiBBbb.
    BBBBbBBBbbN.
    .NNNtvvmmmts
    ....mvkkkkkk
    ....mvkikkik
    ....hmtkkfkk
    ....ohtfffff
    ....uhsfwwwH
    .....ssHfffH
""")
OUCH = recolored(HEAD, "wi", "qk")
CHEST = grid("""
    .mvvvmmmmmmmt.
    mvwwvvmtvvvmmt
    mvwvvvmtvvmmho
    tmvvvmtsmmmohu
    sttmmtssttthuu
    .sssssoohssus.
    ..stvmohhhus..
    ...stmmthus...
    ...sttttsss...
    ...xxxayxxx...
    ...ohhushhu...
""")
PAULDRON = grid("""
    ..w....
    .ooohh.
    oaoohhu
    oohhhhu
    mvvmhuu
    .mmtts.
""")
HANGING = grid("""
    .fffH.
    fSffHh
    ffffHh
    .ffHh.
    .sssss
    mvvmmt
    mvmmts
    tmmhhu
    .shuu.
""")
FLEXING = grid("""
    .mvvm.....
    mvwvmt....
    mvmoht....
    .tmhs.....
    .vmt..ff..
    .ffH.fSff.
    fSfHfSfffH
    ffffffffHh
    .HHHHHHHh.
""")
PUNCHING = grid("""
    ..fff......mvvm.
    .fSSff.fvmmvwvmt
    fffffffHmmtvmoht
    HffffHHHthsmmhus
    .HHHh......tsss.
""")
# Each arm, and where its corner lies from the chest's.
NEAR_ARMS = {
    "down": (HANGING, -6, 3),
    "fore": (HANGING, -4, 3),
    "back": (HANGING, -7, 2),
    "flex": (FLEXING, -12, -5),
    "punch": (PUNCHING, 6, 1),
}
FAR_ARMS = {
    "down": (HANGING, 13, 3),
    "fore": (HANGING, 14, 2),
    "back": (HANGING, 11, 3),
    "flex": (mirrored(FLEXING), 15, -5),
}
LEGS = {
    "stand": grid("...mt...ts... ...vh...ms... ...mt...hu... ...ht...ts... ...mvt..tms.."),
    "stride": grid("...ts..mt.... ..ts....vh... .hu......mt.t .ts......hmvt ..s.......t.."),
    "pass": grid("....mt.ts.... ....vh..ms... ....mt.hu.... ....ht.tts... ....mvt......"),
    "stride2": grid("...mt..ts.... ..vh....ms... .mt......hu.s .hm......ttms ..t.......s.."),
    "pass2": grid("....ts.mt.... ....ms..vh... ....hu.mt.... ....ts.hmv... ....tms......"),
    "kneel": grid("............. ............. ............. .m..mt..tms.. .tmhvh..hts.."),
}
KNOCKED_OUT = grid("""
    ..mvvvvmt..
    .mvvmmmmmt.
    vkfkfffkfks
    vfkfffffkfs
    mkfkfffkfks
    mffffffffHs
    hoffqqqfHs.
    .uhHfKKHs..
    .....KK....
""")
STIFF_LEGS = grid("""
    ..mvvt.....
    ...mt......
    ...vh.mvvt.
    ...mt..mt..
    ..mt...vh..
    ..ht..mt...
    .mt..mt....
    mt..ht.....
    tmmmt......
    sstts......
""")
CAP = grid("...BBBb. ..BiBBbb BBBBBbbN")
GLINT = grid("..y.. ..w.. ywwwy ..w.. ..y..")


@dataclass(frozen=True)
class Pose:
    legs: str = "stand"
    near: str = "down"
    far: str = "down"
    lean: int = 0
    sink: int = 0
    nod: int = 0
    hurt: bool = False
    glint: bool = False


def draw(pose: Pose) -> Picture:
    x, y = 15 + pose.lean, 20 + pose.sink  # the chest's corner
    punching = pose.near == "punch"
    near, far = (
        lined(arm, x + right, y + down)
        for arm, right, down in (NEAR_ARMS[pose.near], FAR_ARMS[pose.far])
    )
    return figure(
        SIZE,
        far,
        lined(recolored(PAULDRON, "aovm", "ohmt"), x + 11, y - 2),
        (LEGS[pose.legs], 16, 31),
        (leaning(CHEST, pose.lean), min(x, 15), y),
        lined(OUCH if pose.hurt else HEAD, x + pose.lean // 2, y - 9 + pose.nod),
        near,
        lined(PAULDRON, x + 2 if punching else x - 4, y - 2 + 2 * punching),
        *[(GLINT, x + 12, y - 13)] * pose.glint,
    )


def scrap(bounce: int) -> Picture:
    """He lies on his back with his thin legs in the air, and his cap has rolled away."""
    return figure(
        SIZE,
        (STIFF_LEGS, 31, 24 - bounce),
        (toppled(CHEST).crop((0, 3, 11, 11)), 21, 29),
        lined(KNOCKED_OUT, 10, 28 - bounce),
        lined(grid(".fffH.mvmt fSffHsmmts .HHh..thu."), 20, 34),
        (CAP, 1, 33 - bounce * 2),
    )


IDLE = [Pose(), Pose(nod=1), Pose(sink=1, nod=1), Pose(sink=1)]
MOVE = [
    Pose("stride", "back", "fore", lean=1, sink=1),
    Pose("pass", lean=1),
    Pose("stride2", "fore", "back", lean=1, sink=1),
    Pose("pass2", lean=1),
]
WINDUP = [
    Pose(near="flex", sink=1),
    Pose(near="flex", far="flex", lean=-1),
    Pose(near="flex", far="flex", lean=-1, nod=-1, glint=True),
]
ATTACK = [
    Pose("stride2", "punch", "back", lean=4, sink=1),
    Pose("stride2", "punch", "back", lean=3, sink=2, nod=1),
    Pose("stride2", "fore", "back", lean=2, sink=1),
]
FLINCH = [Pose("stride", "back", "fore", lean=-3, hurt=True), Pose(lean=-1, sink=1, hurt=True)]
DIE = [
    FLINCH[0],
    Pose("kneel", "flex", sink=3, hurt=True),
    Pose("kneel", "back", "flex", lean=-5, sink=4, nod=1, hurt=True),
]


def build() -> None:
    save_monster(
        "dudebro",
        FEET,
        idle=[draw(pose) for pose in IDLE],
        move=[draw(pose) for pose in MOVE],
        windup=[draw(pose) for pose in WINDUP],
        attack=[draw(pose) for pose in ATTACK],
        flinch=[draw(pose) for pose in FLINCH],
        die=[*(draw(pose) for pose in DIE), scrap(2), scrap(0)],
        pace=8,
    )
