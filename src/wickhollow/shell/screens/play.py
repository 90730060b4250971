"""An adventure being played. This is where controls, rules and view meet."""

from typing import Any

from wickhollow.core.adventure import Ending
from wickhollow.core.ticks import ticks
from wickhollow.files.records import Record
from wickhollow.media import bindings
from wickhollow.media.inputs import Input
from wickhollow.media.stage import Cursor, View
from wickhollow.media.xray import XRay
from wickhollow.shell.app import App, Screen
from wickhollow.shell.run import Run
from wickhollow.shell.screens.controls import ControlsScreen
from wickhollow.shell.screens.dialog import Choice, Dialog
from wickhollow.shell.screens.end import EndScreen
from wickhollow.shell.screens.live import LiveReload
from wickhollow.shell.screens.pause import PauseScreen, WaitingScreen, asks_to_pause

SAVE_EVERY = ticks(30)


def start_playing(app: App, run: Run, waits: bool = False) -> None:
    """A continued run `waits` for the player, who may find themselves in the middle of a fight."""
    if not run.is_trial:
        app.keeper.claim(run.adventure.name, run.pack)
    app.media.use_pack(run.pack)
    open_play_screen(app, run, [])
    screen = app.screens[-1]
    if waits and run.current.adventure.real_time and isinstance(screen, PlayScreen):
        app.push(WaitingScreen(app, "Your run is waiting.", screen.pause))


def open_play_screen(app: App, run: Run, events: list[Any]) -> None:
    """Puts the run on screen, or its outing if it is on one."""
    screen = PlayScreen(app, run)
    screen.view.update(events)
    app.replace_all(screen)
    screen.save()
    seen = app.keeper.settings.controls_seen
    if run.current.adventure.name not in seen and not run.bot:
        seen.append(run.current.adventure.name)
        app.keeper.save_settings()
        controls = ControlsScreen(app, run.current, "Begin")
        if run.outing:  # the player may still be skipping the scene that led here
            controls.guard.close()
        app.push(controls)


