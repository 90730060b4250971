"""The obvious way to draw the Crawl's scene, for comparison: every tile, at the window's size."""

import statistics
import time

from benchmarks import frames
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE
from wickhollow.adventures.crawl.view.camera import Camera
from wickhollow.core.geometry import Vec
from wickhollow.core.tilemap import TILE_ID
from wickhollow.media.binding import rl
from wickhollow.media.palette import INK, NO_TINT
from wickhollow.media.sprites import load_texture
from wickhollow.shell.run import Run

ROUNDS = 20
FRAMES_A_ROUND = 20
SCALE = 2


def compare(window: frames.TimedWindow, scene: frames.Scene) -> tuple[float, float]:
    """The median frame of the game, and of the plain loop, in milliseconds."""
    loop = PlainLoop(scene.run)
    ours: list[float] = []
    plain: list[float] = []
    with frames.playing(window, scene) as app:
        for _ in range(ROUNDS):  # in turns, so that a busy spell slows both alike
            ours += [frames.time_frame(window, app, scene).whole for _ in range(FRAMES_A_ROUND)]
            loop.look_at(scene.run.state.hero.position)  # both draw the same part of the floor
            plain += [loop.time_frame() for _ in range(FRAMES_A_ROUND)]
    loop.unload()
    return statistics.median(ours) * 1000, statistics.median(plain) * 1000


class PlainLoop:
    """It draws the tiles alone: no creatures, no light and no interface."""

    def __init__(self, run: Run) -> None:
        self.tilemap = run.content.floors[run.state.floor.file].tilemap
        self.corner = Vec()
        files = {tile.image for tile in self.tilemap.tiles.values()}
        self.textures = {file: load_texture(file) for file in files}

    def look_at(self, hero: Vec) -> None:
        world_size = Vec(self.tilemap.width, self.tilemap.height) * TILE_SIZE
        self.corner = Camera(world_size, hero).corner

    def time_frame(self) -> float:
        tilemap, corner, textures = self.tilemap, self.corner, self.textures
        start = time.perf_counter()
        rl.BeginDrawing()
        rl.ClearBackground(INK)
        for layer in tilemap.layers:
            for y, row in enumerate(layer.rows):
                for x, cell in enumerate(row):
                    if cell:
                        tile = tilemap.tiles[cell & TILE_ID]
                        source = (tile.area.x, tile.area.y, TILE_SIZE, TILE_SIZE)
                        left, top = x * TILE_SIZE - corner.x, y * TILE_SIZE - corner.y
                        place = (left * SCALE, top * SCALE, TILE_SIZE * SCALE, TILE_SIZE * SCALE)
                        rl.DrawTexturePro(textures[tile.image], source, place, (0, 0), 0, NO_TINT)
        rl.EndDrawing()
        return time.perf_counter() - start

    def unload(self) -> None:
        for texture in self.textures.values():
            rl.UnloadTexture(texture)
