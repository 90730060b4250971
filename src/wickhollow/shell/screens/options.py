"""Options. A change takes effect at once, and is written down when the screen closes."""

from wickhollow.core.geometry import Rect, Vec
from wickhollow.files.settings import LEAST_DAMAGE_TAKEN, SLOWEST_SPEED
from wickhollow.media import menu, palette
from wickhollow.media.menu import Slider, Switch
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import PanelScreen
from wickhollow.shell.screens.keys import KeysScreen

NOTES = {
    "Fill the screen": "A thinner border, but pixels are less sharp.",
    "Game speed": "Slows the action. Marked in the records.",
    "Damage taken": "An assist: blows hurt less. Marked in the records.",
    "Flashes": "Brief tints over the whole screen.",
}


class OptionsScreen(PanelScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Options", 290, 327)
        now, apply, place = app.keeper.settings, self.apply, self.place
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
        rows = [self.fullscreen, self.fill, *sliders, self.shake, self.flashes]
        self.set_menu(rows, [("Back", app.pop), ("Keys…", lambda: app.push(KeysScreen(app)))], 123)

    def place(self, row: int) -> Rect:
        return Rect(18, 40 + row * 25, 254, menu.BUTTON_HEIGHT).moved(self.panel.corner)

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
        super().draw()
        at = Vec(self.panel.center.x, self.panel.bottom - 57)
        self.media.small.draw(NOTES.get(self.menu.focus.label, ""), at, palette.MIST, CENTER)

    def on_close(self) -> None:
        self.app.keeper.save_settings()
