"""The people of the square."""

from dataclasses import replace

from art.tools.painter import Material, Painter, Point, ball, folds, slab, tube
from art.tools.pixels import Picture, grid
from art.tools.sheets import Animation, save_sheet
from art.town.figure import (
    FEET,
    WOOD,
    Costume,
    Pose,
    Prop,
    belt,
    breathing,
    cheering,
    draw,
    walking,
)

BREWER_HEAD = grid("""
    ..........pP.......
    .........pPPpz.....
    ........pPPp.zz....
    .......pPPpp..l....
    .......pPpppz......
    ......pPPpppz......
    ......GlllGGg......
    ..pPPPPPPPppppppz..
    zppppppppppppppppzz
    .zzmvmHHHHHHHHmzz..
    ...vwvHffffffff....
    ..mvwHfffkfffkf....
    ..vwvHfffkfffkf....
    ..mvmHfffffffff....
    ..vm.HfKffffffHf...
    ..m...Hffuwuf.H....
    .......HHfffH......
""")
WATCHMAN_HEAD = grid("""
    ......dsst.......
    .....dsstts......
    .....dsssss......
    .....hoaaah......
    .dssssttttssssd..
    ndddddddddddddddn
    ...mvHHHHHHHH....
    ...mvHfwwffww....
    ...mHfffkffkf....
    ...mHfffkffkf....
    ...mvHffffRRff...
    ...mvwwwwwwwwww..
    ....mvwwvuuvwv...
    .....mvwwwwwv....
""")
BAKER_HEAD = grid("""
    ...vww.wwv....
    .vwwwwwwwwwv..
    vwwwwwwwwwwvm.
    vwwwvwwwvwvvm.
    .mvwvwwwvvmm..
    ..mvvwwwvvm...
    ..tmvvvvvmm...
    .xxxxuhhhxx...
    xxxuhhhhhhhx..
    xxuhhwkhhwkh..
    xxuhhwkhhwkh..
    xayuhhhhhhhh..
    .xauhrhwwwhu..
    ....uuhhhhu...
""")
BARD_HEAD = grid("""
    KK...............
    wKKK.............
    .wwKKP...........
    ...wKPcCCCCc.....
    ...cCPCCiCCCCc...
    ..cCCCCCCCCCCCc..
    ..ecccccccccccce.
    ...oayyyayyyya...
    ..oayyaHHayHHya..
    ..oayHffkffkfa...
    ..oaaHffkffkf....
    ..hoaHffffffff...
    ...hoHfffuuff....
    ....h.HHfffH.....
    ........aya......
""")
CHILD_HEAD = grid("""
    .R...hooo...R.
    hoR.hooaaoo.Ro
    ooohooaaoooooo
    ho.hooooooooho
    h..hooHoofHo.h
    ...hoHfkffkf..
    ...hoHfkffkf..
    ....hHKffffK..
    .....Hffrrf...
    ......HHff....
""")
INNKEEPER_HEAD = grid("""
    ....HffSSf....
    ..HHffSwSfff..
    ..HfffSSffff..
    .xHfffffffffH.
    xuHffxxffxxfH.
    xuHfffkffkffH.
    xHfHffkffkffH.
    .HHHfKffRRfKH.
    ..HHxuuuuuuuux
    ..Hxuuxffffxuu
    ...HHffffffH..
""")
LANTERN = grid("...k... ..k.k.. .kkkkk. kdssddk kayyyak kywwwyk kywwwyk kayyyak .kkkkk.")
MUG = grid(".www... wwwwwk. kwayakk kyaaok.k kyaaokk kaoook. .kkkk..")
PAPER_LANTERN = grid("..kk.. .RooR. RoyyoR RoywoR RoyyoR .RooR. ..aa..")


def holding(thing: Picture, right: int, down: int) -> Prop:
    return lambda painter, hand, pose: painter.stamp(thing, (hand[0] + right, hand[1] + down))


def apron(ramp: str) -> Prop:
    def paint(painter: Painter, chest: Point, pose: Pose) -> None:
        x, y = chest
        corners = [(-1, 1), (5, 1), (6, 7), (8, 17), (-4, 17), (-2, 7)]
        painter.mark(Material(ramp), slab([(x + across, y + down) for across, down in corners]))
        painter.crease([(x - 7, y + 7), (x + 7, y + 7)])

    return paint


def belted(painter: Painter, chest: Point, pose: Pose) -> None:
    belt(painter, chest)


