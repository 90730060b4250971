"""What has happened lately. The state says how things are, but an animation needs to know when.

So a view remembers the latest event of each kind, and asks, say, `memory.since(HeroHit)`.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from wickhollow.core.ticks import seconds

Event = TypeVar("Event")

LONG_AGO = 1000.0  # seconds; every animation is over by then


class Memory:
    """It counts its own ticks, because a view moves on after the rules have stopped."""

    def __init__(self) -> None:
        self.tick = 0
        # By the event's class and the id of the thing that it was about: when, and the event.
        self.latest: dict[tuple[type, int | None], tuple[int, Any]] = {}

    @property
    def now(self) -> float:
        """In seconds: the clock for animations that loop."""
        return seconds(self.tick)

    def update(self, events: Sequence[object]) -> None:
        """Call it once a tick."""
        self.note(events)
        self.tick += 1

    def note(self, events: Sequence[object]) -> None:
        """They happened just now. An event with an `id` can also be asked for by that id."""
        for event in events:
            self.latest[type(event), None] = self.tick, event
            self.latest[type(event), getattr(event, "id", None)] = self.tick, event

    def last(self, kind: type[Event], id: int | None = None) -> Event | None:
        return self.latest[kind, id][1] if (kind, id) in self.latest else None

    def since(self, kind: type, id: int | None = None) -> float:
        """In seconds. What has never happened counts as long ago."""
        if (kind, id) not in self.latest:
            return LONG_AGO
        return seconds(self.tick - self.latest[kind, id][0])

    def fading(self, kind: type, duration: float) -> float:
        """1 when it happened, falling to 0 over `duration` seconds."""
        return max(0, 1 - self.since(kind) / duration)
