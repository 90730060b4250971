"""What the Crawl's mouse, keys and pad do, on small drawn floors."""

import pytest

from tests.crawl.scenes import thing
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.state import ARMOR_SLOT, WEAPON_SLOT
from wickhollow.adventures.crawl.view import bar, keys
from wickhollow.adventures.crawl.view.inventory import ALCOVE, SLOT_AREAS, WINDOW
from wickhollow.adventures.crawl.view.overlay import MAP
from wickhollow.core.geometry import Vec
from wickhollow.media.bindings import Action
from wickhollow.media.stage import Cursor

FIRST, SECOND = SLOT_AREAS[0].center, SLOT_AREAS[1].center
OUTSIDE = Vec(30, 30)


def test_every_action_can_be_rebound():
    actions = [it for it in vars(keys).values() if isinstance(it, Action)]
    assert [it for it in actions if it not in keys.ACTIONS] == [], "add these to ACTIONS in keys.py"


def test_a_click_walks_there(player, play):
    scene = play()
    player.click(scene.on_screen("x"))
    player.wait(1.5)
    assert scene.hero_tile == scene.tile("x")


def test_holding_the_button_steers_and_does_not_freeze_against_a_wall(player, play):
    scene = play("""
        #########
        #.y.#...#
        #.@.#.x.#
        #.......#
        #########
    """)
    player.move(scene.on_screen("y"))
    player.press("mouse left")
    player.move(scene.on_screen("x"))
    player.wait(2.5)
    assert scene.hero_tile == scene.tile("x")


@pytest.mark.parametrize("button", ["mouse left", "mouse right"])
@pytest.mark.parametrize("area", [bar.HEALTH, bar.ITEM_BUTTONS[0], bar.BACKPACK_BUTTON, MAP])
def test_a_click_on_the_interface_neither_walks_nor_attacks(player, play, area, button):
    scene = play("#######\n#.@t..#\n#######", weapon="Sword")
    start = scene.hero.position
    player.move(area.center)
    player.press(button)
    player.wait(0.5)
    assert (scene.hero.position, scene.hero.cooldown.total) == (start, 0)


def test_the_click_that_closes_the_inventory_does_not_walk(player, play):
    scene = play()
    player.tap("i")
    player.move(Vec(WINDOW.right - 20, WINDOW.y + 18))
    player.press("mouse left")
    player.wait(0.5)
    assert not scene.state.inventory_open
    assert scene.hero_tile == scene.tile("@")


@pytest.mark.parametrize("button", ["space", "mouse right", "pad x"])
def test_attacking_in_place(player, play, button):
    scene = play("#########\n#.@....t#\n#########", weapon="Bow")
    player.move(scene.on_screen("t"))
    player.tap(button)
    assert [shot.target for shot in scene.floor.shots] == [scene.id("t")]
    assert scene.hero_tile == scene.tile("@")


def test_a_tap_just_before_the_cooldown_ends_is_not_lost(player, play):
    scene = play(weapon="Sword")
    player.tap("space")
    player.wait_until(lambda: scene.hero.cooldown.left == 5)
    player.tap("space")
    player.tick(6)
    assert scene.hero.cooldown.left > 50


def test_a_ranged_weapon_shows_the_attack_cursor_except_over_the_interface(player, play):
    scene = play(weapon="Bow")
    player.move(scene.on_screen("x"))
    assert player.view.cursor() is Cursor.TARGET
    player.move(bar.HEALTH.center)
    assert player.view.cursor() is Cursor.ARROW


def test_the_action_bar_uses_one_item_for_two_quick_clicks_and_keys_keep_their_items(player, play):
    scene = play(carrying=["Fud", "Potion", "Fud"])
    scene.hero.health = 1
    player.click(bar.ITEM_BUTTONS[0].center)
    player.tap("mouse left")
    assert (scene.hero.health, scene.backpack) == (6, ["Potion", "Fud"])
    player.wait(0.5)
    player.tap("1")
    player.wait(0.5)
    player.tap("1")
    assert (scene.hero.health, scene.backpack) == (11, ["Potion"])
    player.tap("2")
    assert (scene.hero.health, scene.backpack) == (20, [])


