"""The Munk: a hood with two lights in it. It spreads its arms, and a halo gathers, as it chants."""

from dataclasses import dataclass

from art.crawl.monsters.posing import Placed, dimmed, figure, leaning, lined, save_monster
from art.tools.pixels import Picture, grid, mirrored, recolored

SIZE, FEET = (40, 40), (20, 36)

HOOD = grid("""
    ...SH.......
    ...SSHH.....
    ..SSHHHHh...
    .SSHHHSSShh.
    .SHHHSxxxxh.
    SHHHSxkkkkxh
    SHHHSkkkkkkh
    HHhHSkkkkkkh
    HhhHHkkkkkkh
    hhhhHxkkkkxu
    .uhhhHxkkxu.
""")
FACES = {
    "calm": grid("iC.iC CC.CC"),
    "shut": grid("..... cc.cc"),
    "wide": grid("wi.wi ii.ii ..... ..C.."),
    "singing": grid("wi.wi ..... ..i.. .i.i. ..i.."),
}
ROBE = grid("""
    ...HHhhhhhu...
    ..SHHhhhhhuu..
    ..SHHhhhhhuu..
    ..HHhhhhhhuu..
    ..HHhhhhhhux..
    ..hHhhhhhuux..
    ..SwSSSSwSHh..
    ..HHhuhhSuux..
    .SHHhuhhShuux.
    .SHhhuhhwhuux.
    .HHhuhHhhhuux.
""")
HEMS = [
    grid("SHHhuhHhhhuuux cCCccCCcCcccc. ....HH...HH..."),
    grid("SHHuhHHhhhhuux CCc.cCCcCCccc. ..HH.......fH."),
    grid(".HHhuhHhhhuux. .cCCcCCccCcc.. ......ffH....."),
    grid("SHhhuhhHhuhuux cCCccCcCCc.ccc ..fH.......HH."),
]
BEADS = grid("C.....C .i...C. ..CiC..")
PRAYING = grid("""
    .........w..
    SH......wwv.
    SHHHHHHCwwvc
    HHHHhhhCvvmc
    .hhhhhhC.uc.
    ...uuhuc.u..
""")
SPREAD = grid("""
    w.w....
    www....
    .wv....
    CCCc.HH
    SHHHHHh
    HHhhhhu
    Hhhuu..
    hhu....
    hu.....
""")
PUSHING = grid("""
    ............w
    SHH.......C.w
    SHHHHHHHHHCww
    .hhHHhhhhhCwv
    ...uuhhhhuc..
    .......uuuc..
""")
HALO = grid("""
    ......CiiwiiC......
    ....Ci.......iC....
    ......CiiiiiC......
    ...................
    .i...............i.
    iwi.............iwi
    .i...............i.
""")
HEAP = grid("""
    ......SH..............
    .....SSHHHh...........
    ....SHHHSSShh.........
    ...HHHHSxkkxh.........
    ..SHHhhHkkkkxuhhu.....
    .SHHHuhhHxxxuhHhhuu..C
    SHHhhuhHHhhuhhhhuuu...
    cCCccCCcCccCcccccc.C.C
""")


@dataclass(frozen=True)
class Pose:
    face: str = "calm"
    arms: str = "praying"
    hem: int = 0
    lean: int = 0
    sink: int = 0
    nod: int = 0
    halo: int = 0  # 1 is faint, and 2 is bright


def arms(pose: Pose, x: int, y: int) -> list[Placed]:
    if pose.arms == "spread":
        lift = pose.halo
        return [(SPREAD, x - 4, y - 2 - lift), (mirrored(SPREAD), x + 11, y - 2 - lift)]
    if pose.arms == "pushing":
        return [lined(PUSHING, x + 6, y + 1)]
    return [lined(PRAYING, x + 3, y + 1)]


def draw(pose: Pose) -> Picture:
    x, y = 13 + pose.lean, 22 + pose.sink  # the robe's corner
    left, top = x + 2 + pose.lean // 2, y - 10 + pose.nod  # the hood's
    robe = ROBE.crop((0, 0, ROBE.width, ROBE.height - max(0, pose.sink)))
    halo = HALO if pose.halo == 2 else recolored(HALO, "Ciw", "cCi")
    return figure(
        SIZE,
        *[(halo, left - 4, top - 5)] * bool(pose.halo),
        (leaning(robe, pose.lean), min(x, 13), y),
        (HEMS[pose.hem], 13, 33 + min(0, pose.sink)),
        (BEADS, x + 4, y + 1),
        lined(HOOD, left, top),
        (FACES[pose.face], left + 6, top + 5 + (pose.face == "calm")),
        *arms(pose, x, y),
    )


IDLE = [Pose(), Pose(nod=1), Pose("shut", sink=1, nod=1), Pose(sink=1)]
MOVE = [Pose(hem=hem, lean=1, sink=hem % 2) for hem in (1, 2, 3, 0)]
WINDUP = [
    Pose("wide", "spread"),
    Pose("wide", "spread", hem=2, sink=-1, halo=1),
    Pose("singing", "spread", hem=2, lean=-1, sink=-3, halo=2),
]
ATTACK = [
    Pose("singing", "pushing", hem=1, lean=3, halo=2),
    Pose("singing", "pushing", hem=3, lean=2, sink=1, halo=1),
    Pose("wide", lean=1),
]
FLINCH = [Pose("shut", "spread", hem=1, lean=-3), Pose("shut", lean=-1, sink=1)]
DIE = [
    Pose("singing", "spread", lean=-2),
    Pose("shut", sink=3, nod=1),
    Pose("shut", lean=1, sink=7, nod=3),
]


def build() -> None:
    save_monster(
        "munk",
        FEET,
        idle=[draw(pose) for pose in IDLE],
        move=[draw(pose) for pose in MOVE],
        windup=[draw(pose) for pose in WINDUP],
        attack=[draw(pose) for pose in ATTACK],
        flinch=[draw(pose) for pose in FLINCH],
        die=[*(draw(pose) for pose in DIE), figure(SIZE, (dimmed(HEAP), 10, 29))],
        pace=7,
    )
