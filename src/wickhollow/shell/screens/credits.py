"""Whose work this is, and whose designs it follows."""

from wickhollow.core.geometry import Vec
from wickhollow.media import menu, palette, widgets
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import MenuScreen

PANEL = widgets.centered(340, 280)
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


class CreditsScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        back = menu.column([("Back", app.pop)], PANEL.center.x, PANEL.bottom - 36, 110)
        super().__init__(app, back)

    def draw(self) -> None:
        widgets.titled_panel(self.media, PANEL, "Credits")
        y = PANEL.y + 44
        for heading, lines in CREDITS.items():
            for line in [heading, *lines]:
                color = palette.AMBER if line == heading else palette.SILVER
                self.media.small.draw(line, Vec(PANEL.center.x, y), color, CENTER)
                y += 14
            y += 14
        self.menu.draw()
