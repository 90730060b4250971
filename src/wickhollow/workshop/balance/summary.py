"""Counts the outcomes of many runs, and says how far each count can be trusted."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

from wickhollow.core.names import flag_for
from wickhollow.core.ticks import as_clock, seconds
from wickhollow.files.system import as_typed, program
from wickhollow.workshop.balance.playing import Outcome
from wickhollow.workshop.balance.workers import Plan

Z = 1.96  # 95% of a bell curve lies within this many standard deviations of its middle


@dataclass(frozen=True)
class Rate:
    count: int
    out_of: int

    @property
    def share(self) -> float:
        return self.count / self.out_of

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval: the true rates that could well have given this count.

        After 0 wins in 5, the simpler textbook formula says exactly 0%. This one says 0-43%.
        """
        runs = self.out_of
        middle = (self.count + Z**2 / 2) / (runs + Z**2)
        reach = Z * math.sqrt(self.count * (1 - self.share) + Z**2 / 4) / (runs + Z**2)
        return max(0, middle - reach), min(1, middle + reach)

    def in_words(self) -> tuple[str, str, str]:
        low, high = self.interval()
        return f"{self.count} of {self.out_of}", f"{self.share:.0%}", f"{low * 100:.0f}-{high:.0%}"


RATE_HEADINGS = ("Runs", "Rate", "95% interval")  # of `Rate.in_words`


@dataclass
class Summary:
    plan: Plan
    outcomes: list[Outcome]

    @property
    def lost(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.lost]

    @property
    def stuck(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.stuck]

    def results(self) -> dict[str, Rate]:
        runs, lost, stuck = len(self.outcomes), len(self.lost), len(self.stuck)
        counts = {"Won": runs - lost - stuck, "Lost": lost, "Stuck": stuck}
        return {name: Rate(count, runs) for name, count in counts.items()}

    def tallies(self) -> dict[str, dict[str, int]]:
        counters: dict[str, Counter[str]] = {}
        for outcome in self.outcomes:
            for name, label in outcome.labels.items():
                counters.setdefault(name, Counter())[label] += 1
        return {name: in_order(counters[name]) for name in sorted(counters)}

    def breakdowns(self) -> dict[str, dict[str, Rate]]:
        """Each tally as rates, by title. "wins_by_class" is out of "runs_by_class", if there is
        such a tally, and any other is out of all runs.
        """
        tallies, breakdowns = self.tallies(), {}
        for name in tallies:
            if name.startswith("runs_by_"):
                wins = name.replace("runs", "wins", 1)
                won = tallies.get(wins, {})
                breakdowns[wins] = {
                    label: Rate(won.get(label, 0), runs) for label, runs in tallies[name].items()
                }
        for name, counts in tallies.items():
            if name not in breakdowns and not name.startswith("runs_by_"):
                breakdowns[name] = {
                    label: Rate(count, len(self.outcomes)) for label, count in counts.items()
                }
        return {name.replace("_", " ").capitalize(): rates for name, rates in breakdowns.items()}

    def as_json(self) -> dict[str, Any]:
        won = self.results()["Won"]
        figures: dict[str, Any] = {
            "adventure": self.plan.name,
            "bot": self.plan.bot,
            "first_seed": self.plan.seeds[0],
            "runs": won.out_of,
            "wins": won.count,
            "losses": len(self.lost),
            "stuck": len(self.stuck),
            "win_rate": round(won.share, 4),
            "win_rate_interval": [round(end, 4) for end in won.interval()],
        }
        if self.plan.adventure.real_time:
            steps = sum(outcome.steps for outcome in self.outcomes)
            figures["game_seconds"] = round(seconds(steps), 1)
        seeds = {
            "lost_seeds": [outcome.seed for outcome in self.lost],
            "stuck_seeds": [outcome.seed for outcome in self.stuck],
        }
        figures |= self.tallies() | seeds
        if self.plan.lists_each:
            figures["each"] = [outcome.figures for outcome in self.outcomes]
        return figures

    def description(self) -> str:
        plan, seeds = self.plan, self.plan.seeds
        runs = f"{len(seeds):,} runs, seeds {seeds[0]} to {seeds[-1]}"
        if len(seeds) == 1:
            runs = f"1 run, seed {seeds[0]}"
        pack = [f"with the pack {plan.pack}"] if plan.pack else []
        return ", ".join([f"the {plan.bot} bot", runs, *plan.modes, *pack])

    def length(self, steps: int) -> str:
        return as_clock(seconds(steps)) if self.plan.adventure.real_time else f"{steps:,} moves"

    def typical_length(self) -> str:
        lengths = sorted(outcome.steps for outcome in self.outcomes)
        return self.length(lengths[len(lengths) // 2])

    def command(self, verb: str, *options: str) -> str:
        """A command for the same adventure, bot and pack, quoted for pasting into a terminal."""
        words = [verb, self.plan.name, "--bot", self.plan.bot, *options]
        words += [flag_for(mode) for mode in self.plan.modes]
        if self.plan.pack:
            words += ["--pack", str(self.plan.pack)]
        return f"{program()} {as_typed(*words)}"

    def command_to_watch(self, outcome: Outcome) -> str:
        return self.command("play", "--seed", str(outcome.seed))


def in_order(counts: Counter[str]) -> dict[str, int]:
    """Numbered labels such as floors go by number, and the others commonest first."""
    if all(label.isdecimal() for label in counts):
        return {label: counts[label] for label in sorted(counts, key=int)}
    return dict(sorted(counts.items(), key=lambda pair: (-pair[1], pair[0])))
