"""A click gives the hero an order, which stands until it is carried out or another one comes."""

from wickhollow.adventures.crawl.rules import sight
from wickhollow.adventures.crawl.rules.attacks import attack, within_range
from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.gear import speed_of
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, tile_at
from wickhollow.adventures.crawl.rules.inventory import leave_dropped_items, pick_up, scoop_up_coins
from wickhollow.adventures.crawl.rules.movement import Crowd, follow_path, walk
from wickhollow.adventures.crawl.rules.paths import find_path, path_length
from wickhollow.adventures.crawl.rules.people import walk_away
from wickhollow.adventures.crawl.rules.props import step_on_props, use_prop
from wickhollow.adventures.crawl.rules.state import GroundItem, Hero, Monster, State, floor_plan
from wickhollow.adventures.crawl.rules.traps import known_dangers
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import TICKS_PER_SECOND, ticks

REPLAN_EVERY = ticks(0.25)  # when the hero is held up, or the monster has moved on
LONGEST_DETOUR = 8 * TILE_SIZE


# Giving orders


def stop(hero: Hero) -> None:
    hero.path, hero.target = [], None


def steer(state: State, direction: Vec) -> list[Event]:
    stop(state.hero)
    state.hero.steering = direction.direction()
    return []


def walk_to(state: State, content: Content, point: Vec) -> list[Event]:
    stop(state.hero)
    plan_path(state, content, point)
    return []


def go_for(state: State, content: Content, id: int) -> list[Event]:
    """This only gives the order. `follow_orders` carries it out, a little in each tick."""
    thing = sight.find_thing(state, content, id)
    if thing is None:
        return [Refused("Nothing within reach", state.hero.position)]
    if state.hero.target != id:
        state.hero.target = id
        plan_path(state, content, sight.place_of(state, thing))
    return []


def interact(state: State, content: Content) -> list[Event]:
    if state.talk:
        return act_on(state, content, floor_plan(state, content).props[state.talk.id])
    thing = sight.nearest_thing(state, content)
    if thing is None:
        return [Refused("Nothing within reach", state.hero.position)]
    return act_on(state, content, thing)


def plan_path(state: State, content: Content, goal: Vec) -> None:
    state.hero.path = find_path(state.hero.position, goal, state.floor.walkable)
    keep_off(state, set(known_dangers(state, content)), goal)


def plan_detour(state: State, content: Content, goal: Vec) -> None:
    """The hero is held up, and looks for a way past the monsters."""
    plan_path(state, content, goal)
    occupied = {tile_at(monster.position) for monster in state.floor.monsters}
    keep_off(state, occupied.union(known_dangers(state, content)), goal)


def keep_off(state: State, tiles: set[Tile], goal: Vec) -> None:
    """Change the hero's path for one that keeps off these tiles, unless that is a long one."""
    hero = state.hero
    if not tiles:
        return
    tiles -= {tile_at(hero.position), tile_at(goal)}
    detour = find_path(hero.position, goal, state.floor.walkable - tiles)
    extra = path_length(hero.position, detour) - path_length(hero.position, hero.path)
    if tile_at(detour[-1]) == tile_at(hero.path[-1]) and extra <= LONGEST_DETOUR:
        hero.path = detour


# Following them


def follow_orders(state: State, content: Content) -> list[Event]:
    hero = state.hero
    hero.moved = False
    events: list[Event] = []
    if hero.target is not None:
        thing = sight.find_thing(state, content, hero.target)
        if thing is None:  # slain, broken or taken
            stop(hero)
        elif isinstance(thing, Monster):
            events += hunt(state, content, thing)
        else:
            events += approach(state, content, thing)
    if hero.steering or hero.path:
        events += take_step(state, content)
    return events


def hunt(state: State, content: Content, monster: Monster) -> list[Event]:
    """Close in on a monster, and attack it as often as the cooldown allows."""
    hero = state.hero
    if within_range(state, content, monster):
        hero.path = []
        if hero.cooldown.is_running:
            return []
        return attack(state, content, monster.position, monster)
    stale = not hero.path or hero.path[-1].distance_to(monster.position) > TILE_SIZE
    if stale and state.tick % REPLAN_EVERY == 0:
        plan_path(state, content, monster.position)
    return []


def approach(state: State, content: Content, thing: Prop | GroundItem) -> list[Event]:
    """Walk on until the thing is within arm's length, then act on it."""
    hero = state.hero
    if sight.is_within(sight.ARMS_LENGTH, state, thing):
        return act_on(state, content, thing)
    if not hero.path:
        plan_path(state, content, sight.place_of(state, thing))
        if hero.position.distance_to(hero.path[-1]) < 1:  # this is as near as it gets
            stop(hero)
            return [Refused("There is no way there", thing.position)]
    return []


def act_on(state: State, content: Content, thing: Prop | GroundItem) -> list[Event]:
    stop(state.hero)
    if isinstance(thing, GroundItem):
        return pick_up(state, content, thing)
    return use_prop(state, content, thing)


def take_step(state: State, content: Content) -> list[Event]:
    hero, speed, crowd = state.hero, speed_of(state.hero, content), Crowd(state, content)
    tile_before = tile_at(hero.position)
    if hero.steering:
        walk(hero, hero.steering * (speed / TICKS_PER_SECOND), crowd)
        hero.steering = None
    else:
        follow_path(hero, speed, crowd)
        if hero.path and not hero.moved and state.tick % REPLAN_EVERY == 0:
            plan_detour(state, content, hero.path[-1])

    walk_away(state, content)
    events = step_on_props(state, content)
    if tile_at(hero.position) != tile_before:
        sight.look_around(state, content)
        leave_dropped_items(state)
        events += scoop_up_coins(state, content)
    return events
