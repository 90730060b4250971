"""The Troll: a hunched heap of muscle, whose fists hang to the floor."""

from dataclasses import dataclass

from art.crawl.monsters.posing import dimmed, lined, save_monster, toppled
from art.tools.painter import Material, Painter, Point, ball, tube
from art.tools.pixels import Picture, grid, recolored

SIZE, FEET = (56, 48), (26, 44)

HIDE = Material("egGl", line="e")
BELLY = Material("gGll")
PELT = Material("xuh")

HEAD = grid("""
    .....oR.o....
    ....RoRRRr...
    l...GrRrrGg..
    Gl.GllllllGg.
    gGGGeeeGGeee.
    .gGGGykGlGyk.
    ..gGGGGGlllG.
    ..gGwGGgGGGgw
    ..gGwveeeeevw
    ..gGGllllGGGg
    ...ggGGGGGgg.
""")
ROARING = grid("""
    ....oR.oR....
    ....RoRRRr...
    l...GrRrrGg..
    Gl.GeellllGe.
    gGGGGReeGeeR.
    .gGGGGGGlllG.
    ..gGGkkgGGGg.
    ..gGkkvkvkvk.
    ..gGwkqqqqqkw
    ..gGwvqrRrqvw
    ..gGGllllGGGg
    ...ggGGGGGgg.
""")
DAZED = recolored(HEAD, "yk", "gg")
FIST = grid("""
    ..GllGG..
    .GllllGGg
    GlllGGGGg
    GlGGGGGgg
    GGlGlGlGg
    gGGeGeGeg
    gGGeGeGeg
    .ggegege.
""")


@dataclass(frozen=True)
class Pose:
    lean: int = 0
    sink: int = 0
    near: Point = (15, 38)  # the fists
    far: Point = (38, 37)
    stride: int = 0
    lift: int = 0  # above 0 the near foot is off the floor, and below 0 the far one
    head: Picture | None = None


def leg(painter: Painter, hip: Point, ahead: int, lift: int, tone: int) -> None:
    x, y = hip[0] + ahead, 42.5 - max(0, lift)
    painter.paint(HIDE, tube([hip, (x, y - 1)], [3.4, 2.4]), ball((x + 1, y), 4, 1.8), tone=tone)


def arm(painter: Painter, shoulder: Point, fist: Point, tone: int) -> None:
    elbow = ((shoulder[0] + fist[0]) / 2 - 2, (shoulder[1] + fist[1]) / 2)
    painter.paint(HIDE, tube([shoulder, elbow, fist], [4.6, 2.8, 3.4]), tone=tone, shade=1)
    painter.mark(PELT, ball(fist, 6.4))
    painter.stamp(dimmed(FIST) if tone else FIST, (fist[0] - 4, fist[1] - 4))


def draw(pose: Pose) -> Picture:
    painter = Painter(*SIZE)
    x, y = 26 + pose.lean, 23 + pose.sink  # the middle of the chest
    hips = 35 + pose.sink / 2
    arm(painter, (x + 7, y), pose.far, tone=-1)
    leg(painter, (29, hips), -pose.stride, -pose.lift, tone=-1)
    leg(painter, (22, hips), pose.stride, pose.lift, tone=0)
    painter.paint(HIDE, ball((x - 1, y), 10, 8.5), ball((26, hips - 4), 8, 7), shade=1)
    painter.mark(BELLY, ball((29, hips - 5), 5, 5))
    painter.mark(PELT, ball((26, hips + 2), 11, 3.5))
    painter.stamp(grid("hwvhu hHhhu uhhuu .uhu. .u.x."), (25, hips - 1))
    face, left, top = lined(pose.head or HEAD, x - 2, y - 10 + max(0, pose.lean) // 2)
    painter.stamp(face, (left, top))
    arm(painter, (x - 7, y - 1), pose.near, tone=0)
    return painter.picture()


def fallen(bounce: int) -> Picture:
    painter = Painter(*SIZE)
    painter.paint(HIDE, tube([(30, 42), (41, 42 - bounce), (42, 38 - bounce)], [3, 2.4, 1.8]))
    painter.paint(HIDE, ball((26, 40 - bounce / 2), 11, 4.5 + bounce / 2))
    painter.mark(PELT, ball((36, 41), 4, 8))
    painter.stamp(toppled(DAZED).crop((0, 0, 11, 10)), (6, 34 - bounce))
    painter.paint(HIDE, tube([(19, 41), (23, 43), (27, 43)], 2.4), ball((29, 43), 3.6, 2.8))
    return painter.picture()


IDLE = [
    Pose(),
    Pose(sink=1),
    Pose(sink=1, near=(15, 39), far=(38, 38)),
    Pose(near=(15, 39), far=(38, 38)),
]
MOVE = [
    Pose(1, 1, (12, 37), (41, 36), stride=3),
    Pose(1, 0, (14, 37), (39, 36), stride=1, lift=-2),
    Pose(2, -1, (17, 36), (37, 36), stride=-1, lift=-3),
    Pose(2, 1, (21, 38), (36, 37), stride=-3),
    Pose(2, 0, (18, 37), (37, 36), stride=-1, lift=2),
    Pose(1, -1, (15, 36), (39, 35), stride=1, lift=3),
]
WINDUP = [
    Pose(-1, 1, (9, 28), (38, 34), stride=-1),
    Pose(-2, 0, (8, 14), (38, 29), stride=-2, head=ROARING),
    Pose(-3, -1, (12, 7), (37, 26), stride=-2, lift=-2, head=ROARING),
]
ATTACK = [
    Pose(6, 1, (47, 31), (33, 35), stride=-3, head=ROARING),
    Pose(7, 3, (46, 37), (31, 36), stride=-3, head=ROARING),
    Pose(3, 2, (30, 38), (39, 37), stride=-2),
]
FLINCH = [
    Pose(-3, 0, (11, 32), (38, 30), lift=-2, head=DAZED),
    Pose(-1, 1, (13, 36), (38, 35), head=DAZED),
]
DIE = [
    Pose(-3, -1, (8, 22), (40, 18), head=ROARING),
    Pose(-2, 5, (12, 40), (38, 40), stride=2, head=DAZED),
    Pose(-7, 9, (8, 38), (35, 28), stride=6, lift=-3, head=DAZED),
]


def build() -> None:
    save_monster(
        "troll",
        FEET,
        idle=[draw(pose) for pose in IDLE],
        move=[draw(pose) for pose in MOVE],
        windup=[draw(pose) for pose in WINDUP],
        attack=[draw(pose) for pose in ATTACK],
        flinch=[draw(pose) for pose in FLINCH],
        die=[*(draw(pose) for pose in DIE), fallen(2), dimmed(fallen(0))],
        pace=8,
    )
