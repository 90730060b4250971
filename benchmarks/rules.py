"""The speed of the rules alone, with no window."""

import dataclasses
import math
import time

from wickhollow.adventures import crawl
from wickhollow.adventures.crawl.rules.commands import Command, Steer
from wickhollow.adventures.crawl.rules.content import Loot, PlacedMonster
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.state import State
from wickhollow.adventures.crawl.rules.step import step
from wickhollow.core.adventure import Adventure, Setup
from wickhollow.core.geometry import heading
from wickhollow.core.ticks import seconds
from wickhollow.workshop.simulate import play_one

RUNS = 3
TICKS = 240
KINDS = ["Rat", "Snek", "Troll", "Munk"]


def times_real_time(adventure: Adventure) -> float:
    """Whole runs of the careful bot on one core, its thinking included."""
    content = adventure.load_content(None)
    start = time.process_time()
    steps = sum(play_one(adventure, content, "careful", seed).steps for seed in range(RUNS))
    return seconds(steps) / (time.process_time() - start)


def crawl_tick(monster_count: int) -> tuple[float, float]:
    """Milliseconds a tick with that many monsters in one hall, and how many of them were awake."""
    content = crawl.ADVENTURE.load_content(None)
    reach = math.ceil(math.sqrt(monster_count)) // 2 + 4
    hall = [(x, y) for x in range(2 * reach + 1) for y in range(2 * reach + 1)]
    hall.sort(key=lambda tile: math.dist(tile, (reach, reach)))
    monsters = {
        id: PlacedMonster(id, KINDS[id % len(KINDS)], hall[id + 8], Loot())
        for id in range(1, monster_count + 1)
    }
    content.floors[content.first_floor] = dataclasses.replace(
        content.floors[content.first_floor],
        start=hall[0],
        walkable=frozenset(hall),
        see_through=frozenset(hall),
        monsters=monsters,
        props={},
        triggers=[],
    )
    state: State = new_game(content, Setup(seed=1))
    awake = 0
    start = time.process_time()
    for tick in range(TICKS):
        state.hero.health = 100_000
        for monster in state.floor.monsters:
            monster.awake = True
        commands: list[Command] = [Steer(heading(tick / 20))]
        step(state, content, commands)
        awake += sum(monster.awake for monster in state.floor.monsters)
    return (time.process_time() - start) / TICKS * 1000, awake / TICKS
