"""The board that is shipped, and what a maker is told about a faulty pack."""

import os
import shutil
import subprocess

import pytest

from tests.squirrel.table import content, named
from wickhollow.adventures.squirrel import ADVENTURE
from wickhollow.adventures.squirrel.load import OUR_CONTENT
from wickhollow.adventures.squirrel.rules.board import Board, Place
from wickhollow.core.problems import Problem


def walk_avoiding(areas):
    """The spaces that can be reached from any camp without setting foot in those areas."""
    board = content().board
    found, to_visit = set(), board.all_of(Place.START)
    while to_visit:
        key = to_visit.pop()
        if key not in found and board.spaces[key].area not in areas:
            found.add(key)
            to_visit += board.spaces[key].neighbours
    return found


def test_the_board_is_one_map_of_six_areas_with_the_princess_in_the_middle():
    board = content().board
    assert walk_avoiding([]) == set(board.spaces)
    areas = {space.area for space in board.spaces.values()}
    assert areas == {"Woodland", "Ocean", "Swamp", "Fire", "Ice", "Squirrel"}
    at = board.spaces[board.princess].position
    assert abs(at.x - 240) <= 16 and abs(at.y - 152) <= 16


def test_the_only_way_to_the_princess_is_fire_or_ice_and_then_the_squirrel_area():
    board = content().board
    assert "Squirrel" not in {board.spaces[key].area for key in walk_avoiding(["Fire", "Ice"])}
    beside_her = board.spaces[board.princess].neighbours
    assert {board.spaces[key].area for key in beside_her} == {"Squirrel"}
    assert board.princess in walk_avoiding(["Fire"]) & walk_avoiding(["Ice"])


def test_every_area_has_treasure_and_every_tunnel_leads_somewhere():
    board: Board = content().board
    spaces = board.spaces.values()
    assert {space.area for space in spaces if space.holds_treasure} == set(content().areas)
    assert all(board.spaces[key].far_end for key in board.all_of(Place.TUNNEL))
    assert board.reach(named("Badger Tunnel"), 1)[named("Sea Cave")] == [named("Sea Cave")]


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
def test_tiled_opens_the_board(tmp_path):
    command = ["tmxrasterizer", OUR_CONTENT / "board.tmx", tmp_path / "board.png"]
    subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    assert (tmp_path / "board.png").stat().st_size > 20_000  # a blank one is far smaller


def test_the_tables_give_the_numbers():
    tables = ADVENTURE.tables(content())
    rows = {row["name"]: row for table in tables.values() for row in table}
    assert rows["Ice Squirrel"] == {"name": "Ice Squirrel", "attack": 5, "health": 50, "points": 5}
    assert (rows["Nike Shoes"]["speed"], rows["Swamp"]["attacked_on"]) == (4, [1, 2, 3, 4])


def pack_with(tmp_path, file, text):
    shutil.copytree(OUR_CONTENT, tmp_path / "squirrel")
    (tmp_path / "squirrel" / file).write_text(text, encoding="utf-8", newline="")
    return tmp_path


def test_a_pack_changes_only_what_it_names_however_it_is_typed(tmp_path):
    text = '\ufeff[" woodland"]\r\nEnemies = ["ice  squirrel"]\r\n'
    woodland = ADVENTURE.load_content(pack_with(tmp_path, "areas.toml", text)).areas["Woodland"]
    assert (woodland.enemies, woodland.attack_up_to) == (["Ice Squirrel"], 4)


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("areas.toml", '[Ice]\ntreasure = ["Dager"]', "Ice.treasure.*did you mean 'Dagger'"),
        ("areas.toml", "[Ice]\nattack_up_to = 7", "Ice.*from 0 to 6"),
        ("areas.toml", "[Ice]\nenemies = []", "Ice.*at least one"),
        ("enemies.toml", '["Ice Squirrel"]\nhealth = 0', "Ice Squirrel.*health is 0"),
        ("items.toml", '[Dagger]\nicon = "daggar"', "Dagger.icon.*did you mean 'dagger'"),
        ("game.toml", 'guardian = "Badger"', "guardian.*no enemy"),
        ("game.toml", 'names = ["A", "B", "C", "a"]', "names.*already"),
        ("game.toml", 'board = "moon.tmx"', "board.*no map"),
    ],
)
def test_bad_content_is_named_by_file_and_key(tmp_path, file, text, message):
    with pytest.raises(Problem, match=f"{file}.*{message}"):
        ADVENTURE.load_content(pack_with(tmp_path, file, text))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('name="trails"', 'name="paths"', "no tile layer named 'trails'"),
        ('type="princess"', 'type=""', "exactly one"),
        ('type="princess"', 'type="prinsess"', "did you mean 'princess'"),
        ('x="248" y="168"', 'x="8" y="8"', r"tile \(0, 0\), where there is no space"),
        ('type="object" value="13"', 'type="object" value="1"', "another tunnel"),
        ('<property name="to" type="object" value="13"/>', "", None),
    ],
)
def test_an_edited_board(tmp_path, old, new, message):
    text = (OUR_CONTENT / "board.tmx").read_text(encoding="utf-8")
    assert old in text
    pack = pack_with(tmp_path, "board.tmx", text.replace(old, new))
    if message is None:
        assert not ADVENTURE.load_content(pack).board.spaces[named("Sea Cave")].far_end
        return
    with pytest.raises(Problem, match=f"board.tmx.*{message}"):
        ADVENTURE.load_content(pack)
