"""The Crawl's real screens, on small drawn floors."""

import pytest

from tests.crawl.scenes import NUMBERS, Scene, thing
from wickhollow.adventures.crawl import ADVENTURE
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.state import ARMOR_SLOT, WEAPON_SLOT
from wickhollow.adventures.crawl.view import bar, keys, props, words
from wickhollow.adventures.crawl.view.camera import FREE_AREA, HEADROOM, Camera
from wickhollow.adventures.crawl.view.inventory import ALCOVE, SLOT_AREAS, WINDOW
from wickhollow.adventures.crawl.view.overlay import HERO_PLATE, MAP
from wickhollow.adventures.crawl.view.world import HERO_BODY
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.relics import Powers, Relic
from wickhollow.media import widgets
from wickhollow.media.bindings import Action
from wickhollow.media.stage import Cursor
from wickhollow.shell.run import Run

ROOM = """
    #########
    #.......#
    #.@...x.#
    #.......#
    #########
"""
FIRST, SECOND = SLOT_AREAS[0].center, SLOT_AREAS[1].center
OUTSIDE = Vec(30, 30)


@pytest.fixture
def play(player):
    def play(picture=ROOM, legend=None, **hero):
        scene = Scene(picture, legend, **hero)
        tilemap = scene.content.floors["scene.tmx"].tilemap
        tilemap.layers, tilemap.tiles = [], {}  # a drawn floor has no pictures
        player.play(Run(ADVENTURE, scene.content, scene.state, is_trial=True))
        scene.on_screen = lambda mark: player.view.world.camera.to_screen(scene.point(mark))
        return scene

    return play


def test_the_camera_moves_only_when_the_hero_pushes_against_its_rectangle():
    hero = Vec(1000, 1000)
    camera = Camera(Vec(2000, 2000), hero)
    start = camera.corner
    camera.follow(hero + Vec(FREE_AREA.width / 2, -FREE_AREA.height / 2))
    assert camera.corner == start
    camera.follow(hero + Vec(FREE_AREA.width / 2 + 10, 0))
    assert camera.corner == start + Vec(10, 0)
    camera.follow(Vec(0, 0))
    assert camera.corner == Vec(0, 0)


def test_the_camera_keeps_the_whole_of_a_boss_on_screen_as_the_hero_walks_up_to_him():
    boss = Vec(1000, 700)
    camera = Camera(Vec(2000, 2000), Vec(1000, 1000))
    for y in range(1000, 700, -1):
        camera.make_room(Vec(1000, y), boss, pace=1)
        camera.follow(Vec(1000, y))
        assert y - boss.y > 140 or camera.to_screen(boss).y >= HEADROOM


def test_the_moderators_ray_leaves_his_eye_and_sinks_to_the_heros_chest(player, play):
    scene = play("##########\n#M......@#\n##########", {"M": thing("monster", kind="Moderator")})
    player.wait_until(lambda: scene.state.floor.shots)
    shot, world = scene.state.floor.shots[0], player.view.world
    assert world.creatures.height_of(shot, shot.position).distance_to(Vec(8, -43)) < 4
    assert world.creatures.height_of(shot, scene.hero.position).distance_to(Vec(0, -9)) < 0.01


def test_every_action_can_be_rebound():
    actions = [it for it in vars(keys).values() if isinstance(it, Action)]
    assert [it for it in actions if it not in keys.ACTIONS] == [], "add these to ACTIONS in keys.py"


def test_a_misspelt_picture_of_a_prop_is_told_as_the_crawl_opens(play, monkeypatch):
    monkeypatch.setattr(props, "look_of", lambda prop: props.Look("chest", "fountian"))
    with pytest.raises(LookupError, match="has no 'fountian': mend `look_of`"):
        play()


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


def test_a_sign_shows_its_text_when_the_hero_is_near(player, play):
    scene = play("##########\n#@....x?.#\n##########")
    assert player.view.overlay.note == ""
    player.click(scene.on_screen("x"))
    player.wait(1.5)
    assert player.view.overlay.note == "Keep out"


