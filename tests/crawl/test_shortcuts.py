"""Sight and routes, in random caves, against answers that are worked out another way."""

import math
import random
from itertools import product

import pytest

from tests.crawl.scenes import Scene
from wickhollow.adventures.crawl.rules.grid import around, center_of, tiles_along
from wickhollow.adventures.crawl.rules.paths import flood, route


def cave(seed, marks="....#"):
    dice = random.Random(seed)
    rows = [[dice.choice(marks) for _ in range(23)] for _ in range(23)]
    rows[11][11] = "@"
    return Scene("\n".join(map("".join, rows)), armor="Full Plate +99")


@pytest.mark.parametrize("seed", range(10))
def test_the_hero_sees_what_rays_followed_one_by_one_would_show(seed):
    scene, ground = cave(seed, "." * (seed + 2) + "#"), set()
    clear, sight = scene.floor.see_through, scene.content.hero.sight
    for end in product(range(-sight, sight + 1), repeat=2):
        if sight in map(abs, end):
            for x, y in tiles_along(center_of((0, 0)), center_of(end)):
                if math.hypot(x, y) > sight + 0.5 or (11 + x, 11 + y) not in clear:
                    break
                ground.add((11 + x, 11 + y))
    walls = {near for tile in ground for near in around(tile)} - clear
    assert scene.floor.in_view == ground | walls


@pytest.mark.parametrize("seed", range(3))
def test_a_route_ends_as_near_to_its_goal_as_can_be_reached(seed):
    walkable = cave(seed, "..#").floor.walkable
    reached = [tile for ring in flood((11, 11), walkable, {}) for tile in ring]
    for goal in product(range(-8, 31, 3), repeat=2):
        least = min(math.dist(tile, goal) for tile in reached)
        assert math.dist(route((11, 11), goal, walkable)[-1], goal) == least
