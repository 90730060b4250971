"""The rules of the race, one test to a rule."""

import dataclasses

import pytest

from tests.squirrel.table import arrive, content, do, game, named, of_kind, trail_in
from wickhollow.adventures.squirrel import ADVENTURE
from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.commands import (
    Challenge,
    Drink,
    Finish,
    Flee,
    LetBe,
    Move,
    Roll,
    SetTable,
    Sit,
    StartAt,
    Strike,
    Upgrade,
)
from wickhollow.adventures.squirrel.rules.content import Stat
from wickhollow.adventures.squirrel.rules.master import line_for, offers
from wickhollow.adventures.squirrel.rules.odds import odds_against
from wickhollow.adventures.squirrel.rules.players import stat_of
from wickhollow.adventures.squirrel.rules.state import Phase, Sitter
from wickhollow.adventures.squirrel.rules.turns import in_reach
from wickhollow.core.adventure import Refused, Setup

QUIET = 6  # no attack, outside Fire and Ice


def numbers(player):
    return {stat.value: stat_of(player, stat, content()) for stat in Stat}


def seated(*names):
    state = ADVENTURE.new_game(content(), Setup(1))
    for command in [SetTable(len(names)), *(Sit(name, Sitter.HUMAN) for name in names)]:
        do(state, command)
    return state


def test_everyone_starts_weak_and_takes_two_upgrades():
    state = seated("Ann")
    assert numbers(state.player) == {"attack": 0, "health": 10, "speed": 0}
    do(state, Upgrade(Stat.ATTACK))
    do(state, Upgrade(Stat.SPEED))
    assert numbers(state.player) == {"attack": 2, "health": 10, "speed": 1}
    assert of_kind(Refused, do(state, Upgrade(Stat.HEALTH)))


def test_a_health_upgrade_is_five_more():
    state = seated("Ann")
    do(state, Upgrade(Stat.HEALTH))
    assert state.player.health == numbers(state.player)["health"] == 15


def test_starts_are_chosen_clockwise_and_turns_go_the_same_way():
    state, camps = seated("Ann", "Bo", "Cy"), content().board.all_of(Place.START)
    for seat in range(3):
        do(state, Upgrade(Stat.SPEED))
        do(state, Upgrade(Stat.SPEED))
        assert (state.turn, state.phase, state.items) == (seat, Phase.START, {})
        assert of_kind(Refused, do(state, StartAt(trail_in("Fire"))))
        do(state, StartAt(camps[seat]))
    assert [player.space for player in state.players] == camps[:3]
    first, turns = state.turn, []
    for _ in range(4):
        turns.append((state.round, state.turn))
        arrive(state, trail_in("Woodland"), QUIET)
    assert turns == [(1, first), (1, (first + 1) % 3), (1, (first + 2) % 3), (2, first)]


@pytest.mark.parametrize("name", ["", "  ", "42", "a" * 13, "x\x1b[2J", " aNN "])
def test_a_bad_or_taken_name_is_refused(name):
    state = ADVENTURE.new_game(content(), Setup(1))
    do(state, SetTable(2))
    do(state, Sit("Ann", Sitter.HUMAN))
    assert of_kind(Refused, do(state, Sit(name, Sitter.HUMAN)))
    assert len(state.players) == 1


@pytest.mark.parametrize("seats", [0, 5])
def test_the_table_has_one_to_four_seats(seats):
    assert of_kind(Refused, do(ADVENTURE.new_game(content(), Setup(1)), SetTable(seats)))


def test_the_tavern_seats_one_human_against_its_regulars_and_boons_do_not_apply():
    setup = Setup(1, health_boon=50, damage_boon=50, company=("Robin", "Old Meg"))
    state = ADVENTURE.new_game(content(), setup)
    assert [(one.name, one.sitter.value) for one in state.players] == [
        ("Hazel", "human"),
        ("Robin", "computer"),
        ("Old Meg", "computer"),
    ]
    assert (state.phase, state.turn, state.player.health) == (Phase.UPGRADE, 0, 10)


@pytest.mark.parametrize(("speed", "rolls", "steps"), [(1, [4], 4), (3, [2], 6), (0, [], 1)])
def test_movement_is_the_roll_times_speed(speed, rolls, steps):
    state = game(at=named("Driftwood Camp"), speed=speed)
    do(state, Roll(), *rolls)
    lengths = {len(route) for route in in_reach(state, content()).values()}
    assert lengths == set(range(1, steps + 1))