def test_tooltips_say_what_a_weapon_can_do_and_compare_it_with_the_one_in_hand():
    scene = Scene("#@..t#", weapon="Sword +8", carrying=["Mighty Axe +11"])
    about = [text for text, _ in words.about_thing(scene.state, scene.content, scene.monster("t"))]
    assert about[:3] == ["Tortile", "All shell. Bring something heavy.", "Health 5/5 · Defense 18"]
    assert about[4:] == ["Your Sword +8: no damage", "▲ Press {weapon} for your Mighty Axe +11"]
    axe = [text for text, _ in words.about_item(scene.state, scene.content, scene.hero.slots[0])]
    assert axe[:3] == ["Mighty Axe +11", "Damage 13–17 ▲ 6 harder", "Every 1.5 s ▼ 0.5 s slower"]
    assert axe[-1] == "Tortile: 0.5 a second ▲ 0.5"  # 0.7 a blow, every 1.5 s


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


def test_no_number_hides_the_hero(player, play):
    scene = play("#####\n#.@.#\n#...#\n#.t.#\n#####", weapon="Sword")
    shown = 0
    for _ in range(120):
        player.tap("space")
        body = HERO_BODY.moved(scene.hero.position).inset(1)
        texts = player.view.world.effects.texts
        shown += len(texts)
        for text in texts:
            corner = text.position - Vec(text.width / 2, text.font.height)
            assert not body.overlaps(Rect(corner.x, corner.y, text.width, text.font.height))
    assert shown


def test_a_tooltip_keeps_off_the_text_of_a_sign(player, play, monkeypatch):
    play("#####\n#@?.#\n#####", {"?": thing("sign", text="Read all of me. " * 8)})
    plates, frame = [], widgets.frame
    monkeypatch.setattr(widgets, "frame", lambda *it: plates.append(it[1]) or frame(*it))
    player.move(bar.ATTACK_BUTTON.center)
    player.app.draw()
    paper = player.view.overlay.paper
    assert plates[-1] != paper and not plates[-1].overlaps(paper)


def test_the_view_forgets_a_shot_that_has_ended(player, play):
    scene = play("#########\n#@......#\n#########", weapon="Bow")
    player.press("space")
    player.wait(1)
    remembered = len(player.view.world.memory.latest)
    player.wait(2)
    assert scene.floor.last_id < -8 and len(player.view.world.memory.latest) == remembered


def test_every_item_and_monster_has_a_line_of_description():
    kinds = NUMBERS.items | NUMBERS.monsters
    assert [name for name, kind in kinds.items() if not kind.description] == []


def test_the_plate_of_a_hero_from_the_town_tells_what_came_along_and_takes_no_click(player, play):
    relics = (Relic("Captive Star", Powers(warning_boon=40, extra_strikes=1)),)
    setup = Setup(1, hero_name="Mage", health_boon=30, damage_boon=-10, relics=relics)
    assert [text for text, _ in words.about_hero(setup)] == [
        "Mage",
        "Health ▲ 30% more",
        "Damage ▼ 10% less",
        "Captive Star: makes every wind-up and warning 40% longer",
    ]
    scene = play(hero_name="Mage")
    player.click(HERO_PLATE.center)
    assert scene.hero.path == []


@pytest.mark.parametrize("corner", [(1, 6), (1, 17), (37, 2)])
def test_no_panel_hides_a_hero_in_a_corner_of_the_screen(player, play, monkeypatch, corner):
    rows = [["."] * 40 for _ in range(20)]
    x, y = corner
    rows[y][x : x + 2] = "@t"
    relics = (Relic("Frozen Heart", Powers(second_wind=25)),) * 2
    play("\n".join(map("".join, rows)), hero_name="Mage", relics=relics)
    plates, frame = [], widgets.frame
    monkeypatch.setattr(widgets, "frame", lambda *it: plates.append(it[1]) or frame(*it))
    player.app.media.snapshots.forget()
    player.app.draw()
    hero = player.view.world.hero_on_screen()
    assert plates and not any(plate.overlaps(HERO_BODY.moved(hero)) for plate in plates)
    assert not player.view.is_on_interface(hero)


def test_the_inventory_leaves_a_lesson_in_sight(player, play):
    play()
    player.view.overlay.tell("Drag the Dagger onto the hero, and then go and see the Rat. " * 5)
    player.tap("i")
    player.app.draw()
    assert not player.view.overlay.paper.overlaps(WINDOW)
