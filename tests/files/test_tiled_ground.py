"""The ground of the game, drawn in a real window on a display of its own."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from tests.files.tiled_samples import layer, objects, picture_of, tileset, write_map

pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")

# A process has only one window, so this runs in its own. It keeps very few textures, so that
# they are dropped and baked again on the way.
PHOTOGRAPHER = """
import json, pathlib, sys
from wickhollow.core.geometry import Rect
from wickhollow.files.tiled import read_map
from wickhollow.media import tiles
from wickhollow.media.binding import rl

tiles.MOST_TEXTURES = 3
file = pathlib.Path(sys.argv[1])
rl.InitWindow(200, 150, b"")
tilemap, canvas = read_map(file), rl.LoadRenderTexture(200, 150)
ground = tiles.Ground(tilemap)
for number, (x, y, seconds) in enumerate(json.loads(sys.argv[2])):
    rl.BeginTextureMode(canvas)
    rl.ClearBackground((0, 0, 0, 255))
    rl.BeginMode2D(((0, 0), (x, y), 0, 1))
    ground.draw(Rect(x, y, 200, 150), seconds)
    for thing in tilemap.objects:
        ground.draw_object(thing, seconds)
    rl.EndMode2D()
    rl.EndTextureMode()
    shot = rl.ffi.new("Image *", rl.LoadImageFromTexture(canvas.texture))
    rl.ImageFlipVertical(shot)
    (file.parent / f"{number}.rgba").write_bytes(rl.ffi.buffer(shot.data, 200 * 150 * 4))
ground.unload()
"""


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


def photograph(display, file, views):
    command = [sys.executable, "-c", PHOTOGRAPHER, file, json.dumps(views)]
    subprocess.run(command, env=os.environ | {"DISPLAY": display}, check=True)
    shots = [(file.parent / f"{number}.rgba").read_bytes() for number in range(len(views))]
    return [Image.frombytes("RGBA", (200, 150), shot).convert("RGB") for shot in shots]


def assert_looks_like(shot, picture, x=0, y=0):
    part = picture.convert("RGBA").crop((x, y, x + 200, y + 150))
    expected = Image.alpha_composite(Image.new("RGBA", part.size, "black"), part).convert("RGB")
    assert expected.getbbox()
    assert max(high for _, high in ImageChops.difference(shot, expected).getextrema()) <= 2


def lake(folder, water, animation=""):
    """Water, with other tiles on a shifted layer above it that straddle the chunks' edges."""
    size = 'width="24" height="24"'
    floor = layer(f"{water},1,2," * 192, size=size)
    above = layer("0,5,0,0,7,0,0,0," * 72, 'offsetx="-5" offsety="-3"', size)
    return write_map(folder, floor + above, tileset(animation), width=24, height=24)


def test_play_shows_the_picture_and_water_moves_under_the_layers_above(display, tmp_path):
    still = {water: picture_of(lake(tmp_path, water)) for water in (3, 4)}
    assert still[3].tobytes() != still[4].tobytes()
    frames = '<frame tileid="2" duration="200"/><frame tileid="3" duration="300"/>'
    file = lake(tmp_path, 3, f'<tile id="2"><animation>{frames}</animation></tile>')
    views = [(0, 0, 0), (101, 77, 0.25), (101, 77, 0.55), (300, 290, 0.8), (0, 0, 1.0)]
    shots = photograph(display, file, views)
    for shot, (x, y, _), water in zip(shots, views, (3, 4, 3, 4, 3), strict=True):
        assert_looks_like(shot, still[water], x, y)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
@pytest.mark.parametrize("alignment", ["unspecified", "center", "topright"])
def test_tile_objects_stand_where_tiled_shows_them(display, tmp_path, alignment):
    things = "".join(
        f'<object gid="{flips << 30 | 5}" x="{45 + 36 * flips}" y="{30 + 30 * turns}" '
        f'width="32" height="16" rotation="{90 * turns}"/>'
        for turns in range(4)
        for flips in range(4)
    )
    attributes = f'tilewidth="16" tileheight="16" objectalignment="{alignment}"'
    tiles = tileset('<tileoffset x="2" y="-3"/>', attributes)
    file = write_map(tmp_path, objects(things, 'draworder="index"'), tiles, width=13, height=10)
    subprocess.run(
        ["tmxrasterizer", "--no-smoothing", file, tmp_path / "tiled.png"],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
    )
    with Image.open(tmp_path / "tiled.png") as theirs:
        assert_looks_like(photograph(display, file, [(0, 0, 0)])[0], theirs)
