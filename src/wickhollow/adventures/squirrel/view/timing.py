"""Animations written as scripts.

A script is a generator: it runs until it says `yield`, and is woken again on the next tick. So a
scene can be written in the order that it happens, with `yield from wait(0.5)` for a pause.
"""

import math
from collections.abc import Iterator

from wickhollow.core.ticks import ticks

Script = Iterator[None]


def wait(seconds: float) -> Script:
    for _ in range(ticks(seconds)):
        yield


def over(seconds: float) -> Iterator[float]:
    """The share of that time that has passed at each tick, ending on exactly 1."""
    count = max(1, ticks(seconds))
    return (tick / count for tick in range(1, count + 1))


def slowing(share: float) -> float:
    """From 0 to 1, quickly at first."""
    return 1 - (1 - share) ** 2


def arc(share: float, hops: int = 1) -> float:
    """The height of a hop: from 0 up to 1 and back."""
    return abs(math.sin(share * hops * math.pi))
