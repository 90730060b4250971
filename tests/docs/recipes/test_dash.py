"""docs/recipes/dash.md, followed and played."""

from tests.crawl.scenes import Scene, refusals
from tests.docs.recipes.crawling import (
    around,
    files_and_lines,
    on_floor_2,
    pixels_changed,
    steps_of,
)
from wickhollow.adventures.crawl.rules import commands


def dashing(picture):
    hall, walled = Scene("@........"), Scene("@.#......")
    refused = refusals(hall.do(commands.Dash(), commands.Dash()))
    walled.do(commands.Dash())
    player = on_floor_2()
    start = player.state.hero.position
    player.tap("left shift")
    player.wait(0.1)
    dust = around(player, start, picture)
    player.wait(0.8)
    return {
        "columns": [hall.hero_tile[0], walled.hero_tile[0]],
        "refused": refused,
        "pixels": round(player.state.hero.position.distance_to(start)),
        "dust": pixels_changed(dust, around(player, start, picture)),
    }


def test_shift_dashes_three_tiles_and_a_wall_stops_it(game, window, tmp_path):
    game.follow("dash")
    seen = game.measure(dashing, str(tmp_path / "frame.png"))
    assert (seen["columns"], seen["refused"], seen["pixels"]) == ([3, 1], ["Not ready yet"], 48)
    assert seen["dust"] > 20


def complaint_about_a_dash():
    try:
        Scene("@").do(commands.Dash())
    except NotImplementedError as error:
        return str(error)


def test_a_command_with_no_rule_is_not_dropped_in_silence(game):
    game.apply(steps_of("dash")[0])
    assert "nothing handles Dash()" in game.measure(complaint_about_a_dash)


def test_a_new_command_takes_six_files_at_most():
    files, _ = files_and_lines("dash")
    assert files <= 6
