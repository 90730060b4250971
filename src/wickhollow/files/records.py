"""The best runs of each adventure."""

from dataclasses import dataclass, field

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


@dataclass
class Records:
    """Both are keyed by the adventure's name."""

    runs: dict[str, list[Record]] = field(default_factory=dict)
    reached: dict[str, list[str]] = field(default_factory=dict)  # places that may be practised

    def best_scores(self, adventure: str) -> list[Record]:
        runs = self.runs.get(adventure, [])
        return sorted(runs, key=lambda run: (not run.won, -run.score, run.seconds))[:KEPT]

    def best_times(self, adventure: str) -> list[Record]:
        wins = [run for run in self.runs.get(adventure, []) if run.won]
        return sorted(wins, key=lambda run: run.seconds)[:KEPT]

    def add(self, adventure: str, record: Record) -> None:
        runs = self.runs.setdefault(adventure, [])
        runs.append(record)
        best = self.best_scores(adventure) + self.best_times(adventure)
        self.runs[adventure] = [run for run in runs if any(run is kept for kept in best)]
