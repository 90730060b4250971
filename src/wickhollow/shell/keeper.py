"""Keeps what outlasts a sitting: the settings, the records, and one saved run of each adventure."""

from __future__ import annotations

import datetime
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from wickhollow.core.adventure import Adventures, Ending
from wickhollow.core.problems import Problem
from wickhollow.core.ticks import seconds
from wickhollow.files.home import Home
from wickhollow.files.records import Record, Records
from wickhollow.files.settings import Settings
from wickhollow.shell.old_saves import with_timers
from wickhollow.shell.run import Run

LARGEST_NUMBER = 10**15  # in a save; far larger ones cannot even be turned into floats


@dataclass
class Save:
    """A save holds the state and none of the content, which is read afresh on continuing."""

    adventure: str
    place: str  # for the menu
    state: Any
    ticks: int = 0
    assisted: bool = False
    pack: str | None = None
    outing: Save | None = None


class Keeper:
    def __init__(self, home: Home, adventures: Adventures) -> None:
        self.home = home
        self.adventures = adventures
        self.settings = home.read("settings", Settings) or Settings()
        self.records = home.read("records", Records) or Records()
        self.save_failed = False  # the latest one

    def save_settings(self) -> None:
        self.home.write("settings", self.settings)

    def save(self, run: Run) -> bool:
        """Returns whether the run can be continued later."""
        self.note_places_reached(run.current)
        if run.is_trial or run.ending():
            return False
        self.save_failed = not self.home.write(f"saves/{run.adventure.name}", as_save(run))
        return not self.save_failed

    def find_save(self, name: str) -> Save | None:
        """A save that holds the impossible is set aside now, rather than crash the game later."""
        return self.home.read(f"saves/{name}", Save, finish=lambda save: self.rebuild(save, name))

    def rebuild(self, save: Save, name: str) -> None:
        """JSON gave plain dicts and lists; only now do we know which classes they were."""
        if save.adventure != name:  # continuing it would overwrite the other adventure's save
            raise Problem("holds a run of another adventure")
        if holds_a_huge_number([save.ticks, save.state]):
            raise Problem("holds a number that no run could reach")
        adventure = self.adventures[name]
        data = with_timers(save.state, adventure.state_class)
        save.state = msgspec.convert(data, adventure.state_class, str_keys=True)
        asked = adventure.outing(save.state) if adventure.outing else None
        if asked and asked.adventure in self.adventures:
            if save.outing:
                self.rebuild(save.outing, asked.adventure)
        elif asked or save.outing:
            raise Problem("holds an outing that cannot be played")

    def resume(self, save: Save, pack: Path | None = None) -> Run:
        """`pack` replaces the one that the save remembers, which may have been moved."""
        adventure = self.adventures[save.adventure]
        pack = pack or (Path(save.pack) if save.pack else None)
        if pack and not os.path.isdir(pack):  # noqa: PTH112 (Path.is_dir can raise)
            command = f"wickhollow play {save.adventure} --resume --pack DIR"
            raise Problem(f"the saved run needs this pack. If it has moved, use: {command}", pack)
        content = adventure.load_content(pack)
        adventure.refit(save.state, content)
        outing = self.resume(save.outing, pack) if save.outing else None
        return Run(adventure, content, save.state, pack, save.ticks, save.assisted, outing)

    def finish(self, run: Run, ending: Ending) -> Record | None:
        """The end is final: the save goes, and the run enters the records."""
        self.note_places_reached(run)
        if run.is_trial:
            return None
        self.home.erase(f"saves/{run.adventure.name}")
        self.save_failed = False  # there is nothing left to save
        record = Record(
            ending.score,
            int(seconds(run.ticks)),
            ending.won,
            ending.headline,
            datetime.date.today().isoformat(),
            run.assisted,
            run.pack.resolve().name if run.pack else "",
        )
        self.refresh_records()
        self.records.add(run.adventure.name, record)
        self.home.write("records", self.records)
        return record

    def note_places_reached(self, run: Run) -> None:
        if run.bot or not run.adventure.reached:
            return
        name, places = run.adventure.name, run.adventure.reached(run.state)
        if any(place not in self.records.reached.get(name, []) for place in places):
            self.refresh_records()
            known = self.records.reached.setdefault(name, [])
            known += [place for place in places if place not in known]
            self.home.write("records", self.records)

    def refresh_records(self) -> None:
        """A game in another window or terminal may have added to them since we read them."""
        self.records = self.home.read("records", Records) or self.records


def holds_a_huge_number(data: object) -> bool:
    """A seed may be any number at all, since no sums are done with it."""
    if isinstance(data, dict):
        return holds_a_huge_number([part for key, part in data.items() if key != "seed"])
    if isinstance(data, list):
        return any(holds_a_huge_number(part) for part in data)
    return isinstance(data, int | float) and abs(data) > LARGEST_NUMBER


def as_save(run: Run) -> Save:
    return Save(
        run.adventure.name,
        run.outing.adventure.title if run.outing else run.glance().place,
        run.state,
        run.ticks,
        run.assisted,
        str(run.pack.resolve()) if run.pack else None,
        as_save(run.outing) if run.outing else None,
    )
