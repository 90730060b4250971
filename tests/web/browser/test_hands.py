"""The game answers a real mouse, real keys and a real finger as it does on the desktop."""

import pytest

from wickhollow.cli import ADVENTURES

TRAINING = "tests.crawl.test_window:test_the_three_training_floors"
TOWN = "tests.town.test_window:test_the_picture_itself_can_be_clicked"
DUEL = "tests.duel.test_window:test_select_aim_and_cast_with_real_input"


@pytest.mark.parametrize(
    ("player", "test"),
    [("Mouse", TRAINING), ("Finger", TRAINING), ("Finger", TOWN), ("Mouse", DUEL)],
)
def test_the_desktops_own_test_passes(inside, player, test):
    inside.lend_hands(f"inside.desktop_test({test!r})(inside.{player}(game))")


@pytest.mark.parametrize("name", ADVENTURES)
def test_each_adventure_starts_from_the_menu(inside, name):
    inside.lend_hands(f"inside.start_and_leave(inside.Mouse(game), {name!r})")


def test_a_finger_changes_weapon_and_reads_the_map(inside):
    inside.lend_hands("inside.weapons_and_map_by_touch(inside.Finger(game))")


def test_a_key_can_be_changed(inside):
    test = "tests.shell.test_menus:test_a_rebound_key_works_is_shown_and_is_remembered"
    inside.lend_hands(f"inside.desktop_test({test!r})(inside.Mouse(game), inside.usual_folder())")


def test_the_race_plays_by_touch(inside):
    inside.lend_hands("inside.race_by_touch(inside.Finger(game))")


@pytest.mark.parametrize("title", ["Battle of Magic", "The Wizard’s Tower"])
def test_a_finger_is_told_what_needs_keys(inside, title):
    inside.lend_hands(f"inside.needs_keys(inside.Finger(game), {title!r})")
