"""The race at its busiest: four computers in a hurry, with fights opening over the board."""

import dataclasses

from benchmarks.frames import Scene
from wickhollow.adventures import squirrel
from wickhollow.adventures.squirrel.rules.state import Sitter
from wickhollow.core.adventure import Setup
from wickhollow.shell.app import App
from wickhollow.shell.run import new_run

STEPS_IN = 100  # far enough for the log to be full, and the pieces to be spread out


def scene() -> Scene:
    run = new_run(squirrel.ADVENTURE, Setup(seed=1))
    bot = run.adventure.bots["careful"](run.content, 1)
    for _ in range(STEPS_IN):
        run.step(bot.commands(run.state))
    run.state.players[0].sitter = Sitter.COMPUTER

    def stir(app: App) -> None:
        if app.age == 1:
            app.queue.press("f")

    return Scene(dataclasses.replace(run, is_trial=True), stir)
