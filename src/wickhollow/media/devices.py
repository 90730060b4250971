"""Reads the keyboard, the mouse and the gamepad into the input queue.

raylib looks at the buttons once a frame, and misses a tap that begins and ends in between, as a
touchpad's does. So we listen to GLFW, the library underneath, which reports every change.
"""

from typing import Any

from wickhollow.core.geometry import Vec
from wickhollow.media.binding import ffi, rl
from wickhollow.media.inputs import InputQueue
from wickhollow.media.window import Window

# {65: "a", 340: "left shift", ...}. Lower codes are a phone's buttons.
KEY_NAMES = {
    code: name.removeprefix("KEY_").replace("_", " ").lower()
    for name, code in vars(rl).items()
    if name.startswith("KEY_") and code >= rl.KEY_SPACE
}
KEY_NAMES.update({rl.KEY_ZERO + digit: str(digit) for digit in range(10)})
# The extra key of ISO keyboards, beside the left Shift. Its code depends on the system.
KEY_NAMES.update({161: "iso", 162: "iso"})
TYPING_KEYS = [code for code in KEY_NAMES if rl.KEY_SPACE < code < rl.KEY_ESCAPE]
OTHER_KEYS = {name for code, name in KEY_NAMES.items() if code not in TYPING_KEYS}
MOUSE_NAMES = {0: "mouse left", 1: "mouse right", 2: "mouse middle", 3: "mouse 4", 4: "mouse 5"}
PAD_NAMES = {
    rl.GAMEPAD_BUTTON_LEFT_FACE_UP: "pad up",
    rl.GAMEPAD_BUTTON_LEFT_FACE_DOWN: "pad down",
    rl.GAMEPAD_BUTTON_LEFT_FACE_LEFT: "pad left",
    rl.GAMEPAD_BUTTON_LEFT_FACE_RIGHT: "pad right",
    rl.GAMEPAD_BUTTON_RIGHT_FACE_DOWN: "pad a",
    rl.GAMEPAD_BUTTON_RIGHT_FACE_RIGHT: "pad b",
    rl.GAMEPAD_BUTTON_RIGHT_FACE_LEFT: "pad x",
    rl.GAMEPAD_BUTTON_RIGHT_FACE_UP: "pad y",
    rl.GAMEPAD_BUTTON_LEFT_TRIGGER_1: "pad lb",
    rl.GAMEPAD_BUTTON_RIGHT_TRIGGER_1: "pad rb",
    rl.GAMEPAD_BUTTON_LEFT_TRIGGER_2: "pad lt",
    rl.GAMEPAD_BUTTON_RIGHT_TRIGGER_2: "pad rt",
    rl.GAMEPAD_BUTTON_MIDDLE_LEFT: "pad select",
    rl.GAMEPAD_BUTTON_MIDDLE_RIGHT: "pad start",
}
PAD_SLOTS = range(4)
LAYOUT_EVERY = 30  # frames; nothing tells us when the player switches to another layout
SETTLING = 20  # frames that the system may take to move a window that has changed its size
RELEASED, PRESSED = 0, 1  # GLFW's third kind of change is a held key repeating
DEAD_ZONE = 0.25  # a stick at rest is never quite in the middle
STICK_PRESS = 0.6  # pushed this far, the stick also counts as a button, for menus

Pad = tuple[list[str], Vec, Vec]  # the buttons that are down, and the two sticks
AT_REST: Pad = ([], Vec(), Vec())


