"""The mystery potion: one roll from 1 to 100 picks a good or a bad effect."""

from wickhollow.adventures.town.rules.content import POTION_ROLL, Content
from wickhollow.adventures.town.rules.events import Drank, Event, HeroDied
from wickhollow.adventures.town.rules.hero import heal, hurt
from wickhollow.adventures.town.rules.state import State
from wickhollow.core.adventure import Refused

POTION = "mystery potion"


def drink(state: State, content: Content) -> list[Event]:
    if state.draughts == 0:
        return [Refused("The brewer has no potion left for you.")]
    state.draughts -= 1
    roll = state.dice.roll(POTION_ROLL.min, POTION_ROLL.max)
    name = effect_of(roll, content)
    effect, hero = content.effects[name], state.hero

    before = hero.hit_points
    if effect.hit_points < 0:
        hurt(hero, -effect.hit_points, POTION)
    else:
        heal(hero, content, effect.hit_points)
    hero.extra_damage += effect.damage
    hero.extra_critical += effect.critical
    state.drunk.append(name)
    state.potion_hit_points += hero.hit_points - before

    drank = Drank(roll, name, hero.hit_points - before, effect.damage, effect.critical)
    return [drank, HeroDied()] if hero.hit_points == 0 else [drank]


def effect_of(roll: int, content: Content) -> str:
    for name, effect in content.effects.items():
        if effect.rolls.min <= roll <= effect.rolls.max:
            return name
    raise AssertionError("loading has checked that every roll has an effect")


def could_kill(state: State, content: Content) -> bool:
    return any(
        state.hero.hit_points + effect.hit_points <= 0 for effect in content.effects.values()
    )
