"""Bots play by a player's rules. Win rates take many runs: see `wickhollow simulate crawl`."""

import copy

import pytest

from tests.crawl.scenes import Scene, only, shipped, thing
from wickhollow.adventures.crawl import ADVENTURE
from wickhollow.adventures.crawl.bots.careful import CarefulBot
from wickhollow.adventures.crawl.bots.careless import CarelessBot
from wickhollow.adventures.crawl.bots.player import PATIENCE
from wickhollow.adventures.crawl.rules.commands import ClickThing, OpenInventory
from wickhollow.adventures.crawl.rules.events import HeroDodged, HeroHit, MonsterHit
from wickhollow.core.adventure import Setup


def run(bot_class, seed, until=lambda state: False):
    content = shipped()
    state, bot = ADVENTURE.new_game(content, Setup(seed)), bot_class(content, seed)
    while not (state.over or until(state)):
        assert state.tick < ADVENTURE.most_steps, f"stuck on floor {state.depth}"
        ADVENTURE.step(state, content, bot.commands(state))
    return state


def let_play(scene, seconds, bot_class=CarefulBot):
    bot = bot_class(scene.content, 0)
    return [event for _ in range(seconds * 60) for event in scene.do(*bot.commands(scene.state))]


def test_the_careful_bot_wins_the_whole_game():
    assert any(run(CarefulBot, seed).won for seed in range(4))


def test_nobody_careful_dies_in_training():
    for seed in range(8):
        assert run(CarefulBot, seed, until=lambda state: state.depth == 4).depth == 4


def test_the_careless_bot_dies():
    assert all(run(CarelessBot, seed).killed_by for seed in range(4))


def test_one_seed_gives_one_game():
    first, second, other = (
        run(CarelessBot, seed, until=lambda state: state.tick == 2000) for seed in (7, 7, 8)
    )
    assert first == second
    assert first.hero != other.hero


@pytest.mark.parametrize("bot_class", [CarefulBot, CarelessBot])
def test_a_bot_reacts_a_fifth_of_a_second_late_and_leaves_the_state_alone(bot_class):
    scene = Scene("@.r", weapon="Sword")
    bot, before = bot_class(scene.content, 0), copy.deepcopy(scene.state)
    sent = [bot.commands(scene.state) for _ in range(13)]
    assert sent == [[]] * 12 + [[ClickThing(scene.id("r"))]]
    assert scene.state == before


@pytest.mark.parametrize("bot_class", [CarefulBot, CarelessBot])
def test_a_bot_knows_nothing_of_what_lies_behind_a_door(bot_class):
    walks = []
    for picture in (">C+.......@......+T.", ".T+.......@......+C>"):
        scene = Scene(picture)
        let_play(scene, 1, bot_class)
        walks.append(scene.hero.position)
    assert walks[0] == walks[1] != scene.point("@")


def test_the_careful_bot_suits_the_weapon_to_the_enemy():
    scene = Scene("s...@+.t", weapon="Dagger", carrying=["Bonkmaster 5000 +13", "Battle Fork +10"])
    blows = {(hit.kind, hit.blow.force.source) for hit in only(MonsterHit, let_play(scene, 20))}
    assert blows == {("Snek", "Battle Fork"), ("Tortile", "Bonkmaster 5000")}


def test_the_careful_bot_dodges_most_blows():
    scene = Scene(".........\n" * 4 + "..@...T..\n" + ".........\n" * 4, weapon="Sword +10")
    events = let_play(scene, 30)
    assert not scene.floor.monsters
    assert len(only(HeroDodged, events)) > 2 * len(only(HeroHit, events))


def test_the_careful_bot_makes_room_for_better_armor():
    scene = Scene(".@A", {"A": thing("item", kind="Full Plate")}, carrying=["Fud"] * 20)
    let_play(scene, 4)
    assert str(scene.hero.armor) == "Full Plate"


@pytest.mark.parametrize("bot_class", [CarefulBot, CarelessBot])
def test_a_bot_finds_a_hidden_trigger_and_leaves_an_enemy_that_it_cannot_reach(bot_class):
    scene = Scene("t~~@...^.\n####=####\n####>####", {"^": thing("trigger", opens="=")})
    scene.do(OpenInventory())
    let_play(scene, 90, bot_class)
    assert scene.state.won


def test_a_bot_does_not_give_up_on_an_enemy_that_was_only_waiting_its_turn():
    scene = Scene("@...M")
    bot, munk = CarefulBot(scene.content, 0), scene.monster("M")
    assert not bot.gave_up_on(scene.state, munk)
    scene.state.tick += PATIENCE + 1
    assert bot.gave_up_on(scene.state, munk)
    scene.state.kills += 1
    assert not bot.gave_up_on(scene.state, munk)
