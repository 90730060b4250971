"""Reads glyphs from their grids, and makes accented letters out of plain ones.

A grid file holds blocks with an empty line between them. A block's first line gives the row of
the cell at which it starts, then the names of its glyphs. Their grids follow, side by side.
"""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

Pixel = tuple[int, int]

ACCENTED = [chr(code) for code in range(ord("À"), ord("ſ"))]
ACCENTED += "ȘșȚț" + "ΆΈΉΊΌΎΏΪΫάέήίόύώϊϋΐΰ" + "ЀЁЃЇЌЍЎЙѐёѓїќѝўй"
# Greek and Cyrillic letters that have the shape of another letter.
TWINS = {
    **dict(zip("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμνο", "ABГEZHIKMNOПPTYФXĸµvo", strict=True)),
    **dict(zip("АВЕКМНОРСТХЅІЈаекорсухѕіјћʼ", "ABEKMHOPCTXSIJaeĸopcyxsijħ’", strict=True)),
}
# Unicode splits é into e and a combining mark. These are the marks' names in the grid files.
MARKS = {
    "\u0300": "grave",
    "\u0301": "acute",
    "\u0302": "circumflex",
    "\u0303": "tilde",
    "\u0304": "macron",
    "\u0306": "breve",
    "\u0307": "dot",
    "\u0308": "diaeresis",
    "\u030a": "ring",
    "\u030b": "double_acute",
    "\u030c": "caron",
    "\u0326": "comma",
    "\u0327": "cedilla",
    "\u0328": "ogonek",
}
DOTLESS = {"i": "ı", "j": "ȷ", "і": "ı"}
PAIRS = {"Ĳ": "IJ", "ĳ": "ij", "Ŀ": "L·", "ŀ": "l·", "ŉ": "’n"}
TICKED = "ďľĽť"  # on a tall letter, a caron is written as a tick at its side
TICKED_BEFORE = "ΆΈΉΊΌΎΏ"


@dataclass(frozen=True)
class Glyph:
    width: int
    pixels: frozenset[Pixel] = frozenset()

    @property
    def top(self) -> int:
        return min(y for _, y in self.pixels)

    @property
    def bottom(self) -> int:
        return max(y for _, y in self.pixels)

    def joined(self, other: "Glyph", right: int, down: int = 0) -> "Glyph":
        """This glyph with `other` laid on it, widened where that sticks out."""
        pixels = self.pixels | {(x + right, y + down) for x, y in other.pixels}
        left = min(0, right)
        width = max(self.width, right + other.width) - left
        return Glyph(width, frozenset((x - left, y) for x, y in pixels))


def read_glyphs(file: Path) -> dict[str, Glyph]:
    glyphs = {}
    for block in filter(None, file.read_text(encoding="utf-8").strip().split("\n\n")):
        (top, *names), *rows = (line.split() for line in block.splitlines())
        for name, *grid in zip(names, *rows, strict=True):
            if len(set(map(len, grid))) != 1:
                raise ValueError(f"the rows of {name} in {file.name} differ in length")
            pixels = frozenset(
                (x, y)
                for y, row in enumerate(grid, start=int(top))
                for x, letter in enumerate(row)
                if letter == "#"
            )
            glyphs[name] = Glyph(len(grid[0]), pixels)
    return glyphs


def accented(letter: str, drawn: dict[str, Glyph]) -> Glyph:
    *rest, combining = list(unicodedata.normalize("NFD", letter))
    plain = unicodedata.normalize("NFC", "".join(rest))
    name = "acute" if letter == "ģ" else MARKS[combining]  # g has no room below
    base, mark = drawn[plain], drawn[name]
    if letter in TICKED:
        right = max(x for x, y in base.pixels if y <= drawn["tick"].bottom + 1)
        return base.joined(drawn["tick"], right + 2)
    if letter in TICKED_BEFORE:
        return base.joined(drawn["tick"], -1 - drawn["tick"].width)
    if name == "ogonek":
        return base.joined(mark, base.width - mark.width)
    if name in ("cedilla", "comma"):
        return base.joined(mark, (base.width - mark.width) // 2)
    base = drawn[DOTLESS.get(plain, plain)]
    down = max(base.top - 2 - mark.bottom, -mark.top)  # a row of air, if the cell has room
    return base.joined(mark, (base.width - mark.width + (name != "grave")) // 2, down)


def completed(drawn: dict[str, Glyph], space: int) -> dict[str, Glyph]:
    """Every character of a face, from the glyphs and marks that were drawn for it."""
    glyphs = {name: glyph for name, glyph in drawn.items() if len(name) == 1}
    glyphs[" "] = glyphs["\N{NO-BREAK SPACE}"] = Glyph(space)
    glyphs["Ð"] = glyphs["Đ"]
    for letter, pair in PAIRS.items():
        first, second = drawn[pair[0]], drawn[pair[1]]
        glyphs[letter] = first.joined(second, first.width + 1)
    for letter in ACCENTED:
        if letter not in glyphs:
            glyphs[letter] = accented(letter, drawn | glyphs)
    return dict(sorted(glyphs.items()))
