"""Blows in both directions. Resistances protect the creature, and the ward protects the hero."""

from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.content import Content, CreatureKind, Tool
from wickhollow.adventures.duel.rules.events import Event
from wickhollow.adventures.duel.rules.levels import beat_creature
from wickhollow.adventures.duel.rules.movement import body, is_mirrored, step_share
from wickhollow.adventures.duel.rules.state import Creature, State, kind_of, max_health
from wickhollow.core.geometry import Vec
from wickhollow.core.numbers import Range
from wickhollow.core.relics import protect
from wickhollow.core.ticks import ticks

RECOVERY = 0.35  # seconds for which a creature stands still after its blow
WHOLE = 100 * 100  # a number that is multiplied by two percentages comes out this much too large


def wound(state: State, content: Content, tool: Tool, damage: Range, at: Vec) -> list[Event]:
    """Hurts the creature with one pellet, or with the sword.

    A roll of 1 against 50% is half a point, and rounding it either way would be unfair.
    So whatever is less than a whole point is kept in `scratches`, and added to the next wound.
    """
    creature = state.creature
    resistance = kind_of(state, content).resistance(tool)
    roll = state.dice.roll(damage.min, damage.max)
    exact = roll * (100 - resistance) * (100 + state.setup.damage_boon)
    points, creature.scratches = divmod(creature.scratches + exact, WHOLE)
    creature.health = max(0, creature.health - points)
    learn_resistance(creature, tool)
    hit = events.CreatureHit(tool, at, roll, resistance, points)
    return [hit] if creature.health > 0 else [hit, *beat_creature(state, content)]


def learn_resistance(creature: Creature, tool: Tool) -> None:
    if tool not in creature.tried:
        creature.tried.append(tool)


def run_attack_clock(state: State, content: Content) -> list[Event]:
    creature, kind = state.creature, kind_of(state, content)
    happened: list[Event] = []
    if creature.attack_in.left == windup_ticks(creature, kind):
        happened.append(events.WoundUp())
    creature.recovering.tick()
    creature.attack_in.tick()
    if creature.attack_in.is_running:
        return happened
    creature.attack_in.start(kind.attack_every + creature.delay)
    creature.recovering.start(RECOVERY)
    if state.dice.chance(kind.miss):
        return [*happened, events.CreatureMissed()]
    return happened + hit_hero(state, content)


def windup_ticks(creature: Creature, kind: CreatureKind) -> int:
    return ticks(kind.windup + creature.delay)


def is_winding_up(creature: Creature, kind: CreatureKind) -> bool:
    return creature.health > 0 and creature.attack_in.left < windup_ticks(creature, kind)


def is_striking(creature: Creature, kind: CreatureKind) -> bool:
    """True from the start of its wind-up until just after the blow."""
    return is_winding_up(creature, kind) or creature.recovering.is_running


def pose(creature: Creature, kind: CreatureKind) -> str:
    """The name of its animation, and of its shape."""
    if creature.recovering.is_running:
        return "attack"
    if is_winding_up(creature, kind):
        return "windup"
    return "move" if step_share(creature, kind) < 1 else "idle"


def touches(creature: Creature, kind: CreatureKind, point: Vec) -> bool:
    """What is drawn is what can be hit, by the sword and by pellets alike."""
    shape = kind.shapes.get(pose(creature, kind))
    if shape is None:
        return body(creature, kind).contains(point)
    step = point - creature.feet
    return shape.covers(Vec(-step.x, step.y) if is_mirrored(creature, kind) else step)


def hit_hero(state: State, content: Content) -> list[Event]:
    hero, kind = state.hero, kind_of(state, content)
    roll = state.dice.roll(kind.damage.min, kind.damage.max)
    warded = kind.is_warded_by(hero.tool)
    if warded:
        state.warded += 1
        learn_resistance(state.creature, hero.tool)
    damage = roll * (content.hero.ward if warded else 100) * state.setup.damage_taken // WHOLE
    most = max_health(state.setup, content)
    if saved := protect(state.setup.relics, state.spent, damage, hero.health, most):
        hero.health = saved.health
        return [saved]
    hero.health = max(0, hero.health - damage)
    hit = events.HeroHit(roll, warded, damage)
    return [hit] if hero.health > 0 else [hit, events.HeroDied()]


def swing(state: State, content: Content) -> list[Event]:
    """The sword costs nothing, but creatures can parry it and armor blunts it."""
    hero, kind = state.hero, kind_of(state, content)
    if hero.swing_left.is_running:
        return []
    hero.swing_left.start(content.tools.sword.swing)
    swung = events.Swung(leftward=state.dice.chance(50))
    if not touches(state.creature, kind, hero.tip):
        return [swung, events.SwordMissed()]
    if state.dice.chance(kind.parry):
        return [swung, events.Parried(hero.tip)]
    return [swung, *wound(state, content, Tool.SWORD, content.tools.sword.damage, hero.tip)]
