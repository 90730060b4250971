"""Whatever a maker sets on a map, its layers or its tiles takes effect, or `check` names it."""

import base64
import struct
import tracemalloc
import zlib

import pytest

from tests.files.tiled_samples import FORMS, layer, objects, tileset, write_map
from wickhollow.adventures.crawl.idle_maps import KEY_NAMES
from wickhollow.adventures.crawl.load import load_content
from wickhollow.adventures.crawl.view.keys import ACTIONS
from wickhollow.cli import ADVENTURES, main
from wickhollow.files.pack_folders import our_content
from wickhollow.files.tiled import read_map
from wickhollow.workshop.check import find_problems
from wickhollow.workshop.new_pack import write_pack

FLOOR = layer("1,1,1,1")
ENDS = '<object id="1" type="start" x="8" y="8"/><object id="2" type="stairs" x="24" y="8"/>'
THINGS = objects(ENDS)
SHAPE = '<objectgroup><object id="1" width="16" height="16"/></objectgroup>'
LOST = '<animation><frame tileid="1" duration="9"/><frame tileid="50" duration="9"/></animation>'


def properties(**values):
    lines = "".join(f'<property name="{name}" value="{it}"/>' for name, it in values.items())
    return f"<properties>{lines}</properties>"


def named(name, attributes=""):
    return layer("0,0,0,2", attributes).replace("floor", name)


def sign(text):
    return objects(f'<object id="3" type="sign" x="8" y="24">{properties(text=text)}</object>')


def first_tile(inside):
    return tileset(f'<tile id="0">{inside}</tile>')


def pack_with(folder, inside=FLOOR + THINGS, tilesets=None, **attributes):
    (floors := folder / "pack/crawl/floors").mkdir(parents=True)
    (folder / "pack/crawl/game.toml").write_text("first_floor = 'map.tmx'")
    write_map(floors, inside, tilesets, **attributes)
    return folder / "pack"


def warnings(path):
    problems = find_problems(path, None, ADVENTURES)
    assert not problems.found
    return [str(warning) for warning in problems.warnings]


SETTINGS = {
    "layer 'Wall': the hero walks through it; a wall is": {
        "inside": FLOOR + named("Wall") + THINGS
    },
    "layer 'Collisions': the hero walks": {"inside": FLOOR + named("Collisions") + THINGS},
    "layer 'walls': its offset": {"inside": FLOOR + named("walls", 'offsetx="8"') + THINGS},
    "layer 'roof': tile layers are drawn under": {"inside": FLOOR + THINGS + named("roof")},
    "layer 'rocks': its class": {"inside": FLOOR + named("rocks", 'class="walls"') + THINGS},
    "layer 'all': its class and properties": {
        "inside": f'<group name="all">{properties(solid="true")}{FLOOR}</group>{THINGS}'
    },
    "layer 'floor': blend": {"inside": layer("1,1,1,1", 'mode="add"') + THINGS},
    "(0, 0) in tiles.png: collision shapes block nothing; a wall": {"tilesets": first_tile(SHAPE)},
    "its animation skips a tile": {"tilesets": first_tile(LOST)},
    "'solids'; did you mean 'solid'?": {"tilesets": first_tile(properties(solids="true"))},
    "'low' does nothing": {"tilesets": first_tile(properties(low="true"))},
    "its class 'wall' does nothing": {"tilesets": tileset('<tile id="0" type="wall"/>')},
    "tileset 't': its class and properties": {"tilesets": tileset(properties(solid="true"))},
    "the background is always dark": {"backgroundcolor": "#3399ff"},
    "object 3 at tile (0, 0): a shape with no class": {
        "inside": FLOOR + objects(ENDS + '<object id="3" width="9" height="9"/>')
    },
    "text objects are not drawn": {
        "inside": FLOOR + objects(ENDS + '<object id="3"><text>Hello</text></object>')
    },
    "object 3 at tile (0, 1): {jump} is shown": {"inside": FLOOR + THINGS + sign("{ UP } {jump}")},
    "object 3 at tile (0, 1): the font lacks み ぎ,": {"inside": FLOOR + THINGS + sign("みぎ")},
    "map's properties: the font lacks 扉": {"inside": properties(name="扉") + FLOOR + THINGS},
}


