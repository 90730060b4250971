"""The terminal front end, played through the real command line."""

import io
import os
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from wickhollow.adventures.squirrel import ADVENTURE
from wickhollow.cli import ADVENTURES, main
from wickhollow.core.adventure import Outing, OutingEnded, Setup
from wickhollow.core.dialogue import Choice, Question
from wickhollow.files.home import Home
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run
from wickhollow.shell.terminal import play_in_terminal, understand

PLAY = ["play", "squirrel", "--text"]
TWO_COMPUTERS = "2\n2\n2\n"


@pytest.fixture
def play(monkeypatch, capsys):
    def play(typed, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main([*PLAY, *(flags or ["--seed", "1"])]) == 0
        return capsys.readouterr().out

    return play


def keeper_of(home):
    return Keeper(Home(home), ADVENTURES)


def test_a_whole_game_against_the_computer(play, home):
    out = play("2\nAnn\n2\n" + "1\n" * 500)
    assert "Ann, where to?" in out and "The Princess Squirrel is free!" in out
    assert out.count(" wins!") == 1
    assert keeper_of(home).find_save("squirrel") is None
    assert len(keeper_of(home).records.best_scores("squirrel")) == 1


def test_playing_again(play):
    assert play(TWO_COMPUTERS + "play again\n" + TWO_COMPUTERS).count(" wins!") == 2


def test_a_wrong_or_empty_answer_is_asked_again(play, home):
    out = play("\n9\nfour\n0\n1\n\n7\n" + "x" * 13 + "\nAnn\n")
    assert out.count("Type a number from 1 to 4") == 4
    assert out.count("Type a number from 1 to 2") == 2
    assert "at most 12 characters" in out
    assert keeper_of(home).find_save("squirrel").state.player.name == "Ann"


@pytest.mark.parametrize("typed", ["2", "2.", "go  EAST"])
def test_a_choice_is_known_by_its_number_or_its_label(typed):
    assert understand(typed, Question("?", [Choice("Stay", "a"), Choice("Go east", "b")])) == "b"


def test_a_file_of_answers_may_come_from_windows(play):
    assert "Ann, choose an upgrade" in play("\ufeff 1 \r\n Ann \r\n")


def test_a_name_stays_text(play):
    out = play("1\n\x1b[2Jx\n[red]:ok:\n")
    assert "[red]:ok:, choose an upgrade" in out
    assert "\x1b" not in out


def test_stopping_and_resuming_plays_the_same_game(play, home):
    seating, half = "2\n1\n2\n", "1\n" * 15
    play(seating + half + half)
    unbroken = keeper_of(home).find_save("squirrel").state
    assert "--resume" in play("2\n" + seating + half)  # 2: start anew
    assert "Robin: level" in play(half, "--resume")
    assert keeper_of(home).find_save("squirrel").state == unbroken


def test_starting_over_a_save_asks_first(play, home):
    play("1\nAnn\n")
    assert "You have a saved run" in play("")
    assert "Ann, choose an upgrade" in play("1\n")


def test_no_color(play, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[36m" in play("")
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[3" not in play("")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signal")
def test_ctrl_c_saves_and_exits_cleanly(home):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "wickhollow", *PLAY]
    # A shell's background jobs inherit an order to ignore Ctrl-C.
    heed = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, text=True, preexec_fn=heed, **pipes) as game:
        game.stdin.write("1\nAnn\n")
        game.stdin.flush()
        assert any("+1 speed" in line for line in game.stdout)
        game.send_signal(signal.SIGINT)
        assert game.wait(timeout=20) == 0
        assert "Saved." in game.stdout.read() and not game.stderr.read()
    assert keeper_of(home).find_save("squirrel").state.player.name == "Ann"


@pytest.mark.parametrize(("outing", "typed"), [("squirrel", TWO_COMPUTERS), ("crawl", "2\n")])
def test_an_outing_is_played_in_words_or_given_up(home, monkeypatch, capsys, outing, typed):
    answers = []

    def step(state, content, commands):
        answers.extend(commands)
        return []

    host = replace(
        ADVENTURE,
        name="host",
        step=step,
        outing=lambda state: None if answers else Outing(outing, Setup(1)),
        giving_up=lambda state, content: "This will kill you.",
    )
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    keeper = Keeper(Home(home), {**ADVENTURES, "host": host})
    play_in_terminal(keeper, new_run(host, Setup(1)), resumed=False)
    assert answers == [OutingEnded(won=False)]
    said = capsys.readouterr().out
    assert ("needs the window" in said and "This will kill you." in said) == (outing == "crawl")
