"""Which buttons do what. Controls ask about actions, so that the player can move any key.

A button has a name: "w", "space", "left shift", "mouse left", "pad a", "stick up". A key is named
for its place on a US keyboard, so WASD stays a cross on a French one. A key that stands for a word
(I for Inventory) is written "letter i", and goes wherever the player's keyboard has that letter.
"""

import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

from wickhollow.core.names import plain
from wickhollow.files.settings import Settings


@dataclass(frozen=True)
class Action:
    name: str  # "crawl.inventory": where it applies, and what texts call it
    label: str  # for Options
    keys: tuple[str, ...]
    pad: tuple[str, ...] = ()
    in_menus: bool = False  # it works while a menu is open, so it cannot share a key with menus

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
COMMON = [*MENU_ACTIONS, XRAY, FREEZE, STEP]

SPARE_KEYS = "qrtfgzcvbyuiophjklnmewasdx1234567890"  # for an action whose own are all taken

IN_BRACES = re.compile(r"\{([^{}]*)\}")  # finds "{inventory}" in a text

ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
LABELS = {"escape": "Esc", "pad start": "Start", "pad select": "Select", **ARROWS}
LABELS |= {"mouse left": "Click", "mouse right": "Right click", "mouse middle": "Middle click"}


def clash(one: Action, other: Action, key: str) -> bool:
    """Whether the key would do both at once. Nobody walks in a menu, so both may have Q."""
    if key in one.keys and key in other.keys:
        return False  # they were written to share it
    if (one in COMMON) == (other in COMMON):
        return True
    return any(action.in_menus or action in EVERYWHERE for action in (one, other))


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.layout: dict[str, str] = {}  # what each key types on this keyboard: {"w": "z"}
        self.pad_in_use = False  # hints follow whatever the player touched last
        self.actions: list[Action] = []  # those of the adventure that is being played
        self.shares: dict[str, list[str]] = {}  # each action's keys...
        self.facts: object = None  # ...and all that they were worked out from

    def keys(self, action: Action, group: list[Action] | None = None) -> list[str]:
        """The action's keys when its `group` is being played."""
        group = self.actions if group is None else group
        chosen = self.settings.keys
        if (group, self.layout, chosen) != self.facts:
            self.facts = (list(group), dict(self.layout), deepcopy(chosen))
            self.shares = self.share_out(list(dict.fromkeys(group + COMMON)))
        if action.name not in self.shares:  # its stage does not list it
            return [self.place_of(key) for key in self.wished_for(action)]
        return list(self.shares[action.name])

    def wished_for(self, action: Action) -> Sequence[str]:
        return self.settings.keys.get(action.name, action.keys)

    def share_out(self, actions: list[Action]) -> dict[str, list[str]]:
        """Two actions may wish for one key: a Bépo keyboard has its I in the place of D.

        The player's own choices come first, then keys that go by place, and then letters.
        """
        owners: dict[str, list[Action]] = {}

        def take(action: Action, key: str) -> bool:
            others = owners.setdefault(self.place_of(key), [])
            is_free = not any(clash(action, other, key) for other in others)
            if is_free:
                others.append(action)
            return is_free

        def turn(wish: tuple[Action, str]) -> tuple[bool, bool, bool]:
            action, key = wish
            is_letter = key.startswith("letter ")
            is_lacking = is_letter and key.removeprefix("letter ") not in self.layout.values()
            return is_lacking, is_letter, action.name not in self.settings.keys

        wishes = [(it, key) for it in actions for key in self.wished_for(it)]
        granted = [(it, key) for it, key in sorted(wishes, key=turn) if take(it, key)]
        shares: dict[str, list[str]] = {action.name: [] for action in actions}
        for action, key in wishes:
            if (action, key) in granted:
                shares[action.name].append(self.place_of(key))
        for action, _ in wishes:
            if not shares[action.name]:
                shares[action.name] = [next(key for key in SPARE_KEYS if take(action, key))]
        return shares

    def buttons(self, action: Action) -> list[str]:
        keys = self.keys(action)
        if "enter" in keys and not any("kp enter" in theirs for theirs in self.shares.values()):
            keys.append("kp enter")  # the numpad's Enter is Enter, until it is given its own job
        return [*keys, *action.pad]

    def place_of(self, key: str) -> str:
        """A letter that the keyboard lacks stays where a US keyboard has it."""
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
        device, _, name = button.partition(" ")
        if device in ("pad", "stick"):
            return f"{device.title()} {ARROWS[name]}" if name in ARROWS else name.upper()
        if device == "kp":
            return f"Num {name.title()}"
        # A French keyboard types & on the 1 key, but the key is still marked 1.
        typed = button if button.isdigit() else self.layout.get(button, button)
        return typed if typed in "ßıµ" else typed.title()  # their capitals are other letters'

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
        keys = self.keys(action, group)
        old = keys[slot : slot + 1]
        rival = next((other for other in group if key in self.keys(other, group)), None)
        if rival is action:
            if old:
                keys[keys.index(key)], keys[slot] = keys[slot], key
            self.settings.keys[action.name] = keys
            return None
        if rival:
            theirs = self.keys(rival, group)
            at = theirs.index(key)
            theirs[at : at + 1] = old
            if not theirs:
                return rival
            self.settings.keys[rival.name] = theirs
        keys[slot : slot + 1] = [key]
        self.settings.keys[action.name] = keys
        return rival
