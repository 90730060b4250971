"""Locks, and what blocks the way. A prop that things point at with `opens` waits for them all."""

from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.events import Event, PropUnlocked, PropUsed
from wickhollow.adventures.crawl.rules.sight import look_around
from wickhollow.adventures.crawl.rules.state import Floor, State, floor_plan


def is_locked(floor: Floor, prop: Prop) -> bool:
    return prop.id not in floor.done and not floor.done.issuperset(prop.openers)


def blocks_the_way(floor: Floor, prop: Prop) -> bool:
    return prop.kind.blocks_walking and not (prop.kind.gives_way and prop.id in floor.done)


def mark_done(state: State, content: Content, id: int) -> list[Event]:
    """Note that a thing is opened, slain or the like. That may unlock others, or clear a way."""
    floor, props = state.floor, floor_plan(state, content).props
    if id in floor.done:
        return []
    floor.done.add(id)
    events: list[Event] = []
    for prop in props.values():
        if id in prop.openers and prop.id not in floor.done and not is_locked(floor, prop):
            if prop.kind.opens_by_itself:
                events += [PropUsed(prop.id, prop), *mark_done(state, content, prop.id)]
            else:
                events.append(PropUnlocked(prop))
    if id in props and props[id].kind.gives_way:
        survey(state, content)
    return events


def survey(state: State, content: Content) -> None:
    """Work out afresh where one can walk and see."""
    floor, plan = state.floor, floor_plan(state, content)
    obstacles = [prop for prop in plan.props.values() if blocks_the_way(floor, prop)]
    opaque = [prop for prop in obstacles if prop.kind.blocks_sight]
    floor.walkable = set(plan.walkable) - {prop.tile for prop in obstacles}
    floor.see_through = set(plan.see_through) - {prop.tile for prop in opaque}
    look_around(state, content)
