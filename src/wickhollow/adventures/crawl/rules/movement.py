"""How bodies move. They slide along walls, slip round corners and step round each other.

To a wall, every body is the same small square at its feet. So even the largest fits a doorway.
To another body it is a circle, and no two circles may overlap.
"""

import math
from collections.abc import Set

from wickhollow.adventures.crawl.rules import grid
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, center_of, tile_at
from wickhollow.adventures.crawl.rules.state import Body, Hero, Monster, State
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import TICKS_PER_SECOND, ticks

FOOT = 5  # pixels from the middle of the square to its sides
CORNERS = [Vec(x, y) for x in (-FOOT, FOOT) for y in (-FOOT, FOOT)]
LEEWAY = 2.5  # how far from a tile's center the square is still well inside the tile
CORNER_HELP = 17  # a body that misses an opening by no more than this is steered into it
STANDSTILL = 0.05  # pixels; a shorter step than this is not worth calling a move
HEAD_ON = 0.7  # of 1; a step that goes less sideways than this meets its blocker head on
TRY_EACH_SIDE = ticks(1)
LONGEST_SHOVE = 6  # how many monsters one shove is passed on through


# Walls


def fits(position: Vec, walkable: Set[Tile]) -> bool:
    left, top = tile_at(Vec(position.x - FOOT, position.y - FOOT))
    right, bottom = tile_at(Vec(position.x + FOOT, position.y + FOOT))
    return {(left, top), (right, top), (left, bottom), (right, bottom)} <= walkable


def can_walk_straight(start: Vec, end: Vec, walkable: Set[Tile]) -> bool:
    return all(grid.line_stays_on(walkable, start + corner, end + corner) for corner in CORNERS)


def standing_room(point: Vec, tile: Tile, walkable: Set[Tile]) -> Vec:
    """The place on a walkable tile that is nearest to `point` and has room for a body."""
    if tile_at(point) == tile and fits(point, walkable):
        return point
    center = center_of(tile)
    return Rect(center.x, center.y, 0, 0).inset(-LEEWAY).nearest_to(point)


def slide(position: Vec, step: Vec, walkable: Set[Tile]) -> Vec:
    """Where a step ends. If a wall is in the way, the body does as much of the step as it can."""
    ahead = position + step
    if fits(ahead, walkable):
        return ahead
    across, down = Vec(step.x, 0), Vec(0, step.y)
    main, minor = (across, down) if abs(step.x) >= abs(step.y) else (down, across)
    if fits(position + main, walkable):
        return position + main
    for sidestep in (round_corner(position, main, minor, walkable), minor):
        if sidestep and fits(position + sidestep, walkable):
            return position + sidestep
    return position


def round_corner(position: Vec, main: Vec, minor: Vec, walkable: Set[Tile]) -> Vec | None:
    """A sidestep toward an opening that a blocked step only just missed."""
    side = Vec(main.y, main.x).direction()
    for miss in range(1, CORNER_HELP + 1, 2):
        for way in (side, side * -1):
            against_the_step = way.dot(minor) < -main.length() / 2
            if not against_the_step and fits(position + main + way * miss, walkable):
                return way * min(main.length(), miss)
    return None


def nearest_room(position: Vec, walkable: Set[Tile]) -> Vec:
    """The position itself if a body fits there, or else the center of the nearest open tile."""
    if fits(position, walkable):
        return position
    centers = [center_of(tile) for tile in sorted(walkable)]
    return min(centers, key=position.distance_to)


# Bodies


