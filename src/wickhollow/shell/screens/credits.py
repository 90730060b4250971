"""Whose work this is, and whose designs it follows."""

from wickhollow.core.geometry import Vec
from wickhollow.media import palette
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import PanelScreen

CREDITS = {
    "Wickhollow": ["The code, art, font, sound and music are our own."],
    "The rules follow the designs of": [
        "the raylib RPG Example",
        "Battle of Magic",
        "an untitled Scratch boss fight by Allen and Bob,",
        "of which we use only the mechanics",
        "Save the Princess Squirrel",
        "an untitled text roguelike’s design report",
    ],
    "Made with": ["Python, raylib and Tiled"],
}


class CreditsScreen(PanelScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Credits", 340, 280)
        self.set_menu([], [("Back", app.pop)])

    def draw(self) -> None:
        super().draw()
        y = self.panel.y + 44
        for heading, lines in CREDITS.items():
            for line in [heading, *lines]:
                color = palette.AMBER if line == heading else palette.SILVER
                self.media.small.draw(line, Vec(self.panel.center.x, y), color, CENTER)
                y += 14
            y += 14
