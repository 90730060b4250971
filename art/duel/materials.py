"""Stuff that more than one picture is made of."""

from art.tools.painter import Material

STEEL = Material("dstmv", rim="m")
EDGE = Material("mvww")
GOLD = Material("uhayw", line="x")
WOOD = Material("xuhH")
LEATHER = Material("xxuh")
BONE = Material("HSww", line="x")
TOOTH = Material("vww", line="")
MAW = Material("q")
TONGUE = Material("rRK", line="q")


def flat(letter: str, line: str = "") -> Material:
    """One colour, with no shading: for things that glow."""
    return Material(letter, line=line)
