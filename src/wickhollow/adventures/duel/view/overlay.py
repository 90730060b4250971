"""Words over the fight: the creature's introduction, reports of blows, and the coach's line."""

from dataclasses import dataclass

from wickhollow.adventures.duel.view import keys
from wickhollow.adventures.duel.view.coach import Lesson
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette, widgets
from wickhollow.media.memory import Memory
from wickhollow.media.palette import Color, faded
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER, RIGHT

MIDDLE = 350  # of the part of the screen that the tool bar leaves
BANNER_TOP = 308
LESSON_MIDDLE = Vec(MIDDLE, 346)
NEWEST_REPORT = Vec(634, 318)
REPORTS_SHOWN = 3
REPORT_SECONDS = 3.5
WIDEST = 370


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
                width = font.width(report.text)
                backing = Rect(at.x - width - 3, at.y, width + 6, font.height)
                paint.fill(backing, faded(palette.INK, min(0.7, left * 3)))
                font.draw(report.text, at, faded(report.color, left * 3), RIGHT)

    def draw_banner(self, heading: str, line: str) -> None:
        large, small = self.media.large, self.media.small
        heading, line = large.shorten(heading, WIDEST), small.shorten(line, WIDEST)
        width = max(large.width(heading), small.width(line)) + 40
        panel = Rect(MIDDLE - width // 2, BANNER_TOP, width, 49)
        widgets.frame(self.media, panel)
        large.draw(heading, Vec(MIDDLE, panel.y + 5), palette.YELLOW, CENTER, outlined=True)
        small.draw(line, Vec(MIDDLE, panel.y + 29), palette.CREAM, CENTER)

    def draw_lesson(self, lesson: Lesson, has_mouse: bool) -> None:
        media = self.media
        label = media.bindings.label(lesson.action) if lesson.action else ""
        if lesson.action is keys.USE and has_mouse and not media.bindings.pad_in_use:
            label = "Click"
        widgets.tip(media, label, lesson.text, LESSON_MIDDLE)
