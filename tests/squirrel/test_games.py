"""Whole games between computers, and saves made in the middle of them."""

from collections import Counter
from dataclasses import replace
from statistics import median

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.squirrel.table import arrive, content, do, game, named, trail_in
from wickhollow.adventures.squirrel import ADVENTURE
from wickhollow.adventures.squirrel.bots import careful_choice
from wickhollow.adventures.squirrel.rules.board import Board
from wickhollow.adventures.squirrel.rules.commands import (
    Challenge,
    Drink,
    Flee,
    LetBe,
    Move,
    Roll,
    Strike,
)
from wickhollow.adventures.squirrel.rules.state import Phase, State
from wickhollow.core.adventure import Refused, Setup
from wickhollow.workshop.simulate import play_one


def played(state, rules, steps=ADVENTURE.most_steps):
    bot, events = ADVENTURE.bots["careful"](rules, 0), []
    for _ in range(steps):
        if state.phase is not Phase.OVER:
            events += ADVENTURE.step(state, rules, bot.commands(state))
    return events


def test_computer_games_end_and_no_seat_is_favoured():
    results = [play_one(ADVENTURE, content(), "careful", seed) for seed in range(120)]
    wins = Counter(ADVENTURE.tally(result.state)["wins_by_seat"] for result in results)
    assert all(0.15 <= wins[seat] / len(results) <= 0.35 for seat in "1234")
    assert sum(result.ending.won for result in results) == wins["1"]
    figures = [ADVENTURE.figures(result.state) for result in results]
    assert median(one["rounds"] for one in figures) <= 16
    assert min(one["boss_strikes"] for one in figures) >= 2
    assert sum(one["boss_attempts"] > 1 for one in figures) >= 6  # some gambles are lost


def test_carelessness_seldom_wins():
    results = [play_one(ADVENTURE, content(), "careless", seed) for seed in range(20)]
    assert sum(result.ending.won for result in results) < 2


@settings(max_examples=12)
@given(seed=st.integers(0, 999), steps=st.integers(0, 250))
def test_saving_and_loading_changes_nothing_that_follows(seed, steps):
    state = ADVENTURE.new_game(content(), Setup(seed))
    before = played(state, content(), steps)
    loaded = msgspec.json.decode(msgspec.json.encode(state), type=State)
    ADVENTURE.refit(loaded, content())
    after = played(state, content())
    assert played(loaded, content()) == after
    assert loaded == state
    assert not any(isinstance(event, Refused) for event in before + after)


def test_a_save_of_nobodys_turn_is_refused():
    damaged = msgspec.to_builtins(game(seats=2)) | {"turn": 2}
    with pytest.raises(msgspec.ValidationError, match="nobody"):
        msgspec.convert(damaged, State)


def test_a_save_outlasts_the_loss_of_its_items_enemy_and_space():
    state, key = game(health=2), trail_in("Ocean")
    state.player.weapon, state.items = "Dagger", {key: ["Rune Sword"], named("Igloo"): ["Dagger"]}
    arrive(state, key, 1)
    spaces = {
        other: replace(space, neighbours=[one for one in space.neighbours if one != key])
        for other, space in content().board.spaces.items()
        if other != key
    }
    changed = replace(
        content(),
        board=Board(spaces),
        items={name: item for name, item in content().items.items() if name != "Dagger"},
        enemies={name: one for name, one in content().enemies.items() if "Ocean" not in name},
    )
    ADVENTURE.refit(state, changed)
    assert (state.player.space, state.player.weapon, state.items) == (state.player.start, "", {})
    assert state.fight.enemy == "Woodlands Squirrel"


def test_the_computer_drinks_or_flees_rather_than_fall():
    state = game()
    arrive(state, trail_in("Ice"))
    do(state, Strike(), 1)
    assert careful_choice(state, content()) == Flee()
    state.player.potions = ["Health Potion"]
    assert careful_choice(state, content()) == Drink()


@pytest.mark.parametrize(("rival_upgrades", "goes_in"), [(0, False), (20, True)])
def test_only_a_trailing_computer_gambles_on_the_guardian(rival_upgrades, goes_in):
    princess = content().board.princess
    state = game(content().board.spaces[princess].neighbours[0], health=3, attack=6)  # 58% to win
    state.players[1].upgrades = ["attack"] * rival_upgrades
    do(state, Roll(), 2)
    assert (careful_choice(state, content()) == Move(princess)) == goes_in


def test_the_computer_challenges_only_for_what_is_worth_a_wound():
    for weapon, choice in (("Rune Sword", Challenge(1, "Rune Sword")), ("Dagger", LetBe())):
        state = game()
        state.players[1].weapon = weapon
        arrive(state, state.players[1].space)
        assert careful_choice(state, content()) == choice


def test_the_computer_arms_itself_and_faces_the_guardian_only_when_ready():
    state = game(attack=1)
    state.items[named("Old Mill")] = ["Bronze Sword"]
    do(state, Roll(), 6)
    assert careful_choice(state, content()) == Move(named("Old Mill"))
    princess = content().board.princess
    for upgrades, goes_in in ((1, False), (5, True)):
        state = game(content().board.spaces[princess].neighbours[0], upgrades, upgrades)
        do(state, Roll(), 2)
        assert (careful_choice(state, content()) == Move(princess)) == goes_in