def test_dragging_moves_an_item_and_dragging_out_drops_it(player, play):
    scene = play(carrying=["Axe +10"])
    player.click(bar.BACKPACK_BUTTON.center)
    player.drag(FIRST, SECOND)
    assert scene.hero.slots[:2] == [None, Item("Axe", 10)]
    player.drag(SECOND, OUTSIDE)
    assert (scene.backpack, scene.on_the_ground) == ([], ["Axe +10"])


@pytest.mark.parametrize("end", [FIRST.toward(SECOND, 0.5), SLOT_AREAS[ARMOR_SLOT].center])
def test_a_drag_that_ends_between_slots_or_on_the_wrong_one_returns_the_item(player, play, end):
    scene = play(carrying=["Axe"])
    player.tap("i")
    player.drag(FIRST, end)
    assert (scene.hero.slots[0], scene.on_the_ground) == (Item("Axe"), [])


@pytest.mark.parametrize("interruption", ["escape", "i", "pad start", "focus"])
def test_a_drag_that_is_cut_short_returns_the_item(player, play, monkeypatch, interruption):
    scene = play(carrying=["Axe"])
    player.tap("i")
    player.move(FIRST)
    player.press("mouse left")
    player.move(OUTSIDE)
    if interruption == "focus":
        player.app.had_focus = True
        monkeypatch.setattr(player.app.window, "has_focus", lambda: False)
        player.app.poll()
        assert player.screen_name == "PauseScreen"
    else:
        player.tap(interruption)
    player.release("mouse left")
    if player.screen_name == "PauseScreen":
        player.tap("escape")
    if not scene.state.inventory_open:
        player.tap("i")
    player.move(OUTSIDE + Vec(1, 1))
    assert (scene.hero.slots[0], scene.on_the_ground) == (Item("Axe"), [])


@pytest.mark.parametrize(
    "buttons",
    [
        ("d", "e", "i", "enter", "right", "left", "m", "x", "escape", "space"),
        (
            "stick right",
            "pad a",
            "pad y",
            "pad a",
            "pad right",
            "pad left",
            "pad x",
            "pad rb",
            "pad b",
            "pad x",
        ),
    ],
    ids=["keyboard", "pad"],
)
def test_everything_can_be_done_without_the_mouse(player, play, buttons):
    walk, interact, inventory, confirm, right, left, move, drop, back, attack = buttons
    scene = play(
        "#########\n#@....C.#\n#########", {"C": thing("chest", loot="Axe")}, carrying=["Fud"]
    )
    scene.hero.health = 5
    player.press(walk)
    player.wait(1.2)
    player.release(walk)
    for _ in range(2):
        player.tap(interact)
        player.wait(1)
    assert scene.backpack == ["Fud", "Axe"]
    player.tap(inventory, move, right, confirm)
    assert scene.backpack == ["Axe", "Fud"]
    player.tap(drop, left, confirm, back, attack)
    assert (scene.hero.slots[WEAPON_SLOT], scene.on_the_ground) == (Item("Axe"), ["Fud"])
    assert scene.hero.cooldown.total == 90


def test_buffs_do_not_run_down_during_a_pause(player, play):
    scene = play(carrying=["Shield"])
    player.tap("3", "escape")
    left = scene.hero.buffs["Shield"].left
    player.wait(2)
    assert scene.hero.buffs["Shield"].left == left


@pytest.mark.parametrize("wins", [True, False])
def test_both_endings_show_a_screen_and_a_click_returns_to_the_main_menu(player, play, wins):
    scene = play("#######\n#>.@T.#\n#######")
    if wins:
        player.click(scene.on_screen(">"))
    player.wait_until(lambda: player.screen_name == "EndScreen")
    assert player.screen.ending.won == wins
    player.click(OUTSIDE)
    assert player.screen_name == "EndScreen"  # a click meant for the monster does not count
    player.wait(1)
    player.click(OUTSIDE)
    assert player.screen_name == "TitleScreen"


ARSENAL = {"weapon": "Battle Fork +8", "carrying": ["Mighty Axe +11", "Fud", "Sword +8"]}


