"""One tick of the duel: obey the player's commands, then let the world move."""

from wickhollow.adventures.duel.rules import combat, hand, levels, spell_points, spells, sword
from wickhollow.adventures.duel.rules.commands import Command, MoveTo, Select, Turn, Use
from wickhollow.adventures.duel.rules.content import Content, Tool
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
    state.hero.swing_left = max(0, state.hero.swing_left - 1)
    state.tick += 1
    return events


def obey(state: State, content: Content, command: Command) -> list[Event]:
    match command:
        case MoveTo(point):
            return hand.move_to(state.hero, point)
        case Turn(way):
            return hand.turn(state.hero, way)
        case Select(tool):
            return hand.select(state.hero, tool)
        case Use():
            return use_tool(state, content) if state.creature.health > 0 else []


def use_tool(state: State, content: Content) -> list[Event]:
    match state.hero.tool:
        case Tool.HEALING:
            return spells.heal(state, content)
        case Tool.SWORD:
            return sword.swing(state, content)
        case Tool.CATCHER:
            return []  # it catches by touch
        case _:
            return spells.cast_spell(state, content)


def fight_on(state: State, content: Content) -> list[Event]:
    creature, kind = state.creature, kind_of(state, content)
    move_creature(creature, kind, state.dice, may_set_off=not combat.is_striking(creature, kind))
    spell_points.drop_triangles(state, content)
    return [
        *spell_points.catch_triangles(state, content),
        *spell_points.regain(state.hero, content),
        *combat.run_attack_clock(state, content),
    ]
