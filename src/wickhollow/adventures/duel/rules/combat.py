"""What a blow does when it lands: resistances one way, and the ward the other."""

from wickhollow.adventures.duel.rules.content import Content, CreatureKind, Tool
from wickhollow.adventures.duel.rules.events import (
    CreatureHit,
    CreatureMissed,
    Event,
    HeroDied,
    HeroHit,
    WoundUp,
)
from wickhollow.adventures.duel.rules.levels import beat_creature
from wickhollow.adventures.duel.rules.state import Creature, State, kind_of
from wickhollow.core.geometry import Vec
from wickhollow.core.numbers import Range
from wickhollow.core.ticks import ticks

RECOVERY = ticks(0.35)
WHOLE = 100 * 100  # a number that is multiplied by two percentages comes out this much too large


def wound(state: State, content: Content, tool: Tool, damage: Range, at: Vec) -> list[Event]:
    """Rounding each pellet would make a roll of 1 against 50% always 0, or always 1.

    So the part that is less than a whole point is kept, and added to the next wound.
    """
    creature = state.creature
    resistance = kind_of(state, content).resistance(tool)
    roll = state.dice.roll(damage.min, damage.max)
    exact = roll * (100 - resistance) * (100 + state.setup.damage_boon)
    points, creature.scratches = divmod(creature.scratches + exact, WHOLE)
    creature.health = max(0, creature.health - points)
    learn_resistance(creature, tool)
    hit = CreatureHit(tool, at, roll, resistance, points)
    return [hit] if creature.health > 0 else [hit, *beat_creature(state, content)]


def learn_resistance(creature: Creature, tool: Tool) -> None:
    if tool not in creature.tried:
        creature.tried.append(tool)


def run_attack_clock(state: State, content: Content) -> list[Event]:
    creature, kind = state.creature, kind_of(state, content)
    events: list[Event] = [WoundUp()] if creature.attack_in == ticks(kind.windup) else []
    creature.attack_in -= 1
    if creature.attack_in <= 0:
        creature.attack_in = ticks(kind.attack_every)
        events += [CreatureMissed()] if state.dice.chance(kind.miss) else hit_hero(state, content)
    return events


def is_winding_up(creature: Creature, kind: CreatureKind) -> bool:
    return creature.health > 0 and creature.attack_in < ticks(kind.windup)


def is_striking(creature: Creature, kind: CreatureKind) -> bool:
    """From the start of its wind-up until it has its balance back. It takes no new step then."""
    since_blow = ticks(kind.attack_every) - creature.attack_in
    return is_winding_up(creature, kind) or 0 <= since_blow < RECOVERY


def hit_hero(state: State, content: Content) -> list[Event]:
    hero, kind = state.hero, kind_of(state, content)
    roll = state.dice.roll(kind.damage.min, kind.damage.max)
    warded = kind.is_warded_by(hero.tool)
    if warded:
        state.warded += 1
        learn_resistance(state.creature, hero.tool)
    damage = roll * (content.hero.ward if warded else 100) * state.setup.damage_taken // WHOLE
    hero.health = max(0, hero.health - damage)
    hit = HeroHit(roll, warded, damage)
    return [hit] if hero.health > 0 else [hit, HeroDied()]
