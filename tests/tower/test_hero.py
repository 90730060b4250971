import pytest

from tests.tower.fights import CONTENT, calm, only, play
from wickhollow.adventures.tower import ADVENTURE
from wickhollow.adventures.tower.rules import arena, events
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.commands import Absorb, Dash, HoldShield, Steer
from wickhollow.adventures.tower.rules.defenses import hit_hero
from wickhollow.core.adventure import Refused, Setup
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import ticks

RIGHT = Steer(Vec(1, 0))
FIREBALLS = {"Fireball Rain", "Homing Fireball", "Perpetual Fireball"}
LIGHTNING = {"Shock", "Pillar Shock", "Finger Laser"}


@pytest.mark.parametrize("direction", [Vec(1, 0), Vec(0, -1), Vec(1, 1), Vec(-30, 30)])
def test_the_hero_moves_in_the_first_tick_and_no_faster_on_a_diagonal(direction):
    state = calm()
    play(state, 1, Steer(direction))
    assert state.hero.position.distance_to(arena.CENTER) == pytest.approx(100 / 60)


def test_the_hero_stops_at_once_and_cannot_leave_the_roof():
    state = calm()
    play(state, 300, RIGHT, Dash())
    assert state.hero.position.x == pytest.approx(arena.CENTER.x + arena.RADIUS)
    play(state, 5, Steer(Vec(-1, 0)))
    stopped = state.hero.position
    play(state, 5, Steer(Vec()))
    assert state.hero.position == stopped


@pytest.mark.parametrize("phase", [1, 2])
def test_a_dash_from_standing_goes_the_way_that_the_hero_faces(phase):
    state = calm(phase)
    play(state, 1, RIGHT)
    start = state.hero.position
    play(state, 30, Steer(Vec()), Dash())
    assert state.hero.position.distance_to(start + Vec(60, 0)) < 0.01


def test_a_dash_too_soon_is_refused_and_one_a_little_early_waits():
    state = calm()
    play(state, 30, Dash())
    assert play(state, 20, Dash()) == [Refused("Not ready yet")]
    assert play(state, 10, Dash()) == []
    assert only(events.Dashed, play(state))


def test_in_phase_3_the_dash_teleports_to_the_centre():
    state = calm(3, at=Vec(200, 260))
    assert play(state, 1, RIGHT, Dash()) == [events.Teleported(Vec(200, 260))]
    assert (state.hero.position, state.hero.dashing.left) == (arena.CENTER, 0)


@pytest.mark.parametrize("name", CONTENT.attacks)
def test_the_shield_blocks_fireballs_and_nothing_else(name):
    state = calm()
    play(state, 1, HoldShield(True))
    (outcome,) = hit_hero(state, CONTENT, name, Vec())
    assert isinstance(outcome, events.Blocked if name in FIREBALLS else events.HeroHurt)


def test_a_blocked_fireball_is_gone():
    state = calm()
    begin_attack(state, CONTENT, "Homing Fireball")
    happened = play(state, ticks(1.9), HoldShield(True))
    assert only(events.Blocked, happened) and only(events.Burst, happened)
    assert state.hits == 0


def test_the_shield_slows_the_hero_tires_after_two_seconds_and_recovers():
    state = calm()
    play(state, ticks(2), RIGHT, HoldShield(True))
    assert state.hero.shielding
    assert state.hero.position.x - arena.CENTER.x == pytest.approx(110)
    assert play(state, ticks(2)) == [Refused("Your arm is tired")]
    assert not state.hero.shielding
    assert play(state) == [events.ShieldRaised()]


def test_shock_absorb_needs_a_full_meter_and_lasts_three_seconds():
    state = calm()
    play(state, ticks(20) - 1)
    assert play(state, 1, Absorb()) == [Refused("The meter is not full"), events.MeterFilled()]
    assert play(state, ticks(3) - 1, Absorb()) == [events.AbsorbBegan()]
    assert state.hero.absorbing.left
    play(state)
    assert (state.hero.absorbing.left, state.hero.meter) == (0, 0)


@pytest.mark.parametrize("name", CONTENT.attacks)
def test_shock_absorb_takes_lightning_and_nothing_else(name):
    state = calm()
    state.hero.absorbing.left = 5
    (outcome,) = hit_hero(state, CONTENT, name, Vec())
    assert isinstance(outcome, events.Absorbed if name in LIGHTNING else events.HeroHurt)


def test_the_hero_is_safe_for_three_quarters_of_a_second_after_a_hit():
    state = calm()
    assert hit_hero(state, CONTENT, "Shock", Vec()) == [events.HeroHurt("Shock", 2, 100, 2)]
    play(state, 44)
    assert hit_hero(state, CONTENT, "Shock", Vec()) == []
    play(state)
    assert hit_hero(state, CONTENT, "Shock", Vec())


def test_the_assist_lowers_even_one_point_blows():
    state = calm(damage_taken=50)
    lost = []
    for _ in range(4):
        state.hero.safe.stop()
        lost += [hurt.lost for hurt in hit_hero(state, CONTENT, "Rock Throw", Vec())]
    assert lost == [0, 1, 0, 1]


def test_the_health_boon_is_honoured():
    hero = ADVENTURE.new_game(CONTENT, Setup(1, health_boon=40)).hero
    assert hero.health == hero.max_health == 21
