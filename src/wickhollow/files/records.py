"""The best runs of each adventure."""

from dataclasses import dataclass, field

from wickhollow.core.names import plain
from wickhollow.files.pack_folders import our_content

KEPT = 5


@dataclass(frozen=True)
class Record:
    score: int
    seconds: int
    won: bool
    headline: str
    date: str  # such as 2026-12-25
    assisted: bool = False  # played slower, or with less damage taken
    pack: str = ""
    seed: int | None = None
    modes: tuple[str, ...] = ()
    place: str = ""  # where it ended
    killer: str = ""


def page_of(adventure: str, pack: str) -> str:
    """Each pack has a page of its own, so its runs never push out those of the plain game.

    A game of one's own has a pack only to hold its pictures, so that counts as none.
    """
    return f"{adventure}/{plain(pack)}" if pack and adventure in our_content() else adventure


@dataclass
class Records:
    """All three are keyed by `page_of`."""

    runs: dict[str, list[Record]] = field(default_factory=dict)
    reached: dict[str, list[str]] = field(default_factory=dict)  # places that may be practised
    earned: dict[str, list[str]] = field(default_factory=dict)  # modes that may be chosen

    def __post_init__(self) -> None:
        """Format 1 kept a pack's runs on the plain game's page."""
        pages, self.runs = self.runs, {}
        for page, runs in pages.items():
            for run in runs:
                self.runs.setdefault(page_of(page.partition("/")[0], run.pack), []).append(run)

    def note(self, page: str, reached: list[str], earned: list[str]) -> bool:
        """Returns whether any of it was new."""
        is_new = False
        for known, names in ((self.reached, reached), (self.earned, earned)):
            for name in names:
                if name not in known.setdefault(page, []):
                    known[page].append(name)
                    is_new = True
        return is_new

    def best_scores(self, page: str) -> list[Record]:
        runs = self.runs.get(page, [])
        return sorted(runs, key=lambda run: (not run.won, -run.score, run.seconds))[:KEPT]

    def best_times(self, page: str) -> list[Record]:
        wins = [run for run in self.runs.get(page, []) if run.won]
        return sorted(wins, key=lambda run: run.seconds)[:KEPT]

    def add(self, page: str, record: Record) -> None:
        runs = self.runs.setdefault(page, [])
        runs.append(record)
        best = self.best_scores(page) + self.best_times(page)
        self.runs[page] = [run for run in runs if any(run is kept for kept in best)]
