"""The four seats and the Town's three classes: a playing piece, and a large figure for fights."""

from dataclasses import dataclass

from art.squirrel.posing import IDLE, Pose, toppled
from art.tools.painter import Material, Painter, ball, drape, folds, slab, tube
from art.tools.pixels import Picture, compose, grid, outlined, recolored
from art.tools.sheets import Animation, save_sheet

SIZE, FEET = (120, 104), (48, 98)
PIECE_SIZE, PIECE_FEET = (20, 27), (10, 22)
PORTRAIT = (30, 30)

BOOTS, STEEL = Material("xuh"), Material("stmvw")
EYES = {"": "kk...kk wk...wk kk...kk kk...kk", "shut": "....... ....... kk...kk .kk.kk."}
EYES["happy"] = "....... ....... kk...kk kk...kk"

# The hats differ as much as the colours do, so that no piece is known by its colour alone.
HATS = {
    "helmet": "....RRo..... ...rRRRR.... ..r.vwvm.... ...vwvvmt... ..vwvvvmmt.. ..mvmmmmtt..",
    "wizard_hat": ".....Bb..... .....BBb.... ....BBbb.... ....Bybb.... ...BBbbbN... BBBBbbbbbNNN",
    "cap": "w........... .wv......... ..wllGG..... ..llGGGGg... .lGGGGGGGgg. .gggggggggGG",
    "fox_hood": "............ .a........a. .ya.yya..aa. .yyyyaaaaao. .yyaaaaaaoo. .yaoooooooo.",
    "great_helm": ".rRRRo...... rRr.ay...... Rr.vwavm.... r.vwvavmt... ..vwvavmmt.. .ayyyaaaaoo.",
    "hood": "lG.......... .GGlllG..... ..GlllGGg... .GllGGGGGg.. .GlGGGGGGgg. gGGooaoooGgg",
    "witch_hat": "..rRRo...... .y..RoR..... ....RoRr.... ...RoRRrr... ...ayyaao... RooRRRRRrrrq",
}
PIECE = """
    ...uffffffu... ...ufkffkfu... ...Hfkffkff... ....HffffH.... ...oRRRRRrr...
    ..oRRRRRRRrr.. ..fRRRyaRRrf.. ...RRRRRRrq... ...RRRRRrrq... .ooRuuRRuuRRr.
    oRRRRRRRRRRRrr rRRRRRRRRRRrrq .rrrrrrrrrqqq.
"""


@dataclass(frozen=True)
class Hero:
    cloth: str  # from dark to light
    hair: str
    hat: str  # a key of HATS, and a method of Figure
    skin: str = "Hff"


SEATS = {
    "seat_1": Hero("qrRo", "xuh", "helmet"),
    "seat_2": Hero("NbBi", "hay", "wizard_hat"),
    "seat_3": Hero("gGlw", "rRo", "cap"),
    "seat_4": Hero("hoay", "knd", "fox_hood"),
}
CLASSES = {
    "knight": Hero("NbBi", "xuh", "great_helm"),
    "ranger": Hero("gGlw", "hoa", "hood"),
    "mage": Hero("rRoa", "zpP", "witch_hat", "uhH"),
}
# The length and colours of each blade, by the name of its icon.
BLADES = {"dagger": (13, "tvw"), "bronze_sword": (24, "hoa"), "rune_sword": (32, "cCi")}


