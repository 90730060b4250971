"""`wickhollow simulate`: a bot plays many runs, with no window, as fast as it can."""

import json
import sys
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from rich.console import Console
from rich.progress import track

from wickhollow.core.problems import Problem
from wickhollow.files.console import say
from wickhollow.files.reading import unwritable
from wickhollow.workshop.balance.playing import Outcome, Result, play_one
from wickhollow.workshop.balance.summary import Summary
from wickhollow.workshop.balance.table import print_summary
from wickhollow.workshop.balance.workers import Plan, play_all

__all__ = ["Plan", "Result", "play_one", "show_simulation"]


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


def check_report(file: Path) -> None:
    if find_spec("matplotlib") is None:
        raise Problem(
            "--report needs matplotlib for its plots;"
            ' in the folder that the game was installed from, run: pip install ".[plots]"'
        )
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
