"""Writes the board's tilesets, each a picture and a .tsx, beside the map."""

from dataclasses import dataclass, field
from math import ceil

from art.squirrel.board import land, nature, places, ways
from art.tools.pixels import Picture, blank
from art.tools.sheets import PACKAGE

FOLDER = PACKAGE / "adventures" / "squirrel" / "content"
FRAME_MILLISECONDS = 260


@dataclass
class Tile:
    frames: list[Picture]
    class_name: str = ""
    properties: dict[str, str] = field(default_factory=dict)


def describe(number: int, tile: Tile, frame_numbers: list[int]) -> str:
    """The tile's line of XML, or nothing if there is nothing to say about it."""
    inside = ""
    for name, value in tile.properties.items():
        inside += f'<properties><property name="{name}" value="{value}"/></properties>'
    if len(frame_numbers) > 1:
        frames = (f'<frame tileid="{n}" duration="{FRAME_MILLISECONDS}"/>' for n in frame_numbers)
        inside += f"<animation>{''.join(frames)}</animation>"
    kind = f' type="{tile.class_name}"' if tile.class_name else ""
    return f' <tile id="{number}"{kind}>{inside}</tile>\n' if inside or kind else ""


def save_tileset(name: str, tiles: list[Tile], columns: int, centred: bool = False) -> None:
    """Later frames go after all the tiles. `centred` stands a wide tile on its cell's middle."""
    pictures = [tile.frames[0] for tile in tiles]
    lines = ""
    for number, tile in enumerate(tiles):
        later = range(len(pictures), len(pictures) + len(tile.frames) - 1)
        pictures += tile.frames[1:]
        lines += describe(number, tile, [number, *later])

    side, rows = pictures[0].width, ceil(len(pictures) / columns)
    sheet = blank(columns * side, rows * side)
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % columns * side, number // columns * side))
    sheet.save(FOLDER / f"{name}.png", optimize=True)
    offset = f' <tileoffset x="{(land.TILE - side) // 2}" y="0"/>\n' if centred else ""
    text = (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="{name}" tilewidth="{side}" tileheight="{side}" '
        f'tilecount="{columns * rows}" columns="{columns}">\n{offset}'
        f' <image source="{name}.png" width="{sheet.width}" height="{sheet.height}"/>\n'
        f"{lines}</tileset>\n"
    )
    (FOLDER / f"{name}.tsx").write_text(text, encoding="utf-8", newline="\n")


def land_tiles() -> list[Tile]:
    """Only the tiles with water or lava in them are animated."""
    paintings, side = [land.land(frame) for frame in range(land.FRAMES)], land.TILE
    tiles = []
    for y in range(0, land.SIZE[1], side):
        for x in range(0, land.SIZE[0], side):
            frames = [painting.crop((x, y, x + side, y + side)) for painting in paintings]
            tiles.append(Tile(frames if any(one != frames[0] for one in frames) else frames[:1]))
    return tiles


def build() -> None:
    save_tileset("land", land_tiles(), land.SIZE[0] // land.TILE)
    trails = [Tile([ways.trail(style, number)]) for style in ways.TRAILS for number in range(16)]
    stones = [Tile([ways.stone(area)], properties={"area": area}) for area in ways.STONES]
    save_tileset("ways", trails + stones, 16)
    growth = [Tile([picture]) for kind in nature.scenery().values() for picture in kind]
    save_tileset("scenery", growth, 2 * nature.VARIANTS, centred=True)
    peaks = [nature.mountain(height, seed) for seed, height in enumerate((44, 34, 27))]
    landmarks = [Tile([picture]) for picture in (*peaks, nature.volcano(), nature.great_oak())]
    save_tileset("landmarks", landmarks, len(landmarks), centred=True)
    save_tileset("places", [Tile(frames, kind) for kind, frames in places.places()], 6)
