"""Brings a saved duel in line with content that has changed since."""

from wickhollow.adventures.duel.rules.content import Content
from wickhollow.adventures.duel.rules.levels import GREETING, new_creature
from wickhollow.adventures.duel.rules.state import State, kind_of, max_health
from wickhollow.core.ticks import ticks


def refit(state: State, content: Content) -> None:
    state.level = min(state.level, len(content.levels))
    if state.creature.name != content.levels[state.level - 1]:
        state.creature, state.cast = new_creature(content, state.level), None
    hero, creature, kind = state.hero, state.creature, kind_of(state, content)
    hero.health = min(hero.health, max_health(state.setup, content))
    hero.spell_points = min(hero.spell_points, content.hero.spell_points)
    hero.regain_in.left = min(hero.regain_in.left, ticks(content.hero.regain_every))
    creature.health = min(creature.health, kind.health)
    creature.attack_in.left = min(creature.attack_in.left, ticks(GREETING + kind.attack_every))
    state.won = creature.health == 0 and state.level == len(content.levels)
    if state.cast:
        most = content.spells[state.cast.element].pellets
        state.cast.pellets = [number for number in state.cast.pellets if number < most]
