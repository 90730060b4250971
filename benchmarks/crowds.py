"""How the cost of a Crawl tick grows with the monsters that chase the hero. It needs no window."""

import dataclasses
import statistics
import time
from collections.abc import Sequence

from wickhollow.adventures import crawl
from wickhollow.adventures.crawl.rules.content import Content, Loot, PlacedMonster
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.grid import FREE
from wickhollow.adventures.crawl.rules.monsters import LONGEST_CHASE, THINK_EVERY
from wickhollow.adventures.crawl.rules.step import step
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec

ROUNDS = 8
SPACING = 11  # pixels between Rats, which are 8 wide
ROOM = 3  # spacings left clear round the hero, so that no Rat arrives and stops


def crawl_ticks(counts: Sequence[int]) -> dict[int, tuple[float, float]]:
    """For each number of Rats: milliseconds a tick, and how many were really chasing the hero."""
    chases = {count: Chase(count) for count in counts}
    for _ in range(ROUNDS):  # in turns, so that a busy spell slows all alike
        for count, chase in chases.items():
            for _ in range(max(counts) // count):  # and for equally long
                chase.play_a_spell()
    return {
        count: (statistics.mean(chase.seconds) * 1000, statistics.mean(chase.chasing))
        for count, chase in chases.items()
    }


class Chase:
    """Rats that chase the hero through an open hall.

    A monster that stands in range, or is too far off to chase, costs next to nothing. So that
    crowds compare like for like, all are packed equally tightly, near enough to chase, and given
    too short a reach ever to stop and bite. They are put back before they can pile up.
    """

    def __init__(self, count: int) -> None:
        self.content = hall_of_rats(count)
        self.state = new_game(self.content, Setup(seed=1))
        self.places = places_round(self.state.hero.position, count)
        self.seconds: list[float] = []
        self.chasing: list[int] = []

    def play_a_spell(self) -> None:
        """From one of the Rats' thoughts to the next."""
        rats = self.state.floor.monsters
        for rat, place in zip(rats, self.places, strict=True):
            rat.position, rat.awake = place, True
        for _ in range(THINK_EVERY):
            start = time.process_time()
            step(self.state, self.content, [])
            self.seconds.append(time.process_time() - start)
            self.chasing.append(sum(rat.awake and bool(rat.path) for rat in rats))


def hall_of_rats(count: int) -> Content:
    content: Content = crawl.ADVENTURE.load_content(None)
    content.monsters["Rat"] = dataclasses.replace(content.monsters["Rat"], range=1)
    side, first = 2 * LONGEST_CHASE + 1, content.floors[content.first_floor]
    content.floors[content.first_floor] = dataclasses.replace(
        first,
        tilemap=dataclasses.replace(first.tilemap, width=side, height=side),
        start=(LONGEST_CHASE, LONGEST_CHASE),
        ground=bytes([FREE]) * side * side,
        monsters={id: PlacedMonster(id, "Rat", (0, 0), Loot()) for id in range(1, count + 1)},
        props={},
    )
    return content


def places_round(hero: Vec, count: int) -> list[Vec]:
    """The points of a lattice that are the fewest steps from the hero, leaving a little room."""
    span = range(-2 * LONGEST_CHASE, 2 * LONGEST_CHASE + 1)
    points = [(x, y) for x in span for y in span if abs(x) + abs(y) > ROOM]
    points.sort(key=lambda point: abs(point[0]) + abs(point[1]))
    return [hero + Vec(x, y) * SPACING for x, y in points[:count]]
