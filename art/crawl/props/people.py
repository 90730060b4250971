"""People to talk to. Each breathes, and now and then blinks."""

from art.crawl.props.frame import SIZE, Props
from art.tools.pixels import Picture, compose, grid, outlined, recolored
from art.tools.sheets import Animation

# A head and a body each. `n` is used for nothing but eyes.
HERMIT = (
    """
    ....GGGg......
    ..GlGGGGgg....
    .GlGGGGGGgg...
    .GGgeeeeeggg..
    GGgwwffwwHeg..
    GGefnffnfHeg..
    GgefnffnfHeg..
    .gewfHHfwveg..
    .gewwwwwwvg...
    """,
    """
    .GGgwwwwvgg.ya
    GlGGwwwvvggeHh
    GGgGGwvvgggffu
    GGgGGGvggge.h.
    ffehhhahhue.h.
    .HGGGGgggge.h.
    ..GGGgGggge.h.
    .GGGGgGgggeeh.
    .gggxxgexxe.u.
    """,
)
MINER = (
    """
    .....ywy......
    ...aaywyao....
    ..ayaoaoaoo...
    .ayaaaaaaooh..
    .hhuuuuuuuuu..
    ..ufnffnfHu...
    ..ffnffnfHH...
    ..uffHHffHu...
    ..uuuxxuuux...
    """,
    """
    .RRbuuuuxNrvmt
    RRRbRRRrrNrrht
    RrrbbbbbbNqrh.
    ffkbybbbaNkff.
    fH.bbbbbNN..h.
    ...bbbbbNN..u.
    ...bbN.bNN....
    ...huu.huu....
    ..hhuu.hhuu...
    """,
)
COOK = (
    """
    ...wwwwwv.....
    ..wwwwwwvvm...
    ..wwwvwwvvm...
    ..ovvvvvvmR...
    .ooRffffRRRr..
    .oRfnffnfHRr..
    .oRfnffnfHRr..
    .RRKffffKHrr..
    .Rr.frrfH.rq..
    """,
    """
    ..PPpffHppz.vm
    .PPpwwwwvppzmt
    .PpzwwwwvzpfH.
    .ffpSSSSHpz.h.
    ..Pwwwwwvvz.u.
    .PPwwvvwvvpz..
    .Ppwwwwwvvpz..
    PPppwwwvvppzz.
    .pppxxzzxxzz..
    """,
)
GUARD = (
    """
    .....vm.....w.
    ...vwvvmt...wm
    ..vwvvvmmt..vt
    .vvvvvmmmtts.h
    ..ssssssssd..h
    ..tfnffnfHs..h
    ..tfnffnfHs..h
    ..tfuuuufHs..h
    ...tffffHs...h
    """,
    """
    .vvmBBBbbmts.h
    vvmtBByabNtsfH
    .mtkBByabNk..h
    .ffkBBBbbN...h
    ...hhhyauu...h
    ...BBBbbbN...h
    ...mts.mts...h
    ...mts.tsd...h
    ..vmts.mtsd..u
    """,
)
SPIRIT = (
    """
    ....iwwii.....
    ..iwwwiiiiB...
    .iwwiiiiiiBB..
    .iiBwwwwwBBB..
    .iBwwwwwwiBb..
    .iBwnwwnwiBb..
    .iBwnwwnwiBb..
    iiBwwwwwwiBbb.
    iBBbwwBwibBbb.
    """,
    """
    iBbiiwwiiBbBb.
    .BiwwiiiiiBb..
    .iwwiwwiBiBB..
    .iiBiwwiBBBb..
    ..iiiiiiiBB...
    ..iwiiiiBBb...
    ...iiiBBBb....
    ....iBBbb..B..
    ......BbbBb...
    """,
)
PEOPLE = {"hermit": HERMIT, "miner": MINER, "cook": COOK, "guard": GUARD, "spirit": SPIRIT}


def posed(head: str, body: str, sink: int = 0) -> Picture:
    return outlined(compose(SIZE, (grid(body), 10, 19), (grid(head), 10, 10 + sink)))


def idle(head: str, body: str) -> Animation:
    up, down = posed(head, body), posed(head, body, sink=1)
    return Animation([up, up, down, down, up, up, down, recolored(down, "n", "H")], 3)


def drawn() -> Props:
    return {name: idle(*parts) for name, parts in PEOPLE.items()}
