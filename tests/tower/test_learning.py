"""Attacks that come in one at a time, the uses of the dash, and what the Town's relics do."""

import pytest

from tests.tower.fights import CONTENT, NEVER, calm, fight, only, play
from wickhollow.adventures.tower import ADVENTURE
from wickhollow.adventures.tower.rules import events
from wickhollow.adventures.tower.rules.attacks import begin_attack
from wickhollow.adventures.tower.rules.commands import Dash, Steer
from wickhollow.adventures.tower.rules.defenses import hit_hero, hurt_hero
from wickhollow.adventures.tower.rules.state import Potion
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.core.problems import Problem
from wickhollow.core.relics import Powers, Relic, RelicSaved
from wickhollow.core.ticks import seconds, ticks, timer


@pytest.mark.parametrize(("phase", "known"), [(1, 0), (2, 3), (3, 0)])
def test_new_attacks_come_in_one_at_a_time_and_each_is_shown_at_once(phase, known):
    state = ADVENTURE.new_game(CONTENT, Setup(1, practice=f"phase {phase}", damage_taken=0))
    play(state, state.wizard.speech.left)
    attacks, first_cast, brought_in = CONTENT.phases[phase].attacks, {}, {}
    for tick in range(ticks(30)):
        happened = play(state)
        brought_in |= {event.attack: tick for event in only(events.BroughtIn, happened)}
        first_cast = {event.attack: tick for event in only(events.Cast, happened)} | first_cast
    assert list(brought_in) == attacks[known:]
    assert brought_in.items() <= first_cast.items()
    first, second, third = map(seconds, brought_in.values())
    assert first == 0
    assert min(second, third - second) >= CONTENT.phases[phase].new_attack_every > 0


def test_the_first_twenty_seconds_are_the_gentlest_for_one_who_stands_still():
    lost = [0, 0, 0]
    for seed in range(4):
        state = ADVENTURE.new_game(CONTENT, Setup(seed, health_boon=1000))
        play(state, state.wizard.speech.left)
        for part in range(3):
            lost[part] += sum(hurt.lost for hurt in only(events.HeroHurt, play(state, ticks(20))))
    assert lost[0] < min(lost[1:]) / 2


@pytest.mark.parametrize("name", CONTENT.attacks)
def test_nothing_hurts_in_the_middle_of_a_dash(name):
    state = calm()
    play(state, 1, Dash())
    assert hit_hero(state, CONTENT, name, Vec()) == []
    play(state, ticks(CONTENT.dash.time))
    assert only(events.HeroHurt, hit_hero(state, CONTENT, name, Vec()))


@pytest.mark.parametrize("phase", [1, 2, 3])
def test_only_the_blue_potions_of_phase_2_are_in_bubbles(phase):
    state = calm(phase)
    for brew in state.brews.values():
        brew.left = 1
    play(state)
    assert [p.kind for p in state.potions if p.in_bubble] == (["Blue"] if phase == 2 else [])


def test_only_a_dash_breaks_a_bubble():
    state = calm(2)
    state.potions = [Potion("Blue", state.hero.position + Vec(20, 0), timer(NEVER), in_bubble=True)]
    play(state, 36, Steer(Vec(1, 0)))
    assert state.wizard.health == 50
    play(state, 12, Steer(Vec(-1, 0)), Dash())
    assert (state.wizard.health, state.potions) == (40, [])


def test_phase_3_may_not_have_bubbles_since_it_has_no_dash(tmp_path):
    (tmp_path / "tower").mkdir()
    (tmp_path / "tower/game.toml").write_text("[phases.third]\nbubbles = true")
    with pytest.raises(Problem, match="phase 3 has no dash"):
        ADVENTURE.load_content(tmp_path)


def relic(**powers):
    return (Relic("Charm", Powers(**powers)),)


def test_a_relic_turns_aside_the_first_blow_of_each_phase_but_no_potion():
    state = calm(relics=relic(blocks=1))
    for _ in range(2):
        causes = ("Orange Potion", "Shock", "Shock")
        outcomes = [type(hurt_hero(state, CONTENT, cause, 1)[0]) for cause in causes]
        assert outcomes == [events.HeroHurt, RelicSaved, events.HeroHurt]
        state.wizard.health = 50
        play(state)


@pytest.mark.parametrize("cause", ["Shock", "Orange Potion"])
def test_a_relic_gives_one_second_wind(cause):
    state = calm(relics=relic(second_wind=25))
    state.hero.health, state.hero.max_health = 1, 16
    hurt_hero(state, CONTENT, cause, 1)
    assert state.hero.health == 4 and state.hero.safe.is_running
    hurt_hero(state, CONTENT, cause, 4)
    assert state.over


@pytest.mark.parametrize("name", [name for name, a in CONTENT.attacks.items() if a.windup])
def test_a_relic_lengthens_every_warning(name):
    state = calm(relics=relic(warning_boon=40))
    begin_attack(state, CONTENT, name)
    waits = [shot.wait for shot in state.shots] + [strike.warning for strike in state.strikes]
    assert min(wait.left for wait in waits) == ticks(CONTENT.attacks[name].windup * 1.4)


def test_a_longer_warning_does_not_shorten_the_rest_after_it():
    state = fight(3, relics=relic(warning_boon=40))
    (cast,) = only(events.Cast, play(state))
    longer = CONTENT.attacks[cast.attack].windup * 0.4
    assert state.wizard.rest.total == ticks(CONTENT.phases[3].rest + longer)
