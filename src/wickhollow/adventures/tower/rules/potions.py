"""Potions: when and where they appear, and what they do."""

import math

from wickhollow.adventures.tower.rules import arena, events
from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.defenses import hurt_hero
from wickhollow.adventures.tower.rules.events import Event
from wickhollow.adventures.tower.rules.state import Brew, Potion, State
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks, timer

# How far a new potion must be from other things, in pixels.
FROM_THE_HERO = 90
FROM_THE_WALL = 30  # which keeps them well clear of the interface
FROM_EACH_OTHER = 30
TRIES = 20


def set_brews(state: State, content: Content) -> list[Event]:
    """If a colour's rarity has changed, its timer restarts and its potions on the floor shatter."""
    rarities = content.phases[state.phase].potions
    kept = {kind: brew for kind, brew in state.brews.items() if rarities.get(kind) == brew.rarity}
    state.brews = {
        kind: kept.get(kind) or new_brew(state, content, rarity)
        for kind, rarity in rarities.items()
    }
    shattered = [potion for potion in state.potions if potion.kind not in kept]
    state.potions = [potion for potion in state.potions if potion.kind in kept]
    return [events.PotionVanished(potion) for potion in shattered]


def new_brew(state: State, content: Content, rarity: str) -> Brew:
    interval = content.rarities[rarity]
    total = state.dice.roll(ticks(interval.min), ticks(interval.max))
    return Brew(total, total, rarity)


def brew_potions(state: State, content: Content) -> list[Event]:
    happened: list[Event] = []
    for kind, brew in state.brews.items():
        brew.tick()
        if not brew.is_running:
            state.brews[kind] = new_brew(state, content, brew.rarity)
            potion = Potion(kind, free_place(state), timer(content.potions[kind].lasts))
            if content.potions[kind].wizard_damage:
                potion.in_bubble = content.phases[state.phase].bubbles
            state.potions.append(potion)
            happened.append(events.PotionAppeared(potion))
    return happened


def free_place(state: State) -> Vec:
    """Always away from the hero, and away from other potions unless the floor is crowded."""
    tries = 0
    while True:
        tries += 1
        # Without the square root, places would bunch up in the middle.
        distance = math.sqrt(state.dice.fraction()) * (arena.RADIUS - FROM_THE_WALL)
        place = arena.around(arena.CENTER, state.dice.between(0, math.tau), distance)
        is_apart = all(place.distance_to(p.position) >= FROM_EACH_OTHER for p in state.potions)
        if place.distance_to(state.hero.position) >= FROM_THE_HERO and (is_apart or tries > TRIES):
            return place


def update_potions(state: State, content: Content) -> list[Event]:
    happened: list[Event] = []
    for potion in list(state.potions):
        potion.ticks_left.tick()
        is_near = potion.position.distance_to(state.hero.position) <= content.hero.reach
        is_open = state.hero.dashing.is_running or not potion.in_bubble
        if is_near and is_open and not state.over:
            state.potions.remove(potion)
            happened += take(state, content, potion)
        elif not potion.ticks_left.is_running:
            state.potions.remove(potion)
            happened.append(events.PotionVanished(potion))
    return happened


def take(state: State, content: Content, potion: Potion) -> list[Event]:
    hero, kind = state.hero, content.potions[potion.kind]
    rolled = state.dice.roll(kind.heal.min, kind.heal.max)
    harm = state.dice.roll(kind.harm.min, kind.harm.max)
    healed = min(rolled, hero.max_health - hero.health)
    hero.health += healed
    happened: list[Event] = [events.PotionTaken(potion, rolled, healed, harm)]
    if harm:
        happened += hurt_hero(state, content, f"{potion.kind} Potion", harm)
    if kind.wizard_damage:
        state.wizard.health = max(0, state.wizard.health - kind.wizard_damage)
        happened.append(events.WizardHurt(kind.wizard_damage, potion.position))
    return happened
