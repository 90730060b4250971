"""What lies on the table: the die, small icons, the cage, and the dungeon master himself."""

import itertools
import math

import numpy as np
from PIL import ImageDraw

from art.tools.painter import Material, Painter, ball, scales, slab, tube
from art.tools.pixels import LETTERS, Picture, blank, compose, grid, outlined, recolored
from art.tools.sheets import Animation, save_sheet

DIE = 36
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: list(itertools.product((-1, 1), (-1, 1))),
    5: [(0, 0), *itertools.product((-1, 1), (-1, 1))],
    6: list(itertools.product((-1, 1), (-1, 0, 1))),
}
ICON = (14, 14)
SWORD = """
    ..........wv .........wvm ........wvm. .......wvm.. ......wvm... ..y..wvm....
    ..yawvm..... ...yam...... ...hyao..... ..hu..o..... yau......... ao..........
"""
ICONS = {
    "dagger": grid(
        ".......wv ......wvm .....wvm. ..m.wvm.. ..mtvm... ...tt.... ..hu.t... .hu...... mt......."
    ),
    "bronze_sword": recolored(grid(SWORD), "wvmyao", "yohHhu"),
    "rune_sword": recolored(grid(SWORD), "wvmyao", "iCcKPp"),
    "potion": grid(
        "...hH... ..vwwv.. ...vm... ..vRRm.. .vwRRRm. vRwRRRrm vRRRRrrm vRRRrrqm .mrrqqm. ..mmmm.."
    ),
    "shoes": grid(
        "w........... wwv......... .wwvv....... iwwwv.ya.... .iwwvyah.... ..iivaya.... "
        "....yahaya.. ....ayayayay ....hhhhhhhh"
    ),
    "health": grid(".RR.RR. RwRRRRr RRRRRRr .RRRRr. ..RRr.. ...r..."),
    "attack": grid("......wv .....wvm ....wvm. .a.wvm.. .aavm... ..aa.... .hu.a... hu......"),
    "speed": grid("..iBb... ..BBb... i.BBb... ..BBbb.. iiBBBBBb ..NNNNNN"),
    "point": grid("...h... .hHhhu. hHhhuuu .yaaoo. .yaaoo. .aaooo. ..ooo.."),
    "no_point": grid("...s... .sssss. sssssss .s...s. .s...s. .s...s. ..sss.."),
    "star": grid("...y... ..yyy.. yyywyya .yyyya. .yyaya. .a...a."),
    "pointer": grid("wwwwwwwww wwwwwwwwv .wwwwwwv. ..wwwwv.. ...wwv... ....v...."),
}


def resting_die(roll: int) -> Picture:
    picture = blank(DIE, DIE)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((6, 6, 28, 30), 3, LETTERS["m"])
    pen.rounded_rectangle((6, 5, 28, 27), 3, LETTERS["v"])
    pen.rounded_rectangle((6, 5, 27, 26), 3, LETTERS["w"])
    pip = grid(".nn. nknn nnnd .nd.")
    for x, y in PIPS[roll]:
        picture.alpha_composite(
            recolored(pip, "nkd", "rqR") if roll == 1 else pip, (15 + x * 6, 14 + y * 6)
        )
    return outlined(picture)


