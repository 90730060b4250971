"""A Tiled map as the game sees it: plain data, with the file format's many forms smoothed out."""

import json
import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path

from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.problems import Caution

# A cell of a layer is one number. Its top bits say how the tile is flipped; the rest is the
# tile's id, where 0 means that the cell is empty.
FLIPPED_ACROSS = 0x80000000
FLIPPED_DOWN = 0x40000000
FLIPPED_DIAGONALLY = 0x20000000
TILE_ID = 0x0FFFFFFF

Tint = tuple[int, int, int, int]  # red, green, blue and alpha, each from 0 to 255
NO_TINT: Tint = (255, 255, 255, 255)

BOTTOM_LEFT = Vec(0, 1)

TILE_UNITS = 16  # the side of a tile in the game's world, however many pixels its picture has
SMALLEST_TILE, LARGEST_TILE = 8, 64  # in pixels


@dataclass(frozen=True)
class Property:
    """`type` is Tiled's: string, int, float, bool, color, file, object, class or list.

    A class holds its members by name, and a list holds its items under "0", "1" and so on.
    """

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
    transparent: Tint | None = None  # a colour of the image that stands for "nothing here"
    fits_grid: bool = False  # whether layers stretch it to one cell, whatever its own size
    keeps_shape: bool = False  # whether stretching keeps its proportions
    anchor: Vec = BOTTOM_LEFT  # the spot that Tiled places its objects by, in shares of its size
    has_collision_shapes: bool = False
    has_lost_frames: bool = False  # its animation named tiles that the tileset no longer has

    @property
    def place(self) -> str:
        return f"the tile at ({self.area.x:g}, {self.area.y:g}) in {self.image.name}"


def packed(rows: list[list[int]]) -> bytes:
    """As lists, a layer of the largest map takes megabytes, and a pack may have hundreds."""
    return zlib.compress(json.dumps(rows).encode(), level=1)


@dataclass
class Layer:
    """A tile layer, with the offset, opacity and visibility of its groups worked in."""

    name: str
    packed_rows: bytes
    visible: bool = True
    opacity: float = 1
    offset: Vec = field(default_factory=Vec)
    tint: Tint = NO_TINT
    properties: dict[str, Property] = field(default_factory=dict)

    @property
    def rows(self) -> list[list[int]]:
        """rows[y][x], always as large as the map. They are unpacked anew each time."""
        return list(json.loads(zlib.decompress(self.packed_rows)))


@dataclass
class MapObject:
    id: int
    name: str
    class_name: str
    shape: str  # point, rectangle, ellipse, polygon, capsule, polyline, text or tile
    area: Rect  # the upright box around it, whatever its shape and rotation
    properties: dict[str, Property] = field(default_factory=dict)
    cell: int = 0  # what a tile object shows, flips included
    rotation: float = 0  # in degrees, clockwise
    size: Vec | None = None  # its width and height before rotation, if it is rotated
    text: str = ""  # what a text object says
    visible: bool = True  # false if it, its layer or a group above is hidden in Tiled
    opacity: float = 1
    tint: Tint = NO_TINT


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
    render_order: str = "right-down"  # which of two overlapping tiles of a layer is drawn last
    files: list[Path] = field(default_factory=list)  # all that was read, the map's own file first
    left_out: list[Caution] = field(default_factory=list, compare=False)  # all that has no effect
    zoom: float = 1.0  # how large one of its pixels is in the game's world

    def in_game_units(self) -> "TileMap":
        """The same map, with its objects measured as the rules measure: 16 units to a tile."""
        zoom = TILE_UNITS / self.tile_width

        def measured(area: Rect) -> Rect:
            # 49 * (16 / 49) is a hair under 16, which would put a thing on the wrong tile.
            sides = (area.x, area.y, area.width, area.height)
            return Rect(*(pixels * TILE_UNITS / self.tile_width for pixels in sides))

        objects = [
            replace(
                thing,
                area=measured(thing.area),
                size=thing.size * zoom if thing.size else None,
            )
            for thing in self.objects
        ]
        return replace(self, objects=objects, zoom=zoom)
