"""Options. A change takes effect at once, and is written down when the screen closes."""

from wickhollow.core.geometry import Rect, Vec
from wickhollow.files.settings import LEAST_DAMAGE_TAKEN, SLOWEST_SPEED
from wickhollow.media import menu, palette, widgets
from wickhollow.media.menu import Slider, Switch
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import Choice, MenuScreen
from wickhollow.shell.screens.keys import KeysScreen

PANEL = widgets.centered(290, 329)
NOTES = {
    "Fill the screen": "A thinner border, but pixels are less sharp.",
    "Game speed": "Slows the action. Marked in the records.",
    "Damage taken": "An assist: blows hurt less. Marked in the records.",
    "Flashes": "Brief tints over the whole screen.",
}


def place(row: int) -> Rect:
    return Rect(PANEL.x + 18, PANEL.y + 40 + row * 25, PANEL.width - 36, menu.BUTTON_HEIGHT)


class OptionsScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        now, apply = app.keeper.settings, self.apply
        self.fullscreen = Switch("Fullscreen", place(0), apply, is_on=now.fullscreen)
        self.fill = Switch("Fill the screen", place(1), apply, is_on=now.fill_screen)
        self.volume = Slider("Volume", place(2), apply, level=now.volume)
        self.music = Slider("Music", place(3), apply, level=now.music)
        self.effects = Slider("Effects", place(4), apply, level=now.effects)
        self.pace = Slider("Game speed", place(5), apply, level=now.speed, lowest=SLOWEST_SPEED)
        self.damage = Slider(
            "Damage taken", place(6), apply, level=now.damage_taken, lowest=LEAST_DAMAGE_TAKEN
        )
        self.shake = Switch("Screen shake", place(7), apply, is_on=now.shake)
        self.flashes = Switch("Flashes", place(8), apply, is_on=now.flashes)
        sliders = [self.volume, self.music, self.effects, self.pace, self.damage]
        choices: list[Choice] = [("Back", app.pop), ("Keys…", lambda: app.push(KeysScreen(app)))]
        last_row = menu.row(choices, PANEL.center.x, PANEL.bottom - 38, 123)
        rows = [self.fullscreen, self.fill, *sliders, self.shake, self.flashes]
        super().__init__(app, [*rows, *last_row])

    def apply(self) -> None:
        settings = self.app.keeper.settings
        settings.fullscreen = self.fullscreen.is_on
        settings.fill_screen = self.app.window.fills_screen = self.fill.is_on
        settings.volume = self.volume.level
        settings.music = self.music.level
        settings.effects = self.effects.level
        settings.speed = self.pace.level
        settings.damage_taken = self.damage.level
        settings.shake = self.shake.is_on
        settings.flashes = self.flashes.is_on
        self.app.window.set_fullscreen(settings.fullscreen)

    def draw(self) -> None:
        widgets.titled_panel(self.media, PANEL, "Options")
        self.menu.draw()
        note = NOTES.get(self.menu.focus.label, "")
        self.media.small.draw(note, Vec(PANEL.center.x, PANEL.bottom - 59), palette.MIST, CENTER)

    def on_close(self) -> None:
        self.app.keeper.save_settings()
