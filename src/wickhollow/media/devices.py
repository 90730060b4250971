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
MOUSE_NAMES = {0: "mouse left", 1: "mouse right", 2: "mouse middle"}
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
RELEASED, PRESSED = 0, 1  # GLFW's third kind of change is a held key repeating
DEAD_ZONE = 0.25  # a stick at rest is never quite in the middle
STICK_PRESS = 0.6  # pushed this far, the stick also counts as a button, for menus


class Devices:
    def __init__(self, window: Window, queue: InputQueue) -> None:
        self.window = window
        self.queue = queue
        self.pad_down: list[str] = []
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

    def on_key(self, _window: Any, code: int, _scancode: int, change: int, _modifiers: int) -> None:
        self.report(KEY_NAMES.get(code), change)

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
        """Learns what each key types. Keys that type nothing, such as arrows, have no answer."""
        for code, name in KEY_NAMES.items():
            if rl.KEY_SPACE < code <= rl.KEY_GRAVE and (typed := rl.GetKeyName(code)):
                letter = ffi.string(typed).decode()
                # Our font has Latin letters only, which other keyboards show beside their own.
                self.queue.bindings.layout[name] = letter if "!" <= letter <= "ſ" else name

    def poll(self) -> None:
        """Once a frame, for what has no callback."""
        self.queue.move(self.window.mouse())
        self.queue.wheel += rl.GetMouseWheelMove()
        if rl.IsGamepadAvailable(0):
            buttons = [name for code, name in PAD_NAMES.items() if rl.IsGamepadButtonDown(0, code)]
            axes = [rl.GetGamepadAxisMovement(0, axis) for axis in range(4)]
            self.report_pad(buttons, Vec(axes[0], axes[1]), Vec(axes[2], axes[3]))
        else:
            self.report_pad([], Vec(), Vec())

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


def past_dead_zone(stick: Vec) -> Vec:
    tilt = stick.length()
    return stick.direction() * min(tilt, 1) if tilt > DEAD_ZONE else Vec()
