"""The window, which here is a canvas in the page, and the beginning and end of each frame."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from types import SimpleNamespace

from web.browser import host
from web.browser.raylib import audio, inputs
from web.browser.raylib.audio import nothing_to_do
from web.browser.raylib.facts import CONSTANTS

FULLSCREEN_FLAGS = CONSTANTS["FLAG_FULLSCREEN_MODE"] | CONSTANTS["FLAG_BORDERLESS_WINDOWED_MODE"]


@dataclass
class Window:
    width: int = 0
    height: int = 0
    is_open: bool = False
    has_focus: bool = True
    is_fullscreen: bool = False
    exit_key: int = CONSTANTS["KEY_ESCAPE"]
    frames_a_second: int = 60
    opened_at: float = 0
    frame_began: float = 0
    frame_seconds: float = 0
    dropped: list[bytes] = field(default_factory=list)
    # A program with a loop of its own must stop between frames, to let the browser show them.
    wait_for_a_frame: Callable[[int], None] = nothing_to_do


window = Window()


def InitWindow(width: int, height: int, _title: bytes) -> None:
    window.is_open = True
    window.opened_at = window.frame_began = time.perf_counter()
    resize(width, height)
    PollInputEvents()  # the page may want another size


def resize(width: int, height: int) -> None:
    window.width, window.height = width, height
    host.tell("ResizeCanvas", width, height)


def CloseWindow() -> None:
    window.is_open = False


def BeginDrawing() -> None:
    if not window.is_open:
        raise RuntimeError("there is no window to draw in; call init_window first")
    host.tell("BeginDrawing")


def EndDrawing() -> None:
    host.ask("EndDrawing")
    window.wait_for_a_frame(window.frames_a_second)
    now = time.perf_counter()
    window.frame_seconds, window.frame_began = now - window.frame_began, now
    PollInputEvents()


def PollInputEvents() -> None:
    inputs.tally.new_frame()
    for event in host.ask("TakeEvents"):
        match event:
            case ["size", width, height]:
                resize(width, height)
            case ["focus", has_focus]:
                window.has_focus = has_focus
            case ["fullscreen", is_fullscreen]:
                window.is_fullscreen = is_fullscreen
            case ["silent", voice]:
                audio.playing.discard(voice)
            case _:
                inputs.take(event, window.width, window.height)


def WindowShouldClose() -> bool:
    return inputs.IsKeyPressed(window.exit_key)


def SetExitKey(key: int) -> None:
    window.exit_key = key


def IsWindowReady() -> bool:
    return window.is_open


def IsWindowFocused() -> bool:
    return window.has_focus


def IsWindowFullscreen() -> bool:
    return window.is_fullscreen


def IsWindowState(flag: int) -> bool:
    return window.is_fullscreen and bool(flag & FULLSCREEN_FLAGS)


def ToggleFullscreen() -> None:
    window.is_fullscreen = not window.is_fullscreen
    host.tell("SetFullscreen", window.is_fullscreen)


ToggleBorderlessWindowed = ToggleFullscreen


def IsFileDropped() -> bool:
    return bool(window.dropped)


def LoadDroppedFiles() -> SimpleNamespace:
    paths, window.dropped = window.dropped, []
    return SimpleNamespace(count=len(paths), paths=paths)


def HideCursor() -> None:
    host.tell("SetCursor", "none")


def ShowCursor() -> None:
    host.tell("SetCursor", "")


def GetScreenWidth() -> int:
    return window.width


def GetScreenHeight() -> int:
    return window.height


def SetTargetFPS(frames_a_second: int) -> None:
    window.frames_a_second = frames_a_second


def GetFrameTime() -> float:
    return window.frame_seconds


def GetFPS() -> int:
    return round(1 / window.frame_seconds) if window.frame_seconds else 0


def GetTime() -> float:
    return time.perf_counter() - window.opened_at


def GetCurrentMonitor() -> int:
    return 0


def GetMonitorRefreshRate(_monitor: int) -> int:
    return 60


# The page has its own title, icon and size, and raylib's log is not here to be turned down.
SetConfigFlags = SetTraceLogLevel = SetWindowMinSize = nothing_to_do
SetWindowTitle = SetWindowIcon = glfwGetCurrentContext = nothing_to_do
# It has no monitor to report, so the game asks nothing more about one.
glfwGetPrimaryMonitor = glfwGetMonitorWorkarea = glfwGetMonitorContentScale = nothing_to_do
glfwGetPlatform = glfwGetWindowSize = glfwGetWindowFrameSize = nothing_to_do
SetWindowSize = SetWindowPosition = nothing_to_do
UnloadDroppedFiles = nothing_to_do
