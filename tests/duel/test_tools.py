"""The wand, the spells, the sword and the catcher."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.duel.arena import CONTENT, ELEMENTS, Arena, only
from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.commands import MoveTo, Select, Turn, Use
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.spells import pellet_places
from wickhollow.adventures.duel.rules.state import Aim
from wickhollow.core.adventure import Refused
from wickhollow.core.geometry import Vec

SPELLS = [
    (Tool.FIRE, 10, 2, 8),
    (Tool.ICE, 10, 1, 10),
    (Tool.MAGIC, 20, 5, 25),
    (Tool.POISON, 5, 1, 5),
]
WAND_TOOLS = [tool for tool in Tool if tool is not Tool.SWORD]


@given(st.sampled_from(WAND_TOOLS), st.floats(-999, 999), st.floats(-999, 999))
def test_the_wand_stays_in_the_bottom_third(tool, x, y):
    arena = Arena()
    arena.do(Select(tool), MoveTo(Vec(x, y)))
    assert 0 <= arena.hero.tip.x <= 640
    assert 240 <= arena.hero.tip.y <= 360


def test_the_sword_goes_anywhere_but_the_wand_cannot_stay_there():
    arena = Arena()
    arena.do(Select(Tool.SWORD), MoveTo(Vec(30, 10)))
    assert arena.hero.tip == Vec(30, 10)
    arena.do(Select(Tool.FIRE))
    assert arena.hero.tip == Vec(30, 240)


def test_the_wand_turns_between_three_directions():
    arena, aims = Arena(), []
    for way in (-1, -1, 1, 1, 1):
        arena.do(Turn(way))
        aims.append(arena.hero.aim)
    assert aims == [Aim.NORTH_WEST, Aim.NORTH_WEST, Aim.NORTH, Aim.NORTH_EAST, Aim.NORTH_EAST]


@pytest.mark.parametrize(("element", "cost", "low", "high"), SPELLS)
def test_a_spell_costs_its_price_and_each_of_16_pellets_rolls_its_damage(element, cost, low, high):
    arena, rolls = Arena(), set()
    for _ in range(20):
        arena.creature.health = 1500
        hits = only(events.CreatureHit, arena.cast(element))
        assert len(hits) == 16
        assert arena.hero.spell_points == 100 - cost
        assert arena.creature.health == 1500 - sum(hit.roll for hit in hits)
        rolls |= {hit.roll for hit in hits}
    assert rolls == set(range(low, high + 1))


@pytest.mark.parametrize("element", ELEMENTS)
@pytest.mark.parametrize("way", [-1, 0, 1])
def test_a_swirl_leaves_the_tip_in_the_wands_direction(element, way):
    arena, tip, spell = Arena(), Vec(100, 300), CONTENT.spells[element]
    arena.do(Select(element), MoveTo(tip), Turn(way), Use())
    assert pellet_places(arena.state.cast, spell, 0) == [tip] * 16
    places = pellet_places(arena.state.cast, spell, 30)
    flown = sum(places, Vec()) * (1 / 16) - tip
    assert len(set(places)) == 16
    assert flown.y < -30
    assert flown.x == pytest.approx(way * -flown.y, abs=0.01)


def test_a_cast_that_is_aimed_wide_does_nothing():
    arena = Arena()
    happened = arena.do(MoveTo(Vec(60, 300)), Use()) + arena.wait(200)
    assert only(events.CastEnded, happened) == [events.CastEnded(Tool.FIRE, hits=0)]
    assert arena.creature.health == 1500


def test_one_cast_is_in_flight_at_a_time():
    arena = Arena()
    arena.do(Use())
    assert arena.do(Select(Tool.ICE), Use())[-1] == Refused("One cast at a time", quiet=True)
    assert (arena.hero.spell_points, arena.state.cast.element) == (90, Tool.FIRE)


@pytest.mark.parametrize("tool", [*ELEMENTS, Tool.HEALING])
def test_with_too_few_spell_points_nothing_is_cast(tool):
    arena, short = Arena(), CONTENT.cost(tool) - 1
    arena.hero.health, arena.hero.spell_points = 50, short
    assert Refused("Not enough SP") in arena.do(Select(tool), Use())
    assert (arena.state.cast, arena.hero.spell_points, arena.hero.health) == (None, short, 50)


def test_nothing_of_an_earlier_cast_comes_back():
    arena = Arena()
    arena.do(MoveTo(arena.creature.feet + Vec(arena.kind.width / 2 + 38, 0)), Use())
    (ended,) = only(events.CastEnded, arena.wait(200))
    assert 0 < ended.hits < 16
    arena.do(Select(Tool.ICE), MoveTo(Vec(50, 300)), Use())
    places = pellet_places(arena.state.cast, CONTENT.spells[Tool.ICE], arena.state.cast.age)
    assert len(places) == 16
    assert all(place.distance_to(Vec(50, 300)) < 6 for place in places)


@pytest.mark.parametrize(
    ("before", "after", "points"), [(40, 65, 85), (90, 100, 85), (100, 100, 100)]
)
def test_healing_heals_25_up_to_the_maximum(before, after, points):
    arena = Arena()
    arena.hero.health = before
    arena.do(Select(Tool.HEALING), Use())
    assert (arena.hero.health, arena.hero.spell_points) == (after, points)


def test_the_sword_is_free_rolls_1_to_8_and_swings_either_way():
    arena = Arena()
    arena.creature.health = 10**6
    happened = [event for _ in range(1000) for event in arena.swing(Tool.SWORD)]
    assert {hit.roll for hit in only(events.CreatureHit, happened)} == set(range(1, 9))
    assert 450 < sum(swung.leftward for swung in only(events.Swung, happened)) < 550
    assert arena.hero.spell_points == 100


def test_the_sword_hits_only_on_the_creature_and_once_a_swing():
    arena = Arena()
    assert only(events.SwordMissed, arena.swing(Tool.SWORD, at=Vec(20, 20)))
    assert arena.creature.health == 1500
    assert len(only(events.Swung, [event for _ in range(60) for event in arena.do(Use())])) == 4


def test_creatures_parry_more_often_at_higher_levels():
    counts = []
    for name in CONTENT.levels:
        arena = Arena(name)
        arena.creature.health = 10**6
        swings = [arena.swing(Tool.SWORD) for _ in range(600)]
        parried = [swing for swing in swings if only(events.Parried, swing)]
        assert not any(only(events.CreatureHit, swing) for swing in parried)
        counts.append(len(parried))
    assert 0 < counts[0] < counts[1] < counts[2] < counts[3]


def test_triangles_fall_straight_down_from_random_places_all_through_the_fight():
    arena, columns = Arena(), set()
    arena.state.triangle_in.stop()
    for _ in range(30):
        arena.wait(120)
        before = [at for at in arena.state.triangles if at.y < 350]
        arena.do()
        assert before
        assert all(Vec(at.x, at.y + 1.5) in arena.state.triangles for at in before)
        columns |= {at.x for at in before}
    assert len(columns) > 20


@pytest.mark.parametrize("tool", Tool)
def test_only_the_catchers_tip_collects_triangles(tool):
    arena, tip = Arena(), Vec(100, 260)
    arena.hero.spell_points, arena.state.triangles = 20, [tip, tip + Vec(0, 45)]
    arena.do(Select(tool), MoveTo(tip))
    caught = tool is Tool.CATCHER
    assert (arena.hero.spell_points, len(arena.state.triangles)) == (20 + 5 * caught, 2 - caught)


def test_a_click_does_nothing_with_the_catcher():
    arena = Arena()
    arena.do(Select(Tool.CATCHER))
    assert arena.do(Use()) == []
    assert (arena.hero.spell_points, arena.state.cast) == (100, None)


def test_ten_spell_points_return_every_few_seconds_up_to_100():
    arena, seen = Arena(lively=True, damage_taken=0), []
    arena.hero.spell_points = 75
    for _ in range(4):
        arena.wait(150)
        seen.append(arena.hero.spell_points)
    assert seen == [85, 95, 100, 100]
    arena.hero.spell_points, arena.state.triangles = 98, [arena.hero.tip]
    arena.do(Select(Tool.CATCHER))
    assert arena.hero.spell_points == 100
