"""`wickhollow simulate`: a bot plays many runs, with no window, as fast as it can."""

import json
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from wickhollow.core.problems import Problem
from wickhollow.files.console import harmless, say, show
from wickhollow.files.reading import unwritable
from wickhollow.files.system import as_typed, needs_python
from wickhollow.workshop.balance.playing import Outcome, Result, play_one
from wickhollow.workshop.balance.summary import RATE_HEADINGS, Summary
from wickhollow.workshop.balance.workers import Plan, play_all

__all__ = ["Plan", "Result", "play_one", "show_simulation"]

MOST_SEEDS_SHOWN = 20


def show_simulation(plan: Plan, jobs: int | None, as_json: bool, report: Path | None) -> None:
    if report:
        check_report(report)  # now, rather than after minutes of play
    summary = Summary(plan, collect(plan, jobs, with_bar=sys.stderr.isatty() and not as_json))
    if as_json:
        print(json.dumps(summary.as_json(), indent=2))
    else:
        print_summary(summary)
    if report:
        save_report(summary, report)
        if not as_json:
            say(f"The report is in {report}")


def collect(plan: Plan, jobs: int | None, with_bar: bool) -> list[Outcome]:
    with closing(play_all(plan, jobs)) as outcomes:
        if not with_bar:
            return list(outcomes)
        console = Console(stderr=True)
        return list(track(outcomes, "Playing", len(plan.seeds), console=console, transient=True))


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


def check_report(file: Path) -> None:
    needs_python("--report")
    if find_spec("matplotlib") is None:
        # A bare `pip` would install it for some other Python than the game's own.
        command = as_typed(sys.executable, "-m", "pip", "install", "matplotlib")
        raise Problem(f"--report needs matplotlib for its plots; type this once: {command}")
    if file.suffix.lower() not in (".html", ".htm"):
        raise Problem("the report is a web page; end its name with .html", file)
    try:
        was_there = file.exists()
        file.open("a").close()  # appending nothing leaves an earlier report as it is
        if not was_there:
            file.resolve().unlink()
    except OSError as error:
        raise unwritable(file, error) from None


def save_report(summary: Summary, file: Path) -> None:
    # Imported here, because it needs matplotlib and raylib, and the rest needs neither.
    from wickhollow.workshop.balance.report import report_page

    page = report_page(summary)
    try:
        file.write_text(page, encoding="utf-8")
    except OSError as error:
        raise unwritable(file, error) from None
