"""The obvious way to draw the Crawl's scene, for comparison: every tile, at the window's size."""

import statistics
import time

from benchmarks.scenes.crawl import in_a_fight
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE
from wickhollow.adventures.crawl.view.camera import Camera
from wickhollow.core.geometry import Vec
from wickhollow.core.tilemap import TILE_ID
from wickhollow.media.binding import rl
from wickhollow.media.palette import INK, NO_TINT
from wickhollow.media.sprites import load_texture

FRAMES = 200
SCALE = 2


def median_frame() -> float:
    """In milliseconds. It draws the tiles alone: no creatures, no light and no interface."""
    run = in_a_fight()
    tilemap = run.content.floors[run.state.floor.file].tilemap
    world_size = Vec(tilemap.width, tilemap.height) * TILE_SIZE
    corner = Camera(world_size, run.state.hero.position).corner
    textures = {
        file: load_texture(file) for file in {tile.image for tile in tilemap.tiles.values()}
    }
    times = []
    for _ in range(FRAMES):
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
        times.append(time.perf_counter() - start)
    for texture in textures.values():
        rl.UnloadTexture(texture)
    return statistics.median(times) * 1000
