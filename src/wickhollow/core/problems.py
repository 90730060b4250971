"""Trouble that the user can mend, as opposed to a bug of ours.

A reader that cannot go on raises a `Problem`. One that can go on takes a `Problems` list, and
adds to it. `wickhollow check` shows the whole list; the game stops at the first, with `strictly`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")  # any number of them, of any types
Result = TypeVar("Result")

MOST_PROBLEMS = 200  # in one go; nobody reads more, and each suggestion takes time to find
UNPACKED = "wickhollow-unpacked-"  # starts the name of a temporary folder that holds a zip's files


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
        return ": ".join(str(part) for part in (self.shown_file, self.place, self.cause) if part)

    @property
    def shown_file(self) -> str:
        """A zip's file is shown as in "cave.zip/pack.toml", not by where it was unpacked."""
        root = unpacked_root(Path(self.file))
        return str(Path(self.file).relative_to(root) if root else self.file)

    @property
    def heading(self) -> str:
        label = "warning" if isinstance(self, Caution) else ""
        return ": ".join(part for part in (label, self.shown_file, self.place) if part)


def unpacked_root(path: Path) -> Path | None:
    return next((folder for folder in path.parents if folder.name.startswith(UNPACKED)), None)


class Caution(Problem):
    """A warning: something that a maker set has no effect. `check` says so, and the game plays."""


class TooManyProblems(Exception):
    """The list is full, so there is no point in reading on."""


class Problems:
    """The problems found so far, each of them once."""

    def __init__(self, most: int = MOST_PROBLEMS) -> None:
        self.found: list[Problem] = []
        self.warnings: list[Caution] = []
        self.most = most

    def add(self, *problems: Problem) -> None:
        for problem in problems:
            if any(known.args == problem.args for known in self.found + self.warnings):
                continue
            if not isinstance(problem, Caution):
                self.found.append(problem)
            elif len(self.warnings) < MOST_PROBLEMS:
                self.warnings.append(problem)
            if len(self.found) >= self.most:
                raise TooManyProblems

    def verdict(self) -> str:
        found, warnings = len(self.found), len(self.warnings)
        if found >= MOST_PROBLEMS:
            return f"stopped at {MOST_PROBLEMS} problems; mend these and check again"
        words = {0: "no problems", 1: "1 problem"}.get(found, f"{found} problems")
        words += {0: "", 1: ", 1 warning"}.get(warnings, f", {warnings} warnings")
        return f"{words}. Begin at the top: one can cause others" if found > 1 else words

    @contextmanager
    def catching(self) -> Iterator[None]:
        """A problem that is raised in this `with` block ends the block, and joins the list."""
        try:
            yield
        except Problem as problem:
            self.add(problem)


@contextmanager
def gathering() -> Iterator[Problems]:
    """A new list, for a `with` block that ends early if the list fills up or a reader gives up."""
    problems = Problems()
    with suppress(TooManyProblems), problems.catching():
        yield problems


def strictly(reader: Callable[[*Arguments, Problems], Result], *arguments: *Arguments) -> Result:
    """Calls `reader(*arguments, problems)`, and raises the first problem that it finds."""
    problems = Problems(most=1)
    try:
        return reader(*arguments, problems)
    except TooManyProblems:
        raise problems.found[0] from None
