"""A bot's whole run, played once with no window, so that its best moments can be looked up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Generic, TypeVar

from wickhollow.core.adventure import AnyAdventure, Setup
from wickhollow.core.ticks import ticks
from wickhollow.shell.run import Run, new_run

Note = TypeVar("Note")

SEED = 1
LEAD_IN = ticks(5)  # played in the window before any picture, for banners to go and effects to come


@dataclass
class Replay:
    """A bot that repeats what another did."""

    rest: Iterator[list[Any]]

    def commands(self, state: Any) -> list[Any]:
        return next(self.rest, [])


class Film(Generic[Note]):
    def __init__(
        self, adventure: AnyAdventure, take_note: Callable[[Run, list[Any]], Note], seed: int = SEED
    ) -> None:
        self.adventure, self.setup = adventure, Setup(seed)
        self.commands: list[list[Any]] = []
        self.notes: list[Note] = []  # one for each tick
        run = new_run(adventure, self.setup)
        self.content = run.content
        bot = adventure.bots["careful"](run.content, seed)
        while not run.ending() and len(self.notes) < adventure.most_steps:
            self.commands.append(bot.commands(run.state))
            self.notes.append(take_note(run, run.step(self.commands[-1])))

    def best(self, score: Callable[[Note], float]) -> int:
        """How many ticks have been played when the best one has just ended."""
        return 1 + max(range(LEAD_IN, len(self.notes)), key=lambda tick: score(self.notes[tick]))

    def totals(self, score: Callable[[Note], float], length: int) -> Sequence[float]:
        """For each tick, the score of the `length` ticks before it."""
        sums = [0, *accumulate(map(score, self.notes))]
        return [total - sums[max(0, tick - length)] for tick, total in enumerate(sums)]

    def run_from(self, tick: int) -> Run:
        run = Run(self.adventure, self.content, self.adventure.new_game(self.content, self.setup))
        for commands in self.commands[:tick]:
            run.step(commands)
        run.bot, run.is_trial = Replay(iter(self.commands[tick:])), True
        return run
