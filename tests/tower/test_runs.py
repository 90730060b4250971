import copy

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tower.fights import CONTENT, fight, play
from wickhollow.adventures.tower import ADVENTURE
from wickhollow.adventures.tower.bots import MOVES, CarefulBot
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.commands import Absorb, Dash, HoldShield, NextLine, Steer
from wickhollow.adventures.tower.rules.state import State
from wickhollow.core.adventure import Setup
from wickhollow.core.ticks import REACTION_TICKS
from wickhollow.workshop.simulate import play_one

COMMANDS = [*map(Steer, MOVES), Dash(), HoldShield(True), HoldShield(False), Absorb(), NextLine()]
moves = st.lists(st.tuples(st.integers(1, 90), st.sampled_from(COMMANDS)), min_size=8, max_size=25)


@settings(max_examples=25)
@given(st.integers(0, 999), st.sampled_from(["", "phase 2", "phase 3"]), moves, moves)
def test_saving_and_loading_at_any_step_changes_nothing_that_follows(seed, place, before, after):
    state = ADVENTURE.new_game(CONTENT, Setup(seed, practice=place, damage_taken=75))
    play(state, 400)
    for tick_count, command in before:
        play(state, tick_count, command)
    loaded = msgspec.json.decode(msgspec.json.encode(state), type=State)
    ADVENTURE.refit(loaded, CONTENT)
    for tick_count, command in after:
        assert play(loaded, tick_count, command) == play(state, tick_count, command)
    assert loaded == state


def test_the_careful_bot_wins_most_fights_and_the_careless_one_none():
    def wins(bot):
        return sum(play_one(ADVENTURE, CONTENT, bot, seed).ending.won for seed in range(7))

    assert wins("careful") >= 4
    assert wins("careless") == 0


def test_the_careful_bot_reacts_late_and_leaves_the_state_alone():
    quiet, attacked = fight(), fight()
    begin_attack(attacked, CONTENT, "Rock Slide")
    untouched = copy.deepcopy(attacked)
    answers = []
    for state in (quiet, attacked):
        bot = CarefulBot(CONTENT, 1)
        answers.append([bot.commands(state) for _ in range(REACTION_TICKS + 1)])
    assert answers[0][:-1] == answers[1][:-1]
    assert answers[0][-1] != answers[1][-1]
    assert attacked == untouched
