"""The Troll: a hunched heap of muscle, whose fists hang to the floor."""

from dataclasses import dataclass

from art.crawl.monsters.posing import dimmed, inked, lined, save_monster
from art.tools.painter import Material, Painter, Point, ball, tube
from art.tools.pixels import Picture, compose, grid

SIZE, FEET = (56, 48), (26, 44)

HIDE = Material("gGGl", line="e")
BELLY = Material("gGll")
PELT = Material("xuh")

HEAD = grid("""
    .....oR.o.....
    ....RoRRRr....
    l...GrRrrGg...
    Gl.GeellllGe..
    gGGlGeeeGeeeg.
    .gGGGwwkGwwk..
    ..gGGgggllllG.
    ..gGwGGgGllGgw
    ..gGwvGGggggvw
    ..gGwveeeeeevw
    ..gGGlllllGGGg
    ...ggGGGGGGgg.
""")
ROARING = grid("""
    ....oR.oR....
    ....RoRRRr...
    l...GrRrrGg..
    Gl.GeellllGe.
    gGGGGwRkGwRk.
    .gGGGGGGlllG.
    ..gGGkkgGGGg.
    ..gGkkvkvkvk.
    ..gGwkqqqqqkw
    ..gGwvqrRrqvw
    ..gGGllllGGGg
    ...ggGGGGGgg.
""")
DAZED = compose(HEAD.size, (HEAD, 0, 0), (grid("GeeGeeG eGGGGGe"), 5, 4))
DEAD = grid("""
    .....ll.w....
    ...GlllGwGl..
    .oGlklkGeGGG.
    oRGGGkGGeGGGg
    RRrGkGkGwGGg.
    .rrgGGGwvGgg.
    ...gggggggg..
    ....gG.......
""")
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
    punching = pose.near[0] > x
    arm(painter, (x - 2, y + 4) if punching else (x - 7, y - 1), pose.near, tone=0)
    face, left, top = lined(pose.head or HEAD, x - 2, y - 11)
    painter.stamp(face, (left, top))
    return inked(painter.picture(outline=""))


def fallen(bounce: int) -> Picture:
    """Flat on its back, with its belly and its feet in the air."""
    painter = Painter(*SIZE)
    painter.paint(HIDE, ball((42, 39 - bounce), 2, 3.6), tone=-1)
    painter.paint(HIDE, ball((27, 39.5 - bounce / 2), 11, 5.5 + bounce / 2))
    painter.mark(BELLY, ball((28, 35), 6, 3.5))
    painter.mark(PELT, ball((37, 40), 3.5, 8))
    painter.paint(HIDE, tube([(37, 43), (44, 43)], 2.2), ball((45, 41.5 - bounce), 2, 3.6))
    face, left, top = lined(DEAD, 7, 36 - bounce)
    painter.stamp(face, (left, top))
    painter.paint(HIDE, tube([(21, 42), (27, 43)], 2.6), shade=0)
    painter.stamp(FIST.crop((0, 2, 9, 8)), (26, 40))
    return inked(painter.picture(outline=""))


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
