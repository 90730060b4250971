import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.names import find_name, no_such
from wickhollow.core.ticks import as_clock, ticks


def test_a_seed_gives_the_same_rolls_on_every_python():
    dice = Dice(1)
    assert [dice.roll(1, 6) for _ in range(8)] == [1, 6, 5, 2, 3, 3, 4, 5]


def test_a_roll_reaches_both_of_its_ends_and_no_further():
    dice = Dice(2)
    assert {dice.roll(-3, 6) for _ in range(500)} == set(range(-3, 7))


def test_chances_of_0_and_100_are_certain():
    dice = Dice(3)
    assert not any(dice.chance(0) for _ in range(200))
    assert all(dice.chance(100) for _ in range(200))


@given(st.integers(), st.integers(0, 50))
def test_saved_dice_go_on_where_they_stopped(seed, rolls):
    dice = Dice(seed)
    for _ in range(rolls):
        dice.fraction()
    loaded = msgspec.json.decode(msgspec.json.encode(dice), type=Dice)
    assert loaded.fraction() == dice.fraction()


def test_dice_that_would_take_for_ever_to_load_are_refused():
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode('{"seed": 1, "rolls": 1000000000000}', type=Dice)


def test_time():
    assert ticks(0.25) == 15
    assert as_clock(727.9) == "12:07"


def test_a_direction_has_length_1_unless_there_is_none():
    assert Vec(3, 4).direction() == Vec(0.6, 0.8)
    assert Vec().direction() == Vec()


def test_a_rectangle_holds_its_top_left_edges_and_not_the_others():
    area = Rect(0, 0, 10, 10)
    assert area.contains(Vec(0, 0))
    assert not area.contains(Vec(10, 5))
    assert not area.overlaps(Rect(10, 0, 5, 5))


def test_names_are_found_however_they_are_typed():
    assert find_name("  mighty   AXE ", ["Axe", "Mighty Axe"]) == "Mighty Axe"
    assert (
        no_such("monster", "Snake", ["Rat", "Snek"]) == "no monster 'Snake'; did you mean 'Snek'?"
    )
