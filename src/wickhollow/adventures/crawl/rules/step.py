"""One tick of the Crawl: obey the player's commands, then let the world move."""

from wickhollow.adventures.crawl.rules import (
    attacks,
    combat,
    inventory,
    monsters,
    orders,
    shots,
    stages,
    traps,
)
from wickhollow.adventures.crawl.rules import commands as ask
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.ending import note_events
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.state import State
from wickhollow.core.adventure import forgotten


def step(state: State, content: Content, commands: list[ask.Command]) -> list[Event]:
    """Change the state by one sixtieth of a second, and report what happened."""
    events: list[Event] = []
    for command in commands:
        if not state.over:
            events += obey(state, content, command)
    if not (state.over or state.inventory_open):
        events += move_world(state, content)
    state.hero.use_delay.tick()  # items can be used in the inventory, so this runs there too
    note_events(state, content, events)
    return events


def obey(state: State, content: Content, command: ask.Command) -> list[Event]:
    match command:
        case ask.Use(kind, slot):
            return inventory.use(state, content, kind, slot)
        case ask.MoveItem(from_slot, to_slot):
            return inventory.move_item(state, content, from_slot, to_slot)
        case ask.Equip(slot):
            return inventory.equip(state, content, slot)
        case ask.Drop(slot):
            return inventory.drop(state, content, slot)
        case ask.OpenInventory():
            return inventory.open_inventory(state)
        case ask.CloseInventory():
            return inventory.close_inventory(state)
        case _ if state.inventory_open:  # the world stands still, so those below do nothing
            return []
        case ask.WalkTo(point):
            return orders.walk_to(state, content, point)
        case ask.ClickGround(point):
            swung = attacks.swing_if_threatened(state, content)
            return swung + orders.walk_to(state, content, point)
        case ask.Steer(direction):
            return orders.steer(state, direction)
        case ask.ClickThing(id):
            return orders.go_for(state, content, id)
        case ask.Interact():
            return orders.interact(state, content)
        case ask.Attack(aim, target):
            orders.stop(state.hero)
            return attacks.attack_in_place(state, content, aim, target)
        case _:
            forgotten(command)


def move_world(state: State, content: Content) -> list[Event]:
    events = orders.follow_orders(state, content)
    if state.won:
        return events
    events += monsters.move_monsters(state, content)
    events += shots.move_shots(state, content)
    events += traps.spring_traps(state, content)
    events += stages.bring_back_bosses(state, content)
    events += combat.run_effects(state, content)
    combat.notice_fights(state)
    state.hero.cooldown.tick()
    state.tick += 1
    return events
