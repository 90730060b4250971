"""The Moderator: a towering judge, with one great eye under a wig, and a gavel."""

from dataclasses import dataclass

from art.crawl.monsters.posing import save_monster
from art.tools.painter import Material, Painter, Point, ball, drape, folds, slab, tube
from art.tools.pixels import Picture, grid

SIZE, FEET = (88, 80), (40, 75)

ROBE = Material("nzppP", rim="b", texture=folds(7, 0.3))
SLEEVE = Material("nzpP", rim="b")
SASH = Material("qrR")
GOLD = Material("hoay", line="x")
WIG = Material("tmvw", line="s")
EYE = Material("mvww")
HAND = Material("stmv")
OAK = Material("xuhH")
COLLAR = grid(".wwwv. ..aa.. ..oo.. .wwvv. .wvwv. .wtwv. wwtwwv wv.wwv wv..wv")


@dataclass(frozen=True)
class Pose:
    lean: float = 0  # how far the head is ahead of the feet
    sink: float = 0
    hem: float = 0  # how far the hem trails behind
    fist: Point = (19, 51)
    gavel: float = -10  # degrees from upright
    palm: Point = (59, 54)
    lid: float = 0.3  # from 0 (wide open) to 1 (shut)
    charge: int = 0  # of the ray, from 0 to 3


def draw(pose: Pose) -> Picture:
    painter = Painter(*SIZE)
    paint_moderator(painter, pose)
    return painter.picture()


def paint_moderator(painter: Painter, pose: Pose) -> None:
    x, y = FEET[0] + pose.lean, 28 + pose.sink  # the middle of the head
    sleeve(painter, (x + 9, y + 14), pose.palm, tone=-1)
    hand(painter, pose.palm)
    robe(painter, x, y, pose.hem)
    sleeve(painter, (x - 10, y + 14), pose.fist)
    mantle(painter, x, y)
    head(painter, x, y, pose)
    gavel(painter, pose.fist, pose.gavel)
    painter.paint(HAND, ball(pose.fist, 3.2), shade=0)
    for finger in (-1, 1):
        height = pose.fist[1] + finger - 0.5
        painter.crease([(pose.fist[0] - 1, height), (pose.fist[0] + 2, height)])
    sparks(painter, (x + 3, y + 1), pose.charge)


def robe(painter: Painter, x: float, y: float, trail: float) -> None:
    waist, middle = (y + 84) / 2, (x + FEET[0]) / 2
    hem = [(FEET[0] - trail + step * 5.6, 76.5 - step**2 / 3 - step % 2) for step in range(-3, 4)]
    left = [(x, y + 8), (x - 11, y + 12), (middle - 11, waist)]
    painter.paint(ROBE, drape([*left, *hem, (middle + 12, waist), (x + 11, y + 12)]))
    painter.mark(GOLD, tube([(across, down - 3.5) for across, down in hem], 0.9))
    front = [(x + 3, y + 14), (middle + 4, waist), (FEET[0] + 5 - trail, 76)]
    painter.mark(GOLD, tube(front, [3, 3.5, 5.2]))
    painter.mark(SASH, tube(front, [2, 2.5, 4.2]))
    painter.stamp(grid("..y.. .ywa. yakao .aao. ..o.."), (middle + 1.6, waist + 3))


def sleeve(painter: Painter, shoulder: Point, wrist: Point, tone: int = 0) -> None:
    x, y = wrist[0] * 0.8 + shoulder[0] * 0.2, wrist[1] * 0.8 + shoulder[1] * 0.2
    hanging = tube([(x, y), (x, min(y + 11, 74))], [5, 1.5])
    painter.paint(SLEEVE, tube([shoulder, (x, y)], [4, 5]), hanging, tone=tone)
    painter.mark(GOLD, ball(wrist, 5), tone=tone)


def hand(painter: Painter, palm: Point) -> None:
    """It points at the accused."""
    x, y = palm
    painter.paint(HAND, ball(palm, 2.8), tube([(x, y - 1.5), (x + 6, y - 2.5)], 1), shade=0)


