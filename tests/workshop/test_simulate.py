"""The figures that `simulate` prints, and the command that it gives for watching a run."""

import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.workshop.tiny_adventure import ODD_NAME, TINY, plan
from wickhollow import cli
from wickhollow.core.adventure import Glance
from wickhollow.workshop.balance.playing import Diary, Outcome
from wickhollow.workshop.balance.summary import Rate, Summary
from wickhollow.workshop.simulate import play_one, show_simulation


def printed(capsys, plan, as_json=False):
    show_simulation(plan, jobs=1, as_json=as_json, report=None)
    out, err = capsys.readouterr()
    assert err == ""
    return out


def rows(text):
    return [" ".join(line.split()) for line in text.splitlines()]


@pytest.mark.parametrize(
    ("count", "out_of", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_intervals_have_their_known_values(count, out_of, interval):
    assert Rate(count, out_of).interval() == pytest.approx(interval, abs=0.0001)


@given(st.integers(0, 500), st.integers(1, 500))
def test_an_interval_holds_its_rate_and_narrows_with_more_runs(wins, losses):
    rate = Rate(wins, wins + losses)
    low, high = rate.interval()
    assert 0 <= low <= rate.share + 1e-12 < high <= 1
    surer_low, surer_high = Rate(4 * wins, 4 * (wins + losses)).interval()
    assert surer_high - surer_low < high - low


def test_the_json_has_counts_tallies_and_seeds(capsys):
    assert json.loads(printed(capsys, plan(), as_json=True)) == {
        "adventure": "tiny",
        "bot": "careful",
        "first_seed": 0,
        "runs": 8,
        "wins": 2,
        "losses": 4,
        "stuck": 2,
        "win_rate": 0.25,
        "win_rate_interval": [0.0715, 0.5907],
        "game_seconds": 26,
        "runs_by_class": {"Even": 4, ODD_NAME: 4},
        "wins_by_class": {"Even": 2},
        "lost_seeds": [1, 2, 5, 6],
        "stuck_seeds": [3, 7],
    }


def test_a_game_of_turns_has_no_game_seconds(capsys):
    assert cli.main(["simulate", "town", "--runs", "3", "--jobs", "1", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["runs"] == 3
    assert "game_seconds" not in figures


def test_the_table_gives_each_class_its_own_rate_even_with_no_wins(capsys):
    lines = rows(printed(capsys, plan()))
    assert "Won 2 of 8 25% 7-59%" in lines
    assert "Even 2 of 4 50% 15-85%" in lines
    assert "$\\oops$ <b>&地\\x1b[31m 0 of 4 0% 0-49%" in lines
    assert lines[-3:] == [
        "Lost seeds: 1, 2, 5, 6",
        "Stuck seeds: 3, 7",
        "Watch one: wickhollow play tiny --bot careful --seed 3",
    ]


def test_seats_share_all_the_runs_and_go_by_number():
    outcomes = [Outcome(0, 1, None, {"wins_by_seat": seat}, Diary()) for seat in ["10", "2", "10"]]
    rates = Summary(plan(3), outcomes).breakdowns()["Wins by seat"]
    assert list(rates.items()) == [("2", Rate(1, 3)), ("10", Rate(2, 3))]


def test_a_long_list_of_seeds_is_cut_short(capsys):
    assert "37, 38 and 5 more (--json lists all)" in printed(capsys, plan(50))


def test_the_command_to_watch_carries_the_pack(capsys):
    pack = Path("Jo's $5 pack")
    command = printed(capsys, replace(plan(), pack=pack)).split("Watch one: ")[1]
    assert shlex.split(command)[-2:] == ["--pack", str(pack)]


@pytest.mark.parametrize("words", ["--runs 0", "--runs 100001", "--jobs 0", "--jobs many"])
def test_a_senseless_count_is_a_wrong_call(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["simulate", "town", *words.split()])
    assert words.split()[0] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("name", cli.ADVENTURES)
def test_keeping_a_diary_changes_nothing(name):
    adventure = replace(cli.ADVENTURES[name], most_steps=300)
    content, diary = adventure.load_content(None), Diary()
    watched = play_one(adventure, content, "careful", 3, diary)
    assert watched == play_one(adventure, content, "careful", 3)
    assert all(0 <= health <= 1 for health in diary.health)


@pytest.mark.parametrize("name", cli.ADVENTURES)
def test_the_command_to_watch_plays_the_same_run(name, player, capsys, monkeypatch):
    """Each run is cut short, which makes it stuck, and so one that `simulate` offers to show."""
    real = cli.ADVENTURES[name]
    adventure = replace(real, most_steps=600 if real.real_time else 8)
    monkeypatch.setattr(cli, "ADVENTURES", {name: adventure})
    cli.main(["simulate", name, "--runs", "1", "--seed", "5"])
    command = capsys.readouterr().out.split("Watch one: wickhollow ")[1]
    simulated = play_one(adventure, adventure.load_content(None), "careful", 5)

    player.play(cli.fresh_run(cli.make_parser().parse_args(shlex.split(command))))
    assert player.state != simulated.state
    player.wait_until(lambda: player.state == simulated.state, seconds=120)


def test_the_seats_of_one_round_are_one_place():
    def glance(state, content):
        return Glance(f"Round {state.tick // 2}, seat {state.tick % 2}", 1)

    turns, diary = replace(TINY, real_time=False, glance=glance, most_steps=3), Diary()
    play_one(turns, None, "careful", 0, diary)
    assert list(diary.visits) == ["Round 0", "Round 1"]


def test_time_with_empty_hands_counts_too():
    diary = Diary()
    for gear in ("", "", "Axe"):
        diary.note(Glance("Hall", 1, gear))
    assert diary.visits["Hall"].gear == {"Nothing": 2, "Axe": 1}


def test_each_lists_every_run_with_its_own_figures_and_mode(monkeypatch, capsys):
    def figures(state):
        return {"modes": state.setup.modes}

    town = replace(cli.ADVENTURES["town"], modes={"Very hard": "Ouch"}, figures=figures)
    monkeypatch.setitem(cli.ADVENTURES, "town", town)
    words = ["simulate", "town", "--runs", "6", "--jobs", "1", "--json", "--very-hard"]
    assert cli.main([*words, "--each"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [run["seed"] for run in found["each"] if not run["won"]] == found["lost_seeds"] != []
    assert all(run["place"] and run["modes"] == ["Very hard"] for run in found["each"])
    assert all(run["hurt_by"] for run in found["each"] if not run["won"])
    assert cli.main(words) == 0 and "each" not in json.loads(capsys.readouterr().out)
    with pytest.raises(SystemExit, match="2"):
        cli.main(["simulate", "duel", "--very-hard"])
