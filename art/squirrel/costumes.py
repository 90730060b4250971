"""What tells one squirrel from another: hats, weapons, and things that grow on tails."""

from art.squirrel.posing import Body
from art.tools.painter import Material, ball, drape, folds, scales, slab, speckle, tube
from art.tools.pixels import grid

WOOD, GOLD, IRON = Material("uhH"), Material("hoay"), Material("stmv")
FROST = Material("Biw", line="N")


def acorn_cap(body: Body) -> None:
    at, size, painter = body.head, body.size, body.painter
    painter.paint(WOOD, tube([at(3, -13), at(4, -18), at(7, -20)], 1.3))
    cap = ball(at(3, -7), size(10.5), size(8), 8).without(ball(at(2, 2), size(22), size(8), 8))
    painter.paint(Material("xuhH", texture=scales(4)), cap)
    scarf = tube([body.chest(-6, -8), body.chest(3, -5), body.chest(10, -6)], size(2.6))
    tail = slab([body.chest(-6, -8), body.chest(-17, -6 + body.pose.sway), body.chest(-11, -1)])
    painter.paint(Material("gGl"), scarf, tail)


def twig_spear(body: Body) -> None:
    at = body.paw
    body.painter.paint(WOOD, tube([at(2, 17), at(3, 0), at(4, -26)], 1.4), shade=0)
    leaf = slab([at(4, -23), at(0, -29), at(5, -41), at(9, -29)], 3, curved=True)
    body.painter.paint(Material("gGl"), leaf, shade=0)


def pirate(body: Body) -> None:
    at, size, painter = body.head, body.size, body.painter
    corners = [(-15, -5), (-11, -13), (-5, -13), (1, -20), (8, -13), (14, -14), (18, -7), (2, -8)]
    painter.paint(Material("qrR"), slab([at(*corner) for corner in corners], 3))
    painter.stroke("y", [at(-14, -6), at(2, -8.5), at(17, -7.5)])
    painter.stamp(grid(".www. wkwkw .www. .w.w."), at(-1, -16))
    shirt = tube([body.chest(0, 0), body.foot(1, -19)], [size(9), size(10)])
    painter.paint(Material("mvw"), shirt.without(ball(at(3, 2), size(13), size(10.5))), shade=1)
    for y in (-1, 5, 11):
        painter.mark(Material("rR"), tube([body.chest(-14, y - 1), body.chest(14, y)], 1.3))


def foam(body: Body) -> None:
    """The tail is a breaking wave."""
    spine = body.tail()
    for (x, y), radius in zip([spine[3], spine[4], spine[5]], (5, 5, 3.5), strict=True):
        blobs = [ball((x + dx, y - 6 + abs(dx) / 2), radius) for dx in (-4, 0, 4)]
        body.painter.paint(Material("iww", line=""), *blobs, shade=1)


def trident(body: Body) -> None:
    at = body.paw
    fork = tube([at(-1, -35), at(-1, -27), at(4, -24), at(9, -27), at(9, -35)], [0.6, 1.5, 0.6])
    body.painter.paint(GOLD, tube([at(3, 17), at(4, -39)], [1.4, 1.5, 0.7]), fork, shade=0)


def toadstool(body: Body) -> None:
    at, size, painter = body.head, body.size, body.painter
    cap = ball(at(0, -7), size(18), size(13), -8).without(ball(at(0, 3), size(34), size(10), -8))
    painter.paint(Material("zpPK"), cap, shade=3)
    for x, y, radius in ((-9, -11, 2.6), (1, -16, 2.4), (9, -12, 2), (-1, -10, 1.4)):
        painter.mark(Material("Kw"), ball(at(x, y), radius * 1.3, radius))
    for x, length in ((-14, 7), (-10, 11), (15, 3)):
        drop = length + body.pose.beat % 2
        painter.paint(Material("Gl"), tube([at(x, -5), at(x, drop - 5)], [0.8, 1.5]), shade=0)


def slime(body: Body) -> None:
    spine = body.tail()
    for number, (x, y) in enumerate(spine[3:]):
        drop = 11 + (body.pose.beat + number * 2) % 4 * 2
        ooze = tube([(x - 2, y - 4), (x - 2, y + drop)], [3.5, 1, 1, 2])
        body.painter.paint(Material("Gll", line="e"), ball((x, y - 5), 7, 4.5), ooze, shade=1)
    sprout = grid(".KPPp. PwPPpz ..vm.. ..vm..")
    for x, y in spine[1:3]:
        body.painter.stamp(sprout, (x - 7, y - 3))


def flame(body: Body, root: tuple[float, float], height: float, number: int) -> None:
    x, y = root
    flick = (-2, 1, 3, 0)[(body.pose.beat + number) % 4]
    path = [(x, y), (x - flick / 2, y - height / 2), (x + flick - 2, y - height - flick)]
    body.painter.paint(
        Material("o", line="R"), tube(path, [height / 3.6, height / 5, 0.4]), shade=0
    )
    body.painter.mark(Material("y"), tube(path[:2], [height / 6, 0.5]))


