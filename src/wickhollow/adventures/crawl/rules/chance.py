"""Which of a map's objects are there in this run.

The lots are drawn from the run's seed and the object's own id, and not with the state's dice. So
one seed gives one dungeon however it is played, and a save need not remember what was drawn.
"""

import zlib
from dataclasses import replace
from typing import TypeVar

from wickhollow.adventures.crawl.rules.content import HARD, Chance, FloorPlan, Wired
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice

Thing = TypeVar("Thing", bound=Wired)


def as_drawn(plan: FloorPlan, setup: Setup) -> FloorPlan:
    """The plan without what is absent. The other rules see only this, and know no chances."""
    if not plan.chances:
        return plan
    if setup not in plan.drawn_for:
        plan.drawn_for.clear()
        plan.drawn_for[setup] = without(plan, absentees(plan, setup))
    return plan.drawn_for[setup]


def absentees(plan: FloorPlan, setup: Setup) -> set[int]:
    def dice_for(what: int | str) -> Dice:
        return Dice(zlib.crc32(f"{setup.seed} {plan.tilemap.file.name} {what}".encode()))

    def is_allowed(chance: Chance) -> bool:
        return HARD in setup.modes or not chance.hard_only

    allowed = {id: chance for id, chance in plan.chances.items() if is_allowed(chance)}
    absent = set(plan.chances) - set(allowed)
    for id, chance in allowed.items():
        rivals = [other for other in allowed if allowed[other].one_of == chance.one_of]
        is_passed_over = chance.one_of and dice_for(chance.one_of).pick(rivals) != id
        if is_passed_over or not dice_for(id).chance(chance.percent):
            absent.add(id)
    while following := {id for id in allowed if allowed[id].only_with in absent} - absent:
        absent |= following
    return absent


def without(plan: FloorPlan, absent: set[int]) -> FloorPlan:
    def rewired(thing: Thing) -> Thing:
        openers = tuple(id for id in thing.openers if id not in absent)
        closers = tuple(id for id in thing.closers if id not in absent)
        return replace(thing, openers=openers, closers=closers)

    def present(things: dict[int, Thing]) -> dict[int, Thing]:
        return {id: rewired(thing) for id, thing in things.items() if id not in absent}

    absent = absent | {id for id, prop in plan.props.items() if prop.monster in absent}  # stages
    return replace(
        plan,
        props=present(plan.props),
        monsters=present(plan.monsters),
        items=present(plan.items),
        lights=[rewired(light) for light in plan.lights if light.id not in absent],
        chances={},
    )