class Figure:
    """Paints one hero in one pose, from back to front."""

    def __init__(self, hero: Hero, pose: Pose) -> None:
        self.hero, self.pose, self.skin = hero, pose, Material(hero.skin)
        self.painter = Painter(*SIZE)
        self.cloth = Material(hero.cloth if hero.hat == "fox_hood" else hero.cloth[:3])

    def chest(self, x: float, y: float) -> tuple[float, float]:
        return FEET[0] + x + self.pose.lean / 2, FEET[1] - 26 + y + self.pose.crouch

    def head(self, x: float, y: float) -> tuple[float, float]:
        return FEET[0] + 1 + x + round(self.pose.lean), FEET[1] - 42 + y + self.pose.crouch

    def hand(self) -> tuple[float, float]:
        return self.chest(13 + self.pose.reach, 4 - self.pose.lift)

    def paint_body(self) -> None:
        painter, at, (x, y) = self.painter, self.chest, FEET
        hem = [(x - 19 - self.pose.sway, y - 8), (x - 12, y - 5), (x, y - 9)]
        cape = drape([at(2, -8), at(-8, -6), *hem])
        painter.paint(Material(self.hero.cloth[:3], texture=folds(6)), cape, tone=-1)
        for side, tone in ((1, -1), (-1, 0)):
            heel = x + side * (5 + abs(self.pose.lean) / 2)
            painter.paint(Material("nds"), tube([at(side * 3, 10), (heel, y - 6)], 3), tone=tone)
            boot = tube([(heel, y - 8), (heel, y - 3), (heel + 4, y - 2.5)], 3, curved=False)
            painter.paint(BOOTS, boot, tone=tone, shade=0)
        if self.pose.eye == "happy":  # the far arm goes up too
            fist = at(-16, 4 - self.pose.lift)
            painter.paint(self.cloth, tube([at(-3, -3), at(-14, 0), fist], 2.8, False))
            painter.paint(self.skin, ball(fist, 3), shade=0)
        painter.paint(self.cloth, drape([at(-6, -8), at(6, -8), at(10, 14), at(-10, 14)]))
        painter.mark(BOOTS, tube([at(-10, 6), at(10, 6)], 1.6))
        painter.mark(Material("Sw"), tube([at(-11, 14), at(11, 14)], 1.5))
        painter.stamp(grid("yyy y.a aaa"), at(1, 5))

    def paint_head(self) -> None:
        painter, at, hair = self.painter, self.head, Material(self.hero.hair)
        if self.hero.hat in ("wizard_hat", "witch_hat"):
            painter.paint(hair, tube([at(-7, 0), at(-11, 8), at(-12 - self.pose.sway, 17)], [4, 2]))
        painter.paint(self.cloth if "hood" in self.hero.hat else hair, ball(at(-2, -1), 11, 10.5))
        painter.paint(self.skin, ball(at(2, 1.5), 8.5, 8), shade=1)
        fringe = [tube([at(x - 2, -7), at(x, -2)], [3, 0.6]) for x in (-4, 0, 5, 9)]
        painter.paint(Material(self.hero.hair, line=""), *fringe, shade=1)
        painter.stamp(grid(EYES[self.pose.eye]), at(1, 0))
        painter.stamp(grid("qqq qRq" if self.pose.mouth else "u..u .uu."), at(3, 6))
        getattr(self, self.hero.hat)()

    def helmet(self) -> None:
        at = self.head
        plume = [at(0, -13), at(-5, -19), at(-13, -16), at(-17 - self.pose.sway, -8)]
        self.painter.paint(Material("rRo"), tube(plume, [2, 4, 3, 1]))
        dome = ball(at(-1, -3), 11.5, 11).without(ball(at(5, 5), 11, 8.5))
        self.painter.paint(STEEL, dome.without(ball(at(0, 11), 20, 5)), shade=1)
        self.painter.mark(Material("oay"), tube([at(-12, -2), at(0, -5), at(11, -5)], 1.2))

    def great_helm(self) -> None:
        at = self.head
        self.helmet()
        self.painter.mark(Material("oay"), tube([at(3, -13), at(5, -6)], 1))
        self.painter.paint(STEEL, slab([at(-8, 4), at(12, 4), at(10, 10), at(-4, 11)], 2), shade=0)
        self.painter.stamp(grid("s.s.s s.s.s s.s.s"), at(3, 6))
        self.painter.paint(STEEL, ball(self.chest(-4, -4), 5.5, 4))

    def witch_hat(self) -> None:
        self.wizard_hat()
        self.painter.mark(Material("oay"), tube([self.head(-8, -8), self.head(8, -9)], 1.2))
        self.painter.stamp(grid(".y. y.a .a."), self.head(-7, 4))

    def hood(self) -> None:
        at = self.head
        tip = tube([at(-4, -8), at(-11, -14), at(-17 - self.pose.sway, -11)], [6, 3, 0.6])
        hood = ball(at(-1, -3), 12, 10).without(ball(at(4, 3), 10, 9))
        self.painter.paint(self.cloth, hood.without(ball(at(4, 10), 14, 5)), tip, shade=1)
        plaits = [ball(at(-6 - step / 3, 3 + step), 2.4) for step in (0, 3.5, 7, 10.5)]
        for plait in plaits:
            self.painter.paint(Material(self.hero.hair), plait, shade=0)

    def wizard_hat(self) -> None:
        at = self.head
        self.painter.paint(self.cloth, ball(at(0, -6), 16, 3.6, -5), shade=1)
        cone = [at(0, -11), at(-2, -19), at(-6, -25), at(-13 - self.pose.sway, -24)]
        below = ball(at(0, -1), 20, 6)
        self.painter.paint(self.cloth, tube(cone, [8.5, 5, 2.5, 0.8]).without(below), shade=0)
        self.painter.stamp(grid("..y.. .yyy. yywyy .yyy. .y.y."), at(-2, -15))

    def cap(self) -> None:
        at = self.head
        cap = slab([at(-13, -2), at(-10, -11), at(-2, -16), at(7, -11), at(17, -5), at(2, -5)], 4)
        self.painter.paint(self.cloth, cap, shade=1)
        feather = [at(-4, -7), at(-10, -16), at(-17 - self.pose.sway, -21)]
        self.painter.paint(Material("vww"), tube(feather, [1, 3, 0.6]), shade=0)

    def fox_hood(self) -> None:
        at = self.head
        ears = [tube([at(x, -8), at(x * 1.4, -19)], [4.5, 0.6]) for x in (-7, 6)]
        hood = ball(at(-1, -3), 12, 10).without(ball(at(3, 4), 10.5, 8.5))
        self.painter.paint(self.cloth, hood.without(ball(at(4, 10), 14, 5)), *ears, shade=1)
        for x in (-8.3, 7.2):
            self.painter.mark(Material("w"), tube([at(x, -11), at(x * 1.12, -15)], [1.6, 0.6]))

    def paint_blade(self, icon: str) -> None:
        (length, colors), (x, y) = BLADES[icon], self.hand()
        tip = y - 4 - length
        corners = [(x - 2.5, y - 4), (x - 2.5, tip + 4), (x, tip), (x + 2.5, tip + 4)]
        for material, shape in (
            (Material(colors), slab([*corners, (x + 2.5, y - 4)], 2.5)),
            (Material("hay"), tube([(x - 5, y - 4), (x + 5, y - 4)], 1.4)),
            (BOOTS, tube([(x, y - 2), (x, y + 5)], 1.4)),
        ):
            self.painter.paint(material, shape.turned(self.pose.swing + 25, (x, y)), shade=0)
        self.painter.paint(self.skin, ball((x, y), 3), shade=0)

    def paint_arm(self) -> None:
        shoulder, hand = self.chest(1, -3), self.hand()
        elbow = (hand[0] - 1, shoulder[1] + 3) if self.pose.eye == "happy" else shoulder
        self.painter.paint(self.cloth, tube([shoulder, elbow, hand], [3.6, 2.6], False), shade=1)
        self.painter.paint(self.skin, ball(self.hand(), 3), shade=0)


