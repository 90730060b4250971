"""Repacks the game's sprites and sounds for the Little Crawl: python -m course.tools.assets

The game describes each sheet in a TOML file. The course spares its reader that: every sheet is six
square frames wide, each row is one animation, and the middle of a frame is where its feet stand.
The floors are not built. They are edited in Tiled.
"""

import json
import re
import shutil
import tomllib
from pathlib import Path

from PIL import Image, ImageDraw

from course.tools.pages import PROGRAM

GAME = Path(__file__).parents[2] / "src" / "wickhollow"
SPRITES = GAME / "assets" / "sprites"
TILES = GAME / "adventures" / "crawl" / "content" / "floors"
ASSETS = PROGRAM / "assets"
COLUMNS = 6

PROPS = "door_opening side_door_opening chest_opening final_chest_opening barrel_breaking"
PROPS += " sign start plate stairs torch brazier"
SPARKS = "marker sparkle swing hit clang blast"
SHOTS = "arrow dagger scare chant ray"

Frames = list[Image.Image]


def blank(width: int, height: int) -> Image.Image:
    return Image.new("RGBA", (width, height))


def animations(name: str, size: int, lift: int = 0) -> dict[str, Frames]:
    """Every animation of one of the game's sheets, in square frames with the anchor mid-frame."""
    facts = tomllib.loads((SPRITES / f"{name}.toml").read_text(encoding="utf-8"))
    sheet = Image.open(SPRITES / f"{name}.png").convert("RGBA")
    width, height = facts["frame"]["width"], facts["frame"]["height"]

    def frame(number: int) -> Image.Image:
        row, column = divmod(number, sheet.width // width)
        square = blank(size, size)
        box = (column * width, row * height, (column + 1) * width, (row + 1) * height)
        corner = (size // 2 - facts["anchor"]["x"], size // 2 - facts["anchor"]["y"] - lift)
        square.paste(sheet.crop(box), corner)
        return square

    return {
        key: [frame(it["first"] + n) for n in range(it.get("frames", 1))]
        for key, it in facts["animations"].items()
    }


def six(frames: Frames) -> Frames:
    return [frames[round(n * (len(frames) - 1) / (COLUMNS - 1))] for n in range(COLUMNS)]


def packed(rows: list[Frames]) -> Image.Image:
    size = rows[0][0].width
    sheet = blank(COLUMNS * size, len(rows) * size)
    for row, frames in enumerate(rows):
        for column, frame in enumerate(frames):
            sheet.paste(frame, (column * size, row * size))
    return sheet


def creature(name: str) -> Image.Image:
    facts = tomllib.loads((SPRITES / f"{name}.toml").read_text(encoding="utf-8"))
    poses = animations(name, 2 * facts["anchor"]["y"] + 8)
    attack = poses.get("windup", [])[-1:] + poses["attack"]
    return packed([six(it) for it in (poses["idle"], poses["move"], attack, poses["die"])])


def props() -> Image.Image:
    poses = animations("crawl/props", 48)
    poses["plate"] = poses["plate"] + poses["plate_down"]
    rows = [six(poses[name]) for name in PROPS.split()]
    for row, name in zip(rows, PROPS.split(), strict=True):
        row[0] = poses[re.sub("_opening|_breaking", "", name)][0]
    return packed(rows)


def padlock() -> Image.Image:
    picture = blank(32, 32)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((12, 9, 19, 17), 2, outline="#0d0b1a", width=3)
    pen.rounded_rectangle((13, 10, 18, 16), 2, outline="#c7cfdd")
    pen.rectangle((11, 14, 20, 22), "#ffb340", "#0d0b1a")
    pen.rectangle((15, 17, 16, 19), "#0d0b1a")
    return picture


def icons() -> Image.Image:
    found = [frames[0] for frames in animations("crawl/items", 32).values()][:23]
    found.append(padlock())
    symbols, cursors = animations("common/symbols", 32), animations("common/cursors", 32)
    found += [symbols[name][0] for name in ("heart", "shield", "coin")]
    found += [cursors[name][0] for name in ("arrow", "target")]
    return packed([found[at : at + COLUMNS] for at in range(0, len(found), COLUMNS)])


def sparks() -> Image.Image:
    on_floor, chest_high = animations("crawl/effects", 64), animations("crawl/effects", 64, lift=8)
    rows = [six((on_floor if it == "marker" else chest_high)[it]) for it in SPARKS.split()]
    swing = rows[SPARKS.split().index("swing")]
    for frame in swing:  # a melee attack hits on every side
        frame.alpha_composite(frame.rotate(180, center=(32, 24)))
    return packed(rows)


def font() -> Image.Image:
    """The form that raylib reads as a font: letters from the space onward, parted by magenta."""
    fonts = GAME / "assets" / "fonts"
    facts = json.loads((fonts / "small.json").read_bytes())
    letters, height = Image.open(fonts / "small_outlined.png").convert("RGBA"), facts["height"]
    sheet, left, top = Image.new("RGBA", (256, 128), "#ff00ff"), 1, 1
    for code in range(32, 256):
        x, y, width = facts["glyphs"].get(chr(code), facts["glyphs"]["?"])
        if left + width + 3 >= sheet.width:
            left, top = 1, top + height + 1
        sheet.paste(letters.crop((x - 1, y, x + width + 1, y + height)), (left, top))
        left += width + 3
    return sheet


def title() -> Image.Image:
    picture = Image.open(SPRITES / "title" / "sky.png").convert("RGBA")
    for name, corner in (("tower", (540, 54)), ("town", (0, 136))):
        picture.alpha_composite(
            Image.open(SPRITES / "title" / f"{name}.png").convert("RGBA"), corner
        )
    return picture.crop((160, 52, 640, 322))


def tiles() -> Image.Image:
    sheet = Image.open(TILES / "dungeon.png").convert("RGBA")
    for row, alpha in enumerate((110, 110, 70, 70, 35, 35)):  # a free tile: the shade under a wall
        sheet.paste((13, 11, 26, alpha), (128, 32 + row, 144, 33 + row))
    return sheet


def main() -> None:
    shots = animations("crawl/shots", 24)
    doll = animations("crawl/hero", 64)["idle"][0].crop((20, 8, 44, 33))
    pictures = {
        "hero": creature("crawl/hero"),
        "doll": doll.resize((72, 75), Image.Resampling.NEAREST),
        "props": props(),
        "icons": icons(),
        "sparks": sparks(),
        "shots": packed([six(shots[name]) for name in SHOTS.split()]),
        "font": font(),
        "title": title(),
        "dungeon": tiles(),
    }
    source = (PROGRAM / "resources.py").read_text(encoding="utf-8")
    for folder in ("pictures", "sounds"):
        (ASSETS / folder).mkdir(parents=True, exist_ok=True)
    for name in re.findall(r'= "(\w+)\.png"', source):
        pictures[name] = pictures.get(name) or creature(f"crawl/monsters/{name}")
    for name, picture in pictures.items():
        picture.save(ASSETS / "pictures" / f"{name}.png", optimize=True)
    shutil.copyfile(TILES / "dungeon.tsx", ASSETS / "pictures" / "dungeon.tsx")
    for name in re.findall(r'= "(\w+\.ogg)"', source):
        found = [*GAME.glob(f"assets/*/crawl/{name}"), *GAME.glob(f"assets/*/common/{name}")]
        shutil.copyfile(found[0], ASSETS / "sounds" / name)


if __name__ == "__main__":
    main()
