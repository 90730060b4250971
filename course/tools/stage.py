"""Runs a chapter's `main.py`, as written, with a script in the place of the player's hand.

A script is a generator. It moves the mouse or presses something, and yields to let a frame pass.
It may read the game as a player reads the screen. Time passes in equal steps, as fast as it can.
"""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import pyray as rl

Steps = Iterator[None]
Script = Callable[["Stage"], Steps]
SCALE = 2  # window pixels to a canvas pixel


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """The program's modules have everyday names, so each run must leave none behind."""
    names = [file.stem for file in folder.glob("*.py")]
    with patch.multiple(sys, path=[str(folder), *sys.path], dont_write_bytecode=True):
        try:
            yield
        finally:
            for name in names:
                sys.modules.pop(name, None)


class Stage:
    def __init__(self, step: float = 1 / 30) -> None:
        self.step = step
        self.mouse = (400.0, 200.0)
        self.clicked = self.held = False
        self.key = 0
        self.focused = True
        self.visible = False  # drawing is nearly all of a frame's cost, so most frames skip it
        self.variables: dict[str, Any] = {}  # those of the program's main()
        self.picture: rl.Image | None = None

    @property
    def game(self) -> Any:
        return self.variables["game"]

    def run(self, folder: Path, script: Script, seed: int = 1, file: str = "main.py") -> None:
        """One window serves every run, since opening it takes longer than most scripts do."""
        steps = script(self)

        def next_frame() -> bool:
            self.variables = sys._getframe(1).f_locals
            self.clicked, self.key = False, 0
            return next(steps, "the end") == "the end"

        def ignore(*_: Any) -> None:
            pass

        stand_ins: dict[str, Any] = {
            "window_should_close": next_frame,
            "get_frame_time": lambda: self.step,
            "get_mouse_position": lambda: rl.Vector2(self.mouse[0] * SCALE, self.mouse[1] * SCALE),
            "is_mouse_button_down": lambda _: self.held,
            "get_key_pressed": lambda: self.key,
            "is_window_focused": lambda: self.focused,
            "end_drawing": rl.rl_draw_render_batch_active,  # finishes the frame, unshown
        }
        for name in ("close_window", "set_target_fps", "init_audio_device", "close_audio_device"):
            stand_ins[name] = ignore
        if rl.is_window_ready():
            stand_ins["init_window"] = stand_ins["set_config_flags"] = ignore
        for name in dir(rl):
            if name.startswith(("draw_", "clear_background")):
                stand_ins[name] = self.only_if_visible(getattr(rl, name))
        clicks = SimpleNamespace(listen=ignore, take=lambda: self.clicked)
        random.seed(seed)
        with ExitStack() as stack:
            stack.enter_context(importing_from(folder))
            stack.enter_context(patch.multiple(rl, **stand_ins))
            sys.modules["clicks"] = clicks  # type: ignore[assignment]
            stack.callback(self.tidy_window)
            code = compile((folder / file).read_bytes(), str(folder / file), "exec")
            exec(code, {"__name__": "__main__"})

    def only_if_visible(self, draw: Callable[..., None]) -> Callable[..., None]:
        return lambda *words: draw(*words) if self.visible else None

    def tidy_window(self) -> None:
        if rl.is_window_ready():
            rl.end_texture_mode()  # an error may have cut a frame short

    def wait(self, seconds: float) -> Steps:
        for _ in range(round(seconds / self.step)):
            yield

    def look(self) -> Steps:
        """Lets one frame be drawn, into `picture`."""
        self.visible = True
        yield
        self.picture = rl.load_image_from_screen()
        self.visible = False

    def click(self, x: float, y: float) -> Steps:
        self.mouse, self.clicked = (x, y), True
        yield

    def on_canvas(self, point: Any) -> tuple[float, float]:
        corner = self.game.camera.target if hasattr(self.game, "camera") else rl.Vector2(0, 0)
        return point.x - corner.x, point.y - corner.y

    def click_on(self, thing: Any) -> Steps:
        yield from self.click(*self.on_canvas(thing.position))

    def press(self, key: int) -> Steps:
        self.key = key
        yield

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> Steps:
        self.held = True
        yield from self.click(*start)
        self.mouse = end
        yield
        self.held = False
        yield
