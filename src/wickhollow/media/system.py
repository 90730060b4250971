"""What differs between systems about the window and the keyboard, where raylib does not hide it."""

import ctypes as c  # lets Python call a C library, once it is told the types
import sys
from contextlib import suppress
from typing import Any

from wickhollow.core.geometry import Rect
from wickhollow.media.binding import ffi, rl

WAYLAND = 0x60003  # GLFW's number for it
FIRST_KEYCODE, LAST_KEYCODE = 8, 255  # X11's numbers for keys
X_NAMES = {"return": "enter", "prior": "page up", "next": "page down"}
SIDES = {"l": "left", "r": "right"}


def asked(function: Any, about: Any, count: int, kind: str = "int") -> list[Any]:
    """A C function gives several answers by writing them where we point."""
    answers = ffi.new(f"{kind}[]", count)
    function(about, *(answers + number for number in range(count)))
    return list(answers)


def is_wayland() -> bool:
    return sys.platform == "linux" and rl.glfwGetPlatform() == WAYLAND


def mouse_scale() -> float:
    """On a scaled Wayland screen, raylib gives the window's size in pixels, but not the mouse."""
    if not is_wayland():
        return 1
    width: int = asked(rl.glfwGetWindowSize, rl.glfwGetCurrentContext(), 2)[0]
    return rl.GetScreenWidth() / width


def room_for_window() -> Rect | None:
    """The monitor, less any taskbar and the window's title. A browser tells of no monitor."""
    if not (monitor := rl.glfwGetPrimaryMonitor()):
        return None
    x, y, width, height = asked(rl.glfwGetMonitorWorkarea, monitor, 4)
    title = asked(rl.glfwGetWindowFrameSize, rl.glfwGetCurrentContext(), 4)[1]
    scale = asked(rl.glfwGetMonitorContentScale, monitor, 2, "float")[0] if is_wayland() else 1
    return Rect(x, y + title, width / scale, height / scale - title)


class KeyMap:
    """Linux can turn Caps Lock into Escape, and raylib is not told. So we ask X11's library."""

    def __init__(self) -> None:
        self.x11: Any = None
        if sys.platform == "linux":
            with suppress(OSError):  # a Wayland desktop may have no X11 at all
                x11 = c.CDLL("libX11.so.6")
                x11.XOpenDisplay.restype = c.c_void_p
                x11.XGetKeyboardMapping.restype = c.POINTER(c.c_ulong)
                x11.XKeysymToString.restype = c.c_char_p
                self.display, self.count = c.c_void_p(x11.XOpenDisplay(None)), c.pointer(c.c_int())
                self.x11 = x11 if self.display.value else None

    def meaning(self, scancode: int) -> str:
        """The system's name for a key, spelt as ours are, or "" if it has none."""
        keycode = scancode + FIRST_KEYCODE if is_wayland() else scancode
        if not (self.x11 and FIRST_KEYCODE <= keycode <= LAST_KEYCODE):
            return ""
        symbols = self.x11.XGetKeyboardMapping(self.display, keycode, 1, self.count)
        name: str = (self.x11.XKeysymToString(symbols[0]) or b"").decode().lower()
        self.x11.XFree(symbols)
        word, _, side = name.partition("_")
        return (
            f"{SIDES[side]} {word}" if side in SIDES else X_NAMES.get(name, name.replace("_", " "))
        )
