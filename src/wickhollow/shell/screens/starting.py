"""The questions on the way into a run: continue or start anew, and in which mode."""

from functools import partial

from wickhollow.core.adventure import AnyAdventure, Setup
from wickhollow.media.menu import Switch
from wickhollow.shell.app import App
from wickhollow.shell.keeper import page_for
from wickhollow.shell.run import Run, new_run
from wickhollow.shell.saves import describe, describe_losses
from wickhollow.shell.screens.dialog import Choice, Dialog
from wickhollow.shell.screens.play import start_playing


def offer(app: App, adventure: AnyAdventure, seed: int) -> None:
    """Starts the adventure, first asking how if there is more than one way."""
    save = app.keeper.save_of(adventure.name, app.pack)
    page, records = page_for(adventure.name, app.pack), app.keeper.records
    has_won = not app.pack and records.best_times(page)  # perhaps in a release without modes
    modes = [mode for mode in adventure.modes if has_won or mode in records.earned.get(page, [])]

    def start_anew(practice: str = "") -> None:
        chosen = tuple(switch.label for switch in switches if switch.is_on)
        setup = Setup(seed, practice=practice, modes=chosen)
        start_unless_saved(app, new_run(adventure, setup, app.pack))

    choices: list[Choice] = [("New run", start_anew), *((mode, lambda: None) for mode in modes)]
    if save:
        choices.insert(0, ("Continue", partial(resume, app, adventure.name)))
    for place in records.reached.get(page, []):
        choices.append((f"Practice: {place}", partial(start_anew, place)))
    text = describe(save) if save else adventure.blurb
    dialog = Dialog(app, adventure.title, text, [*choices, ("Back", app.pop)], switches=modes)
    switches = [button for button in dialog.menu.buttons if isinstance(button, Switch)]
    if len(choices) == 1:
        start_anew()
    else:
        app.push(dialog)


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
