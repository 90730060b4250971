"""The Knight, the Ranger and the Mage, as they walk and fight."""

from dataclasses import replace

from art.tools.painter import Material, Painter, Point, ball, folds, slab, tube
from art.tools.pixels import Picture, blank, grid
from art.tools.sheets import Animation, save_sheet
from art.town.figure import (
    FEET,
    GOLD,
    LEATHER,
    SIZE,
    STEEL,
    WOOD,
    Costume,
    Pose,
    belt,
    breathing,
    cheering,
    draw,
    walking,
)

KNIGHT_HEAD = grid("""
    ....rRRRo.........
    ..rRRRoooR........
    .rRRrrRRRRr.......
    .rRr..qrrRr.......
    rRr.....aya.......
    rRq...mvwwvvm.....
    rr...mvwwwvvmt....
    rq..mvwwwvvvmmt...
    q...mvwvvvvvmmt...
    ....mvvaayyyaaao..
    ....tmvaxuuuuuxo..
    ....tmvaHfkffkfo..
    ....tmmaHfkffkfo..
    ....tmmoHfffffHo..
    ....stmmvvwwvvvmt.
    .....stmmvsvsvsm..
    ......sttmmmmmt...
""")
RANGER_HEAD = grid("""
    ..GGl............
    .gGGGlllll.......
    .ggGGllllllG.....
    ..gGGlllGGGGG....
    ..gGGlGGGllllG...
    .gGGGGGllgeeelG..
    .gGGGGlgehoooelG.
    .gGGGlgehooaaoeG.
    .ggGGlehooHHoaog.
    .ggGGlehofkffkog.
    .eggGGehofkffkfg.
    ..eggGehoffffffg.
    ..eggGehoHffRfe..
    ...egggohoHffe...
    ..egGGGhoGGllGg..
    ...eggGohGGGGg...
""")
MAGE_HEAD = grid("""
    .....RooR............
    ...rRRRooR...........
    ..rq..RoRRr..........
    ..y...RoRRrr.........
    ......RoRRrrr........
    .....RooRRyrrq.......
    .....RoRRyyrrq.......
    ....RooRRywyrrq......
    ....RoRRRRrrrrq......
    ....oaayyaaaooh......
    .RoooooooRRRRRRRrrq..
    qrrrrrrrrrrrrrrrrrrrq
    .qqqzpzzzpzzzzpzqqq..
    ...zpPzhhhzhhhhz.....
    ...zpPzhHwkHwkHz.....
    ..zppzhHHwkHwkHz.....
    ..zppayhHHHHHHHz.....
    ..zzppzhHHHrrHzp.....
    ...zzpzzhHHHHzzp.....
    ....zz...hhh..z......
""")


def tabard(painter: Painter, chest: Point, pose: Pose) -> None:
    x, y = chest
    painter.mark(
        Material("NbbB"), slab([(x - 3, y - 4), (x + 5, y - 4), (x + 5, y + 16), (x - 3, y + 16)])
    )
    belt(painter, chest)
    painter.stamp(grid(".y. yya .a."), (x, y + 1))


def sword(painter: Painter, hand: Point, pose: Pose) -> None:
    x, y = hand
    blade = slab(
        [(x - 1.7, y - 3), (x - 1.7, y - 20), (x, y - 24), (x + 1.7, y - 20), (x + 1.7, y - 3)]
    )
    painter.paint(Material("mvww"), blade.turned(pose.angle, hand), shade=0)
    hilt = tube([(x - 4, y - 3), (x + 4, y - 3)], 1.1), tube([(x, y - 2), (x, y + 3.5)], 1.1)
    painter.paint(GOLD, *(part.turned(pose.angle, hand) for part in hilt), shade=0)


