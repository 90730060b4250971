"""Keeps what outlasts a sitting: the settings, the records, and the saved runs.

Each adventure has one saved run for the plain game, and one for each pack.
"""

import copy
import datetime
import os
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec

from wickhollow.core.adventure import Adventures, Ending
from wickhollow.core.problems import Problem
from wickhollow.core.ticks import seconds
from wickhollow.files.about import titled
from wickhollow.files.home import Home
from wickhollow.files.pack_folders import pack_name
from wickhollow.files.records import Record, Records, page_of
from wickhollow.files.settings import Settings, merged
from wickhollow.files.system import program
from wickhollow.shell.run import Run
from wickhollow.shell.saves import Save, as_save, rebuild

ANOTHER_PACK = "its place in the pack that it was saved with, which differs from this one"


class Keeper:
    def __init__(self, home: Home, adventures: Adventures) -> None:
        self.home = home
        self.adventures = adventures
        self.settings = home.read("settings", Settings) or Settings()
        self.settings_before = copy.deepcopy(self.settings)  # to tell what was changed here
        self.records = home.read("records", Records) or Records()
        self.save_failed = False  # the latest one

    def save_settings(self) -> None:
        with self.home.taking_turns():
            theirs = self.home.read("settings", Settings) or self.settings_before
            if self.home.write("settings", merged(self.settings_before, self.settings, theirs)):
                self.settings_before = copy.deepcopy(self.settings)

    # Saved runs

    def claim(self, name: str, pack: Path | None) -> None:
        """Call it before reading a run that is to be played, so that no other copy plays it too."""
        if not self.home.claim(page_for(name, pack)):
            title = self.adventures[name].title
            raise Problem(f"{title} is open in another copy of the game; leave it there first")

    def save(self, run: Run) -> bool:
        """Returns whether the run can be continued later."""
        self.note_progress(run.current)
        if run.is_trial or run.ending():
            return False
        file = save_file(run.adventure.name, run.pack)
        if run.losses:
            self.home.keep_copy(run.replaces or file)
        self.save_failed = not self.home.write(file, as_save(run))
        if not self.save_failed:
            if run.replaces not in ("", file):
                self.home.erase(run.replaces)
            run.losses, run.replaces = [], ""
        return not self.save_failed

    def saves(self, name: str) -> list[Save]:
        """The adventure's runs, with any pack or none. The one that was saved last comes first."""
        read = partial(
            self.home.read, shape=Save, finish=lambda save: rebuild(save, name, self.adventures)
        )
        plain_file = save_file(name, None)
        old = read(plain_file)
        if old and (file := self.file_of(old)) != plain_file:
            # Format 1 kept a pack's run in the plain game's file.
            self.home.keep_copy(file)
            if self.home.write(file, old):
                self.home.erase(plain_file)
                old = None
        found = [old, *(read(f"{folder}/{name}") for folder in self.home.folders("saves/packs"))]
        return sorted(filter(None, found), key=lambda save: -save.saved_at)

    def find_save(self, name: str) -> Save | None:
        """The run that was saved last."""
        return next(iter(self.saves(name)), None)

    def save_of(self, name: str, pack: Path | None) -> Save | None:
        """That pack's own run, or the plain game's."""
        saves = self.saves(name)
        own = [it for it in saves if self.file_of(it) == save_file(name, pack)]
        return next(iter(own + [save for save in saves if has_moved(save, pack)]), None)

    def file_of(self, save: Save) -> str:
        return save_file(save.adventure, pack_of(save))

    def resume(self, save: Save, pack: Path | None = None) -> Run:
        """`pack` replaces the one that the save remembers. Ask the player about `Run.losses`."""
        name, pack = save.adventure, pack or pack_of(save)
        if pack and not os.path.exists(pack):  # noqa: PTH110 (Path.exists can raise)
            command = f"{program()} play {name} --resume --pack DIR"
            raise Problem(f"the saved run needs this pack. If it has moved, use: {command}", pack)
        before = msgspec.json.encode(save)
        run = self.fit(save, pack)
        if has_moved(save, pack):
            run.replaces = self.file_of(save)
            if msgspec.json.encode(save) != before:
                run.losses = run.losses or [ANOTHER_PACK]
        return run

    def fit(self, save: Save, pack: Path | None) -> Run:
        adventure = self.adventures[save.adventure]
        content = adventure.load_content(pack)
        run = Run(titled(adventure, pack), content, save.state, pack, save.ticks, save.assisted)
        run.losses = adventure.refit(save.state, content) or []
        if save.outing:
            run.outing = self.fit(save.outing, pack)
            run.losses += run.outing.losses
        return run

    # Records

    def finish(self, run: Run, ending: Ending) -> Record | None:
        """The end is final: the save goes, and the run enters the records."""
        self.note_progress(run)
        if run.is_trial:
            return None
        self.home.erase(save_file(run.adventure.name, run.pack))
        self.save_failed = False  # there is nothing left to save
        glance, setup = run.glance(), run.state.setup
        record = Record(
            ending.score,
            int(seconds(run.ticks)),
            ending.won,
            ending.headline,
            datetime.date.today().isoformat(),
            run.assisted,
            pack_name(run.pack) if run.pack else "",
            setup.seed,
            setup.modes,
            glance.place,
            killer="" if ending.won else glance.hurt_by,
        )
        self.change_records(lambda it: it.add(page_for(run.adventure.name, run.pack), record))
        return record

    def note_progress(self, run: Run) -> None:
        """Remembers the places that may now be practised, and the modes that are earned."""
        adventure, page = run.adventure, page_for(run.adventure.name, run.pack)
        if run.bot or run.map_file:
            return
        reached = adventure.reached(run.state) if adventure.reached else []
        earned = adventure.earned(run.state, run.content) if adventure.earned else []
        if self.records.note(page, reached, earned):
            self.change_records(lambda it: it.note(page, reached, earned))

    def change_records(self, change: Callable[[Records], object]) -> None:
        """They are read afresh, since a game in another window or terminal may have added some."""
        with self.home.taking_turns():
            self.records = self.home.read("records", Records) or self.records
            change(self.records)
            self.home.write("records", self.records)


def pack_of(save: Save) -> Path | None:
    return Path(save.pack) if save.pack else None


def page_for(name: str, pack: Path | None) -> str:
    """Such as "crawl", or "crawl/my pack"."""
    return page_of(name, pack_name(pack) if pack else "")


def save_file(name: str, pack: Path | None) -> str:
    """The number comes from the pack's path, so two packs of one name never share a file."""
    if pack and page_for(name, pack) != name:
        return f"saves/packs/{pack_name(pack)[:50]}-{zlib.crc32(bytes(pack.resolve())):08x}/{name}"
    return f"saves/{name}"


def is_namesake(save: Save, pack: Path | None) -> bool:
    return page_for(save.adventure, pack_of(save)) == page_for(save.adventure, pack)


def has_moved(save: Save, pack: Path | None) -> bool:
    """Whether the save's pack is gone, and this one has its name."""
    return bool(save.pack and is_namesake(save, pack) and not os.path.exists(save.pack))  # noqa: PTH110
