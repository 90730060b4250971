"""The cellar's furniture. Casks lie on their sides, so none is taken for a barrel that breaks."""

from art.crawl.tiles.brush import Piece, fill, oval, over, standing, tall
from art.tools.pixels import Picture, blank, compose, grid, recolored

CRATE = """
    SHHHHHHHHHHHHh HhhhhhhhhhhhHh HHHHHHHHHHHHHh SSSSSSSSSSSSHh hhhhhhhhhhhhhu htxxxxxxxxhhtu
    hhxuuuuuhHhxhu hhxuuuhHhxuxhu hhxuhHhxuuuxhu hhhHhxuuuuuxhu hthhhhhhhhhhtu uuuuuuuuuuuuux"""
SACK = """
    ..SH.H... ...SH.... ...uu.... ..SSHH... .SSSHHh.. SSSHHHHh. SSHHHHHh. SHHHHHhh. .Hhhhhh.."""
CASK = """
    ....hHHHhu.... ..sttmmttssd.. .hhHHHHhhhhuu. .hhhxxxxxxhuu. hhxxHHhHHhxxuu hxHHHHhHHhHhxu
    hxHhHHhHHhHhxu hxHhHHaaHhHhxu hxHhHHxaHhhhxu .hxhHHhxhhhxu. ..uxxhhhhxxu.. .hhuuxxxxuuhu.
    .ux........ux."""
STOOL = ".HHHHH. HSSHHHh HHHHHHh .hhhhu. .h...u. .h...u."
MUG = "www.. vmttt vmt.t vmttt xxx.."
CHEESE = "....yy. ..yyyyy yyyyyya aaoaaao aaaaoao"
BOTTLE = ".S. .G. lGg GGg Ggg"
JARS = """
    .S...HH....B. .G..SSSH...b. lGg.SSHH..Bbb GGg.SHHh..Bbb Ggg..Hh...bbN"""
FOOD = """
    ..........rR. ...yy..SS.RRr .yyyyy.HH.rr. aaoaaoSSHHRrR aaaoaoSHHhrrq"""
RACK_ROW = "hkkkhkkkhkkkhu hkGkhkRkhkkkhu hkgkhkqkhkGkhu hHHHhHHHhHHHhu "
CAULDRON = """
    ...stttttss... .stlGGlGGGGsd. .tGGlGGGGlGgd. .stgGGGGGggsd. ..dsttttssdn.. .sstssdddddnn.
    dsstsddddddnnd .sssddddddnnn. ..sdddddnnnn.. ..d.oRayoR.n.. .uhRoayyaoRhu."""
TARGET = """
    ....SSSSS..... ..SSrrrrrHH... .SrrwwwwwrrH.. .SrwwRRRwvrH.. SrwwRRyRRvvrh. SrwwRyyhhhhwR.
    SrwwRRyRRvvrh. .HrwvRRRvvrh.. .HrrvvvvvrrH.. ..HHrrrrrhh... ..h.hhhhh.u... .hh.......uu..
    .h.........u.."""
DUMMY = """
    .....tmmt..... ....tmttss.... ....SSSSHH.... ....SxSxHH.... ....SSSHHh.... .....uuuu.....
    yHhhSSSHHHhhHy .yuuSSRRHHuuy. ....SRwwRh.... ....SHRRHh.... ....uuuuuu.... ....yHyHHy....
    ......hu...... ...Hhhhhhuu..."""
ARMS_RACK = """
    ..v....v..vm.. .vmt..vmt.vmt. ..h...vmt.hmtt ..h...vmt.hmt. HHhHHHvmtHhHHh
    huhuuuvmtuhuuu h.h...vmt.h..u h.h..aaaHHh..u h.h....u..h..u h.h....a..h..u
    HHHHHHHHHHHHHh hhhhhhhhhhhhhu hu..........uu"""
POST = (
    "SSHHHHHHHh HHHHHHHHhh hhhhhhhuux .xHHhhhux. "
    + "..HHhhhu.. ..Hhhuhu.. ..Hhhhhu.. ..mttssd.. ..Hhhhuu.. ..HHhhhu.. " * 3
    + ".mmttttss. .ttssssdd. .ssssdddd."
)
BEDROLL = (
    "..xxxxxxxxxx.. .xSwwwwwwSSHx. .xSSSSSSSSHHx. .xHHHHHHHHhhx. .xGGGGGGGGggx. "
    + ".xgggGggggeex. .xggggggHHgex. .xgGggggHhgex. " * 2
    + ".xeeeeeeeeeex. ..xxxxxxxxxx.."
)


def cupboard(*shelves: Picture) -> Picture:
    """A tall case with something on each shelf."""
    picture = blank(14, 5 + 7 * len(shelves))
    fill(picture, "h", (0, 0, 14, picture.height))
    fill(picture, "H", (0, 0, 14, 2))
    fill(picture, "S", (0, 2, 13, 1))
    fill(picture, "u", (13, 3, 1, picture.height), (0, picture.height - 1, 14, 1))
    for number, goods in enumerate(shelves):
        top = 4 + 7 * number
        fill(picture, "x", (1, top, 12, 6))
        fill(picture, "H", (1, top + 6, 12, 1))
        picture = over(picture, goods.crop((0, 0, 12, 5)), 1, top + 1)
    return picture


