"""The browser's name for each key, and raylib's number for it. Both go by the key's place."""

import string

from web.browser.raylib.facts import CONSTANTS

DIGITS = ["ZERO", "ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"]
ALIKE = "Space Escape Enter Tab Backspace Insert Delete Home End Pause Comma Minus Period Slash"
ALIKE += " Semicolon Equal Backslash"
SUMS = ["Decimal", "Divide", "Multiply", "Subtract", "Add", "Enter", "Equal"]

NAMES = {
    "Quote": "APOSTROPHE",
    "Backquote": "GRAVE",
    "BracketLeft": "LEFT_BRACKET",
    "BracketRight": "RIGHT_BRACKET",
    "PageUp": "PAGE_UP",
    "PageDown": "PAGE_DOWN",
    "CapsLock": "CAPS_LOCK",
    "ScrollLock": "SCROLL_LOCK",
    "NumLock": "NUM_LOCK",
    "PrintScreen": "PRINT_SCREEN",
    "ContextMenu": "KB_MENU",
}
NAMES |= {name: name.upper() for name in ALIKE.split()}
NAMES |= {f"Key{letter}": letter for letter in string.ascii_uppercase}
NAMES |= {f"Digit{digit}": name for digit, name in enumerate(DIGITS)}
NAMES |= {f"F{number}": f"F{number}" for number in range(1, 13)}
NAMES |= {f"Arrow{way}": way.upper() for way in ("Up", "Down", "Left", "Right")}
NAMES |= {f"Numpad{name}": f"KP_{name.upper()}" for name in [*string.digits, *SUMS]}
for side in ("Left", "Right"):
    NAMES |= {key + side: f"{side}_{key}".upper() for key in ("Shift", "Control", "Alt")}
    NAMES[f"Meta{side}"] = f"{side}_SUPER".upper()

KEYS: dict[str, int] = {code: CONSTANTS[f"KEY_{name}"] for code, name in NAMES.items()}
KEYS["IntlBackslash"] = 161  # the extra key of ISO keyboards; raylib has no name for it

# A browser numbers these in another order than raylib does.
MOUSE_BUTTONS = [0, 2, 1, 3, 4]
PAD_NAMES = """RIGHT_FACE_DOWN RIGHT_FACE_RIGHT RIGHT_FACE_LEFT RIGHT_FACE_UP LEFT_TRIGGER_1
RIGHT_TRIGGER_1 LEFT_TRIGGER_2 RIGHT_TRIGGER_2 MIDDLE_LEFT MIDDLE_RIGHT LEFT_THUMB RIGHT_THUMB
LEFT_FACE_UP LEFT_FACE_DOWN LEFT_FACE_LEFT LEFT_FACE_RIGHT MIDDLE"""
PAD_BUTTONS: list[int] = [CONSTANTS[f"GAMEPAD_BUTTON_{name}"] for name in PAD_NAMES.split()]
