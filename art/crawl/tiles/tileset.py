"""Collects tiles, and writes them as a picture and a Tiled tileset (.tsx)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from art.crawl.tiles.blobs import AROUND, Joins
from art.crawl.tiles.brush import TILE, Blocks, Piece
from art.tools.pixels import Picture, blank

COLUMNS = 32
ROWS = 48
FRAME_MILLISECONDS = 280


@dataclass
class Tile:
    picture: Picture
    blocks: Blocks = "nothing"
    probability: float = 1  # how often Tiled's brushes pick it among tiles that would fit
    frames: list[int] = field(default_factory=list)


@dataclass
class Tileset:
    tiles: dict[int, Tile] = field(default_factory=dict)
    # For each terrain, the tiles that have each shape.
    terrains: dict[str, dict[Joins, list[int]]] = field(default_factory=dict)
    # The tiles of each floor or piece, row by row.
    named: dict[str, list[list[int]]] = field(default_factory=dict)

    def put(self, number: int, tile: Tile) -> int:
        if number in self.tiles or number >= COLUMNS * ROWS:
            raise ValueError(f"tile {number} is taken or off the sheet: move to a free row")
        self.tiles[number] = tile
        return number

    def put_terrain(self, terrain: str, joins: Joins, number: int, tile: Tile) -> None:
        self.terrains.setdefault(terrain, {}).setdefault(joins, []).append(self.put(number, tile))

    def put_pieces(self, row: int, pieces: Mapping[str, Piece]) -> None:
        """Side by side and in one piece, so that each can be picked up as a stamp."""
        first = row * COLUMNS
        for name, piece in pieces.items():
            width, height = (side // TILE for side in piece.picture.size)
            self.named[name] = [
                [first + y * COLUMNS + x for x in range(width)] for y in range(height)
            ]
            for y, numbers in enumerate(self.named[name]):
                blocks: Blocks = "feet" if piece.low_foot and y == height - 1 else piece.blocks
                for x, number in enumerate(numbers):
                    part = piece.picture.crop((x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE))
                    self.put(number, Tile(part, blocks))
            first += width

    def save(self, file: Path) -> None:
        sheet = blank(COLUMNS * TILE, ROWS * TILE)
        for number, tile in self.tiles.items():
            sheet.paste(tile.picture, (number % COLUMNS * TILE, number // COLUMNS * TILE))
        image = file.with_suffix(".png")
        sheet.save(image, optimize=True)

        root = Element("tileset", version="1.8", name=file.stem)
        sizes = {"tilewidth": TILE, "tileheight": TILE, "tilecount": COLUMNS * ROWS}
        root.attrib |= {name: str(size) for name, size in (sizes | {"columns": COLUMNS}).items()}
        _add(root, "image", source=image.name, width=sheet.width, height=sheet.height)
        for number, tile in sorted(self.tiles.items()):
            _describe_tile(root, number, tile)
        sets = _add(root, "wangsets")
        for name, shapes in self.terrains.items():
            _describe_terrain(sets, name, shapes)
        indent(root, " ")
        with file.open("wb") as stream:
            ElementTree(root).write(stream, encoding="UTF-8", xml_declaration=True)
            stream.write(b"\n")


def _add(parent: Element, tag: str, **facts: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in facts.items()})


def _describe_tile(root: Element, number: int, tile: Tile) -> None:
    if tile.blocks == "nothing" and tile.probability == 1 and not tile.frames:
        return
    element = _add(root, "tile", id=number)
    if tile.probability != 1:
        element.set("probability", str(tile.probability))
    if tile.blocks != "nothing":
        properties = _add(element, "properties")
        for name in ("low", "solid") if tile.blocks == "feet" else ("solid",):
            _add(properties, "property", name=name, type="bool", value="true")
    if tile.frames:
        animation = _add(element, "animation")
        for frame in tile.frames:
            _add(animation, "frame", tileid=frame, duration=FRAME_MILLISECONDS)


def _describe_terrain(sets: Element, name: str, shapes: dict[Joins, list[int]]) -> None:
    icon = shapes[frozenset()][0]
    element = _add(sets, "wangset", name=name, type="mixed", tile=icon)
    _add(element, "wangcolor", name=name, color="#ffb340", tile=icon, probability=1)
    for joins, numbers in shapes.items():
        marks = ",".join("1" if side in joins else "0" for side in AROUND)
        for number in numbers if joins else ():  # Tiled has no way to mark a tile that joins none
            _add(element, "wangtile", tileid=number, wangid=marks)
