"""At times a creature guards its front. Straight pellets bounce off, and slanting ones break it."""

from wickhollow.adventures.duel.rules.content import Content
from wickhollow.adventures.duel.rules.events import Event, GuardBroken, GuardRaised
from wickhollow.adventures.duel.rules.state import State, kind_of
from wickhollow.core.geometry import Vec

SPILL_TOP, SPILL_GAP = 60, 16  # in pixels: where the highest triangle begins, and each next one


def run_guard_clock(state: State, content: Content) -> list[Event]:
    creature, guard = state.creature, kind_of(state, content).guard
    if guard is None or guard.lasts == 0:
        return []
    if creature.guarding.is_running:
        creature.guarding.tick()
    elif not creature.guard_in.is_running:
        creature.guard_in.start(guard.rest * state.dice.between(0.7, 1.3))
    elif creature.guard_in.tick():
        creature.guarding.start(guard.lasts)
        return [GuardRaised()]
    return []


def break_guard(state: State, content: Content) -> list[Event]:
    """Its magic spills out as a column of triangles, so turning pays better than waiting."""
    creature, guard = state.creature, kind_of(state, content).guard
    if not (guard and creature.guarding.is_running):
        return []
    creature.guarding.stop()
    state.guards_broken += 1
    x = creature.feet.x
    state.triangles += [Vec(x, SPILL_TOP + SPILL_GAP * row) for row in range(guard.triangles)]
    state.triangles.sort(key=lambda at: -at.y)  # the list is kept with the lowest first
    return [GuardBroken()]
