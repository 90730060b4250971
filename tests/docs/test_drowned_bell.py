"""The example quest, which is made of data alone."""

from itertools import combinations

import pytest

from tests.docs.pages import TOP
from wickhollow.cli import ADVENTURES
from wickhollow.workshop.balance.playing import play_one
from wickhollow.workshop.check import find_problems

QUEST = TOP / "examples" / "drowned_bell"
CRAWL = ADVENTURES["crawl"]


@pytest.fixture(scope="module")
def content():
    return CRAWL.load_content(QUEST)


def test_check_has_nothing_to_say():
    problems = find_problems(QUEST, None, ADVENTURES)
    assert [str(it) for it in problems.found + problems.warnings] == []


def test_the_careful_bot_rings_the_bell(content):
    """It loses now and then, so it has three tries."""
    games = (play_one(CRAWL, content, "careful", seed).state for seed in range(3))
    won = next((state for state in games if state.won), None)
    assert won and won.floor.file == "3_pond.tmx"


def test_the_three_rules_lead_to_the_levers_that_raise_the_sluice(content):
    props = content.floors["2_sluices.tmx"].props
    levers = sorted(
        (it for it in props.values() if it.kind.name == "lever"), key=lambda it: it.tile
    )
    names = [lever.name for lever in levers]
    answers = [
        {left, right}
        for left, right in combinations(names, 2)
        if "Heron" not in (left, right)
        if "Eel" not in (left, right) or "Heron" in (left, right)
        if names.index(right) - names.index(left) > 1
    ]
    sluice = next(it for it in props.values() if {lever.id for lever in levers} & {*it.openers})
    assert answers == [{props[id].name for id in sluice.openers}]
