"""The duel at its busiest: the Ice Dragon in the snow, with a full cast and the triangles."""

from benchmarks.frames import Scene
from wickhollow.adventures.duel import ADVENTURE
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.state import State
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.shell.app import App
from wickhollow.shell.run import new_run


def scene() -> Scene:
    run = new_run(ADVENTURE, Setup(seed=1, practice="Ice Dragon"))
    state: State = run.state
    state.hero.tool = Tool.MAGIC
    state.triangles = [Vec(120 + 90 * number, 60 * number) for number in range(6)]
    full = state.creature.health

    def stir(app: App) -> None:
        state.hero.health = state.hero.spell_points = 100
        state.creature.health = full - 1
        if state.cast is None:
            # Played by keys, because every frame reads the real mouse, wherever that lies.
            state.hero.tip = Vec(state.creature.feet.x, 260)
            for key in ("down", "space"):
                app.queue.press(key)
                app.queue.release(key)

    return Scene(run, stir)
