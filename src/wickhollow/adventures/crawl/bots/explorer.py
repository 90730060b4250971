"""How a bot gets round a floor that it does not know. It goes by the tiles that it has seen."""

from collections.abc import Callable

from wickhollow.adventures.crawl.rules.commands import ClickThing, Command, WalkTo
from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.grid import Tile, beside, center_of, tile_at
from wickhollow.adventures.crawl.rules.paths import Steps, flood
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

    def remember(self, state: State, enemies: list[Monster]) -> None:
        for id, tile in list(self.last_seen.items()):
            if tile in state.floor.in_view:
                del self.last_seen[id]
        for enemy in enemies:
            self.last_seen[enemy.id] = tile_at(enemy.position)

    def next_errand(self, state: State, wants: Wants) -> Command | None:
        """The nearest thing that is wanted, or the nearest edge of the dark."""
        errands = self.errands_for(self.things_to_do(state, wants))
        for prop in floor_plan(state, self.content).props.values():
            if prop.plate and prop.id not in state.floor.done:
                errands[prop.tile] = WalkTo(prop.area.center)
        return self.nearest(state, errands, or_the_dark=True)

    def way_out(self, state: State) -> Command | None:
        exits = [prop for prop in self.usable_props(state) if prop.is_exit]
        return self.nearest(state, self.errands_for([*exits])) if exits else None

    def search(self, state: State) -> Command:
        """A gate still waits for something: a monster left behind, or a hidden trigger."""
        self.stalled = True
        lairs: Errands = {tile: WalkTo(center_of(tile)) for tile in self.last_seen.values()}
        lairs.pop(tile_at(state.hero.position), None)
        anywhere = self.dice.pick(sorted(state.floor.seen & state.floor.walkable))
        return self.nearest(state, lairs) or WalkTo(center_of(anywhere))

    def usable_props(self, state: State) -> list[Prop]:
        props = [it for it in known_props(state, self.content) if it.id not in state.floor.done]
        return [prop for prop in props if not reason_to_refuse(state, self.content, prop)]

    def things_to_do(self, state: State, wants: Wants) -> list[Prop | GroundItem]:
        props = [prop for prop in self.usable_props(state) if not prop.is_exit]
        things: list[Prop | GroundItem] = [*props, *known_items(state.floor)]
        return [thing for thing in things if wants(thing)]

    def errands_for(self, things: list[Prop | GroundItem]) -> Errands:
        errands: Errands = {}
        for thing in things:
            tile = tile_at(thing.position)
            errands.update(dict.fromkeys((tile, *beside(tile)), ClickThing(thing.id)))
        return errands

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
    return bool(state.hero.path) or state.hero.target is not None
