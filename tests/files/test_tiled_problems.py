"""Broken and oversized maps: each gives a Problem that names the file, the place and the cause."""

import base64
import contextlib
import json
import re
import shutil
import struct
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.files.tiled_samples import FORMS, layer, objects, tileset, write_map
from wickhollow.core.geometry import Rect
from wickhollow.core.problems import Problem
from wickhollow.files.tiled import read_map
from wickhollow.media.binding import rl
from wickhollow.media.tile_painter import TilePainter
from wickhollow.workshop.map import describe, map_as_json

try:
    from compression import zstd
except ImportError:
    from backports import zstd

ZLIB = 'encoding="base64" compression="zlib"'


def complaint(file):
    with pytest.raises(Problem) as caught:
        read_map(file)
    return str(caught.value)


def with_property(xml):
    return objects(f'<object id="7" name="gate"><properties>{xml}</properties></object>')


BROKEN = {
    "layer 'floor': no tileset has the tile 99 at 1, 0": layer("1,99,1,1"),
    "layer 'floor': the layer's data is damaged (3 cells, not 2x2)": layer("1,1,1"),
    "not every cell is a tile's number": layer("1,-1,x,1"),
    "not 4 cells in base64 and zlib": layer("AAAA", form=ZLIB),
    "3 bytes, not 16": layer("AAAA", form='encoding="base64"'),
    "'compression' must be one of": layer("", form='encoding="base64" compression="rar"'),
    "'opacity' must be a number": layer("1,1,1,1", 'opacity="nan"'),
    "'tintcolor' must be a colour": layer("1,1,1,1", 'tintcolor="red"'),
    "object 7: no tileset has its tile, 99": objects('<object id="7" gid="99"/>'),
    "the template 'gone.tx' is missing": objects('<object template="gone.tx"/>'),
    "is a 'map' file, not a Tiled template": objects('<object template="map.tmx"/>'),
    "the tileset 'gone.tsx' is missing": '<tileset firstgid="9" source="gone.tsx"/>',
    "the tileset '.' is missing": '<tileset firstgid="9" source="."/>',
    "the image 'gone.png' is missing": tileset(image='source="gone.png"'),
    "is not a PNG": tileset(image='source="map.tmx"'),
    "kept inside the file": tileset(image='format="png"'),
    "'tilewidth' must be a whole number from 1": tileset("", 'tilewidth="0" tileheight="16"'),
    "layer 'things', object 7 'gate', property 'open': 'value' must be true or false": (
        with_property('<property name="open" type="bool" value="maybe"/>')
    ),
    "line 3: is not valid XML": "\n\n<layer>",
    "nested deeper than the limit of 32": "<group>" * 40 + "</group>" * 40,
    "nested deeper": "<group>" * 5000 + "</group>" * 5000,
    "limit of 256 layers": "<objectgroup/>" * 257,
    "limit of 10,000 objects": objects("<object/>" * 10_001),
    "limit of 50,000 objects, properties": with_property("<property/>" * 50_001),
    "limit of 600,000 XML attributes": '<a b="" c=""/>' * 300_000,
    "limit of 600,000 XML tags": "<a/>" * 600_000,
}


@pytest.mark.parametrize("words", BROKEN)
def test_a_broken_map_says_what_is_wrong(tmp_path, words):
    message = complaint(write_map(tmp_path, BROKEN[words]))
    assert message.startswith(str(tmp_path / "map.tmx"))
    assert words in message


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal", "oblique"])
def test_other_orientations_are_refused_by_name(tmp_path, orientation):
    assert f"is {orientation!r}" in complaint(write_map(tmp_path, "", orientation=orientation))


@pytest.mark.parametrize("name", ["reference.tmx", "reference.tmj", "tiles.png"])
def test_a_half_written_file_is_never_taken_for_a_whole_one(tmp_path, name):
    file = write_map(tmp_path, "")
    whole = (FORMS / name).read_bytes().rstrip()
    for length in range(0, len(whole) - 4, 23):
        (tmp_path / name).write_bytes(whole[:length])
        assert name in complaint(file if name == "tiles.png" else tmp_path / name)


def test_the_size_limit(tmp_path):
    assert read_map(write_map(tmp_path, "", width=512, height=512)).width == 512
    assert "513x2 tiles, past the limit" in complaint(write_map(tmp_path, "", width=513))
    far_apart = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 10**9))
    assert "past the limit" in complaint(write_map(tmp_path, layer(far_apart), infinite=1))
    many = write_map(tmp_path, layer("") * 17, width=512, height=512)
    assert "cells in its tile layers" in complaint(many)