def shield(painter: Painter, hand: Point, pose: Pose) -> None:
    x, y = hand[0] + 1, hand[1]
    outline = [(-5, -7), (0, -8), (5, -7), (5, 1), (0, 8), (-5, 1)]
    painter.paint(Material("hoay"), slab([(x + a, y + b) for a, b in outline], 2), shade=0)
    painter.mark(Material("Nbb"), slab([(x + a * 0.72, y + b * 0.8) for a, b in outline]))
    painter.mark(
        Material("oa"),
        tube([(x - 1, y - 7), (x - 1, y + 6)], 0.9),
        tube([(x - 5, y), (x + 5, y)], 0.9),
    )


def baldric(painter: Painter, chest: Point, pose: Pose) -> None:
    x, y = chest
    painter.mark(Material("uhH"), tube([(x - 5, y - 2), (x + 5, y + 7)], 1.2))
    belt(painter, chest)
    painter.stamp(grid("l.l. wlwl .ww. .uhu .uhu"), (x - 12, y - 9))


def bow(painter: Painter, hand: Point, pose: Pose) -> None:
    x, y = hand
    pull = pose.power * 11 if pose.power > 0.4 else 0
    tips = (x - 4 - pull / 8, y - 14), (x - 4 - pull / 8, y + 14)
    limbs = tube([tips[0], (x, y - 8), (x + 1, y), (x, y + 8), tips[1]], [0.8, 1.5, 0.8])
    painter.paint(Material("hHS"), limbs, shade=0)
    painter.stroke("v", [tips[0], (x - 4.5 - pull, y), (tips[1][0], y + 13)], curved=False)
    if pull:
        painter.stroke("S", [(x - 4 - pull, y - 1), (x + 16 - pull, y - 1)], curved=False)
        painter.stamp(grid("l.. lll l.."), (x + 15 - pull, y - 2))


def robe_trim(painter: Painter, chest: Point, pose: Pose) -> None:
    x, y = chest
    painter.mark(
        GOLD,
        tube([(x + 2, y), (x + 3, FEET[1])], 0.9),
        tube([(10, FEET[1] - 3), (50, FEET[1] - 3)], 0.9),
    )
    painter.mark(Material("zpP"), tube([(x - 9, y + 8), (x + 9, y + 8)], 1.3))


def staff(painter: Painter, hand: Point, pose: Pose) -> None:
    x, y = hand
    pole = tube([(x, y + 15), (x, y - 14)], [1, 1.3]), ball((x, y - 15), 2.8, 1.6)
    painter.paint(WOOD, *(part.turned(pose.angle, hand) for part in pole), shade=0)
    size, lick = 3 + pose.power * 2.5, pose.breeze - 1
    flame = tube([(x, y - 16 - size), (x - lick, y - 18 - size * 2.2)], [size, 0.5])
    painter.paint(Material("Rooa", line=""), flame.turned(pose.angle, hand), shade=0)
    painter.mark(
        Material("yw"),
        ball((x, y - 15.5 - size), size * 0.55, size * 0.75).turned(pose.angle, hand),
    )


def flask(painter: Painter, hand: Point, pose: Pose) -> None:
    painter.stamp(grid("....kkk. kkkkPKPk viiPPwPk kkkpPPpk ....kkk."), (hand[0] - 4, hand[1] - 5))


KNIGHT = Costume(
    KNIGHT_HEAD, 9, STEEL, STEEL, legs=Material("stm"), boots=STEEL, hands=Material("hoa"), girth=6,
    cape=Material("NbbB", texture=folds(4)), trim=tabard, in_near_hand=sword, in_far_hand=shield,
)  # fmt: skip
RANGER = Costume(
    RANGER_HEAD, 8, Material("egGl"), Material("hHS"), legs=Material("nds"), boots=WOOD, girth=4.8,
    hands=LEATHER, cape=Material("eggG", texture=folds(4)), trim=baldric, in_far_hand=bow,
)  # fmt: skip
MAGE = Costume(
    MAGE_HEAD, 10, Material("qrRo", texture=folds(5, 0.15)), Material("rRo"), hands=Material("hHH"),
    skirt=10, height=21, girth=4.8, trim=robe_trim, in_far_hand=staff,
)  # fmt: skip

