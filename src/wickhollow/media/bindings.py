"""Which buttons do what. Controls ask about actions, so that the player can move any key.

A button has a name: "w", "space", "left shift", "mouse left", "pad a", "stick up". A key is named
for its place on a US keyboard, so WASD stays a cross on a French one. A key that stands for a word
(I for Inventory) is written "letter i", and goes wherever the player's keyboard has that letter.
"""

import re
from dataclasses import dataclass

from wickhollow.core.names import plain
from wickhollow.files.settings import Settings


@dataclass(frozen=True)
class Action:
    name: str  # "crawl.inventory": where it applies, and what texts call it
    label: str  # for Options
    keys: tuple[str, ...]
    pad: tuple[str, ...] = ()

    @property
    def word(self) -> str:
        return plain(self.name.partition(".")[2])


# The actions of every menu.
UP = Action("menu.up", "Up", ("up", "w"), ("pad up", "stick up"))
DOWN = Action("menu.down", "Down", ("down", "s"), ("pad down", "stick down"))
LEFT = Action("menu.left", "Left", ("left", "a"), ("pad left", "stick left"))
RIGHT = Action("menu.right", "Right", ("right", "d"), ("pad right", "stick right"))
CONFIRM = Action("menu.confirm", "Choose", ("enter", "space"), ("pad a",))
BACK = Action("menu.back", "Back, or pause", ("escape",), ("pad b",))
MENU_ACTIONS = [UP, DOWN, LEFT, RIGHT, CONFIRM, BACK]

XRAY = Action("xray.show", "X-ray", ("f3",))
FREEZE = Action("xray.freeze", "X-ray: freeze", ("f4",))
STEP = Action("xray.step", "X-ray: one tick", ("f5",))

# These work in the middle of any adventure, so no adventure may use their keys.
EVERYWHERE = [BACK, XRAY, FREEZE, STEP]

IN_BRACES = re.compile(r"\{([^{}]*)\}")  # finds "{inventory}" in a text

LABELS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "mouse left": "Click",
    "mouse right": "Right click",
    "mouse middle": "Middle click",
    "pad up": "Pad ↑",
    "pad down": "Pad ↓",
    "pad left": "Pad ←",
    "pad right": "Pad →",
    "pad start": "Start",
    "pad select": "Select",
    "stick up": "Stick ↑",
    "stick down": "Stick ↓",
    "stick left": "Stick ←",
    "stick right": "Stick →",
}


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.layout: dict[str, str] = {}  # what each key types on this keyboard: {"w": "z"}
        self.pad_in_use = False  # hints follow whatever the player touched last

    def keys(self, action: Action) -> list[str]:
        return [self.place_of(key) for key in self.settings.keys.get(action.name, action.keys)]

    def buttons(self, action: Action) -> list[str]:
        return [*self.keys(action), *action.pad]

    def place_of(self, key: str) -> str:
        if not key.startswith("letter "):
            return key
        letter = key.removeprefix("letter ")
        return next((place for place, typed in self.layout.items() if typed == letter), letter)

    def label(self, action: Action) -> str:
        """What a hint calls the action's first button."""
        buttons = action.pad if self.pad_in_use and action.pad else self.keys(action)
        return self.label_of(buttons[0]) if buttons else "–"

    def label_of(self, button: str) -> str:
        if button in LABELS:
            return LABELS[button]
        if button.startswith("pad "):
            return button.removeprefix("pad ").upper()
        if button.startswith("kp "):
            return "Num " + button.removeprefix("kp ").title()
        # A French keyboard types & on the 1 key, but the key is still marked 1.
        return button if button.isdigit() else self.layout.get(button, button).title()

    def fill(self, text: str, actions: list[Action]) -> str:
        """Puts the player's own keys into a text: "Press {inventory}" becomes "Press I"."""

        def label_for(found: re.Match[str]) -> str:
            named = [action for action in actions if action.word == plain(found[1])]
            return self.label(named[0]) if named else found[0]

        return IN_BRACES.sub(label_for, text)

    def rebind(self, action: Action, slot: int, key: str, group: list[Action]) -> Action | None:
        """Makes `key` the action's first or second key, and returns the action that had it.

        That action gets the old key in exchange, so no key does two things. If there is no old
        key and it would be left with none, nothing changes.
        """
        keys = self.keys(action)
        old = keys[slot : slot + 1]
        rival = next((other for other in group if key in self.keys(other)), None)
        if rival is action:
            if old:
                keys[keys.index(key)], keys[slot] = keys[slot], key
            self.settings.keys[action.name] = keys
            return None
        if rival:
            theirs = self.keys(rival)
            at = theirs.index(key)
            theirs[at : at + 1] = old
            if not theirs:
                return rival
            self.settings.keys[rival.name] = theirs
        keys[slot : slot + 1] = [key]
        self.settings.keys[action.name] = keys
        return rival
