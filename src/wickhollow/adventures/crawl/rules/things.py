"""The things that can be clicked: monsters in view, and the props and items on seen tiles."""

from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.grid import tile_at, tiles_along
from wickhollow.adventures.crawl.rules.state import Floor, GroundItem, Monster, State, floor_plan

Thing = Monster | Prop | GroundItem

ARMS_LENGTH = 22  # pixels; the hero walks this near to a thing that was clicked
NEARBY = 28  # pixels; the interact key is more forgiving, and so are coins


def can_be_clicked(floor: Floor, prop: Prop) -> bool:
    """A sign can be read again, but an open chest or door has no more to give."""
    return not prop.kind.is_stepped_on and (prop.kind.is_reusable or prop.id not in floor.done)


def known_props(state: State, content: Content) -> list[Prop]:
    floor, props = state.floor, floor_plan(state, content).props.values()
    return [prop for prop in props if prop.tile in floor.seen and can_be_clicked(floor, prop)]


def known_items(floor: Floor) -> list[GroundItem]:
    return [lying for lying in floor.items if tile_at(lying.position) in floor.seen]


def find_thing(state: State, content: Content, id: int) -> Thing | None:
    floor = state.floor
    prop = floor_plan(state, content).props.get(id)
    if prop:
        return prop if can_be_clicked(floor, prop) else None
    return floor.monster(id) or next((lying for lying in floor.items if lying.id == id), None)


def is_within(distance: float, state: State, thing: Thing) -> bool:
    """Whether a thing is that near, and not on the far side of a wall."""
    here = state.hero.position
    if here.distance_to(thing.position) > distance:
        return False
    between = tiles_along(here, thing.position)[:-1]  # not its own tile, which a door blocks
    return state.floor.see_through.issuperset(between)


def nearest_thing(state: State, content: Content) -> Prop | GroundItem | None:
    """What the interact key would act on. Items come first, so that no stairs or sign hides one."""
    here = state.hero.position
    for things in (known_items(state.floor), known_props(state, content)):
        nearby = [thing for thing in things if is_within(NEARBY, state, thing)]
        if nearby:
            return min(nearby, key=lambda thing: here.distance_to(thing.position))
    return None
