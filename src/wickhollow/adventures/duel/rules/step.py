"""One tick of the duel: obey the player's commands, then let the world move."""

from wickhollow.adventures.duel.rules import combat, guard, levels, spell_points, spells
from wickhollow.adventures.duel.rules.commands import Command, obey
from wickhollow.adventures.duel.rules.content import Content
from wickhollow.adventures.duel.rules.events import Event
from wickhollow.adventures.duel.rules.movement import move_creature
from wickhollow.adventures.duel.rules.state import State, kind_of


def step(state: State, content: Content, commands: list[Command]) -> list[Event]:
    """Change the state by one sixtieth of a second, and report what happened."""
    if state.over:
        return []
    events: list[Event] = []
    for command in commands:
        events += obey(state, content, command)
    events += spells.move_pellets(state, content)
    if state.creature.health > 0:
        events += fight_on(state, content)
    elif not state.won:
        events += levels.wait_for_next_level(state, content)
    state.hero.swing_left.tick()
    count_tick(state)
    return events


def count_tick(state: State) -> None:
    name, tool = state.creature.name, state.hero.tool.value
    state.tick += 1
    state.ticks_by_creature[name] = state.ticks_by_creature.get(name, 0) + 1
    state.ticks_by_tool[tool] = state.ticks_by_tool.get(tool, 0) + 1


def fight_on(state: State, content: Content) -> list[Event]:
    creature, kind = state.creature, kind_of(state, content)
    move_creature(creature, kind, state.dice, may_set_off=not combat.is_striking(creature, kind))
    spell_points.drop_triangles(state, content)
    return [
        *spell_points.catch_triangles(state, content),
        *spell_points.regain(state.hero, content),
        *guard.run_guard_clock(state, content),
        *combat.run_attack_clock(state, content),
    ]