def test_entering_a_new_area_ends_the_move():
    board = content().board
    for start, space in board.spaces.items():
        for route in board.reach(start, 99).values():
            assert {board.spaces[key].area for key in route[:-1]} <= {space.area}


def test_the_dungeon_master_refuses_what_the_rules_do_not_allow():
    state = game()
    do(state, Roll(), 1)
    before = repr(state)
    for command in (Roll(), Move(content().board.princess), Move(state.player.space), Strike()):
        (refusal,) = do(state, command)
        assert isinstance(refusal, Refused)
    assert repr(state) == before


@pytest.mark.parametrize(
    ("area", "up_to", "enemy", "attack", "health", "points"),
    [
        ("Woodland", 4, "Woodlands Squirrel", 1, 10, 1),
        ("Ocean", 4, "Ocean Squirrel", 1, 10, 1),
        ("Swamp", 4, "Swamp Squirrel", 2, 20, 2),
        ("Fire", 6, "Fire Squirrel", 4, 40, 4),
        ("Ice", 6, "Ice Squirrel", 5, 50, 5),
    ],
)
def test_each_area_sends_its_own_squirrel(area, up_to, enemy, attack, health, points):
    for roll in range(6, 0, -1):
        state = game(attack=2)
        arrive(state, trail_in(area), *([roll] if up_to < 6 else []))
        assert bool(state.fight) == (roll <= up_to)
    assert (state.fight.enemy, state.fight.health) == (enemy, health)
    blow, answer = do(state, Strike(), 3)
    assert (blow.damage, blow.enemy_health, answer.damage) == (7, health - 7, attack)
    state.fight.health = 1
    (won,) = of_kind(ev.FightWon, do(state, Strike()))
    player = state.players[0]
    assert won.points == points
    assert (player.upgrades_due, player.points) == divmod(points, 2)


def test_the_squirrel_area_sends_any_ordinary_squirrel_on_one_to_four():
    state, met = game(), set()
    for roll in [1, 2, 3, 4, 5, 6] * 10:
        state.turn, state.phase, state.fight = 0, Phase.ROLL, None
        arrive(state, trail_in("Squirrel"), roll)
        assert bool(state.fight) == (roll <= 4)
        met |= {state.fight.enemy} if state.fight else set()
    assert met == set(content().enemies) - {"Big Enemy Squirrel"}


@pytest.mark.parametrize("place", ["Old Mill", "Badger Tunnel"])
def test_buildings_and_tunnels_can_bring_an_attack_and_hold_weapons(place):
    state = game(attack=5)
    state.items[named(place)] = ["Dagger"]
    arrive(state, named(place), QUIET, 2)
    assert state.fight and not state.player.weapon
    do(state, Strike())
    assert (state.players[0].weapon, state.items) == ("Dagger", {})
    state.players[0].space = state.players[0].start  # or there would be a challenge first
    assert of_kind(ev.FoundNothing, arrive(state, named(place), QUIET, 3))


def test_empty_buildings_fill_up_again():
    state = game(seats=1)
    state.round = content().game.restock_rounds
    arrive(state, trail_in("Woodland"), QUIET)
    spaces = content().board.spaces
    assert set(state.items) == {key for key in spaces if spaces[key].holds_treasure}
    assert ["Rune Sword"] in state.items.values()


@pytest.mark.parametrize(("health", "roll", "after"), [(2, 5, 7), (8, 5, 10)])
def test_a_fountain_heals_a_die_roll(health, roll, after):
    state = game()
    state.player.health = health
    arrive(state, named("Fern Fountain"), QUIET, roll)
    assert state.players[0].health == after


@pytest.mark.parametrize(
    ("item", "stat", "gain"),
    [
        ("Dagger", "attack", 1),
        ("Bronze Sword", "attack", 2),
        ("Rune Sword", "attack", 5),
        ("Nike Shoes", "speed", 4),
    ],
)
def test_gear(item, stat, gain):
    state = game()
    before = numbers(state.player)
    state.items[trail_in("Woodland")] = [item]
    arrive(state, trail_in("Woodland"), QUIET)
    assert numbers(state.players[0]) == before | {stat: before[stat] + gain}


def test_a_player_holds_only_the_best_weapon():
    state, key = game(), trail_in("Woodland")
    state.player.weapon, state.items[key] = "Dagger", ["Bronze Sword", "Rune Sword"]
    arrive(state, key, QUIET)
    assert state.players[0].weapon == "Rune Sword"
    assert sorted(state.items[key]) == ["Bronze Sword", "Dagger"]


