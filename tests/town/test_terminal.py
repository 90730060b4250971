"""The Town as numbered choices."""

import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.town.scenes import CONTENT, do
from wickhollow.adventures.town.narrator import TownNarrator
from wickhollow.adventures.town.rules.commands import choices
from wickhollow.adventures.town.rules.state import new_game
from wickhollow.cli import main
from wickhollow.core.adventure import OutingEnded, Setup


@pytest.fixture
def play(monkeypatch, capsys):
    def play(answers, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(answers) + "\n"))
        assert main(["play", "town", "--text", *flags]) == 0
        return " ".join(capsys.readouterr().out.split())

    return play


def test_the_classes_show_their_stats_and_inspecting_shows_what_is_left(play):
    knight = CONTENT.classes["Knight"]
    text = play(["1", "1", "1", "2", "1", "4"], "--seed", "1")
    assert f"Knight. Hit points: {knight.hit_points}. Damage: {knight.damage}." in text
    assert "Weak to: steel" in text
    assert "Go in yourself" not in text
    left = re.findall(r"You have (\d+) left", text)[-1]
    sheet = (
        f"Hit points: {left} of {knight.hit_points}. Damage: {knight.damage}. Damage type: steel"
    )
    assert sheet in text


def test_a_run_stops_at_the_end_of_input_and_goes_on_from_there(play):
    play(["mage", "enter a dungeon", "3"], "--seed", "1")
    assert "You face the Ice Dragon" in play([], "--resume")


def test_the_tavern_plays_in_the_terminal(play):
    text = play(["1", "5", *["1"] * 8], "--seed", "1")
    assert "The regulars make room" in text
    assert "Old Tam" in text


@given(st.integers(0, 10**6), st.lists(st.integers(0, 59), min_size=40, max_size=60))
def test_the_narrator_has_words_for_whatever_happens(seed, picks):
    state = new_game(CONTENT, Setup(seed))
    narrator = TownNarrator(state, CONTENT)
    for pick in picks:
        offered = choices(state, CONTENT)
        command = (
            OutingEnded(pick % 2 == 0) if state.outing else offered[pick % len(offered)].command
        )
        events = do(state, command)
        assert len(narrator.tell(events)) >= len(events) > 0
