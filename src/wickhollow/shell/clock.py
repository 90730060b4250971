"""Turns real time into ticks, so that the game runs at one speed on any screen."""

from wickhollow.core.ticks import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 4


class Clock:
    def __init__(self) -> None:
        self.owed = 0.0  # ticks' worth of time that has passed but not been played

    def ticks_due(self, elapsed_seconds: float) -> int:
        # After a stall, the lost time is dropped: racing to catch up would kill the hero unseen.
        self.owed = min(self.owed + elapsed_seconds * TICKS_PER_SECOND, MOST_TICKS_A_FRAME)
        # A 60 Hz screen's frames are never exactly even. Giving each one tick while we are less
        # than a tick out avoids the stutter of a frame with none followed by a frame with two.
        due = (
            1 if 0 < self.owed < 2 and elapsed_seconds > 0.8 / TICKS_PER_SECOND else int(self.owed)
        )
        self.owed -= due
        return due
