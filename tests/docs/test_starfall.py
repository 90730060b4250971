"""The sixth adventure of the last lesson."""

import os
import re
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from examples import starfall
from tests.docs.pages import TOP, read
from wickhollow.workshop.new_game import STARTER_GAME
from wickhollow.workshop.simulate import play_one

FILE = TOP / "examples" / "starfall.py"


def test_it_is_under_150_lines():
    assert len(read(FILE).splitlines()) < 150


@pytest.mark.parametrize("seed", range(5))
def test_its_bot_wins_and_standing_still_loses(seed):
    class Idler:
        def commands(self, state):
            return []

    idle = replace(starfall.ADVENTURE, bots={"idle": lambda content, seed: Idler()})
    assert play_one(starfall.ADVENTURE, None, "careful", seed).ending.won
    assert not play_one(idle, None, "idle", seed).ending.won


def test_it_is_played_saved_continued_and_ended_in_the_games_own_menus(player):
    app = player.app
    app.keeper.adventures, app.pack = {"starfall": starfall.ADVENTURE}, starfall.PACK
    app.media.use_pack(starfall.PACK)
    for label in ("Start Game", "Starfall", "Begin"):
        player.choose(label)
        app.draw()
    start = player.state.x
    player.press("d")
    player.wait(0.5)
    player.release("d")
    stopped_at = player.state.x
    assert stopped_at > start

    player.tap("escape")
    for label in ("Save and leave", "Start Game", "Starfall", "Continue"):
        player.choose(label)
    assert player.state.x == stopped_at and player.state.stars
    player.tap("enter")
    player.wait_until(lambda: player.screen_name == "EndScreen")
    app.draw()
    assert len(app.keeper.records.best_scores("starfall")) == 1


def test_the_command_on_the_page_opens_a_game(new_display, home):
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


@pytest.mark.parametrize("file", [FILE, STARTER_GAME], ids=lambda file: file.name)
def test_every_name_that_it_imports_is_listed_as_promised(file):
    promised = read(TOP / "docs" / "playing.md")
    imports = re.findall(r"^from wickhollow\.(\S+) import (.+)$", read(file), re.MULTILINE)
    assert imports
    for module, names in imports:
        (row,) = re.findall(rf"^\| `{module}` \|.*", promised, re.MULTILINE)
        assert all(f"`{name}`" in row for name in names.split(", "))
