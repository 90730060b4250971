"""Reads the diaries of many runs, and works out the figures that the report plots."""

import math
from collections import Counter
from dataclasses import dataclass, field
from statistics import mean
from typing import NamedTuple

from wickhollow.workshop.balance.playing import EMPTY_HANDED, Outcome
from wickhollow.workshop.balance.summary import in_order

MOST_ROWS = 14  # in one plot
MOST_MOMENTS = 60  # along the plot of health


@dataclass
class Place:
    name: str
    orders: list[int] = field(default_factory=list)  # 0 if a run came here first, 1 if second
    lowest_healths: list[float] = field(default_factory=list)
    gear: Counter[str] = field(default_factory=Counter)
    won: int = 0
    lost: int = 0
    stuck: int = 0

    @property
    def reached(self) -> int:
        return len(self.orders)

    @property
    def ended(self) -> int:
        return self.won + self.lost + self.stuck


class Moment(NamedTuple):
    """The health of the runs that were still going, from one glance until the next Moment."""

    glance: int
    runs: int
    low: float  # a tenth of them had less
    median: float
    high: float  # a tenth had more


def places_reached(outcomes: list[Outcome]) -> list[Place]:
    """In the order in which runs usually reach them."""
    places: dict[str, Place] = {}
    for outcome in outcomes:
        for order, (name, visit) in enumerate(outcome.diary.visits.items()):
            place = places.setdefault(name, Place(name))
            place.orders.append(order)
            place.lowest_healths.append(visit.lowest_health)
            place.gear += visit.gear
        last = places[outcome.diary.last.place]
        last.won += outcome.won
        last.lost += outcome.lost
        last.stuck += outcome.stuck
    return sorted(places.values(), key=lambda place: mean(place.orders))


def stretches(places: list[Place]) -> list[Place]:
    """Joins neighbours, such as "Round 5 to 8", until the places fit a plot."""
    size = math.ceil(len(places) / MOST_ROWS)
    return [joined(places[start : start + size]) for start in range(0, len(places), size)]


def joined(places: list[Place]) -> Place:
    if len(places) == 1:
        return places[0]
    first, last = places[0].name, places[-1].name
    shared_word = first.partition(" ")[0] + " "
    stretch = Place(f"{first} to {last.removeprefix(shared_word)}")
    for place in places:
        stretch.gear += place.gear
        stretch.won += place.won
        stretch.lost += place.lost
        stretch.stuck += place.stuck
    return stretch


def has_died(outcome: Outcome) -> bool:
    """Not every loss is a death: a race is lost when someone else wins."""
    return outcome.lost and outcome.diary.last.health <= 0


def cause(outcome: Outcome) -> str:
    if outcome.ending is None:
        return "Stuck"
    return (has_died(outcome) and outcome.diary.last.hurt_by) or outcome.ending.headline


def causes(outcomes: list[Outcome]) -> dict[str, int]:
    return in_order(Counter(cause(outcome) for outcome in outcomes if outcome.lost))


def gear_changes(outcomes: list[Outcome]) -> bool:
    """Whether any run held more than one kind of gear. If none did, there is nothing to plot."""
    for outcome in outcomes:
        held = {name for visit in outcome.diary.visits.values() for name in visit.gear}
        if len(held - {EMPTY_HANDED}) > 1:
            return True
    return False


def health_over_time(outcomes: list[Outcome]) -> list[Moment]:
    courses = [outcome.diary.health for outcome in outcomes]
    longest = max(len(course) for course in courses)
    span = math.ceil(longest / MOST_MOMENTS)
    moments = []
    for start in range(0, longest, span):
        going = [course for course in courses if start < len(course)]
        healths = sorted(health for course in going for health in course[start : start + span])
        low, median, high = (healths[int(share * len(healths))] for share in (0.1, 0.5, 0.9))
        moments.append(Moment(start, len(going), low, median, high))
    return moments
