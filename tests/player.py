"""Someone at the controls of the real game. Time passes only when the player waits."""

import subprocess
import time

from wickhollow.cli import ADVENTURES, WORKSHOP
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks
from wickhollow.files.home import Home
from wickhollow.shell.app import App
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run
from wickhollow.shell.screens.play import start_playing
from wickhollow.shell.screens.title import TitleScreen

DRAW_EVERY = 20  # ticks: often enough to run the drawing code, seldom enough to be quick


class Player:
    def __init__(self, window, home):
        self.app = App(window, Keeper(Home(home), dict(ADVENTURES)), None, WORKSHOP)
        self.app.push(TitleScreen(self.app))
        self.app.draw()  # takes up any events that an earlier test left
        self.app.queue.changes.clear()

    def close(self):
        self.app.quit()
        self.app.keeper.home.release()
        self.app.media.close()

    def start(self, adventure, seed=1, pack=None, map_file=None):
        """Straight into an adventure (a name, or an Adventure), past its Controls screen."""
        adventure = ADVENTURES[adventure] if isinstance(adventure, str) else adventure
        self.app.keeper.adventures[adventure.name] = adventure
        return self.play(new_run(adventure, Setup(seed), pack, map_file))

    def play(self, run):
        self.app.keeper.settings.controls_seen.append(run.current.adventure.name)
        start_playing(self.app, run)
        self.tick()
        return run.current.state

    @property
    def screen(self):
        return self.app.screens[-1]

    @property
    def screen_name(self):
        return type(self.screen).__name__

    @property
    def view(self):
        return self.app.screens[0].view

    @property
    def state(self):
        return self.app.screens[0].current.state

    # Time

    def tick(self, count=1):
        for _ in range(count):
            self.app.media.audio.update()
            self.app.tick()
            if self.app.age % DRAW_EVERY == 0:
                self.app.draw()

    def wait(self, seconds):
        self.tick(ticks(seconds))

    def wait_until(self, condition, seconds=20):
        for _ in range(ticks(seconds)):
            if condition():
                return
            self.tick()
        raise AssertionError(f"it had not happened after {seconds} s of game time")

    def photograph(self, file):
        self.app.draw()
        self.app.window.save_picture(file)

    # Hands. Buttons have the names of media/bindings.py; points are on the canvas.

    def move(self, point):
        self.app.queue.move(Vec(round(point.x), round(point.y)))
        self.tick()

    def press(self, button):
        self.app.queue.press(button)
        self.tick()

    def release(self, button):
        self.app.queue.release(button)
        self.tick()

    def tap(self, *buttons):
        for button in buttons:
            self.press(button)
            self.release(button)

    def click(self, point, button="mouse left"):
        self.move(point)
        self.tap(button)

    def drag(self, start, end):
        self.move(start)
        self.press("mouse left")
        self.move(start.toward(end, 0.5))
        self.move(end)
        self.release("mouse left")

    def choose(self, label):
        """Clicks the button of the top menu screen that has this label."""
        (button,) = [button for button in self.screen.menu.buttons if button.label == label]
        self.click(button.area.center)


X_BUTTONS = {"mouse left": "1", "mouse middle": "2", "mouse right": "3"}
X_KEYS = {"enter": "Return", "space": "space", "backspace": "BackSpace", "left shift": "Shift_L"}
SCALE = 2  # the window fills the virtual screen, at twice the size of the canvas


class RealPlayer(Player):
    def move(self, point):
        point = Vec(round(point.x), round(point.y))
        self.send(["mousemove", point.x * SCALE, point.y * SCALE])
        self.pump(lambda: self.app.queue.mouse == point)
        self.tick()

    def press(self, button):
        self.use(button, "mousedown", "keydown", changes=1)

    def release(self, button):
        self.use(button, "mouseup", "keyup", changes=1)

    def tap(self, *buttons):
        """Down and up within one frame, as a touchpad does it."""
        for button in buttons:
            self.use(button, "click", "key", changes=2)

    def use(self, button, mouse_verb, key_verb, changes):
        if button in X_BUTTONS:
            self.send(
                [mouse_verb, "--delay", 0, X_BUTTONS[button]]
                if changes > 1
                else [mouse_verb, X_BUTTONS[button]]
            )
        else:
            name = X_KEYS.get(button, button if len(button) == 1 else button.title())
            self.send([key_verb, "--delay", 0, name])
        queued = self.app.queue.changes
        self.pump(lambda: sum(change.button == button for change in queued) >= changes)
        self.tick(changes)

    def send(self, words):
        subprocess.run(["xdotool", *map(str, words)], check=True)

    def pump(self, has_arrived):
        """raylib collects events at the end of a frame."""
        deadline = time.monotonic() + 10
        while not has_arrived():
            assert time.monotonic() < deadline, "the event never reached the game"
            self.app.draw()
            self.app.poll()
