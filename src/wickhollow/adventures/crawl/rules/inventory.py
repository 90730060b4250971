"""Carrying things: twenty backpack slots, and a paper doll with a weapon and an armor slot."""

from wickhollow.adventures.crawl.rules.content import Content, Item
from wickhollow.adventures.crawl.rules.doors import mark_done
from wickhollow.adventures.crawl.rules.events import (
    Event,
    InventoryClosed,
    InventoryOpened,
    ItemEquipped,
    ItemMoved,
    ItemPickedUp,
    Reason,
    Refused,
)
from wickhollow.adventures.crawl.rules.gear import cap_health
from wickhollow.adventures.crawl.rules.loot import drop_near, gain_coins
from wickhollow.adventures.crawl.rules.state import (
    ARMOR_SLOT,
    BACKPACK,
    SLOTS,
    WEAPON_SLOT,
    GroundItem,
    Hero,
    State,
)
from wickhollow.adventures.crawl.rules.things import NEARBY, is_within


def item_in(hero: Hero, slot: int) -> Item | None:
    return hero.slots[slot] if slot in SLOTS else None


def free_slot(hero: Hero) -> int | None:
    return next((slot for slot in BACKPACK if hero.slots[slot] is None), None)


def doll_slot(item: Item, content: Content) -> int | None:
    """Where on the paper doll an item belongs, if anywhere."""
    if item.kind in content.weapons:
        return WEAPON_SLOT
    return ARMOR_SLOT if item.kind in content.armor else None


def fits_slot(item: Item | None, slot: int, content: Content) -> bool:
    return item is None or slot in BACKPACK or slot == doll_slot(item, content)


def pick_up(state: State, content: Content, lying: GroundItem) -> list[Event]:
    hero, item = state.hero, lying.item
    state.floor.items.remove(lying)
    events = mark_done(state, content, lying.id)
    if item.kind in content.treasure:
        return [gain_coins(state, content, item, lying.position), *events]
    slot = free_slot(hero)
    if slot is None:
        refusal = Refused(Reason.BACKPACK_FULL, hero.position)
        return [refusal, drop_near(state, item, hero.position), *events]
    hero.slots[slot] = item
    return [ItemPickedUp(item, lying.position, slot), *events]


def scoop_up_coins(state: State, content: Content) -> list[Event]:
    """Nobody would leave treasure behind, so it needs no click."""
    events: list[Event] = []
    for lying in list(state.floor.items):
        if lying.item.kind in content.treasure and is_within(NEARBY, state, lying):
            events += pick_up(state, content, lying)
    return events


def move_item(state: State, content: Content, from_slot: int, to_slot: int) -> list[Event]:
    """An item leaves its slot only at the moment it enters another, so no drag can lose it."""
    hero = state.hero
    item, other = item_in(hero, from_slot), item_in(hero, to_slot)
    if item is None:
        return [Refused(Reason.NOT_CARRIED, hero.position)]
    if not (fits_slot(item, to_slot, content) and fits_slot(other, from_slot, content)):
        return [Refused(Reason.WRONG_SLOT, hero.position)]
    if from_slot == to_slot:
        return []
    hero.slots[to_slot], hero.slots[from_slot] = item, other
    cap_health(state, content)
    events: list[Event] = [ItemMoved(item, from_slot, to_slot)]
    if to_slot not in BACKPACK:
        events.append(ItemEquipped(item))
    elif other and from_slot not in BACKPACK:
        events.append(ItemEquipped(other))
    return events


def equip(state: State, content: Content, slot: int) -> list[Event]:
    hero = state.hero
    item = item_in(hero, slot)
    if item is None:
        return [Refused(Reason.NOT_CARRIED, hero.position)]
    if slot in BACKPACK:
        to_slot, trouble = doll_slot(item, content), Reason.NOT_GEAR
    else:
        to_slot, trouble = free_slot(hero), Reason.BACKPACK_FULL
    if to_slot is None:
        return [Refused(trouble, hero.position)]
    return move_item(state, content, slot, to_slot)


def drop(state: State, content: Content, slot: int) -> list[Event]:
    hero = state.hero
    item = item_in(hero, slot)
    if item is None:
        return [Refused(Reason.NOT_CARRIED, hero.position)]
    hero.slots[slot] = None
    cap_health(state, content)
    return [drop_near(state, item, hero.position)]


def open_inventory(state: State) -> list[Event]:
    was_open, state.inventory_open = state.inventory_open, True
    return [] if was_open else [InventoryOpened()]


def close_inventory(state: State) -> list[Event]:
    was_open, state.inventory_open = state.inventory_open, False
    return [InventoryClosed()] if was_open else []
