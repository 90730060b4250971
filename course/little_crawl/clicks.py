"""Catches every press of the left mouse button, however short. Ready-made: do not type this.

raylib looks at the button once a frame, so it can miss a tap on a touchpad. This asks GLFW,
the library under raylib, to tell us of each press as it happens.
"""

from typing import Any

import raylib

presses: list[bool] = []
handlers: list[Any] = []  # raylib's own, which must still hear of every press


@raylib.ffi.callback("void(GLFWwindow*, int, int, int)")  # type: ignore[untyped-decorator]
def on_button(window: Any, button: int, is_down: int, modifiers: int) -> None:
    if button == raylib.MOUSE_BUTTON_LEFT and is_down:
        presses.append(True)
    handlers[0](window, button, is_down, modifiers)


def listen() -> None:
    """Call this once, after the window has opened."""
    handlers.append(raylib.glfwSetMouseButtonCallback(raylib.glfwGetCurrentContext(), on_button))


def take() -> bool:
    """Has the button been pressed since the last time that this was called?"""
    was_pressed = bool(presses)
    presses.clear()
    return was_pressed
