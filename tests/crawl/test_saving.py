"""A save is the state written out, and it must outlive edits to the content."""

from dataclasses import replace

import msgspec
import pytest

from tests.crawl.every_part import write_every_part
from tests.crawl.scenes import Scene, thing
from wickhollow.adventures.crawl.bots.careful import CarefulBot
from wickhollow.adventures.crawl.load import load_content
from wickhollow.adventures.crawl.rules.commands import Attack, ClickThing, Drop, Use
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.grid import tile_at
from wickhollow.adventures.crawl.rules.refit import refit
from wickhollow.adventures.crawl.rules.state import State
from wickhollow.adventures.crawl.rules.step import step
from wickhollow.core.adventure import Setup


def reloaded(state, content):
    loaded = msgspec.json.decode(msgspec.json.encode(state), type=State)
    refit(loaded, content)
    return loaded


@pytest.mark.parametrize("seed", range(2))
def test_saving_and_loading_at_any_step_changes_nothing_that_follows(seed):
    scene = Scene(
        """
        @.!#..g..#.
        ...+.#.T.=>
        C.o#.r..M#.
        """,
        {"M": thing("monster", kind="Munk", opens="="), ">": thing("stairs", to="below.tmx")},
        weapon="Bow +12",
        armor="Full Plate +2",
        carrying=["Fireballs", "Shield", "Fury Potion", "Mighty Axe +16"],
        seed=seed,
    )
    scene.draw("below.tmx", "@.s.$.>")
    bot, copy = CarefulBot(scene.content, seed), reloaded(scene.state, scene.content)
    while not scene.state.over and scene.state.tick < 4000:
        commands = bot.commands(scene.state)
        assert step(copy, scene.content, commands) == scene.do(*commands)
        copy = reloaded(copy, scene.content)
        assert copy == scene.state
        assert vars(copy.floor) == vars(scene.floor)  # with the tiles that a save leaves out
    assert scene.state.won


def test_a_save_holds_no_tiles_but_those_that_were_seen():
    saved = msgspec.json.decode(msgspec.json.encode(Scene("@.").state))["floor"]
    assert saved["seen"] and not saved.keys() & {"walkable", "see_through", "in_view"}


def test_a_hero_who_is_walled_in_moves_to_the_nearest_open_tile():
    scene = Scene("....@.")
    scene.draw("scene.tmx", "@..##.")
    refit(scene.state, scene.content)
    assert scene.hero_tile == (5, 0)


def test_what_was_done_stays_done_and_what_was_added_appears():
    scene = Scene("r@!\n.+.", luck=1)
    scene.do(Attack(), ClickThing(scene.id("!")))
    scene.do(ClickThing(scene.id("+")))
    position = scene.hero.position
    scene.draw("scene.tmx", "r.!@\n.+.s\n...A", {"A": thing("item", kind="Axe +3")})
    refit(scene.state, scene.content)
    assert scene.hero.position == position
    assert [monster.kind for monster in scene.floor.monsters] == ["Snek"]
    assert "Axe +3" in scene.on_the_ground and "Potion" not in scene.on_the_ground
    assert (1, 1) in scene.floor.walkable


def test_a_monster_follows_the_map_when_it_is_moved_or_removed():
    scene = Scene("@#T.r")
    scene.draw("scene.tmx", "@#.T.")
    refit(scene.state, scene.content)
    assert [tile_at(monster.position) for monster in scene.floor.monsters] == [(3, 0)]


def test_a_retuned_monster_keeps_its_wounds():
    scene = Scene("@T", carrying=["Fireballs"])
    scene.play(0.2, Use("Fireballs"))
    scene.retune("monsters", "Troll", health=100)
    refit(scene.state, scene.content)
    assert (scene.monster("T").health, scene.monster("T").max_health) == (90, 100)


def test_a_gate_opens_when_its_last_holder_is_edited_away():
    legend = {"r": thing("monster", kind="Rat", opens="="), "s": thing("chest", opens="=")}
    scene = Scene("r@=s", legend, luck=1)
    scene.do(Attack())
    scene.draw("scene.tmx", "r@=.", legend)
    refit(scene.state, scene.content)
    assert scene.tile("=") in scene.floor.walkable


def test_kinds_that_no_longer_exist_vanish_and_play_goes_on():
    scene = Scene(".@r", weapon="Axe", carrying=["Shield", "Axe", "Axe", "Fud"], luck=1)
    scene.do(Use("Shield"), Drop(1), Attack())

    def without(kinds, name):
        return {key: kind for key, kind in kinds.items() if key != name}

    old = scene.content
    scene.content = replace(
        old,
        weapons=without(old.weapons, "Axe"),
        usables=without(old.usables, "Shield"),
        monsters=without(old.monsters, "Rat"),
    )
    scene.draw("scene.tmx", ".@.")
    refit(scene.state, scene.content)
    scene.play(2, holding=[Attack()])
    assert (scene.hero.weapon, scene.backpack, scene.hero.buffs) == (None, ["Fud"], {})
    assert "Axe" not in scene.on_the_ground and not scene.floor.corpses


def test_a_run_whose_floor_is_gone_starts_again_from_the_first_with_its_gear():
    scene = Scene("@>", {">": thing("stairs", to="below.tmx")}, weapon="Axe")
    scene.draw("below.tmx", "@")
    scene.do(ClickThing(scene.id(">")))
    del scene.content.floors["below.tmx"]
    refit(scene.state, scene.content)
    assert (scene.floor.file, str(scene.hero.weapon)) == ("scene.tmx", "Axe")


def test_a_run_through_every_part_can_be_saved_at_any_step(tmp_path):
    content = load_content(write_every_part(tmp_path / "pack"))
    state, bot = new_game(content, Setup(1, damage_taken=0)), CarefulBot(content, 1)
    copy, seen = reloaded(state, content), set()
    while not state.over and state.tick < 20_000:
        commands = bot.commands(state)
        events = step(state, content, commands)
        assert step(copy, content, commands) == events
        if events:
            copy = reloaded(copy, content)
            assert copy == state
            seen.update(type(event).__name__ for event in events)
    assert state.won
    assert seen >= {"PageTurned", "ItemHandedOver", "LightChanged", "MonsterWithdrew"}
