"""The race in a window, at the pace that a player sees."""

from statistics import median

import pytest

from tests.squirrel.table import arrive, content, do, game, trail_in
from wickhollow.adventures.squirrel import ADVENTURE
from wickhollow.adventures.squirrel.rules.commands import Roll
from wickhollow.adventures.squirrel.rules.state import Phase, Sitter
from wickhollow.adventures.squirrel.view.outfits import outfits
from wickhollow.core.adventure import Setup
from wickhollow.core.ticks import seconds
from wickhollow.shell.run import Run, new_run


@pytest.fixture(autouse=True)
def seldom_drawn(monkeypatch):
    monkeypatch.setattr("tests.player.DRAW_EVERY", 60)


def continued(player, state):
    player.play(Run(ADVENTURE, content(), state))
    player.wait_until(lambda: player.view.prompt)


def test_a_computers_turn_takes_about_two_seconds_of_game_time(player):
    state = game(seats=4)
    for one in state.players:
        one.sitter, one.upgrades = Sitter.COMPUTER, ["speed", "attack"]
    player.play(Run(ADVENTURE, content(), state))
    shown, lengths = player.view.director.shown, []
    for _ in range(12):
        turn, began = shown.turn, player.view.age
        player.wait_until(lambda turn=turn: shown.turn != turn)
        lengths.append(seconds(player.view.age - began))
    assert 1.3 <= median(lengths) <= 2.5


def test_a_foregone_fight_takes_one_click(player):
    state = game()
    arrive(state, trail_in("Woodland"), 1)
    continued(player, state)
    player.click(player.view.prompt.buttons[0].area.center)
    assert (state.fight, state.players[0].squirrels_beaten) == (None, 1)


def test_a_challenge_by_keyboard_is_acted_out(player):
    state = game()
    state.players[1].weapon, state.players[1].potions = "Dagger", ["Health Potion"]
    state.dice.fraction()  # so that the challenger rolls higher
    arrive(state, state.players[1].space)
    continued(player, state)
    player.tap("down", "enter")
    director = player.view.director
    player.wait_until(lambda: director.tray.result == "Won!")
    assert [one.potions for one in director.shown.players] == [["Health Potion"], []]


def test_a_potion_can_be_drunk_by_mouse_before_a_move(player):
    state = game(speed=0)
    state.player.potions, state.player.health = ["Health Potion"], 3
    do(state, Roll())
    continued(player, state)
    player.click(player.view.prompt.buttons[-1].area.center)
    assert (state.player.health, state.phase) == (10, Phase.MOVE)


def test_hammering_on_enter_through_a_scene_makes_no_choice(player):
    state = game()
    continued(player, state)
    player.tap("enter")
    for _ in range(20):
        player.wait(0.15)
        player.tap("enter")
    assert (state.turn, state.phase, bool(player.view.prompt)) == (0, Phase.MOVE, True)
    player.wait(0.6)
    player.tap("enter")
    assert state.players[0].space != state.players[0].start


def test_a_press_that_chooses_does_not_go_on_to_skip(player):
    continued(player, game())
    player.press("enter")
    player.wait(0.5)
    assert player.view.is_busy() and not player.view.skips
    player.release("enter")
    player.press("enter")
    player.wait(0.5)
    assert player.view.skips


@pytest.mark.parametrize("name", ["knight", "ranger", "mage", "a_packs_own"])
def test_the_towns_hero_looks_like_none_of_the_regulars(player, name):
    looks = {"portrait": f"town/portraits/{name}", "colors": f"town/colors/{name}"}
    setup = Setup(1, company=("Tam", "Meg", "Dob"), hero_name="Hero", **looks)
    player.play(new_run(ADVENTURE, setup))
    player.app.draw()
    assert len({outfit.color for outfit in outfits(setup)}) == 4
    assert outfits(setup)[0].name == ("seat_1" if name == "a_packs_own" else name)
