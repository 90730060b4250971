"""What the Town asks of an outing, and what it makes of the answer."""

import pytest

from tests.town.scenes import CONTENT, do, facing, go_to, in_town, of_kind
from wickhollow.adventures.town.rules.commands import (
    SKIP_TRAINING,
    Fight,
    GoInYourself,
    PlayAtTavern,
    ReturnToTown,
)
from wickhollow.adventures.town.rules.ending import ending
from wickhollow.adventures.town.rules.state import Place
from wickhollow.adventures.town.words import giving_up, stakes
from wickhollow.core.adventure import OutingEnded, Refused


@pytest.mark.parametrize(
    ("name", "boss", "adventure", "boons"),
    [
        ("Knight", "Moderator", "crawl", (30, 0)),
        ("Ranger", "Archwizard", "tower", (15, 10)),
        ("Mage", "Ice Dragon", "duel", (0, 20)),
    ],
)
def test_going_in_asks_for_that_adventure_with_the_class_boon(name, boss, adventure, boons):
    state = facing(boss, name, damage_taken=75)
    do(state, GoInYourself())
    setup = state.outing.setup
    assert (state.outing.adventure, setup.health_boon, setup.damage_boon) == (adventure, *boons)
    assert setup.damage_taken == 75


def test_the_stakes_promise_more_damage_only_where_there_is_a_weapon():
    assert "15% more health and 10% stronger blows." in stakes(
        facing("Moderator", "Ranger"), CONTENT
    )
    assert "with 15% more health." in stakes(facing("Archwizard", "Ranger"), CONTENT)


def test_the_chosen_hero_goes_everywhere_but_relics_stay_out_of_the_tavern():
    state, setups = facing("Moderator", "Mage"), []
    do(state, GoInYourself(), OutingEnded(won=True), PlayAtTavern())
    setups.append(state.outing.setup)
    do(state, OutingEnded(won=False))
    do(go_to(state, "Archwizard"), GoInYourself())
    setups.append(state.outing.setup)
    looks = {(setup.hero_name, setup.portrait, setup.colors) for setup in setups}
    assert looks == {("Mage", "town/portraits/mage", "town/colors/mage")}
    assert [[it.powers.blocks for it in setup.relics] for setup in setups] == [[], [1]]


def test_only_the_crawl_has_training_to_skip():
    state = facing("Moderator")
    do(state, SKIP_TRAINING.command)
    assert state.outing.setup.modes == ("Skip training",)
    assert of_kind(Refused, do(facing("Archwizard"), SKIP_TRAINING.command))


def test_giving_up_says_what_it_costs_and_when_it_kills():
    state = facing("Moderator", "Mage")
    state.hero.hit_points = 31
    assert "lose 30 of your 31 hit points" in giving_up(state, CONTENT)
    state.hero.hit_points = 30
    assert "will kill you" in giving_up(state, CONTENT)
    do(state, ReturnToTown(), PlayAtTavern())
    assert "costs you nothing" in giving_up(state, CONTENT)


def test_while_the_hero_is_away_the_town_waits():
    state = facing("Moderator")
    do(state, GoInYourself())
    assert len(of_kind(Refused, do(state, ReturnToTown(), Fight(), GoInYourself()))) == 3


def test_a_win_clears_the_dungeon_unwounded_and_its_relic_adds_to_the_boon():
    state = facing("Moderator")
    do(state, GoInYourself(), OutingEnded(won=True))
    assert state.beaten == state.relics == ["Moderator"]
    assert (state.place, state.hero, state.draughts) == (Place.SQUARE, in_town().hero, 4)
    do(go_to(state, "Archwizard"), GoInYourself())
    assert state.outing.setup.health_boon == 40


@pytest.mark.parametrize("name", CONTENT.classes)
def test_a_fall_costs_a_third_so_the_third_fall_ends_the_run(name):
    state, seeds = in_town(name), set()
    full = state.hero.hit_points
    for falls in (1, 2, 3):
        assert not state.over
        do(go_to(state, "Moderator"), GoInYourself())
        seeds.add(state.outing.setup.seed)
        do(state, OutingEnded(won=False))
        assert state.place is Place.SQUARE
        assert state.hero.hit_points == pytest.approx(full - full * falls / 3, abs=2)
    assert not ending(state, CONTENT).won
    assert len(seeds) == 3


def test_only_the_first_win_at_the_tavern_earns_a_draught_and_losing_is_free():
    state, draughts = in_town(), []
    for won in (False, True, True):
        do(state, PlayAtTavern())
        assert state.outing.adventure == "squirrel"
        assert state.outing.setup.company == ("Old Tam", "Marigold", "Dob")
        assert state.outing.setup.health_boon == 0
        do(state, OutingEnded(won))
        draughts.append(state.draughts)
    assert draughts == [3, 4, 4]
    assert state.hero == in_town().hero


def test_the_ending_and_the_score_rise_with_the_relics():
    endings = []
    for relics in range(4):
        state = in_town(damage_taken=25)
        for number, boss in enumerate(CONTENT.bosses):
            in_person = [GoInYourself(), OutingEnded(won=True)]
            do(go_to(state, boss), *(in_person if number < relics else [Fight()]))
        endings.append(ending(state, CONTENT))
    assert [end.headline for end in endings] == [rank.name for rank in CONTENT.ranks]
    assert len({end.story for end in endings}) == 4
    assert [end.score for end in endings] == sorted({end.score for end in endings})
