"""A run can be stopped anywhere, and goes on even if the content has changed."""

import dataclasses

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from tests.town.scenes import CONTENT, do, facing, in_town
from wickhollow.adventures.town import ADVENTURE
from wickhollow.adventures.town.rules.commands import GoInYourself, choices
from wickhollow.adventures.town.rules.state import Place, State, new_game
from wickhollow.core.adventure import OutingEnded, Setup


def reloaded(state):
    return msgspec.json.decode(msgspec.json.encode(state), type=State)


@given(st.integers(0, 10**6), st.lists(st.integers(0, 59), min_size=30, max_size=60))
def test_saving_and_loading_at_any_step_changes_nothing_that_follows(seed, picks):
    straight, saved = new_game(CONTENT, Setup(seed)), new_game(CONTENT, Setup(seed))
    for pick in picks:
        offered = choices(straight, CONTENT)
        command = (
            OutingEnded(pick % 2 == 0) if straight.outing else offered[pick % len(offered)].command
        )
        saved = reloaded(saved)
        ADVENTURE.refit(saved, CONTENT)
        assert do(saved, command) == do(straight, command)
        assert saved == straight


def without(table, name):
    kept = {key: value for key, value in getattr(CONTENT, table).items() if key != name}
    return dataclasses.replace(CONTENT, **{table: kept})


def test_a_hero_whose_class_is_gone_takes_the_first_one():
    state = in_town("Knight")
    ADVENTURE.refit(state, without("classes", "Knight"))
    assert state.hero == in_town("Ranger").hero


def test_a_hero_whose_boss_is_gone_is_back_in_town():
    state = facing("Moderator")
    ADVENTURE.refit(state, without("bosses", "Moderator"))
    assert state == in_town()


def test_an_outing_to_a_dungeon_that_is_gone_earns_nothing():
    state, content = facing("Moderator"), without("bosses", "Moderator")
    do(state, GoInYourself())
    ADVENTURE.refit(state, content)
    ADVENTURE.step(state, content, [OutingEnded(won=True)])
    assert (state.place, state.relics, state.draughts) == (Place.SQUARE, [], 3)
