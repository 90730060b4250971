"""The Town's own rules: its menus, its fights and its potion."""

import copy
from typing import get_args

import pytest

from tests.town.scenes import CONTENT, LoadedDice, do, facing, go_to, in_town, of_kind
from wickhollow.adventures.town.narrator import TownNarrator
from wickhollow.adventures.town.rules.commands import (
    Chat,
    Command,
    Drink,
    EnterDungeon,
    Fight,
    GoToGate,
    InspectBoss,
    InspectHero,
    PickClass,
    ReturnToTown,
    choices,
)
from wickhollow.adventures.town.rules.content import Fighter
from wickhollow.adventures.town.rules.ending import ending
from wickhollow.adventures.town.rules.events import (
    BossStruck,
    Chatted,
    Drank,
    HeroDied,
    HeroStruck,
    TownSaved,
)
from wickhollow.adventures.town.rules.fight import hero_strikes
from wickhollow.adventures.town.rules.hero import critical_chance, damage_range
from wickhollow.adventures.town.rules.state import Place, new_game
from wickhollow.core.adventure import OutingEnded, Refused, Setup
from wickhollow.core.numbers import Range


def labels(state):
    return [choice.label for choice in choices(state, CONTENT)]


def test_the_player_picks_one_of_three_different_classes():
    assert labels(new_game(CONTENT, Setup(1))) == ["Knight", "Ranger", "Mage"]
    for field in ("hit_points", "damage", "damage_type"):
        assert len({getattr(hero, field) for hero in CONTENT.classes.values()}) == 3
    assert in_town("Mage").hero.hit_points == CONTENT.classes["Mage"].hit_points


def test_heroes_and_bosses_share_a_base_type():
    assert all(
        isinstance(it, Fighter) for it in [*CONTENT.classes.values(), *CONTENT.bosses.values()]
    )


def test_what_the_square_and_a_lair_offer():
    assert labels(in_town()) == [
        "Enter a dungeon",
        "Chat with townsfolk",
        "Drink mystery potion",
        "Inspect your character",
        "Play at the tavern",
    ]
    assert labels(facing("Archwizard")) == [
        "Fight the boss",
        "Inspect the boss",
        "Inspect your character",
        "Return to town",
        "Go in yourself",
    ]


@pytest.mark.parametrize(
    "command", [Fight(), PickClass("Mage"), EnterDungeon("Moderator"), OutingEnded(True)]
)
def test_what_is_not_on_offer_is_refused_and_changes_nothing(command):
    state = in_town()
    before = copy.deepcopy(state)
    assert of_kind(Refused, do(state, command))
    assert state == before


def test_looking_at_a_boss_and_going_home_costs_nothing():
    state = facing("Ice Dragon")
    do(state, InspectBoss(), InspectHero(), ReturnToTown())
    assert state == in_town()


@pytest.mark.parametrize(
    ("boss", "roll", "is_critical", "damage"),
    [
        ("Archwizard", 12, False, 12),
        ("Archwizard", 12, True, 18),
        ("Moderator", 12, False, 15),
        ("Moderator", 12, True, 21),  # both are shares of the roll: they add, and do not multiply
        ("Moderator", 15, True, 25),  # 15 + 7 + 3
    ],
)
def test_a_critical_hit_adds_half_the_roll_and_a_weakness_a_quarter(
    boss, roll, is_critical, damage
):
    state = facing(boss)
    state.dice = LoadedDice(roll, is_critical)
    blow = hero_strikes(state, CONTENT, boss_hit_points=70)
    assert (blow.damage, blow.hit_points_left) == (damage, 70 - damage)
    assert blow.roll + blow.critical_bonus + blow.weakness_bonus == damage


def test_rolls_cover_the_damage_range_and_criticals_come_at_their_chance():
    state, ranger = facing("Moderator", "Ranger"), CONTENT.classes["Ranger"]
    blows = [hero_strikes(state, CONTENT, 70) for _ in range(3000)]
    assert {blow.roll for blow in blows} == set(range(ranger.damage.min, ranger.damage.max + 1))
    assert sum(blow.is_critical for blow in blows) / 30 == pytest.approx(ranger.critical, abs=3)


def test_a_fight_goes_blow_for_blow_with_the_hero_first_and_wounds_stay():
    state = facing("Moderator")
    full = state.hero.hit_points
    blows = of_kind(HeroStruck | BossStruck, do(state, Fight()))
    assert blows[::2] == of_kind(HeroStruck, blows)
    assert blows[1::2] == of_kind(BossStruck, blows)
    assert blows[-1].hit_points_left == 0
    wounds = sum(blow.damage for blow in blows[1::2])
    assert go_to(state, "Archwizard").hero.hit_points == full - wounds < full


