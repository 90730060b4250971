"""Attacks that warn first. The warning and the blow share one shape, so they cannot disagree."""

from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.defenses import hit_hero
from wickhollow.adventures.tower.rules.events import Event, Struck
from wickhollow.adventures.tower.rules.state import State


def update_strikes(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    feet = state.hero.position
    for strike in state.strikes:
        if strike.warning.is_running:
            if strike.warning.tick():
                events.append(Struck(strike))
        else:
            strike.hurting.tick()
            if strike.area.covers(feet):
                events += hit_hero(state, content, strike.attack, feet)
    state.strikes = [strike for strike in state.strikes if strike.hurting.is_running]
    return events
