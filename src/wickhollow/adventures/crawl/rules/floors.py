"""Beginning a run, and arriving on a floor."""

from wickhollow.adventures.crawl.rules.content import (
    SKIP_TRAINING,
    Content,
    PlacedItem,
    PlacedMonster,
)
from wickhollow.adventures.crawl.rules.doors import survey
from wickhollow.adventures.crawl.rules.events import FloorEntered
from wickhollow.adventures.crawl.rules.gear import max_health, outfit
from wickhollow.adventures.crawl.rules.grid import center_of
from wickhollow.adventures.crawl.rules.state import Floor, GroundItem, Hero, Monster, State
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


def enter_floor(state: State, content: Content, file: str) -> FloorEntered:
    """Only the hero comes along. The floor is a new object, so nothing else can follow."""
    plan = content.floors[file]
    state.floor = Floor(
        file,
        monsters=[spawn(placed, content) for placed in plan.monsters.values()],
        items=[lay_down(placed) for placed in plan.items.values()],
    )
    state.hero.position = center_of(plan.start)
    state.hero.path, state.hero.target = [], None
    survey(state, content)
    return FloorEntered(plan.name, state.depth)


def spawn(placed: PlacedMonster, content: Content) -> Monster:
    health = content.monsters[placed.kind].health
    return Monster(placed.id, placed.kind, center_of(placed.tile), health, health, placed.tile)


def lay_down(placed: PlacedItem) -> GroundItem:
    return GroundItem(placed.id, placed.item, center_of(placed.tile))
