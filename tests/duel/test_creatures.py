"""Resistances, blows, the ward, and the way from one level to the next."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.duel.arena import CONTENT, ELEMENTS, Arena, only
from wickhollow.adventures.duel import ADVENTURE
from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.combat import wound
from wickhollow.adventures.duel.rules.commands import Select, Use
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.duel.rules.levels import BREATHER, beat_creature
from wickhollow.core.geometry import Vec
from wickhollow.core.numbers import Range
from wickhollow.core.relics import Powers, Relic, RelicSaved
from wickhollow.core.ticks import ticks
from wickhollow.files.assets import Assets

# Health, then the resistances to Fire, Ice, Magic, Poison and the sword.
TABLE = {
    "Goblin": (1500, 0, 0, 0, 0, 20),
    "Snake": (2000, 50, 20, 0, 100, 0),
    "Wizard": (2500, 50, 50, 100, 0, 0),
    "Ice Dragon": (3000, 25, 100, 65, 50, 70),
}
WARDS = {"Snake": Tool.POISON, "Wizard": Tool.MAGIC, "Ice Dragon": Tool.ICE}


@pytest.mark.parametrize("name", TABLE)
@pytest.mark.parametrize(("column", "tool"), list(enumerate([*ELEMENTS, Tool.SWORD], 1)))
def test_the_resistance_table(name, column, tool):
    arena, health, resistance = Arena(name), TABLE[name][0], TABLE[name][column]
    assert arena.creature.health == health
    attack, times = (arena.swing, 40) if tool is Tool.SWORD else (arena.cast, 3)
    hits = only(events.CreatureHit, [event for _ in range(times) for event in attack(tool)])
    rolled = sum(hit.roll for hit in hits)
    assert rolled > 50
    assert health - arena.creature.health == rolled * (100 - resistance) // 100
    assert arena.creature.tried == [tool]


def test_a_hundred_rolls_of_one_against_half_resistance_do_fifty():
    arena = Arena("Snake")
    for _ in range(100):
        wound(arena.state, CONTENT, Tool.FIRE, Range(1, 1), Vec())
    assert arena.creature.health == 2000 - 50


def blows(arena, count):
    return only(events.HeroHit, [event for _ in range(count) for event in arena.take_blow()])


def test_the_goblin_and_the_snake_hit_and_miss_as_they_should():
    axe, bite = blows(Arena("Goblin"), 2000), blows(Arena("Snake"), 2000)
    assert {hit.damage for hit in axe} == set(range(5, 16))
    assert {hit.damage for hit in bite} == set(range(8, 26))
    assert len(axe) / 2000 == pytest.approx(0.7, abs=0.03)
    assert len(axe) < len(bite) < 2000


@pytest.mark.parametrize("name", TABLE)
@pytest.mark.parametrize("tool", Tool)
def test_only_the_element_that_it_is_immune_to_halves_its_blows(name, tool):
    arena = Arena(name)
    arena.do(Select(tool))
    hits = blows(arena, 30)
    divisor = 2 if WARDS.get(name) is tool else 1
    assert hits
    assert [hit.damage for hit in hits] == [hit.roll // divisor for hit in hits]
    assert all(type(hit.damage) is int for hit in hits)


@pytest.mark.parametrize("name", TABLE)
def test_blows_come_on_a_clock_and_each_has_a_wind_up(name):
    arena, wound_up, struck = Arena(name, lively=True, damage_taken=0), [], []
    for tick in range(1500):
        happened = arena.do()
        wound_up += [tick] * len(only(events.WoundUp, happened))
        struck += [tick] * len(only(events.HeroHit | events.CreatureMissed, happened))
    assert len(struck) >= 4
    assert {b - a for a, b in pairwise(struck)} == {round(arena.kind.attack_every * 60)}
    assert all(55 <= blow - warning < 120 for warning, blow in zip(wound_up, struck, strict=False))


def test_each_creature_moves_in_its_own_way_and_stays_on_screen():
    assert len({kind.moves.pattern for kind in CONTENT.creatures.values()}) == 4
    for name in TABLE:
        arena, places = Arena(name, lively=True, damage_taken=0), []
        for _ in range(3000):
            arena.do()
            places.append(arena.creature.feet.x)
        assert 150 < min(places) < max(places) - 150 < 390


def test_boons_and_the_assist():
    arena = Arena("Snake", health_boon=20, damage_boon=50, damage_taken=50)
    assert arena.hero.health == 120
    rolled = sum(hit.roll for hit in only(events.CreatureHit, arena.cast(Tool.MAGIC)))
    assert 2000 - arena.creature.health == rolled * 3 // 2
    assert all(hit.damage == hit.roll // 2 for hit in blows(arena, 20))


def test_beating_all_four_in_a_row_wins_and_each_level_starts_clean():
    arena, met = Arena(), []
    for _ in TABLE:
        state = arena.state
        assert ADVENTURE.ending(state, CONTENT) is None
        assert (state.hero.health, state.hero.spell_points) == (100, 100)
        assert (state.cast, state.triangles, state.creature.tried) == (None, [], [])
        met.append(state.creature.name)
        state.hero.health, state.triangles = 30, [Vec(200, 5)]
        assert len(only(events.CreatureDied, arena.finish_creature(Tool.FIRE))) == 1
        assert arena.do(Use()) == []
        arena.wait(ticks(BREATHER) - 2)
    assert met == list(TABLE)
    assert ADVENTURE.ending(arena.state, CONTENT).won


def test_at_no_health_the_duel_is_lost_and_stops():
    arena = Arena("Snake", lively=True)
    assert len(only(events.HeroDied, arena.wait(6000))) == 1
    ending = ADVENTURE.ending(arena.state, CONTENT)
    assert (arena.hero.health, ending.won) == (0, False)
    assert "Poison as a ward" in ending.story
    assert arena.do(Use()) == []


@pytest.mark.parametrize("name", TABLE)
def test_the_end_screen_shows_the_last_creature_beaten_or_triumphant(name):
    arena, pictures = Arena(name), []
    for won in (True, False):
        arena.state.won, arena.hero.health = won, int(won)
        pictures.append(ADVENTURE.ending(arena.state, CONTENT).picture)
    assert pictures == [f"{arena.kind.sprite}_victory", f"{arena.kind.sprite}_defeat"]
    stranger = replace(CONTENT, creatures={name: replace(arena.kind, sprite="x")}, levels=[name])
    arena.state.level = 1
    pictures.append(ADVENTURE.ending(arena.state, stranger).picture)
    assert all(Assets().picture(picture).exists() for picture in pictures)


def with_relic(creature, **powers):
    return Arena(creature, lively=True, relics=(Relic("Charm", Powers(**powers)),))


def next_blow(arena):
    while not (found := only(events.HeroHit | RelicSaved, arena.do())):
        pass
    return type(found[0])


def test_a_relic_turns_aside_each_creatures_first_blow():
    arena = with_relic("Goblin", blocks=1)
    for _ in range(2):
        assert (next_blow(arena), arena.hero.health) == (RelicSaved, 100)
        assert next_blow(arena) is events.HeroHit
        beat_creature(arena.state, CONTENT)
        arena.state.creature.health = 0
        arena.wait(ticks(BREATHER))


def test_a_relic_gives_one_second_wind():
    arena = with_relic("Snake", second_wind=25)
    arena.hero.health = 1
    assert (next_blow(arena), arena.hero.health) == (RelicSaved, 25)
    arena.hero.health = 1
    assert next_blow(arena) is events.HeroHit and arena.state.over


def test_a_relic_lengthens_the_wind_up_and_leaves_the_rest_as_it_was():
    arena, times = with_relic("Goblin", warning_boon=40), []
    while len(times) < 3:
        if only(events.WoundUp | events.HeroHit | events.CreatureMissed, arena.do()):
            times.append(arena.state.tick)
    assert [b - a for a, b in pairwise(times)] == [ticks(1.4) - 1, ticks(2) + 1]
