"""What `wickhollow check` says of a pack, for a maker who has no terminal."""

import os
from collections.abc import Callable
from pathlib import Path

from wickhollow.core.geometry import Vec
from wickhollow.core.problems import Caution, Problems
from wickhollow.media import palette
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import PanelScreen

WIDTH, MARGIN, INDENT = 600, 20, 12
LINES = 19  # on a page


class FindingsScreen(PanelScreen):
    def __init__(self, app: App, pack: Path, check: Callable[[Path], Problems]) -> None:
        super().__init__(app, f"Check: {pack.name}", WIDTH, 320)
        self.pack, self.check = pack, check
        self.set_menu([], [("Back", app.pop), ("Check again", self.look), ("", self.turn)])
        self.look()

    def look(self) -> None:
        problems, font, width = self.check(self.pack), self.media.small, WIDTH - 2 * MARGIN
        verdict = problems.verdict()
        self.lines = [(f"{verdict[0].upper()}{verdict[1:]}.", 0, palette.CREAM)]
        for problem in problems.found + problems.warnings:
            color = palette.YELLOW if isinstance(problem, Caution) else palette.ORANGE
            heading = problem.heading.replace(f"{self.pack}{os.sep}", "")
            self.lines += [(line, 0, color) for line in font.wrap(heading, width)]
            causes = font.wrap(problem.cause, width - INDENT)
            self.lines += [(line, INDENT, palette.SILVER) for line in causes]
        self.page = -1
        self.turn()

    def turn(self) -> None:
        pages = len(range(0, len(self.lines), LINES))
        self.page = (self.page + 1) % pages
        self.menu.buttons[-1].label = f"Page {self.page + 1} of {pages} ▶"
        self.menu.buttons[-1].enabled = pages > 1

    def draw(self) -> None:
        super().draw()
        font = self.media.small
        for row, (line, indent, color) in enumerate(self.lines[self.page * LINES :][:LINES]):
            font.draw(line, self.panel.corner + Vec(MARGIN + indent, 40 + row * font.height), color)