def test_limits_on_images_and_tiles(tmp_path):
    Image.new("1", (8193, 1)).save(tmp_path / "wide.png")
    assert "8193x1 pixels" in complaint(write_map(tmp_path, tileset(image='source="wide.png"')))
    Image.new("1", (4096, 4096)).save(tmp_path / "big.png")
    dust = tileset("", 'tilewidth="1" tileheight="1"', 'source="big.png"')
    assert "65,536 tiles" in complaint(write_map(tmp_path, "", dust))
    slab = tileset("", 'tilewidth="4096" tileheight="4096"', 'source="big.png"')
    slabs = layer("1," * 100, size='width="10" height="10"')
    assert "larger than the grid" in complaint(
        write_map(tmp_path, slabs, slab, width=10, height=10)
    )


@pytest.mark.parametrize("bomb", ["zlib", "zstd", "png"])
def test_a_bomb_is_not_unpacked(tmp_path, bomb):
    packed = (zstd if bomb == "zstd" else zlib).compress(bytes(50_000_000))
    if bomb == "png":
        header = (FORMS / "tiles.png").read_bytes()[:33]
        pixels = struct.pack(">I4s", len(packed), b"IDAT") + packed
        (tmp_path / "bomb.png").write_bytes(header + pixels + bytes(8) + b"IEND" + bytes(4))
        inside = tileset(image='source="bomb.png"')
    else:
        inside = layer(base64.b64encode(packed).decode(), form=ZLIB.replace("zlib", bomb))
    file = write_map(tmp_path, inside)
    tracemalloc.start()
    message = complaint(file)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "damaged" in message
    assert peak < 25_000_000


def test_entities_are_refused(tmp_path):
    file = write_map(tmp_path, layer("&a;"))
    file.write_text('<!DOCTYPE map [<!ENTITY a "1,1,1,1">]>' + file.read_text())
    assert "entities" in complaint(file)


def test_a_template_cannot_loop(tmp_path):
    (tmp_path / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    file = write_map(tmp_path, objects('<object template="loop.tx"/>'))
    assert "loop.tx: a template cannot use a template" in complaint(file)


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    return shutil.copytree(FORMS, tmp_path_factory.mktemp("fuzz") / "forms")


VICTIMS = sorted(file.name for file in FORMS.glob("*.t[msxj]*"))
USERS = {".tsx": "external_tsx.tmx", ".tsj": "external_tsj.tmj", ".tx": "template_tx.tmx"}
USERS[".tj"] = "template_tj.tmj"
ODD = [None, True, -1, 0, 3, 0.5, 2**32, 1e999, 10**400, "", "x", "\0", "é" * 300, [], [[]], [{}]]
ODD += [{}, {"a": []}, "\ud800", "class", "list", "group", "base64", "tiles.tsx", "chest.tx"]
KEYS = ["type", "value", "properties", "tiles", "layers", "chunks", "data", "text", "polygon"]
KEYS += ["gid", "template", "image", "source", "tileoffset", "x", "width", "infinite", "rotation"]


def tables_in(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from tables_in(inner)


def damage(text, dice):
    if text.startswith("{"):
        document = json.loads(text)
        table = dice.choice(list(tables_in(document)))
        table[dice.choice([*table, *KEYS])] = dice.choice(ODD)
        return json.dumps(document)
    # In XML, swap one value for an odd one, or one word for another.
    if dice.random() < 0.5:
        spot, new = dice.choice(list(re.finditer(r'(?<==")[^"]*', text))), str(dice.choice(ODD))
    else:
        spot = dice.choice(list(re.finditer(r"[a-z]+", text)))
        new = dice.choice(KEYS + re.findall(r"[a-z]+", text))
    return text[: spot.start()] + new + text[spot.end() :]


@settings(max_examples=600, derandomize=True, database=None, deadline=None)
@given(name=st.sampled_from(VICTIMS), dice=st.randoms(use_true_random=True))
def test_a_damaged_map_is_a_problem_or_a_sound_map(forms, name, dice):
    victim, text = forms / name, (FORMS / name).read_text("utf-8-sig")
    for _ in range(dice.randint(1, 3)):
        text = damage(text, dice)
    victim.write_text(text, "utf-8", errors="replace")
    with contextlib.ExitStack() as afterward:
        afterward.callback(shutil.copy, FORMS / name, victim)
        try:
            tilemap = read_map(forms / USERS.get(victim.suffix, name))
        except Problem as problem:
            assert problem.file and problem.cause
            return
        for tiles in tilemap.layers:
            assert [len(row) for row in tiles.rows] == [tilemap.width] * tilemap.height
        assert describe(tilemap) and json.dumps(map_as_json(tilemap), allow_nan=False)
        painter = TilePainter(tilemap)
        rl.UnloadImage(painter.paint(Rect(0, 0, 192, 128), seconds=1)[0])
        painter.unload()
