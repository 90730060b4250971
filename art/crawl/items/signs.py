"""Icons of keys, and of the effects that can run on the hero. Each key has a shape of its own."""

from art.tools.pixels import grid

SIGNS = {
    "brass_key": grid("""
        .yyya........
        ywaaao.......
        ya..aoyyyyyya
        ya..aoaaaaaao
        aaaaoh...a.ao
        .oooh....o.oh
    """),
    "silver_key": grid("""
        ...w..........
        ..wvm.........
        .wvBvm........
        wvBibmwwwwwwvm
        .vmbmtmmmmmmmt
        ..mmt.....vmt.
        ...t......m.t.
    """),
    "bone_key": grid("""
        .wwwwS........
        wwwwwSH.....wS
        wqwwqSHwwwwwSH
        wqwSqSHSSSSHSH
        .wSSSH...S.H..
        .S.S.H...H.H..
    """),
    "blank_form": grid("""
        wwwwwwwS..
        wwwwwwwSS.
        wttttwwSSH
        wwwwwwwwwS
        wmmmmmmmwS
        wwwwwwwwwS
        wmmmmmwwwS
        wwwwwwwwwS
        wwwwwwwwwS
        wtwmmmmmwS
        wwwwwwwwwS
        SSSSSSSSSH
    """),
    "signed_form": grid("""
        wwwwwwwS..
        wwwwwwwSS.
        wttttwwSSH
        wwwwwwwwwS
        wmmmmmmmwS
        wwwwwwwwwS
        wwbwwwwRRr
        wbwbwbRKRr
        wbwbbwRRRr
        wbmmmmmrrq
        wwwwwwwrwq
        SSSSSSSSSH
    """),
    "spikes": grid("""
        ......w......
        ......w......
        ..w...wm..w..
        ..w..wvm..w..
        ..wm.wvm..wm.
        .wvm.wvt.wvm.
        .wvt.vmt.wvt.
        .vmt.vmt.vmt.
        mtttttttttttd
        sssssssssssdd
    """),
    "poison": grid("""
        .....l.....
        ....llG....
        ....lGG....
        ...llGGg...
        ..lwlGGGg..
        .lwlGGGGGg.
        .llkkGkkGg.
        .lGkkGkkGg.
        .GGGGkGGgg.
        ..GGGGGgg..
        ...gkgkg...
    """),
    "regeneration": grid("""
        ..........l..
        .KKR..RRr.l..
        KwwRRRRRllwll
        KwRRRRRRRrl..
        KRRRRRRRRrl..
        .RRRRRRRrr...
        ..RRRRRrr....
        ...RRRrr.....
        ....Rrq......
        .....q.......
    """),
    "frost": grid("""
        ....i.w.i....
        .....iwi.....
        ..i...w...i..
        ...i..i..B...
        i...i.i.B...B
        .i...iwi...B.
        wwwiiwwwiBBBb
        .i...iwB...b.
        i...i.B.B...b
        ...B..B..b...
        ..B...B...b..
        .....BBb.....
        ....B.b.b....
    """),
    "haste": grid("""
        wy....wy....
        yyy...yyy...
        .yyy...yyy..
        ..yya...yya.
        ...yaa...yaa
        ..yao...yao.
        .aao...aao..
        aao...aao...
        oo....oo....
    """),
}
