"""The last fight: no gear makes it short, and a run of the release can still win it."""

from dataclasses import replace

import pytest

from tests.crawl.scenes import shipped
from tests.recorded.games import ADVENTURES
from tests.shell.released import released_saves, resume
from wickhollow.adventures.crawl import ADVENTURE
from wickhollow.adventures.crawl.bots.careful import CarefulBot
from wickhollow.adventures.crawl.rules.commands import ClickGround, ClickThing, Use
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.doors import mark_done
from wickhollow.adventures.crawl.rules.floors import enter_floor
from wickhollow.adventures.crawl.rules.gear import outfit
from wickhollow.adventures.crawl.rules.grid import center_of, tile_at
from wickhollow.adventures.crawl.rules.sight import monsters_in_view
from wickhollow.adventures.crawl.rules.state import floor_plan
from wickhollow.core.adventure import Setup
from wickhollow.core.ticks import seconds, ticks

BEFORE_THE_THRONE = (27, 13)
BY_THE_WEST_LEVER = (16, 8)
QUICKEST = [Item("Bow", 9), Item("Battle Fork", 13), Item("Awesome Sword", 13)]
MODERATOR = 98
WHAT_BRINGS_HIM_BACK = [134, 139, 165, 166, 167, 168, 169, 170]  # levers, then Sneks, then Trolls


@pytest.mark.parametrize("weapon", QUICKEST, ids=str)
def test_no_gear_ends_the_fight_in_under_20_seconds(weapon):
    """This hero never dodges, is always furious, and goes straight for what holds the fight up."""
    content = shipped()
    state = ADVENTURE.new_game(content, Setup(1, health_boon=10_000))
    outfit(state.hero, content, [weapon, *[Item("Fury Potion")] * 6, *[Item("Fireballs")] * 6])
    enter_floor(state, content, "floor_8.tmx")
    state.hero.position = center_of(BEFORE_THE_THRONE)
    floor, props = state.floor, floor_plan(state, content).props
    while MODERATOR not in floor.done:
        assert state.tick < ticks(300) and not state.over
        left = [id for id in WHAT_BRINGS_HIM_BACK if id not in floor.done]
        id = MODERATOR if floor.monster(MODERATOR) else left[0]
        place = (floor.monster(id) or props[id]).position
        go = ClickThing(id) if tile_at(place) in floor.in_view else ClickGround(place)
        ADVENTURE.step(state, content, [Use("Fury Potion"), Use("Fireballs"), go])
    assert seconds(state.story.boss_ticks) >= 20


def test_the_whole_ban_wave_comes_to_a_hero_at_the_far_wall():
    content = shipped()
    state = ADVENTURE.new_game(content, Setup(1, health_boon=10_000))
    enter_floor(state, content, "floor_8.tmx")
    plan = floor_plan(state, content)
    state.hero.position = center_of(BY_THE_WEST_LEVER)
    state.floor.monsters.clear()
    for id in plan.monsters[WHAT_BRINGS_HIM_BACK[2]].openers:
        mark_done(state, content, id)
    for _ in range(ticks(20)):
        ADVENTURE.step(state, content, [])
    assert len(state.floor.monsters) > 4
    assert monsters_in_view(state.floor) == state.floor.monsters


@pytest.mark.parametrize("moment", [it for it in released_saves("crawl") if "floor 8" in it][-2:])
def test_a_run_of_the_release_can_be_finished(home, moment):
    run = resume(ADVENTURES, home, "crawl", released_saves("crawl")[moment])
    run.state.setup = replace(run.state.setup, damage_taken=25)
    bot = CarefulBot(run.content, 1)
    while not run.state.over:
        assert run.state.tick < ADVENTURE.most_steps
        ADVENTURE.step(run.state, run.content, bot.commands(run.state))
    assert run.state.won
