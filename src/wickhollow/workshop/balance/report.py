"""`simulate --report`: one page that holds all its own pictures.

Each section is a function, which returns nothing if it does not apply to these runs.
"""

from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import median
from string import Template

from wickhollow.core.ticks import seconds
from wickhollow.files.assets import OUR_ASSETS
from wickhollow.media import palette
from wickhollow.workshop.balance import findings, plots
from wickhollow.workshop.balance.death_maps import death_maps
from wickhollow.workshop.balance.findings import MOST_ROWS, Place
from wickhollow.workshop.balance.markup import css_color, embedded, plot, section, table, text
from wickhollow.workshop.balance.playing import steps_between_glances
from wickhollow.workshop.balance.summary import RATE_HEADINGS, Summary, in_order

PAGE = Path(__file__).with_name("report.html")
COLORS = ["INK", "NIGHT", "DUSK", "SLATE", "MIST", "SILVER", "CREAM", "AMBER", "YELLOW", "RED"]
MOST_RUNS_LISTED = 200
MOMENTS_LISTED = 12


def report_page(summary: Summary) -> str:
    places = findings.places_reached(summary.outcomes)
    causes = findings.causes(summary.outcomes)
    sections = [
        win_rates(summary),
        where_runs_end(places, wide=not causes),  # side by side, unless one is left out
        what_ends_them(causes, wide=len(places) < 2),
        health_over_time(summary),
        gear_used(summary, places),
        death_maps(summary),
        runs_to_watch(summary),
    ]
    seeds = summary.plan.seeds
    which_runs = "--seed", str(seeds[0]), "--runs", str(len(seeds))
    return Template(PAGE.read_text(encoding="utf-8")).substitute(
        title=text(summary.plan.adventure.title),
        description=text(summary.description()),
        colors=" ".join(f"--{c.lower()}: {css_color(getattr(palette, c))};" for c in COLORS),
        logo=title_picture("logo"),
        sky=title_picture("sky"),
        town=title_picture("town"),
        headlines=headlines(summary),
        sections="".join(sections),
        command=text(summary.command("simulate", *which_runs)),
    )


def title_picture(name: str) -> str:
    return embedded((OUR_ASSETS / "sprites" / "title" / f"{name}.png").read_bytes(), "png")


def headlines(summary: Summary) -> str:
    results = summary.results()
    count, share, interval = results["Won"].in_words()
    limit = summary.length(summary.plan.adventure.most_steps)
    figures = [
        ("Won", share, f"{count}; 95% interval {interval}"),
        ("Lost", results["Lost"].count, f"of {len(summary.outcomes)}"),
        ("Stuck", results["Stuck"].count, f"not over after {limit}"),
        ("Median run", summary.typical_length(), "half of all runs are shorter"),
    ]
    return "".join(
        f'<div><dt>{name}</dt><dd class="figure">{figure}</dd><dd>{note}</dd></div>'
        for name, figure, note in figures
    )


def win_rates(summary: Summary) -> str:
    """Only wins are plotted here, because the next two sections already show the deaths."""
    sections = ""
    for title, rates in summary.breakdowns().items():
        if title.startswith("Wins"):
            shown = dict(islice(rates.items(), MOST_ROWS))
            rows = [(label, *rate.in_words()) for label, rate in rates.items()]
            headings = [title.split()[-1].capitalize(), *RATE_HEADINGS]
            body = plot(plots.rates(shown), f"Plot of {title.lower()}", table(headings, rows))
            note = "The dot is the rate. The bar is its 95% interval, which more runs narrow."
            sections += section(title, note, body, wide=True)
    return sections