def test_a_potion_restores_all_health_and_is_not_wasted():
    state = game(health=4)
    state.player.potions = ["Health Potion"] * 2
    arrive(state, trail_in("Fire"))
    state.player.health = 1
    do(state, Drink())
    assert of_kind(Refused, do(state, Drink()))
    assert (state.player.health, len(state.player.potions), state.phase) == (30, 1, Phase.FIGHT)


def test_fleeing_takes_a_four_between_rounds_and_forfeits_the_treasure():
    state = game()
    state.items[named("Old Mill")] = ["Dagger"]
    arrive(state, named("Old Mill"), 1)
    assert of_kind(Refused, do(state, Flee()))
    do(state, Strike(), 1)
    assert of_kind(ev.Bitten, do(state, Flee(), 3))
    do(state, Flee(), 4)
    assert (state.turn, state.fight, state.players[0].weapon) == (1, None, "")


def test_a_knockout_costs_the_weapon_and_the_journey_but_no_levels():
    state, key = game(health=1), trail_in("Ice")
    player = state.player
    player.weapon, player.health = "Dagger", 5
    arrive(state, key)
    do(state, Strike(), 6)
    assert (player.space, player.health, player.weapon) == (player.start, 15, "")
    assert (player.upgrades, state.items, state.turn) == (["health", "speed"], {key: ["Dagger"]}, 1)


def test_the_big_enemy_squirrel_always_attacks_first_and_beating_him_wins():
    state = game(health=3, attack=4)
    arrive(state, content().board.princess)
    assert (state.fight.enemy, state.fight.health) == ("Big Enemy Squirrel", 20)
    assert state.player.health == 15
    do(state, Strike(), 4)
    assert of_kind(Refused, do(state, Flee()))
    assert ADVENTURE.ending(state, content()) is None
    assert of_kind(ev.Rescued, do(state, Strike(), 3))
    assert ADVENTURE.ending(state, content()).headline == "A wins!"
    assert ADVENTURE.ending(state, content()).won
    assert ADVENTURE.ending(state, content()).picture == "squirrel/victory"
    assert ADVENTURE.figures(state) == {"rounds": 1, "boss_attempts": 1, "boss_strikes": 2}
    state.player.sitter = Sitter.COMPUTER
    assert not ADVENTURE.ending(state, content()).won
    assert ADVENTURE.ending(state, content()).picture == "squirrel/defeat"


@pytest.mark.parametrize(
    ("attack", "health", "wins"),
    [(2, 15, 0), (3, 25, 15 / 36), (6, 25, 21 / 36), (6, 35, 196 / 216), (50, 20, 0)],
)
def test_the_unprepared_do_not_last_long_against_him(attack, health, wins):
    """With a Dagger: 5, 7, 13 and 101 attack."""
    state = game(attack=attack)
    state.player.weapon = "Dagger"
    assert odds_against(["Big Enemy Squirrel"], state, content(), health).win == pytest.approx(wins)


@pytest.mark.parametrize(("sitter", "damage"), [(Sitter.HUMAN, 2), (Sitter.COMPUTER, 4)])
def test_the_assist_helps_only_humans(sitter, damage):
    state = game()
    state.player.sitter = sitter
    arrive(state, trail_in("Fire"))
    state.setup = dataclasses.replace(state.setup, damage_taken=50)
    _, bite = do(state, Strike(), 1)
    assert state.player.health == 10 - damage
    assert ("assist" in line_for(bite, state, content()).text) == (damage == 2)


@pytest.mark.parametrize(("attack", "roll", "damage"), [(50, 6, 18), (50, 1, 3), (1, 6, 8)])
def test_his_armour_lets_through_three_times_the_die(attack, roll, damage):
    state = game(health=5, attack=attack)
    arrive(state, content().board.princess)
    blow, _ = do(state, Strike(), roll)
    assert state.fight.health == 20 - damage
    assert ("armour" in line_for(blow, state, content()).text) == (attack == 50)


def first_offer(state):
    return offers(state, content())[0].command


def test_a_sure_win_takes_one_command():
    state = game()
    arrive(state, trail_in("Woodland"), 1)  # ten strikes at worst, and nine bites of 1
    assert first_offer(state) == Finish()
    events = do(state, Finish(), 1, 2, 6)  # the last point of its health needs no die
    assert (len(of_kind(ev.Struck, events)), state.players[0].health, state.turn) == (4, 7, 1)


