"""How the careful bot times its way over traps. A click already walks round those that it can."""

from wickhollow.adventures.crawl.rules.attacks import within_range
from wickhollow.adventures.crawl.rules.commands import Command, WalkTo
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.gear import speed_of
from wickhollow.adventures.crawl.rules.grid import tile_at, tiles_along
from wickhollow.adventures.crawl.rules.state import Monster, State
from wickhollow.adventures.crawl.rules.traps import known_dangers, ticks_to_strike
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import REACTION_TICKS, TICKS_PER_SECOND, ticks

LOOK_AHEAD = ticks(1)
LONGEST_WAIT = ticks(8)  # some rows of traps leave no safe moment at all
MARGIN = 3  # ticks


class Crossing:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.path: list[Vec] = []  # the one that it is waiting to walk
        self.since = -LOOK_AHEAD  # the tick in which it last stopped or set off

    def mind_the_traps(self, state: State) -> list[Command] | None:
        """None if they make no difference. An empty list means: go on waiting."""
        hero, waited = state.hero, state.tick - self.since
        if self.path:
            if waited < LONGEST_WAIT and self.would_be_struck(state, self.path, REACTION_TICKS):
                return []
            goal, self.path, self.since = self.path[-1], [], state.tick
            return [WalkTo(goal)]
        is_safe_here = tile_at(hero.position) not in known_dangers(state, self.content)
        if waited >= LOOK_AHEAD and is_safe_here and self.would_be_struck(state, hero.path, 0):
            self.path, self.since = list(hero.path), state.tick
            return [WalkTo(hero.position)]
        return None

    def should_let_it_come(self, state: State, enemy: Monster) -> bool:
        """An enemy that is on its way over traps is best waited for, on safe ground."""
        if not enemy.moved or within_range(state, self.content, enemy):
            return False
        here, *between = tiles_along(state.hero.position, enemy.position)
        traps = known_dangers(state, self.content)
        return here not in traps and any(tile in traps for tile in between)

    def would_be_struck(self, state: State, path: list[Vec], delay: int) -> bool:
        """Walks the path in its head, setting off that many ticks from now."""
        traps, here, ahead = known_dangers(state, self.content), state.hero.position, list(path)
        stride = speed_of(state.hero, self.content) / TICKS_PER_SECOND
        for tick in range(state.tick + delay, state.tick + delay + LOOK_AHEAD):
            if not (traps and ahead):
                break
            here += (ahead[0] - here).direction() * stride
            if here.distance_to(ahead[0]) <= stride:
                ahead.pop(0)
            trap = traps.get(tile_at(here))
            if trap and trap.numbers["every"] and ticks_to_strike(trap, tick - MARGIN) < 2 * MARGIN:
                return True
        return False
