"""The grid of bodies is only a short cut: it must find what comparing with everybody finds."""

import random
from dataclasses import replace

import pytest

from wickhollow.adventures.crawl.load import load_content
from wickhollow.adventures.crawl.rules.floors import enter_floor, new_game
from wickhollow.adventures.crawl.rules.movement import Crowd
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec, heading


@pytest.mark.parametrize("hero_radius", [1, 5, 16])
@pytest.mark.parametrize("floor", ["floor_4.tmx", "floor_8.tmx"])
def test_the_grid_misses_no_blocker(floor, hero_radius):
    content, dice = load_content(), random.Random(1)
    content = replace(content, hero=replace(content.hero, radius=hero_radius))
    state = new_game(content, Setup(1))
    enter_floor(state, content, floor)
    blocked = 0
    for _ in range(20):
        for monster in state.floor.monsters:
            offset = Vec(dice.uniform(-50, 50), dice.uniform(-50, 50))
            monster.position, monster.awake = state.hero.position + offset, True
        crowd = Crowd(state, content)
        bodies = [state.hero, *crowd.awake]
        assert len(crowd.squares) > 5
        for body in bodies:
            place, radius = body.position + heading(dice.uniform(0, 7)), crowd.radius_of(body)
            in_the_way = [
                other
                for other in bodies
                if place.distance_to(other.position) < radius + crowd.radius_of(other)
                and place.distance_to(other.position) < body.position.distance_to(other.position)
            ]
            nearest = min(in_the_way, key=lambda it: place.distance_to(it.position), default=None)
            assert crowd.blocker(body, place) is nearest
            blocked += nearest is not None
    assert blocked > 20
