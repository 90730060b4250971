"""How bodies meet each other. Each is a circle, and none may walk into another."""

import math
from functools import cached_property

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, around
from wickhollow.adventures.crawl.rules.movement import dot, fits, slide
from wickhollow.adventures.crawl.rules.state import Hero, Monster, State
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import TICKS_PER_SECOND, ticks

Body = Hero | Monster

HANDFUL = 10
STANDSTILL = 0.05  # pixels; a shorter step than this is not worth calling a move
HEAD_ON = 0.7  # a lean of 0 is straight at the blocker, and 1 is straight past it
TRY_EACH_SIDE = ticks(1)


class Crowd:
    """The hero and the waking monsters, for one tick.

    Comparing every body with every other takes four times as long for twice as many. So monsters
    are sorted into the squares of a coarse grid, and each looks only into the squares around it.
    A handful is quicker to compare than to sort, and a handful is what most ticks have.
    """

    def __init__(self, state: State, content: Content) -> None:
        self.content = content
        self.tick = state.tick
        self.walkable = state.floor.walkable
        self.hero = state.hero
        self.awake = [monster for monster in state.floor.monsters if monster.awake]
        self.bodies: list[Body] = [state.hero, *self.awake]
        kinds = {monster.kind for monster in self.awake}
        largest_monster = max((content.monsters[kind].radius for kind in kinds), default=0)
        self.largest = max(content.hero.radius, largest_monster)
        # Monsters move a little after they are sorted, so a square is a little wider than any.
        self.square_size = 2 * largest_monster + 2

    @cached_property
    def squares(self) -> dict[tuple[int, int], list[Body]]:
        """Sorted when a monster first needs them. The hero's own step never does."""
        squares: dict[tuple[int, int], list[Body]] = {}
        for monster in self.awake:
            squares.setdefault(self.square_at(monster.position), []).append(monster)
        return squares

    def radius_of(self, body: Body) -> float:
        kind = self.content.hero if isinstance(body, Hero) else self.content.monsters[body.kind]
        return kind.radius

    def square_at(self, point: Vec) -> tuple[int, int]:
        return int(point.x // self.square_size), int(point.y // self.square_size)

    def near(self, body: Body, place: Vec) -> list[Body]:
        """The hero is left out of the grid, so that its squares need only fit the monsters."""
        if body is self.hero or len(self.bodies) <= HANDFUL:
            return self.bodies
        middle = self.square_at(place)
        found: list[Body] = [self.hero]
        for square in (middle, *around(middle)):
            found += self.squares.get(square, ())
        return found

    def blocker(self, body: Body, place: Vec) -> Body | None:
        """The nearest that `body` would bump into by moving to `place`. Moving apart is allowed."""
        radius = self.radius_of(body)
        nearest, least_gap = None, radius + self.largest
        x, y = place.x, place.y
        for other in self.near(body, place):
            # This is `distance_to`, written out: a crowd asks it thousands of times in a tick.
            gap = math.hypot(other.position.x - x, other.position.y - y)
            if gap < least_gap and other is not body:
                touches = gap < radius + self.radius_of(other)
                if touches and gap < body.position.distance_to(other.position):
                    nearest, least_gap = other, gap
        return nearest


def walk(body: Body, step: Vec, crowd: Crowd) -> None:
    """Take one step. If somebody is in the way, go round them; if that fails too, wait."""
    place = slide(body.position, step, crowd.walkable)
    blocker = crowd.blocker(body, place)
    if blocker:
        place = body.position + step_round(body, blocker, step, crowd.tick)
        if not fits(place, crowd.walkable) or crowd.blocker(body, place):
            place = body.position
    body.moved = place.distance_to(body.position) > STANDSTILL
    body.position = place
    if step.x or step.y:
        body.facing = step.direction()


def step_round(body: Body, blocker: Body, step: Vec, tick: int) -> Vec:
    """A step of the same length along the blocker's edge, on the side that it was leaning to."""
    toward = (blocker.position - body.position).direction()
    along = Vec(-toward.y, toward.x)
    lean = dot(along, step.direction())
    if isinstance(body, Monster) and abs(lean) < HEAD_ON:
        # Leaning would leave it wedged between two others, so it tries each side in turn.
        lean = 1 if (tick // TRY_EACH_SIDE + body.id) % 2 else -1
    return along * math.copysign(step.length(), lean)


def follow_path(body: Body, speed: float, crowd: Crowd) -> None:
    """Walk for one tick toward the first point of the body's path, and cross it off on arrival."""
    stride = speed / TICKS_PER_SECOND
    way = body.path[0] - body.position
    distance = way.length()
    walk(body, way if distance <= stride else way * (stride / distance), crowd)
    # Nobody can arrive where another stands, and would circle them for ever.
    if distance <= stride or (distance < TILE_SIZE and crowd.blocker(body, body.path[0])):
        body.path.pop(0)
