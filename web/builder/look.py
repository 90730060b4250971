"""Makes the pages' pictures, fonts and colours out of the game's own."""

import io
import itertools
import json
import tomllib

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from web.builder.archives import Files
from web.builder.tools import WEB
from wickhollow.cli import ADVENTURES
from wickhollow.files.assets import OUR_ASSETS
from wickhollow.media import palette

SPRITES = OUR_ASSETS / "sprites"
FRAMES = ["panel", "plate", "plate_lit", "button", "button_lit", "button_down"]
TOWN_LAYERS = {"sky": (0, 0), "clouds": (0, 104), "tower": (536, 14), "town": (0, 136)}
UNITS = 100  # of a font's outline, to a pixel


def look_files() -> Files:
    files = {f"{name}.png": as_png(frame_of("common/frames", name)) for name in FRAMES}
    files |= {f"{name}-card.png": (SPRITES / name / "card.png").read_bytes() for name in ADVENTURES}
    return files | {
        "icon.png": (SPRITES / "common" / "icon.png").read_bytes(),
        "logo.png": as_png(frame_of("title/logo", "idle")),
        "town.png": as_png(town_at_dusk()),
        "small.woff": web_font("small"),
        "large.woff": web_font("large"),
        "style.css": (colours() + (WEB / "pages" / "style.css").read_text("utf-8")).encode(),
    }


def colours() -> str:
    """The game's palette, as var(--amber) and so on."""
    names = [name for name in vars(palette) if name.isupper()]
    pairs = [f"--{name.lower()}: #{bytes(getattr(palette, name)).hex()};" for name in names]
    return f":root {{ {' '.join(pairs)} }}\n"


def as_png(picture: Image.Image) -> bytes:
    picture.save(file := io.BytesIO(), "PNG", optimize=True)
    return file.getvalue()


def frame_of(sheet: str, animation: str) -> Image.Image:
    layout = tomllib.loads((SPRITES / f"{sheet}.toml").read_text("utf-8"))
    width, height = layout["frame"]["width"], layout["frame"]["height"]
    with Image.open(SPRITES / f"{sheet}.png") as picture:
        row, column = divmod(layout["animations"][animation]["first"], picture.width // width)
        return picture.crop(
            (column * width, row * height, (column + 1) * width, (row + 1) * height)
        )


def town_at_dusk() -> Image.Image:
    town = Image.new("RGBA", (640, 360))
    for name, place in TOWN_LAYERS.items():
        with Image.open(SPRITES / "title" / f"{name}.png") as layer:
            town.alpha_composite(layer, place)
    return town


def web_font(name: str) -> bytes:
    """A font for the browser, with a little square for each pixel of the game's."""
    facts = json.loads((OUR_ASSETS / "fonts" / f"{name}.json").read_bytes())
    height = facts["height"]
    with Image.open(OUR_ASSETS / "fonts" / f"{name}.png") as sheet:
        ink = sheet.convert("RGBA").getchannel("A")
    descent = height // 4
    shapes, widths = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
    for letter, (left, top, width) in facts["glyphs"].items():
        pen = TTGlyphPen(None)
        for x, y in itertools.product(range(width), range(height)):
            if ink.getpixel((left + x, top + y)):
                add_square(pen, x, height - descent - y - 1)  # in a font, y grows upward
        shape = shapes[f"u{ord(letter):04X}"] = pen.glyph()
        bearing = min((x for x, _ in shape.coordinates), default=0)
        widths[f"u{ord(letter):04X}"] = ((width + 1) * UNITS, bearing)

    font = FontBuilder(height * UNITS)
    font.setupGlyphOrder(list(shapes))
    font.setupCharacterMap({ord(letter): f"u{ord(letter):04X}" for letter in facts["glyphs"]})
    font.setupGlyf(shapes)
    font.setupHorizontalMetrics(widths)
    font.setupHorizontalHeader(ascent=(height - descent) * UNITS, descent=-descent * UNITS)
    font.setupNameTable({"familyName": f"Wickhollow {name}", "styleName": "Regular"})
    font.setupOS2(usWinAscent=(height - descent) * UNITS, usWinDescent=descent * UNITS)
    font.setupPost()
    font.updateHead(created=0, modified=0)  # so that every build gives the same bytes
    font.font.flavor, font.font.recalcTimestamp = "woff", False
    font.save(file := io.BytesIO())
    return file.getvalue()


def add_square(pen: TTGlyphPen, x: int, y: int) -> None:
    pen.moveTo((x * UNITS, y * UNITS))
    for across, up in ((0, 1), (1, 1), (1, 0)):
        pen.lineTo(((x + across) * UNITS, (y + up) * UNITS))
    pen.closePath()
