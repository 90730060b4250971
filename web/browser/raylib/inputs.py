"""Keys, mouse and pad. web/scripts/devices.ts reports what happens, and this keeps the tally."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from web.browser.raylib.keys import KEYS, MOUSE_BUTTONS, PAD_BUTTONS
from web.browser.raylib.structs import Vector2

RELEASED, PRESSED = 0, 1  # the third kind of change is a held key repeating
Callback = Callable[..., None]


@dataclass
class Buttons:
    down: set[int] = field(default_factory=set)
    pressed: list[int] = field(default_factory=list)  # in this frame
    released: list[int] = field(default_factory=list)

    def change(self, button: int, change: int) -> None:
        if change == PRESSED:
            self.down.add(button)
            self.pressed.append(button)
        elif change == RELEASED:
            self.down.discard(button)
            self.released.append(button)


@dataclass
class Tally:
    keys: Buttons = field(default_factory=Buttons)
    buttons: Buttons = field(default_factory=Buttons)
    unread_keys: list[int] = field(default_factory=list)
    unread_letters: list[int] = field(default_factory=list)
    layout: dict[int, str] = field(default_factory=dict)  # what each key types
    mouse: tuple[float, float] = (0, 0)
    wheel: float = 0
    pad_buttons: set[int] = field(default_factory=set)
    pad_axes: list[float] = field(default_factory=list)  # empty when there is no pad
    by_touch: bool = False  # was the last thing that the player used a finger?

    def new_frame(self) -> None:
        self.keys, self.buttons = Buttons(self.keys.down), Buttons(self.buttons.down)
        self.unread_keys, self.unread_letters, self.wheel = [], [], 0


tally = Tally()


# On the desktop, GLFW calls these at each change, and a program may put its own in their place.


def on_key(_window: None, key: int, _scancode: int, change: int, _modifiers: int) -> None:
    tally.keys.change(key, change)
    if change == PRESSED:
        tally.unread_keys.append(key)


def on_button(_window: None, button: int, change: int, _modifiers: int) -> None:
    tally.buttons.change(button, change)


def on_letter(_window: None, letter: int) -> None:
    tally.unread_letters.append(letter)


callbacks: dict[str, Callback] = {"key": on_key, "button": on_button, "letter": on_letter}


def swap_callback(kind: str, new: Callback) -> Callback:
    old, callbacks[kind] = callbacks[kind], new
    return old


def glfwSetKeyCallback(_window: None, callback: Callback) -> Callback:
    return swap_callback("key", callback)


def glfwSetMouseButtonCallback(_window: None, callback: Callback) -> Callback:
    return swap_callback("button", callback)


def glfwSetCharCallback(_window: None, callback: Callback) -> Callback:
    return swap_callback("letter", callback)


def take(event: list[Any], width: int, height: int) -> None:
    """One report from the page. It gives the mouse's place in shares of the window's size."""
    match event:
        case ["key", code, change] if code in KEYS:
            tally.by_touch = False
            callbacks["key"](None, KEYS[code], KEYS[code], change, 0)
        case ["layout", code, typed] if code in KEYS:
            tally.layout[KEYS[code]] = typed
        case ["letter", letter]:
            callbacks["letter"](None, ord(letter))
        case ["point", x, y, by_touch]:
            tally.mouse, tally.by_touch = (x * width, y * height), by_touch
        case ["button", button, change]:
            callbacks["button"](None, MOUSE_BUTTONS[button], change, 0)
        case ["wheel", notches]:
            tally.wheel += notches
        case ["pad", buttons, axes]:
            tally.pad_buttons = {ours for ours, it in zip(PAD_BUTTONS, buttons, strict=False) if it}
            tally.pad_axes = axes
            tally.by_touch = tally.by_touch and not tally.pad_buttons


def IsKeyDown(key: int) -> bool:
    return key in tally.keys.down


def IsKeyUp(key: int) -> bool:
    return key not in tally.keys.down


def IsKeyPressed(key: int) -> bool:
    return key in tally.keys.pressed


def IsKeyReleased(key: int) -> bool:
    return key in tally.keys.released


def GetKeyPressed() -> int:
    return tally.unread_keys.pop(0) if tally.unread_keys else 0


def GetCharPressed() -> int:
    return tally.unread_letters.pop(0) if tally.unread_letters else 0


def GetKeyName(key: int) -> bytes:
    """Until the page learns otherwise, the keyboard is a US one, whose numbers are its letters."""
    usual = chr(key).lower() if ord(" ") < key <= ord("`") else ""
    return tally.layout.get(key, usual).encode()


def IsMouseButtonDown(button: int) -> bool:
    return button in tally.buttons.down


def IsMouseButtonUp(button: int) -> bool:
    return button not in tally.buttons.down


def IsMouseButtonPressed(button: int) -> bool:
    return button in tally.buttons.pressed


def IsMouseButtonReleased(button: int) -> bool:
    return button in tally.buttons.released


def GetMouseX() -> int:
    return int(tally.mouse[0])


def GetMouseY() -> int:
    return int(tally.mouse[1])


def GetMousePosition() -> Vector2:
    return Vector2(*tally.mouse)


def GetMouseWheelMove() -> float:
    return tally.wheel


def IsGamepadAvailable(slot: int) -> bool:
    """The page reports only the pad that was touched last, as if it were in the first slot."""
    return slot == 0 and bool(tally.pad_axes)


def IsGamepadButtonDown(slot: int, button: int) -> bool:
    return slot == 0 and button in tally.pad_buttons


def GetGamepadAxisMovement(slot: int, axis: int) -> float:
    return tally.pad_axes[axis] if slot == 0 and axis < len(tally.pad_axes) else 0
