"""One tick of the tower: obey the player's commands, then let the world move."""

from wickhollow.adventures.tower.rules import defenses, movement, phases, potions
from wickhollow.adventures.tower.rules.commands import Command, obey
from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.events import Event, FightEnded
from wickhollow.adventures.tower.rules.shots import move_shots, update_strikes
from wickhollow.adventures.tower.rules.state import State
from wickhollow.adventures.tower.rules.wizard import move_wizard


def step(state: State, content: Content, commands: list[Command]) -> list[Event]:
    """Change the state by one sixtieth of a second, and report what happened."""
    if state.over:
        return []
    events: list[Event] = []
    for command in commands:
        events += obey(state, content, command)
    events += move_world(state, content)
    if state.over:
        events += phases.clear_the_air(state)
        events.append(FightEnded(state.won))
    return events


def move_world(state: State, content: Content) -> list[Event]:
    """The hero moves first, so that a dodge in the very last tick counts."""
    hero = state.hero
    state.tick += 1
    hero.safe.tick()
    events = defenses.update_shield(hero, content)
    events += movement.move_hero(state, content)
    events += potions.update_potions(state, content)
    if state.over:
        return events
    events += potions.brew_potions(state, content)
    events += phases.change_phase_if_due(state, content)
    events += move_shots(state, content)
    events += update_strikes(state, content)
    events += defenses.fill_meter(hero, content)
    events += move_wizard(state, content)
    return events
