"""Many monsters at once: they find each other, get through doorways, and wait in a queue."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from tests.crawl.scenes import Scene, only
from wickhollow.adventures.crawl.load import load_content
from wickhollow.adventures.crawl.rules.events import HeroHit
from wickhollow.adventures.crawl.rules.floors import enter_floor, new_game
from wickhollow.adventures.crawl.rules.movement import Crowd
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec, heading
from wickhollow.core.ticks import ticks


@pytest.mark.parametrize("hero_radius", [1, 5, 16])
@pytest.mark.parametrize("floor", ["floor_4.tmx", "floor_8.tmx"])
def test_the_grid_misses_no_blocker(floor, hero_radius):
    """The grid is only a short cut: it must find what comparing with everybody finds."""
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


def crowded_room(seed, passage):
    """A room of waking monsters, whose one way out is the passage. Half of the rooms lie north."""
    dice = random.Random(seed)
    kinds, door = dice.choice(["r", "rs", "T", "rsT"]), dice.randrange(5)
    cells = dice.choices(kinds, k=dice.choice([2, 5, 8]))
    cells = dice.sample(cells + ["."] * (25 - len(cells)), 25)
    rows = [
        "".join(cells[5 * y : 5 * y + 5]) + (passage if y == door else "#" * len(passage))
        for y in range(5)
    ]
    lines = map("".join, zip(*rows, strict=True)) if seed % 2 else rows
    scene = Scene("\n".join(lines), armor="Full Plate +99")
    for monster in scene.floor.monsters:
        monster.awake = True
    return scene


@pytest.mark.parametrize("seed", range(24))
def test_a_crowd_gets_through_a_doorway_and_nobody_is_trodden_on(seed):
    scene = crowded_room(seed, "." * 14 + "@")
    crowd = Crowd(scene.state, scene.content)
    while any(max(it.position.x, it.position.y) < 5 * 16 for it in crowd.awake):
        assert scene.state.tick < ticks(20)
        scene.do()
        for one, other in combinations(crowd.awake, 2):
            gap = one.position.distance_to(other.position)
            assert gap >= crowd.radius_of(one) + crowd.radius_of(other) - 1e-9


@pytest.mark.parametrize("passage", ["@", ".@", "..@", "...@"])
def test_a_crowd_reaches_a_hero_who_waits_just_outside(passage):
    for seed in range(12):
        scene = crowded_room(seed, passage)
        while not only(HeroHit, scene.do()):
            assert scene.state.tick < ticks(10), seed


def test_a_crowd_behind_a_fight_in_the_doorway_does_not_tremble():
    scene = Scene("r.s.T##\n.s.r.##\nT.r...@\n.r.s.##\ns.T.r##", armor="Full Plate +99")
    scene.play(4)
    monsters, last_steps, turns = scene.floor.monsters, {}, 0
    for _ in range(ticks(3)):
        before = [it.position for it in monsters]
        scene.do()
        for it, start in zip(monsters, before, strict=True):
            if it.position != start:
                step = it.position - start
                turns += step.dot(last_steps.get(it.id, step)) < 0
                last_steps[it.id] = step
    assert turns / len(monsters) / 3 < 3  # about-turns a second


def test_a_slow_monster_is_not_pushed_along_by_a_quick_one():
    alone, followed = Scene("@.......t."), Scene("@.......tr")
    for scene in (alone, followed):
        scene.play(3)
    assert followed.monster("t").position == alone.monster("t").position


@pytest.mark.parametrize("speed", [0, 34], ids=["rooted", "shooting"])
def test_a_monster_that_holds_its_ground_is_not_shoved(speed):
    scene = Scene("@....gr" if speed else "@........gr", armor="Full Plate +99")
    scene.retune("monsters", "Ghust", speed=speed)
    scene.play(3)
    assert scene.monster("g").position == scene.point("g")