def mantle(painter: Painter, x: float, y: float) -> None:
    edge = [(-20, 8), (-6, 7), (7, 7), (20, 8), (15, 16), (3, 22), (-14, 17)]
    painter.paint(Material("zpP"), slab([(x + across, y + down) for across, down in edge], bevel=4))
    border = [(x + across, y + down) for across, down in (*edge[3:], edge[0])]
    painter.mark(GOLD, tube(border, 1.4, curved=False), tone=1)
    painter.stamp(COLLAR, (x, y + 10))


def head(painter: Painter, x: float, y: float, pose: Pose) -> None:
    painter.paint(WIG, ball((x, y - 2), 11, 9.5))
    for curl in (3, 2, 1, 0):
        painter.paint(WIG, ball((x + 10 + curl / 2, y - 2 + curl * 4), 3, 2.4), tone=-1, shade=0)
    eye(painter, (x + 2, y + 1), pose)
    for curl in (4, 3, 2, 1, 0):
        painter.paint(WIG, ball((x - 9 - curl / 2, y - 3 + curl * 4), 4, 2.5), shade=0)
    cap(painter, x, y - 9)


def cap(painter: Painter, x: float, y: float) -> None:
    corners = [(-6, 1), (-9, -6), (-3, -5), (1, -8), (5, -5), (10, -6), (7, 1), (1, 2)]
    painter.paint(SLEEVE, drape([(x + across, y + down) for across, down in corners]), shade=1)
    painter.mark(GOLD, tube([(x - 7, y - 0.5), (x + 1, y + 1), (x + 8, y - 0.5)], 1.3))
    painter.stamp(grid(".y. yRo .o."), (x, y - 4))


def eye(painter: Painter, centre: Point, pose: Pose) -> None:
    x, y = centre
    painter.paint(Material("k"), ball(centre, 8.5), shade=0)
    painter.paint(EYE, ball(centre, 7.5), shade=0)
    outer, inner, pupil = ("rRk", "Rak", "oyw", "Ryw")[pose.charge]
    painter.mark(Material(outer), ball((x + 2, y + 0.5), 4.4 + pose.charge / 2))
    painter.mark(Material(inner), ball((x + 2, y + 1), 3.1 + pose.charge / 2))
    painter.mark(Material(pupil), ball((x + 2, y + 0.5), 1.3 + pose.charge / 3, 3))
    painter.stamp(grid("ww w."), (x - 1, y - 1))
    if pose.lid:
        lid = ball((x, y - 28 + pose.lid * 14), 40, 20).turned(12, centre)
        painter.mark(Material("k"), lid.moved(0, 1.2))
        painter.mark(SLEEVE, lid)
    if pose.lid == 1:
        painter.stroke("k", [(x - 6, y + 1), (x, y + 3), (x + 6, y + 2)])


def gavel(painter: Painter, grip: Point, angle: float) -> None:
    x, y = grip
    painter.paint(OAK, tube([(x, y + 6), (x, y - 16)], 1.4).turned(angle, grip), shade=0)
    block = [(x - 8, y - 23), (x + 8, y - 23), (x + 8, y - 14), (x - 8, y - 14)]
    painter.paint(OAK, slab(block, bevel=3.5).turned(angle, grip), shade=1)
    for side in (-5, 5):
        painter.mark(GOLD, tube([(x + side, y - 24), (x + side, y - 13)], 1).turned(angle, grip))


def sparks(painter: Painter, eye: Point, charge: int) -> None:
    """Light that is drawn in toward the eye, and then bursts from it."""
    if charge:
        x, y = eye
        near, far = ((21, 25), (14, 20), (10, 22))[charge - 1]
        ray = tube([(x + near, y), (x + far, y)], [0.4 + charge * 0.35, 0.6])
        spread = 24 if charge == 3 else 32
        rays = [ray.turned(step * spread, eye) for step in range(-2, 3)]
        painter.paint(Material("ayy"[charge - 1], line=""), *rays, shade=0)


