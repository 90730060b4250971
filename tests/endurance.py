"""A seeded stream of random input against the real screens.

A short stream runs with the other tests. For a long one, with a display:

    python -m tests.endurance crawl --minutes 10
"""

import argparse
import ctypes
import gc
import random
import sys
import tempfile
import time
from collections import Counter
from functools import lru_cache
from pathlib import Path

from tests.player import Player
from wickhollow.adventures.crawl.rules import events as crawl_events
from wickhollow.cli import ADVENTURES, collect_garbage_less_often
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.media.binding import rl
from wickhollow.media.bindings import MENU_ACTIONS
from wickhollow.media.window import Window
from wickhollow.shell.run import new_run

ROUND = 400  # gestures; then a new run begins, somewhere else in the adventure
MOST_GROWTH = {"megabytes": 5, "textures": 2, "Python objects": 2000}
SPILLS = (crawl_events.PropUsed, crawl_events.MonsterDied)


class Monkey:
    def __init__(self, player, name, seed):
        self.player, self.adventure, self.dice = player, ADVENTURES[name], random.Random(seed)
        actions = self.adventure.stage().actions * 3 + MENU_ACTIONS
        keys = player.app.media.bindings
        self.buttons = [button for action in actions for button in keys.buttons(action)]
        self.buttons += ["pad start", "backspace", "f3", "f4", "f5", "mouse right", "mouse middle"]
        self.screens_seen = Counter()

    def play_a_round(self, gestures=ROUND, head_start=1.0):
        self.begin(head_start)
        for _ in range(gestures):
            if not self.player.app.screens:  # it found Quit
                self.begin(0)
            self.screens_seen[self.player.screen_name] += 1
            self.gesture()
            self.player.tick(self.dice.choice([0, 0, 1, 3, 10]))

    def begin(self, head_start):
        """A bot plays the first part, since a monkey would never leave the first room."""
        seed = self.dice.randrange(10_000)
        run = new_run(self.adventure, Setup(seed, damage_taken=25))
        bot = self.adventure.bots["careful"](run.content, seed)
        most = self.adventure.most_steps // 4 if self.adventure.real_time else 40
        for _ in range(int(self.dice.random() * head_start * most)):
            if not run.ending():
                run.step(bot.commands(run.state))
        if run.ending():
            run = new_run(self.adventure, Setup(seed))
        if self.adventure.name == "crawl":
            count_items_at_every_step(run)
        self.player.app.keeper.settings.keys.clear()
        self.player.play(run)

    def gesture(self):
        player, queue, dice = self.player, self.player.app.queue, self.dice
        kind = dice.choices(
            [
                "click",
                "drag",
                "tap",
                "hold",
                "let go",
                "type",
                "stick",
                "focus",
                "resize",
                "return",
            ],
            weights=[25, 12, 30, 8, 6, 2, 3, 1, 1, 6],
        )[0]
        if kind == "click":
            queue.move(self.point())
            for _ in range(dice.choice([1, 1, 2])):
                queue.press("mouse left")
                queue.release("mouse left")
        elif kind == "drag":  # left open, for other gestures to interrupt
            queue.move(self.point())
            queue.press("mouse left")
            player.tick()
            queue.move(self.point())
        elif kind in ("tap", "hold"):
            queue.press(button := dice.choice(self.buttons))
            if kind == "tap":
                queue.release(button)
        elif kind == "let go":
            for button in queue.last.down:
                queue.release(button)
        elif kind == "type":
            queue.write(dice.choice("aZ é扉{}<%\x7f"))
            queue.wheel += dice.choice([-1, 1])
        elif kind == "stick":
            stick = dice.choice([Vec(), Vec(dice.uniform(-1, 1), dice.uniform(-1, 1))])
            player.app.devices.report_pad([], stick, stick * -1)
        elif kind == "focus":
            player.screen.on_focus_lost()
        elif kind == "resize":
            rl.SetWindowSize(dice.randrange(640, 1281), dice.randrange(360, 721))
        elif player.screen_name != "EndScreen":  # out of the menus, back to the game
            while len(player.app.screens) > 1 and player.screen_name != "EndScreen":
                player.app.pop()
            if player.screen_name == "TitleScreen":
                self.begin(0.2)

    def point(self):
        """Half of them in the middle of the screen, where the slots and buttons are."""
        if self.dice.random() < 0.5:
            return Vec(self.dice.randrange(110, 370), self.dice.randrange(110, 230))
        return Vec(self.dice.randrange(640), self.dice.randrange(360))


