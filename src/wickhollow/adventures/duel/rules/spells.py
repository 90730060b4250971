"""Casting, the flight of the swirl, and healing."""

import math

from wickhollow.adventures.duel.rules.combat import touches, wound
from wickhollow.adventures.duel.rules.content import Content, Spell
from wickhollow.adventures.duel.rules.events import CastEnded, Event, Guarded, Healed, SpellCast
from wickhollow.adventures.duel.rules.guard import break_guard
from wickhollow.adventures.duel.rules.state import Aim, Cast, State, kind_of, max_health
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec, heading
from wickhollow.core.ticks import seconds

OPENING = 0.35  # seconds that a swirl takes to open to its full spread
CURL = 2.4  # radians by which each arm of the spiral bends, from the middle to its end


def cast_spell(state: State, content: Content) -> list[Event]:
    hero = state.hero
    spell = content.spells[hero.tool]
    if hero.spell_points < spell.cost:
        return [Refused("Not enough SP")]
    if state.cast:
        return [Refused("One cast at a time", quiet=True)]
    hero.spell_points -= spell.cost
    state.cast = Cast(hero.tool, hero.tip, hero.aim, list(range(spell.pellets)))
    state.pellets_cast += spell.pellets
    return [SpellCast(hero.tool)]


def heal(state: State, content: Content) -> list[Event]:
    hero, healing = state.hero, content.tools.healing
    if hero.spell_points < healing.cost:
        return [Refused("Not enough SP")]
    amount = min(healing.heal, max_health(state.setup, content) - hero.health)
    if amount == 0:
        return [Refused("You are at full health")]
    hero.spell_points -= healing.cost
    hero.health += amount
    return [Healed(amount)]


def swirl_middle(cast: Cast, spell: Spell, age: int) -> Vec:
    return cast.origin + heading(cast.aim.angle) * (spell.speed * seconds(age))


def pellet_places(cast: Cast, spell: Spell, age: int) -> list[Vec]:
    """Where the flying pellets are at that age. At age 0, all of them are at the wand's tip."""
    middle = swirl_middle(cast, spell, age)
    spread = spell.spread * min(1, seconds(age) / OPENING)
    spun = spell.spin * seconds(age) * math.tau
    arm_length = math.ceil(spell.pellets / spell.arms)
    places = []
    for number in cast.pellets:
        place_on_arm, arm = divmod(number, spell.arms)
        outward = (place_on_arm + 1) / arm_length  # near 0 in the middle, and 1 at the arm's end
        angle = spun + arm / spell.arms * math.tau - outward * CURL
        places.append(middle + heading(angle) * (spread * outward))
    return places


def move_pellets(state: State, content: Content) -> list[Event]:
    cast = state.cast
    if cast is None:
        return []
    spell = content.spells[cast.element]
    cast.age += 1
    creature, kind = state.creature, kind_of(state, content)
    events: list[Event] = []
    for number, place in zip(list(cast.pellets), pellet_places(cast, spell, cast.age), strict=True):
        if creature.health > 0 and touches(creature, kind, place):
            cast.pellets.remove(number)
            events += land(state, content, cast, place)
    is_spent = not cast.pellets or spell.speed * seconds(cast.age) >= spell.range
    if is_spent or state.creature.health == 0:
        state.cast = None
        hits = spell.pellets - len(cast.pellets) - cast.bounced
        events.append(CastEnded(cast.element, hits))
    return events


def land(state: State, content: Content, cast: Cast, at: Vec) -> list[Event]:
    """A pellet has reached the creature."""
    if state.creature.guarding.is_running and cast.aim is Aim.NORTH:
        cast.bounced += 1
        return [Guarded(at)]
    state.pellets_hit += 1
    damage = content.spells[cast.element].damage
    return break_guard(state, content) + wound(state, content, cast.element, damage, at)
