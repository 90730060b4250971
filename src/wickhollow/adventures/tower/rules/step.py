"""One tick of the tower: obey the player's commands, then let the world move."""

from wickhollow.adventures.tower.rules import defenses, movement, phases, potions
from wickhollow.adventures.tower.rules.commands import (
    Absorb,
    Command,
    Dash,
    HoldShield,
    NextLine,
    Steer,
)
from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.events import Event
from wickhollow.adventures.tower.rules.shots import move_shots
from wickhollow.adventures.tower.rules.state import State
from wickhollow.adventures.tower.rules.strikes import update_strikes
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
    return events


def obey(state: State, content: Content, command: Command) -> list[Event]:
    match command:
        case Steer(direction):
            return movement.steer(state.hero, direction)
        case Dash():
            return movement.ask_for_dash(state.hero, content)
        case HoldShield(held):
            return defenses.hold_shield(state.hero, held)
        case Absorb():
            return defenses.absorb(state.hero, content)
        case NextLine():
            return phases.next_line(state, content)


def move_world(state: State, content: Content) -> list[Event]:
    """The hero moves first, so that a dodge in the very last tick counts."""
    hero = state.hero
    state.tick += 1
    hero.safe = max(0, hero.safe - 1)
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
