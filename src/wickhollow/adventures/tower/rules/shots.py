"""Attacks that are under way: shots, which fly in straight lines, and strikes on the floor."""

import math

from wickhollow.adventures.tower.rules.content import Attack, Content
from wickhollow.adventures.tower.rules.defenses import hit_hero
from wickhollow.adventures.tower.rules.events import Burst, Event, Launched, Split, Struck
from wickhollow.adventures.tower.rules.state import CHEST, Shot, State
from wickhollow.core.geometry import CANVAS, Vec, heading
from wickhollow.core.ticks import TICKS_PER_SECOND, Timer, seconds

SKY = CANVAS.inset(-100)  # a shot that leaves this is gone
HALF_SIZE = 0.65  # of a fireball that has split
SPLITS_AT = 0.45  # of the way to where it was aimed


def radius_of(shot: Shot, attack: Attack) -> float:
    return attack.size * HALF_SIZE if shot.is_half else attack.size


def move_shots(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    chest = state.hero.position + CHEST
    shots, state.shots = state.shots, []
    for shot in shots:
        attack = content.attacks[shot.attack]
        if shot.wait.is_running or shot.velocity is None:
            events += hang(shot, attack, chest)
            state.shots.append(shot)
            continue
        shot.position += shot.velocity
        if shot.position.distance_to(chest) <= radius_of(shot, attack) + content.hero.radius:
            outcome = hit_hero(state, content, shot.attack, shot.position)
            events += outcome
            if outcome and attack.traits.bursts:
                events.append(Burst(shot))
                continue
        shot.fuse.tick()
        if shot.splits and not shot.fuse.is_running:
            state.shots += halves(shot, shot.velocity, attack)
            events.append(Split(shot.position))
        elif SKY.contains(shot.position) and shot.position.y < CANVAS.height + attack.size * 2:
            state.shots.append(shot)
    return events


def hang(shot: Shot, attack: Attack, target: Vec) -> list[Event]:
    """A shot waits before it flies. One with no velocity yet is aimed as its wait ends."""
    shot.wait.tick()
    if shot.wait.is_running:
        return []
    if shot.velocity is None:
        speed = attack.speed / TICKS_PER_SECOND
        shot.velocity = heading((target - shot.position).angle()) * speed
        shot.fuse.start(seconds(round(shot.position.distance_to(target) * SPLITS_AT / speed)))
    return [Launched(shot)]


def halves(shot: Shot, velocity: Vec, attack: Attack) -> list[Shot]:
    angles = (velocity.angle() + side * math.radians(attack.spread) for side in (-1, 1))
    return [
        Shot(shot.attack, shot.position, Timer(), heading(angle) * velocity.length(), is_half=True)
        for angle in angles
    ]


def update_strikes(state: State, content: Content) -> list[Event]:
    """A strike warns, and then hurts. Both use the same shape, so they cannot disagree."""
    events: list[Event] = []
    feet = state.hero.position
    for strike in state.strikes:
        if strike.warning.is_running:
            if strike.warning.tick():
                events.append(Struck(strike))
        else:
            strike.hurting.tick()
            if strike.area.covers(feet):
                events += hit_hero(state, content, strike.attack, feet)
    state.strikes = [strike for strike in state.strikes if strike.hurting.is_running]
    return events
