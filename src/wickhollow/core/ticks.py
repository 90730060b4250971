"""Game time. The rules never read a clock: they count ticks, sixty to the second.

Timers hold whole ticks because fractions drift: subtract 1/60 from 0.25 fifteen times and a
crumb is left, so a quarter of a second would last sixteen ticks.
"""

from dataclasses import dataclass

TICKS_PER_SECOND = 60


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def seconds(tick_count: int) -> float:
    return tick_count / TICKS_PER_SECOND


def as_clock(total_seconds: float) -> str:
    """Such as "12:07"."""
    minutes, rest = divmod(int(total_seconds), 60)
    return f"{minutes}:{rest:02}"


@dataclass
class Timer:
    """Counts ticks down to 0. It keeps its total so that a view can show how far it has got."""

    left: int = 0
    total: int = 0

    @property
    def is_running(self) -> bool:
        return self.left > 0

    @property
    def share_left(self) -> float:
        return self.left / self.total if self.total else 0

    def start(self, seconds: float) -> None:
        self.left = self.total = ticks(seconds)

    def stop(self) -> None:
        self.left = 0

    def tick(self) -> bool:
        """Moves on by one tick. Returns True if that was its last."""
        if not self.is_running:
            return False
        self.left -= 1
        return self.left == 0


def timer(seconds: float) -> Timer:
    """A timer that has just been started."""
    return Timer(ticks(seconds), ticks(seconds))


# Bots act on what they saw this long ago, as a person does.
REACTION_TICKS = ticks(0.2)
