"""Runs inside the page, where it lets the desktop's own tests play the game.

The page's loop is held, so time passes only when a player waits, as in tests/player.py.
"""

import importlib
import json
import shutil
import sys
import time
from functools import partial
from pathlib import Path
from unittest.mock import MagicMock

import js
from pyodide.ffi import run_sync

from tests.player import Player
from web.browser import pyray
from web.browser.raylib import inputs, window
from web.browser.raylib.keys import NAMES
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.state import BACKPACK
from wickhollow.adventures.crawl.view import bar, overlay
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import seconds
from wickhollow.files.home import usual_folder
from wickhollow.media.binding import rl

# The tests' files import these, but the parts that run here do not use them.
sys.modules.update({name: MagicMock() for name in ("pytest", "hypothesis", "numpy", "PIL")})
sys.modules["pyray"] = pyray

KEY_CODES = {name.lower().replace("_", " "): code for code, name in NAMES.items()}
KEY_CODES |= {str(digit): f"Digit{digit}" for digit in range(10)}
BESIDE_THE_PICTURE = {"escape": "#pause", "q": "#weapon"}


def hold_the_loop(game):
    game.frame = lambda _seconds: ""


def begin_afresh(game):
    game.closing.close()
    shutil.rmtree(usual_folder())
    usual_folder().mkdir()
    js.document.getElementById("screen").focus()
    window.PollInputEvents()
    inputs.tally.by_touch = False
    assert game.open("", "", "") == ""


def desktop_test(name):
    module, function = name.split(":")
    return getattr(importlib.import_module(module), function)


class Mouse(Player):
    """A player with a real mouse and real keys, which the test outside works for it."""

    def __init__(self, game):
        self.game, self.app = game, game.app

    def ask(self, *words):
        run_sync(js.askForAHand(json.dumps([seconds(self.app.age), *words])))

    def pump(self, has_arrived):
        deadline = time.monotonic() + 120
        while True:
            self.game.play(0)
            if has_arrived():
                return self.tick()
            assert time.monotonic() < deadline, "the event never reached the game"
            run_sync(js.Promise.new(lambda done, _: js.setTimeout(done)))

    def move(self, point):
        point = point.rounded()
        self.ask("move", point.x, point.y)
        self.pump(lambda: self.app.queue.mouse.distance_to(point) < 2)

    def press(self, button):
        self.ask("down", KEY_CODES.get(button, button))
        self.pump(lambda: self.has_changed(button))

    def release(self, button):
        self.ask("up", KEY_CODES.get(button, button))
        self.pump(lambda: self.has_changed(button))

    def has_changed(self, button):
        return any(change.button == button for change in self.app.queue.changes)


class Finger(Mouse):
    """A player with one finger and no keys. It cannot point without touching."""

    point, is_down = Vec(), False

    def move(self, point):
        self.point = point.rounded()
        if self.is_down:
            self.ask("touchMove", self.point.x, self.point.y)
            self.pump(lambda: self.app.queue.mouse.distance_to(point) < 2)

    def press(self, button):
        assert button == "mouse left", f"a finger cannot press {button}"
        self.is_down = True
        self.ask("touchStart", self.point.x, self.point.y)
        self.pump(lambda: self.has_changed(button))

    def release(self, button):
        self.is_down = False
        self.ask("touchEnd")
        self.pump(lambda: self.has_changed(button))

    def tap(self, *buttons):
        for button in buttons:
            if button == "i":
                self.click(bar.BACKPACK_BUTTON.center)
            elif button == "f":
                self.click(overlay.MINIMAP.center)
            elif button in BESIDE_THE_PICTURE:
                self.game.play(0)  # which shows the buttons that this adventure has
                self.ask("tap", BESIDE_THE_PICTURE[button])
                self.pump(partial(self.has_changed, button))
                self.tick()
            else:
                super().tap(button)


def race_by_touch(player):
    race = importlib.import_module("tests.squirrel.test_window")
    state = player.start("squirrel")
    player.click(player.view.seating.begin.area.center)
    player.click(race.HURRY_BUTTON.center)
    phases = set()
    while len(phases) < 3:
        race.until_asked(player)
        phases.add(state.phase)
        race.choose_well(player, "mouse left")


def weapons_and_map_by_touch(player):
    state = player.start("crawl")
    state.hero.slots[BACKPACK[0]] = Item("Dagger")
    player.tap("q")
    assert state.hero.weapon == Item("Dagger")
    player.tap("f")
    assert player.view.shows_map and state.inventory_open
    player.click(Vec(320, 180))
    assert not state.inventory_open


def start_and_leave(player, name):
    player.choose("Start Game")
    player.choose(player.app.keeper.adventures[name].title)
    player.choose("Begin")
    player.wait(1)
    assert player.screen.run.ticks >= 60
    player.tap("escape")
    player.choose("Save and leave")
    assert player.app.keeper.find_save(name)


def needs_keys(player, title):
    player.choose("Start Game")
    player.choose(title)
    player.game.play(0)
    assert "needs keys or a pad" in player.screen.text
    player.choose("Back")
    player.choose("Save and leave")


def perform(folder, files, script, file):
    """A chapter's program, under the script that the desktop's tests give it."""
    from tests.course import performer

    if not rl.IsWindowReady():
        rl.InitWindow(960, 540, b"")
    window.resize(960, 540)
    return performer.perform(Path(folder), files, script, file)
