"""The Crawl's tileset, as Tiled reads it."""

from xml.etree import ElementTree

import pytest
from PIL import Image

from art.crawl.tiles import sheet

TILESET = ElementTree.parse(sheet.FILE).getroot()
TERRAINS = {terrain.get("name"): terrain for terrain in TILESET.iter("wangset")}


def properties_of(number):
    found = TILESET.findall(f"tile[@id='{number}']/properties/property")
    return {fact.get("name") for fact in found if fact.get("value") == "true"}


def test_the_committed_tileset_is_what_its_source_builds(tmp_path):
    fresh = tmp_path / sheet.FILE.name
    sheet.laid_out().save(fresh)
    assert fresh.read_text().splitlines() == sheet.FILE.read_text().splitlines()
    with (
        Image.open(fresh.with_suffix(".png")) as built,
        Image.open(sheet.FILE.with_suffix(".png")) as committed,
    ):
        assert built.tobytes() == committed.tobytes()


@pytest.mark.parametrize(
    "name", ["cellar walls", "crypt walls", "hall walls", "shallow water", "deep water", "carpet"]
)
def test_a_terrain_has_every_shape_that_joins_a_neighbour(name):
    assert len({tile.get("wangid") for tile in TERRAINS[name].iter("wangtile")}) == 46


@pytest.mark.parametrize(("name", "facts"), [("shallow", set()), ("deep", {"solid", "low"})])
def test_only_deep_water_stops_feet_and_neither_stops_sight(name, facts):
    tiles = TERRAINS[f"{name} water"].iter("wangtile")
    assert {frozenset(properties_of(tile.get("tileid"))) for tile in tiles} == {frozenset(facts)}
