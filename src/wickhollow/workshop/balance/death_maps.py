"""Marks, on each floor's own picture, the spots where runs died or were stuck."""

from pathlib import Path

from wickhollow.core.geometry import Vec
from wickhollow.core.tilemap import TILE_UNITS
from wickhollow.files.pack_folders import pack_folder, strays
from wickhollow.files.tiled import read_map
from wickhollow.media.tile_painter import picture_as_png
from wickhollow.workshop.balance.findings import cause, has_died
from wickhollow.workshop.balance.markup import embedded, section, text
from wickhollow.workshop.balance.playing import Outcome
from wickhollow.workshop.balance.summary import Summary

MOST_PIXELS = 4096 * 4096  # a larger picture would make the page too heavy to open
MARKS_ACROSS = 30  # a mark's size follows the map's, so that it looks the same on each


def death_maps(summary: Summary) -> str:
    places: dict[Path, set[str]] = {}
    for outcome in summary.outcomes:
        for name, visit in outcome.diary.visits.items():
            if visit.map_file:
                places.setdefault(visit.map_file, set()).add(name)
    fallen = [outcome for outcome in summary.outcomes if outcome.stuck or has_died(outcome)]
    if not any(outcome.diary.last.map_file in places for outcome in fallen):
        return ""
    figures = ""
    for file, names in places.items():
        title = names.pop() if len(names) == 1 else file.name
        here = [outcome for outcome in fallen if outcome.diary.last.map_file == file]
        figures += floor_figure(file, title, here, summary.plan.pack)
    note = "A red disc is a death, and a yellow square a stuck run. Point at one for its seed."
    return section("Where they fall", note, f'<div class="maps">{figures}</div>', wide=True)


def floor_figure(file: Path, title: str, fallen: list[Outcome], pack: Path | None) -> str:
    tilemap = read_map(file)
    width, height = tilemap.width * TILE_UNITS, tilemap.height * TILE_UNITS  # as the rules measure
    stuck = sum(outcome.stuck for outcome in fallen)
    count = f"{len(fallen) - stuck or 'none'} died" + (f", {stuck} stuck" if stuck else "")
    picture = ""
    if strays(tilemap.files, pack and pack_folder(pack)):  # a report is shared, and that is private
        count += " (not pictured, since it uses a file from outside the pack)"
    elif tilemap.width * tilemap.height * tilemap.tile_width * tilemap.tile_height <= MOST_PIXELS:
        png = embedded(picture_as_png(tilemap), "png")
        picture = f'<image href="{png}" width="{width}" height="{height}"/>'
    else:
        count += " (too large to picture)"
    radius = max(width, height) / MARKS_ACROSS / 2
    marks = "".join(mark(o, spot, radius) for o in fallen if (spot := o.diary.last.position))
    return (
        f'<figure class="{"deadly" if fallen else ""}">'
        f"<figcaption><b>{text(title)}</b> <span>{count}</span></figcaption>"
        f'<svg viewBox="0 0 {width} {height}" role="img"'
        f' aria-label="Map of {text(title)}: {count}">{picture}{marks}</svg></figure>\n'
    )


def mark(outcome: Outcome, spot: Vec, radius: float) -> str:
    tip = f"<title>Seed {outcome.seed}: {text(cause(outcome))}</title>"
    if outcome.stuck:
        corner = f'x="{spot.x - radius:.0f}" y="{spot.y - radius:.0f}"'
        return f'<rect {corner} width="{2 * radius:.1f}" height="{2 * radius:.1f}">{tip}</rect>'
    return f'<circle cx="{spot.x:.0f}" cy="{spot.y:.0f}" r="{radius:.1f}">{tip}</circle>'