# For each hero: the costume, how they stand, the wind-up, and the attack.
HEROES = {
    "knight": (
        KNIGHT,
        Pose(near=(-9, 7), far=(8, 6), angle=-18),
        [Pose(-1, near=(-10, 0), angle=-35), Pose(-3, 1, -2, near=(-10, -6), angle=-60)],
        [
            Pose(3, 0, 5, near=(3, -8), far=(5, 7), angle=35, breeze=4),
            Pose(6, 2, 9, near=(8, 2), far=(2, 7), angle=95, breeze=6),
            Pose(5, 2, 9, near=(6, 7), far=(2, 7), angle=118, breeze=3),
        ],
    ),
    "ranger": (
        RANGER,
        Pose(far=(12, 5)),
        [
            Pose(0, 0, -1, near=(3, 1), far=(14, 1), power=0.55),
            Pose(-2, 1, -3, near=(-1, 1), far=(15, 1), power=1),
        ],
        [
            Pose(-3, 1, -3, near=(-8, -1), far=(17, 1), breeze=4),
            Pose(-2, 1, -3, near=(-9, 2), far=(15, 2), breeze=2),
        ],
    ),
    "mage": (
        MAGE,
        Pose(far=(13, 5)),
        [
            Pose(-1, far=(13, 0), near=(-9, 3), power=0.5),
            Pose(-3, far=(13, -4), near=(-11, -2), angle=-8, power=1, breeze=2),
        ],
        [
            Pose(4, 1, far=(11, 2), near=(-10, 3), angle=50, power=0.8, breeze=6),
            Pose(3, 1, far=(11, 4), angle=40, breeze=3),
        ],
    ),
}


def fallen(picture: Picture, degrees: float) -> Picture:
    """Tipped over backward, and laid on the ground."""
    room = blank(SIZE[0] * 2, SIZE[1] * 2)
    room.paste(picture, (SIZE[0] // 2, 0))
    turned = room.rotate(degrees, center=(FEET[0] + SIZE[0] // 2, FEET[1]))
    body = turned.crop(turned.getbbox())
    frame = blank(*SIZE)
    frame.paste(body, (4, FEET[1] + 3 - body.height))
    return frame


def build() -> None:
    for name, (costume, rest, windup, attack) in HEROES.items():
        reeling = replace(rest, lean=-4, sink=1, near=(-11, 2), angle=-30, breeze=-2)
        kneeling = replace(rest, lean=2, sink=6, near=(-7, 9), far=(11, 2))
        moves = {
            "idle": (breathing(rest), 5, True),
            "move": (walking(rest), 12, True),
            "cheer": (cheering(rest), 8, True),
            "windup": (windup, 10, False),
            "attack": (attack, 14, False),
            "flinch": ([reeling, replace(reeling, lean=-2, angle=-20)], 8, False),
        }
        animations: dict[str, Animation | Picture] = {
            move: Animation([draw(costume, pose) for pose in poses], fps, loop)
            for move, (poses, fps, loop) in moves.items()
        }
        thirsty = replace(costume, in_near_hand=flask)
        sips = [replace(rest, lean=-sip, near=(8, 1 - sip * 3)) for sip in (0, 1, 2, 1, 2)]
        animations["drink"] = Animation([draw(thirsty, pose) for pose in sips], 5, loop=False)
        limp = draw(
            replace(costume, in_near_hand=None, in_far_hand=None, cape=None),
            Pose(near=(-3, 9), far=(4, 9)),
        )
        dying = [draw(costume, pose) for pose in (reeling, kneeling, kneeling)]
        animations["die"] = Animation([*dying, fallen(limp, 50), fallen(limp, 90)], 6, loop=False)
        save_sheet(f"town/heroes/{name}", animations, FEET)
