"""Scripts: animations that are written in the order in which they happen.

A script is a generator. That is a function with `yield` in it: calling it runs nothing yet, and
each `next(script)` runs it as far as its next `yield`. A view calls `next` once a tick, so `yield`
means "that is all for this tick", and `yield from` plays another script to its end:

    def greet(hero):
        yield from hero.walk_to(DOOR)
        yield from wait(0.5)
        hero.play("cheer")

Without scripts, this would need a timer, and a variable to say which of the three steps is next.
"""

import math
from collections import deque
from collections.abc import Iterator

from wickhollow.core.geometry import clamp
from wickhollow.core.ticks import ticks

Script = Iterator[None]


class ScriptQueue:
    """Plays scripts one after another.

    Turn-based rules can report a whole fight at once. The view adds a script for each event, and
    they wait here for their turn.
    """

    def __init__(self) -> None:
        self.queue: deque[Script] = deque()  # the first is the one that is playing

    def add(self, script: Script) -> None:
        self.queue.append(script)

    def is_busy(self) -> bool:
        return bool(self.queue)

    def advance(self) -> None:
        """Plays one tick. To hurry, call it several times in a tick."""
        while self.queue:
            try:
                next(self.queue[0])
                return
            except StopIteration:  # that script has ended, so the one behind it begins
                self.queue.popleft()


def wait(seconds: float) -> Script:
    for _ in range(ticks(seconds)):
        yield


def together(*scripts: Script) -> Script:
    """Plays scripts of the same length side by side: `zip` takes one step of each in turn."""
    for _ in zip(*scripts, strict=True):
        yield


def gradually(seconds: float) -> Iterator[float]:
    """One number for each tick, rising to exactly 1: the share of the time that has passed."""
    count = max(1, ticks(seconds))
    return (tick / count for tick in range(1, count + 1))


def slowing(share: float) -> float:
    """Also goes from 0 to 1, but quickly at first, like something that slides to a stop."""
    return 1 - (1 - share) ** 2


def arc(share: float, hops: int = 1) -> float:
    """The height of a hop: from 0 up to 1 and back."""
    return abs(math.sin(share * hops * math.pi))


def progress(now: float, start: float, end: float) -> float:
    """0 until `start`, 1 after `end`, and a steady climb between them."""
    return clamp((now - start) / (end - start), 0, 1)
