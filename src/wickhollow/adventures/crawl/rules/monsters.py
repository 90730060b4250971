"""Monsters walk toward the hero once the hero is in view, and attack once in range."""

from itertools import islice

from wickhollow.adventures.crawl.rules import events as happened
from wickhollow.adventures.crawl.rules.blows import Force
from wickhollow.adventures.crawl.rules.combat import hit_hero
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.effects import name_of
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.gear import fury_of, speed_of, windup_of
from wickhollow.adventures.crawl.rules.grid import Tile, center_of, tile_at
from wickhollow.adventures.crawl.rules.movement import Crowd, follow_path
from wickhollow.adventures.crawl.rules.paths import Steps, flood, way_back
from wickhollow.adventures.crawl.rules.shots import launch_fan
from wickhollow.adventures.crawl.rules.sight import is_in_view, monsters_in_view, nothing_between
from wickhollow.adventures.crawl.rules.state import Monster, State
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks

THINK_EVERY = ticks(0.2)  # how often monsters look for the hero, and for the way
PLAN_AHEAD = 4  # tiles; enough to walk on until the next thought
LONGEST_CHASE = 40  # steps; a monster that is left farther behind, out of view, goes back to sleep
LUNGE = 8  # pixels past its range that a swipe still reaches
AIM_FIXED_FOR = ticks(0.25)  # at the end of a wind-up, so that the hero can step aside


def move_monsters(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    if state.tick % THINK_EVERY == 0:
        events += wake_monsters(state)
        plan_chases(state)
    crowd = Crowd(state, content)
    for monster in crowd.awake:
        events += act(state, content, monster, crowd)
    return events


def wake_monsters(state: State) -> list[Event]:
    """Sight goes both ways: a monster that the hero can see, sees the hero."""
    events: list[Event] = []
    for monster in monsters_in_view(state.floor):
        if not monster.awake:
            monster.awake = True
            events.append(happened.MonsterWoke(monster.id, monster.kind))
    return events


def plan_chases(state: State) -> None:
    """One flood, poured at the hero's feet, shows every monster its way, however many there are."""
    floor, hero = state.floor, state.hero
    chasers = [monster for monster in floor.monsters if monster.awake]
    tiles = {tile_at(monster.position) for monster in chasers}
    steps = flood_until_all_are_wet(state, tiles)
    paths = {tile: path_ahead(tile, steps, hero.position) for tile in tiles if tile in steps}
    for monster in chasers:
        if path := paths.get(tile_at(monster.position)):  # `:=` names a value as it is tested
            monster.path = list(path)  # a copy, since each monster crosses off its own points
        elif is_in_view(floor, monster.position):  # across deep water, say
            monster.path = [hero.position]
        elif not monster.is_winding_up:
            monster.awake = monster.moved = False


def path_ahead(start: Tile, steps: Steps, hero: Vec) -> list[Vec]:
    """The next few points on the way. On the hero's own tile, that is where the hero stands."""
    tiles = islice(way_back(start, steps), PLAN_AHEAD)
    return [center_of(tile) if steps[tile] else hero for tile in tiles] or [hero]


def flood_until_all_are_wet(state: State, tiles: set[Tile]) -> Steps:
    still_dry = set(tiles)
    steps: Steps = {}
    rings = flood(tile_at(state.hero.position), state.floor.walkable, steps)
    for ring in islice(rings, LONGEST_CHASE):
        still_dry.difference_update(ring)
        if not still_dry:
            break
    return steps


def act(state: State, content: Content, monster: Monster, crowd: Crowd) -> list[Event]:
    kind = content.monsters[monster.kind]
    monster.moved = False
    monster.cooldown.tick()
    if monster.is_winding_up:
        return wind_up(state, content, monster)
    if can_reach_hero(state, content, monster, kind.range):
        return [] if monster.cooldown.is_running else begin_attack(state, content, monster)
    if monster.path:
        follow_path(monster, speed_of(monster, content), crowd)
    return []


def can_reach_hero(state: State, content: Content, monster: Monster, reach: float) -> bool:
    floor, hero = state.floor, state.hero
    return (
        monster.position.distance_to(hero.position) - content.hero.radius <= reach
        and is_in_view(floor, monster.position)  # nothing strikes from the dark
        and nothing_between(floor, monster.position, hero.position)
    )


def begin_attack(state: State, content: Content, monster: Monster) -> list[Event]:
    """The cooldown starts with the wind-up, so attacks come as often as monsters.toml says."""
    kind = content.monsters[monster.kind]
    monster.cooldown.start(kind.cooldown)
    monster.windup.start(windup_of(state, content, kind))
    take_aim(state, monster)
    return [happened.WindupBegan(monster.id)]


def take_aim(state: State, monster: Monster) -> None:
    monster.aim = state.hero.position
    if monster.aim != monster.position:
        monster.facing = (monster.aim - monster.position).direction()


def wind_up(state: State, content: Content, monster: Monster) -> list[Event]:
    monster.windup.tick()
    if monster.windup.left >= AIM_FIXED_FOR:
        take_aim(state, monster)
    return [] if monster.windup.is_running else strike(state, content, monster)


def strike(state: State, content: Content, monster: Monster) -> list[Event]:
    kind, fury = content.monsters[monster.kind], fury_of(monster, content)
    force = Force(monster.kind, kind.damage, fury=fury, effect=name_of(kind.on_hit))
    monster.aim = None
    events: list[Event] = [happened.MonsterAttacked(monster.id, monster.kind)]
    if kind.is_ranged:
        launch_fan(state, monster, kind, force)
    elif can_reach_hero(state, content, monster, kind.range + LUNGE):
        events += hit_hero(state, content, force)
    else:
        events.append(happened.HeroDodged(state.hero.position))
    return events
