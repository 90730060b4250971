"""Prints a Summary in the terminal."""

from rich import box
from rich.table import Table
from rich.text import Text

from wickhollow.files.console import harmless, say, show
from wickhollow.workshop.balance.playing import Outcome
from wickhollow.workshop.balance.summary import RATE_HEADINGS, Summary

MOST_SEEDS_SHOWN = 20


def print_summary(summary: Summary) -> None:
    say(f"{summary.plan.adventure.title}: {summary.description()}", "bold")
    show(rates_table(summary))
    say(f"Median run: {summary.typical_length()}")
    print_seeds("Lost", summary.lost)
    print_seeds("Stuck", summary.stuck)
    if worth_watching := summary.stuck or summary.lost:
        say(f"Watch one: {summary.command_to_watch(worth_watching[0])}")


def rates_table(summary: Summary) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column(overflow="fold")
    for heading in RATE_HEADINGS:
        table.add_column(heading, justify="right", no_wrap=True)
    for name, rate in summary.results().items():
        table.add_row(name, *rate.in_words(), style="bold" if name == "Won" else "")
    for title, rates in summary.breakdowns().items():
        table.add_row()
        table.add_row(Text(title, "bold"))
        for label, rate in rates.items():
            table.add_row(Text(f"  {harmless(label)}"), *rate.in_words())
    return table


def print_seeds(kind: str, outcomes: list[Outcome]) -> None:
    if not outcomes:
        return
    seeds = ", ".join(str(outcome.seed) for outcome in outcomes[:MOST_SEEDS_SHOWN])
    if len(outcomes) > MOST_SEEDS_SHOWN:
        seeds += f" and {len(outcomes) - MOST_SEEDS_SHOWN:,} more (--json lists all)"
    say(f"{kind} seeds: {seeds}")
