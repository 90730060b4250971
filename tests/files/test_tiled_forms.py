"""`wickhollow map`, on one map in 50 forms."""

import json
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from tests.files.tiled_samples import FORMS, objects, write_map
from wickhollow.core.problems import Problem
from wickhollow.files.tiled import read_map
from wickhollow.workshop.map import show_map

MAPS = sorted([*FORMS.glob("*.tm[xj]"), FORMS / "extension_json.json"])


def test_all_the_forms_are_here():
    assert len(MAPS) == 50


@pytest.mark.parametrize("file", MAPS, ids=lambda file: file.name)
def test_each_form_gives_the_same_objects_and_picture(file, tmp_path, capsys):
    show_map(file, as_json=True, picture=tmp_path / "out.png")
    assert json.loads(capsys.readouterr().out) == json.loads((FORMS / "expected.json").read_bytes())
    with Image.open(tmp_path / "out.png") as ours, Image.open(FORMS / "expected.png") as expected:
        assert ours.size == expected.size
        assert ours.tobytes() == expected.convert("RGBA").tobytes()


def test_a_map_lists_every_file_that_it_was_read_from():
    names = [file.name for file in read_map(FORMS / "template_tx.tmx").files]
    assert names == ["template_tx.tmx", "tiles.tsx", "chest.tx", "tiles.png"]


def test_reading_loads_no_graphics_library():
    script = (
        "import sys, pathlib, wickhollow.workshop.map as m;"
        "m.read_map(pathlib.Path(sys.argv[1]));"
        "sys.exit(bool({'raylib', 'PIL'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script, FORMS / "reference.tmx"]).returncode == 0


def test_the_summary_names_layers_objects_and_properties(capsys):
    show_map(FORMS / "reference.tmx", as_json=False, picture=None)
    out = capsys.readouterr().out
    assert "12x8 tiles of 16x16 pixels" in out
    assert "'decor': 10 of its cells painted" in out
    assert "3 'loot': class 'chest', tile at (80, 80), size 16x16" in out
    assert "secret = false (bool)" in out


@pytest.mark.parametrize("as_json", [False, True])
def test_a_makers_text_stays_text(tmp_path, capsys, as_json):
    nasty = "[red]\x1b[2J\x9b\u202e\ud800"
    thing = {"name": nasty, "type": nasty, "properties": [{"name": nasty, "value": nasty}]}
    layers = [{"type": "objectgroup", "objects": [thing]}]
    sizes = {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16}
    (tmp_path / "map.tmj").write_text(json.dumps(sizes | {"layers": layers}))
    show_map(tmp_path / "map.tmj", as_json, None)
    out = capsys.readouterr().out
    assert out.count("[red]") == 4
    assert out.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("name", "words"),
    [("tiles.png", "the map uses"), ("map.tmx", ".png"), ("no/out.png", "cannot be written")],
)
def test_a_picture_that_cannot_be_saved_harms_nothing(tmp_path, name, words):
    file = write_map(tmp_path, objects(""))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(Problem, match=words):
        show_map(file, False, tmp_path / name)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_huge_picture_is_refused(tmp_path):
    file = write_map(tmp_path, "", width=512, height=512, tilewidth=1024, tileheight=1024)
    with pytest.raises(Problem, match="past the limit"):
        show_map(file, False, tmp_path / "out.png")


def test_file_names_may_be_in_windows_style(tmp_path):
    (tmp_path / "art").mkdir()
    for name in ("tiles.tsx", "tiles.png"):
        shutil.copy(FORMS / name, tmp_path / "art")
    file = write_map(tmp_path, "", r'<tileset firstgid="1" source="Art\Tiles.TSX"/>')
    assert len(read_map(file).tiles) == 8
