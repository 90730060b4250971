"""The tower's busiest moment: all six attacks of phase 2 at once, kept going without a pause."""

from benchmarks.frames import Scene
from wickhollow.adventures.tower import ADVENTURE
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.state import State
from wickhollow.core.adventure import Setup
from wickhollow.shell.app import App
from wickhollow.shell.run import new_run


def scene() -> Scene:
    run = new_run(ADVENTURE, Setup(seed=1, practice="phase 2"))
    state: State = run.state
    state.wizard.speech.stop()

    def stir(app: App) -> None:
        state.hero.health = state.hero.max_health
        state.wizard.rest.left = 2  # he casts only what is missing, below
        in_play = [shot.attack for shot in state.shots] + [each.attack for each in state.strikes]
        for name in run.content.phases[2].attacks:
            if name not in in_play:
                begin_attack(state, run.content, name)

    return Scene(run, stir)
