"""Two yardsticks that use none of our drawing code. It is given "tiles" or "empty".

"tiles" is the obvious way to draw the crowded floor: each tile that is on screen, at the window's
size, and no creatures, light or interface. "empty" only scales an empty canvas to the window.
"""

import sys

from benchmarks.floors import MIDDLE, TILE_SIZE, write_crowded_floor
from benchmarks.probes.rig import Rig
from wickhollow.core.tilemap import TILE_ID
from wickhollow.files.home import usual_folder
from wickhollow.files.tiled import read_map
from wickhollow.media.binding import quiet_terminal, rl

WIDTH, HEIGHT, SCALE = 1280, 720, 2
SIZE = TILE_SIZE * SCALE
ACROSS, DOWN = WIDTH // SIZE, HEIGHT // SIZE + 1


def draw_tiles() -> None:
    tilemap = read_map(write_crowded_floor(usual_folder(), 1, 1))
    files = {tile.image for tile in tilemap.tiles.values()}
    textures = {file: rl.LoadTexture(bytes(file)) for file in files}
    left, top = MIDDLE[0] - ACROSS // 2, MIDDLE[1] - DOWN // 2
    while True:
        rl.BeginDrawing()
        rl.ClearBackground(rl.BLACK)
        for layer in tilemap.layers:
            for y, row in enumerate(layer.rows[top : top + DOWN]):
                for x, cell in enumerate(row[left : left + ACROSS]):
                    if cell:
                        tile = tilemap.tiles[cell & TILE_ID]
                        source = (tile.area.x, tile.area.y, TILE_SIZE, TILE_SIZE)
                        place = (x * SIZE, y * SIZE, SIZE, SIZE)
                        rl.DrawTexturePro(textures[tile.image], source, place, (0, 0), 0, rl.WHITE)
        rl.EndDrawing()


def draw_nothing() -> None:
    canvas = rl.LoadRenderTexture(WIDTH // SCALE, HEIGHT // SCALE)
    source, place = (0, 0, WIDTH // SCALE, -HEIGHT // SCALE), (0, 0, WIDTH, HEIGHT)
    while True:
        rl.BeginTextureMode(canvas)
        rl.ClearBackground(rl.BLACK)
        rl.EndTextureMode()
        rl.BeginDrawing()
        rl.ClearBackground(rl.BLACK)
        rl.DrawTexturePro(canvas.texture, source, place, (0, 0), 0, rl.WHITE)
        rl.EndDrawing()


if __name__ == "__main__":
    rig = Rig()
    rig.attach(rig.take_turns())
    with quiet_terminal():
        rl.InitWindow(WIDTH, HEIGHT, b"")
    {"tiles": draw_tiles, "empty": draw_nothing}[sys.argv[1]]()