def tumbling_die(angle: float) -> Picture:
    """A real cube, turned about a slanting axis and seen from the front."""
    axis = np.array([0.8, 0.5, 0.33])
    cross = np.cross(np.eye(3), axis / np.linalg.norm(axis))
    turn = np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross
    picture = blank(DIE, DIE)
    pen = ImageDraw.Draw(picture)
    for number, side in itertools.product(range(3), (1, -1)):
        out, across, down = np.roll(turn, number, axis=0) * 9.5
        out = out * side
        if out[2] <= 0.5:
            continue
        corners = [out + across * a + down * b for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        light = out @ (-0.4, -0.6, 0.7) / 9.5
        color = LETTERS["w" if light > 0.6 else "v" if light > 0.15 else "m"]
        pen.polygon([(x + DIE / 2, y + DIE / 2) for x, y, _ in corners], color, LETTERS["m"])
        for a, b in PIPS[number + 1 if side > 0 else 6 - number] if out[2] > 2.5 else []:
            x, y, _ = out + (across * a + down * b) * 0.52 + DIE / 2
            pen.ellipse((x - 1.2, y - 1.2, x + 1.2, y + 1.2), LETTERS["n"])
    return outlined(picture)


def icon(picture: Picture) -> Picture:
    x, y = (ICON[0] - picture.width) // 2, (ICON[1] - picture.height) // 2
    return outlined(compose(ICON, (picture, x, y)))


def token() -> Picture:
    """The counter that treasure lies on, so that it shows against any ground."""
    picture = blank(24, 22)
    ImageDraw.Draw(picture).ellipse((5, 4, 18, 17), LETTERS["S"], LETTERS["H"])
    return outlined(picture)


def shadow() -> Picture:
    picture = blank(24, 22)
    ImageDraw.Draw(picture).ellipse((1, 6, 22, 17), LETTERS["w"])  # the game tints it
    return picture


def upgrades() -> dict[str, Animation | Picture]:
    heart, sword, boot = (Painter(30, 30) for _ in range(3))
    lobes = [tube([(15 + side * 5.5, 11), (15, 25)], [7, 1.5]) for side in (-1, 1)]
    heart.paint(Material("qrRRf"), *lobes)
    sword.paint(Material("tvw"), slab([(9, 17), (22, 3), (28, 2), (27, 8), (13, 21)], 2.5))
    sword.paint(Material("uh"), tube([(10, 20), (4, 26)], 1.8))
    sword.paint(Material("hay"), tube([(6, 14), (16, 24)], 1.8), ball((3.5, 26.5), 2.4))
    boot.paint(Material("NbBi"), tube([(15, 7), (14, 21), (24, 23)], [5, 5, 3.5], curved=False))
    boot.paint(Material("mvw"), tube([(10, 5), (20, 5)], 2.4))
    boot.paint(Material("uh"), tube([(10, 26), (26, 26)], 1.2))
    for y in (11, 16, 21):
        boot.stroke("i", [(2, y), (6, y)])
    return {"health": heart.picture(), "attack": sword.picture(), "speed": boot.picture()}


def halo(grow: int, letter: str) -> Picture:
    """Goes round a space that is in reach."""
    picture = blank(24, 22)
    pen = ImageDraw.Draw(picture)
    pen.ellipse((3 - grow, 3 - grow, 20 + grow, 18 + grow), outline=LETTERS[letter], width=2)
    return outlined(picture)


def cage(is_open: bool) -> Picture:
    painter, iron = Painter(100, 104), Material("nst")
    for x in (-42, -28, -1, 13, 28, 42):
        is_door = -42 < x < 0
        foot = 34 if is_door and is_open else 96
        bar = [(50 + x, foot), (50 + x, 34), (50 + x * 0.75, 18), (50, 9)]
        painter.paint(iron, tube(bar[:2], 0.9), tube(bar[1:], 0.9), shade=0)
    for y, radius in ((34, 1.6), (98, 3)):
        painter.paint(iron, tube([(7, y), (93, y)], radius), shade=0)
    painter.paint(iron, ball((50, 6), 5).without(ball((50, 6), 2)), shade=0)
    if not is_open:
        painter.paint(Material("hoay"), slab([(4, 70), (17, 70), (17, 82), (4, 82)], 2))
        painter.stamp(grid("kk kk kk .k"), (10, 74))
    return painter.picture("")


def master(is_talking: bool, blinks: bool) -> Picture:
    """An owl in spectacles, who never has to look a rule up."""
    painter, feathers = Painter(40, 36), Material("xuhH", texture=scales(4, 0.2))
    painter.paint(Material("zpP"), ball((20, 38), 17, 13))
    tufts = [tube([(20 + side * 8, 10), (20 + side * 15, 2)], [4.5, 0.5]) for side in (-1, 1)]
    painter.paint(feathers, ball((20, 18), 14, 12), *tufts)
    painter.mark(Material("HSw"), ball((14, 18), 7), ball((26, 18), 7))
    eye = "..yyyy.. .ywwwwy. ywwkkwwa ywkwkkwa ywkkkkwa ywwkkwwa .awwwwa. ..aaaa.."
    shut = "..yyyy.. .yHHHHy. yHHHHHHa yHHHHHHa ykHHHHka yHkkkkHa .aSSSSa. ..aaaa.."
    for x in (9, 21):
        painter.stamp(
            outlined(compose((10, 10), (grid(shut if blinks else eye), 1, 1)), "x"), (x, 12)
        )
    painter.stamp(
        grid("aaoo aaoo qqqq .qq. .oo." if is_talking else "aaoo aaoo .ao. .oo."), (18, 21)
    )
    painter.stamp(grid(".yy. yCCa .aa."), (18, 31))
    return painter.picture()


def slash(frame: int) -> Picture:
    painter = Painter(56, 64)
    arc = [(10, 4), (32, 14), (44, 34), (38, 60)]
    widths = [[0.3, 4, 0.1, 0.1], [0.3, 2.5, 5, 0.5], [0.1, 0.1, 2.5, 0.5], [0.1, 0.1, 0.6, 0.5]]
    painter.paint(Material("yww"), tube(arc, widths[frame]))
    return painter.picture("")


def poof(frame: int) -> Picture:
    painter = Painter(96, 96)
    for number in range(9):
        angle, out = number * 2.4, (8 + frame * 5.5) * (0.5 + number % 3 * 0.28)
        centre = (48 + math.cos(angle) * out, 50 + math.sin(angle) * out - frame)
        painter.paint(Material("mvw", line=""), ball(centre, (11, 15, 12, 9, 5, 2)[frame]))
    return painter.picture("")


def build() -> None:
    tumble = Animation([tumbling_die((n + 0.5) * math.tau / 12) for n in range(12)], 24)
    faces = {f"roll_{roll}": resting_die(roll) for roll in PIPS}
    save_sheet("squirrel/die", {"tumble": tumble, **faces}, (DIE // 2, DIE // 2))
    save_sheet("squirrel/icons", {name: icon(one) for name, one in ICONS.items()}, (7, 7))
    in_reach = Animation([halo(0, "w"), halo(0, "y")], 2)
    chosen = Animation([halo(1, "a"), halo(2, "y")], 4)
    discs = {"token": token(), "shadow": shadow()}
    save_sheet("squirrel/halo", {"idle": in_reach, "chosen": chosen, **discs}, (12, 11))
    save_sheet("squirrel/upgrades", upgrades(), (15, 15))
    save_sheet("squirrel/cage", {"shut": cage(False), "open": cage(True)}, (50, 98))
    watching = Animation([master(False, frame == 7) for frame in range(12)], 5)
    talking = Animation([master(True, False), master(False, False)], 8)
    save_sheet("squirrel/master", {"idle": watching, "talk": talking})
    save_sheet("squirrel/slash", {"idle": Animation([*map(slash, range(4))], 20, False)}, (28, 32))
    save_sheet("squirrel/poof", {"idle": Animation([*map(poof, range(6))], 14, False)}, (48, 48))
