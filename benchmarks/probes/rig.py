"""Runs a script between the frames of whatever program opens a raylib window."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

from wickhollow.media.binding import ffi, rl

real_clock = time.perf_counter


class Rig:
    """The script is a generator. Each of its `yield`s lets the program make one frame."""

    def __init__(self) -> None:
        self.frames = 0
        self.whole = 0.0  # milliseconds that the last frame took, until it was on the screen
        self.ours = 0.0  # the processor time of our thread in it, before it was scaled and shown
        self.began, self.our_start = real_clock(), time.thread_time()
        self.on_key: Callable[..., None] = lambda *_: None

    def attach(self, script: Iterator[None]) -> None:
        begin_drawing, end_drawing = rl.BeginDrawing, rl.EndDrawing
        set_key_callback = rl.glfwSetKeyCallback

        def before_showing() -> None:
            self.ours = (time.thread_time() - self.our_start) * 1000
            begin_drawing()

        def after_showing() -> None:
            end_drawing()
            self.whole = (real_clock() - self.began) * 1000
            self.frames += 1
            if self.frames == 1:
                rl.glfwSwapInterval(0)  # a frame must not wait for the screen
            next(script, None)
            self.began, self.our_start = real_clock(), time.thread_time()

        def take_keyboard(window: Any, callback: Any) -> None:
            self.on_key = callback
            set_key_callback(window, callback)

        vars(rl).update(
            BeginDrawing=before_showing,
            EndDrawing=after_showing,
            glfwSetKeyCallback=take_keyboard,
            SetTargetFPS=lambda rate: None,
            IsWindowFocused=lambda: True,  # or the game would pause while another takes its turn
        )
        # To the game, every frame lasts a sixtieth of a second, and so holds exactly one tick.
        vars(time).update(perf_counter=lambda: self.frames / 60)

    def hold(self, key: str, is_down: bool = True) -> None:
        self.on_key(ffi.NULL, getattr(rl, f"KEY_{key.upper()}"), 0, int(is_down), 0)

    def tap(self, key: str) -> None:
        self.hold(key)
        self.hold(key, is_down=False)

    def take_turns(self, before_each_frame: Callable[[], None] = lambda: None) -> Iterator[None]:
        """Plays as many frames as it is asked for, answers with their times, and waits again.

        Asked for a file instead of a number, it saves a picture there.
        """
        answer("the first frame is up")
        for line in sys.stdin:
            if not line.strip().isdigit():
                answer(rl.ExportImage(rl.LoadImageFromScreen(), line.strip().encode()))
                continue
            rl.SetWindowFocused()  # brings it to the front: a covered window is cheaper to show
            times = []
            for _ in range(int(line)):
                before_each_frame()
                yield
                times.append((self.whole, self.ours))
            answer(times)
        os._exit(0)


def answer(figures: object) -> None:
    print(json.dumps(figures), flush=True)
