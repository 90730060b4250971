"""The crypt's stonework."""

from art.crawl.tiles.brush import Piece, fill, oval, over, standing, tall
from art.tools.pixels import Picture, blank, compose, grid, recolored

PILLAR = (
    ".vvmmmmmmmmmt. vmmmmmmmmmmmtt vmmmmmmmmmmmtt vvvvvvvvvvvmmt tttttttttssssd .dssssssssddd. "
    + "..mvmtmttsts.. " * 16
    + ".vvmmmmmtttss. .ttttttsssssd. vmmmmmmmmmttts ttttttttsssssd sssssssssddddd"
)
STUMP = """
    ...vm......... ..vmmmv..mt... ..mvmmmmmmts.. ..mtvvvmmtds.. ..mvttttdsts.. ..mvmtmtdsts..
    ..Gvmtmttsts.. .vGgmmmmtttss. .tgttttssssgd. vmmmmmmmmmGggs ttttttttssgssd sssssssssddddd"""
EFFIGY = """
    ...vvm... ..vvvmt.. ..vsvst.. ..mvmmt.. ...mtt... .vvvmmmt. vvmmvmmtt vmtvvmstt vmvvsmmtt
    .mtvvmst. .vmmvmmt. .vmmvsmt. .vmmvsmt. .vmmvsmt. ..vmsmt.. .vvm.vmt."""
REMAINS = """
    ...vvv... ..vwvvm.. ..vkvkm.. ...vmm... ......... .vvvmvvm. .m.vvm.m. .m..m..m. .v.vvm.v.
    ....m.... ...vmm... ...v.m... ...v.m... ...m.m... ..vv.mm.."""
HEADSTONE = """
    ...vmmmt... .vvmmmmmtt. vmmmmsmmmts vmmmsssmmts vmmmmsmmmts vmmmmsmmmts vmmmmmmmtts
    mmssmsssmts Gmmmmmmttts gGmtttttGgs ggtsssssggd"""
CROSS = """
    ....vmt.... ....vms.... .vvvvmmmmt. .mtttmtsss. ....vms.... ....vms.... ....vms....
    ....Gms.... ..vmgmmmt.. .Gtttttssg. .ggssssdgg."""
URN = """
    ..CCCCc.. .CnnnnnC. ..CCcce.. ...cce... .CCCccce. CiCCcccce CaCaHcHce CCCcccce. .Cccccee.
    ..ccee... .CCccce.."""
MOURNER = """
    ......vm...... .....vvmt..... ....vvmmtt.... ....vmddts.... ....vdnnds.... ....mdnnds....
    ...vvmddtts... ..vvmmmtttts.. ..vmmvmmttss.. .vvmtvvmtstss. .vmmtvmmtstss. .vmmmtCCsttss.
    .vmmmCiiCttss. ..mtmmCCttsd.. ..vtmmmtttsd.. ..vmtmmtstss.. ..vmtmmtstss.. ..vmtmmtstss..
    .vvmtmmtstsss. .Gmtmmmttstsd. vgGmmmmmmmmmts vvvvvvvvvvvmms ttttttttssgssd ttsssssssggssd
    sssssssssddddd"""
SKULL = ".vvm. vwvvm vkvkm .vmm."
RAILING = (
    ".m...m...m...m.. mts.mts.mts.mts. "
    + ".tk..tk..tk..tk. " * 2
    + "ttttttttttttttts ktkkktkkktkkktkk "
    + ".sk..sk..sk..sk. " * 4
    + "mmmmmmmtmmmmmmmt tttttttstttttttd sssssssdsssssssd kkkkkkkkkkkkkkkk"
)
BOULDER = """
    ....mmmt...... ..mmvmmtts.... .mmvmmtttss... .mmmmttttss... mmtmtttsssd... mttttssssdmt..
    tttsstssdmvmts tsssssddmmttss .ssdddd.ttsssd ..mts....sddd."""


def _tomb(inside: str, within: Picture) -> Picture:
    picture = blank(14, 28)
    fill(picture, "m", (0, 0, 14, 22))
    fill(picture, "v", (0, 0, 14, 1), (0, 0, 1, 22), (0, 21, 14, 1))
    fill(picture, inside, (2, 2, 10, 18))
    fill(picture, "s", (0, 22, 14, 6))
    fill(picture, "d", (0, 22, 14, 1), (2, 24, 2, 3), (6, 24, 2, 3), (10, 24, 2, 3))
    fill(picture, "g", (0, 26, 3, 2), (3, 27, 2, 1))
    return over(picture, within, 2, 3)


def _altar() -> Picture:
    picture = blank(42, 14)
    fill(picture, "s", (2, 7, 38, 7))
    fill(picture, "m", (0, 1, 42, 6), (1, 12, 40, 1))
    fill(picture, "v", (0, 6, 42, 1))
    fill(picture, "d", (2, 7, 38, 1), (6, 9, 6, 2), (30, 9, 6, 2))
    fill(picture, "C", (16, 1, 10, 6))
    fill(picture, "c", (16, 7, 10, 5))
    fill(picture, "a", (16, 11, 10, 1), (20, 8, 2, 2))
    cup, skull = grid("yaaH .aH. .aH. yaaH"), recolored(grid(SKULL), "wvm", "wSH")
    return compose(picture.size, (picture, 0, 0), (cup, 19, 0), (skull, 5, 1), (skull, 32, 1))


def _fountain() -> Picture:
    picture = blank(44, 29)
    for letter, box in (
        ("s", (0, 9, 44, 20)),
        ("t", (0, 7, 44, 20)),
        ("v", (0, 5, 44, 20)),
        ("m", (1, 6, 43, 18)),
        ("d", (3, 7, 38, 15)),
        ("c", (3, 9, 38, 13)),
        ("C", (11, 11, 22, 9)),
        ("c", (13, 12, 18, 7)),
    ):
        oval(picture, letter, box)
    jet = """
        .....ii..... ...iiwwii... ..iC.ii.Ci.. .iC..iC..Ci. .i.vvmmmt.i. .C.mCiCCs.C. .i..ttss..i.
        .C...mt...C. .....mt..... .i...mt...i. .C...mt...C. .....mt..... .i..vmts..i.
        i.i.tssd.i.i"""
    return over(picture, grid(jet), 16, 2)


def pieces() -> dict[str, Piece]:
    skull, pillar = grid(SKULL), grid(PILLAR)
    dull = recolored(skull, "wvm", "vmt")
    heap = [(dull, 4, 0), (dull, 1, 3), (skull, 7, 3), (skull, 0, 7), (dull, 9, 7), (skull, 4, 6)]
    ivy = grid("gG...... Gg..g... g...Gg.. G....g.. gG...... .g...... .G......")
    return {
        "pillar": standing(over(pillar, ivy, 2, 5), "sight"),
        "stump": standing(grid(STUMP)),
        "tomb": standing(_tomb("t", grid(EFFIGY))),
        "open_tomb": standing(_tomb("n", grid(REMAINS))),
        "headstone": standing(grid(HEADSTONE)),
        "cross": standing(grid(CROSS)),
        "urn": standing(grid(URN)),
        "mourner": tall(grid(MOURNER)),
        "skulls": standing(compose((14, 11), *heap)),
        "altar": standing(_altar()),
        "fountain": standing(_fountain()),
        "boulder": standing(grid(BOULDER)),
        "railing": Piece(compose((16, 16), (grid(RAILING), 0, 2)), "feet"),
    }
