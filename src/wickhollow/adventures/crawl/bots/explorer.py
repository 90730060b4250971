"""How a bot gets round a floor that it does not know. It goes by the tiles that it has seen."""

from collections import Counter
from collections.abc import Callable, Sequence

from wickhollow.adventures.crawl.rules.commands import ClickThing, Command, WalkTo
from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.grid import Tile, around, beside, center_of, tile_at
from wickhollow.adventures.crawl.rules.paths import Steps, flood
from wickhollow.adventures.crawl.rules.people import lacks_what_it_wants
from wickhollow.adventures.crawl.rules.props import reason_to_refuse
from wickhollow.adventures.crawl.rules.sight import known_items, known_props
from wickhollow.adventures.crawl.rules.state import GroundItem, Monster, State, floor_plan
from wickhollow.core.dice import Dice

Errands = dict[Tile, Command]  # what to do, by the tile from which it can be done
Wants = Callable[[Prop | GroundItem], bool]


class Explorer:
    def __init__(self, content: Content, dice: Dice) -> None:
        self.content = content
        self.dice = dice
        self.last_seen: dict[int, Tile] = {}  # monsters that may still be alive
        self.stalled = False  # whether it has run out of things to do on this floor
        self.secrets: dict[int, Prop] = {}  # those whose cracks it has come near enough to see
        self.inspected: set[Tile] = set()
        self.trips: Counter[int] = Counter()  # how often it has gone back by each way

    def remember(self, state: State, enemies: list[Monster]) -> None:
        for id, tile in list(self.last_seen.items()):
            if tile in state.floor.in_view:
                del self.last_seen[id]
        for enemy in enemies:
            self.last_seen[enemy.id] = tile_at(enemy.position)
        self.secrets |= {it.id: it for it in known_props(state, self.content) if it.kind.is_secret}
        here = tile_at(state.hero.position)
        self.inspected.update((here, *around(here)))

    def next_errand(self, state: State, wants: Wants) -> Command | None:
        """The nearest thing that is wanted, or the nearest edge of the dark."""
        errands = self.errands_for(self.things_to_do(state, wants))
        for prop in floor_plan(state, self.content).props.values():
            if prop.plate and prop.id not in state.floor.done:
                errands[prop.tile] = WalkTo(prop.area.center)
        at_once = self.spend_a_key(state, fewest=2) if state.hero.keys else None
        return at_once or self.nearest(state, errands, or_the_dark=True) or self.spend_a_key(state)

    def spend_a_key(self, state: State, fewest: int = 1) -> Command | None:
        """If it has so many locks to choose from. A chest gets no key that a known door needs."""
        shut = [it for it in known_props(state, self.content) if it.id not in state.floor.done]
        needed = [it.wants for it in shut if it.kind.gives_way or it.is_exit]
        locks = [it for it in self.usable_props(state) if it.wants and it in shut]
        locks = [it for it in locks if not it.is_exit and self.go_for(state, [it])]
        doors = [it for it in locks if it.kind.gives_way or it.wants not in self.content.keys]
        spare = Counter(state.hero.keys) - Counter([] if self.stalled else needed)
        chests = [it for it in locks if spare[it.wants]]
        if len(locks) < fewest:
            return None
        if doors or not chests:
            return self.go_for(state, doors)
        return ClickThing(self.dice.pick(chests).id)  # it cannot see inside, so it guesses

    def way_out(self, state: State) -> Command | None:
        """One that it has not been through. Portals come first: they lead to more of this floor."""
        exits = [prop for prop in self.usable_props(state) if prop.is_exit]
        new = [it for it in exits if not (it.id in state.floor.done or it.to in state.floors_left)]
        return self.go_for(state, [it for it in new if it.landing]) or self.go_for(state, new)

    def search(self, state: State) -> Command:
        """Something was missed: a monster, a secret door, a hidden trigger or a lock upstairs."""
        self.stalled = True
        floor, ground = state.floor, state.floor.seen & state.floor.walkable
        walls = [it for it in ground - self.inspected if not floor.walkable.issuperset(beside(it))]
        along_the_walls = self.walk_to_one(state, walls)
        ways = [it for it in self.usable_props(state) if it.is_exit and self.go_for(state, [it])]
        if ways and (state.hero.keys or not along_the_walls) and self.dice.chance(50):
            way = min(ways, key=lambda it: self.trips[it.id])
            self.trips[way.id] += 1
            return ClickThing(way.id)
        lairs = [tile for tile in self.last_seen.values() if tile not in floor.in_view]
        anywhere = WalkTo(center_of(self.dice.pick(sorted(ground))))
        return self.walk_to_one(state, lairs) or along_the_walls or anywhere

    def usable_props(self, state: State) -> list[Prop]:
        return [
            prop
            for prop in (*known_props(state, self.content), *self.secrets.values())
            if prop.id not in state.floor.done or prop.kind.leads_away
            if not (reason_to_refuse(state, self.content, prop) or lacks_what_it_wants(state, prop))
        ]

    def things_to_do(self, state: State, wants: Wants) -> list[Prop | GroundItem]:
        props = [prop for prop in self.usable_props(state) if not (prop.is_exit or prop.wants)]
        things: list[Prop | GroundItem] = [*props, *known_items(state.floor)]
        return [thing for thing in things if wants(thing)]

    def errands_for(self, things: Sequence[Prop | GroundItem]) -> Errands:
        errands: Errands = {}
        for thing in things:
            for tile in thing.tiles if isinstance(thing, Prop) else [tile_at(thing.position)]:
                errands.update(dict.fromkeys((tile, *beside(tile)), ClickThing(thing.id)))
        return errands

    def go_for(self, state: State, props: list[Prop]) -> Command | None:
        return self.nearest(state, self.errands_for(props)) if props else None

    def walk_to_one(self, state: State, tiles: list[Tile]) -> Command | None:
        return self.nearest(state, {tile: WalkTo(center_of(tile)) for tile in tiles})

    def nearest(self, state: State, errands: Errands, or_the_dark: bool = False) -> Command | None:
        seen = state.floor.seen
        steps: Steps = {}
        for ring in flood(tile_at(state.hero.position), seen & state.floor.walkable, steps):
            for tile in ring:
                if tile in errands:
                    return errands[tile]
                if or_the_dark and not seen.issuperset(beside(tile)):
                    return WalkTo(center_of(tile))
        return None


def is_busy(state: State) -> bool:
    """A chase that has come to a halt does not count: its quarry may be out of reach for good."""
    hero = state.hero
    return bool(hero.path) or not (hero.target is None or state.floor.monster(hero.target))
