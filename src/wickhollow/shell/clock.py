"""Turns real time into ticks, so that the game runs at one speed on any screen."""

from wickhollow.core.ticks import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 4
WOBBLE = 0.06  # in ticks


class Clock:
    def __init__(self) -> None:
        self.owed = 0.0  # ticks' worth of time that has passed but not been played

    def ticks_due(self, elapsed_seconds: float) -> int:
        passed = elapsed_seconds * TICKS_PER_SECOND
        # A 60 Hz screen's frames are never exactly even. Calling them even avoids the stutter of
        # a frame with no tick followed by a frame with two.
        if abs(passed - 1) < WOBBLE:
            passed = 1
        # After a stall, the lost time is dropped: racing to catch up would kill the hero unseen.
        self.owed = min(self.owed + passed, MOST_TICKS_A_FRAME)
        due = int(self.owed)
        self.owed -= due
        return due
