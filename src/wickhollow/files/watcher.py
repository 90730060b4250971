"""Notices when a maker saves a file, by looking at sizes and dates a few times a second."""

import os
import time
from pathlib import Path

from wickhollow.files.limits import MOST_FILES
from wickhollow.files.pack_folders import is_zip

LOOK_EVERY = 0.2  # seconds

Stamps = dict[str, tuple[int, int]]


class Watcher:
    def __init__(self, folder: Path | None, files: list[Path]) -> None:
        """Watches all that is in `folder`, at any depth, and `files` wherever they are."""
        self.folder, self.files = folder, files
        self.reported = self.latest = self.look()
        self.accepted = self.latest  # the files as they were when the game last read them
        self.looked_at = time.monotonic()

    def has_changed(self) -> bool:
        """True once for each change.

        Saving a file takes a moment, so a change counts only when two looks in a row agree.
        """
        if time.monotonic() - self.looked_at < LOOK_EVERY:
            return False
        self.looked_at = time.monotonic()
        before, self.latest = self.latest, self.look()
        if self.latest != before or self.latest == self.reported:
            return False
        self.reported = self.latest
        return True

    def emptied(self) -> list[str]:
        """The files that held something when they were last read, and now hold nothing."""
        sizes = {name: size for name, (_, size) in self.accepted.items()}
        return [name for name, (_, size) in self.latest.items() if sizes.get(name) and not size]

    def look(self) -> Stamps:
        names = [str(file) for file in self.files]
        names += [str(self.folder)] if self.folder and is_zip(self.folder) else []
        for parent, folders, files in os.walk(self.folder) if self.folder else ():
            folders[:] = [name for name in folders if not name.startswith(".")]
            # Tiled rewrites its session file whenever the maker so much as scrolls.
            names += [f"{parent}/{name}" for name in files if not name.endswith(".tiled-session")]
            if len(names) > MOST_FILES + len(self.files):  # too many for a pack
                break
        return {name: stamp(name) for name in names}


def stamp(name: str) -> tuple[int, int]:
    try:
        facts = Path(name).stat()
    except OSError:  # some editors delete a file and then write it anew
        return 0, 0
    return facts.st_mtime_ns, facts.st_size
