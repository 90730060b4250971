"""Draws the report's plots as SVG. It is the one place that imports matplotlib."""

import io
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wickhollow.files.console import harmless
from wickhollow.media import palette
from wickhollow.workshop.balance.findings import Moment, Place
from wickhollow.workshop.balance.markup import css_color
from wickhollow.workshop.balance.summary import Rate

WON, LOST, STUCK = css_color(palette.TEAL), css_color(palette.RED), css_color(palette.YELLOW)
LAMP, CREAM, IN_HAND = css_color(palette.AMBER), css_color(palette.CREAM), css_color(palette.BLUE)
GRID, QUIET = css_color(palette.DUSK), css_color(palette.MIST)

HALF_PAGE, WHOLE_PAGE, ROW = 5.4, 11.4, 0.32  # inches
LONGEST_LABEL = 28  # letters; the tables have the whole name
LETTERS_ACROSS = 110  # that fit side by side above the columns of a whole page

STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # or else a monster called "$5 or $6" would be read as a formula
    "svg.fonttype": "none",  # the browser draws the letters, so every alphabet works
    "svg.hashsalt": "wickhollow",  # the same runs give the same file
    "font.sans-serif": ["DejaVu Sans", "Verdana"],  # alike in width
    "font.size": 10,
    "text.color": CREAM,
    "axes.labelcolor": QUIET,
    "axes.axisbelow": True,
    "grid.color": GRID,
    "xtick.color": QUIET,
    "ytick.color": CREAM,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "ytick.major.pad": 8,
    "legend.frameon": False,
}


@contextmanager
def new_plot(width: float, height: float) -> Iterator[Axes]:
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()  # the user's own settings are for their own plots
        matplotlib.rcParams.update(STYLE)
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser will have it
        axes = Figure((width, height), layout="constrained").add_subplot()
        axes.set_frame_on(False)
        yield axes


def as_svg(axes: Axes) -> bytes:
    file = io.BytesIO()
    figure: Any = axes.figure
    figure.savefig(file, format="svg", transparent=True, metadata={"Date": None})
    return file.getvalue()


def short(name: str) -> str:
    name = harmless(name).replace("\n", " ")
    return name if len(name) <= LONGEST_LABEL else name[: LONGEST_LABEL - 1] + "…"


def name_rows(axes: Axes, names: list[str]) -> None:
    axes.set_yticks(range(len(names)), [short(name) for name in names])
    axes.set_ylim(len(names) - 0.5, -0.5)  # the first at the top


def name_columns(axes: Axes, names: list[str]) -> None:
    """Names are wrapped to their columns, or slanted if a word is too long for that."""
    labels, room = [short(name) for name in names], LETTERS_ACROSS // len(names)
    look: dict[str, Any] = {"color": CREAM, "fontsize": 9}
    if all(len(word) <= room for label in labels for word in label.split()):
        labels = [textwrap.fill(label, room) for label in labels]
    else:
        look |= {"rotation": 30, "ha": "left"}
    axes.xaxis.tick_top()
    axes.set_xticks(range(len(names)), labels, **look)
    axes.set_xlim(-0.5, len(names) - 0.5)


def count_runs(axes: Axes, most: int) -> None:
    axes.set_xlim(0, most * 1.1)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.set_xlabel("Runs")
    axes.grid(axis="x")


def write_beside(axes: Axes, words: str, x: float, row: int) -> None:
    axes.annotate(words, (x, row), (6, 0), textcoords="offset points", va="center_baseline")


def legend_above(axes: Axes) -> None:
    axes.figure.legend(loc="outside upper right", ncols=4, handlelength=1.2)


def rates(by_label: dict[str, Rate]) -> bytes:
    with new_plot(WHOLE_PAGE, 0.5 + ROW * len(by_label)) as axes:
        for row, rate in enumerate(by_label.values()):
            low, high = rate.interval()
            axes.barh(row, high - low, 0.4, low, color=css_color(palette.WOOD))
            _, share, interval = rate.in_words()
            write_beside(axes, f"{share} ({interval})", high, row)
            axes.plot(rate.share, row, "o", color=LAMP, markersize=9, clip_on=False)
        name_rows(axes, list(by_label))
        axes.set_xlim(-0.01, 1.15)  # with room for the words
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="x")
        return as_svg(axes)


def endings(places: list[Place], wide: bool) -> bytes:
    # Hatching tells the three apart for those who cannot tell the colours apart.
    kinds = [
        ("Lost", LOST, "", [place.lost for place in places]),
        ("Stuck", STUCK, "xxx", [place.stuck for place in places]),
        ("Won", WON, "//", [place.won for place in places]),
    ]
    with new_plot(WHOLE_PAGE if wide else HALF_PAGE, 1 + ROW * len(places)) as axes:
        rows, totals = range(len(places)), [0] * len(places)
        for name, color, hatch, counts in kinds:
            if any(counts):
                look: dict[str, Any] = {"color": color, "hatch": hatch, "edgecolor": GRID}
                axes.barh(rows, counts, 0.7, totals, label=name, linewidth=0, **look)
                totals = [total + count for total, count in zip(totals, counts, strict=True)]
        for row, total in enumerate(totals):
            write_beside(axes, str(total), total, row)
        name_rows(axes, [place.name for place in places])
        count_runs(axes, max(totals))
        legend_above(axes)
        return as_svg(axes)


def causes(counts: dict[str, int], wide: bool) -> bytes:
    with new_plot(WHOLE_PAGE if wide else HALF_PAGE, 0.7 + ROW * len(counts)) as axes:
        bars = axes.barh(range(len(counts)), list(counts.values()), 0.7, color=LOST)
        axes.bar_label(bars, padding=5)
        name_rows(axes, list(counts))
        count_runs(axes, max(counts.values()))
        return as_svg(axes)


def health(moments: list[Moment], runs: int, time_per_glance: float, unit: str) -> bytes:
    times = [moment.glance * time_per_glance for moment in moments]
    _, going, lows, medians, highs = zip(*moments, strict=True)
    with new_plot(WHOLE_PAGE, 3.2) as axes:
        axes.fill_between(times, lows, highs, color=LAMP, alpha=0.25, lw=0, label="8 runs in 10")
        axes.plot(times, medians, color=LAMP, linewidth=2, label="Median health")
        shares = [count / runs for count in going]
        axes.plot(times, shares, "--", color=css_color(palette.ICE), label="Runs still going")
        axes.set(xlabel=unit, ylim=(-0.02, 1.03), xmargin=0)
        axes.xaxis.set_major_locator(MaxNLocator(12, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid()
        legend_above(axes)
        return as_svg(axes)


def gear(names: list[str], places: list[str], shares: list[list[float]]) -> bytes:
    """`shares[row][column]` is for the place of that row and the gear of that column."""
    with new_plot(WHOLE_PAGE, 1 + ROW * len(places)) as axes:
        for row, line in enumerate(shares):
            axes.barh(row, 0.94, 0.84, [x - 0.47 for x in range(len(line))], color=GRID)
            for column, share in enumerate(line):
                if share:
                    axes.barh(row, 0.94 * share, 0.84, column - 0.47, color=IN_HAND)
                    axes.text(column, row, percent(share), ha="center", va="center_baseline")
        name_rows(axes, places)
        name_columns(axes, names)
        return as_svg(axes)


def percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"
