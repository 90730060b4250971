import pytest

from tests.endurance import Monkey, in_use, leaks
from wickhollow.cli import ADVENTURES
from wickhollow.media.binding import rl


def leaks_in_two_rounds(monkey):
    measures = []
    for _ in range(2):
        monkey.play_a_round(gestures=200, head_start=0.15)
        measures.append(in_use(monkey.player))
    return leaks(measures)


@pytest.mark.parametrize("name", ADVENTURES)
def test_random_input_breaks_nothing_and_leaks_nothing(player, name):
    monkey = Monkey(player, name, seed=1)
    assert leaks_in_two_rounds(monkey) == {}
    assert monkey.screens_seen["PlayScreen"] > 100


def forget_to_close_the_view(player, monkeypatch):
    player.start("crawl")
    monkeypatch.setattr(type(player.view), "close", lambda view: None)


def forget_to_free_images(player, monkeypatch):
    monkeypatch.setattr(rl, "UnloadImage", lambda image: None)


def keep_every_ticks_input(player, monkeypatch):
    kept, next_tick = [], player.app.queue.next_tick

    def next_tick_and_keep():
        kept.append(next_tick())
        return kept[-1]

    monkeypatch.setattr(player.app.queue, "next_tick", next_tick_and_keep)


@pytest.mark.parametrize(
    ("mistake", "leaked"),
    [
        (forget_to_close_the_view, "textures"),
        (forget_to_free_images, "megabytes"),
        (keep_every_ticks_input, "Python objects"),
    ],
)
def test_a_real_leak_is_noticed(player, monkeypatch, mistake, leaked):
    mistake(player, monkeypatch)
    assert leaked in leaks_in_two_rounds(Monkey(player, "crawl", seed=1))