class Crowd:
    """The hero and the waking monsters, for one tick.

    Comparing every body with every other takes four times as long for twice as many. So monsters
    are sorted into the squares of a coarse grid, and each looks only into the squares around it.
    """

    def __init__(self, state: State, content: Content) -> None:
        self.content = content
        self.tick = state.tick
        self.walkable = state.floor.walkable
        self.hero = state.hero
        self.awake = [monster for monster in state.floor.monsters if monster.awake]
        largest = max((self.radius_of(monster) for monster in self.awake), default=0)
        self.largest = max(largest, content.hero.radius)
        # A square is a little wider than the widest monster, as they move after being sorted.
        self.square_size = 2 * largest + 2
        self.squares: dict[Tile, list[Body]] = {}
        for monster in self.awake:
            self.squares.setdefault(self.square_at(monster.position), []).append(monster)

    def radius_of(self, body: Body) -> float:
        kind = self.content.hero if isinstance(body, Hero) else self.content.monsters[body.kind]
        return kind.radius

    def square_at(self, point: Vec) -> Tile:
        return int(point.x // self.square_size), int(point.y // self.square_size)

    def near(self, body: Body, place: Vec) -> list[Body]:
        """The hero may be wider than a square, and so is compared with every monster."""
        if body is self.hero:
            return list(self.awake)
        middle = self.square_at(place)
        found: list[Body] = [self.hero]
        for square in (middle, *grid.around(middle)):
            found += self.squares.get(square, [])
        return found

    def blocker(self, body: Body, place: Vec) -> Body | None:
        """The nearest that `body` would bump into by moving to `place`. Moving apart is allowed."""
        radius = self.radius_of(body)
        nearest, least_gap = None, radius + self.largest  # nobody farther off can touch it
        for other in self.near(body, place):
            gap = place.distance_to(other.position)
            if gap < least_gap and other is not body:
                touches = gap < radius + self.radius_of(other)
                if touches and gap < body.position.distance_to(other.position):
                    nearest, least_gap = other, gap
        return nearest


def walk(body: Body, step: Vec, crowd: Crowd) -> None:
    """Take one step. If somebody is in the way, go round them; if that fails, wait or shove."""
    start, ahead = body.position, slide(body.position, step, crowd.walkable)
    blocker = crowd.blocker(body, ahead)
    if not blocker:
        body.position = ahead
    else:
        aside = start + step_round(body, blocker, step, crowd.tick)
        if fits(aside, crowd.walkable) and not crowd.blocker(body, aside):
            body.position = aside
        elif isinstance(body, Monster) and is_jammed(body, blocker, crowd):
            shove(body, ahead, crowd, LONGEST_SHOVE)
    body.moved = body.position.distance_to(start) > STANDSTILL
    if step.x or step.y:
        body.facing = step.direction()


def step_round(body: Body, blocker: Body, step: Vec, tick: int) -> Vec:
    """A step of the same length along the blocker's edge, on whichever side is nearer."""
    toward = (blocker.position - body.position).direction()
    along = Vec(-toward.y, toward.x)
    lean = along.dot(step.direction())  # 0 is straight at the blocker; 1 or -1 is past it
    if isinstance(body, Monster) and abs(lean) < HEAD_ON:
        # Always taking the nearer side could wedge it between two others, so it tries both.
        lean = 1 if (tick // TRY_EACH_SIDE + body.id) % 2 else -1
    return along * math.copysign(step.length(), lean)


def is_jammed(monster: Monster, blocker: Body, crowd: Crowd) -> bool:
    """Two who reach a doorway side by side would wait for each other for ever. That is a jam.

    A queue is different: it moves on by itself, or else there is no room ahead to move into.
    """
    return not blocker.moved and any(not crowd.blocker(monster, point) for point in monster.path)


def shove(monster: Monster, place: Vec, crowd: Crowd, strength: int) -> None:
    """Push the one who is in the way, who pushes the next, and then move if that has made room."""
    other = crowd.blocker(monster, place)
    if strength and isinstance(other, Monster) and gives_way(other, crowd.content):
        push = (other.position - monster.position).direction() * place.distance_to(monster.position)
        shove(other, slide(other.position, push, crowd.walkable), crowd, strength - 1)
        other = crowd.blocker(monster, place)
    if not other:
        monster.position = place


def gives_way(monster: Monster, content: Content) -> bool:
    """One that is attacking holds its ground, and so does one that cannot walk."""
    return content.monsters[monster.kind].speed > 0 and not monster.cooldown.is_running


def follow_path(body: Body, speed: float, crowd: Crowd) -> None:
    """Walk for one tick toward the first point of the body's path, and cross it off on arrival."""
    stride = speed / TICKS_PER_SECOND
    way = body.path[0] - body.position
    distance = way.length()
    walk(body, way if distance <= stride else way * (stride / distance), crowd)
    # A point where somebody else stands is crossed off too, or the body would circle them.
    if distance <= stride or (distance < TILE_SIZE and crowd.blocker(body, body.path[0])):
        body.path.pop(0)
