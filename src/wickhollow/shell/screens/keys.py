"""Rebinding. Each action has two places for a key, and each adventure has a page."""

from functools import partial

from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import bindings, menu, palette
from wickhollow.media.bindings import Action
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button
from wickhollow.media.stage import CommonSound
from wickhollow.media.text import CENTER
from wickhollow.shell.app import App
from wickhollow.shell.screens.dialog import Choice, Dialog, PanelScreen

ROWS = 9  # in each of two columns
KEY_WIDTH = 66
ON_A_PAD = ("pad ", "stick ")
HINT = "Choose a key to change it."


class KeysScreen(PanelScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "", 590, 326)
        self.pages: dict[str, list[Action]] = {"Menus": bindings.COMMON}
        for adventure in app.keeper.adventures.values():
            if actions := adventure.stage().actions:
                self.pages[adventure.name.title()] = actions
        self.waiting: tuple[Action, int] | None = None  # for a key to put in this place
        self.turn_to("Menus")

    def keys_of(self, action: Action) -> list[str]:
        page = next(page for page in self.pages.values() if action in page)
        return self.media.bindings.keys(action, page)

    def turn_to(self, page: str) -> None:
        adventure = self.app.keeper.adventures.get(page.lower())
        self.page, self.message = page, HINT
        self.title = f"Keys: {adventure.title if adventure else page}"
        tabs = [(name, partial(self.turn_to, name)) for name in self.pages]
        buttons = menu.tabs(tabs, page, self.panel)
        for number, action in enumerate(self.pages[self.page]):
            keys = self.keys_of(action)
            for slot in range(2):
                label = self.media.bindings.label_of(keys[slot]) if slot < len(keys) else "–"
                corner = self.row_corner(number) + Vec(126 + slot * (KEY_WIDTH + 3), 0)
                area = Rect(corner.x, corner.y, KEY_WIDTH, 19)
                buttons.append(Button(label, area, partial(self.wait_for_key, action, slot)))
        self.set_menu(buttons, [("Back", self.app.pop), ("Reset all keys", self.ask_to_reset)])
        self.menu.focus = buttons[list(self.pages).index(page)]

    def row_corner(self, number: int) -> Vec:
        column, row = divmod(number, ROWS)
        return self.panel.corner + Vec(22 + column * 284, 72 + row * 21)

    def rebuild(self, message: str) -> None:
        """The labels have changed. The focus stays where it was."""
        place = self.menu.buttons.index(self.menu.focus)
        self.turn_to(self.page)
        self.menu.focus, self.waiting, self.message = self.menu.buttons[place], None, message

    def ask_to_reset(self) -> None:
        choices: list[Choice] = [("Keep my keys", self.app.pop), ("Reset them", self.reset)]
        self.app.push(Dialog(self.app, "Reset all keys?", "Every page will be reset.", choices))

    def reset(self) -> None:
        self.app.pop()
        self.media.settings.keys.clear()
        self.rebuild("All keys are as they first were.")

    def wait_for_key(self, action: Action, slot: int) -> None:
        self.waiting = (action, slot)
        self.menu.focus.label = "…"
        back = self.media.bindings.label(bindings.BACK)
        self.message = f"Press a key for “{action.label}”, or {back} to leave it as it is."

    def update(self, inputs: Input) -> None:
        if self.waiting is None:
            super().update(inputs)
        elif inputs.clicked or inputs.pressed(bindings.BACK):
            self.rebuild(HINT)
        elif keys := [it for it in inputs.buttons_pressed() if not it.startswith(ON_A_PAD)]:
            self.rebuild(self.bind(*self.waiting, keys[0]))

    def bind(self, action: Action, slot: int, key: str) -> str:
        """Returns what to tell the player."""
        keys, label = self.media.bindings, self.media.bindings.label_of(key)
        # Swapping happens within a page. A key that works everywhere must be free on every page.
        everything = [other for page in self.pages.values() for other in page]
        for other in everything:
            clashes = action in bindings.EVERYWHERE or other in bindings.EVERYWHERE
            if clashes and other is not action and key in self.keys_of(other):
                self.media.audio.play(CommonSound.REFUSE)
                return f"{label} is in use for “{other.label}”."
        rival = keys.rebind(action, slot, key, self.pages[self.page])
        if rival and key in self.keys_of(rival):
            self.media.audio.play(CommonSound.REFUSE)
            return f"{label} is the only key for “{rival.label}”. Give that another first."
        self.media.audio.play(CommonSound.CLICK)
        if rival:
            theirs = " or ".join(keys.label_of(other) for other in self.keys_of(rival))
            return f"{label} was in use for “{rival.label}”, which is now {theirs}."
        return HINT

    def draw(self) -> None:
        super().draw()
        font = self.media.small
        for number, action in enumerate(self.pages[self.page]):
            font.draw(action.label, self.row_corner(number) + Vec(0, 2), palette.SILVER)
        color = palette.MIST if self.message == HINT else palette.YELLOW
        font.draw(self.message, Vec(self.panel.center.x, self.panel.bottom - 55), color, CENTER)

    def on_close(self) -> None:
        self.app.keeper.save_settings()
