"""What each prop does when the hero reaches it."""

from wickhollow.adventures.crawl.rules.content import Content, Prop, PropKind
from wickhollow.adventures.crawl.rules.doors import is_locked, mark_done, open_door, survey
from wickhollow.adventures.crawl.rules.events import (
    BarrelBroken,
    ChestOpened,
    Event,
    Reason,
    Refused,
    RunWon,
    SignRead,
    StairsTaken,
    TriggerEntered,
)
from wickhollow.adventures.crawl.rules.floors import enter_floor
from wickhollow.adventures.crawl.rules.loot import gain_coins, roll_loot, spill_loot
from wickhollow.adventures.crawl.rules.state import State, floor_plan


def use_prop(state: State, content: Content, prop: Prop) -> list[Event]:
    if is_locked(state.floor, prop):
        return [Refused(Reason.LOCKED, prop.position)]
    match prop.kind:
        case PropKind.DOOR:
            return open_door(state, content, prop)
        case PropKind.CHEST:
            return [ChestOpened(prop), *plunder(state, content, prop)]
        case PropKind.BARREL:
            return break_barrel(state, content, prop)
        case PropKind.SIGN:
            return [SignRead(prop), *mark_done(state, content, prop.id)]
        case PropKind.STAIRS:
            return take_stairs(state, content, prop)
        case PropKind.TRIGGER:
            return [TriggerEntered(prop), *mark_done(state, content, prop.id)]


def set_off_triggers(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    for trigger in floor_plan(state, content).triggers:
        if trigger.id not in state.floor.done and trigger.area.contains(state.hero.position):
            events += use_prop(state, content, trigger)
    return events


def break_barrel(state: State, content: Content, barrel: Prop) -> list[Event]:
    events = [BarrelBroken(barrel), *plunder(state, content, barrel)]
    survey(state, content)
    return events


def plunder(state: State, content: Content, prop: Prop) -> list[Event]:
    if not prop.final:
        return spill_loot(state, prop.loot, prop.position) + mark_done(state, content, prop.id)
    # The run ends here, with no time to pick anything up, so the coins go straight to the score.
    events = mark_done(state, content, prop.id)
    for item in roll_loot(state, prop.loot):
        if item.kind in content.treasure:
            events.append(gain_coins(state, content, item, prop.position))
    return [*events, win(state)]


def take_stairs(state: State, content: Content, stairs: Prop) -> list[Event]:
    if not stairs.to:
        return [StairsTaken(stairs), win(state)]
    state.depth += 1
    return [StairsTaken(stairs), enter_floor(state, content, stairs.to)]


def win(state: State) -> Event:
    state.won = True
    return RunWon()
