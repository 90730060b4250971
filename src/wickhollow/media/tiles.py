"""Draws a map's tile layers during play.

Drawing every tile of every layer in each frame is slow. So the world is cut into square chunks,
and each is "baked": painted once, with all of its layers, into a texture. A chunk with water in it
has one texture for each frame of the water. Only chunks near the view are baked, so a huge map
costs no more than a small one.
"""

import math
from collections import OrderedDict
from itertools import chain
from typing import Any

from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.tilemap import NO_TINT, TILE_ID, MapObject, TileMap, Tint
from wickhollow.media import paint
from wickhollow.media.binding import rl
from wickhollow.media.images import as_texture
from wickhollow.media.palette import faded
from wickhollow.media.tile_painter import (
    Rhythm,
    Stamp,
    TilePainter,
    fitted,
    frame_number,
    rhythm_of,
)

CHUNK = 128  # pixels a side: small enough to bake in about a millisecond
MOST_TEXTURES = 1024  # 64 MB; past that, the one that has gone unused for longest is dropped
EARLY_SECONDS = 0.2
SMOOTH_BELOW = 0.5  # smaller pixels are finer than the usual window's, and look best blended

Texture = Any  # raylib's Texture, which is pixels on the graphics card
Chunk = tuple[int, int]  # the x and y of its top left pixel
Bake = tuple[Chunk, tuple[int, ...]]  # a chunk, and the frame that each of its rhythms is at


class Ground:
    """Draws in the world's units: the caller moves the camera. The window has to be open."""

    def __init__(self, tilemap: TileMap) -> None:
        self.tilemap = tilemap
        self.painter = TilePainter(tilemap)
        self.rhythms: dict[Chunk, list[Rhythm] | None] = {}  # None for a chunk with no tiles
        self.baked: OrderedDict[Bake, Texture] = OrderedDict()
        self.all_baked_at = -math.inf
        self.single_tiles: dict[int, Texture] = {}
        self.is_loaded = True

    def draw(self, view: Rect, seconds: float) -> None:
        """Draws the part of the world that is in `view`, as it looks `seconds` into the game."""
        zoom = self.tilemap.zoom
        with paint.scaled(zoom, zoom):
            self.draw_chunks(view.scaled(1 / zoom), seconds)

    def draw_chunks(self, view: Rect, seconds: float) -> None:
        """From here on, everything is measured in the map's own pixels."""
        # Dropping comes first, since raylib holds this frame's draws back and sends them later.
        while len(self.baked) > MOST_TEXTURES:
            rl.UnloadTexture(self.baked.popitem(last=False)[1])
        for bake in self.bakes_in(view, seconds):
            x, y = bake[0]
            left, top = max(x, math.floor(view.x)), max(y, math.floor(view.y))
            right = min(x + CHUNK, math.ceil(view.right))
            bottom = min(y + CHUNK, math.ceil(view.bottom))
            part = (left - x, top - y, right - left, bottom - top)
            rl.DrawTextureRec(self.texture(bake, seconds), part, (left, top), NO_TINT)
        if abs(seconds - self.all_baked_at) > EARLY_SECONDS / 3:
            self.bake_ahead(view, seconds)

    def bake_ahead(self, view: Rect, seconds: float) -> None:
        """Baking one chunk in every frame, ahead of need, avoids baking a lot in one."""
        soon = seconds + EARLY_SECONDS
        for bake in self.bakes_in(view.inset(-CHUNK / 2), soon):
            if bake not in self.baked:
                self.texture(bake, soon)
                return
        self.all_baked_at = seconds

    def bakes_in(self, view: Rect, seconds: float) -> list[Bake]:
        bakes = []
        for y in range(math.floor(view.y / CHUNK) * CHUNK, math.ceil(view.bottom), CHUNK):
            for x in range(math.floor(view.x / CHUNK) * CHUNK, math.ceil(view.right), CHUNK):
                rhythms = self.rhythms_in((x, y))
                if rhythms is not None:
                    frames = [frame_number(rhythm, seconds) for rhythm in rhythms]
                    bakes.append(((x, y), tuple(frames)))
        return bakes

    def rhythms_in(self, chunk: Chunk) -> list[Rhythm] | None:
        """Tiles with one rhythm change frames together, so forty kinds of water count as one."""
        if chunk not in self.rhythms:
            ids = {cell & TILE_ID for cell in self.painter.cells_in(Rect(*chunk, CHUNK, CHUNK))}
            rhythms = {rhythm_of(self.tilemap.tiles[tile_id]) for tile_id in ids} - {()}
            self.rhythms[chunk] = list(rhythms) if ids else None
        return self.rhythms[chunk]

    def texture(self, bake: Bake, seconds: float) -> Texture:
        if bake not in self.baked:
            self.baked[bake] = as_texture(self.painter.paint(Rect(*bake[0], CHUNK, CHUNK), seconds))
            if self.tilemap.zoom < SMOOTH_BELOW:
                rl.SetTextureFilter(self.baked[bake], rl.TEXTURE_FILTER_BILINEAR)
                rl.SetTextureWrap(self.baked[bake], rl.TEXTURE_WRAP_CLAMP)
        self.baked.move_to_end(bake)
        return self.baked[bake]

    def draw_object(self, thing: MapObject, seconds: float = 0) -> None:
        """Draws a tile object as Tiled shows it. An object of any other shape has no picture."""
        if thing.cell and thing.visible:
            size = thing.size or Vec(thing.area.width, thing.area.height)
            corner = thing.area.center - size * 0.5
            upright = Rect(corner.x, corner.y, size.x, size.y)
            tint = faded(thing.tint, thing.opacity)
            self.draw_tile(thing.cell, upright, seconds, thing.rotation, tint)

    def draw_tile(
        self, cell: int, area: Rect, seconds: float = 0, degrees: float = 0, tint: Tint = NO_TINT
    ) -> None:
        """Draws one tile, stretched to `area` and then turned clockwise about its middle."""
        cell = self.painter.shown(cell, seconds)
        tile = self.tilemap.tiles[cell & TILE_ID]
        if cell not in self.single_tiles:
            image = self.painter.cut(Stamp(cell, int(tile.area.width), int(tile.area.height)))
            self.single_tiles[cell] = rl.LoadTextureFromImage(image[0])
        texture, middle = self.single_tiles[cell], area.center
        size = fitted(tile, Vec(area.width, area.height))
        whole, target = (0, 0, texture.width, texture.height), (middle.x, middle.y, size.x, size.y)
        rl.DrawTexturePro(texture, whole, target, (size.x / 2, size.y / 2), degrees, tint)

    def unload(self) -> None:
        for texture in chain(self.baked.values(), self.single_tiles.values()):
            rl.UnloadTexture(texture)
        self.baked.clear()
        self.single_tiles.clear()
        self.painter.unload()
        self.is_loaded = False
