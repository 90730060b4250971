"""Names as people type them: letter case and stray spaces make no difference."""

import difflib
import unicodedata
from collections.abc import Collection


def plain(name: str) -> str:
    """The form in which two names are compared. A Mac spells é as e and an accent."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def find_name(typed: str, known: Collection[str]) -> str | None:
    """The known name that `typed` stands for, in its proper spelling."""
    wanted = plain(typed)
    return next((name for name in known if plain(name) == wanted), None)


def nearest_name(typed: str, known: Collection[str], likeness: float = 0.6) -> str | None:
    """The known name that `typed` is most likely a slip for, if any is close.

    `likeness` says how close, from 0 (any will do) to 1 (the same).
    """
    spellings = {plain(name): name for name in known}
    close = difflib.get_close_matches(plain(typed), spellings, n=1, cutoff=likeness)
    return spellings[close[0]] if close else None


def no_such(what: str, typed: str, known: Collection[str]) -> str:
    """A complaint with a suggestion: "no monster 'Snake'; did you mean 'Snek'?"."""
    if nearest := nearest_name(typed, known):
        return f"no {what} {typed!r}; did you mean {nearest!r}?"
    return f"no {what} {typed!r}; choose from: {', '.join(known)}"


def require_name(what: str, typed: str, known: Collection[str]) -> str:
    """As `find_name`, but an unknown name raises a ValueError with that complaint."""
    name = find_name(typed, known)
    if name is None:
        raise ValueError(no_such(what, typed, known))
    return name


def flag_for(name: str) -> str:
    """On the command line, "Skip training" is `--skip-training`."""
    return "--" + plain(name).replace(" ", "-")
