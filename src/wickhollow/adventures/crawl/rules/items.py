"""Using an item: it works once and is gone. An item that would be wasted is refused instead."""

from wickhollow.adventures.crawl.rules.blows import Force
from wickhollow.adventures.crawl.rules.content import Content, Usable
from wickhollow.adventures.crawl.rules.events import (
    BuffEnded,
    Event,
    Healed,
    ItemUsed,
    Reason,
    Refused,
)
from wickhollow.adventures.crawl.rules.gear import max_health
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE
from wickhollow.adventures.crawl.rules.inventory import item_in
from wickhollow.adventures.crawl.rules.shots import launch
from wickhollow.adventures.crawl.rules.sight import nearest_enemy
from wickhollow.adventures.crawl.rules.state import BACKPACK, Hero, State
from wickhollow.core.ticks import Timer

USE_DELAY = 0.4  # seconds; longer than the gap in a double click


def use(state: State, content: Content, kind: str, slot: int | None) -> list[Event]:
    hero = state.hero
    slot = slot_with(hero, kind, BACKPACK if slot is None else range(slot, slot + 1))
    if slot is None:
        return [Refused(Reason.NOT_CARRIED, hero.position)]
    reason = reason_not_to_use(state, content, kind)
    if reason:
        return [Refused(reason, hero.position)]

    usable = content.usables[kind]
    hero.slots[slot] = None
    hero.use_delay.start(USE_DELAY)
    events: list[Event] = [ItemUsed(kind, hero.position)]
    if usable.heal:
        events.append(heal(state, content, usable.heal))
    if usable.duration:
        hero.buffs[kind] = Timer()
        hero.buffs[kind].start(usable.duration)
    if usable.damage:
        cast_at_nearest_enemy(state, content, kind, usable)
    return events


def slot_with(hero: Hero, kind: str, slots: range) -> int | None:
    for slot in slots:
        item = item_in(hero, slot)
        if item and item.kind == kind:
            return slot
    return None


def reason_not_to_use(state: State, content: Content, kind: str) -> Reason | None:
    """The view asks this too, to grey out a button."""
    hero, usable = state.hero, content.usables.get(kind)
    if usable is None:
        return Reason.NOT_USABLE
    if hero.use_delay.left:
        return Reason.TOO_SOON
    if kind in hero.buffs or any(shot.force.source == kind for shot in state.floor.shots):
        return Reason.STILL_WORKING
    if usable.damage:
        return None if nearest_enemy(state) else Reason.NO_ENEMY
    if not usable.duration and hero.health >= max_health(state, content):
        return Reason.FULL_HEALTH
    return None


def heal(state: State, content: Content, amount: int) -> Event:
    gained = min(amount, max_health(state, content) - state.hero.health)
    state.hero.health += gained
    return Healed(gained, state.hero.position)


def cast_at_nearest_enemy(state: State, content: Content, kind: str, usable: Usable) -> None:
    force = Force(kind, usable.damage, magic=True)
    reach = content.hero.sight * TILE_SIZE
    launch(state, state.hero, force, usable.shot, usable.shot_speed, reach, nearest_enemy(state))


def wear_off_buffs(hero: Hero) -> list[Event]:
    events: list[Event] = []
    for kind, timer in list(hero.buffs.items()):
        timer.tick()
        if not timer.left:
            del hero.buffs[kind]
            events.append(BuffEnded(kind))
    return events
