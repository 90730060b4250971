"""Small fights to try one rule in."""

from wickhollow.adventures.tower import ADVENTURE
from wickhollow.adventures.tower.rules.step import step
from wickhollow.core.adventure import Setup

CONTENT = ADVENTURE.load_content(None)
NEVER = 10**6


def fight(phase=1, seed=1, content=CONTENT, **setup):
    """Past the speech, with every attack brought in and a hero who can take any number of hits."""
    state = ADVENTURE.new_game(content, Setup(seed, practice=f"phase {phase}", **setup))
    state.wizard.speech.stop()
    state.wizard.held_back = []
    state.hero.health = state.hero.max_health = 10_000
    return state


def calm(phase=1, seed=1, at=None, **setup):
    """Nothing happens unless the test makes it."""
    state = fight(phase, seed, **setup)
    state.wizard.rest.left, state.storm = NEVER, {}
    for brew in state.brews.values():
        brew.left = NEVER
    state.hero.position = at or state.hero.position
    return state


def play(state, tick_count=1, *commands):
    """Gives the commands in the first tick, and returns the events of all."""
    events = step(state, CONTENT, list(commands))
    for _ in range(tick_count - 1):
        events += step(state, CONTENT, [])
    return events


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