def table(*things: tuple[Picture, int, int]) -> Picture:
    top = blank(30, 14)
    fill(top, "h", (0, 1, 30, 10))
    fill(top, "u", (1, 4, 28, 1), (0, 9, 30, 1))
    fill(top, "H", (0, 1, 29, 1), (0, 1, 1, 8), (0, 8, 30, 1))
    fill(top, "u", (2, 11, 2, 3), (26, 11, 2, 3), (0, 10, 30, 1))
    return compose(top.size, (top, 0, 0), *things)


def _tun() -> Picture:
    picture = blank(30, 29)
    fill(picture, "u", (2, 23, 26, 6))
    fill(picture, "h", (2, 23, 26, 1))
    for top, letter in enumerate("hHtshhts"):
        oval(picture, letter, (2, top, 26, 21))
    oval(picture, "H", (2, 7, 26, 21))
    oval(picture, "x", (4, 9, 22, 17))
    oval(picture, "h", (5, 11, 21, 15))
    fill(picture, "u", (9, 13, 1, 11), (13, 11, 1, 15), (17, 11, 1, 15), (21, 13, 1, 11))
    fill(picture, "H", (10, 13, 1, 4), (14, 12, 1, 3), (6, 16, 1, 3))
    return over(picture, grid(".yaa. ..a.. .yaH. .aaHx ..Hx. ..r.."), 13, 17)


def _vat() -> Picture:
    """A copper of something that should not be drunk."""
    picture = blank(30, 29)
    fill(picture, "d", (2, 22, 5, 7), (23, 22, 5, 7))
    for top, letter in zip(range(11, -1, -1), "uhoosstoohhS", strict=True):
        oval(picture, letter, (0, top, 30, 16))
    oval(picture, "o", (1, 1, 29, 14))
    oval(picture, "u", (2, 2, 26, 12))
    oval(picture, "g", (3, 4, 24, 10))
    oval(picture, "G", (4, 5, 22, 9))
    bubble = grid(".ll. lyGl .gg.")
    flames = grid("..o..a...o.. RoayoayyoaoR uhhuuhhuuhhu")
    bubbles = ((bubble, x, y) for x, y in ((7, 7), (14, 5), (18, 9)))
    return compose(picture.size, (picture, 0, 0), (flames, 9, 26), *bubbles)


def _hearth() -> Picture:
    picture = blank(30, 28)
    fill(picture, "s", (5, 0, 20, 8), (1, 8, 28, 17))
    for row, y in enumerate(range(0, 24, 4)):
        for x in range(5 if y < 8 else 1, 22 if y < 8 else 26, 5):
            fill(picture, "t", (x + row % 2, y, 4, 3))
    fill(picture, "H", (0, 7, 30, 2))
    fill(picture, "u", (0, 9, 30, 1))
    oval(picture, "k", (6, 12, 18, 14))
    fill(picture, "k", (6, 19, 18, 6))
    fill(picture, "t", (0, 25, 30, 2))
    fill(picture, "d", (0, 27, 30, 1))
    fire = """
        .....r...... .....Rr..r.. ..r.RoR..R.. ..RRoaoRRor. .rRoayaooaR. .RoayyyaaaoR
        rRoaywwyyaoR uhhoayyaohhu xuuhhuuhhuux"""
    return compose(picture.size, (picture, 0, 0), (grid(fire), 9, 16), (grid(BOTTLE), 3, 2))


def pieces() -> dict[str, Piece]:
    crate, sack, cask, mug = grid(CRATE), grid(SACK), grid(CASK), grid(MUG)
    jars, food = grid(JARS), grid(FOOD)
    rack = grid("HHHHHHHHHHHHHh SSSSSSSSSSSSHh " + RACK_ROW * 5 + "uuuuuuuuuuuuuu")
    supper = table((grid(CHEESE), 11, 1), (mug, 3, 2), (grid(BOTTLE), 23, 0))
    apples = grid(".Rr.lG.Rr. RfRrGGRfRr rRrRrgrRrq")
    return {
        "crate": standing(crate),
        "apple_crate": standing(compose((14, 13), (crate, 0, 1), (apples, 2, 0))),
        "crate_stack": tall(compose((14, 22), (crate, 0, 10), (crate, 0, 0))),
        "sacks": standing(compose((14, 12), (recolored(sack, "SHh", "Hhu"), 5, 0), (sack, 0, 3))),
        "cask": standing(cask),
        "tun": standing(_tun()),
        "shelf": tall(cupboard(jars, food, recolored(jars, "lGgBb", "RrqPp"))),
        "larder": tall(cupboard(food, jars, food)),
        "wine_rack": tall(rack),
        "table": standing(supper),
        "mug_table": standing(table((mug, 4, 1), (mug, 12, 3), (mug, 22, 2))),
        "stool": standing(grid(STOOL), "nothing"),
        "post": standing(grid(POST)),
        "hearth": standing(_hearth()),
        "cauldron": standing(grid(CAULDRON)),
        "target": standing(grid(TARGET)),
        "dummy": standing(grid(DUMMY)),
        "arms_rack": standing(grid(ARMS_RACK)),
        "bedroll": Piece(compose((16, 16), (grid(BEDROLL), 1, 1))),
        "vat": standing(_vat()),
    }