class Devices:
    def __init__(self, window: Window, queue: InputQueue) -> None:
        self.window = window
        self.queue = queue
        self.keys_down: dict[int, str | None] = {}
        self.pad_slot = 0
        self.pad_down: list[str] = []
        self.frames = self.settled_at = 0
        self.area = window.area()
        # Python must keep the callbacks alive: C holds only their addresses.
        self.callbacks = [
            ffi.callback("void(GLFWwindow*, int, int, int, int)", self.on_key),
            ffi.callback("void(GLFWwindow*, int, int, int)", self.on_mouse_button),
            ffi.callback("void(GLFWwindow*, unsigned int)", self.on_letter),
        ]
        # Ours replace raylib's own, so its keys (Escape closes, F12 takes a picture) do nothing.
        handle = rl.glfwGetCurrentContext()
        rl.glfwSetKeyCallback(handle, self.callbacks[0])
        rl.glfwSetMouseButtonCallback(handle, self.callbacks[1])
        rl.glfwSetCharCallback(handle, self.callbacks[2])
        self.read_layout()

    def on_key(self, _window: Any, code: int, scancode: int, change: int, _modifiers: int) -> None:
        key = scancode or code
        if change == PRESSED:  # it keeps this name until it is let go, whatever changes meanwhile
            self.read_layout()
            meaning = self.window.keymap.meaning(scancode)
            self.keys_down[key] = meaning if meaning in OTHER_KEYS else KEY_NAMES.get(code)
        self.report(self.keys_down.get(key), change)

    def on_mouse_button(self, _window: Any, code: int, change: int, _modifiers: int) -> None:
        self.queue.move(self.window.mouse())
        self.report(MOUSE_NAMES.get(code), change)

    def on_letter(self, _window: Any, code: int) -> None:
        self.queue.write(chr(code))

    def report(self, button: str | None, change: int) -> None:
        if button and change == PRESSED:
            self.queue.press(button)
        elif button and change == RELEASED:
            self.queue.release(button)

    def read_layout(self) -> None:
        """Learns what each key types. A Greek or Russian key is also marked as a US one is."""
        layout = self.queue.bindings.layout
        layout.clear()
        for code in TYPING_KEYS:
            typed = rl.GetKeyName(code)
            letter = ffi.string(typed).decode() if typed else ""
            if "!" <= letter <= "ſ":  # the Latin letters
                layout[KEY_NAMES[code]] = letter

    def poll(self) -> None:
        """Once a frame, for what has no callback."""
        self.frames += 1
        if self.frames % LAYOUT_EVERY == 0:
            self.read_layout()
        if self.area != self.window.area():
            self.area, self.settled_at = self.window.area(), self.frames + SETTLING
        if rl.GetMouseX() or rl.GetMouseY():  # until it first moves, raylib says (0, 0)
            self.queue.move(self.window.mouse())
            if self.frames < self.settled_at:  # the picture moved, so the mouse chose nothing
                self.queue.last.mouse = self.queue.mouse
        self.queue.wheel += rl.GetMouseWheelMove()
        # The pad in use stays so while it is touched. When it is at rest, another may take over.
        touched = [slot for slot in PAD_SLOTS if read_pad(slot) != AT_REST]
        if touched and self.pad_slot not in touched:
            self.pad_slot = touched[0]
        self.report_pad(*read_pad(self.pad_slot))

    def report_pad(self, buttons: list[str], stick: Vec, right_stick: Vec) -> None:
        self.queue.stick = past_dead_zone(stick)
        self.queue.right_stick = past_dead_zone(right_stick)
        pushes = {"up": -stick.y, "down": stick.y, "left": -stick.x, "right": stick.x}
        down = buttons + [f"stick {way}" for way, push in pushes.items() if push > STICK_PRESS]
        for button in self.pad_down:
            if button not in down:
                self.queue.release(button)
        for button in down:
            if button not in self.pad_down:
                self.queue.press(button)
        self.pad_down = down


def read_pad(slot: int) -> Pad:
    if not rl.IsGamepadAvailable(slot):
        return AT_REST
    buttons = [name for code, name in PAD_NAMES.items() if rl.IsGamepadButtonDown(slot, code)]
    x, y, right_x, right_y = (rl.GetGamepadAxisMovement(slot, axis) for axis in range(4))
    return buttons, past_dead_zone(Vec(x, y)), past_dead_zone(Vec(right_x, right_y))


def past_dead_zone(stick: Vec) -> Vec:
    tilt = stick.length()
    return stick.direction() * min(tilt, 1) if tilt > DEAD_ZONE else Vec()