def test_a_fight_in_doubt_goes_round_by_round():
    state = game()
    state.player.health = 9
    arrive(state, trail_in("Woodland"), 1)
    assert first_offer(state) == Strike()
    assert of_kind(Refused, do(state, Finish()))


def test_the_faintest_hope_is_no_sure_win():
    state = game(health=7)  # it would take nine sixes, or nearly
    (began,) = of_kind(ev.FightBegan, arrive(state, trail_in("Ice")))
    assert (began.is_walkover, first_offer(state)) == (False, Strike())


@pytest.mark.parametrize(("potions", "offer"), [([], Finish()), (["Health Potion"], Strike())])
def test_a_lost_fight_is_foregone_only_with_no_way_out(potions, offer):
    state = game(health=1)
    state.player.potions = potions
    arrive(state, content().board.princess)
    assert first_offer(state) == offer


def test_no_die_is_thrown_when_it_cannot_matter():
    """`do` fails if a die is thrown that it was not given."""
    state = game()
    arrive(state, named("Fern Fountain"), QUIET)  # at full health
    assert (state.turn, state.phase, state.steps) == (1, Phase.MOVE, 1)  # at speed 0
    state = game(at=trail_in("Fire"), speed=20)
    do(state, Roll())
    assert in_reach(state, content()) == content().board.reach(state.player.space, 6 * 20)


def meeting(weapon="Rune Sword", potions=("Health Potion",)):
    """A, with a Dagger, stops on the space of B."""
    state, key = game(), trail_in("Woodland")
    challenger, rival = state.players
    challenger.weapon, rival.weapon, rival.potions, rival.space = "Dagger", weapon, [*potions], key
    return state, key


@pytest.mark.parametrize(
    ("item", "rolls", "mine", "theirs"),
    [
        ("Rune Sword", (4, 3), ("Rune Sword", 0, 10), ("Dagger", 1, 10)),
        ("Health Potion", (2, 1), ("Dagger", 1, 10), ("Rune Sword", 0, 10)),
        ("Rune Sword", (3, 3), ("Dagger", 0, 10), ("Rune Sword", 1, 10)),
        ("Rune Sword", (3, 4), ("Dagger", 0, 6), ("Rune Sword", 1, 10)),
    ],
)
def test_a_challenge_is_one_roll_each(item, rolls, mine, theirs):
    state, key = meeting()
    arrive(state, key)
    assert of_kind(ev.DangerRolled, do(state, Challenge(1, item), *rolls, QUIET))
    assert [(one.weapon, len(one.potions), one.health) for one in state.players] == [mine, theirs]


def test_a_lost_challenge_never_knocks_out():
    state, key = meeting()
    state.player.health = 2
    arrive(state, key)
    do(state, Challenge(1, "Rune Sword"), 1, 6, QUIET)
    assert (state.players[0].health, state.players[0].space) == (1, key)


def test_a_challenge_can_be_declined_and_needs_something_to_win():
    state, key = meeting(weapon="Dagger")
    arrive(state, key)
    for wrong in (Challenge(1, "Dagger"), Challenge(0, "Dagger"), Challenge(3, "Health Potion")):
        assert of_kind(Refused, do(state, wrong))
    do(state, LetBe(), QUIET)
    assert (state.turn, state.player.potions) == (1, ["Health Potion"])
    state, key = meeting(weapon="Dagger", potions=())
    arrive(state, key, QUIET)
    assert state.turn == 1


def test_the_hero_from_the_town_has_seat_1():
    setup = Setup(1, company=("Dob",), hero_name="Knight of the Long Name")
    state = ADVENTURE.new_game(content(), setup)
    assert [one.name for one in state.players] == ["Knight of th", "Dob"]


def test_the_log_shows_every_die_and_its_sum():
    state = game(attack=1)
    state.player.space = content().board.spaces[trail_in("Swamp")].neighbours[0]
    do(state, Roll(), 1)
    do(state, Move(trail_in("Swamp")), 3)
    do(state, Strike(), 5)
    assert [line.text for line in state.log] == [
        "A rolls 1 × speed 1: up to 1 space.",
        "A goes 1 space to the Swamp trail.",
        "Swamp: a squirrel attacks on 1-4. The die shows 3: attacked!",
        "The Swamp Squirrel leaps out: attack 2, health 20.",
        "A strikes: attack 2 + roll 5 = 7. The squirrel has 13.",
        "The Swamp Squirrel hits for 2. A has 8.",
    ]
