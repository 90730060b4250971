"""A Tiled map as the game sees it: plain data, with the file format's many forms smoothed out."""

from dataclasses import dataclass, field
from pathlib import Path

from wickhollow.core.geometry import Rect, Vec

# A cell of a layer is one number. Its top bits say how the tile is flipped; the rest is the
# tile's id, where 0 means that the cell is empty.
FLIPPED_ACROSS = 0x80000000
FLIPPED_DOWN = 0x40000000
FLIPPED_DIAGONALLY = 0x20000000
TILE_ID = 0x0FFFFFFF


@dataclass(frozen=True)
class Property:
    """`type` is Tiled's: string, int, float, bool, color, file, object or class."""

    type: str
    value: "str | int | float | bool | dict[str, Property]"


@dataclass(frozen=True)
class Frame:
    tile_id: int
    milliseconds: int


@dataclass
class Tile:
    image: Path
    area: Rect  # the part of the image that shows this tile
    offset: Vec = field(default_factory=Vec)
    class_name: str = ""
    properties: dict[str, Property] = field(default_factory=dict)
    animation: list[Frame] = field(default_factory=list)


@dataclass
class Layer:
    """A tile layer, with the offset, opacity and visibility of its groups worked in."""

    name: str
    rows: list[list[int]]  # rows[y][x], always as large as the map
    visible: bool = True
    opacity: float = 1
    offset: Vec = field(default_factory=Vec)


@dataclass
class MapObject:
    id: int
    name: str
    class_name: str
    shape: str  # point, rectangle, ellipse, polygon, polyline, text or tile
    area: Rect  # from its top left pixel, whatever the shape
    properties: dict[str, Property] = field(default_factory=dict)
    cell: int = 0  # what a tile object shows, flips included


@dataclass
class TileMap:
    file: Path
    width: int  # in tiles
    height: int
    tile_width: int  # in pixels
    tile_height: int
    tiles: dict[int, Tile]  # by id: `tiles[cell & TILE_ID]`
    layers: list[Layer]  # from the bottom up
    objects: list[MapObject]
    properties: dict[str, Property] = field(default_factory=dict)
