"""Small pictures for the buttons, the relics, and what fighters throw."""

import math

from art.tools.painter import Material, Painter, ball, slab, tube
from art.tools.pixels import Picture, compose, grid, outlined
from art.tools.sheets import Animation, save_sheet
from art.town.furniture import TANKARD

ICONS = {
    "gate": """
        ....mmvmm.... ..mmtmmmtts.. .mmtkkkkktts. .mtkekekekts. mmkeeeeeeekts mtkececceekts
        ttkecCCCcekss mtkcCCiCCckts mtkcCiiiCckts ttkcCiwiCckss mtkCiiwiiCkts sssssssssssss""",
    "chat": """
        ..wwwwwwwww.. .wwwwwwwwwwv. wwwwwwwwwwwwv wwsswsswsswwv wwsswsswsswwv wwwwwwwwwwwvv
        .vwwwwwwwvvm. ..vwwvvvvmm.. ...wv........ ..wv.........""",
    "potion": """
        ....HHh.... ....hhu.... ...viivm... ....i.m.... ...i...m... ..iKPPPPm.. .iKPwwwPpm.
        .iKPPPwPpm. .iPPPwPppm. .vPPPPPppm. ..vppwppm.. ...mmmmm...""",
    "hero": """
        ..RRRo..... .RrrRRR.... Rr..aya.... r.mvwwvm... .mvwwvvmt.. .mvwvvvmmt. .mvayyaaao.
        .mvakkkkko. .tmaffkfko. .tmvvwvvmt. ..tmsvsvs.. ...ttmmt...""",
    "fight": """
        ww.........ww wwv.......wwv .vwv.....wwm. ..vwv...wwm.. ...vwv.wwm... ....vwvwm....
        .....vwv..... ..a.wwmwv.a.. ..oawm.vwao.. ...oa...ao... ..hhoa.aohh.. yhh.......hhy""",
    "eye": """
        ....ppppp.... ..ppwwwwwpp.. .pwwwRRRwwwp. pwwwRwkRRwwvp pwwwRRkRRwwvp .pvwrRkRrvvp.
        ..ppvrrrvpp.. ....zzzzz....""",
    "home": """
        ......R...... .....RRr..t.. ....RRrrr.t.. ...RRrSrrrs.. ..RRrSSSrrr.. .RRrSSSSSrrq.
        RRrSSSSSSHrrq ..SyaSSuuuH.. ..SaaSSuuuH.. ..SSSSSuuaH.. ..HHHHHuuuh..""",
    "stairs": """
        .......yy.... .......ya.... vvvv...ya.... mttt.yyyaaa.. tsss..yyaa... tssvvvvya....
        tssmttt...... tsstsssvvv... tsstsssmtt... tsstssstssvvv tsstssstssmtt sssssssssssss""",
    "pointer": "yyyyyyyya .ywyyyaa. ..yyyaa.. ...yaa... ....a....",
}
# Each is named for its relic, in lower case. A relic with no picture of its own gets "idle".
RELICS = {
    "golden_gavel": """
        ..yo.....yo. .ywayyyyywao .yyaaaaaayao .yaoooooayoo ..oh..yo.oh. ......yo.... ......yo....
        ......yo.... ......ao.... .....ywao... ......oh....""",
    "captive_star": """
        .....K..... .....K..... ....KwP.... KKKKKwwPPPp .KKwwwwwPp. ..KKwwwPp.. ...KwwwP...
        ..KKPPPPp.. ..KPp.pPp.. .KPp...ppp. .p.......p.""",
    "frozen_heart": """
        .iii...iiB. iwwii.iiBBb iwiiiiiBBBb iiiiiwBBBbb BiiiwBBBbbb .BiiBBBbbb. ..BiBBbbb..
        ...BBbbb... ....Bbb.... .....b.....""",
    "idle": "..yya.. .ywyaa. ywyyaao yyyaaoo .aaaoo. ..aoo.. ...o...",
}
ARROW = grid("ww.............l... .wwHHHHHHHHHHHHlllw ww.............lG..")


def centred(picture: Picture, width: int = 17, height: int = 17) -> Picture:
    corner = (width - picture.width) // 2, (height - picture.height) // 2
    return outlined(compose((width, height), (picture, *corner)))


def fireball(frame: int) -> Picture:
    painter = Painter(44, 20)
    wag = math.sin(frame * math.pi / 2) * 2.5
    for letter, share in (("r", 1), ("o", 0.85), ("a", 0.62), ("w", 0.35)):
        tail = [(32, 10), (32 - 13 * share, 10 + wag * share), (32 - 30 * share, 10 - wag * share)]
        painter.paint(Material(letter, line=""), tube(tail, [7.5 * share, 4 * share, 0.3]), shade=0)
    return painter.picture("")


def frost(frame: int) -> Picture:
    painter = Painter(44, 20)
    for x, y in ((14 + frame % 2 * 2, 4), (18 - frame % 2 * 2, 16), (30, 10)):
        shard = slab([(x - 13, y), (x, y - 3.5), (x + 11, y), (x, y + 3.5)], 3)
        painter.paint(Material("bBiw", line="N"), shard, shade=0)
    return painter.picture("N")


def spark(frame: int) -> Picture:
    painter = Painter(44, 20)
    bolt = [(x, 10 + (x // 6 + frame) % 2 * 10 - 5 + frame % 3) for x in range(2, 30, 6)]
    painter.paint(Material("p", line=""), tube(bolt, [0.6, 2.2], curved=False), ball((32, 10), 7.5))
    painter.stroke("w", bolt, curved=False)
    for letter, radius in (("P", 6), ("K", 4.5), ("w", 3 + frame % 2)):
        painter.paint(Material(letter, line=""), ball((32, 10), radius), shade=0)
    return painter.picture("")


def build() -> None:
    pictures = {name: grid(letters) for name, letters in ICONS.items()}
    pictures["tavern"] = TANKARD
    save_sheet("town/icons", {name: centred(icon) for name, icon in pictures.items()}, (8, 8))
    save_sheet(
        "town/relics", {name: centred(grid(relic)) for name, relic in RELICS.items()}, (8, 8)
    )
    shots: dict[str, Animation | Picture] = {
        name: Animation([draw(frame) for frame in range(4)], fps=16)
        for name, draw in (("fire", fireball), ("frost", frost), ("spark", spark))
    }
    save_sheet("town/shots", shots | {"arrow": centred(ARROW, 44, 20)}, (32, 10))
