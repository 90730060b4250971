"""The wire, and what blocks the way. A thing that others point at with `opens` waits for them all.

Until they are done, a door, a chest, stairs or a portal is locked, a monster or an item is not
there yet, a light is dark and a trap is armed.
"""

from wickhollow.adventures.crawl.rules import events as happened
from wickhollow.adventures.crawl.rules.content import (
    Content,
    Light,
    PlacedItem,
    PlacedMonster,
    Prop,
)
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.sight import look_around
from wickhollow.adventures.crawl.rules.state import Floor, State, floor_plan, lay_down, spawn


def is_locked(floor: Floor, thing: Prop | PlacedMonster | PlacedItem) -> bool:
    return thing.id not in floor.done and not floor.done.issuperset(thing.openers)


def is_lit(floor: Floor, light: Light) -> bool:
    is_put_out = light.closers and floor.done.issuperset(light.closers)
    return floor.done.issuperset(light.openers) and not is_put_out


def is_armed(floor: Floor, trap: Prop) -> bool:
    is_disarmed = trap.openers and floor.done.issuperset(trap.openers)
    return floor.done.issuperset(trap.closers) and not is_disarmed


def blocks_the_way(floor: Floor, prop: Prop) -> bool:
    return prop.kind.blocks_walking and not (prop.kind.gives_way and prop.id in floor.done)


def mark_done(state: State, content: Content, id: int) -> list[Event]:
    """Note that a thing is opened, slain or the like. That may unlock others, or clear a way."""
    floor, props = state.floor, floor_plan(state, content).props
    if id in floor.done:
        return []
    floor.done.add(id)
    events = bring_forth(state, content, id)
    for prop in props.values():
        if id in prop.openers and prop.id not in floor.done and not is_locked(floor, prop):
            if prop.opens_by_itself:
                events += [happened.PropUsed(prop.id, prop), *mark_done(state, content, prop.id)]
            elif not prop.monster:  # a stage is no lock: its boss comes back
                events.append(happened.PropUnlocked(prop))
    if id in props and props[id].kind.gives_way:
        survey(state, content)
    return events


def bring_forth(state: State, content: Content, id: int) -> list[Event]:
    """The monsters, items and lights for which this was the last thing to wait for."""
    floor, plan = state.floor, floor_plan(state, content)

    def is_last_of(wire: tuple[int, ...]) -> bool:
        return id in wire and floor.done.issuperset(wire)

    events: list[Event] = []
    for placed in plan.monsters.values():
        if is_last_of(placed.openers) and placed.id not in floor.done:
            monster = spawn(placed, content)
            monster.awake = True
            floor.monsters.append(monster)
            events.append(happened.MonsterAppeared(monster.id, monster.position))
    for item in plan.items.values():
        if is_last_of(item.openers) and item.id not in floor.done:
            lying = lay_down(item)
            floor.items.append(lying)
            events.append(happened.ItemDropped(item.id, item.item, lying.position, lying.position))
    for light in plan.lights:
        if is_last_of(light.openers) or is_last_of(light.closers):
            events.append(happened.LightChanged(light.position))
    return events


def survey(state: State, content: Content) -> None:
    """Work out afresh where one can walk and see."""
    floor, plan = state.floor, floor_plan(state, content)
    props = plan.props.values()
    gaps = {tile for prop in props if prop.kind.is_secret for tile in prop.tiles}  # in the walls
    obstacles = [prop for prop in props if blocks_the_way(floor, prop)]
    opaque = [prop for prop in obstacles if prop.kind.blocks_sight]
    floor.walkable = gaps.union(plan.walkable) - {tile for it in obstacles for tile in it.tiles}
    floor.see_through = gaps.union(plan.see_through) - {tile for it in opaque for tile in it.tiles}
    look_around(state, content)
