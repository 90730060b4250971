"""Turns real time into ticks, so that the game runs at one speed on any screen."""

from wickhollow.core.ticks import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 4
NEARLY_A_TICK = 0.8 / TICKS_PER_SECOND  # seconds; faster screens have shorter frames than this


class Clock:
    def __init__(self) -> None:
        self.owed = 0.0  # ticks' worth of time that has passed but not been played

    def ticks_due(self, elapsed_seconds: float) -> int:
        # After a stall, the lost time is dropped: racing to catch up would kill the hero unseen.
        self.owed = min(self.owed + elapsed_seconds * TICKS_PER_SECOND, MOST_TICKS_A_FRAME)
        # A 60 Hz screen's frames are never exactly even. Giving each one tick while we are less
        # than a tick out avoids the stutter of a frame with none followed by a frame with two.
        is_long_enough = elapsed_seconds > NEARLY_A_TICK
        due = 1 if is_long_enough and 0 < self.owed < 2 else int(self.owed)
        self.owed -= due
        return due