def count_items_at_every_step(run):
    """An item may appear only as loot, and vanish only by being used or turned into gold."""
    step, state = run.step, run.state

    def items():
        carried = [item.kind for item in state.hero.slots if item]
        return Counter(carried + [lying.item.kind for lying in state.floor.items])

    def counted_step(commands):
        floor, before = state.floor, items()
        events = step(commands)
        if state.floor is floor:
            used = Counter(e.kind for e in events if isinstance(e, crawl_events.ItemUsed))
            lost, gained = before - used - items(), items() + used - before
            assert set(lost) <= set(run.content.treasure), f"lost: {lost}"
            assert not gained or any(isinstance(e, SPILLS) for e in events), f"doubled: {gained}"
        return events

    run.step = counted_step


def in_use(player):
    """Measured in one fixed situation, so that what the last round had loaded does not count.

    Megabytes alone are too coarse: a view that never frees its textures costs under one a run.
    """
    for button in player.app.queue.last.down:
        player.app.queue.release(button)
    player.app.devices.report_pad([], Vec(), Vec())
    player.move(Vec())
    for _ in range(2):  # media remembers the map before this one too
        player.start("crawl")
    player.app.window.set_fullscreen(False)
    rl.SetWindowSize(1280, 720)
    player.wait(1)
    empty_bounded_caches()
    gc.collect()
    # C's allocator holds on to as much as 70 MB that is free again, which would hide a leak.
    ctypes.CDLL(None).malloc_trim(0)
    kilobytes = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0])
    return {
        "megabytes": kilobytes / 1024,
        "textures": count_textures(),
        "Python objects": sys.getallocatedblocks(),
    }


def count_textures():
    """Asks OpenGL, which numbers its textures from 1, and may use a freed number again."""
    gl, newest = ctypes.CDLL("libGL.so.1"), ctypes.c_uint()
    gl.glIsTexture.restype = ctypes.c_bool
    gl.glGenTextures(1, ctypes.byref(newest))
    gl.glDeleteTextures(1, ctypes.byref(newest))
    return sum(gl.glIsTexture(number) for number in range(newest.value + 10_000))


def empty_bounded_caches():
    """A cache with a limit is no leak, but it can take longer to fill than half a run."""
    kind = type(lru_cache(print))
    for cache in gc.get_objects():
        if type(cache) is kind and cache.cache_parameters()["maxsize"]:
            cache.cache_clear()


def growth(measures):
    """The first half fills the caches. After that each high-water mark should stay where it is."""
    first_half = measures[: max(1, len(measures) // 2)]
    return {
        what: max(each[what] for each in measures) - max(each[what] for each in first_half)
        for what in MOST_GROWTH
    }


def leaks(measures):
    return {what: grown for what, grown in growth(measures).items() if grown > MOST_GROWTH[what]}


def main():
    parser = argparse.ArgumentParser("python -m tests.endurance")
    parser.add_argument("adventure", choices=ADVENTURES)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    collect_garbage_less_often()  # as the game does
    with tempfile.TemporaryDirectory() as home:
        player = Player(Window(), Path(home))
        monkey = Monkey(player, arguments.adventure, arguments.seed)
        deadline, measures = time.monotonic() + arguments.minutes * 60, []
        while time.monotonic() < deadline:
            monkey.play_a_round()
            measures.append(in_use(player))
    print(f"{monkey.screens_seen.total()} gestures on {dict(monkey.screens_seen)}")
    for what, grown in growth(measures).items():
        print(f"{what}: {measures[-1][what]:.0f} at the end, {grown:+.1f} in the second half")
    assert not leaks(measures)


if __name__ == "__main__":
    main()
