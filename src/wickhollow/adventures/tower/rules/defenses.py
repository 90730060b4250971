"""The shield, shock absorb, and what happens when neither helps."""

from wickhollow.adventures.tower.rules import events
from wickhollow.adventures.tower.rules.content import Content, Element
from wickhollow.adventures.tower.rules.events import Event
from wickhollow.adventures.tower.rules.state import Hero, State
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec
from wickhollow.core.relics import protect
from wickhollow.core.ticks import ticks

TIRED = Refused("Your arm is tired")


def hold_shield(hero: Hero, held: bool) -> list[Event]:
    hero.wants_shield = held
    return [TIRED] if held and hero.shield_tired.is_running else []


def update_shield(hero: Hero, content: Content) -> list[Event]:
    """A shield that is lowered in time recovers as you go. One that tires must rest in full."""
    shield, was_up = content.shield, hero.shielding
    hero.shield_tired.tick()
    hero.shielding = hero.wants_shield and not hero.shield_tired.is_running
    if not hero.shielding:
        hero.shield_used = max(0, hero.shield_used - 1)
        return []
    if hero.shield_used >= ticks(shield.time):
        hero.shielding, hero.shield_used = False, 0
        hero.shield_tired.start(shield.rest)
        return [TIRED]
    hero.shield_used += 1
    return [] if was_up else [events.ShieldRaised()]


def meter_is_full(hero: Hero, content: Content) -> bool:
    return hero.meter >= ticks(content.absorb.fill_time)


def absorb(hero: Hero, content: Content) -> list[Event]:
    if not meter_is_full(hero, content):
        return [Refused("The meter is not full")]
    hero.meter = 0
    hero.absorbing.start(content.absorb.time)
    return [events.AbsorbBegan()]


def fill_meter(hero: Hero, content: Content) -> list[Event]:
    if hero.absorbing.is_running:
        hero.absorbing.tick()
    elif not meter_is_full(hero, content):
        hero.meter += 1
        if meter_is_full(hero, content):
            return [events.MeterFilled()]
    return []


def hit_hero(state: State, content: Content, name: str, at: Vec) -> list[Event]:
    """An attack touches the hero. It does nothing during a dash, or just after another hit."""
    hero, attack = state.hero, content.attacks[name]
    if attack.element is Element.FIRE and hero.shielding:
        return [events.Blocked(at)]
    if attack.element is Element.LIGHTNING and hero.absorbing.is_running:
        return [events.Absorbed()]
    if hero.safe.is_running or hero.dashing.is_running:
        return []
    return hurt_hero(state, content, name, attack.damage)


def hurt_hero(state: State, content: Content, cause: str, damage: int) -> list[Event]:
    """The assist can cut damage to a fraction. Fractions add up in `bruise` until they make 1."""
    hero, percent = state.hero, state.setup.damage_taken
    lost, hero.bruise = divmod(damage * percent + hero.bruise, 100)
    hero.safe.start(content.hero.safe_time)
    # A bad potion is no blow, so only a second wind helps against it.
    relics = [r for r in state.setup.relics if cause in content.attacks or not r.powers.blocks]
    if saved := protect(relics, state.spent, lost, hero.health, hero.max_health):
        hero.health = saved.health
        return [saved]
    hero.health = max(0, hero.health - lost)
    state.hits += 1
    state.hurt_by = cause
    return [events.HeroHurt(cause, damage, percent, lost)]