@pytest.mark.parametrize("words", SETTINGS)
def test_a_setting_with_no_effect_is_named(tmp_path, words):
    (warning,) = warnings(pack_with(tmp_path, **SETTINGS[words]))
    assert words in warning


def test_what_takes_effect_or_is_never_painted_is_not_named(tmp_path):
    tiles = tileset(f'<tile id="1">{SHAPE}</tile><tile id="2">{LOST}{properties(a="b")}</tile>')
    assert warnings(pack_with(tmp_path, FLOOR + named(" Walls") + THINGS, tiles)) == []


def test_a_thing_that_is_painted_all_over_a_layer_is_named_once(tmp_path):
    pack = pack_with(tmp_path, tilesets=tileset('<tile id="0" type="chest"/>'))
    (problem,) = find_problems(pack, None, ADVENTURES).found
    assert "tile (0, 0): a thing that is painted as a tile does nothing" in str(problem)


def test_a_lost_frame_is_skipped(tmp_path):
    tile = read_map(write_map(tmp_path, FLOOR, first_tile(LOST))).tiles[1]
    assert [frame.tile_id for frame in tile.animation] == [2]


def test_our_own_maps_have_no_warnings(tmp_path):
    write_pack(tmp_path / "pack")
    assert warnings(tmp_path / "pack") + warnings(our_content()["crawl"]) == []


def test_check_knows_the_name_of_every_key():
    assert sorted(KEY_NAMES) == sorted(action.word for action in ACTIONS)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("crawl/monsters.toml", "Rat.sprite = '../../private'"),
        ("crawl/items.toml", "usables.Fud.icon = '../../private'"),
        ("pack.toml", "card = '../../private'"),
    ],
)
def test_a_picture_outside_the_pack_is_named(tmp_path, file, text):
    pack = pack_with(tmp_path)
    (pack / "sprites").mkdir()
    (pack / file).write_text(text)
    (tmp_path / "private.png").write_bytes((FORMS / "tiles.png").read_bytes())
    (warning,) = warnings(pack)
    assert "private.png: lies outside the pack" in warning


@pytest.mark.parametrize("image", ["tiles.png", "../../../private.png"])
def test_a_report_shows_no_picture_from_outside_the_pack(tmp_path, image):
    (tmp_path / "private.png").write_bytes((FORMS / "tiles.png").read_bytes())
    rat = f'<object id="3" type="monster" x="8" y="24">{properties(kind="Rat")}</object>'
    things = objects(ENDS.replace('x="24"', 'x="184"') + rat)
    wide = layer("1," * 24, size='width="12" height="2"')
    pack = pack_with(tmp_path, wide + things, tileset(image=f'source="{image}"'), width=12)
    (pack / "crawl/monsters.toml").write_text("[Rat]\ndamage = 99\nrange = 300\nwindup = 0.05")
    page = tmp_path / "page.html"
    main(["simulate", "crawl", "--pack", str(pack), "--runs", "1", "--report", str(page)])
    source = page.read_text(encoding="utf-8")
    assert "Where they fall" in source
    assert ("<image href" in source) == (warnings(pack) == []) == (image == "tiles.png")


def test_many_large_floors_take_little_more_memory_than_two(tmp_path):
    def peak(count):
        pack = pack_with(tmp_path / str(count))
        for number in range(count):
            side = 96 - number  # floors that were alike would share their tiles
            cells = base64.b64encode(zlib.compress(struct.pack("<I", 1) * side * side)).decode()
            ground = layer(cells, size="", form='encoding="base64" compression="zlib"')
            to = properties(to=f"{number + 1}.tmx" if number + 1 < count else "")
            things = objects(f"{ENDS[:-2]}>{to}</object>")
            file = write_map(pack / "crawl/floors", ground + things, width=side, height=side)
            file.rename(file.with_stem(str(number)))
        (pack / "crawl/game.toml").write_text("first_floor = '0.tmx'")
        tracemalloc.start()
        assert len(load_content(pack).floors) == count
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(6) < 1.5 * peak(2)
