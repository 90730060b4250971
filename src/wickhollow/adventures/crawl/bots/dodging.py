"""How the careful bot reads a wind-up or a shot, and finds a place to step to."""

import math
from dataclasses import dataclass

from wickhollow.adventures.crawl.rules.content import AttackKind, Content
from wickhollow.adventures.crawl.rules.monsters import AIM_FIXED_FOR, LUNGE
from wickhollow.adventures.crawl.rules.movement import can_walk_straight
from wickhollow.adventures.crawl.rules.shots import SHOT_RADIUS
from wickhollow.adventures.crawl.rules.sight import is_in_view
from wickhollow.adventures.crawl.rules.state import Monster, State
from wickhollow.core.geometry import Vec, clamp, heading
from wickhollow.core.ticks import REACTION_TICKS

SIDESTEPS = [heading(turn * math.tau / 8) * 26 for turn in range(8)]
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
        along = (line.x * offset.x + line.y * offset.y) / (line.length() ** 2 or 1)
        return self.start.toward(self.end, clamp(along, 0, 1)).distance_to(point) < self.width


def dangers(state: State, content: Content, enemies: list[Monster]) -> list[Danger]:
    body = content.hero.radius + MARGIN
    found = []
    for enemy in enemies:
        kind = content.monsters[enemy.kind]
        if enemy.windup.left > REACTION_TICKS and kind.kind is AttackKind.MELEE:
            reach = kind.range + LUNGE + body
            found.append(Danger(enemy.kind, enemy.position, enemy.position, reach))
        elif 0 < enemy.windup.left <= SIDESTEP_AT and kind.kind is AttackKind.RANGED:
            end = enemy.position + enemy.facing * LINE_OF_FIRE
            found.append(Danger(enemy.kind, enemy.position, end, SHOT_RADIUS + body))
    for shot in state.floor.shots:
        if shot.hostile and is_in_view(state.floor, shot.position):
            end = shot.position + shot.velocity.direction() * LINE_OF_FIRE
            found.append(Danger(shot.force.source, shot.position, end, SHOT_RADIUS + body))
    return found


def safest_place(state: State, threats: list[Danger], enemies: list[Monster]) -> Vec | None:
    """A short step that leaves the most dangers behind, and keeps well clear of every enemy."""
    here = state.hero.position

    def risk(place: Vec) -> tuple[int, float]:
        crowding = sum(1 / (1 + place.distance_to(enemy.position)) for enemy in enemies)
        return sum(threat.covers(place) for threat in threats), crowding

    for place in sorted((here + step for step in SIDESTEPS), key=risk):
        if risk(place)[0] < risk(here)[0] and can_walk_straight(here, place, state.floor.walkable):
            return place
    return None
