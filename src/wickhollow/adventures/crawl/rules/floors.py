"""Beginning a run, and arriving on a floor or leaving it."""

from dataclasses import replace

from wickhollow.adventures.crawl.rules.content import (
    SKIP_TRAINING,
    Content,
    PlacedItem,
    PlacedMonster,
    Prop,
)
from wickhollow.adventures.crawl.rules.doors import is_locked, survey
from wickhollow.adventures.crawl.rules.events import FloorEntered
from wickhollow.adventures.crawl.rules.gear import max_health, outfit
from wickhollow.adventures.crawl.rules.grid import center_of, tile_at
from wickhollow.adventures.crawl.rules.movement import nearest_room
from wickhollow.adventures.crawl.rules.state import (
    Floor,
    Hero,
    Monster,
    State,
    floor_plan,
    lay_down,
    spawn,
)
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Vec


def new_game(content: Content, setup: Setup) -> State:
    hero = Hero(Vec(), content.hero.health)
    state = State(setup, Dice(setup.seed), hero, Floor(content.first_floor))
    outfit(hero, content, content.starting_gear)
    shortcut = content.skip_training if SKIP_TRAINING in setup.modes else None
    if shortcut:
        outfit(hero, content, shortcut.gear)
        state.depth = shortcut.depth
    hero.health = max_health(state, content)
    enter_floor(state, content, shortcut.floor if shortcut else content.first_floor)
    return state


def enter_floor(state: State, content: Content, file: str, place: str = "") -> FloorEntered:
    """Only the hero comes along. A floor that was left is found as it was, and any other is new."""
    state.floor = state.floors_left.pop(file, Floor(file))
    state.depth = state.floor.depth or state.depth
    plan = floor_plan(state, content)
    state.hero.position = center_of(plan.arrival(place))
    state.hero.path, state.hero.target, state.talk = [], None, None
    furnish(state, content)
    return FloorEntered()


def leave_floor(state: State) -> None:
    """The copy has only the floor's fields, and so leaves its large sets of tiles behind."""
    state.floors_left[state.floor.file] = replace(state.floor, depth=state.depth, shots=[])


def furnish(state: State, content: Content) -> None:
    """Puts on the floor all that its map says, less what is done. That fills a new floor, and it
    brings an old one in line with a map that was edited meanwhile.
    """
    furnish_doors(state, content)
    furnish_monsters(state, content)
    furnish_ground(state, content)


def is_due(floor: Floor, placed: Prop | PlacedMonster | PlacedItem) -> bool:
    return placed.id not in floor.done and not is_locked(floor, placed)


def furnish_doors(state: State, content: Content) -> None:
    """A gate opens if all that still point at it are done. That may open another gate."""
    floor, props = state.floor, floor_plan(state, content).props.values()
    while due := [it.id for it in props if it.opens_by_itself and is_due(floor, it)]:
        floor.done.update(due)
    survey(state, content)


def furnish_monsters(state: State, content: Content) -> None:
    """A monster keeps its place and its wounds, unless the map now says something else of it."""
    floor, plan = state.floor, floor_plan(state, content)
    due = {it.id: it for it in plan.monsters.values() if is_due(floor, it)}

    def is_as_placed(monster: Monster) -> bool:
        placed = due.get(monster.id)
        return placed is not None and (placed.kind, placed.tile) == (monster.kind, monster.home)

    floor.monsters = list(filter(is_as_placed, floor.monsters))
    floor.withdrawn = list(filter(is_as_placed, floor.withdrawn))
    kept = {monster.id for monster in floor.monsters + floor.withdrawn}
    floor.monsters += [spawn(placed, content) for id, placed in due.items() if id not in kept]
    for monster in floor.monsters + floor.withdrawn:
        wounds = monster.max_health - monster.health
        monster.max_health = content.monsters[monster.kind].health
        monster.health = max(1, monster.max_health - wounds)
        monster.buffs = {name: it for name, it in monster.buffs.items() if name in content.effects}
    for monster in floor.monsters:
        monster.position = nearest_room(monster.position, floor.walkable)
    floor.corpses = [corpse for corpse in floor.corpses if corpse.kind in content.monsters]


def furnish_ground(state: State, content: Content) -> None:
    floor, plan = state.floor, floor_plan(state, content)
    placed = [lay_down(item) for item in plan.items.values() if is_due(floor, item)]
    dropped = [lying for lying in floor.items if lying.id < 0 and lying.item.kind in content.items]
    for lying in dropped:
        if tile_at(lying.position) not in floor.walkable:
            lying.position = nearest_room(lying.position, floor.walkable)
    floor.items = placed + dropped