class PlayScreen(Screen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self.run = run  # what is saved
        self.current = run.current  # what is played: the run itself, or its outing
        self.stage = self.current.adventure.stage()
        self.use_view(self.stage.view(self.current.state, self.current.content, app.media))
        self.live = LiveReload(run, app.media)
        self.held_back: list[Any] = []  # commands given while the X-ray has frozen the game
        self.just_given: list[Any] = []  # those of them from the last tick
        self.ending: Ending | None = None
        self.record: Record | None = None
        self.saved_place = ""
        self.saved_at = run.ticks

    def on_open(self) -> None:
        self.media.bindings.actions = self.stage.actions

    def use_view(self, view: View[Any]) -> None:
        self.view = view
        self.media.snapshots.forget()  # they are of another view
        self.controls = self.stage.controls(view)
        self.xray: XRay[Any] | None = self.stage.xray(view) if self.stage.xray else None

    def update(self, inputs: Input) -> None:
        if self.ending:
            self.let_it_sink_in(self.ending, inputs)
        elif self.wants_pause(inputs):
            self.pause()
        elif self.xray and not self.xray.lets_tick_pass(inputs):
            self.take_commands(inputs)
        elif not self.live.is_stalled:
            with self.live.stalling_on_trouble():
                self.play_a_tick(inputs)

    def play_a_tick(self, inputs: Input) -> None:
        self.apply_assists()
        commands = self.commands(inputs)
        events = self.current.step(commands)
        self.view.update(events)
        if self.xray:
            self.xray.update(events)
        self.run.ticks += 1
        self.keep_track()

    def draw(self) -> None:
        if not self.live.is_stalled:
            with self.live.stalling_on_trouble():
                self.view.draw()
                if self.xray:
                    self.xray.draw()
        self.live.draw()

    def commands(self, inputs: Input) -> list[Any]:
        if self.current.bot is None:
            self.take_commands(inputs)
            commands, self.held_back, self.just_given = self.held_back, [], []
            return commands
        if self.view.is_busy() and not self.current.adventure.real_time:
            return []
        return self.current.bot.commands(self.current.state)

    def take_commands(self, inputs: Input) -> None:
        """Keeps them for the next tick. A held key repeats its command, which counts once."""
        self.view.follow(inputs)
        commands = self.controls.commands(inputs)
        self.held_back += [command for command in commands if command not in self.just_given]
        self.just_given = commands

    def apply_assists(self) -> None:
        percent = self.media.settings.damage_taken
        if self.current.state.setup.damage_taken != percent and not self.run.bot:
            self.current.set_damage_taken(percent)
        if percent < 100 or self.speed() < 1 or (self.xray and self.xray.is_on):
            self.run.assisted = True

    def keep_track(self) -> None:
        """The end is written down at once, so that closing the window cannot undo it."""
        self.ending = self.current.ending()
        if self.ending and self.current is self.run:
            self.record = self.app.keeper.finish(self.run, self.ending)
        elif not self.view.is_busy() and self.run.begin_outing(self.app.keeper.adventures):
            open_play_screen(self.app, self.run, [])
        elif self.ending or self.is_time_to_save():
            self.save()

    def is_time_to_save(self) -> bool:
        has_moved_on = self.current.glance().place != self.saved_place
        return has_moved_on or self.run.ticks - self.saved_at >= SAVE_EVERY

    def save(self) -> None:
        self.app.keeper.save(self.run)
        self.saved_place, self.saved_at = self.current.glance().place, self.run.ticks

    def let_it_sink_in(self, ending: Ending, inputs: Input) -> None:
        """The rules have stopped. The view finishes showing why, before the end screen opens."""
        self.view.follow(inputs)  # the player may skip the scene
        self.view.update([])
        if self.view.is_busy():
            return
        ways_out: list[Choice] = [("Main menu", self.app.go_to_main_menu)]
        if not self.run.bot:
            ways_out.append(("Play again", lambda: start_playing(self.app, self.run.again())))
        if self.run.outing:
            ways_out = [(self.run.adventure.way_back, self.end_outing)]
        self.app.push(EndScreen(self.app, self.run, ending, self.record, ways_out))

    def wants_pause(self, inputs: Input) -> bool:
        closes_something = inputs.pressed(bindings.BACK) and self.controls.can_go_back()
        return asks_to_pause(inputs) and not closes_something

    def interrupt(self) -> None:
        self.view.interrupt()
        self.controls.interrupt()
        self.save()

    def pause(self) -> None:
        self.interrupt()
        leave = "Leave" if self.run.is_trial else "Save and leave"
        ways_out: list[Choice] = [(leave, self.app.go_to_main_menu)]
        if self.run.outing:
            ways_out.insert(0, ("Give up", self.ask_to_give_up))
        if self.live.is_held:
            ways_out.insert(0, ("Take the change", self.take_the_change))
        self.app.push(PauseScreen(self.app, self.current, ways_out))

    def take_the_change(self) -> None:
        self.app.pop()
        if view := self.live.try_to_reload(self.view, at_any_cost=True):
            self.use_view(view)
            self.save()

    def ask_to_give_up(self) -> None:
        choices: list[Choice] = [("Keep going", self.app.pop), ("Give up", self.end_outing)]
        cost = self.run.adventure.giving_up(self.run.state, self.run.content)
        self.app.push(Dialog(self.app, "Give up?", cost, choices))

    def end_outing(self) -> None:
        open_play_screen(self.app, self.run, self.run.end_outing())

    def cursor(self) -> Cursor:
        return self.view.cursor()

    def speed(self) -> float:
        return self.media.settings.speed / 100 if self.current.adventure.real_time else 1

    def on_frame(self) -> None:
        if self.ending or not self.live.watcher.has_changed():
            return
        if view := self.live.try_to_reload(self.view):
            self.use_view(view)

    def on_focus_lost(self) -> None:
        if self.ending or self.run.bot:
            return
        if self.live.is_on and self.app.workshop:  # without one, nobody is making anything
            self.interrupt()
            self.app.push(
                WaitingScreen(self.app, "Paused. Saved changes show at once.", self.pause)
            )
        else:
            self.pause()

    def on_close(self) -> None:
        self.save()
        self.view.close()
        self.media.bindings.actions = []
