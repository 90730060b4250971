"""Packs change the Town's numbers, and mistakes in them are named."""

import json
import re

import pytest

from tests.town.scenes import CONTENT, write_pack
from wickhollow.adventures.town import ADVENTURE
from wickhollow.adventures.town.load import BLANK, OUR_CONTENT
from wickhollow.cli import main
from wickhollow.core.problems import Problem


def test_townsfolk_quote_the_numbers_of_the_pack(tmp_path):
    pack = write_pack(
        tmp_path, "bosses.toml", '\ufeff[moderator]\r\nHit_Points = 777\r\nweak_to = " FIRE "\r\n'
    )
    talk = " ".join(ADVENTURE.load_content(pack).gossip)
    assert "Moderator 777 hit points" in talk
    assert "can’t abide fire" in talk
    assert "{" not in talk


def test_no_line_has_a_number_of_its_own():
    text = (OUR_CONTENT / "townsfolk.toml").read_text(encoding="utf-8")
    # Chances are told out of 100, and a share as 1/3.
    assert set(re.findall(r"\d+/?", BLANK.sub("", text))) == {"100", "1/"}


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("classes.toml", "[Knight]\nhit_points = 0", "Knight: hit_points is 0"),
        ("classes.toml", "[Mage]\ndamage = { min = 0 }", "damage.min is 0"),
        ("classes.toml", "[Mage]\ncritical = 101", "critical is 101"),
        ("bosses.toml", '[Moderator]\nweak_to = "stele"', "did you mean 'steel'"),
        ("bosses.toml", '[Moderator.dungeon]\nadventure = "town"', "dungeon.adventure"),
        ("potion.toml", "[Venom]\nrolls = { max = 19 }", "a roll of 20 gives no effect"),
        ("potion.toml", "[Venom]\nrolls = { max = 21 }", "21 gives Venom and Weakness"),
        ("townsfolk.toml", 'gossip = ["{Knight.hitpoints}"]', "'Knight.hit_points'"),
        ("townsfolk.toml", 'gossip = ["{Knight.__class__}"]', "no fact"),
        ("townsfolk.toml", "gossip = []", "gossip is empty"),
        ("bosses.toml", '[Moderator.dungeon]\nbackdrop = "cave"', "no file sprites/cave.png"),
        ("bosses.toml", '[Moderator.dungeon]\ntune = "jig"', "no file music/jig.ogg"),
        ("bosses.toml", '[Moderator.dungeon]\ntune = ""', "tune is empty"),
        ("bosses.toml", '[Moderator.look]\nshot = "sprak"', "did you mean 'spark'"),
        ("classes.toml", '[Mage.look]\nshot = "fier"', "did you mean 'fire'"),
        ("classes.toml", '[Mage.look]\nsound = ""', "sound is empty"),
        ("game.toml", '[campaign]\nregulars = ["Bartholomew Stout"]', "in regulars is 17"),
        ("bosses.toml", '[Moderator.dungeon]\nname = ""', "the length of name is 0"),
        ("townsfolk.toml", '[news]\n"beat Moderater" = ["Oh!"]', "mean 'beat Moderator'"),
        ("bosses.toml", "[Moderator.dungeon]\npowers = { blocks = -1 }", "blocks is -1"),
        ("bosses.toml", '[Moderator.dungeon]\naftermath = "mud"', "no file sprites/mud.png"),
        ("classes.toml", '[Mage]\ncolors = "pink"', "no file sprites/pink.png"),
        ("classes.toml", '[Mage]\nendings = "mine"', "no file sprites/mine/won.png"),
        ("game.toml", "[campaign]\nfalls = 0", "falls is 0"),
        ("game.toml", "[campaign]\nregulars = []", "regulars is 0"),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, file, text, complaint):
    with pytest.raises(Problem) as raised:
        ADVENTURE.load_content(write_pack(tmp_path, file, text))
    assert raised.value.file == tmp_path / "town" / file
    assert complaint in str(raised.value)


def test_rules_lists_the_numbers(capsys):
    assert main(["rules", "town", "--json"]) == 0
    tables = json.loads(capsys.readouterr().out)
    assert [row["weak_to"] for row in tables["bosses"]] == ["steel", "poison", "fire"]
    assert tables["heroes"][0]["hit_points"] == CONTENT.classes["Knight"].hit_points
    assert [row["percent_of_roll"] for row in tables["bonuses"]] == [50, 25]
