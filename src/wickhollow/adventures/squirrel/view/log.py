"""The dungeon master, and the log in which he explains each result."""

from wickhollow.adventures.squirrel.rules.master import WELCOME
from wickhollow.adventures.squirrel.rules.state import Line
from wickhollow.adventures.squirrel.view import keys
from wickhollow.adventures.squirrel.view.names import LOG, MASTER, Sheet
from wickhollow.adventures.squirrel.view.outfits import Outfit
from wickhollow.core.geometry import Rect, Vec, clamp
from wickhollow.core.ticks import timer
from wickhollow.media import paint, palette, widgets
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.media.widgets import Frame

PAGE = Rect(LOG.x + 7, LOG.y + 6, LOG.width - 15, LOG.height - 11)
HURRY_BUTTON = Rect(MASTER.x + 46, MASTER.y + 20, 108, 17)
ROW_HEIGHT = 11
GAP = 3  # between one line of the log and the next; each may take several rows
MOST_LINES = 300
TALKING_SECONDS = 0.6


class Log:
    def __init__(self, lines: list[Line], outfits: list[Outfit], media: Media) -> None:
        self.outfits, self.media = outfits, media
        self.lines = [Line(0, WELCOME), *lines]
        self.scrolled = 0  # how many of the newest lines are out of sight
        self.talking = timer(TALKING_SECONDS)

    def add(self, line: Line) -> None:
        self.lines = [*self.lines[-MOST_LINES:], line]
        self.talking.start(TALKING_SECONDS)
        if self.scrolled:  # whoever is reading back keeps their place
            self.scroll(1)

    def scroll(self, lines_back: int) -> None:
        self.scrolled = int(clamp(self.scrolled + lines_back, 0, len(self.lines) - 1))

    def update(self) -> None:
        self.talking.tick()

    def draw(self, seconds: float, hurries: bool) -> None:
        media = self.media
        widgets.frame(media, MASTER, Frame.PLATE)
        mood = "talk" if self.talking.is_running else "idle"
        media.sprites[Sheet.MASTER].draw(MASTER.corner + Vec(4, 4), mood, seconds)
        media.small.draw("Dungeon Master", MASTER.corner + Vec(48, 5), palette.AMBER)
        right = widgets.key_cap(
            media, media.bindings.label(keys.HURRY), HURRY_BUTTON.corner + Vec(2, 2)
        )
        pace, color = ("fast", palette.YELLOW) if hurries else ("normal", palette.SILVER)
        media.small.draw(f"Computers: {pace}", Vec(right + 4, HURRY_BUTTON.y + 2), color)
        facts = (self.lines_in_sight(), self.outfits, self.scrolled > 0)
        media.snapshots.draw(LOG, facts, lambda: draw_page(media, *facts))

    def lines_in_sight(self) -> list[Line]:
        """Counting back from the newest, as many whole lines as fit on the page."""
        room = PAGE.height + GAP
        in_sight: list[Line] = []
        for line in reversed(self.lines[: len(self.lines) - self.scrolled]):
            room -= len(self.media.small.wrap(line.text, PAGE.width)) * ROW_HEIGHT + GAP
            if room < 0:
                break
            in_sight.insert(0, line)
        return in_sight


def draw_page(media: Media, lines: list[Line], outfits: list[Outfit], is_scrolled: bool) -> None:
    widgets.frame(media, LOG, Frame.PAPER)
    font, y = media.small, PAGE.y - 1
    for line in lines:
        rows = font.wrap(line.text, PAGE.width)
        band = Rect(PAGE.x - 3, y, PAGE.width + 7, len(rows) * ROW_HEIGHT + 2)
        if line.is_heading:
            paint.fill(band, outfits[line.who].ink)
        elif line is lines[-1] and not is_scrolled:  # the newest
            paint.fill(band, palette.CREAM)
        for row in rows:
            if line.is_heading:
                font.draw(row, Vec(PAGE.center.x, y), palette.CREAM, CENTER)
            else:
                font.draw(row, Vec(PAGE.x, y), palette.BARK)
            y += ROW_HEIGHT
        y += GAP
    if is_scrolled:
        font.draw("▼", Vec(LOG.right - 10, LOG.bottom - 15), palette.BLOOD)
