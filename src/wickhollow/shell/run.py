"""One run of one adventure, as both front ends see it: the window and the terminal."""

from __future__ import annotations

import dataclasses
import random
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wickhollow.core.adventure import (
    Adventures,
    AnyAdventure,
    Bot,
    Ending,
    Glance,
    OutingEnded,
    Setup,
)
from wickhollow.files.about import titled


@dataclass
class Run:
    adventure: AnyAdventure
    content: Any
    state: Any
    pack: Path | None = None
    ticks: int = 0  # how long it has been played, outings included
    assisted: bool = False
    outing: Run | None = None  # the adventure that this one has sent its hero into

    # A trial is practice, a single map or a bot's run. It touches neither saves nor records.
    is_trial: bool = False
    map_file: Path | None = None
    bot: Bot[Any, Any] | None = None

    # Until it is next saved: what it lost in being fitted to changed content, and the file of an
    # older save whose place it takes.
    losses: list[str] = field(default_factory=list)
    replaces: str = ""

    @property
    def current(self) -> Run:
        """The run that is being played now."""
        return self.outing or self

    def step(self, commands: list[Any]) -> list[Any]:
        return self.adventure.play(self.state, self.content, commands)

    def ending(self) -> Ending | None:
        return self.adventure.ending(self.state, self.content)

    def glance(self) -> Glance:
        return self.adventure.glance_at(self.state, self.content)

    def set_damage_taken(self, percent: int) -> None:
        self.state.setup = dataclasses.replace(self.state.setup, damage_taken=percent)

    def again(self) -> Run:
        """A new run like this one, with new luck."""
        old = self.state.setup
        setup = Setup(fresh_seed(), practice=old.practice, modes=old.modes)
        run = new_run(self.adventure, setup, self.pack, self.map_file)
        run.is_trial = self.is_trial
        return run

    def begin_outing(self, adventures: Adventures) -> bool:
        """Starts the outing that the rules are asking for, if there is one."""
        asked = self.adventure.outing and self.adventure.outing(self.state)
        if not asked or self.outing:
            return False
        self.outing = new_run(adventures[asked.adventure], asked.setup, self.pack)
        return True

    def end_outing(self) -> list[Any]:
        """An outing that is left before its end counts as lost."""
        ending = self.current.ending()
        self.outing = None
        return self.step([OutingEnded(won=bool(ending and ending.won))])


def new_run(
    adventure: AnyAdventure, setup: Setup, pack: Path | None = None, map_file: Path | None = None
) -> Run:
    content = read_content(adventure, pack, map_file)
    state = adventure.new_game(content, setup)
    is_trial = bool(map_file or setup.practice)
    return Run(titled(adventure, pack), content, state, pack, is_trial=is_trial, map_file=map_file)


def read_content(adventure: AnyAdventure, pack: Path | None, map_file: Path | None) -> Any:
    content = adventure.load_content(pack)
    return adventure.load_map(content, map_file) if map_file and adventure.load_map else content


def fresh_seed() -> int:
    return random.randrange(1_000_000)
