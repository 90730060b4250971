"""One tick of the Crawl: obey the player's commands, then let the world move."""

from wickhollow.adventures.crawl.rules import attacks, inventory, items, monsters, orders, shots
from wickhollow.adventures.crawl.rules.commands import (
    Attack,
    ClickGround,
    ClickThing,
    CloseInventory,
    Command,
    Drop,
    Equip,
    Interact,
    MoveItem,
    OpenInventory,
    Steer,
    Use,
    WalkTo,
    WorldCommand,
)
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.state import State


def step(state: State, content: Content, commands: list[Command]) -> list[Event]:
    """Change the state by one sixtieth of a second, and report what happened."""
    events: list[Event] = []
    for command in commands:
        events += obey(state, content, command)
    if not (state.over or state.inventory_open):
        events += move_world(state, content)
    state.hero.use_delay.tick()  # it times the player's hand, so it runs in the inventory too
    return events


def obey(state: State, content: Content, command: Command) -> list[Event]:
    if state.over or (state.inventory_open and isinstance(command, WorldCommand)):
        return []
    match command:
        case WalkTo(point):
            return orders.walk_to(state, point)
        case ClickGround(point):
            return attacks.swing_if_threatened(state, content) + orders.walk_to(state, point)
        case Steer(direction):
            return orders.steer(state, direction)
        case ClickThing(id):
            return orders.go_for(state, content, id)
        case Interact():
            return orders.interact(state, content)
        case Attack(aim, target):
            orders.stop(state.hero)
            return attacks.attack_in_place(state, content, aim, target)
        case Use(kind, slot):
            return items.use(state, content, kind, slot)
        case MoveItem(from_slot, to_slot):
            return inventory.move_item(state, content, from_slot, to_slot)
        case Equip(slot):
            return inventory.equip(state, content, slot)
        case Drop(slot):
            return inventory.drop(state, content, slot)
        case OpenInventory():
            return inventory.open_inventory(state)
        case CloseInventory():
            return inventory.close_inventory(state)


def move_world(state: State, content: Content) -> list[Event]:
    events = orders.follow_orders(state, content)
    if state.won:
        return events
    events += monsters.move_monsters(state, content)
    events += shots.move_shots(state, content)
    events += items.wear_off_buffs(state.hero)
    state.hero.cooldown.tick()
    state.tick += 1
    return events
