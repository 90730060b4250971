"""The parts of Tiled's format that the 50 forms do not show."""

import json
import shutil

import pytest
from PIL import Image

from tests.files.tiled_samples import FORMS, layer, objects, picture_of, tileset, write_map
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.tilemap import FLIPPED_ACROSS, Frame, Property
from wickhollow.files.tiled import read_map

SQUARE = 'tilewidth="16" tileheight="16"'


def only_object(folder, xml, tilesets=None):
    (thing,) = read_map(write_map(folder, objects(xml), tilesets)).objects
    return thing


def read_json(folder, **values):
    shutil.copy(FORMS / "tiles.png", folder)
    sizes = {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16}
    (folder / "map.json").write_text(json.dumps(sizes | values))
    return read_map(folder / "map.json")


@pytest.mark.parametrize(
    ("attributes", "inside", "shape", "area"),
    [
        ("", "", "rectangle", Rect(100, 50, 0, 0)),
        ('width="8" height="4"', "<ellipse/>", "ellipse", Rect(100, 50, 8, 4)),
        ('width="8" height="4"', "<capsule/>", "capsule", Rect(100, 50, 8, 4)),
        ('width="8" height="4" rotation="90"', "", "rectangle", Rect(96, 50, 4, 8)),
        ('width="8" height="4"', "<text>Hi</text>", "text", Rect(100, 50, 8, 4)),
        ("", '<polygon points="0,0 -5,2 3,-4.5"/>', "polygon", Rect(95, 45.5, 8, 6.5)),
        ('rotation="180"', '<polyline points="0,0 5,2"/>', "polyline", Rect(95, 48, 5, 2)),
        ('gid="1"', "", "tile", Rect(100, 34, 16, 16)),
        (f'gid="{FLIPPED_ACROSS | 1}" width="32" height="8"', "", "tile", Rect(100, 42, 32, 8)),
        ('gid="1" width="32" height="8" rotation="90"', "", "tile", Rect(100, 50, 8, 32)),
        ('gid="1" width="32" height="8" rotation="-90"', "", "tile", Rect(92, 18, 8, 32)),
    ],
)
def test_an_objects_area_is_the_box_around_it(tmp_path, attributes, inside, shape, area):
    thing = only_object(tmp_path, f'<object x="100" y="50" {attributes}>{inside}</object>')
    assert (thing.shape, thing.area) == (shape, area)


@pytest.mark.parametrize(
    ("alignment", "inside", "corner"),
    [
        ("topleft", "", Vec(100, 50)),
        ("center", "", Vec(84, 42)),
        ("bottom", "", Vec(84, 34)),
        ("topleft", '<tileoffset x="2" y="-3"/>', Vec(104, 47)),
    ],
)
def test_a_tileset_says_where_its_objects_stand(tmp_path, alignment, inside, corner):
    tiles = tileset(inside, f'{SQUARE} objectalignment="{alignment}"')
    xml = '<object gid="1" x="100" y="50" width="32" height="16"/>'
    assert only_object(tmp_path, xml, tiles).area.corner == corner


def test_properties_of_every_type_and_unset_ones(tmp_path):
    xml = """<object><properties>
        <property name="lines">one\ntwo</property>
        <property name="empty"/>
        <property name="no" type="bool" value="false"/>
        <property name="colour" type="color" value=""/>
        <property name="nobody" type="object" value="0"/>
        <property name="blank" type="int" value=""/>
        <property name="untouched" type="class" propertytype="Loot"/>
        <property name="loot" type="class" propertytype="Loot"><properties>
            <property name="gold" type="int" value="3"/>
        </properties></property>
        <property name="row" type="list"><item type="float" value="1e+20"/></property>
    </properties></object>"""
    assert only_object(tmp_path, xml).properties == {
        "lines": Property("string", "one\ntwo"),
        "empty": Property("string", ""),
        "no": Property("bool", False),
        "colour": Property("color", ""),
        "nobody": Property("object", 0),
        "blank": Property("int", 0),
        "untouched": Property("class", {}),
        "loot": Property("class", {"gold": Property("int", 3)}),
        "row": Property("list", {"0": Property("float", 1e20)}),
    }


def test_class_members_in_json_get_their_types_from_their_values(tmp_path):
    value = {"gold": 3, "more": {"rare": False}}
    tilemap = read_json(tmp_path, properties=[{"name": "loot", "type": "class", "value": value}])
    more = Property("class", {"rare": Property("bool", False)})
    assert tilemap.properties["loot"].value == {"gold": Property("int", 3), "more": more}


def test_json_from_before_tiled_1_2(tmp_path):
    old = {"firstgid": 1, "image": "tiles.png", "tilewidth": 16, "tileheight": 16}
    old["tiles"] = {"1": {"type": "water", "animation": [{"tileid": 2, "duration": 50}]}}
    old["tileproperties"] = {"3": {"solid": True}}
    tilemap = read_json(
        tmp_path, tilesets=[old], properties={"to": "a.tmx"}, propertytypes={"to": "file"}
    )
    assert tilemap.properties == {"to": Property("file", "a.tmx")}
    assert (tilemap.tiles[2].class_name, tilemap.tiles[2].animation) == ("water", [Frame(3, 50)])
    assert tilemap.tiles[4].properties == {"solid": Property("bool", True)}


