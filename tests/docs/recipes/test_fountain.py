"""docs/recipes/fountain.md, followed and played."""

from tests.crawl.scenes import Scene, refusals, thing
from tests.docs.recipes.crawling import (
    around,
    complaint_on_starting,
    files_and_lines,
    on_floor_2,
    pixels_changed,
    steps_of,
)
from wickhollow.adventures.crawl import ADVENTURE
from wickhollow.adventures.crawl.rules.commands import Interact
from wickhollow.adventures.crawl.view import words

LEGEND = {"f": thing("fountain", heal="3")}


def through_the_rules():
    scene = Scene("f@.>", LEGEND)
    refused = refusals(scene.do(Interact()))
    healths = []
    for health in (20, 10):  # a bot passes it by when it would refuse, and else drinks
        scene = Scene("f@.>", LEGEND)
        scene.hero.health = health
        bot = ADVENTURE.bots["careful"](scene.content, 1)
        for _ in range(300):
            scene.do(*bot.commands(scene.state))
        healths.append([scene.hero.health, scene.state.won])
    (dead_end,) = ADVENTURE.check(Scene("@f>", LEGEND).content)
    return {"refused": refused, "bots": healths, "dead end": dead_end.cause}


def in_the_window(picture):
    player = on_floor_2()
    world, hero = player.view.world, player.state.hero
    fountain, hero.health = world.plan.props[99], 5
    full = around(player, fountain.position, picture)
    player.click(world.camera.to_screen(fountain.position))
    tooltip = words.about_thing(player.state, world.content, player.view.pointed_at)[0][0]
    player.wait(2)
    changed = pixels_changed(full, around(player, fountain.position, picture))
    player.tap("mouse left")
    player.wait(0.5)
    return {"tooltip": tooltip, "health": hero.health, "changed": changed}


def both(picture):
    return through_the_rules() | in_the_window(picture)


def test_a_fountain_heals_once_and_is_known_to_the_bots_and_to_check(game, window, tmp_path):
    game.follow("fountain")
    seen = game.measure(both, str(tmp_path / "frame.png"))
    assert seen["refused"] == ["You are not thirsty"]
    assert seen["bots"] == [[20, True], [13, True]]
    assert "as does any fountain, chest, sign" in seen["dead end"]
    assert (seen["tooltip"], seen["health"]) == ("Drink", 15)
    assert seen["changed"] > 40


def test_a_prop_with_no_look_is_told_as_the_crawl_opens(game, window):
    for step in steps_of("fountain")[:-2]:
        game.apply(step)
    complaint = game.measure(complaint_on_starting)
    assert f"a fountain has no look: add one to `look_of` in {game.folder}" in complaint


def test_a_new_prop_takes_three_files_and_forty_lines_at_most():
    files, lines = files_and_lines("fountain")
    assert files <= 3 and lines <= 40
