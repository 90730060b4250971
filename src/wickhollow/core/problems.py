"""Trouble that the user can mend, as opposed to a bug of ours."""

from pathlib import Path


class Problem(Exception):
    """Something wrong with the user's files or machine. It is shown as a plain message.

    `cause` says what is wrong and how to mend it; `place` is a key, a line or an object.
    """

    def __init__(self, cause: str, file: Path | str = "", place: str = "") -> None:
        super().__init__(cause, file, place)
        self.cause = cause
        self.file = file
        self.place = place

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.file, self.place, self.cause) if part)
