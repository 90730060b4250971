"""Words over the fight: the creature's introduction, reports of blows, and the coach's line."""

from dataclasses import dataclass

from wickhollow.adventures.duel.view import keys
from wickhollow.adventures.duel.view.coach import Lesson
from wickhollow.adventures.duel.view.memory import Memory
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette, widgets
from wickhollow.media.palette import Color, faded
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER, RIGHT

MIDDLE = 345  # of the part of the screen that the tool bar leaves
LESSON_MIDDLE = Vec(375, 346)
NEWEST_REPORT = Vec(634, 318)
REPORTS_SHOWN = 3
REPORT_SECONDS = 3.5
WIDEST = 400


@dataclass
class Report:
    text: str
    color: Color
    time: float


class Overlay:
    def __init__(self, media: Media, memory: Memory) -> None:
        self.media, self.memory = media, memory
        self.reports: list[Report] = []

    def report(self, text: str, color: Color) -> None:
        others = [report for report in self.reports if report.text != text]
        self.reports = [Report(text, color, self.memory.now), *others][:REPORTS_SHOWN]

    def draw_reports(self) -> None:
        font = self.media.small
        for row, report in enumerate(self.reports):
            left = report.time + REPORT_SECONDS - self.memory.now
            if left > 0:
                at = NEWEST_REPORT - Vec(0, row * font.height)
                font.draw(report.text, at, faded(report.color, left * 3), RIGHT, outlined=True)

    def draw_banner(self, heading: str, line: str, strength: float) -> None:
        if strength <= 0:
            return
        large, small = self.media.large, self.media.small
        heading, line = large.shorten(heading, WIDEST), small.shorten(line, WIDEST)
        width = max(large.width(heading), small.width(line)) + 40
        band = Rect(MIDDLE - width // 2, 34, width, 41)
        paint.fill(band, faded(palette.INK, min(1, strength) * 0.75))
        large.draw(heading, Vec(MIDDLE, 36), faded(palette.YELLOW, strength), CENTER, outlined=True)
        small.draw(line, Vec(MIDDLE, 59), faded(palette.CREAM, strength), CENTER)

    def draw_lesson(self, lesson: Lesson, has_mouse: bool) -> None:
        media = self.media
        label = media.bindings.label(lesson.action) if lesson.action else ""
        if lesson.action is keys.USE and has_mouse and not media.bindings.pad_in_use:
            label = "Click"
        text = media.small.shorten(lesson.text, WIDEST)
        width = media.small.width(text) + (widgets.key_width(media, label) + 4 if label else 0) + 16
        plate = Rect(LESSON_MIDDLE.x - width // 2, LESSON_MIDDLE.y - 11, width, 23)
        widgets.frame(media, plate, widgets.Frame.PLATE_LIT)
        if label:
            widgets.key_hint(media, label, text, LESSON_MIDDLE)
        else:
            media.small.draw_centered(text, plate)
