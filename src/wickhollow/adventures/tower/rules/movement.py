"""Walking, dashing and teleporting. There is no momentum: the hero answers in the same tick."""

from wickhollow.adventures.tower.rules.arena import CENTER, inside_walls
from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.events import Dashed, Event, Teleported
from wickhollow.adventures.tower.rules.state import LAST_PHASE, Hero, State
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import TICKS_PER_SECOND, ticks


def steer(hero: Hero, direction: Vec) -> list[Event]:
    hero.steering = direction.direction()
    return []


def ask_for_dash(hero: Hero, content: Content) -> list[Event]:
    """People press a little early, and a game that drops those presses feels broken."""
    if hero.dash_cooldown.left > ticks(content.dash.early):
        return [Refused("Not ready yet")]
    hero.wants_dash = True
    return []


def move_hero(state: State, content: Content) -> list[Event]:
    hero = state.hero
    is_walking = hero.steering.length() > 0
    if is_walking and not hero.dashing.is_running:
        hero.facing = hero.steering
    hero.dash_cooldown.tick()
    events = dash(state, content) if hero.wants_dash and not hero.dash_cooldown.is_running else []
    if hero.dashing.is_running:
        hero.dashing.tick()
        advance(hero, content.dash.speed)
    elif is_walking and not events:
        advance(hero, content.shield.speed if hero.shielding else content.hero.speed)
    return events


def dash(state: State, content: Content) -> list[Event]:
    hero, start = state.hero, state.hero.position
    hero.wants_dash = False
    hero.dash_cooldown.start(content.dash.cooldown)
    if state.phase == LAST_PHASE:
        hero.position = CENTER
        return [Teleported(start)]
    hero.dashing.start(content.dash.time)
    return [Dashed(start)]


def advance(hero: Hero, speed: float) -> None:
    hero.position = inside_walls(hero.position + hero.facing * (speed / TICKS_PER_SECOND))
