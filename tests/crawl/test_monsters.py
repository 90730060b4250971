from itertools import combinations

import pytest

from tests.crawl.scenes import NUMBERS, Scene, only, thing
from wickhollow.adventures.crawl.rules.commands import ClickThing, Steer, WalkTo
from wickhollow.adventures.crawl.rules.events import (
    HeroDodged,
    HeroHit,
    MonsterAttacked,
    MonsterWoke,
    WindupBegan,
)
from wickhollow.adventures.crawl.rules.movement import fits
from wickhollow.core.geometry import Vec

UNHURTABLE = "Full Plate +99"


def test_a_monster_waits_until_the_hero_is_in_view():
    scene = Scene("@+....r")
    assert scene.play(1) == []
    assert scene.monster("r").position == scene.point("r")
    events = scene.play(3, ClickThing(scene.id("+")))
    assert len(only(MonsterWoke, events)) == 1
    assert only(HeroHit, events)


def test_a_monster_too_far_to_see_sleeps_on():
    scene = Scene("@...........r")
    assert scene.play(1) == []


@pytest.mark.parametrize("kind", NUMBERS.monsters)
def test_each_monster_winds_up_and_attacks_as_often_as_its_cooldown(kind):
    scene = Scene("@m", {"m": thing("monster", kind=kind)}, armor=UNHURTABLE)
    numbers = NUMBERS.monsters[kind]
    windup, cooldown = round(numbers.windup * 60), round(numbers.cooldown * 60)
    strikes = scene.ticks_of(MonsterAttacked, numbers.cooldown + numbers.windup + 0.1)
    assert strikes == [windup, windup + cooldown]
    assert windup >= 20


def test_a_cooldown_shorter_than_the_windup_shortens_it():
    scene = Scene("@T", armor=UNHURTABLE)
    scene.retune("monsters", "Troll", cooldown=0.1)
    assert len(scene.ticks_of(HeroHit, 1)) >= 8


def test_stepping_back_dodges_a_swipe():
    scene = Scene("x..@T")
    assert only(WindupBegan, scene.play(0.2))
    events = scene.play(0.7, WalkTo(scene.point("x")))
    assert only(HeroDodged, events) and not only(HeroHit, events)


@pytest.mark.parametrize("sidestep", [False, True])
def test_a_shot_hits_a_hero_who_stands_still_and_misses_one_who_steps_aside(sidestep):
    scene = Scene(
        """
        @....M
        ......
        x.....
        """
    )
    while not scene.floor.shots:
        scene.do()
    events = scene.play(1.5, WalkTo(scene.point("x" if sidestep else "@")))
    assert len(only(HeroHit, events)) == (0 if sidestep else 1)


def test_a_ranged_monster_stops_once_in_range():
    scene = Scene("@.........g", armor=UNHURTABLE)
    assert only(HeroHit, scene.play(5))
    assert 80 < scene.monster("g").position.distance_to(scene.hero.position) < 105


def test_monsters_find_the_way_round():
    scene = Scene(
        """
        @.~.r
        ..~~.
        .....
        """
    )
    assert only(HeroHit, scene.play(4))


def test_a_monster_follows_a_hero_who_is_out_of_sight_again():
    scene = Scene(
        """
        @......s
        .#######
        .......x
        """
    )
    scene.do()
    assert only(HeroHit, scene.play(8, WalkTo(scene.point("x"))))


def test_a_monster_that_is_left_far_behind_goes_back_to_sleep():
    scene = Scene("t..@" + "." * 60 + "x")
    scene.play(15, WalkTo(scene.point("x")))
    assert not scene.monster("t").awake


def test_monsters_stand_neither_on_the_hero_nor_on_each_other_nor_in_walls():
    scene = Scene(
        """
        r.s.T#...
        .s.r.#...
        T.r....@.
        .r.s.#...
        s.T.r#...
        """,
        armor=UNHURTABLE,
    )
    for tick in range(360):
        scene.do(Steer(Vec(-1, 0.2 if tick < 200 else -0.2)))
        bodies = [(m.position, NUMBERS.monsters[m.kind].radius) for m in scene.floor.monsters]
        bodies.append((scene.hero.position, NUMBERS.hero.radius))
        assert all(fits(position, scene.floor.walkable) for position, _ in bodies)
        for (one, its_radius), (other, radius) in combinations(bodies, 2):
            assert one.distance_to(other) >= its_radius + radius - 1e-9


def test_a_pack_fans_out_instead_of_queueing():
    scene = Scene(
        """
        ........
        ........
        .@..rrrr
        ........
        ........
        """,
        armor=UNHURTABLE,
    )
    assert len({attack.id for attack in only(MonsterAttacked, scene.play(5))}) == 4


def test_a_monster_blocks_a_narrow_passage_and_can_be_passed_in_a_wide_one():
    narrow = Scene("@..T...x", armor=UNHURTABLE)
    wide = Scene("........\n@..T...x\n........", armor=UNHURTABLE)
    for scene in (narrow, wide):
        scene.play(3, WalkTo(scene.point("x")))
    assert narrow.hero.position.x < narrow.monster("T").position.x
    assert wide.hero_tile == wide.tile("x")


def test_a_fan_of_shots_hurts_once_however_many_of_them_touch_the_hero():
    scene = Scene(".....\n.@M..\n.....", armor="Full Plate", luck=0)
    scene.retune("monsters", "Munk", fan=7)
    while not scene.floor.shots:
        scene.do()
    assert len({shot.velocity for shot in scene.floor.shots}) == 7
    assert [hit.blow.damage for hit in only(HeroHit, scene.play(0.2))] == [15]
    assert not scene.floor.shots


def test_a_hit_ends_no_shot_of_another_monster():
    scene = Scene("M.@....M", armor=UNHURTABLE)
    assert len(only(HeroHit, scene.play(2))) == 2


@pytest.mark.parametrize(("fan", "hits"), [(1, 0), (3, 1)])
def test_a_fan_catches_a_sidestep_that_would_spoil_one_shot(fan, hits):
    scene = Scene("@...M\nx....", armor=UNHURTABLE)
    scene.retune("monsters", "Munk", fan=fan)
    while not scene.floor.shots:
        scene.do()
    assert len(only(HeroHit, scene.play(1.5, WalkTo(scene.point("x"))))) == hits
