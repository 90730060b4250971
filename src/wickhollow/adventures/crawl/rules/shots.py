"""Arrows, rays and fireballs in flight. They take time to arrive, so moving matters."""

import math

from wickhollow.adventures.crawl.rules.blows import Force
from wickhollow.adventures.crawl.rules.combat import hit_hero, hit_monster
from wickhollow.adventures.crawl.rules.content import Content, MonsterKind
from wickhollow.adventures.crawl.rules.events import Event, ShotEnded
from wickhollow.adventures.crawl.rules.sight import nothing_between
from wickhollow.adventures.crawl.rules.state import Hero, Monster, Shot, State
from wickhollow.core.geometry import Vec, heading
from wickhollow.core.ticks import TICKS_PER_SECOND

SHOT_RADIUS = 2
MOST_SHOTS = 200  # a pack's may be very slow, and would pile up. The oldest fizzle out
OVERSHOOT = 1.4  # a shot flies farther than its range, so one step backward does not escape it
FAN_GAP = math.radians(14)  # between the shots of a fan


def launch(
    state: State,
    shooter: Hero | Monster,
    force: Force,
    look: str,
    speed: float,
    reach: float,
    target: Monster | None = None,
) -> Shot:
    """Send a shot the way that the shooter faces. Given a target, it will follow that."""
    shot = Shot(
        id=state.floor.new_id(),
        look=look,
        position=shooter.position,
        velocity=shooter.facing * (speed / TICKS_PER_SECOND),
        range_left=reach * OVERSHOOT,
        force=force,
        hostile=isinstance(shooter, Monster),
        target=target.id if target else None,
    )
    state.floor.shots.append(shot)
    return shot


def lines_of_fire(monster: Monster, kind: MonsterKind) -> list[Vec]:
    """The direction of each shot that a monster is about to fire."""
    middle = (kind.fan - 1) / 2
    turns = [(number - middle) * FAN_GAP for number in range(kind.fan)]
    return [heading(monster.facing.angle() + turn) if turn else monster.facing for turn in turns]


def launch_fan(state: State, monster: Monster, kind: MonsterKind, force: Force) -> None:
    """A monster's shots. Most fire a fan of just one."""
    fan = state.floor.new_id()
    for direction in lines_of_fire(monster, kind):
        shot = launch(state, monster, force, kind.shot, kind.shot_speed, kind.range)
        shot.velocity, shot.fan = direction * shot.velocity.length(), fan


def move_shots(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    for shot in list(state.floor.shots):  # a copy, because shots that end leave the list
        if shot.range_left <= 0 or len(state.floor.shots) > MOST_SHOTS:
            events.append(end(state, shot, hit=False))
        else:
            events += fly(state, content, shot)
    return events


def fly(state: State, content: Content, shot: Shot) -> list[Event]:
    target = None if shot.target is None else state.floor.monster(shot.target)
    if target:
        shot.velocity = (target.position - shot.position).direction() * shot.velocity.length()
    ahead = shot.position + shot.velocity
    if not shot.force.magic and not nothing_between(state.floor, shot.position, ahead):
        return [end(state, shot, hit=False)]

    if shot.hostile:
        if touches(shot, state.hero.position, content.hero.radius):
            spend_fan(state, shot)
            return [end(state, shot, hit=True), *hit_hero(state, content, shot.force)]
    else:
        # A shot with a target flies past the others. One without hits whoever is in its way.
        for monster in [target] if target else state.floor.monsters:
            if touches(shot, monster.position, content.monsters[monster.kind].radius):
                hit = hit_monster(state, content, monster, shot.force)
                return [end(state, shot, hit=True), *hit]

    shot.position = ahead
    shot.range_left -= shot.velocity.length()
    return []


def spend_fan(state: State, shot: Shot) -> None:
    """A fan is one attack, so it hurts once: when a shot of it hits, the others fizzle out."""
    for other in state.floor.shots:
        if other.fan is not None and other.fan == shot.fan:
            other.range_left = 0


def touches(shot: Shot, position: Vec, radius: float) -> bool:
    """Whether the shot meets a body anywhere on this tick's flight. A fast one could jump it."""
    to_body, speed = position - shot.position, shot.velocity.length()
    if to_body.length() > speed + radius + SHOT_RADIUS:
        return False
    nearest = shot.position + shot.velocity.direction() * min(speed, to_body.length())
    return nearest.distance_to(position) <= radius + SHOT_RADIUS


def end(state: State, shot: Shot, hit: bool) -> Event:
    state.floor.shots.remove(shot)
    return ShotEnded(shot.id, shot.position, hit)