@pytest.mark.parametrize("button", ["q", "pad rb"])
def test_one_button_goes_round_the_weapons_from_quick_to_slow(player, play, button):
    scene = play(**ARSENAL)
    held = []
    for _ in range(3):
        player.tap(button)
        held.append(scene.hero.weapon.kind)
    assert held == ["Sword", "Mighty Axe", "Battle Fork"]
    assert len(scene.backpack) == 3 and not scene.state.inventory_open


def test_the_weapon_key_first_takes_what_suits_the_enemy_and_resets_no_cooldown(player, play):
    scene = play("#########\n#@.....t#\n#########", **ARSENAL)
    player.tap("space", "q")
    assert scene.hero.weapon.kind == "Mighty Axe" and scene.hero.cooldown.is_running
    player.tap("q")
    assert scene.hero.weapon.kind == "Battle Fork"


def test_the_weapon_key_keeps_the_best_weapon_in_hand_until_pressed_again(player, play):
    scene = play("#########\n#@.....t#\n#########", weapon="Mighty Axe +11", carrying=["Dagger"])
    player.tap("q")
    assert scene.hero.weapon.kind == "Mighty Axe" and player.view.browsing.is_running
    player.tap("q")
    assert scene.hero.weapon.kind == "Dagger"


def test_with_no_enemy_near_the_weapon_key_first_takes_the_newest_weapon(player, play):
    legend = {"a": thing("item", kind="Axe +14"), "c": thing("item", kind="Chain Shirt")}
    scene = play("#####\n#a@c#\n#####", legend, weapon="Dagger", carrying=["Sword"])
    player.tap("e", "e", "q")
    assert scene.hero.weapon.kind == "Axe"
    player.wait(2)
    player.tap("q")
    assert scene.hero.weapon.kind == "Dagger"


@pytest.mark.parametrize(("turn", "kind"), [(-1, "Sword"), (1, "Mighty Axe")])
def test_the_wheel_changes_weapon_both_ways(player, play, turn, kind):
    scene = play(**ARSENAL)
    player.app.queue.wheel += turn
    player.tick()
    assert scene.hero.weapon.kind == kind


@pytest.mark.parametrize(("item", "slot"), [("Axe", WEAPON_SLOT), ("Chain Shirt", ARMOR_SLOT)])
def test_gear_that_is_dragged_onto_the_hero_is_put_on(player, play, item, slot):
    scene = play(carrying=[item])
    player.tap("i")
    player.drag(FIRST, ALCOVE.center)
    assert scene.hero.slots[slot] == Item(item)


def test_dragging_onto_the_action_bar_drops_nothing(player, play):
    scene = play(carrying=["Potion"])
    player.tap("i")
    player.drag(FIRST, bar.ITEM_BUTTONS[1].center)
    assert (scene.backpack, scene.on_the_ground) == (["Potion"], [])


@pytest.mark.parametrize("closer", ["f", "escape", "mouse left", "pad select"])
def test_the_world_waits_for_the_map_and_closing_it_does_nothing_else(player, play, closer):
    scene = play(carrying=["Axe"])
    player.move(FIRST)
    player.tap("f")
    tick = scene.state.tick
    player.tap("enter", "x")
    assert player.view.shows_map and scene.state.tick == tick
    player.tap(closer)
    player.wait(0.3)
    assert scene.state.tick > tick and player.screen_name == "PlayScreen"
    assert (scene.backpack, scene.hero_tile) == (["Axe"], scene.tile("@"))


def test_a_chest_is_drawn_only_once_seen_and_then_one_click_opens_it(player, play, monkeypatch):
    scene = play("#" * 17 + "\n#@...x.......C..#\n" + "#" * 17)
    drawn = []
    monkeypatch.setattr(player.view.world.props, "draw_prop", lambda prop, *_: drawn.append(prop))
    player.app.draw()
    assert drawn == []
    for mark in "x@":
        player.click(scene.on_screen(mark))
        player.wait(1.2)
    assert drawn and scene.tile("C") not in scene.floor.in_view
    player.click(scene.on_screen("C"))
    player.wait_until(lambda: scene.id("C") in scene.floor.done, seconds=4)