def ladle(painter: Painter, hand: Point, pose: Pose) -> None:
    painter.paint(
        WOOD, tube([(hand[0] - 3, hand[1] - 6), (hand[0] + 6, hand[1] + 11)], 1.1), shade=0
    )


def loaf(painter: Painter, hand: Point, pose: Pose) -> None:
    x, y = hand
    painter.paint(Material("hHaS"), tube([(x - 1, y + 4), (x + 4, y - 11)], 2.6), shade=0)
    for up in (3, 6, 9):
        painter.stroke("w", [(x + up / 3 - 1, y - up - 1), (x + up / 3 + 1, y - up)], curved=False)


def lute(painter: Painter, chest: Point, pose: Pose) -> None:
    x, y = chest
    neck = tube([(x, y + 7), (x + 14, y)], 1.2)
    painter.paint(Material("hHaS"), ball((x - 1, y + 8), 6, 4.5, -25), neck, shade=0)
    painter.mark(Material("x"), ball((x + 1, y + 7), 1.6))


def lantern_on_a_stick(painter: Painter, hand: Point, pose: Pose) -> None:
    x, y = hand
    painter.stroke("H", [(x, y), (x + 4, y - 13), (x + 9, y - 16)])
    painter.stamp(PAPER_LANTERN, (x + 7 - pose.breeze / 3, y - 15))


LINEN = Material("mvw")
FOLK = {
    "brewer": (
        Costume(
            BREWER_HEAD,
            9,
            Material("zppP", texture=folds(4)),
            Material("egG"),
            skirt=9,
            height=21,
            girth=6,
            trim=apron("gGl"),
            in_far_hand=ladle,
        ),
        Pose(far=(11, 1)),
    ),
    "watchman": (
        Costume(
            WATCHMAN_HEAD,
            8,
            Material("qrrR", texture=folds(4)),
            Material("qrR"),
            skirt=6,
            height=23,
            girth=6,
            trim=belted,
            in_far_hand=holding(LANTERN, -3, 1),
        ),
        Pose(far=(12, 2)),
    ),
    "baker": (
        Costume(
            BAKER_HEAD,
            6,
            Material("hoay"),
            LINEN,
            hands=Material("uhh"),
            skirt=8,
            height=20,
            girth=6.5,
            trim=apron("mvww"),
            in_far_hand=loaf,
        ),
        Pose(far=(10, 5)),
    ),
    "bard": (
        Costume(
            BARD_HEAD,
            8,
            Material("ecC"),
            Material("cCi"),
            legs=Material("zpP"),
            girth=4.6,
            height=23,
            trim=lute,
        ),
        Pose(near=(-3, 7), far=(11, 2)),
    ),
    "child": (
        Costume(
            CHILD_HEAD,
            7,
            Material("pPK"),
            Material("pPK"),
            legs=LINEN,
            girth=3.8,
            skirt=3,
            height=13,
            in_far_hand=lantern_on_a_stick,
        ),
        Pose(near=(-5, 4), far=(7, 3)),
    ),
    "innkeeper": (
        Costume(
            INNKEEPER_HEAD,
            6,
            Material("egG"),
            LINEN,
            girth=8.5,
            skirt=4,
            height=24,
            trim=apron("hHSS"),
            in_far_hand=holding(MUG, 0, -5),
        ),
        Pose(near=(-10, 7), far=(12, 4)),
    ),
}


def gesturing(rest: Pose, sways: list[tuple[int, int]]) -> list[Pose]:
    x, y = rest.far
    return [replace(rest, far=(x + right, y + down), sink=down > 0) for right, down in sways]


def build() -> None:
    for name, (costume, rest) in FOLK.items():
        idle = breathing(rest)
        if name == "brewer":
            idle = gesturing(rest, [(0, -1), (2, 0), (1, 1), (-2, 1)])
        if name == "bard":
            idle = [replace(pose, near=(-3, 6 + beat % 2 * 3)) for beat, pose in enumerate(idle)]
        talk = [replace(rest, near=(-10, 1 - up * 3), sink=1 - up) for up in (0, 1, 1, 0)]
        moves = {
            "idle": (idle, 4),
            "move": (walking(rest), 8),
            "talk": (talk, 7),
            "cheer": (cheering(rest), 8),
        }
        animations: dict[str, Animation | Picture] = {
            move: Animation([draw(costume, pose) for pose in poses], fps)
            for move, (poses, fps) in moves.items()
        }
        save_sheet(f"town/folk/{name}", animations, FEET)
