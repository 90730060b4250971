"""The dungeon master, and the log in which he explains each result."""

from dataclasses import dataclass

from wickhollow.adventures.squirrel.rules.master import WELCOME
from wickhollow.adventures.squirrel.rules.state import Line
from wickhollow.adventures.squirrel.view import keys
from wickhollow.adventures.squirrel.view.names import LOG, MASTER, SEAT_INKS, Sheet
from wickhollow.core.geometry import Rect, Vec, clamp
from wickhollow.core.ticks import ticks
from wickhollow.media import paint, palette, widgets
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.media.widgets import Frame

PAGE = Rect(LOG.x + 7, LOG.y + 6, LOG.width - 15, LOG.height - 11)
HURRY_BUTTON = Rect(MASTER.x + 46, MASTER.y + 20, 108, 17)
ROW_HEIGHT = 11
GAP = 3  # between entries
MOST_ENTRIES = 300


@dataclass
class Entry:
    line: Line
    rows: list[str]  # wrapped once, as that is too slow for every frame


class Log:
    def __init__(self, lines: list[Line], media: Media) -> None:
        self.media = media
        self.entries: list[Entry] = []
        self.scrolled = 0  # how many of the newest entries are out of sight
        self.talking = 0  # ticks
        for line in [Line(0, WELCOME), *lines]:
            self.add(line)

    def add(self, line: Line) -> None:
        entry = Entry(line, self.media.small.wrap(line.text, PAGE.width))
        self.entries = [*self.entries[-MOST_ENTRIES:], entry]
        self.talking = ticks(0.6)
        if self.scrolled:  # whoever is reading back keeps their place
            self.scroll(1)

    def scroll(self, entries_back: int) -> None:
        self.scrolled = int(clamp(self.scrolled + entries_back, 0, len(self.entries) - 1))

    def update(self) -> None:
        self.talking = max(0, self.talking - 1)

    def draw(self, seconds: float, hurries: bool) -> None:
        media = self.media
        widgets.frame(media, MASTER, Frame.PLATE)
        mood = "talk" if self.talking else "idle"
        media.sprites[Sheet.MASTER].draw(MASTER.corner + Vec(4, 4), mood, seconds)
        media.small.draw("Dungeon Master", MASTER.corner + Vec(48, 5), palette.AMBER)
        right = widgets.key_cap(
            media, media.bindings.label(keys.HURRY), HURRY_BUTTON.corner + Vec(2, 2)
        )
        pace, color = ("fast", palette.YELLOW) if hurries else ("normal", palette.SILVER)
        media.small.draw(f"Computers: {pace}", Vec(right + 4, HURRY_BUTTON.y + 2), color)
        facts = (self.entries, self.scrolled)  # `add` makes a new list each time
        media.snapshots.draw(LOG, facts, self.draw_page)

    def draw_page(self) -> None:
        widgets.frame(self.media, LOG, Frame.PAPER)
        self.draw_entries()
        if self.scrolled:
            self.media.small.draw("▼", Vec(LOG.right - 10, LOG.bottom - 15), palette.BLOOD)

    def draw_entries(self) -> None:
        """As many whole entries as fit, from the top of the page."""
        room, showing = PAGE.height + GAP, []
        for entry in reversed(self.entries[: len(self.entries) - self.scrolled]):
            room -= len(entry.rows) * ROW_HEIGHT + GAP
            if room < 0:
                break
            showing.append(entry)
        y = PAGE.y
        for entry in reversed(showing):
            self.draw_entry(entry, y)
            y += len(entry.rows) * ROW_HEIGHT + GAP

    def draw_entry(self, entry: Entry, top: float) -> None:
        band = Rect(PAGE.x - 3, top - 1, PAGE.width + 7, len(entry.rows) * ROW_HEIGHT + 2)
        if entry.line.is_heading:
            paint.fill(band, SEAT_INKS[entry.line.who])
        elif entry is self.entries[-1]:
            paint.fill(band, palette.CREAM)
        for number, row in enumerate(entry.rows):
            y = top - 1 + number * ROW_HEIGHT
            if entry.line.is_heading:
                self.media.small.draw(row, Vec(PAGE.center.x, y), palette.CREAM, CENTER)
            else:
                self.media.small.draw(row, Vec(PAGE.x, y), palette.BARK)
