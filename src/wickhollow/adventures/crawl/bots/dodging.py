"""How the careful bot reads a wind-up or a shot, and finds a place to step to."""

import math
from dataclasses import dataclass
from itertools import islice

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.grid import center_of, tile_at
from wickhollow.adventures.crawl.rules.monsters import AIM_FIXED_FOR, LUNGE
from wickhollow.adventures.crawl.rules.movement import can_walk_straight, fits
from wickhollow.adventures.crawl.rules.paths import flood
from wickhollow.adventures.crawl.rules.shots import SHOT_RADIUS, lines_of_fire
from wickhollow.adventures.crawl.rules.sight import is_in_view
from wickhollow.adventures.crawl.rules.state import Monster, State
from wickhollow.adventures.crawl.rules.traps import known_dangers
from wickhollow.core.geometry import Vec, clamp, heading
from wickhollow.core.ticks import REACTION_TICKS

SIDESTEPS = [heading(turn * math.tau / 12) * 28 for turn in range(12)]
SURROUNDINGS = [(x, y) for x in range(-2, 3) for y in range(-2, 3)]
CROWDING = 200  # an enemy 40 pixels away is as bad as five tiles of wall
BREAKOUT = 7  # steps
MARGIN = 3  # pixels
# A sidestep spoils a shot only once the aim is fixed. Reacting takes time, so begin before that.
SIDESTEP_AT = AIM_FIXED_FOR + REACTION_TICKS + 6
LINE_OF_FIRE = 160  # pixels


@dataclass(frozen=True)
class Danger:
    """All that lies within `width` of a line. For a swipe, the line is a single point."""

    source: str
    start: Vec
    end: Vec
    width: float

    def covers(self, point: Vec) -> bool:
        line, offset = self.end - self.start, point - self.start
        along = line.dot(offset) / (line.dot(line) or 1)
        return self.start.toward(self.end, clamp(along, 0, 1)).distance_to(point) < self.width


def dangers(state: State, content: Content, enemies: list[Monster]) -> list[Danger]:
    body = content.hero.radius + MARGIN
    found = []
    for enemy in enemies:
        kind = content.monsters[enemy.kind]
        if enemy.windup.left > REACTION_TICKS and kind.is_melee:
            reach = kind.range + LUNGE + body
            found.append(Danger(enemy.kind, enemy.position, enemy.position, reach))
        elif 0 < enemy.windup.left <= SIDESTEP_AT and kind.is_ranged:
            for direction in lines_of_fire(enemy, kind):
                end = enemy.position + direction * LINE_OF_FIRE
                found.append(Danger(enemy.kind, enemy.position, end, SHOT_RADIUS + body))
    for shot in state.floor.shots:
        if shot.hostile and is_in_view(state.floor, shot.position):
            end = shot.position + shot.velocity.direction() * LINE_OF_FIRE
            found.append(Danger(shot.force.source, shot.position, end, SHOT_RADIUS + body))
    return found


def safest_place(
    state: State, content: Content, threats: list[Danger], enemies: list[Monster]
) -> Vec | None:
    """A short step that leaves the most dangers behind, and does not end in a corner."""
    here, walkable = state.hero.position, state.floor.walkable
    places = [here + step for step in SIDESTEPS if fits(here + step, walkable)]
    traps = known_dangers(state, content)
    risks = {place: risk(place, threats) + (tile_at(place) in traps) / 2 for place in places}
    safer = [place for place in places if risks[place] < risk(here, threats)]
    safer.sort(key=lambda place: (risks[place], -elbow_room(state, place, enemies)))
    return next((place for place in safer if can_walk_straight(here, place, walkable)), None)


def way_out_of_a_corner(state: State, enemies: list[Monster]) -> Vec:
    """With no safe step left, it is better to run past and take one blow than to stay for all."""
    rings = islice(flood(tile_at(state.hero.position), state.floor.walkable, {}), BREAKOUT)
    *_, farthest = rings
    return max(map(center_of, farthest), key=lambda place: elbow_room(state, place, enemies))


def risk(place: Vec, threats: list[Danger]) -> int:
    return sum(threat.covers(place) for threat in threats)


def elbow_room(state: State, place: Vec, enemies: list[Monster]) -> float:
    """Open floor nearby counts for a place, and enemies nearby count against it."""
    column, row = tile_at(place)
    room = sum((column + x, row + y) in state.floor.walkable for x, y in SURROUNDINGS)
    return room - sum(CROWDING / (1 + place.distance_to(enemy.position)) for enemy in enemies)
