"""A bot plays one run, with no window, and we keep notes on it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from wickhollow.core.adventure import AnyAdventure, Ending, Glance, Setup
from wickhollow.core.ticks import ticks

TICKS_BETWEEN_GLANCES = ticks(0.5)  # often enough for a plot, seldom enough to cost nothing
EMPTY_HANDED = "Nothing"


@dataclass
class Result:
    seed: int
    steps: int
    state: Any
    ending: Ending | None  # None for a run that is stuck


@dataclass
class Visit:
    """All the time that one run spent in one place."""

    map_file: Path | None
    lowest_health: float = 1
    gear: Counter[str] = field(default_factory=Counter)  # how many glances found each in hand


@dataclass
class Diary:
    """What the report needs to know about the course of one run."""

    health: list[float] = field(default_factory=list)  # at each glance
    visits: dict[str, Visit] = field(default_factory=dict)  # by place, in the order reached
    last: Glance = field(default_factory=lambda: Glance("", health=1))

    def note(self, glance: Glance) -> None:
        visit = self.visits.setdefault(glance.place, Visit(glance.map_file))
        visit.lowest_health = min(visit.lowest_health, glance.health)
        visit.gear[glance.gear or EMPTY_HANDED] += 1
        self.health.append(glance.health)
        self.last = glance


@dataclass
class Outcome:
    """A Result without its state, which is too large to keep for thousands of runs."""

    seed: int
    steps: int
    ending: Ending | None
    labels: dict[str, str]  # from `Adventure.tally`
    diary: Diary  # empty unless a report was asked for
    figures: dict[str, Any] = field(default_factory=dict)  # for `--each`

    @property
    def won(self) -> bool:
        return self.ending is not None and self.ending.won

    @property
    def lost(self) -> bool:
        return self.ending is not None and not self.ending.won

    @property
    def stuck(self) -> bool:
        return self.ending is None


def play_one(
    adventure: AnyAdventure,
    content: Any,
    bot_name: str,
    seed: int,
    diary: Diary | None = None,
    modes: tuple[str, ...] = (),
) -> Result:
    """The seed decides everything, so `play --bot` shows this very game."""
    state = adventure.new_game(content, Setup(seed, modes=modes))
    bot = adventure.bots[bot_name](content, seed)
    gap = steps_between_glances(adventure)
    steps = 0
    while not (ending := adventure.ending(state, content)) and steps < adventure.most_steps:
        if diary and steps % gap == 0:
            diary.note(glance_at(adventure, state, content))
        adventure.play(state, content, bot.commands(state))
        steps += 1
    if diary:
        diary.note(glance_at(adventure, state, content))
    return Result(seed, steps, state, ending)


def glance_at(adventure: AnyAdventure, state: Any, content: Any) -> Glance:
    """In a game of turns, "Round 3, seat 1" and "Round 3, seat 2" count as one place."""
    glance = adventure.glance_at(state, content)
    if adventure.real_time:
        return glance
    return replace(glance, place=glance.place.partition(", ")[0])


def steps_between_glances(adventure: AnyAdventure) -> int:
    return TICKS_BETWEEN_GLANCES if adventure.real_time else 1
