"""Effects that are nothing but entries in a pack's TOML."""

from dataclasses import replace

import msgspec
import pytest

from tests.crawl import scenes
from tests.crawl.scenes import Scene, only
from wickhollow.adventures.crawl.load import load_content
from wickhollow.adventures.crawl.rules.commands import Attack, Steer, Use
from wickhollow.adventures.crawl.rules.ending import ending
from wickhollow.adventures.crawl.rules.events import (
    BuffEnded,
    Healed,
    HeroHit,
    MonsterDied,
    MonsterHit,
)
from wickhollow.adventures.crawl.rules.gear import odds_against
from wickhollow.adventures.crawl.rules.refit import refit
from wickhollow.adventures.crawl.rules.state import State
from wickhollow.adventures.crawl.tables import tables
from wickhollow.adventures.crawl.view import words
from wickhollow.core.geometry import Vec
from wickhollow.core.problems import Problem

POISON = 'on_hit = { name = "Poison", harm = 2, every = 1, duration = 3 }'
PACK = {
    "monsters": f"Tortile.{POISON}\nSnek.{POISON}\nSnek.cooldown = 0.5",
    "weapons": f"""
        Dagger.{POISON}
        Bow.on_hit = {{ name = "Rot", defense = -4, fury = -3, duration = 9 }}
    """,
    "items": """
        [usables]
        Brew = { heal = 2, every = 0.5, duration = 2, icon = "potion" }
        Haste = { speed = 50, duration = 1, icon = "potion" }
        Comet = { speed = 9000, duration = 1, icon = "potion" }
        Toadstool = { harm = 4, icon = "fud" }
        Fireballs.on_hit = { name = "Frost", speed = -100, duration = 2 }
    """,
}


def write_pack(folder, files):
    (folder / "crawl").mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / f"crawl/{name}.toml").write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(autouse=True)
def numbers(tmp_path_factory, monkeypatch):
    numbers = scenes.numbers_of(write_pack(tmp_path_factory.mktemp("pack"), PACK))
    monkeypatch.setattr(scenes, "NUMBERS", numbers)
    return numbers


def test_a_monsters_poison_hurts_every_second_and_wears_off():
    scene = Scene("@t", luck=0)
    events = scene.play(6)
    assert [hit.blow.damage for hit in only(HeroHit, events)] == [1, 2, 2, 2]
    assert only(BuffEnded, events) == [BuffEnded("Poison")]


def test_a_blow_that_does_no_damage_gives_no_effect():
    scene = Scene("@t", weapon="Dagger", armor="Full Plate", luck=0)
    events = scene.play(2, Attack())
    assert only(HeroHit, events) and only(MonsterHit, events)
    assert scene.hero.buffs == scene.monster("t").buffs == {}


def test_quick_bites_neither_pile_up_poison_nor_put_it_off():
    scene = Scene("@s", luck=-1)
    hits = only(HeroHit, scene.play(3.5))
    assert [hit.blow.force.source for hit in hits].count("Poison") == 3


def test_poison_can_end_the_run():
    scene = Scene("@t", luck=0)
    scene.hero.health = 3
    scene.play(3)
    assert ending(scene.state, scene.content).story.endswith("The Poison ended your crawl.")


def test_a_weapons_poison_ignores_defense_and_slays_once():
    scene = Scene("@t", weapon="Dagger +19", armor="Full Plate", luck=0)
    events = scene.play(4, Attack())
    assert only(MonsterHit, events)[-1].blow.force.source == "Poison"
    assert len(only(MonsterDied, events)) == scene.state.kills == 1


def test_a_potion_can_heal_a_little_at_a_time_or_hurt_at_once():
    scene = Scene("@", carrying=["Toadstool", "Brew"])
    scene.hero.health = 10
    scene.play(0.5, Use("Toadstool"))
    assert scene.hero.health == 6
    assert [it.amount for it in only(Healed, scene.play(5, Use("Brew")))] == [2] * 4


def test_haste_is_faster_while_it_lasts():
    scene = Scene("@" + "." * 20, carrying=["Haste"])
    scene.play(2, Use("Haste"), holding=[Steer(Vec(1, 0))])
    assert scene.hero.position.x - scene.point("@").x == pytest.approx(72 * 1.5 + 72)


def test_no_speed_takes_a_body_through_a_wall():
    scene = Scene("@..#......", carrying=["Comet"])
    scene.play(1, Use("Comet"), holding=[Steer(Vec(1, 0))])
    assert scene.hero_tile == (2, 0)


def test_a_wands_frost_holds_a_monster_still():
    scene = Scene("@........T", carrying=["Fireballs"])
    scene.play(0.8, Use("Fireballs"))
    frozen_at = scene.monster("T").position
    scene.play(1)
    assert scene.monster("T").position == frozen_at
    scene.play(1.5)
    assert scene.monster("T").position.x < frozen_at.x


def test_a_monsters_defense_and_damage_can_be_lowered_and_its_tooltip_says_so():
    scene = Scene("@T", weapon="Bow +11", luck=0)
    (hit,) = only(HeroHit, scene.play(1, Attack()))
    troll = scene.monster("T")
    assert hit.blow.damage == 10 - 3
    assert odds_against(scene.state, scene.content, troll).least == 11 - (10 - 4)
    about = [text for text, _ in words.about_thing(scene.state, scene.content, troll)]
    assert about[2].endswith("Defense 6") and about[3] == "Punch: 7 damage to you"


def test_running_effects_are_saved_and_vanish_with_their_entries():
    scene = Scene("@T", weapon="Dagger +11", luck=0)
    scene.do(Attack())
    loaded = msgspec.json.decode(msgspec.json.encode(scene.state), type=State)
    refit(loaded, scene.content)
    assert loaded.floor.monsters[0].buffs["Poison"].left == 179
    scene.content = replace(scene.content, named_effects={})
    for table, name in [("weapons", "Dagger"), ("monsters", "Snek"), ("monsters", "Tortile")]:
        scene.retune(table, name, on_hit=None)
    refit(loaded, scene.content)
    assert loaded.floor.monsters[0].buffs == {}


def test_the_tables_tell_of_them(numbers):
    rows = {row["name"]: row for of in ("monsters", "items") for row in tables(numbers)[of]}
    assert rows["Snek"]["on_hit"] == "Poison: Hurts 2 every 1 s for 3 s"
    assert (rows["Haste"]["speed"], rows["Brew"]["every"]) == (50, 0.5)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('name = "Itch"', "it does nothing"),
        ("harm = 1", "give it a name"),
        ('name = "Itch", harm = -1', "harm is -1"),
        ('name = "Itch", speed = -50', "duration is 0"),
        ('name = "Itch", speed = -101, duration = 1', "speed is -101"),
        ('name = "Itch", harm = 1, every = 2, duration = 1', "every is 2"),
        ('name = "Itch", fury = 1, every = 1, duration = 1', "only heal and harm repeat"),
        ('name = "Itch", harm = 1, icon = "fudd"', "did you mean 'fud'?"),
        ('name = "Shield", harm = 1', "is called 'Shield' too"),
    ],
)
def test_a_bad_effect_gives_the_file_and_the_key(tmp_path, keys, cause):
    with pytest.raises(Problem) as caught:
        load_content(write_pack(tmp_path, {"monsters": f"Rat.on_hit = {{ {keys} }}"}))
    assert caught.value.file.name == "monsters.toml"
    assert caught.value.place.startswith("Rat.on_hit") and cause in caught.value.cause
