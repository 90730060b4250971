"""The questions on the way into a run: continue or start anew, and in which mode."""

from functools import partial

from wickhollow.core.adventure import AnyAdventure, Setup
from wickhollow.core.geometry import Vec
from wickhollow.media import widgets
from wickhollow.media.menu import Switch
from wickhollow.shell.app import App
from wickhollow.shell.keeper import page_for
from wickhollow.shell.run import Run, fresh_seed, new_run
from wickhollow.shell.saves import describe, describe_losses
from wickhollow.shell.screens.dialog import Choice, Dialog
from wickhollow.shell.screens.play import start_playing


class StartDialog(Dialog):
    """Continue, start anew or practise, with a switch for each mode that has been earned."""

    def __init__(self, app: App, adventure: AnyAdventure, seed: int | None) -> None:
        self.adventure, self.seed = adventure, seed
        save = app.keeper.save_of(adventure.name, app.pack)
        page, records = page_for(adventure.name, app.pack), app.keeper.records
        has_won = not app.pack and records.best_times(page)  # perhaps in a release without modes
        modes = [it for it in adventure.modes if has_won or it in records.earned.get(page, [])]
        choices: list[Choice] = [("Continue", partial(resume, app, adventure.name))] if save else []
        choices.append(("New run" if seed is None else f"New run, seed {seed}", self.start))
        choices += [(mode, lambda: None) for mode in modes]
        for place in records.reached.get(page, []):
            choices.append((f"Practice: {place}", partial(self.start, place)))
        text = describe(save) if save else adventure.blurb
        super().__init__(app, adventure.title, text, [*choices, ("Back", app.pop)])
        self.menu.buttons = [
            Switch(it.label, it.area, it.value) if it.label in modes else it
            for it in self.menu.buttons
        ]

    def start(self, practice: str = "") -> None:
        modes = tuple(it.label for it in self.menu.buttons if isinstance(it, Switch) and it.is_on)
        seed = fresh_seed() if self.seed is None else self.seed
        setup = Setup(seed, practice=practice, modes=modes)
        start_unless_saved(self.app, new_run(self.adventure, setup, self.app.pack))

    def draw(self) -> None:
        super().draw()
        if meaning := self.adventure.modes.get(self.menu.focus.label):
            widgets.tip(self.media, "", meaning, Vec(self.panel.center.x, self.panel.bottom + 16))


def offer(app: App, adventure: AnyAdventure, seed: int | None) -> None:
    """Starts the adventure, first asking how if there is more than one way."""
    dialog = StartDialog(app, adventure, seed)
    if len(dialog.menu.buttons) > 2:  # more than New run and Back
        app.push(dialog)
    else:
        dialog.start()


def start_unless_saved(app: App, run: Run) -> None:
    """A new run takes the place of the saved one, so ask first."""
    save = None if run.is_trial else app.keeper.save_of(run.adventure.name, run.pack)
    if save is None:
        start_playing(app, run)
        return
    run.replaces = app.keeper.file_of(save)
    choices: list[Choice] = [
        ("Continue the saved run", partial(resume, app, run.adventure.name)),
        ("Start anew, and lose it", partial(start_playing, app, run)),
        ("Back", app.pop),
    ]
    app.push(Dialog(app, "Start anew?", describe(save), choices))


def resume(app: App, name: str) -> None:
    """The save is read only now, since another copy of the game may have played it on."""
    app.keeper.claim(name, app.pack)
    if save := app.keeper.save_of(name, app.pack):
        continue_unless_lossy(app, app.keeper.resume(save, app.pack))
    else:
        app.go_to_main_menu()


def continue_unless_lossy(app: App, run: Run) -> None:
    go_on = partial(start_playing, app, run, waits=True)
    if run.losses:
        choices: list[Choice] = [("Leave it as it is", app.pop), ("Continue all the same", go_on)]
        app.push(Dialog(app, "The pack has changed", describe_losses(run), choices))
    else:
        go_on()
