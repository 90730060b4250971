"""An adventure being played. This is where controls, rules and view meet."""

from typing import Any

from wickhollow.core.adventure import Ending
from wickhollow.core.problems import Problem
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
from wickhollow.shell.screens.pause import PauseScreen, asks_to_pause
from wickhollow.shell.screens.title import TitleScreen

SAVE_EVERY = ticks(30)


def start_playing(app: App, run: Run) -> None:
    app.media.use_pack(run.pack)
    open_play_screen(app, run, [])


def open_play_screen(app: App, run: Run, events: list[Any]) -> None:
    """Puts the run on screen, or its outing if it is on one."""
    from wickhollow.shell.screens.live import LivePlayScreen  # here, as it builds on PlayScreen

    is_live = (run.pack or run.map_file) and not run.bot
    screen = LivePlayScreen(app, run) if is_live else PlayScreen(app, run)
    screen.view.update(events)
    app.replace_all(screen)
    screen.save()
    seen = app.keeper.settings.controls_seen
    if run.current.adventure.name not in seen and not run.bot:
        seen.append(run.current.adventure.name)
        app.keeper.save_settings()
        app.push(ControlsScreen(app, run.current.adventure, "Begin"))


class PlayScreen(Screen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self.run = run  # what is saved
        self.current = run.current  # what is played: the run itself, or its outing
        self.stage = self.current.adventure.stage()
        self.use_view(self.stage.view(self.current.state, self.current.content, app.media))
        self.held_back: list[Any] = []  # given while the X-ray has frozen the game
        self.ending: Ending | None = None
        self.record: Record | None = None
        self.saved_place = ""
        self.saved_at = run.ticks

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
            self.view.follow(inputs)
            self.held_back = self.controls.commands(inputs) or self.held_back
        else:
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
        self.view.draw()
        if self.xray:
            self.xray.draw()

    def commands(self, inputs: Input) -> list[Any]:
        if self.current.bot is None:
            self.view.follow(inputs)
            earlier, self.held_back = self.held_back, []
            return earlier + self.controls.commands(inputs)
        if self.view.is_busy() and not self.current.adventure.real_time:
            return []
        return self.current.bot.commands(self.current.state)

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
        self.view.follow(inputs)
        self.controls.commands(inputs)  # these go nowhere, but the controls may skip a scene
        self.view.update([])
        if self.view.is_busy():
            return
        ways_out: list[Choice] = [("Main menu", self.leave)]
        if not self.run.bot:
            ways_out.append(("Play again", self.play_again))
        if self.run.outing:
            ways_out = [("Return to town", self.return_to_town)]
        self.app.push(EndScreen(self.app, self.run, ending, self.record, ways_out))

    def play_again(self) -> None:
        try:
            start_playing(self.app, self.run.again())
        except Problem as problem:  # the pack has broken or moved since
            self.app.warn(problem)

    def wants_pause(self, inputs: Input) -> bool:
        closes_something = inputs.pressed(bindings.BACK) and self.controls.can_go_back()
        return asks_to_pause(inputs) and not closes_something

    def pause(self) -> None:
        self.view.interrupt()
        self.controls.interrupt()
        ways_out: list[Choice] = [("Leave" if self.run.is_trial else "Save and leave", self.leave)]
        if self.run.outing:
            ways_out.insert(0, ("Give up", self.ask_to_give_up))
        self.app.push(PauseScreen(self.app, self.current.adventure, ways_out))

    def ask_to_give_up(self) -> None:
        choices: list[Choice] = [("Keep going", self.app.pop), ("Give up", self.return_to_town)]
        text = "You will go back to town, and it counts as a defeat here."
        self.app.push(Dialog(self.app, "Give up?", text, choices))

    def return_to_town(self) -> None:
        open_play_screen(self.app, self.run, self.run.end_outing())

    def leave(self) -> None:
        self.app.replace_all(TitleScreen(self.app))

    def cursor(self) -> Cursor:
        return self.view.cursor()

    def speed(self) -> float:
        return self.media.settings.speed / 100 if self.current.adventure.real_time else 1

    def on_focus_lost(self) -> None:
        if not self.ending and not self.run.bot:
            self.pause()

    def on_close(self) -> None:
        self.save()
        self.view.close()
