"""A program written against a release keeps working. This one is the release's own example."""

import os
import runpy
import subprocess
import sys
import time

from tests.recorded.games import trace
from tests.shell.released import SAMPLES
from wickhollow.core.adventure import Setup

FILE = SAMPLES / "starfall" / "starfall.py"


def test_its_bot_plays_the_game_that_it_played_then():
    adventure = runpy.run_path(FILE)["ADVENTURE"]
    state, bot = adventure.new_game(None, Setup(1)), adventure.bots["careful"](None, 1)
    last_step, ending = trace(adventure, state, None, bot, 10_000, adventure.most_steps)[-2:]
    assert last_step.startswith("step 1206 |")
    assert ending == "True | A skyful! | You caught 20 of the 20 stars. | 20 | {}"


def test_it_is_steered_drawn_and_ended_in_the_window(player):
    starfall = runpy.run_path(FILE)
    state = player.start(starfall["ADVENTURE"], pack=starfall["PACK"])
    start = state.x
    player.press("d")
    player.wait(0.5)
    assert state.x > start
    player.wait_until(lambda: player.screen_name == "EndScreen")
    player.app.draw()
    assert len(player.app.keeper.records.best_scores("starfall")) == 1


def test_as_a_program_it_goes_from_the_menu_into_a_game(new_display, home):
    """Enter goes through the menus. A run is saved as it begins, which tells us that it has."""
    environment = os.environ | {"DISPLAY": new_display()}
    game = subprocess.Popen([sys.executable, FILE], env=environment, stderr=subprocess.PIPE)
    try:
        deadline = time.monotonic() + 30
        while not (home / "saves" / "starfall.json").exists():
            assert game.poll() is None, game.stderr.read()
            assert time.monotonic() < deadline, "no run began"
            subprocess.run(
                ["xdotool", "key", "Return", "sleep", "0.2"], env=environment, check=True
            )
    finally:
        game.kill()
        game.communicate()


def test_as_a_program_it_lets_its_bot_play(monkeypatch):
    opened = []
    monkeypatch.setattr(sys, "argv", [str(FILE), "--bot"])
    monkeypatch.setattr("wickhollow.shell.launch.open_game", lambda *a, pack: opened.extend(a))
    runpy.run_path(FILE, run_name="__main__")
    _, run = opened
    assert run.is_trial and run.bot.commands(run.state) == []
