"""The shield, shock absorb, and what happens when neither helps."""

from wickhollow.adventures.tower.rules.content import Content, Element
from wickhollow.adventures.tower.rules.events import (
    AbsorbBegan,
    Absorbed,
    Blocked,
    Event,
    HeroHurt,
    MeterFilled,
    Reason,
    Refused,
    ShieldRaised,
)
from wickhollow.adventures.tower.rules.state import Hero, State
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks


def hold_shield(hero: Hero, held: bool) -> list[Event]:
    hero.wants_shield = held
    return [Refused(Reason.SHIELD_TIRED)] if held and hero.shield_tired else []


def update_shield(hero: Hero, content: Content) -> list[Event]:
    """A shield that is lowered in time recovers as you go. One that tires must rest in full."""
    shield, was_up = content.shield, hero.shielding
    hero.shield_tired = max(0, hero.shield_tired - 1)
    hero.shielding = hero.wants_shield and not hero.shield_tired
    if not hero.shielding:
        hero.shield_used = max(0, hero.shield_used - 1)
        return []
    if hero.shield_used >= ticks(shield.time):
        hero.shielding, hero.shield_used, hero.shield_tired = False, 0, ticks(shield.rest)
        return [Refused(Reason.SHIELD_TIRED)]
    hero.shield_used += 1
    return [] if was_up else [ShieldRaised()]


def meter_is_full(hero: Hero, content: Content) -> bool:
    return hero.meter >= ticks(content.absorb.fill_time)


def absorb(hero: Hero, content: Content) -> list[Event]:
    if not meter_is_full(hero, content):
        return [Refused(Reason.METER_NOT_FULL)]
    hero.meter, hero.absorbing = 0, ticks(content.absorb.time)
    return [AbsorbBegan()]


def fill_meter(hero: Hero, content: Content) -> list[Event]:
    if hero.absorbing:
        hero.absorbing -= 1
    elif not meter_is_full(hero, content):
        hero.meter += 1
        if meter_is_full(hero, content):
            return [MeterFilled()]
    return []


def hit_hero(state: State, content: Content, name: str, at: Vec) -> list[Event]:
    """An attack touches the hero. With no events, it has passed through."""
    hero, attack = state.hero, content.attacks[name]
    if attack.element is Element.FIRE and hero.shielding:
        return [Blocked(at)]
    if attack.element is Element.LIGHTNING and hero.absorbing:
        return [Absorbed(name)]
    return [] if hero.safe else hurt_hero(state, content, name, attack.damage)


def hurt_hero(state: State, content: Content, cause: str, damage: int) -> list[Event]:
    """Half of 1 damage cannot be rounded fairly, so the assist's fractions are saved up."""
    hero, percent = state.hero, state.setup.damage_taken
    lost, hero.bruise = divmod(damage * percent + hero.bruise, 100)
    hero.health = max(0, hero.health - lost)
    hero.safe = ticks(content.hero.safe_time)
    state.hits += 1
    state.hurt_by = cause
    return [HeroHurt(cause, damage, percent, lost)]
