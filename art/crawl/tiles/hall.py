"""The furniture of the Moderator's hall."""

import math

from art.crawl.tiles.brush import Piece, chance, fill, oval, over, painted, standing, tall
from art.crawl.tiles.cellar import cupboard, table
from art.crawl.tiles.crypt import PILLAR
from art.tools.pixels import Picture, blank, compose, grid, recolored

KNIGHT = """
    ......Rr...... .....Rrr...... .....vvmt..... ....vwvmts.... ....vkkkks.... ....vmkmts....
    .....mtts..... ..yaavvmtaaH.. .vaaHvwmtHHHs. .vmsvvmmttdts. .vmsvmyamtdts. .mvvvmaHmttts.
    ..ttyaaaaHsd.. ....mtwmts.... ...vmtwmsts... ...vmswmsts... ...vm.wm.ts... ...vm.wm.ts...
    ...mt.vm.ss... .PvvmPvtPttsp. PPPPPPPPPPPPpp yaaaaaaaaaaaHh ppppppppppppzz pppzzzzzzpppzz
    zzzzzzzzzzzzzn"""
PLANT = """
    .....lG..l.... ..lG.lG.lGg... .lGGglGlGg.lG. lGg.GGgGgglGgg G..lGgGgGGg..g ..lGgeggeGGg..
    ..G..gege..g.. ...yaaaaaHh... ....Pppppz.... ....Ppaapz.... .....pppz..... ....aaaHHh...."""
LECTERN = """
    .wwwwS.wwwwS. .wttwSHwttwS. .wwwwSHwwwwS. .wtttSHwttwS. rwwwwSRwwwwSr rrrrrrRrrrrrq
    .uuuuuRuuuux. .....Hhu..... .....Hhu..... .....Hhu..... ...HHhhhuu... ..hhhuuuuux.."""
WEIGHTS = """
    .ts........ts. tmsd......tmsd tssd......tssd tssdvvvmmmtssd tssd......tssd sddn......sddn
    .dn........dn."""
HAMMER = """
    yaaaaaaaaH aaaaaaaaHH aHHHHHHHHh HHHhhhhhhh ....aH.... ....aH.... ....aH.... ....aH...."""
BOOK_COLORS = ["Rr", "Bb", "Gg", "aH", "Pp", "SH", "rq", "Cc"]


def _books(seed: int) -> Picture:
    picture = blank(12, 5)
    for x in range(0, 12, 2):
        light, dark = tuple(BOOK_COLORS[int(chance(seed, x) * len(BOOK_COLORS))])
        top = int(chance(x, seed, "height") * 2.5)
        if chance(seed, x, "on loan") > 0.1:
            fill(picture, dark, (x, top, 2, 5 - top))
            fill(picture, light, (x, top + 1, 1, 3 - top))
    return picture


def _throne() -> Picture:
    picture = blank(40, 43)
    for left, top, width in ((3, 13, 34), (9, 5, 22)):
        fill(picture, "H", (left, top, width, 24))
        fill(picture, "a", (left, top, width - 1, 23))
        fill(picture, "y", (left, top, width - 1, 1), (left, top, 1, 23))
    fill(picture, "z", (5, 16, 3, 12), (32, 16, 3, 12))
    oval(picture, "a", (13, 0, 14, 12))
    oval(picture, "R", (18, 2, 4, 3))
    oval(picture, "q", (12, 7, 16, 12))
    fill(picture, "q", (12, 13, 16, 16))
    oval(picture, "r", (13, 8, 14, 12))
    fill(picture, "r", (13, 14, 14, 12), (10, 28, 20, 7))
    fill(picture, "R", (11, 28, 18, 2))
    for x in (3, 30):
        fill(picture, "H", (x, 25, 7, 13))
        fill(picture, "a", (x, 25, 6, 6), (x + 1, 32, 1, 5))
        fill(picture, "y", (x, 25, 5, 1), (x + 2, 10, 2, 3))
    fill(picture, "h", (10, 35, 20, 3))
    fill(picture, "m", (0, 38, 40, 2))
    fill(picture, "s", (0, 40, 40, 3))
    return over(picture, grid(HAMMER), 15, 13)


def _bench() -> Picture:
    rows = "aHqrrqRrrqHu"
    picture = painted(lambda x, y: "H" if x in (0, 29) else rows[y], 30, len(rows))
    fill(picture, ".", (3, 11, 24, 1))
    fill(picture, "q", (10, 3, 1, 6), (19, 3, 1, 6))
    return picture


def _counter() -> Picture:
    """Repeats from left to right, to any length."""
    picture = painted(lambda x, y: ".kHHHHHSxuuuuuxk"[y])
    fill(picture, "h", (2, 10, 12, 3), (5, 4, 7, 1))
    fill(picture, "a", (7, 11, 2, 1))
    return picture


def circle(tiles: int, line: str, mark: str, points: int) -> Picture:
    """Rings of runes round a star, inlaid in the floor."""
    size = tiles * 16
    rim = size / 2 - 2
    inner = rim - 7

    def letter(x: int, y: int) -> str:
        across, down = x - size / 2 + 0.5, y - size / 2 + 0.5
        reach, angle = math.hypot(across, down), math.atan2(across, down)
        if any(abs(reach - ring) < 0.6 for ring in (rim, inner, inner / 4)):
            return line
        if inner + 1.5 < reach < rim - 1.5:
            rune, part = divmod(angle * rim / 6, 1)
            return mark if part < 0.6 and chance(rune, x, y) < 0.7 else "."
        chords = (reach * math.cos(angle - math.tau * n / points) for n in range(points))
        apothem = inner * math.cos(2 * math.pi / points)
        return line if reach < inner and any(abs(c - apothem) < 0.5 for c in chords) else "."

    return painted(letter, size, size)


def pieces() -> dict[str, Piece]:
    marble = grid(PILLAR)
    marble.paste(recolored(marble.crop((0, 6, 14, 22)), "vmts", "wvmt"), (0, 6))
    for top, bottom in ((3, 6), (22, 24)):
        marble.paste(recolored(marble.crop((0, top, 14, bottom)), "vmtsd", "yaHhu"), (0, top))
    forms = grid("wwwwwv wttwwv wwwwwv wtttwv wwwwwv vmvmmm")
    quill = grid("...w ..wv .wv. .k.. nNn. nnn.")
    stamp = grid(".h. .u. RRr")
    pile = compose((12, 14), *((forms, x, y) for x, y in ((6, 7), (6, 5), (0, 8), (1, 6), (0, 4))))
    return {
        "marble_pillar": standing(marble, "sight"),
        "knight": tall(grid(KNIGHT)),
        "bookcase": tall(cupboard(*map(_books, (1, 2, 3)))),
        "bookcase_2": tall(cupboard(*map(_books, (4, 5, 6)))),
        "throne": standing(_throne()),
        "desk": standing(table((forms, 3, 1), (quill, 14, 0), (stamp, 19, 4), (forms, 23, 0))),
        "bench": standing(_bench()),
        "counter": Piece(_counter(), "feet"),
        "plant": standing(grid(PLANT)),
        "lectern": standing(grid(LECTERN)),
        "weights": standing(grid(WEIGHTS)),
        "paperwork": standing(pile),
        "rune_circle": Piece(circle(3, "C", "i", 5)),
        "violet_circle": Piece(circle(3, "P", "K", 7)),
        "great_seal": Piece(circle(5, "H", "a", 8)),
    }
