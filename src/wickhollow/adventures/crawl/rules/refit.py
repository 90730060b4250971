"""Brings a run in line with content that was edited meanwhile. What was done stays done.

It also runs when a save is continued, and fills in the tiles that a save leaves out.
"""

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.doors import is_locked, survey
from wickhollow.adventures.crawl.rules.floors import enter_floor, lay_down, spawn
from wickhollow.adventures.crawl.rules.gear import cap_health
from wickhollow.adventures.crawl.rules.grid import tile_at
from wickhollow.adventures.crawl.rules.inventory import fits_slot
from wickhollow.adventures.crawl.rules.movement import nearest_room
from wickhollow.adventures.crawl.rules.orders import stop
from wickhollow.adventures.crawl.rules.sight import look_around
from wickhollow.adventures.crawl.rules.state import Body, State, floor_plan


def refit(state: State, content: Content) -> list[str]:
    losses = refit_belongings(state, content)
    if state.floor.file not in content.floors:
        losses.insert(0, f"its place on floor {state.depth}")
        state.depth = 1
        enter_floor(state, content, content.first_floor)
    refit_doors(state, content)
    refit_hero(state, content)
    refit_monsters(state, content)
    refit_ground(state, content)
    refit_effects(state, content)
    return losses


def refit_belongings(state: State, content: Content) -> list[str]:
    """Items of a kind that no longer exists vanish."""
    hero, losses = state.hero, []
    for slot, item in enumerate(hero.slots):
        if item and not (item.kind in content.items and fits_slot(item, slot, content)):
            hero.slots[slot] = None
            losses.append(f"the {item.kind}")
    cap_health(state, content)
    return losses


def refit_doors(state: State, content: Content) -> None:
    """A gate opens if all that still point at it are done. That may open another gate."""
    floor, props = state.floor, floor_plan(state, content).props.values()
    gates = [prop for prop in props if prop.kind.opens_by_itself and prop.openers]
    while due := [it.id for it in gates if it.id not in floor.done and not is_locked(floor, it)]:
        floor.done.update(due)
    survey(state, content)


def refit_hero(state: State, content: Content) -> None:
    hero = state.hero
    room = nearest_room(hero.position, state.floor.walkable)
    if room != hero.position:
        hero.position = room
        stop(hero)
        look_around(state, content)


def refit_monsters(state: State, content: Content) -> None:
    """A monster keeps its place and its wounds, unless the map now says something else of it."""
    floor = state.floor
    before = {(monster.id, monster.kind, monster.home): monster for monster in floor.monsters}
    floor.monsters = [
        before.get((placed.id, placed.kind, placed.tile)) or spawn(placed, content)
        for placed in floor_plan(state, content).monsters.values()
        if placed.id not in floor.done
    ]
    for monster in floor.monsters:
        wounds = monster.max_health - monster.health
        monster.max_health = content.monsters[monster.kind].health
        monster.health = max(1, monster.max_health - wounds)
        monster.position = nearest_room(monster.position, floor.walkable)
    floor.corpses = [corpse for corpse in floor.corpses if corpse.kind in content.monsters]


def refit_ground(state: State, content: Content) -> None:
    floor, plan = state.floor, floor_plan(state, content)
    placed = [lay_down(item) for item in plan.items.values() if item.id not in floor.done]
    dropped = [lying for lying in floor.items if lying.id < 0 and lying.item.kind in content.items]
    for lying in dropped:
        if tile_at(lying.position) not in floor.walkable:
            lying.position = nearest_room(lying.position, floor.walkable)
    floor.items = placed + dropped


def refit_effects(state: State, content: Content) -> None:
    bodies: list[Body] = [state.hero, *state.floor.monsters]
    for body in bodies:
        body.buffs = {name: timer for name, timer in body.buffs.items() if name in content.effects}