def flames(body: Body) -> None:
    spine = body.tail()
    for number, (joint, right, down, height) in enumerate(
        [(5, -2, 0, 17), (4, -1, -3, 24), (3, 5, -3, 22), (2, -9, 2, 19), (1, -7, 2, 15)]
    ):
        flame(body, (spine[joint][0] + right, spine[joint][1] + down), height, number)


def blaze(body: Body) -> None:
    for number, (x, y, height) in enumerate([(4, -9, 11), (-1, -10, 16), (-9, -21, 8)]):
        flame(body, body.head(x, y), height, number)
    flame(body, body.paw(5, -6), 14, 2)
    body.painter.stroke("a", [body.foot(-9, -15), body.foot(-5, -11), body.foot(-7, -6)], False)


def shard(body: Body, root: tuple[float, float], tip: tuple[float, float], width: float) -> None:
    along = complex(*tip) - complex(*root)
    aside, waist = along / abs(along) * width * 1j, complex(*root) + along * 0.35
    left, right = waist + aside, waist - aside
    corners = [root, (left.real, left.imag), tip, (right.real, right.imag)]
    body.painter.paint(FROST, slab(corners, width), shade=1)


def spikes(body: Body) -> None:
    spine = body.tail()
    for joint, right, down in [(1, -22, 3), (2, -24, -5), (5, -13, -10), (4, -5, -24), (3, 9, -25)]:
        x, y = spine[joint]
        shard(body, (x + right / 6, y + down / 6), (x + right, y + down), 4.2)


def icicles(body: Body) -> None:
    at = body.head
    for x, tip in ((-3, (-4, -22)), (7, (11, -19)), (2, (3, -27))):
        shard(body, at(x, -7), at(*tip), 3)
    for x, length in ((-4, 11), (6, 10), (1, 15)):
        shard(body, at(x, 8), at(x - 1, 8 + length), 2.6)
    shard(body, body.paw(1, 7), body.paw(9, -32), 3.6)


def cape(body: Body) -> None:
    hem = [body.foot(-30 - body.pose.sway, -3), body.foot(-21, -6), body.foot(-14, -1)]
    cloth = drape([body.chest(-3, -12), body.chest(-17, -6), *hem, body.foot(0, -4)])
    body.painter.paint(Material("qrR", texture=folds(8)), cloth)


def warlord(body: Body) -> None:
    at, size, painter = body.head, body.size, body.painter
    points = [(-6, -7), (-8, -18), (-3, -13), (1, -21), (5, -13), (10, -18), (9, -7)]
    painter.paint(GOLD, slab([at(*point) for point in points], 2))
    painter.stamp(grid(".R. RKR .r."), at(0.5, -12))
    painter.stroke("K", [at(-1, -6), at(-3, 0), at(-1, 4)], False)
    belt = tube([body.foot(-2, -17), body.foot(8, -14), body.foot(15, -16)], size(2))
    painter.paint(Material("xuh"), belt, shade=1)
    painter.paint(GOLD, ball(body.foot(9, -14), size(3.2)), shade=1)
    for x in (-12, -7):
        spike = tube([body.chest(x + 3, -5), body.chest(x - 4, -15)], [size(2.4), 0.4])
        painter.paint(Material("mvw"), spike, shade=0)
    painter.paint(IRON, ball(body.chest(-6, -4), size(8), size(5.5), -15))


def acorn_mace(body: Body) -> None:
    at, size, painter = body.paw, body.size, body.painter
    painter.paint(WOOD, tube([at(2, 9), at(9, -14)], size(1.7)), shade=0)
    nut = tube([at(10, -17), at(12, -23), at(14, -31)], [size(7), size(7), 0.5])
    painter.paint(GOLD, nut)
    cup = ball(at(9.5, -15), size(8.5), size(4.5), body.pose.swing + 28)
    painter.paint(Material("xuhH", texture=speckle()), cup)


def gown(body: Body) -> None:
    at, painter, sway = body.head, body.painter, body.pose.sway
    hem = [body.foot(21 - sway, -1), body.foot(2, 1), body.foot(-18 - sway, -1)]
    waist = [body.foot(-10, -19), body.chest(-7, -5), body.chest(9, -4), body.foot(11, -20)]
    painter.paint(Material("pPKw", texture=folds(6, 0.2)), drape([*waist, *hem]))
    painter.mark(Material("vw"), tube(hem, 2.6))
    painter.mark(Material("oay"), tube([body.foot(-11, -20), body.foot(12, -20)], 1.3))
    painter.stamp(grid(".KK. KKKK"), at(-4, 2))
    crown = """
        .k...k...k. kyk.kyk.kyk kykkkykkkak kyyayyyayak kyBayRyaBok kaaaaaaaook .kkkkkkkkk.
    """
    painter.stamp(grid(crown), at(-5, -16))