def test_a_beaten_dungeon_leaves_the_list_and_earns_a_draught():
    state = facing("Moderator")
    do(state, Fight())
    assert (state.place, state.draughts) == (Place.SQUARE, 4)
    do(state, GoToGate())
    assert labels(state) == ["The Wizard’s Tower", "The Glacier", "Return to town"]


def test_beating_all_three_wins():
    state = in_town(damage_taken=25)
    for boss in CONTENT.bosses:
        assert ending(state, CONTENT) is None
        events = do(go_to(state, boss), Fight())
    assert events[-1] == TownSaved()
    assert ending(state, CONTENT).won


def test_losing_a_fight_ends_the_game():
    state = facing("Ice Dragon")
    state.hero.hit_points = 1
    assert do(state, Fight())[-1] == HeroDied()
    assert not ending(state, CONTENT).won
    assert "Ice Dragon" in ending(state, CONTENT).story
    assert of_kind(Refused, do(state, ReturnToTown()))


def test_the_assist_softens_every_blow():
    blows = of_kind(BossStruck, do(facing("Ice Dragon", damage_taken=50), Fight()))
    assert blows
    assert all(blow.damage == blow.roll // 2 for blow in blows)


def test_townsfolk_say_one_random_line_of_thirty_or_more():
    events = do(in_town(), *[Chat()] * 600)
    assert len(of_kind(Chatted, events)) == 600
    assert {event.line for event in events} == set(CONTENT.gossip)
    assert len(set(CONTENT.gossip)) >= 30


# The highest roll of each effect, and its change to hit points, damage and critical chance.
POTION = {
    20: (-20, 0, 0),
    30: (0, -2, 0),
    40: (0, 0, 0),
    70: (30, 0, 0),
    85: (0, 0, 10),
    100: (0, 2, 0),
}


@pytest.mark.parametrize("roll", range(1, 101))
def test_every_potion_roll(roll):
    hit_points, damage, critical = next(POTION[highest] for highest in POTION if roll <= highest)
    state, knight = in_town(), CONTENT.classes["Knight"]
    state.hero.hit_points, state.dice = 50, LoadedDice(roll)
    (drank,) = do(state, Drink())
    assert (drank.hit_points, drank.damage, drank.critical) == (hit_points, damage, critical)
    assert state.hero.hit_points == 50 + hit_points
    assert damage_range(state.hero, CONTENT) == Range(
        knight.damage.min + damage, knight.damage.max + damage
    )
    assert critical_chance(state.hero, CONTENT) == knight.critical + critical


def test_a_potions_gain_outlasts_a_fight():
    state = in_town()
    state.dice = LoadedDice(80)
    do(state, Drink())
    state.dice = in_town().dice
    do(go_to(state, "Moderator"), Fight())
    assert critical_chance(state.hero, CONTENT) == CONTENT.classes["Knight"].critical + 10


@pytest.mark.parametrize(("hit_points", "dies"), [(20, True), (21, False)])
def test_the_potion_can_kill_and_the_brewer_says_so(hit_points, dies):
    state = in_town()
    state.hero.hit_points, state.dice = hit_points, LoadedDice(1)
    prompt = TownNarrator(state, CONTENT).ask().prompt
    assert "can kill" in prompt
    assert ("In your state" in prompt) == dies
    do(state, Drink())
    assert state.over == dies


def test_healing_stops_at_full_and_damage_at_one():
    state = in_town()
    state.hero.hit_points -= 5
    state.hero.extra_damage, state.dice = -99, LoadedDice(50)
    assert do(state, Drink())[0].hit_points == 5
    assert damage_range(state.hero, CONTENT) == Range(1, 1)


def test_there_are_three_draughts():
    events = do(in_town(), *[Drink()] * 4)
    assert [type(event) for event in events] == [Drank, Drank, Drank, Refused]


def test_every_command_is_on_offer_somewhere():
    states = [new_game(CONTENT, Setup(1)), in_town(), in_town(), facing("Moderator")]
    do(states[2], GoToGate())
    offered = {type(choice.command) for state in states for choice in choices(state, CONTENT)}
    assert offered == set(get_args(Command)) - {OutingEnded}, "add an Offer in rules/commands.py"
