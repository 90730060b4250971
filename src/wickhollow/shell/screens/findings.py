"""What `wickhollow check` says of a pack, for a maker who has no terminal."""

import os
from collections.abc import Callable
from pathlib import Path

from wickhollow.core.geometry import Vec
from wickhollow.core.problems import Caution, Problems
from wickhollow.media import menu, palette, widgets
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import Choice, MenuScreen

PANEL = widgets.centered(600, 320)
MARGIN, INDENT = 20, 12
LINES = 19  # on a page


class FindingsScreen(MenuScreen):
    def __init__(self, app: App, pack: Path, check: Callable[[Path], Problems]) -> None:
        self.pack, self.check = pack, check
        choices: list[Choice] = [("Back", app.pop), ("Check again", self.look), ("", self.turn)]
        super().__init__(app, menu.row(choices, PANEL.center.x, PANEL.bottom - 36, 116))
        self.look()

    def look(self) -> None:
        problems, font, width = self.check(self.pack), self.media.small, PANEL.width - 2 * MARGIN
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
        font = self.media.small
        widgets.titled_panel(self.media, PANEL, f"Check: {self.pack.name}")
        for row, (line, indent, color) in enumerate(self.lines[self.page * LINES :][:LINES]):
            font.draw(line, PANEL.corner + Vec(MARGIN + indent, 40 + row * font.height), color)
        self.menu.draw()
