"""How a run begins and ends: game.toml's words and gear, the modes, relics, and the figures."""

import shutil
from dataclasses import replace

import pytest

from tests.crawl.scenes import Scene, only, shipped, thing
from wickhollow.adventures.crawl import ADVENTURE
from wickhollow.adventures.crawl.load import OUR_CONTENT, load_content, load_map
from wickhollow.adventures.crawl.rules import commands as ask
from wickhollow.adventures.crawl.rules.content import HARD, SKIP_TRAINING, Hard, Item
from wickhollow.adventures.crawl.rules.ending import earned, ending, figures
from wickhollow.adventures.crawl.rules.events import HeroHit
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.gear import odds_from
from wickhollow.adventures.town.rules import commands as town
from wickhollow.core.adventure import Setup
from wickhollow.core.problems import Problem
from wickhollow.core.relics import Powers, Relic, RelicSaved
from wickhollow.core.ticks import ticks

SKIPPING = Setup(1, modes=(SKIP_TRAINING,))
DUEL = "####\n#@T#\n####"


def pack_with(folder, game="", floor=None):
    """`floor` is the name under which the pack has one floor, whose stairs win."""
    (folder / "crawl").mkdir()
    (folder / "crawl/game.toml").write_text(game)
    if floor:
        floors = shutil.copytree(
            OUR_CONTENT / "floors",
            folder / "crawl/floors",
            ignore=shutil.ignore_patterns("*.tmx"),
        )
        shutil.copy(OUR_CONTENT / "floors/floor_1.tmx", floors / floor)
    return load_content(folder)


def carried(state):
    return sorted(str(item) for item in state.hero.slots if item)


def test_skipping_training_starts_on_floor_4_with_all_that_its_chests_hold():
    content = shipped()
    state = new_game(content, SKIPPING)
    training = [content.floors[f"floor_{number}.tmx"] for number in (1, 2, 3)]
    chests = [it for plan in training for it in plan.props.values() if it.kind.name == "chest"]
    loot = [it for chest in chests for it in chest.loot.always if it.kind not in content.treasure]
    assert (state.depth, state.floor.file) == (4, "floor_4.tmx")
    assert carried(state) == sorted(map(str, loot))
    assert (state.hero.weapon, state.hero.armor) == (Item("Dagger"), Item("Pleather Armor"))
    assert set(town.SKIP_TRAINING.command.modes) < set(ADVENTURE.modes)


def test_modes_are_earned_on_floor_4_and_by_winning():
    state = new_game(shipped(), Setup(1))
    assert earned(replace(state, depth=3), shipped()) == []
    assert earned(replace(state, depth=4), shipped()) == [SKIP_TRAINING]
    assert earned(replace(state, depth=8, won=True), shipped()) == [SKIP_TRAINING, HARD]


def test_a_pack_with_its_own_training_has_no_shortcut_unless_it_names_one(tmp_path):
    content = pack_with(tmp_path, floor="floor_1.tmx")
    state = new_game(content, SKIPPING)
    assert (state.depth, carried(state), earned(replace(state, depth=9), content)) == (1, [], [])
    table = '[skip_training]\nfloor = "Floor_2.tmx"\ndepth = 2\ngear = ["axe +3"]'
    (tmp_path / "crawl/game.toml").write_text(table)
    state = new_game(load_content(tmp_path), SKIPPING)
    assert (state.floor.file, state.depth, carried(state)) == ("floor_2.tmx", 2, ["Axe +3"])


def test_a_single_map_starts_at_its_start_whatever_the_mode():
    content = load_map(shipped(), OUR_CONTENT / "floors/floor_8.tmx")
    assert new_game(content, SKIPPING).floor.file == "floor_8.tmx"


