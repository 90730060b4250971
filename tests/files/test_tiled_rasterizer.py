"""Random maps, painted by us and by Tiled's own `tmxrasterizer`, where that is installed."""

import os
import random
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops

from tests.files.tiled_samples import layer, tileset, write_map
from wickhollow.core.geometry import Rect
from wickhollow.files.tiled import read_map
from wickhollow.media.binding import ffi, rl
from wickhollow.media.tile_painter import TilePainter

pytestmark = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")

ROUNDING = 8  # of 255: each see-through layer is rounded a little differently by the two
MARGIN = 8


def random_map(folder, dice):
    sheet = Image.new("RGBA", (96, 96))
    colours = [(255, 0, 255, 255), (0, 0, 0, 0), (255, 255, 255, 90)]
    colours += [(*dice.randbytes(3), 255) for _ in range(5)]
    sheet.putdata(dice.choices(colours, k=96 * 96))
    sheet.save(folder / "sheet.png")
    width, height = dice.choice([(16, 16), (16, 32), (32, 24), (8, 8), (13, 7)])
    tiles = tileset(
        f'<tileoffset x="{dice.choice([0, -5, 20])}" y="{dice.choice([0, 3, -18])}"/>'
        '<tile id="1"><animation><frame tileid="3" duration="100"/>'
        '<frame tileid="0" duration="200"/></animation></tile>',
        f'tilewidth="{width}" tileheight="{height}" '
        f'margin="{dice.randrange(3)}" spacing="{dice.randrange(3)}"',
        'source="sheet.png" width="96" height="96"' + dice.choice(["", ' trans="ff00ff"']),
    )
    layers = ""
    for _ in range(3):
        cells = [dice.choice([0, dice.randrange(8) << 29 | dice.randint(1, 4)]) for _ in range(30)]
        look = dice.choice(["", 'opacity="0.6"', 'tintcolor="#ff8040"', 'tintcolor="#80ff40c0"'])
        look += f' offsetx="{dice.randint(0, MARGIN)}" offsety="{dice.randint(0, MARGIN)}"'
        layers += layer(",".join(map(str, cells)), look, 'width="6" height="5"')
    group = dice.choice(["", 'opacity="0.8"', 'tintcolor="#80c0ff"'])
    order = dice.choice(["right-down", "right-up", "left-down", "left-up"])
    inside = f"<group {group}>{layers}</group>"
    return write_map(folder, inside, tiles, width=6, height=5, renderorder=order, tileheight=12)


def on_grey(image):
    return Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image.convert("RGBA"))


@pytest.mark.parametrize("seed", range(20))
def test_we_paint_what_tiled_paints(tmp_path, seed):
    dice = random.Random(seed)
    file, milliseconds = random_map(tmp_path, dice), dice.choice([1, 150, 350])
    command = ["tmxrasterizer", "--no-smoothing", f"--advance-animations={milliseconds}"]
    subprocess.run(
        [*command, file, tmp_path / "tiled.png"],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
    )
    painter = TilePainter(read_map(file))
    painted = painter.paint(Rect(0, 0, 96, 60), milliseconds / 1000)
    ours = Image.frombytes("RGBA", (96, 60), ffi.buffer(painted.data, 96 * 60 * 4)[:])
    rl.UnloadImage(painted[0])
    painter.unload()
    with Image.open(tmp_path / "tiled.png") as theirs:
        difference = ImageChops.difference(on_grey(ours), on_grey(theirs.crop((0, 0, 96, 60))))
    assert max(high for _, high in difference.getextrema()) <= ROUNDING
