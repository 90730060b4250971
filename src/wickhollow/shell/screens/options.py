"""Options. A change takes effect at once, and is written down when the screen closes."""

from wickhollow.core.geometry import Rect, Vec
from wickhollow.files.settings import LEAST_DAMAGE_TAKEN, SLOWEST_SPEED
from wickhollow.media import menu, palette
from wickhollow.media.menu import Button, Slider, Switch
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import PanelScreen
from wickhollow.shell.screens.keys import KeysScreen

# Each row's label, the field of `Settings` that it sets, and the note that explains it.
ROWS = {
    "Fullscreen": ("fullscreen", ""),
    "Fill the screen": ("fill_screen", "A thinner border, but pixels are less sharp."),
    "Volume": ("volume", ""),
    "Music": ("music", ""),
    "Effects": ("effects", ""),
    "Game speed": ("speed", "Slows the action. Marked in the records."),
    "Damage taken": ("damage_taken", "An assist: blows hurt less. Marked in the records."),
    "Screen shake": ("shake", ""),
    "Flashes": ("flashes", "Brief tints over the whole screen."),
}
LOWEST = {"speed": SLOWEST_SPEED, "damage_taken": LEAST_DAMAGE_TAKEN}


class OptionsScreen(PanelScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Options", 290, 327)
        self.rows: dict[str, Switch | Slider] = {}
        for number, (label, (field, _)) in enumerate(ROWS.items()):
            area = Rect(18, 40 + number * 25, 254, menu.BUTTON_HEIGHT).moved(self.panel.corner)
            now, lowest = getattr(app.keeper.settings, field), LOWEST.get(field, 0)
            if isinstance(now, bool):
                self.rows[field] = Switch(label, area, self.apply, is_on=now)
            else:
                self.rows[field] = Slider(label, area, self.apply, level=now, lowest=lowest)
        rows: list[Button] = list(self.rows.values())
        self.set_menu(rows, [("Back", app.pop), ("Keys…", lambda: app.push(KeysScreen(app)))], 123)

    def apply(self) -> None:
        settings = self.app.keeper.settings
        for field, row in self.rows.items():
            setattr(settings, field, row.is_on if isinstance(row, Switch) else row.level)
        self.app.window.fills_screen = settings.fill_screen
        self.app.window.set_fullscreen(settings.fullscreen)

    def draw(self) -> None:
        super().draw()
        _, note = ROWS.get(self.menu.focus.label, ("", ""))
        at = Vec(self.panel.center.x, self.panel.bottom - 57)
        self.media.small.draw(note, at, palette.MIST, CENTER)

    def on_close(self) -> None:
        self.app.keeper.save_settings()
