"""A hero who cannot die does all that can be done on one floor.

Nothing on a floor ever closes again, so the order of doing things makes no difference: do whatever
is within reach, see what that opens, and repeat until nothing is left. The rules themselves are
asked what is locked, what blocks the way, what is in range and what a blow does.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from wickhollow.adventures.crawl.rules.attacks import within_range
from wickhollow.adventures.crawl.rules.blows import Blow, Force
from wickhollow.adventures.crawl.rules.content import Content, Item, PlacedItem, PlacedMonster, Prop
from wickhollow.adventures.crawl.rules.doors import blocks_the_way, is_locked
from wickhollow.adventures.crawl.rules.floors import new_game, spawn
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, beside, center_of
from wickhollow.adventures.crawl.rules.monsters import can_reach_hero
from wickhollow.adventures.crawl.rules.movement import slide, standing_room
from wickhollow.adventures.crawl.rules.paths import Steps, flood
from wickhollow.adventures.crawl.rules.sight import is_in_view, look_around
from wickhollow.adventures.crawl.rules.state import WEAPON_SLOT, Monster
from wickhollow.core.adventure import Setup

Placed = Prop | PlacedMonster | PlacedItem
Weapons = frozenset[Item]

SURE = 100  # percent
STRIDE = 1  # pixel, of a monster that comes toward the hero


def is_exit(thing: Placed) -> bool:
    return isinstance(thing, Prop) and thing.is_exit


def sure_items(thing: Placed) -> list[Item]:
    if isinstance(thing, PlacedItem):
        return [thing.item]
    return [*thing.loot.always, *(item for item, chance in thing.loot.maybe if chance >= SURE)]


def best_blow(weapon: Item, defense: int, content: Content) -> int:
    force = Force(weapon.kind, content.weapons[weapon.kind].damage.max, weapon.bonus)
    return Blow(force, content.luck.best, defense).damage


class Walk:
    def __init__(self, content: Content, file: str, weapons: Weapons) -> None:
        self.content, self.file, self.plan = content, file, content.floors[file]
        self.state = new_game(replace(content, first_floor=file), Setup(seed=0))
        self.floor = self.state.floor
        self.weapons = weapons
        self.things: dict[int, Placed] = {
            **self.plan.props,
            **self.plan.items,
            **self.plan.monsters,
        }
        self.openers = {id for prop in self.plan.props.values() for id in prop.openers}
        self.floor.done |= self.openers - set(self.things)  # too faulty to read; already reported
        self.exits: dict[int, Weapons] = {}  # those reached, and what the hero can leave with

        self.obstacles: dict[Tile, list[Placed]] = {}
        for thing in self.things.values():
            if self.is_in_the_way(thing):
                self.obstacles.setdefault(thing.tile, []).append(thing)
        self.floor.walkable.difference_update(self.obstacles)
        self.reached: Steps = {}
        self.spread_from(self.plan.start)

    def left(self) -> list[Placed]:
        return [thing for id, thing in self.things.items() if id not in self.floor.done]

    def locks(self) -> list[Prop]:
        return [prop for prop in self.plan.props.values() if is_locked(self.floor, prop)]

    def go_on(self) -> "Walk":
        while ready := [thing for thing in self.left() if self.can_do(thing)] or self.targets():
            self.do(ready)
        for prop in self.plan.props.values():
            if is_exit(prop) and self.is_at_hand(prop) and not is_locked(self.floor, prop):
                self.exits[prop.id] = self.weapons
        return self

    def can_do(self, thing: Placed) -> bool:
        if isinstance(thing, PlacedMonster):
            return self.is_at_hand(thing) and bool(self.weapons_that_hurt(thing))
        if isinstance(thing, PlacedItem):
            return self.is_at_hand(thing)
        if is_exit(thing) or is_locked(self.floor, thing):
            return False
        opens_by_itself = thing.kind.opens_by_itself and bool(thing.openers)
        return opens_by_itself or self.is_at_hand(thing)

    def is_at_hand(self, thing: Placed) -> bool:
        if isinstance(thing, Prop) and thing.kind.is_stepped_on:
            return any(tile in self.reached for tile in self.tiles_of(thing))
        return thing.tile in self.reached or any(it in self.reached for it in beside(thing.tile))

    def tiles_of(self, trigger: Prop) -> Iterator[Tile]:
        area, tilemap = trigger.area, self.plan.tilemap
        left, top = int(area.x // TILE_SIZE), int(area.y // TILE_SIZE)
        right, bottom = int(area.right // TILE_SIZE), int(area.bottom // TILE_SIZE)
        for x in range(max(0, left), min(tilemap.width, right + 1)):
            for y in range(max(0, top), min(tilemap.height, bottom + 1)):
                if (x, y) in self.reached and area.contains(center_of((x, y))):
                    yield x, y

    def do(self, things: Iterable[Placed]) -> None:
        for thing in things:
            self.floor.done.add(thing.id)
            self.weapons |= {
                item for item in sure_items(thing) if item.kind in self.content.weapons
            }
            obstacles = self.obstacles.get(thing.tile, [])
            if obstacles and not any(map(self.is_in_the_way, obstacles)):
                self.clear(thing.tile)

    def is_in_the_way(self, thing: Placed) -> bool:
        """A monster that can walk can be lured aside. One with no speed stays until it is slain."""
        if isinstance(thing, PlacedMonster):
            return not self.content.monsters[thing.kind].speed and thing.id not in self.floor.done
        return isinstance(thing, Prop) and blocks_the_way(self.floor, thing)

    def clear(self, tile: Tile) -> None:
        """As `doors.survey` does, but for one tile: a huge floor has thousands of barrels."""
        if tile in self.plan.walkable:
            self.floor.walkable.add(tile)
            self.floor.see_through.add(tile)
            if any(neighbour in self.reached for neighbour in beside(tile)):
                self.spread_from(tile)

    def spread_from(self, tile: Tile) -> None:
        for _ring in flood(tile, self.floor.walkable, self.reached):
            pass

    # Fighting

    def weapons_that_hurt(self, monster: PlacedMonster) -> list[Item]:
        defense = self.content.monsters[monster.kind].defense
        return [weapon for weapon in self.weapons if best_blow(weapon, defense, self.content)]

    def targets(self) -> list[Placed]:
        """Monsters that matter, and can be slain from afar: across deep water, say."""
        return [
            monster
            for monster in self.left()
            if isinstance(monster, PlacedMonster) and self.matters(monster)
            if self.can_hit_from_afar(monster)
        ]

    def matters(self, monster: PlacedMonster) -> bool:
        is_armed = any(item.kind in self.content.weapons for item in sure_items(monster))
        return is_armed or monster.id in self.openers

    def can_hit_from_afar(self, placed: PlacedMonster) -> bool:
        weapons = self.weapons_that_hurt(placed)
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
