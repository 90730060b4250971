"""Builds each face: a sheet of white glyphs, the same with an outline, and a table of boxes."""

import json
from pathlib import Path

from PIL import ImageFilter

from art.font.glyphs import TWINS, Glyph, completed, read_glyphs
from art.tools.pixels import blank
from art.tools.sheets import PACKAGE
from wickhollow.media import palette

GRIDS = Path(__file__).parent
FONTS = PACKAGE / "assets" / "fonts"
SHEET_WIDTH = 256
MARGIN = 1  # on every side of every glyph, for its outline

# The brightness of each row of a cell. Headings darken toward their feet, as if lit from above.
SMALL_SHADES = [255] * 12
LARGE_SHADES = [255] * 12 + [238] * 3 + [218] * 7


def enlarged(glyph: Glyph) -> Glyph:
    """A small glyph at twice the size, with its stairs filled in to make slopes."""
    ink = glyph.pixels
    pixels = set()
    for x in range(glyph.width):
        for y in range(len(SMALL_SHADES)):
            for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
                stair = {(x + across, y), (x, y + down)} <= ink
                if (x, y) in ink or (stair and (x + across, y + down) not in ink):
                    pixels.add((2 * x + (across > 0), 2 * y + (down > 0) - 2))
    return Glyph(2 * glyph.width, frozenset(pixels))


def save_face(name: str, glyphs: dict[str, Glyph], shades: list[int]) -> None:
    height = len(shades)
    boxes = {}
    left = top = MARGIN
    for character, glyph in glyphs.items():
        if left + glyph.width + MARGIN > SHEET_WIDTH:
            left, top = MARGIN, top + height + 2 * MARGIN
        boxes[character] = [left, top, glyph.width]
        left += glyph.width + 2 * MARGIN

    sheet = blank(SHEET_WIDTH, top + height + MARGIN)
    for character, (left, top, _) in boxes.items():
        for x, y in glyphs[character].pixels:
            sheet.putpixel((left + x, top + y), (shades[y], shades[y], shades[y], 255))
    outlined = blank(*sheet.size)
    outlined.paste(palette.INK, mask=sheet.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    outlined.alpha_composite(sheet)

    FONTS.mkdir(parents=True, exist_ok=True)
    sheet.save(FONTS / f"{name}.png", optimize=True)
    outlined.save(FONTS / f"{name}_outlined.png", optimize=True)
    table = json.dumps({"height": height, "glyphs": boxes}).replace("], ", "],\n")
    (FONTS / f"{name}.json").write_text(table + "\n", encoding="utf-8", newline="\n")


def build() -> None:
    small = read_glyphs(GRIDS / "small.txt")
    # Before enlarging, so that all the letters of a Greek or Cyrillic heading have one style.
    small |= {letter: small[twin] for letter, twin in TWINS.items()}
    save_face("small", completed(small, space=2), SMALL_SHADES)
    large = {name: enlarged(glyph) for name, glyph in small.items()}
    large |= read_glyphs(GRIDS / "large.txt")  # symbols and rare letters stay as enlarged
    save_face("large", completed(large, space=5), LARGE_SHADES)
