"""Trouble that the user can mend, as opposed to a bug of ours.

The game stops at the first problem in a file, but `wickhollow check` wants them all. Both use the
same readers: one that is able to go on past a problem calls `note` instead of raising it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

MOST_PROBLEMS = 200  # in one go; nobody reads more, and each suggestion takes time to find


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


class TooManyProblems(Exception):
    """Ends a `gathering` early."""


# The list of the `gathering` block that is running. Outside such a block, there is none.
#
# This is the one exception to "no mutable globals". Without it, every reader of TOML, maps and
# pictures would need a list passed down to it, for the sake of one command. A ContextVar is a
# global that is set for the length of a block and then put back, so blocks can nest and nothing
# is left behind. Only the two functions below touch it, and no rule of any game depends on it.
GATHERED: ContextVar[list[Problem] | None] = ContextVar("GATHERED", default=None)


@contextmanager
def gathering() -> Iterator[list[Problem]]:
    """The problems that are noted or raised in this `with` block end up in the list."""
    problems: list[Problem] = []
    before = GATHERED.set(problems)
    try:
        with suppress(TooManyProblems), carrying_on():
            yield problems
    finally:
        GATHERED.reset(before)


def note(problem: Problem) -> None:
    """Raises the problem, unless problems are being gathered: then it returns."""
    problems = GATHERED.get()
    if problems is None:
        raise problem from None
    if all(known.args != problem.args for known in problems):
        problems.append(problem)
    if len(problems) >= MOST_PROBLEMS:
        raise TooManyProblems


@contextmanager
def carrying_on() -> Iterator[None]:
    """A problem that is raised in this `with` block is noted."""
    try:
        yield
    except Problem as problem:
        note(problem)