def figure(who: Hero, pose: Pose) -> Picture:
    hero = Figure(who, pose)
    hero.paint_body()
    hero.paint_head()
    hero.paint_arm()
    return hero.painter.picture()


def blade(icon: str, pose: Pose) -> Picture:
    """Alone, to be drawn over any hero in the same pose. Their own hand shows through it."""
    hero = Figure(SEATS["seat_1"], pose)
    hero.paint_blade(icon)
    return recolored(hero.painter.picture(), "Hf", "..")


POSES = {
    "idle": IDLE,
    "windup": [Pose(lean=-4, crouch=2, swing=-75, reach=-22, lift=10)],
    "attack": [Pose(lean=8, crouch=3, sway=6, swing=70, reach=7, lift=4, mouth=True)],
    "hurt": [Pose(lean=-6, sway=-4, swing=20, reach=-2, lift=5, eye="shut", mouth=True)],
    "cheer": [
        Pose(crouch=n, sway=n * 2, swing=-15, reach=5, lift=12 + n * 3, eye="happy", mouth=True)
        for n in (0, 1)
    ],
}


def piece(hero: Hero) -> Picture:
    body = recolored(grid(PIECE), "qrRoHf", hero.cloth + hero.skin[:2])
    figurine = compose(PIECE_SIZE, (grid(HATS[hero.hat]), 4, 5), (body, 3, 11))
    return outlined(outlined(outlined(figurine), "w"))


def portrait(hero: Hero) -> Picture:
    left, top = FEET[0] - 14, FEET[1] - 60
    return figure(hero, Pose()).crop((left, top, left + PORTRAIT[0], top + PORTRAIT[1]))


def build() -> None:
    for who, hero in (SEATS | CLASSES).items():
        sheet: dict[str, Animation | Picture] = {
            name: Animation([figure(hero, pose) for pose in poses], 6)
            for name, poses in POSES.items()
        }
        sheet["die"] = toppled(figure(hero, Pose(eye="shut", reach=-9, sway=-8)), FEET)
        save_sheet(f"squirrel/heroes/{who}", sheet, FEET)
    for icon in BLADES:
        held = {
            name: Animation([blade(icon, pose) for pose in poses], 6)
            for name, poses in POSES.items()
        }
        save_sheet(f"squirrel/heroes/{icon}", {**held}, FEET)
    for name, heroes in (("pieces", SEATS), ("class_pieces", CLASSES)):
        save_sheet(f"squirrel/{name}", {who: piece(one) for who, one in heroes.items()}, PIECE_FEET)
    save_sheet("squirrel/portraits", {who: portrait(hero) for who, hero in SEATS.items()})
