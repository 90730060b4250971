"""The main menu."""

from pathlib import Path

from wickhollow.core.geometry import CANVAS, Rect
from wickhollow.core.problems import gathering
from wickhollow.core.ticks import seconds
from wickhollow.files.about import About, read_about
from wickhollow.files.pack_folders import pack_name
from wickhollow.media import menu, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button
from wickhollow.media.stage import CommonTune
from wickhollow.shell.app import App
from wickhollow.shell.screens import backdrop
from wickhollow.shell.screens.choose import ChooseScreen
from wickhollow.shell.screens.credits import CreditsScreen
from wickhollow.shell.screens.dialog import Choice, MenuScreen
from wickhollow.shell.screens.options import OptionsScreen
from wickhollow.shell.screens.packs import PacksScreen
from wickhollow.shell.screens.records import RecordsScreen


class TitleScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        choices: list[Choice] = [
            ("Start Game", lambda: app.push(ChooseScreen(app))),
            ("Options", lambda: app.push(OptionsScreen(app))),
            ("Quit", app.quit),
        ]
        corners = [
            Button("Records", Rect(8, 334, 64, 18), lambda: app.push(RecordsScreen(app))),
            Button("Credits", Rect(568, 334, 64, 18), lambda: app.push(CreditsScreen(app))),
        ]
        if app.workshop:
            corners.append(Button("Packs", Rect(78, 334, 64, 18), self.open_packs))
        self.menu = menu.Menu(app.media, menu.column(choices, CANVAS.center.x, 180, 124) + corners)

    def open_packs(self) -> PacksScreen:
        assert self.app.workshop
        screen = PacksScreen(self.app, self.app.workshop)
        self.app.push(screen)
        return screen

    def on_drop(self, pack: Path) -> None:
        self.app.go_to_main_menu()
        self.open_packs().show(pack)

    def on_open(self) -> None:
        self.about = About()
        with gathering() as problems:  # starting a run will say what is wrong
            self.about = read_about(self.app.pack, problems)
        self.app.window.set_title(self.about.title or "Wickhollow")
        self.menu.focus = self.menu.buttons[0]
        self.media.audio.play_tune(CommonTune.MENU)

    def update(self, inputs: Input) -> None:
        self.app.keeper.home.release()  # whichever run was being played is now free
        super().update(inputs)

    def go_back(self) -> None:
        """There is nothing behind the main menu, and Escape should not quit by accident."""

    def draw(self) -> None:
        backdrop.draw_town(self.media, seconds(self.app.age))
        title, author, pack = self.about.title, self.about.author, self.app.pack
        if title:
            backdrop.draw_title(self.media, title)
            backdrop.draw_byline(self.media, f"by {author}" if author else "a pack for Wickhollow")
        else:
            backdrop.draw_logo(self.media, seconds(self.app.age))
            if pack and self.app.workshop:
                backdrop.draw_byline(self.media, f"with the pack {pack_name(pack)}")
        self.menu.draw()

    def draw_as_backdrop(self) -> None:
        backdrop.draw_town(self.media, seconds(self.app.age))
        widgets.dim(0.35)
