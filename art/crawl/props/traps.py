"""Traps. Each has four pictures: at rest, about to strike, striking, and switched off."""

import random

from art.crawl.props.frame import SIZE, Props, placed, stacked, standing
from art.tools.pixels import Picture, compose, grid, outlined, recolored
from art.tools.sheets import Animation

SLAB = grid("""
    mttttttttttttd
    tssssssssssssn
    tssssssssssssn
    tsskkksskkkssn
    tssrrrssrrrssn
    tssssssssssssn
    tssssssssssssn
    tssssssssssssn
    tssssssssssssn
    tsskkksskkkssn
    tssrrrssrrrssn
    tssssssssssssn
    tssssssssssssn
    dnnnnnnnnnnnnn
""")
SPIKE = grid(".w. .w. .wm wvm wvt vmt vmt")
GRATE = grid("""
    ...mttttttd...
    .mmtssssssstd.
    .mskRkkRkkRsd.
    mskkRkkRkkRksn
    tsRRoRRoRRoRsn
    tskkRkkRkkRksn
    tskkRkkRkkRksn
    tsRRoRRoRRoRsn
    tskkRkkRkkRksn
    .tskRkkRkkRsn.
    .dtssssssssnn.
    ...dnnnnnnn...
""")
PUFFS = (grid(".yo. yyoo yooR .oR."), grid(".y. yoo .R."), grid("yo oR"), grid("y"))
FLAME = "Roy"
VAPOURS = {  # from dark to light, in place of FLAME
    "fire": FLAME,
    "poison": "gGl",
    "frost": "bBi",
    "regeneration": "rKw",
    "haste": "ayw",
    "magic": "pPK",
}


def spikes(height: int) -> Picture:
    tip = SPIKE.crop((0, 0, SPIKE.width, height))
    points = [(tip, x, y - height) for y in (22, 28) for x in (12, 17)]
    return stacked(placed(SLAB, 31), outlined(compose(SIZE, *points)))


def vent(frame: int, puffs: int, rise: int) -> Picture:
    """Each puff climbs and shrinks, and starts again from the grate."""
    dice, parts = random.Random(5), []
    for number in range(puffs):
        age = (number + frame) % 6
        x, y = dice.randrange(10, 19), dice.randrange(20, 27) - age * rise // 5
        parts.append((PUFFS[max(age - 2, 0 if rise > 5 else 2)], x, y))
    return stacked(standing(GRATE, 30), compose(SIZE, *parts))


def drawn() -> Props:
    traps: Props = {
        "spikes": placed(SLAB, 31),
        "spikes_warning": Animation([spikes(2), spikes(3)], 14),
        "spikes_out": spikes(7),
        "spikes_off": placed(recolored(SLAB, "krm", "dst"), 31),
    }
    for name, ramp in VAPOURS.items():
        warning = [recolored(vent(frame, 6, 4), FLAME, ramp) for frame in range(6)]
        out = [recolored(vent(frame, 17, 11), FLAME, ramp) for frame in range(6)]
        traps[name] = recolored(vent(0, 0, 0), FLAME, ramp)
        traps[f"{name}_warning"] = Animation(warning, 14)
        traps[f"{name}_out"] = Animation(out, 10)
        traps[f"{name}_off"] = standing(recolored(GRATE, "Rok", "ssd"), 30)
    return traps
