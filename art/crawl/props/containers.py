"""Chests and barrels."""

from PIL import Image

from art.crawl.props.frame import SIZE, Props, placed, stacked, standing
from art.tools.pixels import Picture, compose, grid, outlined, recolored
from art.tools.sheets import Animation

BOX = grid("""
    yauuuuyyaauuuuao
    yaHHHHakkoHhhhao
    yahhhhakkohhhuao
    aouuuuuoouuuuuoh
    aoHhhhhhhhhhhuoh
    yaaooooooooooaoh
""")
LID = grid("""
    .yaSSSSSSSSSHya.
    ywSHHHHHHHHHHhya
    yahhhhhhhhhhhhao
    yaHHHHHHHHHHhhao
    yahhhhhhhhhhhuao
    aoaaaaywyaaaaooh
    xxxxxxyaaoxxxxxx
""")
OPEN_LID = grid("""
    .yyyaaaaaaaaaao.
    yahhhhhhhhhhhhao
    yauuuuuuuuuuuuao
    .auhhhhhhhhhhuo.
    .axuuuuuuuuuuxo.
    ..oooooooooooo..
    .akkkkkkkkkkkko.
    yakkkkkkkkkkkkao
    yakkkkkkkkkkkkao
    yakxxxxxxxxxxkao
    yyyaaaaaaaaaaaao
""")
PADLOCK = grid("""
    ..wvm..
    .v...t.
    .v...t.
    wwvvvmt
    wvmkmmt
    vmmkmts
    mttttss
""")
BARREL = grid("""
    ...SSSSSH...
    .SSuuuuuuHH.
    SHuHSSHHHhuh
    SHuHHHHHhhuh
    HSSuuuuuuHhu
    mHSSSSHHHhut
    vvHShHHuhhts
    Smwvvmmtttsu
    SSHShSHuHhuu
    SSHShHHuHhuu
    mHHShHHuHhut
    vvHHhHHuhhts
    .mwvvmmttts.
    .HHHhHhuhuu.
    ..hhuhhuuu..
""")
DEBRIS = grid("""
    .....H..........
    ....Hh...H......
    ..H.Hhx.xhu.....
    ..Hhxxxxxxhu.Hh.
    ..mhxxxxxxus..hu
    ...mmtttssd.....
    HH..hhuhuu..H...
    .hhu......Hhu...
""")


def grand(part: Picture) -> Picture:
    """The last chest is the common one in red, widened at its plain planks."""
    red = recolored(part, "SHhux", "KRrqz")
    plank = red.crop((3, 0, 6, red.height))
    pieces = ((red.crop((0, 0, 6, red.height)), 0), (plank, 6), (plank, 13))
    right = red.crop((10, 0, 16, red.height))
    middle = red.crop((6, 0, 10, red.height))
    parts = [(piece, x, 0) for piece, x in (*pieces, (middle, 9), (right, 16))]
    wide = compose((22, red.height), *parts)
    return wide.resize((22, red.height + 2), Image.Resampling.NEAREST)


def chained(chest: Picture, width: int, top: int) -> Picture:
    links = compose(SIZE)
    link = grid("vm ts")
    for step in range(0, width // 2, 2):
        for x in (15 - step - 1, 15 + step + 1):
            links.alpha_composite(link, (x, 23 - step * (23 - top) * 2 // width))
    return stacked(chest, outlined(links), standing(PADLOCK, 29))


def glinting(chest: Picture, x: int, y: int) -> Animation:
    """Now and then, light catches the corner of the lid."""
    small, large = grid(".y. ywy .y."), grid("..y.. ..w.. ywwwy ..w.. ..y..")
    stars = [(star, x - star.width // 2, y - star.height // 2) for star in (small, large, small)]
    return Animation([chest] * 13 + [stacked(chest, compose(SIZE, star)) for star in stars], 8)


def chest(name: str, box: Picture, lid: Picture, open_lid: Picture, crest: Picture) -> Props:
    seam = 30 - box.height
    light = grid(" ".join(letter * (box.width - 4) for letter in "ayww"))

    def closed(lift: int) -> Picture:
        top = seam - lift
        parts = placed(light, seam), placed(box), placed(lid, top)
        return outlined(stacked(*parts, placed(crest, top - lid.height + 2)))

    def opened(lift: int, glow: int) -> Picture:
        back = open_lid.resize((open_lid.width, open_lid.height + lift), Image.Resampling.NEAREST)
        shine = placed(light.crop((0, 0, light.width, glow)), seam - 1)
        return outlined(stacked(placed(back, seam), placed(box), shine))

    frames = [closed(-1), closed(2), closed(4), opened(3, 4), opened(1, 3), opened(0, 2)]
    # An empty chest loses its shine, so that a glance tells which ones are still worth a click.
    emptied = recolored(opened(0, 0), "wyaoRr", "SHHhrq")
    return {
        name: glinting(closed(0), 17 - box.width // 2, seam - lid.height + 1),
        f"{name}_opening": Animation([*frames, opened(0, 0), emptied], 14, loop=False),
        f"{name}_locked": chained(closed(0), box.width, seam - lid.height + 1),
    }


def burst(spread: int, drop: int) -> Picture:
    """The barrel's staves, falling away from each other."""
    picture = standing(DEBRIS)
    for number in range(4):
        stave = placed(BARREL.crop((number * 3, drop, number * 3 + 3, 12)), 27)
        side = number - 1.5
        stave = stave.rotate(-side * spread * 9, center=(16, 27))
        picture.alpha_composite(outlined(compose(SIZE, (stave, round(side * (3 + spread)), 0))))
    return picture


def drawn() -> Props:
    crown = grid("y..yy..a yy.ya.aa yyyiBaao aaaBbaoo")
    squashed = standing(BARREL.resize((14, 13), Image.Resampling.NEAREST))
    breaking = [squashed, burst(1, 0), burst(2, 3), burst(3, 7), standing(DEBRIS)]
    return {
        **chest("chest", BOX, LID, OPEN_LID, grid(".")),
        **chest("final_chest", grand(BOX), grand(LID), grand(OPEN_LID), crown),
        "barrel": standing(BARREL),
        "barrel_breaking": Animation(breaking, 16, loop=False),
    }
