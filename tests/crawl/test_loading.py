"""Content from files: packs, a maker's own map, and what a broken file is told."""

import shutil

import pytest

from tests.crawl.scenes import NUMBERS, numbers_of
from wickhollow.adventures.crawl.load import OUR_CONTENT, load_content, load_map
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.core.problems import Problem

MAP = """<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
 <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
 <layer name="floor" width="3" height="1"><data encoding="csv">1,1,1</data></layer>
 <objectgroup>
  <object id="1" type="start" x="8" y="8"/>
  <object id="2" type="stairs" x="40" y="8">
   <properties><property name="to" type="file" value="{to}"/></properties>
  </object>
 </objectgroup>
</map>"""


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8", newline="")


def write_floor(file, to=""):
    write(file, MAP.format(to=to))
    shutil.copy(OUR_CONTENT / "floors/dungeon.png", file.parent / "tiles.png")
    return file


def test_a_two_line_file_changes_one_number(tmp_path):
    write(tmp_path / "crawl/monsters.toml", "\ufeff[ rat ]\r\nHealth = 7\r\n")
    rat = numbers_of(tmp_path).monsters["Rat"]
    assert (rat.health, rat.damage) == (7, 1)


def test_a_new_monster_with_a_new_weapon_needs_no_python(tmp_path):
    write(
        tmp_path / "crawl/weapons.toml",
        '[Spoon]\nkind="melee"\ndamage={min=1,max=2}\ncooldown=1\nrange=20\nicon="dagger"',
    )
    write(tmp_path / "crawl/loot.toml", '[cutlery]\nalways=["spoon +3"]')
    write(
        tmp_path / "crawl/monsters.toml",
        '[Cook]\nhealth=9\ndefense=1\nattack="Stir"\nkind="melee"\ndamage=2\ncooldown=1\n'
        'range=16\nsprite="crawl/monsters/troll"\nloot="Cutlery"',
    )
    content = numbers_of(tmp_path)
    assert content.monsters["Cook"].health == 9
    assert content.loot["cutlery"].always == (Item("Spoon", 3),)


@pytest.mark.parametrize(
    ("file", "text", "place", "cause"),
    [
        ("monsters", "[Rat]\nhelth = 2", "Rat", "did you mean 'health'?"),
        ("monsters", "[Rat]\nhealth = 'lots'", "Rat.health", "must be a whole number"),
        ("monsters", "[Rat]\ncooldown = 0", "Rat", "cooldown is 0"),
        ("monsters", "[Rat]\nloot = 'vermen'", "Rat.loot", "did you mean 'vermin'?"),
        ("monsters", "[Mouse]\nhealth = 1", "Mouse", "is missing"),
        ("weapons", "[Axe.damage]\nmin = 9", "Axe.damage", "min (9) is above max (4)"),
        ("weapons", "[Axe]\nkind = 'range'", "Axe.kind", "did you mean 'ranged'?"),
        ("items", "[usables.Fud]\nheal = 0", "usables.Fud", "it does nothing"),
        ("items", "[usables.Shield]\nduration = 0", "usables.Shield", "duration is 0"),
        ("items", "[usables.axe]\nheal = 1\nicon = 'fud'", "axe", "has the same name"),
        ("loot", "[barrel]\nalways = ['Fudd']", "barrel", "did you mean 'Fud'?"),
        ("loot", "[barrel.maybe]\nFud = 150", "barrel", "the chance of Fud is 150"),
        ("game", "[luck]\nbest = -9", "luck", "best is -9"),
        ("game", "first_floor = 'floor1.tmx'", "first_floor", "did you mean 'floor_1.tmx'?"),
    ],
)
def test_bad_content_gives_the_file_and_the_key(tmp_path, file, text, place, cause):
    path = tmp_path / f"crawl/{file}.toml"
    write(path, text)
    with pytest.raises(Problem) as caught:
        load_content(tmp_path)
    assert (caught.value.file, caught.value.place) == (path, place)
    assert cause in caught.value.cause


def test_a_floor_of_a_pack_replaces_ours_and_may_lead_back_to_ours(tmp_path):
    write_floor(tmp_path / "crawl/floors/Floor_1.tmx", to="floor_8.tmx")
    floors = load_content(tmp_path).floors
    assert list(floors) == ["floor_1.tmx", "floor_8.tmx"]
    assert len(floors["floor_1.tmx"].walkable) == 3


def test_a_map_brings_the_floors_that_its_stairs_lead_to(tmp_path):
    first = write_floor(tmp_path / "top.tmx", to="deep/one.tmx")
    write_floor(tmp_path / "deep/one.tmx", to="../top.tmx")
    content = load_map(NUMBERS, first)
    assert (content.first_floor, list(content.floors)) == ("top.tmx", ["top.tmx", "deep/one.tmx"])


def test_stairs_to_a_missing_floor(tmp_path):
    write_floor(tmp_path / "cellar.tmx")
    with pytest.raises(Problem) as caught:
        load_map(NUMBERS, write_floor(tmp_path / "top.tmx", to="celar.tmx"))
    where = "top.tmx: object 2 at tile (2, 0)"
    assert f"{where}: no floor 'celar.tmx'; did you mean 'cellar.tmx'?" in str(caught.value)