def remains(height: float) -> Picture:
    """An empty robe. The eye lies on it in its wig, crossed out, between the cap and the gavel."""
    painter = Painter(*SIZE)
    x, y = 38, 68 - height
    gavel(painter, (58, 71), 80)
    painter.paint(ROBE, ball((39, 72), 22, 6), ball((39, 72 - height / 2), 14, height / 2 + 4))
    painter.mark(SASH, tube([(42, y), (47, 72), (52, 78)], 3.5))
    painter.mark(GOLD, tube([(18, 72), (31, 76), (48, 76), (61, 72)], 0.9))
    painter.paint(WIG, ball((x, y - 2), 10.5, 8.5))
    for curl in (2, 1, 0):
        for side in (-1, 1):
            painter.paint(WIG, ball((x + side * (9 + curl * 2), y + curl * 3), 3.6, 2.3), shade=0)
    painter.paint(Material("k"), ball((x, y + 1), 7.5), shade=0)
    painter.paint(EYE, ball((x, y + 1), 6.5), shade=0)
    for side in (-1, 1):
        painter.mark(Material("q"), tube([(x - 3 * side, y - 2), (x + 3 * side, y + 4)], 1))
    cap(painter, 11, 76 - height / 2)
    return painter.picture()


IDLE = [
    Pose(),
    Pose(sink=1, fist=(19, 51), gavel=-13, hem=0.5),
    Pose(sink=1, fist=(19, 52), gavel=-16, palm=(59, 55), hem=1, lid=0.4),
    Pose(fist=(19, 52), gavel=-13, palm=(59, 55), hem=0.5),
]
MOVE = [
    Pose(lean=2, sink=sink, hem=hem, fist=(20 + swing, 51 + sink), palm=(60 - swing, 54), gavel=-18)
    for sink, hem, swing in ((0, 1, 0), (-1, 3, 1), (0, 4, 2), (1, 3, 1), (1, 1, 0), (1, 0, -1))
]
WINDUP = [
    Pose(lean=-1, fist=(19, 42), gavel=-14, palm=(59, 49), lid=0.15, charge=1),
    Pose(lean=-3, sink=-1, fist=(19, 34), gavel=-20, palm=(58, 46), lid=0, charge=1),
    Pose(lean=-4, sink=-1, hem=-1, fist=(21, 32), gavel=-28, palm=(57, 45), lid=0, charge=2),
]
ATTACK = [
    Pose(lean=4, sink=3, hem=3, fist=(42, 59), gavel=80, palm=(64, 51), lid=0, charge=3),
    Pose(lean=5, sink=5, hem=4, fist=(44, 65), gavel=98, palm=(65, 53), lid=0, charge=3),
    Pose(lean=2, sink=2, hem=2, fist=(36, 61), gavel=72, palm=(61, 54), lid=0.4),
]
FLINCH = [
    Pose(lean=-4, sink=2, hem=-2, fist=(19, 49), gavel=-28, palm=(55, 47), lid=0.72),
    Pose(lean=-2, sink=1, hem=-1, fist=(19, 50), gavel=-20, palm=(57, 51), lid=0.6),
]
DIE = [
    Pose(lean=-5, sink=-1, hem=-2, fist=(20, 40), gavel=-32, palm=(57, 36), lid=0, charge=3),
    Pose(lean=1, sink=9, fist=(24, 62), gavel=-50, palm=(60, 61), lid=0.6),
    Pose(lean=3, sink=20, fist=(27, 70), gavel=-80, palm=(61, 70), lid=1),
]


def build() -> None:
    save_monster(
        "moderator",
        FEET,
        idle=[draw(pose) for pose in IDLE],
        move=[draw(pose) for pose in MOVE],
        windup=[draw(pose) for pose in WINDUP],
        attack=[draw(pose) for pose in ATTACK],
        flinch=[draw(pose) for pose in FLINCH],
        die=[*(draw(pose) for pose in DIE), remains(11), remains(4)],
        pace=7,
    )
