"""Game time. The rules never read a clock: they count ticks, sixty to the second.

Timers hold whole ticks because fractions drift: subtract 1/60 from 0.25 fifteen times and a
crumb is left, so a quarter of a second would last sixteen ticks.
"""

TICKS_PER_SECOND = 60


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def seconds(tick_count: int) -> float:
    return tick_count / TICKS_PER_SECOND


def as_clock(total_seconds: float) -> str:
    """Such as "12:07"."""
    minutes, rest = divmod(int(total_seconds), 60)
    return f"{minutes}:{rest:02}"


# Bots act on what they saw this long ago, as a person does.
REACTION_TICKS = ticks(0.2)
