"""Maps share the work of reading a tileset. That must hide no edit, and lift no limit."""

import os

import pytest
from PIL import Image

from tests.files.tiled_samples import layer, write_map
from wickhollow.core.problems import Problem
from wickhollow.files import limits
from wickhollow.files.tiled import read_map


def map_with_a_shared_tileset(folder, inside="", first_ids=(1,)):
    (folder / "set.tsx").write_text(
        f'<tileset tilewidth="16" tileheight="16"><image source="tiles.png"/>{inside}</tileset>'
    )
    tilesets = "".join(f'<tileset firstgid="{id}" source="set.tsx"/>' for id in first_ids)
    return write_map(folder, layer("0,0,0,0"), tilesets)


def test_an_edit_is_seen_even_if_the_size_and_time_of_the_file_stay_the_same(tmp_path):
    for name in ("mud", "ice"):
        file = map_with_a_shared_tileset(tmp_path, f'<tile id="0" type="{name}"/>')
        os.utime(tmp_path / "set.tsx", (0, 0))
        assert read_map(file).tiles[1].class_name == name


def test_the_image_is_looked_at_every_time(tmp_path):
    file, image = map_with_a_shared_tileset(tmp_path), tmp_path / "tiles.png"
    assert len(read_map(file).tiles) == 8
    Image.new("RGB", (48, 16)).save(image)
    assert len(read_map(file).tiles) == 3
    assert image in read_map(file).files
    image.write_bytes(image.read_bytes()[:40])
    with pytest.raises(Problem, match="damaged"):
        read_map(file)


def test_each_map_numbers_the_tiles_in_its_own_way(tmp_path):
    for first_id in (1, 50):
        assert min(read_map(map_with_a_shared_tileset(tmp_path, "", [first_id])).tiles) == first_id


def test_a_remembered_tileset_still_counts_toward_the_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TILES", limits.Limit(12, limits.TILES.what))
    assert len(read_map(map_with_a_shared_tileset(tmp_path)).tiles) == 8
    with pytest.raises(Problem, match="limit of 12 tiles"):
        read_map(map_with_a_shared_tileset(tmp_path, first_ids=(1, 1)))
