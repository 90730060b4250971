"""Stands in for filelock. Only one tab plays at a time, so here a lock is always free."""

from pathlib import Path

Timeout = TimeoutError


class FileLock:
    def __init__(self, file: Path) -> None:
        self.lock_file = str(file)
        self.is_locked = False

    def acquire(self, timeout: float = -1, blocking: bool = True) -> None:
        self.is_locked = True

    def release(self) -> None:
        self.is_locked = False


BaseFileLock = FileLock
