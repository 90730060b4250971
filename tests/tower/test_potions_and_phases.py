from itertools import pairwise

import pytest

from tests.tower.fights import CONTENT, NEVER, calm, fight, only, play
from wickhollow.adventures.tower import ADVENTURE
from wickhollow.adventures.tower.rules import arena, events
from wickhollow.adventures.tower.rules.commands import NextLine
from wickhollow.adventures.tower.rules.potions import brew_potions, free_place
from wickhollow.adventures.tower.rules.state import Potion
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import seconds, ticks, timer

COMMON, UNCOMMON, RARE = (10, 20), (40, 60), (60, 100)
EARLY = {"Red": COMMON, "Orange": UNCOMMON, "Yellow": RARE, "Blue": COMMON}


def drink(state, kind):
    state.potions.append(Potion(kind, state.hero.position, timer(NEVER)))
    return play(state)


@pytest.mark.parametrize(
    ("kind", "changes"),
    [("Red", {1, 2, 3, 4}), ("Orange", {0, -1}), ("Yellow", {6, 7, 8, 9, 10}), ("Blue", {0})],
)
def test_what_each_potion_does(kind, changes):
    seen = set()
    for seed in range(60):
        state = calm(seed=seed)
        state.hero.health = 5
        drink(state, kind)
        seen.add(state.hero.health - 5)
        assert state.wizard.health == (90 if kind == "Blue" else 100)
        assert not state.potions
    assert seen == changes


def test_healing_stops_at_full_health():
    state = calm()
    state.hero.health -= 2
    (taken,) = drink(state, "Yellow")
    assert taken.healed == 2 < taken.rolled
    assert state.hero.health == state.hero.max_health


@pytest.mark.parametrize(
    ("phase", "intervals"),
    [(1, EARLY), (2, EARLY), (3, {"Red": COMMON, "Yellow": RARE, "Blue": RARE})],
)
def test_each_colour_appears_at_its_own_intervals(phase, intervals):
    state, times = fight(phase), {}
    for tick in range(1, ticks(1500)):
        for event in brew_potions(state, CONTENT):
            times.setdefault(event.potion.kind, [0]).append(tick)
            state.potions.clear()
    assert set(times) == set(intervals)
    for kind, (shortest, longest) in intervals.items():
        gaps = [seconds(after - before) for before, after in pairwise(times[kind])]
        assert shortest <= min(gaps) < (shortest + longest) / 2 < max(gaps) <= longest


def test_potions_appear_on_the_floor_away_from_the_hero_and_above_the_interface():
    state = calm(at=Vec(250, 250))
    for _ in range(500):
        place = free_place(state)
        assert place.distance_to(state.hero.position) >= 90
        assert arena.inside_walls(place) == place and place.y < 324


def test_phase_2_begins_at_50_health_phase_3_at_10_and_0_wins():
    state = ADVENTURE.new_game(CONTENT, Setup(1))
    seen = {state.wizard.health: state.phase}
    while not ADVENTURE.ending(state, CONTENT):
        drink(state, "Blue")
        seen[state.wizard.health] = state.phase
    assert seen == {100: 1, 90: 1, 80: 1, 70: 1, 60: 1, 50: 2, 40: 2, 30: 2, 20: 2, 10: 3, 0: 3}
    ending = ADVENTURE.ending(state, CONTENT)
    assert (ending.won, ending.score) == (True, 3000)
    assert ADVENTURE.reached(state) == ["phase 2", "phase 3"]


def test_phase_3_clears_the_air_shatters_blue_and_orange_and_restarts_the_blue_timer():
    state = fight(2)
    play(state, ticks(3))
    assert state.shots
    state.wizard.health = 20
    state.potions = [Potion(kind, Vec(150, 226), timer(NEVER)) for kind in EARLY]
    drink(state, "Blue")
    assert [potion.kind for potion in state.potions] == ["Red", "Yellow"]
    assert state.brews["Blue"].left >= ticks(60)
    assert not state.shots and not state.strikes
    assert not only(events.Cast, play(state, state.wizard.speech.left))
    assert only(events.Cast, play(state))


def test_only_the_opening_can_be_hurried():
    opening, change = (ADVENTURE.new_game(CONTENT, Setup(1, practice=p)) for p in ("", "phase 2"))
    for state in (opening, change):
        for _ in CONTENT.phases[1].lines:
            play(state, 1, NextLine())
    assert opening.wizard.speech.left == 0 < change.wizard.speech.left


@pytest.mark.parametrize(("place", "phase", "health"), [("phase 2", 2, 50), ("phase 3", 3, 10)])
def test_practice_starts_where_the_phase_does(place, phase, health):
    state = ADVENTURE.new_game(CONTENT, Setup(1, practice=place))
    assert (state.phase, state.wizard.health) == (phase, health)


def test_losing_names_the_attack_and_stops_the_fight():
    state = fight(3)
    state.hero.health = 1
    (hurt,) = only(events.HeroHurt, play(state, ticks(10)))
    ending = ADVENTURE.ending(state, CONTENT)
    assert not ending.won and hurt.cause in ending.story
    assert play(state) == []
