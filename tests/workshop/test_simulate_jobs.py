"""`simulate` in several processes, and on a real terminal."""

import multiprocessing
import os
import re
import select
import signal
import subprocess
import sys
import time

import pytest

from tests.workshop.tiny_adventure import plan
from wickhollow import cli
from wickhollow.shell.errors import INTERRUPTED
from wickhollow.workshop.balance.workers import ctrl_c_held_back, play_all

SIMULATE = [sys.executable, "-m", "wickhollow", "simulate", "town"]
needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals and signals")


def test_any_number_of_jobs_gives_the_same_outcomes():
    many = plan(40, keeps_diaries=True)
    assert list(play_all(many, jobs=3)) == list(play_all(many, jobs=1))


def test_other_processes_do_the_playing_and_are_stopped_with_it():
    outcomes = play_all(plan(1000, "process"), jobs=2)
    assert next(outcomes).labels["process"] != str(os.getpid())
    outcomes.close()
    assert multiprocessing.active_children() == []


def test_workers_play_a_pack_as_one_process_does(tmp_path, capsys):
    (tmp_path / "crawl").mkdir()
    (tmp_path / "crawl" / "game.toml").write_text('first_floor = "floor_8.tmx"\n[hero]\nhealth = 1')
    words = ["simulate", "crawl", "--runs", "2", "--bot", "careless", "--pack", str(tmp_path)]
    outputs = []
    for jobs in "12":
        assert cli.main([*words, "--json", "--jobs", jobs]) == 0
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert '"wins": 0' in outputs[0]


def test_a_problem_in_a_pack_is_told_once(tmp_path, capfd):
    (tmp_path / "crawl").mkdir()
    (tmp_path / "crawl" / "game.toml").write_text("[hero]\nhealth = -1")
    assert cli.main(["simulate", "crawl", "--pack", str(tmp_path), "--jobs", "2"]) == 1
    out, err = capfd.readouterr()
    assert out == ""
    assert len(err.splitlines()) == 1
    assert "game.toml" in err


@pytest.fixture
def terminal():
    """Starts a command whose standard error is a terminal, in a process group of its own."""
    screen, device = os.openpty()
    started = []

    def start(*words):
        process = subprocess.Popen(
            [*SIMULATE, *words],
            stdout=subprocess.PIPE,
            stderr=device,
            env=os.environ | {"TERM": "xterm"},
            process_group=0,
            # Tests that run in the background are deaf to Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(device)
        started.append(process)
        return process, screen

    yield start
    for process in started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()
    os.close(screen)


def read(screen, until=None):
    """What the terminal shows, up to `until` or until every process has let go of it."""
    shown, deadline = b"", time.monotonic() + 60
    while not (until and re.search(until, shown)):
        assert select.select([screen], [], [], max(0, deadline - time.monotonic()))[0], shown
        try:
            more = os.read(screen, 4096)
        except OSError:  # how Linux says that the other end is closed
            more = b""
        if not more:
            break
        shown += more
    return shown


@needs_posix
def test_a_terminal_has_a_bar_and_ctrl_c_ends_everything_quietly(terminal):
    process, screen = terminal("--runs", "100000", "--jobs", "2")
    assert b"Playing" in read(screen, until=rb"\d:\d\d:\d\d")  # an estimate: runs have ended
    os.killpg(process.pid, signal.SIGINT)  # a terminal sends Ctrl-C to the whole group
    rest = read(screen)
    assert process.wait() == INTERRUPTED
    assert b"Traceback" not in rest
    assert b"Warning" not in rest


@needs_posix
def test_json_never_has_a_bar(terminal):
    process, screen = terminal("--runs", "2", "--jobs", "1", "--json")
    assert read(screen) == b""
    assert process.stdout.read().startswith(b"{")


@needs_posix
def test_a_ctrl_c_while_the_workers_start_is_not_lost():
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    started = False
    with pytest.raises(KeyboardInterrupt), ctrl_c_held_back():
        signal.raise_signal(signal.SIGINT)
        started = True
    signal.signal(signal.SIGINT, usual)
    assert started
