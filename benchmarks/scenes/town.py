"""The Town's square with all its people, two relics, and someone always talking."""

import dataclasses

from benchmarks.frames import Scene
from wickhollow.adventures import town
from wickhollow.adventures.town.rules.commands import PickClass
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.shell.app import App
from wickhollow.shell.run import new_run

CHAT_BUTTON = Vec(392, 340)
CHAT_EVERY = 150  # ticks


def scene() -> Scene:
    run = new_run(town.ADVENTURE, Setup(seed=1))
    run.step([PickClass("Knight")])
    run.state.beaten = run.state.relics = ["Moderator", "Archwizard"]

    def stir(app: App) -> None:
        if app.age % CHAT_EVERY == 0:
            app.queue.move(CHAT_BUTTON)
            app.queue.press("mouse left")
            app.queue.release("mouse left")

    return Scene(dataclasses.replace(run, is_trial=True), stir)
