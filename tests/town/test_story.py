"""One hero's story: relics in the town's fights, what people say, and how the ending tells it."""

import re

import pytest

from tests.town.scenes import CONTENT, LoadedDice, do, facing, go_to, in_town, of_kind
from wickhollow.adventures.town import words
from wickhollow.adventures.town.rules.commands import Chat, Drink, Fight, GoInYourself, PlayAtTavern
from wickhollow.adventures.town.rules.ending import ending
from wickhollow.adventures.town.rules.events import BossStruck, HeroStruck
from wickhollow.adventures.town.rules.story import name_deeds
from wickhollow.core.adventure import OutingEnded
from wickhollow.core.dice import Dice


def outing(state, boss, won):
    do(go_to(state, boss), GoInYourself(), OutingEnded(won))
    return state


def drink(state, *rolls):
    state.dice = LoadedDice(*rolls)
    do(state, *[Drink()] * len(rolls))
    state.dice = Dice(1)
    return state


def test_the_gavel_turns_aside_the_first_blow_of_each_fight():
    state = outing(in_town(damage_taken=50), "Moderator", won=True)
    for boss in ("Archwizard", "Ice Dragon"):
        before = state.hero.hit_points
        first, *others = of_kind(BossStruck, do(go_to(state, boss), Fight()))
        assert first.hit_points_left == before
        assert words.arithmetic(first).endswith("but the Golden Gavel saves you")
        assert state.hero.hit_points == before - sum(blow.damage for blow in others)


def test_the_star_opens_a_fight_with_two_strikes():
    state = outing(in_town(), "Archwizard", won=True)
    blows = do(go_to(state, "Ice Dragon"), Fight())[:5]
    assert [type(it) for it in blows] == [
        HeroStruck,
        HeroStruck,
        BossStruck,
        HeroStruck,
        BossStruck,
    ]
    assert [it.thanks_to for it in of_kind(HeroStruck, blows)] == ["", "Captive Star", ""]


def test_the_heart_survives_one_killing_blow_and_no_more():
    state = outing(in_town(), "Ice Dragon", won=True)
    state.hero.hit_points, state.hero.extra_damage = 1, -100
    first, *others = of_kind(BossStruck, do(go_to(state, "Moderator"), Fight()))
    assert (first.hit_points_left, state.over) == (37, True)  # a quarter of 145, rounded up
    assert not any(blow.saved for blow in others)


@pytest.mark.parametrize(
    ("rolls", "boons", "in_words"),
    [
        ([1], (-22, 20), "22% less health and 20% stronger blows"),
        ([1, 41], (0, 20), "20% stronger blows"),  # healed, but never past full
        ([21, 21], (0, -2), "2% weaker blows"),
        ([71, 100], (0, 36), "36% stronger blows"),
        ([1, 1, 1], (-50, 20), "50% less health and 20% stronger blows"),
    ],
)
def test_what_the_potion_gave_or_took_comes_along(rolls, boons, in_words):
    state = drink(in_town("Mage"), *rolls)
    do(go_to(state, "Ice Dragon"), GoInYourself())
    assert (state.outing.setup.health_boon, state.outing.setup.damage_boon) == boons
    assert words.boon(state, CONTENT) == in_words


def test_townsfolk_tell_each_fresh_deed_once_and_then_mix_it_with_the_gossip():
    state = outing(drink(in_town(), 100), "Moderator", won=True)
    told = ["beat Moderator", "relic of Moderator", "drank Might"]
    for deed, chat in zip(told, do(state, *[Chat()] * 3), strict=True):
        assert chat.line in CONTENT.news[deed]
    said = {chat.line for chat in do(state, *[Chat()] * 800)}
    still_true = {line for line in CONTENT.gossip if "Moderator" not in line}
    assert said == still_true | {line for deed in told for line in CONTENT.news[deed]}


def test_every_deed_has_its_news():
    bosses = CONTENT.bosses
    assert set(CONTENT.news) == set(name_deeds(CONTENT.effects, True, bosses, bosses, bosses))


def test_the_ending_tells_this_run():
    state = drink(in_town("Ranger", damage_taken=10), 100, 35, 100)
    do(state, PlayAtTavern(), OutingEnded(won=True))
    for won in (False, False, True):
        outing(state, "Ice Dragon", won)
    for boss in ("Archwizard", "Moderator"):
        do(go_to(state, boss), Fight())
    end = ending(state, CONTENT)
    assert end.story == (
        "The Ranger drank Might and Pondwater, won at the tavern, fell twice in The Glacier, "
        "took the Ice Dragon’s Frozen Heart, beat the Archwizard and felled the Moderator. "
        + CONTENT.ranks[1].story
    )
    assert end.picture == "town/endings/ranger/won"


def test_a_death_is_told_too():
    state = in_town("Mage")
    state.hero.hit_points = 20
    end = ending(drink(state, 1), CONTENT)
    assert end.story.startswith(
        "The Mage drank Venom. In the end, the mystery potion was too much."
    )
    assert end.picture == "town/endings/mage/lost"


def test_a_boss_is_shown_row_for_row_beside_the_hero():
    ours, theirs = words.side_by_side(facing("Moderator"), CONTENT)
    assert list(ours) == list(theirs)
    # 70 hit points against 13 + 30%, and 145 against 9.
    assert (ours["Blows to win"], theirs["Blows to win"]) == ("about 5", "about 17")


def test_a_fatal_fall_is_not_blamed_on_a_boss_whom_the_hero_may_never_have_reached():
    state = in_town()
    state.hero.hit_points = 1
    story = ending(outing(state, "Ice Dragon", won=False), CONTENT).story
    assert "In the end, the fall in The Glacier was too much." in story


def test_the_sheet_shows_the_assist_that_its_forecast_counts_on():
    _, theirs = words.side_by_side(facing("Moderator", damage_taken=25), CONTENT)
    assert (theirs["Damage"], theirs["Blows to win"]) == ("6-12 × 25%", "about 65")
    assert words.side_by_side(facing("Moderator"), CONTENT)[1]["Damage"] == "6-12"


def test_the_potion_has_one_name():
    said = " ".join([*CONTENT.gossip, CONTENT.warning, words.invitation(in_town(), CONTENT)])
    assert not re.findall(r"\b(?:cup|draught|brew)s?\b", said)
