"""The game in a page. web/scripts/play.ts calls `frame` whenever the browser wants a picture."""

import io
import sys
from collections.abc import Callable
from contextlib import ExitStack, redirect_stderr, suppress
from dataclasses import replace
from pathlib import Path

from web.browser import filelock, host, raylib
from web.browser.raylib import inputs, window

sys.modules.update(raylib=raylib, filelock=filelock)  # before the game looks for the real ones

from web.browser import saves
from wickhollow import cli
from wickhollow.adventures.crawl.view.keys import CHANGE_WEAPON
from wickhollow.core.adventure import Setup
from wickhollow.core.names import find_name, no_such
from wickhollow.core.problems import Problem
from wickhollow.files.home import Home, usual_folder
from wickhollow.files.pack_folders import is_pack, is_zip, pack_folder
from wickhollow.media.bindings import BACK
from wickhollow.shell.errors import explaining_errors
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.launch import opened_game
from wickhollow.shell.run import Run, fresh_seed, new_run
from wickhollow.shell.screens.dialog import Dialog
from wickhollow.shell.screens.play import PlayScreen
from wickhollow.shell.shelf import packs_folder

WORKSHOP = replace(cli.WORKSHOP, show_folder=None)
TOUCH_BUTTONS = {"pause": BACK, "weapon": CHANGE_WEAPON}  # beside the picture, by their ids
NEEDS_KEYS = "This adventure needs keys or a pad. A touch screen alone is not enough to play it."


class Game:
    """Where a method returns text, it is what the desktop would print: empty if all went well."""

    def __init__(self) -> None:
        cli.collect_garbage_less_often()
        self.closing = ExitStack()
        self.told_of_keys: PlayScreen | None = None
        self.has_weapons = False

    def open(self, adventure: str, seed: str, pack: str) -> str:
        """The adventure and the seed come from the link. Any of the three may be empty."""

        def work() -> None:
            keeper = Keeper(Home(usual_folder()), cli.ADVENTURES)
            folder = Path(pack) if pack else None
            run = None
            try:
                run = linked_run(adventure, seed, folder)
            except Problem as problem:
                keeper.home.warn(str(problem))
            workshop = None if pack else WORKSHOP  # a pack's own site has no Packs menu
            self.app = self.closing.enter_context(opened_game(keeper, run, False, folder, workshop))

        return complaints(work)

    def frame(self, seconds: float) -> str:
        return complaints(lambda: self.play(seconds))

    def play(self, seconds: float) -> None:
        window.PollInputEvents()
        # The player can leave fullscreen by the browser's own means, unknown to Options.
        self.app.keeper.settings.fullscreen = window.IsWindowFullscreen()
        if inputs.tally.by_touch:
            self.ask_for_keys()
        self.show_weapon_button()
        self.app.frame(seconds)

    def show_weapon_button(self) -> None:
        screen = self.app.screens[0]
        has_weapons = isinstance(screen, PlayScreen) and CHANGE_WEAPON in screen.stage.actions
        if has_weapons != self.has_weapons:
            self.has_weapons = has_weapons
            host.tell("ShowWeaponButton", has_weapons)

    def tap(self, button: str) -> None:
        """One of the page's buttons presses whichever key the player has for its action."""
        for key in self.app.media.bindings.buttons(TOUCH_BUTTONS[button])[:1]:
            self.app.queue.press(key)
            self.app.queue.release(key)

    def take_pack(self, name: str) -> None:
        """Only the game's own folder outlasts the visit, so a pack is moved there."""
        file, shelf = Path(name), packs_folder(self.app.keeper)
        with suppress(Problem):  # the game will find that too, and say so
            if is_zip(file) and is_pack(pack_folder(file)):
                shelf.mkdir(exist_ok=True)
                file = file.replace(shelf / f"{file.stem}.zip")
        window.window.dropped.append(bytes(file))

    def ask_for_keys(self) -> None:
        """At the start of an adventure that needs them, and whenever a finger tries to go on."""
        screen = self.app.screens[0]
        if not (isinstance(screen, PlayScreen) and screen.stage.needs_keys) or screen.ending:
            return
        if screen is self.told_of_keys and screen is not self.app.screens[-1]:
            return
        self.told_of_keys = screen
        while screen is not self.app.screens[-1]:
            self.app.pop()
        screen.pause()
        title = screen.current.adventure.title
        self.app.push(Dialog(self.app, title, NEEDS_KEYS, [("Back", self.app.pop)]))

    def is_running(self) -> bool:
        return bool(self.app.screens)

    def save(self) -> None:
        """The tab is being hidden, and may never be shown again."""
        self.app.keeper.save_settings()
        for screen in self.app.screens:
            if isinstance(screen, PlayScreen):
                screen.save()

    def export_saves(self) -> bytes:
        self.save()
        return saves.export_saves()

    def import_saves(self, file: str) -> str:
        """After this the page starts afresh, since the open game knows only the old files."""
        self.save()
        return complaints(lambda: saves.import_saves(Path(file)))


def linked_run(adventure: str, seed: str, pack: Path | None) -> Run | None:
    if not adventure:
        return None
    name = find_name(adventure, cli.ADVENTURES)
    if name is None:
        raise Problem(no_such("adventure", adventure[:40], cli.ADVENTURES), "The link")
    try:
        number = int(seed) if seed else fresh_seed()
    except ValueError:
        raise Problem("the seed must be a whole number, as in seed=7", "The link") from None
    return new_run(cli.ADVENTURES[name], Setup(number), pack)


def complaints(work: Callable[[], None]) -> str:
    with redirect_stderr(io.StringIO()) as printed:
        failed = explaining_errors(work)
    return printed.getvalue() if failed else ""
