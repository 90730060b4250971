"""A floor plays the same whatever the size of its tiles, and shows every pixel of 32-pixel art."""

import random
from dataclasses import replace

import pytest
from PIL import Image

from wickhollow.cli import ADVENTURES, main
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.files.assets import Assets
from wickhollow.media import paint, palette
from wickhollow.media.sprites import FEET
from wickhollow.shell.run import new_run

ROOM = """<map orientation="orthogonal" width="7" height="5" tilewidth="{0}" tileheight="{1}">
<tileset firstgid="1" name="t" tilewidth="{0}" tileheight="{1}"><image source="t.png"/></tileset>
<layer name="floor" width="7" height="5"><data encoding="csv">{cells}</data></layer>
<objectgroup>{objects}</objectgroup></map>"""
THINGS = {'type="start"': (1, 2), 'type="stairs"': (5, 2), 'type="light"': (3, 3)}
THINGS |= {'type="chest"': (4, 4), 'gid="2"': (5, 2)}


def speckles(size):
    return Image.frombytes("RGB", (size, size), random.Random(1).randbytes(size * size * 3))


def room(folder, size, height=None, picture=None):
    folder = folder / str(size)
    folder.mkdir()
    sheet = Image.new("RGB", (2 * size, height or size), "teal")
    sheet.paste(picture or "gray", (0, 0, size, size))
    sheet.save(folder / "t.png")
    objects = "".join(
        f'<object id="{id}" {what} x="{x * size}" y="{y * size}" width="{size}" height="{size}"/>'
        for id, (what, (x, y)) in enumerate(THINGS.items(), start=1)
    )
    text = ROOM.format(size, height or size, cells=",".join("1" * 35), objects=objects)
    (folder / "room.tmx").write_text(text)
    return folder / "room.tmx"


def plan_of(file):
    (plan,) = new_run(ADVENTURES["crawl"], Setup(1), None, file).content.floors.values()
    return replace(plan, tilemap=None)


def canvas(player, folder):
    player.app.window.save_picture(folder / "frame.png")
    return Image.open(folder / "frame.png").convert("RGB")


@pytest.mark.parametrize("size", [8, 12, 24, 32, 48, 49, 64])
def test_the_rules_get_the_same_floor_at_every_size(tmp_path, size):
    assert plan_of(room(tmp_path, size)) == plan_of(room(tmp_path, 16))


@pytest.mark.parametrize(("width", "height"), [(7, 7), (65, 65), (16, 32)])
def test_other_tiles_are_refused_with_the_sizes_that_play(tmp_path, capsys, width, height):
    assert main(["check", str(room(tmp_path, width, height))]) == 1
    assert "square tiles of 8 to 64 pixels" in " ".join("".join(capsys.readouterr()).split())


@pytest.mark.parametrize(("size", "detail"), [(8, 1), (24, 2), (32, 2), (64, 2)])
def test_the_scene_and_its_x_ray_look_the_same_at_every_size(player, tmp_path, size, detail):
    def look(size):
        player.start("crawl", map_file=room(tmp_path, size))
        player.tap("f3")
        player.wait(0.4)
        player.app.draw()
        return canvas(player, tmp_path)

    picture, usual = look(size), look(16)
    assert (picture.width, usual.width) == (640 * detail, 640)
    shades = zip(picture.reduce(detail * 8).tobytes(), usual.reduce(8).tobytes(), strict=True)
    assert max(abs(one - other) for one, other in shades) < 30


def test_every_pixel_of_a_tile_and_a_sprite_of_32_reaches_the_window(player, tmp_path):
    art, media = speckles(32), player.app.media
    player.start("crawl", map_file=room(tmp_path, 32, picture=art))
    (tmp_path / "sprites").mkdir()
    art.save(tmp_path / "sprites/bat.png")
    (tmp_path / "sprites/bat.toml").write_text("tile_size = 32")
    media.sprites.assets = Assets(tmp_path)
    bat = media.sprites.anchored("bat", FEET)
    assert bat.body() == Rect(-8, -16, 16, 16)
    with media.frame():
        player.view.world.scenery.ground.draw(CANVAS, 0)
        bat.draw(Vec(208, 216))
        with paint.clipped(Rect(300, 300, 10, 10)):
            paint.fill(CANVAS, palette.INK[:1] * 3 + (255,))
    picture = canvas(player, tmp_path)
    assert picture.crop((32, 64, 64, 96)).tobytes() == art.tobytes()
    assert picture.crop((400, 400, 432, 432)).tobytes() == art.tobytes()
    grey = [x for x in range(1280) if picture.getpixel((x, 610)) == palette.INK[:1] * 3]
    assert grey == list(range(600, 620))
