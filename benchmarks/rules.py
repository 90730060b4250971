"""The speed of the rules alone, with no window."""

import dataclasses
import time
from itertools import product

from wickhollow.adventures import crawl
from wickhollow.adventures.crawl.rules.content import Content, Loot, PlacedMonster
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.monsters import LONGEST_CHASE, THINK_EVERY
from wickhollow.adventures.crawl.rules.step import step
from wickhollow.core.adventure import Adventure, Setup
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import seconds
from wickhollow.workshop.simulate import play_one

RUNS = 3
TICKS = 120
SPACING = 11  # pixels between Rats, which are 8 wide
ROOM = 2  # spacings left clear round the hero


def times_real_time(adventure: Adventure) -> float:
    """Whole runs of the careful bot on one core, its thinking included."""
    content = adventure.load_content(None)
    start = time.process_time()
    steps = sum(play_one(adventure, content, "careful", seed).steps for seed in range(RUNS))
    return seconds(steps) / (time.process_time() - start)


def crawl_tick(monster_count: int) -> tuple[float, float]:
    """Milliseconds a tick with that many Rats chasing the hero, and how many of them really were.

    A monster that stands in range, or is too far off to chase, costs next to nothing. So that
    crowds compare like for like, all are packed equally tightly, near enough to chase, and given
    too short a reach ever to stop and bite. They are put back before they can pile up.
    """
    content = hall_of_rats(monster_count)
    state = new_game(content, Setup(seed=1))
    places = places_round(state.hero.position, monster_count)
    chasing, spent = 0, 0.0
    for tick in range(TICKS):
        if tick % THINK_EVERY == 0:
            for monster, place in zip(state.floor.monsters, places, strict=True):
                monster.position, monster.awake = place, True
        start = time.process_time()
        step(state, content, [])
        spent += time.process_time() - start
        chasing += sum(monster.awake and bool(monster.path) for monster in state.floor.monsters)
    return spent / TICKS * 1000, chasing / TICKS


def hall_of_rats(count: int) -> Content:
    content: Content = crawl.ADVENTURE.load_content(None)
    content.monsters["Rat"] = dataclasses.replace(content.monsters["Rat"], range=1)
    side = range(2 * LONGEST_CHASE + 1)
    hall = frozenset(product(side, side))
    content.floors[content.first_floor] = dataclasses.replace(
        content.floors[content.first_floor],
        start=(LONGEST_CHASE, LONGEST_CHASE),
        walkable=hall,
        see_through=hall,
        monsters={id: PlacedMonster(id, "Rat", (0, 0), Loot()) for id in range(1, count + 1)},
        props={},
        triggers=[],
    )
    return content


def places_round(hero: Vec, count: int) -> list[Vec]:
    """The points of a lattice that are the fewest steps from the hero, leaving a little room."""
    span = range(-2 * LONGEST_CHASE, 2 * LONGEST_CHASE + 1)
    points = [(x, y) for x in span for y in span if abs(x) + abs(y) > ROOM]
    points.sort(key=lambda point: abs(point[0]) + abs(point[1]))
    return [hero + Vec(x, y) * SPACING for x, y in points[:count]]
