"""Locks. A door or chest that other things point at with `opens` waits until all are done."""

from wickhollow.adventures.crawl.rules.content import Content, Prop, PropKind
from wickhollow.adventures.crawl.rules.events import ChestUnlocked, DoorOpened, Event
from wickhollow.adventures.crawl.rules.sight import look_around
from wickhollow.adventures.crawl.rules.state import Floor, State, floor_plan


def is_locked(floor: Floor, prop: Prop) -> bool:
    return prop.id not in floor.done and not floor.done.issuperset(prop.openers)


def blocks_the_way(floor: Floor, prop: Prop) -> bool:
    if prop.kind in (PropKind.DOOR, PropKind.BARREL):
        return prop.id not in floor.done
    return prop.kind in (PropKind.CHEST, PropKind.SIGN)


def mark_done(state: State, content: Content, id: int) -> list[Event]:
    """Note that a thing is opened, slain or the like, and unlock all that waited for it alone."""
    floor = state.floor
    if id in floor.done:
        return []
    floor.done.add(id)
    events: list[Event] = []
    for prop in floor_plan(state, content).props.values():
        if id in prop.openers and prop.id not in floor.done and not is_locked(floor, prop):
            if prop.kind is PropKind.DOOR:
                events += open_door(state, content, prop)
            else:
                events.append(ChestUnlocked(prop))
    return events


def open_door(state: State, content: Content, door: Prop) -> list[Event]:
    events = [DoorOpened(door), *mark_done(state, content, door.id)]
    survey(state, content)
    return events


def survey(state: State, content: Content) -> None:
    """Work out afresh where one can walk and see. Call it when a door or a barrel gives way."""
    floor, plan = state.floor, floor_plan(state, content)
    obstacles = [prop for prop in plan.props.values() if blocks_the_way(floor, prop)]
    doors = [prop for prop in obstacles if prop.kind is PropKind.DOOR]
    floor.walkable = set(plan.walkable) - {prop.tile for prop in obstacles}
    floor.see_through = set(plan.see_through) - {door.tile for door in doors}
    look_around(state, content)
