"""Weapons in the hero's hand. They point right, and the game turns them about the grip."""

from art.tools.pixels import Picture, compose, grid, outlined
from art.tools.sheets import save_sheet

SIZE = (32, 32)
GRIP = (8, 16)

DAGGER = grid("""
    ...a.....
    ahhawwwwv
    Huuhmmmt.
    ...h.....
""")
THROWING_DAGGERS = grid("""
    .....wwv..
    vRRtwwvvwv
    trrsmmmt..
    .....tt...
""")
SWORD = grid("""
    ....v..........
    ....m..........
    vhhhmwwwwwwwwwv
    tuuutmmmmmmmmt.
    ....t..........
    ....s..........
""")
REALLY_COOL_SWORD = grid("""
    .....wv...........
    ....wv............
    ....vm..w.........
    iNbNBiwwiwwwwwwww.
    BNbNbBiBBBBBBBBiiw
    ....mtbbBbbbbbbbb.
    ....mt..b.........
    .....ts...........
""")
AWESOME_SWORD = grid("""
    ......yy.............
    ....yya..o...o.......
    ....ya..oao.oao..o...
    ....aowwwwwwwwwwwww..
    yrRraKRyyyyyyyyyyyww.
    aqrqoRraaaayyyyyyyyyw
    ....aoaaaaaaaaaaaaao.
    ....aoooooooooooooo..
    ....aao..............
    ......oo.............
""")
AXE = grid("""
    ..........ts...
    HHHHHHHHHHmtsHh
    huuuuuuuuumtsuu
    ..........mts..
    .........vmmtt.
    ........wvvmmmv
    .........wwwwv.
""")
MIGHTY_AXE = grid("""
    ...........wwwww....
    .........wwvvvvvwv..
    ........wvmmmmmmmvv.
    ........v..mmttt..m.
    ............tts.....
    yRrRrhhhhhhhyaohhya.
    arqrquuuuuuuaRouuaoo
    ............tts.....
    ........v..mmttt..m.
    ........wvmmmmmmmvm.
    .........wvvvvvvvm..
    ...........wwvvm....
""")
BATTLE_FORK = grid("""
    ...........wwwwwww
    ..........wv......
    wvRRRwwwwwvvvvvvvw
    mtrrrtttttmm......
    ...........mmmmmmv
""")
BOW = grid("""
    aH.....
    mSH....
    m.hSH..
    m..hS..
    m...hS.
    m...hH.
    m....hH
    m....Rr
    m....Rr
    m....Rr
    m....hH
    m...hH.
    m...hH.
    m..hH..
    m.hHh..
    mhh....
    ah.....
""")
BONKMASTER = grid("""
    ..............SSSSSSH..
    .............SwSSSSHHh.
    .............yyyyaaaao.
    ............SaaaaoooooH
    ............SSHHHHHHhhu
    ............SHHHRRHHhhu
    y..........tSHHRwwRHhhu
    yRwRwRHHHHHmSHHRwwrhhhu
    armrmruuuuutHHHHrrhhhuu
    o..........sHHHHhhhhhuu
    ............Hhhhhhhhuuu
    ............hyyyaaaaoou
    .............aaoooooooo
    .............hhhhuuuux.
    ..............uuuuuux..
""")

# Each drawing, and the pixel of it that the hand closes on.
WEAPONS = {
    "dagger": (DAGGER, 1, 2),
    "throwing_daggers": (THROWING_DAGGERS, 1, 2),
    "sword": (SWORD, 2, 3),
    "really_cool_sword": (REALLY_COOL_SWORD, 2, 4),
    "awesome_sword": (AWESOME_SWORD, 2, 5),
    "axe": (AXE, 2, 2),
    "mighty_axe": (MIGHTY_AXE, 3, 6),
    "battle_fork": (BATTLE_FORK, 3, 3),
    "bow": (BOW, 4, 8),
    "bonkmaster_5000": (BONKMASTER, 3, 8),
}


def gripped(drawing: Picture, x: int, y: int) -> Picture:
    return outlined(compose(SIZE, (drawing, GRIP[0] - x, GRIP[1] - y)))


def build() -> None:
    save_sheet("crawl/held", {name: gripped(*weapon) for name, weapon in WEAPONS.items()}, GRIP)
