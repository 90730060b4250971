"""What comes out of a chest or a monster, and where it lands."""

from itertools import islice

from wickhollow.adventures.crawl.rules.content import Content, Item, Loot
from wickhollow.adventures.crawl.rules.events import CoinsGained, Event, ItemDropped
from wickhollow.adventures.crawl.rules.grid import Tile, center_of, tile_at
from wickhollow.adventures.crawl.rules.paths import flood, route
from wickhollow.adventures.crawl.rules.state import GroundItem, State, floor_plan
from wickhollow.core.geometry import Vec

SCATTER_STEPS = 2  # the farthest that an item hops, in tiles
SCATTER_PIXELS = 3  # and how far off the tile's center it may land


def roll_loot(state: State, loot: Loot) -> list[Item]:
    lucky = [item for item, percent in loot.maybe if state.dice.chance(percent)]
    drawn = [state.dice.pick(loot.one_of)] if loot.one_of else []
    return [*loot.always, *lucky, *drawn]


def spill_loot(state: State, content: Content, loot: Loot, origin: Vec) -> list[Event]:
    return [drop_near(state, content, item, origin) for item in roll_loot(state, loot)]


def drop_near(
    state: State, content: Content, item: Item, origin: Vec, id: int | None = None
) -> Event:
    dice = state.dice
    tile = dice.pick(landing_tiles(state, content, origin))
    offset = Vec(dice.between(-1, 1), dice.between(-1, 1)) * SCATTER_PIXELS
    dropped = GroundItem(id or state.floor.new_id(), item, center_of(tile) + offset)
    state.floor.items.append(dropped)
    return ItemDropped(dropped.id, item, origin, dropped.position)


def landing_tiles(state: State, content: Content, origin: Vec) -> list[Tile]:
    """The nearest bare tiles to `origin` among those that the hero can walk to.

    So loot never lands in a wall or behind a locked door. And because we choose from a list,
    instead of trying random places until one is free, the search always ends.
    """
    floor, underfoot = state.floor, tile_at(state.hero.position)
    nearest = route(underfoot, tile_at(origin), floor.walkable)[-1]
    behind_hero = (underfoot[0], underfoot[1] - 1)  # an item there would be hidden
    taken = {underfoot, behind_hero, *(tile_at(lying.position) for lying in floor.items)}
    plan = floor_plan(state, content)  # to pick something up should not hurt, nor leave the floor
    taken.update(plan.traps, (prop.tile for prop in plan.props.values() if prop.is_exit))
    for ring in islice(flood(nearest, floor.walkable, {}), SCATTER_STEPS + 1):
        bare = [tile for tile in ring if tile not in taken]
        if bare:
            return bare
    return [nearest]  # items may overlap when they must


def gain_coins(state: State, content: Content, treasure: Item, position: Vec) -> Event:
    worth = content.treasure[treasure.kind].coins
    coins = state.dice.roll(worth.min, worth.max)
    state.gold += coins
    return CoinsGained(coins, position)
