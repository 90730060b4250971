"""Things of one tile that block nothing: litter for the floor, and hangings for wall faces."""

from art.crawl.tiles.brush import TILE, Piece, centred
from art.crawl.tiles.walls import RIM
from art.tools.pixels import Picture, compose, grid, mirrored, recolored

LITTER = {
    "pebbles": ".ts...... tssd..... .dd....t. ......tsd ...t...d. ...d.....",
    "rubble": """
        ....mt...... ...mtts..t.. ...tssd..d.. .t..nn...... tsd....mts.. .n....mttsd. ...ts.tssdn.
        ...dn..nnn..""",
    "bones": """
        m.m........ .m......... ..m....m... ...m...mm.. ..m.m.m.... .....m..... ...mm......
        ....m......""",
    "skull": ".vvm..... vvvmt.... vkmkt.... .mmt...m. .t.t.mmt. .....t...",
    "ribs": "..m.m.m... .m.m.m.m.. mttttttttm .m.m.m.t.. ..t.t.t...",
    "toadstools": """
        ..rRRr.... .RSRRrr... rRRrSrq... .xxSxx.Rr. ...S..RSrq ...H...H.. ..xxx..x..""",
    "glowcaps": """
        ...iC...... ..iiCC..... .iCCCCc..i. ...m....iCc iC.m.....m. Ccet.....t. t.eee...ee.""",
    "tuft": "..G....... G.G.g..... .gGg...G.g .ege....g. ........e.",
    "wisps": "HH....... ..HH...h. ......h.. .hh..H... ...hh....",
    "grate": "tttttttttttd "
    + "tksksksksksd " * 3
    + "tssssssssssd "
    + "tksksksksksd " * 3
    + "d" * 12,
    "spill": "...qqqq..... .qqrrqqqq... qqrqqqqqqq.. .qqqqqqgGGlS ...qqq.gggg. .q..........",
    "puddle": "...eeeee... .eeccccce.. eccCCccccee .ccccccCcc. ...ccccc...",
    "papers": "vvvvm...... vttvm...... vvvvm.SSSH. vtvvm.ShhSH mmmmm.SSSSH .......HHHH",
    "book": ".SSSHSSSH. .ShSHShhH. .SSSHSSSH. rrrrqrrrrq",
    "lilies": ".GGg....... GlGGg...K.. GGe....KwK. .ggg..GGKGg .......ggg.",
    "rind": "...aa.... .aaaaa... HHhHHh..a ......H..",
}
COBWEB = """
    tmttmttmttt. mm..t..t.... t.m.t..t.... t..mt.t..... mttt.tt..... t...tt...... t..t..t.....
    mtt......... t........... t..........."""
BANNER = """
    yHHHHHHHHy .Rrrrrrrq. .Rryaaarq. .RraaaHrq. .Rrrarrrq. .Rrrarrrq. .Rrrarrrq. .Rrrrrrrq.
    .arrqkrrH. .aqk..krH. .k......k."""
HANGINGS = {
    "banner": BANNER,
    "chains": ".t.....t. tks...tks .m.....m. .s.....s. .m.....m. .s....t.s t.s....s. .s.......",
    "portrait": """
        yaaaaaaaaH aNNNNNNNNh aNNNffNNNh aNNfkfkNNh aNNNffNNNh aNNpPPpNNh aNpppappNh Hhhhhhhhhh""",
    "shield": """
        v........v .vkkkkkkv. .kBBbwwvk. .kBbbwvvk. .kwwvbbNk. .akwvbNka. h.akvNka.h ....kk....""",
    "garlic": """
        xxxxxxxxxxxx .S...H....S. wS..rRx..GGx Sx..rRx.lGgx wS..rqx.GGgx Sx..rRx..gx. wSx..qx.....
        .x..........""",
    "wall_shelf": """
        .S.....HH... xGx.ww.SSH.. lGg.Hhh.SHx. GGg.Hh.SHhx. SSSSSSSSSSSH xuxxxxxxxxux
        .x........x.""",
    "vines": """
        gGGgglGgGGg. .Gg.gGg..gG. .g...G...Gg. lG...gG...g. .g...g....G. .G..lG...... .....g......
        .....G......""",
    "drain": """
        ..tmmmtt.. .tkskskss. tkkskskkks tkkskskkks tkCiCCiCks .ttiCCiss. ...CiCC... ...iCCi...
        ...CCiC... ..iCiiCi..""",
    "window": """
        ...aaH... ..aBiBH.. .aBiaBbH. .aiBaPbH. .aaaaHHH. .aPKaBbH. .aPPabbH. .aBbabNH.
        yaaaaaHHh""",
    "notice": "..SSRSSH. ..SSSSSH. ..SuuuSH. ..SSSSSH. ..SuSuSH. ..SSSSH.. ..xxxx...",
}


def _hung(picture: Picture) -> Piece:
    return Piece(compose((TILE, TILE), (picture, (TILE - picture.width) // 2, RIM + 1)))


def litter() -> dict[str, Piece]:
    pictures = {name: centred(grid(letters)) for name, letters in LITTER.items()}
    cobweb = compose((TILE, TILE), (grid(COBWEB), 0, 0))
    pictures |= {
        "cobweb_left": cobweb,
        "cobweb_right": mirrored(cobweb),
        "clods": recolored(pictures["pebbles"], "tsd", "Hhx"),
        "broken_bricks": recolored(pictures["rubble"], "mtsdn", "Hhhxx"),
    }
    return {name: Piece(picture) for name, picture in pictures.items()}


def hangings() -> dict[str, Piece]:
    pictures = {name: grid(letters) for name, letters in HANGINGS.items()}
    pictures["green_banner"] = recolored(pictures["banner"], "Rrq", "Gge")
    return {name: _hung(picture) for name, picture in pictures.items()}
