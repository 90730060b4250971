"""The player's own files: settings, records and saves. Losing one is the worst thing we can do.

Each is JSON with a format version. A new copy is written beside the old one and then renamed into
place, which either happens or does not, and the old one is kept as the fall-back.
"""

import itertools
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import filelock
import msgspec
import platformdirs

from wickhollow.core.problems import Problem
from wickhollow.files.reading import read_text
from wickhollow.files.system import patiently

T = TypeVar("T")

# A new field with a default needs no new version. Any other change does, along with code in
# shell/saves.py that brings the older data up to date, and new samples in the tests.
FORMAT = 2
MOST_MEGABYTES = 64
LONGEST_TURN = 2  # seconds


@dataclass
class Envelope:
    format: int
    data: Any = None


def usual_folder() -> Path:
    chosen = os.environ.get("WICKHOLLOW_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("wickhollow", appauthor=False)


def free_name(file: Path, label: str) -> Path:
    names = (file.with_suffix(f".{label}-{number}.json") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


class Home:
    """Trouble with these files never stops play. It goes into `warnings`, for the player to see."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: list[str] = []
        self.immovable: set[Path] = set()  # could be neither read nor set aside
        self.lock: filelock.BaseFileLock | None = None  # on the run that is being played

    def claim(self, name: str) -> bool:
        """Keeps other copies of the game from that name. Returns False if one has it already.

        The system holds the lock for us, and so it lets go even if the game is killed.
        """
        file = self.folder / "locks" / f"{name}.lock"
        if self.lock and self.lock.is_locked and self.lock.lock_file == str(file):
            return True
        self.release()
        self.lock = filelock.FileLock(file)
        try:
            self.lock.acquire(blocking=False)
        except filelock.Timeout:
            return False
        except OSError:
            pass  # where nothing can be written, no save can be overwritten either
        return True

    def release(self) -> None:
        if self.lock:
            self.lock.release()

    @contextmanager
    def taking_turns(self) -> Iterator[None]:
        """For reading, changing and writing a file that all copies of the game share."""
        lock = filelock.FileLock(self.folder / "locks" / "shared files.lock")
        with suppress(OSError):  # a lock that cannot be had must not stop play
            lock.acquire(LONGEST_TURN)
        try:
            yield
        finally:
            lock.release()

    def folders(self, name: str) -> list[str]:
        with suppress(OSError):
            return [f"{name}/{entry.name}" for entry in sorted((self.folder / name).iterdir())]
        return []

    def copies(self, name: str) -> tuple[Path, Path]:
        return self.folder / f"{name}.json", self.folder / f"{name}.previous.json"

    def read(
        self, name: str, shape: type[T], finish: Callable[[T], None] | None = None
    ) -> T | None:
        """The newest good copy, or None. `finish` completes the reading, and may find damage."""
        for file in self.copies(name):
            if not os.path.exists(file):  # noqa: PTH110 (Path.exists raises in a closed folder)
                continue
            try:
                text = read_text(file, MOST_MEGABYTES)
                envelope = msgspec.json.decode(text, type=Envelope)
                if envelope.format > FORMAT:
                    self.set_aside(file, "newer", "was written by a newer Wickhollow")
                    continue
                value = msgspec.convert(envelope.data, shape)
                if finish:
                    finish(value)
                self.immovable.discard(file)
                return value
            except Problem as problem:
                self.set_aside(file, "damaged", problem.cause)
            except (msgspec.DecodeError, RecursionError):
                self.set_aside(file, "damaged", "is damaged")
        return None

    def write(self, name: str, value: object) -> bool:
        """Returns whether it worked."""
        file, previous = self.copies(name)
        if file in self.immovable or previous in self.immovable:
            self.warn(f"Could not save {file}: a copy that could not be read is in the way.")
            return False
        unfinished = file.with_suffix(".unfinished")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with patiently(lambda: unfinished.open("wb")) as stream:
                stream.write(msgspec.json.encode({"format": FORMAT, "data": value}))
                stream.flush()
                os.fsync(stream.fileno())  # really on the disk, in case the power fails
            if file.exists():
                patiently(lambda: file.replace(previous))
            patiently(lambda: unfinished.replace(file))
        except OSError as error:
            self.warn(f"Could not save {file}: {error.strerror}.")
            return False
        return True

    def erase(self, name: str) -> None:
        for file in reversed(self.copies(name)):  # or the fall-back could outlive the save
            try:
                if file not in self.immovable and file.exists():
                    patiently(file.unlink)
            except OSError as error:
                self.warn(f"Could not remove {file}: {error.strerror}.")

    def keep_copy(self, name: str) -> None:
        """Under a name that the game never writes to again."""
        file, _ = self.copies(name)
        with suppress(OSError):  # there is none, or else the write that follows will warn
            patiently(lambda: shutil.copyfile(file, free_name(file, "kept")))

    def set_aside(self, file: Path, label: str, trouble: str) -> None:
        aside = free_name(file, label)
        try:
            patiently(lambda: file.rename(aside))
            self.immovable.discard(file)
            self.warn(f"{file} {trouble}. It is kept as {aside.name}.")
        except OSError as error:  # on Windows, say, while another program has it open
            self.immovable.add(file)
            self.warn(f"{file} {trouble}, and could not be set aside: {error.strerror}.")

    def write_crash_report(self, report: str) -> Path | None:
        file = self.folder / f"crash-{time.strftime('%Y%m%d-%H%M%S')}.txt"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            file.write_text(report, encoding="utf-8", errors="replace")
        except OSError:
            return None
        return file

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
