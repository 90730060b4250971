"""The Town is fair: every class can win, and the choices matter."""

import copy
from collections import Counter

import pytest

from tests.town.scenes import CONTENT, do, of_kind
from wickhollow.adventures.town import ADVENTURE
from wickhollow.adventures.town.rules.state import new_game
from wickhollow.core.adventure import Refused, Setup
from wickhollow.workshop.simulate import play_one

RUNS_A_CLASS = 400


def win_rates(bot):
    runs, wins = Counter(), Counter()
    for seed in range(3 * RUNS_A_CLASS):
        result = play_one(ADVENTURE, CONTENT, bot, seed)
        assert result.ending
        tally = ADVENTURE.tally(result.state)
        runs[tally["runs_by_class"]] += 1
        wins[tally.get("wins_by_class")] += result.ending.won
    assert runs == dict.fromkeys(CONTENT.classes, RUNS_A_CLASS)
    return {name: 100 * wins[name] / RUNS_A_CLASS for name in runs}


def test_each_class_wins_45_to_70_percent_played_well_and_15_points_less_carelessly():
    careful, careless = win_rates("careful"), win_rates("careless")
    for name in CONTENT.classes:
        assert 45 <= careful[name] <= 70
        assert careless[name] <= careful[name] - 15


@pytest.mark.parametrize("name", ADVENTURE.bots)
def test_a_bot_leaves_the_state_alone_and_is_never_refused(name):
    state, bot = new_game(CONTENT, Setup(4)), ADVENTURE.bots[name](CONTENT, 4)
    while not state.over:
        before = copy.deepcopy(state)
        commands = bot.commands(state)
        assert state == before
        assert not of_kind(Refused, do(state, *commands))
