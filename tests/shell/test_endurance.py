import pytest

from tests.endurance import MOST_GROWTH_MEGABYTES, Monkey, megabytes_in_use
from wickhollow.cli import ADVENTURES


@pytest.mark.parametrize("name", ADVENTURES)
def test_random_input_breaks_nothing_and_leaks_nothing(player, name):
    monkey = Monkey(player, name, seed=1)
    monkey.play_a_round(gestures=200, head_start=0.15)
    before = megabytes_in_use(player)
    monkey.play_a_round(gestures=200, head_start=0.15)
    assert megabytes_in_use(player) - before < MOST_GROWTH_MEGABYTES
    assert monkey.screens_seen["PlayScreen"] > 100
