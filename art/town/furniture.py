"""What stands in the square and never moves: lamps, casks, signs and the brewer's stall."""

import random

import numpy as np

from art.title.brush import Brush, X, Y, area, courses
from art.tools.painter import Material, Painter, ball, drape, tube
from art.tools.pixels import Picture, grid, recolored
from art.tools.scenery import rim

LANTERN = grid("""
    ......k......
    .....ksk.....
    ....kkdkk....
    ..kksddnnkk..
    .kssddnnnnnk.
    kkkkkkkkkkkkk
    .kaykyyykyak.
    .kyykwwwkyyk.
    .kywkwwwkwyk.
    .kywkwwwkwyk.
    ..kykwwwkyk..
    ..kykywykyk..
    ..kakyyykak..
    ..kkkkkkkkk..
    ...kdnnnnk...
    .....kkk.....
""")
TANKARD = grid("""
    ..www.ww.....
    .wwwwwwwww...
    .wwvwwwvww...
    .ywyaawaoSSS.
    .yyaaaaao..S.
    .yyaaaaao..S.
    .yyaaaaao..H.
    .yyaaaaaoHHH.
    .yaaaaaoo....
    .hhhhhhhh....
""")
BOTTLES = (
    "..h.. ..v.. .vvv. lwlGG llGGg .Ggg.",
    ".h. .v. .v. wlG llG lGg lGg Ggg",
    "..h.. ..v.. .wlG. .llG. llGGg GGggg",
)
PAPER = grid("..k.. .ooo. oayao oywyo oayao .ooo. ..h..")


def street_lamp(brush: Brush, x: int, ground: int) -> None:
    for half, height in ((1, 62), (2, 20), (4, 5)):
        brush.box(x - half, ground - height, half * 2 + 1, height, "k")
        brush.box(x - half + 1, ground - height + 1, 1, height - 2, "s")
    brush.box(x - 6, ground - 55, 13, 2, "k")
    brush.plant(LANTERN, x, ground - 60)
    brush.lights.append((x, ground - 68, 36))


def brazier(brush: Brush, x: int, ground: int) -> None:
    post = area(x - 6, ground - 34, 13, 34) | area(x - 8, ground - 6, 17, 6)
    brush.shade(0.62 + courses(7, 6, 7) - (x + 3 < X) * 0.25, "kndst", post)
    brush.fill(rim(post, 1, 0) | rim(post, -1, 0) | rim(post, 0, 1), "k")
    bowl = grid(
        "kkkkkkkkkkkkkkkkk ktttsssssssdddnnk .kssddddddnnnnnk. ..kkdddnnnnnkkk.. ....kkkkkkkk....."
    )
    brush.plant(bowl, x, ground - 33)
    brush.lights.append((x, ground - 46, 36))


def garland(brush: Brush, start: tuple[int, int], end: tuple[int, int], sag: int) -> None:
    points = [
        (x, round(start[1] + (end[1] - start[1]) * share + np.sin(share * np.pi) * sag))
        for x, share in zip(
            range(start[0], end[0]), np.linspace(0, 1, end[0] - start[0]), strict=True
        )
    ]
    brush.line(points, "k")
    for number, (x, y) in enumerate(points[10:-6:14]):
        brush.plant(recolored(PAPER, "oa", ("oa", "rR", "cC")[number % 3]), x, y + 8)


def tavern_sign(brush: Brush, x: int, y: int) -> None:
    brush.box(x, y, 34, 2, "k")
    brush.line([(x, y + 10), (x + 8, y + 1)], "k", 2)
    for chain in (12, 28):
        brush.box(x + chain, y, 1, 6, "m")
    for inset, letter in ((0, "k"), (1, "H"), (2, "x")):
        brush.box(x + 8 + inset, y + 5 + inset, 25 - inset * 2, 20 - inset * 2, letter)
    brush.plant(TANKARD, x + 20, y + 20)


def cask() -> Picture:
    painter = Painter(22, 22)
    painter.paint(Material("xuh"), ball((11, 11), 10))
    painter.mark(Material("dst"), ball((11, 11), 10).without(ball((11, 11), 8.4)))
    for x in (7, 11, 15):
        painter.crease([(x, 4), (x, 18)])
    painter.stamp(grid("ya ah k."), (10, 13))
    return painter.picture()


def skull() -> Picture:
    painter = Painter(44, 30)
    bone = Material("stmv", rim="C")
    for side in (-1, 1):
        horn = [(22 + side * out, y) for out, y in ((7, 13), (15, 12), (19, 3))]
        painter.paint(bone, tube(horn, [3, 2.4, 0.6]))
    painter.paint(bone, ball((22, 14), 9.5, 9), drape([(16, 18), (28, 18), (27, 28), (17, 28)]))
    painter.stamp(
        grid("kk.........kk kkkkk...kkkkk kkCik...kiCkk .kkkk...kkkk. ......k...... .....kkk....."),
        (15.6, 14),
    )
    for x in (19, 22, 25):
        painter.stroke("k", [(x, 24), (x, 27)])
    return painter.picture()


def stall(brush: Brush, left: int, ground: int, width: int) -> None:
    dice = random.Random(2)
    top = ground - 56
    brush.shade(0.3 + ((X - left) % 9 > 0) * 0.25, "kxu", area(left + 4, top, width - 8, 56))
    for shelf in (top + 22, top + 35):
        for x in range(left + 12, left + width - 10, 8):
            colours = dice.choice(("lGg", "KPp", "iBb", "yao", "KRr"))
            brush.plant(recolored(grid(dice.choice(BOTTLES)), "lGg", colours), x, shelf)
        brush.box(left + 4, shelf, width - 8, 2, "h")
        brush.box(left + 4, shelf + 2, width - 8, 1, "k")
    counter = area(left + 2, ground - 15, width - 4, 15)
    brush.shade(0.55 + courses(22, 5, 4) * 1.3, "kxuh", counter)
    brush.fill(rim(counter, 0, -2), "H")
    for x in (left + 1, left + width - 5):
        brush.box(x - 1, top, 6, 57, "k")
        brush.box(x, top, 4, 56, "u")
        brush.box(x, top, 1, 56, "h")
    down, middle = Y - top + 12, left + width / 2
    across = (X - middle) / (width / 2 - 5 + down.clip(0, 15) * 0.7)
    stripe, within = np.divmod((across + 1) * 4.5, 1)
    awning = (abs(across) < 1) & (down >= 0) & (down < 18 + np.sin(within * np.pi) ** 0.5 * 5)
    light = 0.35 + down / 26 - (down > 15) * 0.6
    brush.fill(np.roll(awning, 2, axis=0), "k")
    brush.shade(light, "zpP", awning & (stripe % 2 == 0), 0.4)
    brush.shade(light, "mvw", awning & (stripe % 2 == 1), 0.4)
    brush.fill(rim(awning, 0, -1) | rim(awning, 1, 0) | rim(awning, -1, 0), "k")
