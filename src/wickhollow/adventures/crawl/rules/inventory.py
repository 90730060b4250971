"""Carrying and using things. There are twenty backpack slots, a weapon slot and an armor slot."""

from wickhollow.adventures.crawl.rules import events as happened
from wickhollow.adventures.crawl.rules.blows import Force
from wickhollow.adventures.crawl.rules.combat import give_effect
from wickhollow.adventures.crawl.rules.content import Content, Item
from wickhollow.adventures.crawl.rules.doors import mark_done
from wickhollow.adventures.crawl.rules.effects import name_of
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.gear import (
    cap_health,
    doll_slot,
    free_slot,
    has_room_for,
    max_health,
    takes_no_slot,
)
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE
from wickhollow.adventures.crawl.rules.loot import drop_near, gain_coins
from wickhollow.adventures.crawl.rules.shots import launch
from wickhollow.adventures.crawl.rules.sight import NEARBY, is_within, nearest_enemy
from wickhollow.adventures.crawl.rules.state import (
    BACKPACK,
    SLOTS,
    GroundItem,
    Hero,
    State,
)
from wickhollow.core.adventure import Refused

USE_DELAY = 0.4  # seconds; longer than the gap in a double click


def item_in(hero: Hero, slot: int) -> Item | None:
    return hero.slots[slot] if slot in SLOTS else None


def fits_slot(item: Item | None, slot: int, content: Content) -> bool:
    return item is None or slot in BACKPACK or slot == doll_slot(item, content)


def pick_up(state: State, content: Content, lying: GroundItem) -> list[Event]:
    hero, item = state.hero, lying.item
    state.floor.items.remove(lying)
    if not has_room_for(item, hero, content):  # it keeps its id, so what waits for it still waits
        refusal = Refused("Your backpack is full", hero.position)
        return [refusal, drop_near(state, content, item, hero.position, lying.id)]
    events = mark_done(state, content, lying.id)
    if item.kind in content.treasure:
        return [gain_coins(state, content, item, lying.position), *events]
    if item.kind in content.keys:
        hero.keys.append(item.kind)
    else:
        hero.slots[hero.slots.index(None)] = item
    return [happened.ItemPickedUp(item, lying.position), *events]


def scoop_up_coins(state: State, content: Content) -> list[Event]:
    """Nobody would leave treasure or a key behind, so they need no click."""
    events: list[Event] = []
    for lying in list(state.floor.items):
        if takes_no_slot(lying.item, content) and is_within(NEARBY, state, lying):
            events += pick_up(state, content, lying)
    return events


def leave_dropped_items(state: State) -> None:
    """Once the hero has walked away from one, the interact key may take it again."""
    for lying in state.floor.items:
        lying.just_dropped = lying.just_dropped and is_within(NEARBY, state, lying)


def move_item(state: State, content: Content, from_slot: int, to_slot: int) -> list[Event]:
    """An item leaves its slot only at the moment it enters another, so no drag can lose it."""
    hero = state.hero
    item, other = item_in(hero, from_slot), item_in(hero, to_slot)
    if item is None:
        return [Refused("You have none")]
    if not (fits_slot(item, to_slot, content) and fits_slot(other, from_slot, content)):
        return [Refused("That does not fit there")]
    if from_slot == to_slot:
        return []
    hero.slots[to_slot], hero.slots[from_slot] = item, other
    cap_health(state, content)
    events: list[Event] = [happened.ItemMoved()]
    if to_slot not in BACKPACK:
        events.append(happened.ItemEquipped(item))
    elif other and from_slot not in BACKPACK:
        events.append(happened.ItemEquipped(other))
    return events


def equip(state: State, content: Content, slot: int) -> list[Event]:
    hero = state.hero
    item = item_in(hero, slot)
    if item is None:
        return [Refused("You have none")]
    if slot in BACKPACK:
        to_slot, trouble = doll_slot(item, content), "That cannot be equipped"
    else:
        to_slot, trouble = free_slot(hero), "Your backpack is full"
    if to_slot is None:
        return [Refused(trouble)]
    return move_item(state, content, slot, to_slot)


def drop(state: State, content: Content, slot: int) -> list[Event]:
    hero = state.hero
    item = item_in(hero, slot)
    if item is None:
        return [Refused("You have none")]
    hero.slots[slot] = None
    cap_health(state, content)
    event = drop_near(state, content, item, hero.position)
    state.floor.items[-1].just_dropped = True
    return [event]


def open_inventory(state: State) -> list[Event]:
    was_open, state.inventory_open = state.inventory_open, True
    return [] if was_open else [happened.InventoryOpened()]


def close_inventory(state: State) -> list[Event]:
    was_open, state.inventory_open = state.inventory_open, False
    return [happened.InventoryClosed()] if was_open else []


# Using an item: it works once, and is gone.


def action_bar(state: State, content: Content) -> dict[str, int]:
    """How many of each usable kind are carried, in the order of items.toml."""
    carried = [item.kind for item in state.hero.slots if item]
    return {kind: carried.count(kind) for kind in content.usables if kind in carried}


def use(state: State, content: Content, kind: str, slot: int | None) -> list[Event]:
    hero = state.hero
    slot = slot_with(hero, kind, BACKPACK if slot is None else range(slot, slot + 1))
    if slot is None:
        return [Refused("You have none")]
    if refusal := refusal_to_use(state, content, kind):
        return [refusal]
    hero.slots[slot] = None
    hero.use_delay.start(USE_DELAY)
    events = [happened.ItemUsed(kind), *give_effect(state, content, hero, kind)]
    if content.usables[kind].damage:
        cast_at_nearest_enemy(state, content, kind)
    return events


def slot_with(hero: Hero, kind: str, slots: range) -> int | None:
    for slot in slots:
        item = item_in(hero, slot)
        if item and item.kind == kind:
            return slot
    return None


def refusal_to_use(state: State, content: Content, kind: str) -> Refused | None:
    """An item that would be wasted is kept. The view asks this too, to grey out a button."""
    hero, usable = state.hero, content.usables.get(kind)
    if usable is None:
        return Refused("That cannot be used")
    if hero.use_delay.is_running:
        return Refused("One at a time", quiet=True)
    if kind in hero.buffs or any(shot.force.source == kind for shot in state.floor.shots):
        return Refused("The last one is still working", hero.position)
    if usable.damage:
        return None if nearest_enemy(state) else Refused("No enemy in view", hero.position)
    only_heals = list(usable.parts) == ["heal"] and not usable.duration
    if only_heals and hero.health >= max_health(state, content):
        return Refused("You are at full health", hero.position)
    return None


def cast_at_nearest_enemy(state: State, content: Content, kind: str) -> None:
    wand, reach = content.usables[kind], content.hero.sight * TILE_SIZE
    force = Force(kind, wand.damage, magic=True, effect=name_of(wand.on_hit))
    launch(state, state.hero, force, wand.shot, wand.shot_speed, reach, nearest_enemy(state))