def test_the_oldest_xml_has_a_doctype_and_few_attributes(tmp_path):
    file = write_map(tmp_path, layer('<tile gid="2"/><tile/><tile/><tile gid="1"/>', "", "", ""))
    file.write_text('<!DOCTYPE map SYSTEM "map.dtd">' + file.read_text())
    assert read_map(file).layers[0].rows == [[2, 0], [0, 1]]


def test_collision_shapes_are_not_objects_of_the_map(tmp_path):
    tiles = tileset(f'<tile id="0">{objects("<object/>")}</tile>')
    assert read_map(write_map(tmp_path, "", tiles)).objects == []


def test_a_template_brings_its_own_tileset_and_flip(tmp_path):
    (tmp_path / "parts").mkdir()
    for name in ("tiles_b.tsx", "tiles_b.png"):
        shutil.copy(FORMS / name, tmp_path)
    (tmp_path / "parts/a.tx").write_text(
        '<template><tileset firstgid="1" source="../tiles_b.tsx"/>'
        f'<object type="chest" gid="{FLIPPED_ACROSS | 2}"/></template>'
    )
    xml = '<object template="parts/a.tx"/><object template="parts/a.tx" gid="1" class="barrel"/>'
    tilemap = read_map(write_map(tmp_path, objects(xml)))
    seen = [(thing.class_name, thing.cell) for thing in tilemap.objects]
    assert seen == [("chest", FLIPPED_ACROSS | 10), ("barrel", 1)]
    assert tilemap.tiles[10].image.name == "tiles_b.png"


def test_groups_hand_down_their_look(tmp_path):
    inside = layer("1,1,1,1", 'opacity="0.5" tintcolor="#ff8000"') + objects("<object/>")
    group = f'<group opacity="0.5" visible="0" tintcolor="#8080ffff">{inside}</group>'
    tilemap = read_map(write_map(tmp_path, group))
    (floor,), (thing,) = tilemap.layers, tilemap.objects
    assert (floor.visible, floor.opacity, floor.tint) == (False, 0.25, (128, 128, 0, 128))
    assert not thing.visible


def test_an_infinite_map_with_nothing_painted(tmp_path):
    tilemap = read_map(write_map(tmp_path, layer(""), infinite=1))
    assert (tilemap.width, tilemap.height, tilemap.layers[0].rows) == (1, 1, [[0]])


def test_a_flipped_empty_cell_is_empty(tmp_path):
    file = write_map(tmp_path, layer(f"{FLIPPED_ACROSS},1,0,0"))
    assert read_map(file).layers[0].rows == [[0, 1], [0, 0]]


def test_what_the_game_does_not_draw_is_listed(tmp_path):
    sky = '<imagelayer name="sky"><image source="sky.png"/></imagelayer>'
    notes = read_map(write_map(tmp_path, sky + layer("0,0,0,0", 'parallaxx="2"'))).left_out
    assert [f"{note.place}: {note.cause.partition(';')[0]}" for note in notes] == [
        "layer 'sky': image layers are not drawn",
        "layer 'floor': parallax is not used",
    ]


@pytest.mark.parametrize("suffix", ["png", "jpg", "gif", "bmp"])
def test_image_formats(tmp_path, suffix):
    Image.new("RGB", (48, 16), "white").save(tmp_path / f"a.{suffix}")
    file = write_map(tmp_path, layer("3,0,0,0"), tileset(image=f'source="a.{suffix}" width="16"'))
    assert len(read_map(file).tiles) == 3
    assert picture_of(file).getpixel((5, 5)) == (255, 255, 255, 255)


@pytest.mark.parametrize(
    ("attributes", "box"),
    [
        ("", (0, 12, 8, 16)),
        ('tilerendersize="grid"', (0, 0, 16, 16)),
        ('tilerendersize="grid" fillmode="preserve-aspect-fit"', (0, 4, 16, 12)),
    ],
)
def test_part_of_an_image_drawn_at_its_own_size_or_the_grids(tmp_path, attributes, box):
    image = Image.new("RGBA", (20, 20))
    image.paste("red", (3, 5, 11, 9))
    image.save(tmp_path / "a.png")
    tile = '<tile id="0" x="3" y="5" width="8" height="4"><image source="a.png"/></tile>'
    tiles = f'<tileset firstgid="1" {attributes}>{tile}</tileset>'
    assert picture_of(write_map(tmp_path, layer("1,0,0,0"), tiles)).getbbox() == box


@pytest.mark.parametrize("layers", [2, 3, 4])
def test_layers_of_white_mist_stay_white(tmp_path, layers):
    ramp = Image.merge("LA", [Image.new("L", (256, 256), 255), Image.linear_gradient("L")])
    ramp.save(tmp_path / "mist.png")
    tiles = tileset("", 'tilewidth="256" tileheight="256"', 'source="mist.png"')
    turns = [1, 0x20000001, 1, 0x20000001][:layers]
    mist = "".join(layer(cell, size='width="1" height="1"') for cell in turns)
    file = write_map(tmp_path, mist, tiles, width=1, height=1, tilewidth=256, tileheight=256)
    on_white = Image.alpha_composite(Image.new("RGBA", (256, 256), "white"), picture_of(file))
    assert on_white.getextrema()[0][0] >= 255 - 2 * layers  # each may be dimmed by 2
