import copy
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tower.fights import CONTENT, calm, fight, only, play
from wickhollow.adventures.tower.bots import MOVES
from wickhollow.adventures.tower.rules import arena, events
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.commands import Steer
from wickhollow.adventures.tower.rules.shots import radius_of
from wickhollow.adventures.tower.rules.state import CHEST
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import REACTION_TICKS, ticks

FIRST = {"Fireball Rain": 1, "Homing Fireball": 1, "Shock": 2}
SECOND = {"Perpetual Fireball": 1, "Pillar Shock": 1, "Rock Slide": 2}
THIRD = {"Hand Smack": 1, "Finger Laser": 2, "Rock Throw": 1}
WARNED = {"Shock": "circle", "Pillar Shock": "circle", "Rock Slide": "line", "Finger Laser": "line"}

seeds = st.integers(0, 10**6)
places = st.builds(
    lambda angle, out: arena.around(arena.CENTER, angle, out),
    st.floats(0, math.tau),
    st.floats(0, arena.RADIUS) | st.just(arena.RADIUS),
)


def begun(name, seed=1, at=None):
    state = calm(seed=seed, at=at)
    begin_attack(state, CONTENT, name)
    return state


@pytest.mark.parametrize(("phase", "attacks"), [(1, FIRST), (2, FIRST | SECOND), (3, THIRD)])
def test_each_phase_has_its_own_attacks_and_each_does_its_damage(phase, attacks):
    happened = play(fight(phase), ticks(60))
    assert {cast.attack for cast in only(events.Cast, happened)} == set(attacks)
    assert {name: CONTENT.attacks[name].damage for name in attacks} == attacks
    hurts = only(events.HeroHurt, happened)
    assert hurts and all(hurt.lost == attacks[hurt.cause] for hurt in hurts)


def test_rain_is_six_to_eight_fireballs_that_fall_from_above():
    storms = [begun("Fireball Rain", seed).shots for seed in range(40)]
    assert {len(shots) for shots in storms} == {6, 7, 8}
    for shots in storms:
        assert all(s.position.y < 0 and s.velocity.x == 0 < s.velocity.y for s in shots)


def test_each_homing_fireball_is_aimed_where_the_hero_stood_and_only_the_first_splits():
    state = begun("Homing Fireball")
    first, second = state.shots
    play(state, 1, Steer(Vec(1, 0.2)))
    launched, splits = [], []
    for _ in range(ticks(1.6)):
        happened = play(state)
        splits += only(events.Split, happened)
        for event in only(events.Launched, happened):
            aim = state.hero.position + CHEST - event.shot.position
            assert event.shot.velocity.angle() == pytest.approx(aim.angle())
            launched.append(event.shot)
    assert launched == [first, second]
    assert len(splits) == 1
    assert sorted(shot.is_half for shot in state.shots) == [False, True, True]
    assert second in state.shots


def test_one_to_five_perpetual_fireballs_are_falling_at_all_times():
    state, counts = fight(2), set()
    for _ in range(ticks(60)):
        play(state)
        counts.add(sum(shot.attack == "Perpetual Fireball" for shot in state.shots))
    assert counts == {1, 2, 3, 4, 5}


@given(seeds, places)
def test_shock_is_a_ring_and_pillar_shock_falls_on_a_white_ring(seed, place):
    ring = begun("Shock", seed, place).strikes[0].circle
    assert ring.covers(place) and not ring.covers(ring.center)
    assert begun("Pillar Shock", seed, place).strikes[0].circle in arena.WHITE_RINGS


def test_the_hand_slides_down_the_whole_screen():
    state = begun("Hand Smack")
    (hand,) = state.shots
    assert len(only(events.HeroHurt, play(state, ticks(3)))) == 1
    assert hand.position.x == arena.CENTER.x and hand.position.y > 360
    assert not state.shots


def test_the_laser_leaves_his_finger_and_rocks_leave_the_two_left_corners():
    assert begun("Finger Laser").strikes[0].line.start == arena.FINGERTIP
    starts = {begun("Rock Throw", seed).shots[0].position for seed in range(20)}
    assert sorted((at.x < 40, at.y < 90, at.y > 270) for at in starts) == [
        (True, False, True),
        (True, True, False),
    ]


@pytest.mark.parametrize("name", WARNED)
@given(seed=seeds, place=places, walk=st.lists(st.sampled_from(MOVES), min_size=8, max_size=8))
def test_a_warned_attack_hurts_only_where_and_after_it_warned(name, seed, place, walk):
    state = begun(name, seed, place)
    (strike,) = state.strikes
    marked, warned_for = getattr(strike, WARNED[name]), strike.warning.left
    assert warned_for >= ticks(0.6)
    for tick in range(1, 121):
        was_live = bool(state.strikes) and tick > warned_for
        was_safe = state.hero.safe.left > 1
        hurts = only(events.HeroHurt, play(state, 1, Steer(walk[tick // 16])))
        assert bool(hurts) == (was_live and marked.covers(state.hero.position) and not was_safe)


@pytest.mark.parametrize("name", [name for name in CONTENT.attacks if name not in WARNED])
@given(seed=seeds, place=places)
def test_no_shot_appears_on_the_hero_or_hurts_within_half_a_second(name, seed, place):
    state = begun(name, seed, place)
    for shot in state.shots:
        room = shot.position.distance_to(place + CHEST) - CONTENT.hero.radius
        assert room > radius_of(shot, CONTENT.attacks[name])
    assert not only(events.HeroHurt, play(state, ticks(0.6)))


@pytest.mark.parametrize("name", CONTENT.attacks)
@settings(max_examples=25)
@given(seed=seeds, place=places)
def test_any_attack_can_be_walked_away_from_by_someone_who_reacts_late(name, seed, place):
    seen = begun(name, seed, place)
    play(seen, REACTION_TICKS)

    def escapes(move, walk_ticks):
        state = copy.deepcopy(seen)
        play(state, walk_ticks, Steer(move))
        while state.shots or state.strikes:
            play(state, 1, Steer(Vec()))
        return state.hits == 0

    assert any(escapes(move, walk_ticks) for walk_ticks in (60, 25, 100) for move in MOVES)
