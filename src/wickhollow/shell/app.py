"""The game loop, and the stack of screens that it runs."""

from __future__ import annotations

import time
from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.core.ticks import ticks
from wickhollow.files.assets import Assets
from wickhollow.media import widgets
from wickhollow.media.devices import Devices
from wickhollow.media.inputs import Input, InputQueue
from wickhollow.media.stage import CommonSheet, Cursor, Media
from wickhollow.media.window import Window
from wickhollow.shell.clock import Clock
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.shelf import Workshop, remember

FADE_TICKS = ticks(0.3)
WARNING_TICKS = ticks(8)


class Screen:
    """Only the top screen of the stack is updated. A menu is closed by popping it off.

    The bottom screen, the title or the game, is always drawn. Of the menus on it, only the top is.
    """

    dims_backdrop = True

    def __init__(self, app: App) -> None:
        self.app = app
        self.media = app.media

    def update(self, inputs: Input) -> None:
        pass

    def draw(self) -> None:
        pass

    def draw_as_backdrop(self) -> None:
        self.draw()
        if self.app.screens[-1].dims_backdrop:
            widgets.dim()

    def cursor(self) -> Cursor:
        return Cursor.ARROW

    def speed(self) -> float:
        return 1

    def on_frame(self) -> None:
        """For the bottom screen, once a frame, even while a menu is open over it."""

    def on_focus_lost(self) -> None:
        pass

    def on_drop(self, pack: Path) -> None:
        """For the bottom screen: a pack has been dropped on the window."""
        self.app.keeper.home.warn(f"{pack.name} is now under Packs, in the main menu.")

    def on_open(self) -> None:
        """It has been put on the stack."""

    def on_close(self) -> None:
        """It is leaving the stack, or the window is closing."""


class App:
    def __init__(
        self,
        window: Window,
        keeper: Keeper,
        pack: Path | None = None,
        workshop: Workshop | None = None,
    ) -> None:
        self.window = window
        self.keeper = keeper
        self.pack = pack  # for new runs
        self.workshop = workshop  # without one, there is no Packs menu
        self.media = Media(window, Assets(pack), keeper.settings)
        self.queue = InputQueue(self.media.bindings)
        self.devices = Devices(window, self.queue)
        self.screens: list[Screen] = []
        self.main_menu: Screen | None = None  # the first screen to open; runs lead back to it
        self.clock = Clock()
        self.stop_signal = 0  # set when the system asks the game to stop
        self.age = 0  # in ticks
        self.fade = 0
        self.warning_age = 0
        self.had_focus = window.has_focus()
        window.set_icon(self.media.sprites[CommonSheet.ICON].file)
        window.set_fullscreen(keeper.settings.fullscreen)

    def run(self) -> None:
        """The game loop."""
        last = time.perf_counter()
        while self.screens and not self.window.is_closing() and not self.stop_signal:
            now = time.perf_counter()
            self.frame(now - last)
            last = now
        self.quit()

    def frame(self, seconds: float) -> None:
        """Once round the loop: read the devices, play the ticks that are due, and draw."""
        self.poll()
        for _ in range(self.clock.ticks_due(seconds * self.screens[-1].speed())):
            self.tick()
        self.draw()

    def poll(self) -> None:
        self.devices.poll()
        self.media.audio.update()
        self.screens[0].on_frame()
        if self.workshop:
            self.take_dropped_packs()
        has_focus = self.window.has_focus()
        if self.had_focus and not has_focus:
            self.screens[-1].on_focus_lost()
        self.had_focus = has_focus

    def take_dropped_packs(self) -> None:
        for pack in self.window.dropped_files():
            try:
                remember(self.keeper, pack)
                self.screens[0].on_drop(pack)
            except Problem as problem:
                self.warn(problem)

    def tick(self) -> None:
        self.age += 1
        self.fade = max(0, self.fade - 1)
        self.age_warning()
        if not self.screens:
            return
        screen, inputs = self.screens[-1], self.queue.next_tick()
        screen.update(inputs)
        if self.screens[-1:] != [screen]:
            # The key that closed a screen is used up, or it would go on to swing a sword.
            for button in inputs.buttons_pressed():
                del inputs.down[button]

    def draw(self) -> None:
        if not self.screens:
            return
        with self.media.frame():
            if len(self.screens) > 1:
                self.screens[0].draw_as_backdrop()
            self.screens[-1].draw()
            widgets.dim(self.fade / FADE_TICKS)
            if warnings := self.keeper.home.warnings:
                widgets.notice(self.media, warnings[0])
            cursor = self.screens[-1].cursor()
            if self.queue.mouse_in_use and cursor != Cursor.HIDDEN:
                self.media.sprites[CommonSheet.CURSORS].draw(self.queue.mouse, cursor)

    def push(self, screen: Screen) -> None:
        self.main_menu = self.main_menu or screen
        self.screens.append(screen)
        screen.on_open()

    def pop(self) -> None:
        self.screens.pop().on_close()

    def quit(self) -> None:
        while self.screens:
            self.pop()

    def replace_all(self, screen: Screen) -> None:
        self.quit()
        self.push(screen)
        self.fade = FADE_TICKS

    def go_to_main_menu(self) -> None:
        assert self.main_menu
        self.replace_all(self.main_menu)

    def warn(self, problem: Problem) -> None:
        self.keeper.home.warn(str(problem))

    def age_warning(self) -> None:
        if self.keeper.home.warnings:
            self.warning_age += 1
            if self.warning_age > WARNING_TICKS:
                self.keeper.home.warnings.pop(0)
                self.warning_age = 0