def where_runs_end(places: list[Place], wide: bool) -> str:
    if len(places) < 2:
        return ""
    shown = findings.stretches(places)
    headings = ["Place", "Reached", "Won", "Lost", "Stuck", "Lost of reached", "Lowest health"]
    rows = []
    for place in places:
        shares = f"{place.lost / place.reached:.0%}", f"{median(place.lowest_healths):.0%}"
        rows.append((place.name, place.reached, place.won, place.lost, place.stuck, *shares))
    note = "Places are in the order in which runs usually reach them."
    description = f"Bar chart. Most runs end at {max(places, key=lambda p: p.ended).name}."
    body = plot(plots.endings(shown, wide), description, table(headings, rows))
    return section("Where runs end", note, body, wide)


def what_ends_them(causes: dict[str, int], wide: bool) -> str:
    if not causes:
        return ""
    svg = plots.causes(dict(islice(causes.items(), MOST_ROWS)), wide)
    description = f"Bar chart. The commonest end is {max(causes, key=causes.__getitem__)}."
    body = plot(svg, description, table(["Cause", "Runs"], causes.items()))
    note = "The last blow of each lost run, or how it was lost."
    return section("What ends them", note, body, wide)


def health_over_time(summary: Summary) -> str:
    adventure, outcomes = summary.plan.adventure, summary.outcomes
    if len({health for outcome in outcomes for health in outcome.diary.health}) < 2:
        return ""
    moments, gap = findings.health_over_time(outcomes), steps_between_glances(adventure)
    time_per_glance, unit = (seconds(gap), "Seconds") if adventure.real_time else (gap, "Moves")
    if adventure.real_time and moments[-1].glance * time_per_glance > 3 * 60:
        time_per_glance, unit = time_per_glance / 60, "Minutes"
    rows = [
        (summary.length(glance * gap), runs, *(f"{health:.0%}" for health in healths))
        for glance, runs, *healths in moments[:: max(1, len(moments) // MOMENTS_LISTED)]
    ]
    numbers = table(["After", "Runs going", "Lowest tenth", "Median", "Highest tenth"], rows)
    svg = plots.health(moments, len(outcomes), time_per_glance, unit)
    note = "Health counts only the runs still going, so trust it less as the dashed line falls."
    body = plot(svg, "Line chart of health, and of the share of runs still going.", numbers)
    return section("Health over time", note, body, wide=True)


def gear_used(summary: Summary, places: list[Place]) -> str:
    if not findings.gear_changes(summary.outcomes):
        return ""
    overall = sum((place.gear for place in places), Counter[str]())
    by_place = [(place.name, place.gear) for place in findings.stretches(places)]
    lines = [("Whole run", overall), *(by_place if len(by_place) > 1 else [])]
    # The most used gear, from left to right as it comes to hand.
    names = list(overall)
    shown = sorted(islice(in_order(overall), MOST_ROWS), key=names.index)
    shares = [[held[name] / held.total() for name in shown] for _, held in lines]
    svg = plots.gear(shown, [place for place, _ in lines], shares)
    rows = [
        (name, *(plots.percent(held[name] / held.total()) for _, held in lines)) for name in names
    ]
    numbers = table(["Gear", *(place for place, _ in lines)], rows)
    description = f"Grid of gear by place. The most used is {overall.most_common(1)[0][0]}."
    note = "Each row shows how the time in that place was shared among the gear in hand."
    return section("Which gear is used", note, plot(svg, description, numbers), wide=True)


def runs_to_watch(summary: Summary) -> str:
    outcomes = summary.stuck + summary.lost
    if not outcomes:
        return ""
    rows = [
        (
            outcome.seed,
            outcome.diary.last.place,
            findings.cause(outcome),
            summary.length(outcome.steps),
            summary.command_to_watch(outcome),
        )
        for outcome in outcomes[:MOST_RUNS_LISTED]
    ]
    note = "Watch a few before you change a number: a bot’s blunder is not the game’s difficulty."
    if len(outcomes) > len(rows):
        note += f" These are the first {len(rows)} of {len(outcomes):,}."
    body = table(["Seed", "Where", "What ended it", "After", "To watch it"], rows, "runs")
    return section("Lost and stuck runs", note, body, wide=True)
