"""The player's right hand, with the wand, the catcher or the sword. Each is placed by its tip."""

import math

from art.duel.joints import Joint, tube
from art.duel.materials import EDGE, GOLD, LEATHER, STEEL
from art.tools.painter import Material, Painter
from art.tools.pixels import Picture
from art.tools.sheets import Animation, save_sheet

WAND_SIZE, WAND_TIP = (236, 146), (92, 22)
SWORD_SIZE, SWORD_TIP = (220, 400), (90, 36)
AIMS = {"north_west": -45, "north": 0, "north_east": 45}
SKIN = Material("uhHff", line="x")
NAIL = Material("fSw", line="h")
SLEEVE = Material("xqqrR", rim="r")
HOLLY = Material("xuhHS")
JADE = Material("cCCi", line="n")


def add_arm(painter: Painter, fist: Joint, end: tuple[float, float]) -> None:
    x, y = fist.point(13, 25)
    slant = math.degrees(math.atan2(x - end[0], end[1] - y))
    arm = Joint(complex(x, y), slant)
    length = math.dist((x, y), end)
    painter.paint(
        SKIN,
        fist.ball(11, 11, 15, 18, -15),
        tube([fist.point(12, 16), arm.point(0, 18)], [12, 10.5]),
    )
    painter.paint(Material("tvww"), arm.tube("-12,15 0,12 12,15", 4))
    painter.paint(
        SLEEVE, arm.drape(f"-17,20 0,16 17,20 19,46 25,{length + 30} -25,{length + 30} -20,46")
    )
    painter.mark(GOLD, arm.tube("-18,22 0,18 18,22", 3), arm.tube("-20,33 0,29 20,33", 1))
    for x in (-12, -4, 4, 12):
        painter.mark(Material("ay"), arm.ball(x, 24.5 + abs(x) / 5, 1.3))
    for down in range(44, int(length), 34):
        painter.crease(arm.points(f"-18,{down} -4,{down + 3} 8,{down + 12}"))
        painter.crease(arm.points(f"18,{down + 14} 6,{down + 20} -4,{down + 29}"))


def add_fingers(painter: Painter, fist: Joint) -> None:
    for y, reach in ((22, 6), (15, 9), (7.5, 10.5), (0, 10)):
        painter.paint(
            SKIN, fist.tube(f"5,{y + 1} {2 - reach},{y - 1} {-reach},{y + 1}", 4.2, 4.4, 4), shade=1
        )
    painter.paint(GOLD, fist.tube("-3,11.5 -3,17", 1.7), shade=0)
    painter.paint(
        SKIN, fist.ball(14, 15, 11, 13), fist.tube("14,12 10,-1 3,-10", 8, 5.4, 4.4), shade=1
    )
    painter.crease(fist.points("7,1 10,-1 13,-2"))
    painter.crease(fist.points("20,5 21,12 19,19"))
    painter.paint(NAIL, fist.ball(3, -10, 2.2, 2.8, -30), shade=0)


def add_wand(painter: Painter, tip: Joint) -> None:
    painter.paint(HOLLY, tip.tube("0,8 -0.6,22 0.6,38 0,60 0,88", 2, 2.8, 3.6, 4, 3.4))
    for y in (18, 25, 32):
        painter.crease(tip.points(f"-3,{y} 3,{y + 4}"))
    painter.paint(GOLD, tip.ball(0, 41, 5.4, 2.4), tip.ball(0, 90, 4.6), shade=1)


def add_prongs(painter: Painter, tip: Joint) -> None:
    painter.paint(
        GOLD,
        tip.ball(0, 11, 3.8, 2.6),
        *(side.tube("0,11 6,7 8,0", 2, 1.7, 0.7) for side in tip.sides()),
    )


def add_hoop(painter: Painter, tip: Joint) -> None:
    """A net of light, as wide as the catcher's reach."""
    for side in tip.sides():
        for shift in (-7, 0, 7):
            reach = 9 - abs(shift) / 3
            painter.stroke(
                "C",
                side.points(f"{shift - reach},{-shift - reach} {shift + reach},{reach - shift}"),
            )
    painter.paint(JADE, tip.ball(0, 0, 16).without(tip.ball(0, 0, 12.6)), shade=0)
    for turn in (-90, 0, 90):
        painter.paint(GOLD, tip.at(0, 0, turn).ball(0, -14.5, 2.2), shade=0)
    painter.paint(GOLD, tip.slab("-6,13 0,15 6,13 3,22 -3,22"))


def holding_wand(turn: float, is_catcher: bool) -> Picture:
    painter, tip = Painter(*WAND_SIZE), Joint(complex(*WAND_TIP), turn)
    fist = tip.at(0, 58)
    add_arm(painter, fist, (fist.point()[0] + 34 - turn * 0.5, WAND_SIZE[1]))
    add_wand(painter, tip.at(0, 9, size=0.9) if is_catcher else tip)
    add_fingers(painter, fist)
    body = painter.picture()
    if not is_catcher:
        add_prongs(painter, tip)
        return painter.picture()
    hoop = Painter(*WAND_SIZE)
    add_hoop(hoop, tip)
    body.alpha_composite(hoop.picture(outline=""))  # an outline would clog the mesh
    return body


def holding_sword(turn: float, shift: float) -> Picture:
    painter = Painter(*SWORD_SIZE)
    fist = Joint(complex(*SWORD_TIP)).at(14 + shift, 82 + abs(shift) / 2, turn)
    add_arm(painter, fist, (SWORD_TIP[0] + 95, SWORD_SIZE[1]))
    painter.paint(LEATHER, fist.tube("0,-14 0,30", 3.6))
    painter.paint(GOLD, fist.ball(0, 33, 5.5))
    painter.paint(STEEL, fist.slab("-7,-16 -6.5,-84 0,-102 6.5,-84 7,-16", 1))
    painter.mark(EDGE, fist.slab("-8,-16 -8,-84 0,-104 0,-16"))
    painter.stroke("s", fist.points("0,-22 0,-76"))
    for y in (-30, -37, -44):
        painter.mark(Material("B"), fist.slab(f"0,{y - 3} 2.5,{y} 0,{y + 3} -2.5,{y}"))
    painter.paint(GOLD, *(side.tube("0,-17 12,-17 20,-22", 3.6, 2.4, 3) for side in fist.sides()))
    painter.paint(Material("qrRw", line="x"), fist.ball(0, -18, 3.4), shade=0)
    add_fingers(painter, fist)
    return painter.picture()


def build() -> None:
    wands: dict[str, Animation | Picture] = {}
    for aim, turn in AIMS.items():
        wands[f"wand_{aim}"] = holding_wand(turn, is_catcher=False)
        wands[f"catcher_{aim}"] = holding_wand(turn, is_catcher=True)
    save_sheet("duel/wand", wands, WAND_TIP)

    arc = [holding_sword(*pose) for pose in ((38, 14), (2, 4), (-44, -10), (-56, -14))]
    rightward = [arc[2], arc[1], arc[0], holding_sword(52, 18)]
    swords: dict[str, Animation | Picture] = {
        "idle": holding_sword(-10, 0),
        "left": Animation(arc, 20, loop=False),
        "right": Animation(rightward, 20, loop=False),
    }
    save_sheet("duel/sword", swords, SWORD_TIP)
