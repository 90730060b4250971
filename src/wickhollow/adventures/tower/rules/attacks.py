"""How each pattern of attack begins. From there, shots.py carries it on."""

import math
from dataclasses import replace

from wickhollow.adventures.tower.rules import arena
from wickhollow.adventures.tower.rules.arena import Circle, Line
from wickhollow.adventures.tower.rules.content import Attack, Content, Pattern
from wickhollow.adventures.tower.rules.events import Cast, Event
from wickhollow.adventures.tower.rules.state import Shot, State, Strike
from wickhollow.core.adventure import forgotten
from wickhollow.core.geometry import Vec, clamp
from wickhollow.core.relics import lengthened
from wickhollow.core.ticks import TICKS_PER_SECOND, Timer, seconds, ticks, timer

BEAM_LENGTH = 800  # out of the picture, whichever way it points


def begin_attack(state: State, content: Content, name: str) -> list[Event]:
    attack, hero = content.attacks[name], state.hero.position
    attack = replace(attack, windup=lengthened(state.setup.relics, attack.windup))
    match attack.pattern:
        case Pattern.RAIN:
            state.shots += rain(state, name, attack)
        case Pattern.DRIZZLE:
            x = hero.x + state.dice.between(-attack.spread, attack.spread)
            state.shots.append(falling(name, attack, Vec(over_the_floor(x), 0), Timer()))
        case Pattern.HOMING:
            left, right = (state.wizard.position + hand for hand in arena.CASTING_HANDS)
            state.shots.append(Shot(name, left, timer(attack.windup), splits=True))
            later = ticks(attack.windup) + ticks(attack.gap)
            state.shots.append(Shot(name, right, timer(seconds(later))))
        case Pattern.HAND:
            above = Vec(hero.x, arena.HAND_TOP)
            state.shots.append(falling(name, attack, above, timer(attack.windup)))
        case Pattern.THROW:
            corner = state.dice.pick(arena.LEFT_CORNERS)
            state.shots.append(Shot(name, corner, timer(attack.windup)))
        case Pattern.RING:
            mark(state, name, attack, circle=ring_through(state, attack))
        case Pattern.PILLAR:
            mark(state, name, attack, circle=nearby_white_ring(state))
        case Pattern.SLIDE:
            angle = state.dice.between(0, math.pi)
            mark(state, name, attack, line=arena.wall_to_wall(hero, angle, attack.size))
        case Pattern.BEAM:
            way = (hero - arena.FINGERTIP).direction()
            beam = Line(arena.FINGERTIP, arena.FINGERTIP + way * BEAM_LENGTH, attack.size)
            mark(state, name, attack, line=beam)
        case _:
            forgotten(attack.pattern)
    return [Cast(name)]


def falling(name: str, attack: Attack, start: Vec, wait: Timer) -> Shot:
    return Shot(name, start, wait, Vec(0, attack.speed / TICKS_PER_SECOND))


def over_the_floor(x: float) -> float:
    return clamp(x, arena.CENTER.x - arena.RADIUS, arena.CENTER.x + arena.RADIUS)


def rain(state: State, name: str, attack: Attack) -> list[Shot]:
    """Each fireball has a lane to itself, so that there are always gaps to slip through."""
    dice = state.dice
    count = dice.roll(attack.count.min, attack.count.max)
    left = over_the_floor(state.hero.position.x - attack.spread)
    lane = (over_the_floor(state.hero.position.x + attack.spread) - left) / count
    shots = []
    for number in range(count):
        start = Vec(left + lane * (number + dice.between(0.2, 0.8)), -attack.size * 2)
        wait = timer(attack.windup + attack.gap * dice.roll(0, count))
        shots.append(falling(name, attack, start, wait))
    return shots


def ring_through(state: State, attack: Attack) -> Circle:
    """A ring that runs under the hero's feet. The way out is into its hole, or past its edge."""
    hero = state.hero.position
    inward = arena.on_floor(arena.CENTER - hero).angle() + state.dice.between(-1.2, 1.2)
    center = arena.around(hero, inward, (attack.size + attack.hole) / 2)
    return Circle(center, attack.size, attack.hole)


def nearby_white_ring(state: State) -> Circle:
    hero = state.hero.position
    rings = sorted(arena.WHITE_RINGS, key=lambda ring: arena.floor_distance(ring.center, hero))
    return state.dice.pick(rings[:2])


def mark(
    state: State, name: str, attack: Attack, circle: Circle | None = None, line: Line | None = None
) -> None:
    state.strikes.append(Strike(name, timer(attack.windup), timer(attack.lasts), circle, line))
