"""Each solution is taken from its page, applied to a copy of the game, and does what it says."""

import re

import pytest

from tests.docs import probes
from tests.docs.pages import LESSONS, blocks


@pytest.fixture
def solve(game):
    """Returns what a function of probes.py finds before and after a lesson's solution."""

    def apply(block):
        if block.language == "toml":  # a file of a pack
            file = game.folder / re.search(r"`(.+)`", block.introduction)[1]
            file.parent.mkdir(parents=True)
            file.write_text(block.code, encoding="utf-8")
        else:
            game.apply(block)

    def solve(lesson, name, *arguments):
        probe = getattr(probes, name)
        before = game.measure(probe, *arguments)
        for block in blocks(LESSONS[lesson - 1]):
            if block.is_solution:
                apply(block)
        return before, game.measure(probe, *arguments)

    return solve


def test_1_a_death_sparks_and_shakes_and_changes_no_rule(solve, new_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", new_display())
    before, after = solve(1, "the_first_kill")
    assert after["sparks"] > before["sparks"] + 50 and after["shake"] > before["shake"]
    assert after["game"] == before["game"]


def test_2_the_game_runs_twice_as_fast(solve):
    assert solve(2, "ticks_in_sixty_frames") == (60, 120)


def test_3_a_slack_path_is_longer_and_has_more_corners(solve):
    before, after = solve(3, "a_walk_across_a_room")
    assert before["arrived"] and after["arrived"]
    assert after["points"] > before["points"] and after["length"] > before["length"]


def test_4_rats_stop_at_a_distance_and_fire(solve):
    before, after = solve(4, "a_rat_across_the_room", "rats")
    assert before["shots"] == 0 and before["tiles_away"] < 2
    assert after["shots"] > 0 and after["tiles_away"] > 4


def test_5_venom_becomes_rare_and_the_bot_wins_more_often(solve):
    before, after = solve(5, "potion_luck")
    assert after["venom"] < before["venom"] / 3 and after["wins"] > before["wins"]


def test_6_stars_fall_faster_and_the_bot_can_still_win(solve):
    before, after = solve(6, "falling_stars")
    assert len(set(before["speeds"])) == 1
    assert after["speeds"] == sorted(set(after["speeds"])) and after["bot_wins"] > 0


def test_every_lesson_has_a_test_here():
    numbers = re.findall(r"^test_(\d+)_", "\n".join(globals()), re.MULTILINE)
    assert list(map(int, numbers)) == [int(page.name[:2]) for page in LESSONS]
