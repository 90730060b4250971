"""A player who sits for pictures: the same scene gives the same pixels, every time."""

import hashlib
import random
from collections import Counter
from contextlib import contextmanager
from unittest import mock

from PIL import Image

from tests.player import Player
from tests.recorded.games import ADVENTURES
from tests.shell.released import released_saves, resume
from wickhollow.core.geometry import Vec
from wickhollow.media.binding import ffi, rl
from wickhollow.media.xray import Line


class SteadyLuck:
    """Stands in for `random`, which throws the sparks.

    With a mere seed, one more roll anywhere, as for the pitch of a sound, would move every later
    spark. Here a roll depends only on the tick, on its range, and on how many like it came before
    in that tick.
    """

    def __init__(self):
        self.tick, self.rolls = 0, Counter()

    def next_tick(self):
        self.tick += 1
        self.rolls.clear()

    def random(self, kind=""):
        self.rolls[kind] += 1
        digest = hashlib.sha256(f"{self.tick} {kind} {self.rolls[kind]}".encode()).digest()
        return int.from_bytes(digest[:4]) / 2**32

    def uniform(self, low, high):
        return low + (high - low) * self.random(f"{low:.2f} to {high:.2f}")

    def choice(self, choices):
        return choices[int(len(choices) * self.random(f"one of {len(choices)}"))]

    def randint(self, low, high):
        return self.choice(range(low, high + 1))


class Sitter(Player):
    def __init__(self, window, home, luck):
        super().__init__(window, home)
        self.home, self.luck = home, luck
        self.app.keeper.adventures.update(ADVENTURES)

    def tick(self, count=1):
        """Nothing is drawn between pictures, which would take most of the time."""
        for _ in range(count):
            self.luck.next_tick()
            self.app.tick()

    def play(self, run):
        self.run = run
        return super().play(run)

    def resume(self, name, moment):
        """Continues one of the saves in tests/shell/samples/."""
        self.play(resume(ADVENTURES, self.home, name, released_saves(name)[moment]))

    def hand_to_bot(self, name="careful"):
        run = self.run.current
        run.bot = run.adventure.bots[name](run.content, 1)

    def point_at(self, x, y):
        self.move(Vec(x, y))

    def play_to_the_end(self):
        self.wait_until(self.run.current.ending, seconds=900)

    def wait_for_the_end_screen(self):
        self.wait_until(lambda: self.screen_name == "EndScreen", seconds=900)
        self.wait(1.8)

    def picture(self):
        self.app.draw()
        image = rl.LoadImageFromTexture(self.app.window.canvas.texture)
        pixels = ffi.buffer(image.data, image.width * image.height * 4)[:]
        rl.UnloadImage(image)
        upside_down = Image.frombytes("RGBA", (image.width, image.height), pixels)
        return upside_down.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)


@contextmanager
def sitting(window, home):
    luck = SteadyLuck()
    rolls = {name: getattr(luck, name) for name in ("random", "uniform", "choice", "randint")}
    random.seed(1)  # for the seed of a run that is started from the menu
    # The X-ray names functions, and moving one to another file should not need a new picture.
    with mock.patch.multiple(random, **rolls), mock.patch.object(Line, "source", "file.function"):
        sitter = Sitter(window, home, luck)
        try:
            yield sitter
        finally:
            sitter.close()