def test_a_pack_gives_the_goal_the_last_words_and_the_starting_gear(tmp_path):
    game = """
        goal = "Find the cat."
        starting_gear = ["Fud", "Chain Shirt", "Sword +2", "Bow"]
        victory = { headline = "Purr", story = "She was in the box." }
        defeat = { headline = "Hiss" }
    """
    content = pack_with(tmp_path, game)
    state = new_game(content, Setup(7, modes=(HARD,)))
    assert (state.hero.health, carried(state)) == (30, ["Bow", "Chain Shirt", "Fud", "Sword +2"])
    assert ADVENTURE.stage().goal(content) == "Find the cat."
    won = ending(replace(state, won=True), content)
    assert (won.headline, won.story) == ("Purr", "She was in the box.")
    lost = ending(replace(state, killed_by="Rat"), content)
    assert lost.headline == "Hiss"
    assert "The Rat’s Claw" in lost.story
    told = [lost.figures[name] for name in ("Floor", "Gear", "Seed")]
    assert told == ["1: The Tavern Cellar", "Sword +2, Chain Shirt", "7, Hard"]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ('starting_gear = ["Swrod"]', "starting_gear.*Sword"),
        ('starting_gear = ["Monies"]', "does not go in the backpack"),
        (f"starting_gear = {['Fud'] * 11}", "limit of 10"),
        ('skip_training.floor = "flor_2.tmx"', "skip_training.floor.*floor_2.tmx"),
        ("hard.windup = 0", "windup"),
        (f"victory.headline = '{'a' * 31}'", "only 30 fit"),
    ],
)
def test_a_mistake_in_game_toml_is_named(tmp_path, game, words):
    with pytest.raises(Problem, match=words):
        pack_with(tmp_path, game)


def test_a_hard_run_hurts_more_warns_less_and_says_so_in_its_tooltips():
    scene = Scene(DUEL, luck=0, modes=(HARD,))
    scene.content = replace(scene.content, hard=Hard(damage=150, windup=50))
    assert [hit.blow.damage for hit in only(HeroHit, scene.play(0.5))] == [15]
    assert odds_from(scene.state, scene.content, "Troll").most == 15


def test_the_figures_count_gear_once_melee_blows_and_the_boss_fight():
    legend = {"a": thing("item", kind="Axe +9"), "B": thing("monster", kind="Moderator")}
    scene = Scene("#####\n#.a.#\n#t@B#\n#####", legend, luck=0, damage_taken=0)
    scene.do(ask.Interact(), ask.Drop(0))
    scene.play(1, ask.ClickThing(scene.floor.items[0].id))
    scene.hero.position = scene.point("@")
    scene.do(ask.Attack())
    assert figures(scene.state)["boss_seconds"] is None
    scene.play(2)
    scene.hero.slots[20] = Item("Sword", 99)
    scene.do(ask.Attack())
    expected = {"gear_found": ["Axe +9"], "blows": 4, "blows_for_nothing": 2, "boss_seconds": 2.02}
    assert figures(scene.state) == expected


def relic(**powers):
    return (Relic("Trinket", Powers(**powers)),)


def test_a_relic_turns_aside_the_first_blow_of_each_fight():
    scene = Scene("######\n#@T+T#\n######", luck=0, weapon="Sword +99", relics=relic(blocks=1))
    events = scene.play(2)
    assert (len(only(RelicSaved, events)), scene.hero.health) == (1, 10)
    scene.play(0.1, ask.Attack())
    assert scene.state.spent.blocks == 0  # so the badge lights up again
    events = scene.play(1.8, ask.ClickThing(scene.id("+")))
    assert (len(only(RelicSaved, events)), scene.hero.health) == (1, 10)


def test_a_relic_lengthens_wind_ups():
    scene = Scene(DUEL, relics=relic(warning_boon=20))
    scene.do()
    assert scene.monster("T").windup.total == ticks(0.9)


def test_a_relic_saves_from_one_killing_blow_in_a_run():
    scene = Scene(DUEL, luck=0, relics=relic(second_wind=25))
    scene.play(2)
    assert (scene.hero.health, scene.state.over) == (5, False)
    scene.play(1)
    assert scene.state.killed_by == "Troll"


def test_the_ending_counts_the_secrets_that_were_there_to_be_found():
    secret = thing("secret door")
    legend = {"a": secret, "b": secret, "c": secret, "r": thing("monster", kind="Rat", opens="c")}
    scene = Scene("#a###b#c###\n#@>.....#r#\n###########", legend)
    scene.play(1, ask.ClickThing(scene.id("a")))
    scene.play(1, ask.ClickThing(scene.id(">")))
    assert ending(scene.state, scene.content).figures["Secrets found"] == "1 of 2"
