"""Paints a map's tile layers as Tiled does, into images in memory. It needs no window.

Both the game's ground and `wickhollow map --picture` come from here, so they cannot differ.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.problems import Problem
from wickhollow.core.tilemap import (
    FLIPPED_ACROSS,
    FLIPPED_DIAGONALLY,
    FLIPPED_DOWN,
    NO_TINT,
    TILE_ID,
    Layer,
    Tile,
    TileMap,
    Tint,
)
from wickhollow.media.binding import ffi, rl
from wickhollow.media.images import Image, load_image
from wickhollow.media.palette import CLEAR, faded

BRIGHTEST = bytes([256 * alpha // (alpha + 2) for alpha in range(255)] + [255])  # for each alpha

Rhythm = tuple[int, ...]  # how many milliseconds each frame of an animation lasts


class Stamp(NamedTuple):
    """All that decides how a tile looks. Each stamp is cut once, and printed many times."""

    cell: int  # the tile that shows at this moment, with its flips
    width: int  # before any flip
    height: int
    tint: Tint = NO_TINT


class TilePainter:
    def __init__(self, tilemap: TileMap) -> None:
        self.tilemap = tilemap
        self.sheets: dict[tuple[Path, Tint | None], Image] = {}
        self.stamps: dict[Stamp, Image] = {}
        self.layers = [PlacedLayer(layer, tilemap) for layer in tilemap.layers if layer.visible]
        # Every image is loaded now, so that a file that breaks later cannot stop the game.
        sources = dict.fromkeys((tile.image, tile.transparent) for tile in tilemap.tiles.values())
        try:
            for file, key in sources:
                self.sheets[file, key] = load_image(file)
                if key:  # the colour that stands for "see-through"
                    rl.ImageColorReplace(self.sheets[file, key], key, CLEAR)
        except Problem:
            self.unload()
            raise

    def cells_in(self, area: Rect) -> set[int]:
        return {cell for layer in self.layers for cell, _, _ in layer.placed_in(area)}

    def paint(self, area: Rect, seconds: float) -> Image:
        """That part of the world at that moment. The caller unloads the image."""
        picture = ffi.new("Image *", rl.GenImageColor(int(area.width), int(area.height), CLEAR))
        for layer in self.layers:
            images = {}
            for cell, x, y in layer.placed_in(area):
                if cell not in images:
                    shown = self.shown(cell, seconds)
                    images[cell] = self.cut(Stamp(shown, *layer.sizes[cell], layer.tint))[0]
                rl.ImageDrawImage(picture, images[cell], x, y, NO_TINT)
        return picture

    def shown(self, cell: int, seconds: float) -> int:
        """The cell with its tile changed to the frame that its animation has reached."""
        tile = self.tilemap.tiles[cell & TILE_ID]
        if not tile.animation:
            return cell
        return cell & ~TILE_ID | tile.animation[frame_number(rhythm_of(tile), seconds)].tile_id

    def cut(self, stamp: Stamp) -> Image:
        if stamp not in self.stamps:
            tile = self.tilemap.tiles[stamp.cell & TILE_ID]
            sheet, area = self.sheets[tile.image, tile.transparent], tile.area
            if area.right > sheet.width or area.bottom > sheet.height:  # it has just been cropped
                area = Rect(0, 0, 1, 1)
            image = ffi.new(
                "Image *", rl.ImageFromImage(sheet[0], (area.x, area.y, area.width, area.height))
            )
            rl.ImageResizeNN(image, stamp.width, stamp.height)
            flip(image, stamp.cell)
            if stamp.tint != NO_TINT:
                rl.ImageColorTint(image, stamp.tint)
            keep_from_overflowing(image)
            self.stamps[stamp] = image
        return self.stamps[stamp]

    def unload(self) -> None:
        for image in chain(self.sheets.values(), self.stamps.values()):
            rl.UnloadImage(image[0])
        self.sheets.clear()
        self.stamps.clear()


class PlacedLayer:
    """Knows where each tile of a layer lands. A tile can be larger than its cell, or shifted."""

    def __init__(self, layer: Layer, tilemap: TileMap) -> None:
        self.rows, self.tilemap = layer.rows, tilemap
        self.tint = faded(layer.tint, layer.opacity)
        self.sizes: dict[int, tuple[int, int]] = {}
        self.boxes: dict[int, tuple[int, int, int, int]] = {}  # from the top left of the cell
        for cell in set(chain.from_iterable(self.rows)) - {0}:
            self.measure(cell, layer.offset)
        lefts, tops, rights, bottoms = zip(*self.boxes.values() or [(0, 0, 0, 0)], strict=True)
        self.reach = min(lefts), min(tops), max(rights), max(bottoms)

    def measure(self, cell: int, layer_offset: Vec) -> None:
        tile = self.tilemap.tiles[cell & TILE_ID]
        room = Vec(tile.area.width, tile.area.height)
        if tile.fits_grid:
            room = Vec(self.tilemap.tile_width, self.tilemap.tile_height)
        size = fitted(tile, room)
        width, height = self.sizes[cell] = max(1, round(size.x)), max(1, round(size.y))
        shift = layer_offset + Vec(
            tile.offset.x * size.x / tile.area.width, tile.offset.y * size.y / tile.area.height
        )
        if cell & FLIPPED_DIAGONALLY:
            width, height, room = height, width, Vec(room.y, room.x)
        # A tile stands on the bottom left corner of its cell, so a tall one rises above it.
        left = math.floor(shift.x + (room.x - width) / 2 + 0.5)
        top = math.floor(shift.y + self.tilemap.tile_height - (room.y + height) / 2 + 0.5)
        self.boxes[cell] = left, top, left + width, top + height

    def placed_in(self, area: Rect) -> Iterator[tuple[int, int, int]]:
        """The cells that show in `area`, in drawing order, each with its x and y in there."""
        tilemap, (left, top, right, bottom) = self.tilemap, self.reach
        columns = span(area.x - right, area.right - left, tilemap.tile_width, tilemap.width)
        rows = span(area.y - bottom, area.bottom - top, tilemap.tile_height, tilemap.height)
        columns = columns[::-1] if tilemap.render_order.startswith("left") else columns
        rows = rows[::-1] if tilemap.render_order.endswith("up") else rows
        area_x, area_y = int(area.x), int(area.y)
        for row in rows:
            cells, y = self.rows[row], row * tilemap.tile_height - area_y
            for column in columns:
                if cell := cells[column]:
                    x = column * tilemap.tile_width - area_x
                    left, top, right, bottom = self.boxes[cell]
                    if -right < x < area.width - left and -bottom < y < area.height - top:
                        yield cell, x + left, y + top


def span(start: float, end: float, step: int, count: int) -> range:
    """Which of `count` cells in a line, each `step` long, begin between `start` and `end`."""
    return range(max(0, math.floor(start / step) + 1), min(count, math.ceil(end / step)))


def fitted(tile: Tile, room: Vec) -> Vec:
    """The size at which a tile is drawn when it is stretched to `room`."""
    if not tile.keeps_shape:
        return room
    scale = min(room.x / tile.area.width, room.y / tile.area.height)
    return Vec(tile.area.width, tile.area.height) * scale


def flip(image: Image, cell: int) -> None:
    """Three mirrors make all eight ways to turn and flip a square. Their order matters."""
    if cell & FLIPPED_DIAGONALLY:
        rl.ImageRotateCW(image)
        rl.ImageFlipHorizontal(image)
    if cell & FLIPPED_ACROSS:
        rl.ImageFlipHorizontal(image)
    if cell & FLIPPED_DOWN:
        rl.ImageFlipVertical(image)


def keep_from_overflowing(image: Image) -> None:
    """raylib rounds up as it blends two see-through pixels, and a white past 255 turns black.

    So see-through pixels are dimmed, by too little to see: the fainter, the more.
    """
    memory = ffi.buffer(image.data, image.width * image.height * 4)
    pixels = bytearray(memory)
    alphas = pixels[3::4]
    if alphas.translate(None, delete=bytes([0, 255])):
        limits = alphas.translate(BRIGHTEST)
        for channel in range(3):
            pixels[channel::4] = map(min, pixels[channel::4], limits)
        memory[:] = pixels


def rhythm_of(tile: Tile) -> Rhythm:
    return tuple(frame.milliseconds for frame in tile.animation)


@lru_cache(maxsize=64)  # in one frame, every chunk with water in it asks the same question
def frame_number(rhythm: Rhythm, seconds: float) -> int:
    time = round(seconds * 1000)
    if all(rhythm):  # otherwise it does not loop: Tiled stops at a frame of no length
        time %= sum(rhythm)
    number = 0
    while 0 < rhythm[number] <= time:
        time -= rhythm[number]
        number += 1
    return number


def picture_as_png(tilemap: TileMap) -> bytes:
    """The visible tile layers at their own size, with each animation at its start."""
    whole = Rect(0, 0, tilemap.width * tilemap.tile_width, tilemap.height * tilemap.tile_height)
    painter = TilePainter(tilemap)
    picture = painter.paint(whole, seconds=0)
    painter.unload()
    length = ffi.new("int *")
    encoded = rl.ExportImageToMemory(picture[0], b".png", length)
    png = bytes(ffi.buffer(encoded, length[0]))
    rl.MemFree(encoded)
    rl.UnloadImage(picture[0])
    return png
