"""A hero who cannot die does all that can be done on one floor, short of making a choice.

Nothing on a floor ever closes again, so the order of doing things makes no difference: do whatever
is within reach, see what that opens, and repeat until nothing is left. Spending a key, finding a
secret and leaving are choices, and routes.py tries each. The rules themselves are asked what is
locked, what blocks the way, what is in range and what a blow does.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from wickhollow.adventures.crawl.rules.attacks import within_range
from wickhollow.adventures.crawl.rules.blows import Blow, Force
from wickhollow.adventures.crawl.rules.content import (
    Content,
    FloorPlan,
    Item,
    Loot,
    PlacedItem,
    PlacedMonster,
    Prop,
)
from wickhollow.adventures.crawl.rules.doors import blocks_the_way, is_locked
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, beside, center_of, tiles_in
from wickhollow.adventures.crawl.rules.monsters import can_reach_hero
from wickhollow.adventures.crawl.rules.movement import slide, standing_room
from wickhollow.adventures.crawl.rules.paths import Steps, flood
from wickhollow.adventures.crawl.rules.sight import is_in_view, look_around
from wickhollow.adventures.crawl.rules.stages import stages_of
from wickhollow.adventures.crawl.rules.state import WEAPON_SLOT, Monster, spawn
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Rect, Vec

Placed = Prop | PlacedMonster | PlacedItem
Weapons = frozenset[Item]

SURE = 100  # percent
STRIDE = 1  # pixel, of a monster that comes toward the hero


def is_exit(thing: Placed) -> bool:
    return isinstance(thing, Prop) and thing.is_exit


def tiles_under(thing: Placed) -> list[Tile]:
    return thing.tiles if isinstance(thing, Prop) else [thing.tile]


def sure_items(thing: Placed) -> list[Item]:
    if isinstance(thing, PlacedItem):
        return [thing.item]
    return [*thing.loot.always, *(item for item, chance in thing.loot.maybe if chance >= SURE)]


def best_blow(weapon: Item, defense: int, content: Content) -> int:
    force = Force(weapon.kind, content.weapons[weapon.kind].damage.max, weapon.bonus)
    return Blow(force, content.luck.best, defense).damage


@dataclass(frozen=True)
class Arrival:
    """Where a walk begins, with all that the hero has, and has done that still matters."""

    file: str
    tile: Tile
    weapons: Weapons
    keys: tuple[str, ...] = ()
    deeds: frozenset[tuple[str, int]] = frozenset()  # each is a floor's file and a thing's id


def things_on(plan: FloorPlan) -> dict[int, Placed]:
    """A boss with stages is taken as several monsters, each of which waits for the one before."""
    things: dict[int, Placed] = {id: it for id, it in plan.props.items() if not it.effect}
    things |= plan.items
    for boss in plan.monsters.values():
        for stage in stages_of(plan.props, boss.id):
            things[stage.id] = replace(boss, id=stage.id, loot=Loot())
            boss = replace(boss, openers=(stage.id, *stage.openers))
        things[boss.id] = boss
    return things


class Walk:
    """Every hindrance that may be there is there. A way that may be missing is, unless `lucky`."""

    def __init__(self, content: Content, arrival: Arrival, lucky: bool = False) -> None:
        self.content, self.arrival, self.lucky = content, arrival, lucky
        self.file, self.plan = arrival.file, content.floors[arrival.file]
        whole = {self.file: replace(self.plan, chances={}, monsters={})}
        self.state = new_game(replace(content, first_floor=self.file, floors=whole), Setup(seed=0))
        self.floor = self.state.floor
        self.things = things_on(self.plan)
        self.openers = {id for thing in self.things.values() for id in thing.openers}
        self.floor.done |= self.openers - set(self.things)  # too faulty to read; already reported
        self.exits: list[Prop] = []  # those that the hero can leave by

        self.obstacles: dict[Tile, list[Placed]] = {}
        for thing in filter(self.is_in_the_way, self.things.values()):
            for tile in tiles_under(thing):
                self.obstacles.setdefault(tile, []).append(thing)
        self.floor.walkable.difference_update(self.obstacles)
        self.reached: Steps = {}
        self.weapons, self.keys = arrival.weapons, Counter[str]()
        self.do(self.things[id] for file, id in arrival.deeds if file == self.file)
        self.keys = Counter(arrival.keys)  # what those deeds gave is counted already
        self.spread_from(arrival.tile)

    def left(self) -> list[Placed]:
        return [thing for id, thing in self.things.items() if id not in self.floor.done]

    def locks(self) -> list[Placed]:
        return [thing for thing in self.things.values() if is_locked(self.floor, thing)]

    def go_on(self) -> "Walk":
        while ready := [thing for thing in self.left() if self.can_do(thing)] or self.targets():
            self.do(ready)
        for prop in self.plan.props.values():
            is_open = prop.id in self.floor.done or self.lucky or not prop.wants
            if prop.is_exit and is_open and self.is_sure(prop) and self.is_ready(prop):
                self.exits += [] if prop in self.exits else [prop]
        return self

    def is_sure(self, thing: Placed) -> bool:
        return self.lucky or thing.id not in self.plan.chances

    def is_ready(self, thing: Placed) -> bool:
        return not is_locked(self.floor, thing) and self.is_at_hand(thing)

    def can_do(self, thing: Placed) -> bool:
        if isinstance(thing, PlacedMonster):
            return self.is_ready(thing) and any(self.weapons_that_hurt(thing))
        if isinstance(thing, PlacedItem):
            return self.is_ready(thing)
        if thing.is_exit or (thing.kind.is_secret and not self.is_sure(thing)):
            return False
        if thing.opens_by_itself:
            return not is_locked(self.floor, thing)
        return self.is_ready(thing) and (self.lucky or not (thing.wants or thing.kind.is_secret))

    def choices(self) -> list[Prop]:
        """What a key in hand could be spent on, and the next secret door, which may be missed."""
        ready = [it for it in self.left() if isinstance(it, Prop) and self.is_ready(it)]
        secrets = [prop for prop in ready if prop.kind.is_secret and self.is_sure(prop)]
        return [prop for prop in ready if self.keys[prop.wants] > 0] + secrets[:1]

    def finds(self, thing: Placed, kinds: Collection[str]) -> list[Item]:
        items = [] if thing.id in self.plan.chances else sure_items(thing)
        return [item for item in items if item.kind in kinds]

    def is_at_hand(self, thing: Placed) -> bool:
        if isinstance(thing, Prop) and thing.kind.is_stepped_on:
            return any(tile in self.reached for tile in self.tiles_of(thing))
        return any(it in self.reached for at in tiles_under(thing) for it in (at, *beside(at)))

    def tiles_of(self, trigger: Prop) -> list[Tile]:
        """Those on the map: a trigger may be drawn far beyond its edges."""
        whole = Rect(0, 0, self.plan.tilemap.width, self.plan.tilemap.height).scaled(TILE_SIZE)
        start = whole.nearest_to(trigger.area.corner)
        size = whole.nearest_to(Vec(trigger.area.right, trigger.area.bottom)) - start
        return tiles_in(Rect(start.x, start.y, size.x, size.y))

    def do(self, things: Iterable[Placed]) -> None:
        for thing in things:
            self.floor.done.add(thing.id)
            self.weapons = self.weapons.union(self.finds(thing, self.content.weapons))
            self.keys.update(key.kind for key in self.finds(thing, self.content.keys))
            if self.lucky and isinstance(thing, Prop):  # luck opens every lock, but saves no key
                self.keys[thing.wants] -= 1
            for tile in tiles_under(thing):
                obstacles = self.obstacles.get(tile, [])
                if obstacles and not any(map(self.is_in_the_way, obstacles)):
                    self.clear(tile)

    def is_in_the_way(self, thing: Placed) -> bool:
        """A monster that can walk can be lured aside. One with no speed stays until it is slain."""
        if isinstance(thing, PlacedMonster):
            return not self.content.monsters[thing.kind].speed and thing.id not in self.floor.done
        return isinstance(thing, Prop) and blocks_the_way(self.floor, thing)

    def clear(self, tile: Tile) -> None:
        """As `doors.survey` does, but for one tile: a huge floor has thousands of barrels."""
        is_gap = any(isinstance(it, Prop) and it.kind.is_secret for it in self.obstacles[tile])
        if is_gap or tile in self.plan.walkable:
            self.floor.walkable.add(tile)
            self.floor.see_through.add(tile)
            if any(neighbour in self.reached for neighbour in beside(tile)):
                self.spread_from(tile)

    def spread_from(self, tile: Tile) -> None:
        for _ring in flood(tile, self.floor.walkable, self.reached):
            pass

    # Fighting

    def weapons_that_hurt(self, monster: PlacedMonster) -> Iterator[Item]:
        defense = self.content.monsters[monster.kind].defense
        return (weapon for weapon in self.weapons if best_blow(weapon, defense, self.content))

    def targets(self) -> list[Placed]:
        """Monsters that matter, and can be slain from afar: across deep water, say."""
        return [
            monster
            for monster in self.left()
            if isinstance(monster, PlacedMonster) and self.matters(monster)
            if not is_locked(self.floor, monster) and self.can_hit_from_afar(monster)
        ]

    def matters(self, monster: PlacedMonster) -> bool:
        useful = [*self.content.weapons, *self.content.keys]
        return bool(self.finds(monster, useful)) or monster.id in self.openers

    def can_hit_from_afar(self, placed: PlacedMonster) -> bool:
        weapons = list(self.weapons_that_hurt(placed))
        if not weapons:
            return False
        longest = max(weapons, key=lambda weapon: self.content.weapons[weapon.kind].range)
        self.state.hero.slots[WEAPON_SLOT] = longest
        return any(within_range(self.state, self.content, it) for it in self.meetings(placed))

    def meetings(self, placed: PlacedMonster) -> Iterator[Monster]:
        """Stands the hero on each tile with a view of the monster, and lets the monster come."""
        home, hero, sight = center_of(placed.tile), self.state.hero, self.content.hero.sight
        rings = islice(flood(placed.tile, self.floor.see_through, {}), 2 * sight)
        for tile in chain.from_iterable(rings):
            if tile in self.reached:
                hero.position = standing_room(home, tile, self.floor.walkable)
                look_around(self.state, self.content)
                if is_in_view(self.floor, home):
                    yield self.come_closer(spawn(placed, self.content))

    def come_closer(self, monster: Monster) -> Monster:
        kind, goal = self.content.monsters[monster.kind], self.state.hero.position
        while kind.speed and not can_reach_hero(self.state, self.content, monster, kind.range):
            stride = (goal - monster.position).direction() * STRIDE
            ahead = slide(monster.position, stride, self.floor.walkable)
            if ahead.distance_to(goal) > monster.position.distance_to(goal) - STRIDE / 4:
                break  # at the water's edge
            monster.position = ahead
        return monster

    def can_get_at(self, thing: Placed) -> bool:
        """Whether only a lock or the lack of a weapon stands between the hero and this thing."""
        if thing.id in self.floor.done or self.is_at_hand(thing):
            return True
        return isinstance(thing, PlacedMonster) and any(self.meetings(thing))
