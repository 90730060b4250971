"""A trap gives its effect to whoever is on it, monsters too: always, or on a rhythm."""

from wickhollow.adventures.crawl.rules.combat import give_effect
from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.doors import is_armed
from wickhollow.adventures.crawl.rules.events import Event, TrapStruck
from wickhollow.adventures.crawl.rules.grid import Tile, tile_at
from wickhollow.adventures.crawl.rules.state import Body, State, floor_plan
from wickhollow.core.ticks import ticks

STRIKE = ticks(0.6)  # how long a trap with a rhythm stays out
WARNING = ticks(0.5)  # and how long it shows that it is about to
REST = 1  # second, between two strikes on one body
QUICKEST_RHYTHM = 1.5  # seconds; it leaves time to cross


def ticks_to_strike(trap: Prop, tick: int) -> int:
    """0 while it is out. The clock decides, so a trap has no state of its own to save."""
    period = ticks(trap.numbers["every"])
    beat = (tick - ticks(trap.numbers["delay"])) % period if period else 0
    return 0 if beat < STRIKE else period - beat


def phase_of(trap: Prop, state: State) -> str:
    """What a player can see of it: "off", "out", "warning", or "" while it rests."""
    if not is_armed(state.floor, trap):
        return "off"
    wait = ticks_to_strike(trap, state.tick)
    return "out" if wait == 0 else "warning" if wait <= WARNING else ""


def spring_traps(state: State, content: Content) -> list[Event]:
    traps = floor_plan(state, content).traps
    bodies: list[Body] = [state.hero, *state.floor.monsters] if traps else []
    events: list[Event] = []
    for body in bodies:
        body.trap_rest.tick()
        trap = traps.get(tile_at(body.position))
        if not trap or body.trap_rest.is_running or ticks_to_strike(trap, state.tick):
            continue
        if is_armed(state.floor, trap):
            effect = content.effects[trap.effect]
            # One that stops its victim must leave time to step off, or it would never let go.
            body.trap_rest.start(REST + (effect.duration if effect.speed <= -100 else 0))
            events.append(TrapStruck(trap))
            events += give_effect(state, content, body, trap.effect)
    return events


def known_dangers(state: State, content: Content) -> dict[Tile, Prop]:
    """The armed traps that the hero has seen, less those that do only good."""
    floor = state.floor
    return {
        tile: trap
        for tile, trap in floor_plan(state, content).traps.items()
        if tile in floor.seen and is_armed(floor, trap) and content.effects[trap.effect].is_harmful
    }
