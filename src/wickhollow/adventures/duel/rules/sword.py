"""The sword costs nothing, but creatures can parry it and armor blunts it."""

from wickhollow.adventures.duel.rules.combat import wound
from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.adventures.duel.rules.events import Event, Parried, SwordMissed, Swung
from wickhollow.adventures.duel.rules.movement import body
from wickhollow.adventures.duel.rules.state import State, kind_of
from wickhollow.core.ticks import ticks


def swing(state: State, content: Content) -> list[Event]:
    hero, kind = state.hero, kind_of(state, content)
    if hero.swing_left > 0:
        return []
    hero.swing_left = ticks(content.sword.swing)
    swung = Swung(leftward=state.dice.chance(50))
    if not body(state.creature, kind).contains(hero.tip):
        return [swung, SwordMissed(hero.tip)]
    if state.dice.chance(kind.parry):
        return [swung, Parried(hero.tip)]
    return [swung, *wound(state, content, Tool.SWORD, content.sword.damage, hero.tip)]
