"""What the Crawl's screen shows, on small drawn floors."""

import pytest

from tests.crawl.scenes import NUMBERS, Scene, thing
from wickhollow.adventures.crawl.map_objects import PROP_KINDS
from wickhollow.adventures.crawl.view import bar, props, words
from wickhollow.adventures.crawl.view.camera import FREE_AREA, HEADROOM, Camera
from wickhollow.adventures.crawl.view.inventory import WINDOW
from wickhollow.adventures.crawl.view.names import prop_sheet
from wickhollow.adventures.crawl.view.overlay import HERO_PLATE, MINIMAP
from wickhollow.adventures.crawl.view.world import HERO_BODY
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.relics import Powers, Relic
from wickhollow.media import widgets


def watch_plates(monkeypatch):
    """A list that gains the area of each frame that is drawn from now on."""
    plates, frame = [], widgets.frame
    monkeypatch.setattr(widgets, "frame", lambda *it: plates.append(it[1]) or frame(*it))
    return plates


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


def test_a_misspelt_picture_of_a_prop_is_told_as_the_crawl_opens(play, monkeypatch):
    monkeypatch.setattr(props, "look_of", lambda prop: props.Look("chest", "fountian"))
    with pytest.raises(LookupError, match="has no 'fountian': mend `look_of`"):
        play()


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
    plates = watch_plates(monkeypatch)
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
    plates = watch_plates(monkeypatch)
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


def test_the_row_of_weapons_keeps_off_a_lesson(player, play, monkeypatch):
    play(weapon="Dagger", carrying=["Throwing Daggers"])
    player.view.overlay.tell("Press {weapon} to change weapon. " * 4)
    player.tap("q")
    plates = watch_plates(monkeypatch)
    player.app.draw()
    paper = player.view.overlay.paper
    row = [it for it in plates if it.width == bar.ATTACK_BUTTON.width and it.y < bar.BAR.y]
    assert len(row) == 2 and not any(slot.overlaps(paper) for slot in row)


def test_a_sign_that_was_read_is_left_behind(player, play):
    scene = play("##########\n#?@.....x#\n##########")
    player.tap("e")
    player.click(scene.on_screen("x"))
    player.wait(1)
    assert player.view.overlay.note == ""


@pytest.mark.parametrize(("spare", "shows"), [("Chain Shirt", True), ("Pleather Armor", False)])
def test_the_backpack_tells_of_better_armor(player, play, spare, shows):
    play(armor="Pleather Armor", carrying=["Fud", spare])
    assert player.view.bar.has_better_armor() == shows


@pytest.mark.parametrize("lock", [thing("door"), thing("stage", monster="r")])
def test_the_maps_show_a_monster_out_of_view_if_a_known_lock_waits_for_it(player, play, lock):
    legend = {"m": thing("monster", kind="Rat", opens="D"), "D": lock}
    scene = play("#########\n#D.@#m.r#\n#########", legend)
    assert player.view.overlay.minimap.monsters() == [scene.monster("m")]


@pytest.mark.parametrize(
    ("row", "news"), [("#L@.D.#", "A gate opens"), ("#L@#D.#", "A gate opens, somewhere")]
)
def test_news_says_when_it_happened_out_of_sight(player, play, row, news):
    play(f"#######\n{row}\n#######", {"L": thing("lever", opens="D"), "D": thing("door")})
    player.tap("e")
    assert [it.text for it in player.view.world.effects.texts] == [news]


def test_each_look_of_a_lever_has_its_pictures(player, play):
    looks = PROP_KINDS["lever"].looks
    for name in looks:
        scene = play("####\n#@L#\n####", {"L": thing("lever", look=name)})
        look = player.view.world.props.looks[scene.id("L")]
        assert look.picture == name
        assert look.done_picture in prop_sheet(player.app.media, name).animations
    assert "bell" in looks


def test_words_that_make_way_for_the_hero_stay_on_screen(player, play):
    scene = play("\n".join(["." * 50] * 8 + ["......@" + "." * 43] + ["." * 50] * 8))
    world = player.view.world
    world.effects.say("A wall gives way, somewhere", scene.hero.position - Vec(1, 0), (0, 0, 0, 0))
    player.tick()
    (text,) = world.effects.texts
    assert world.camera.to_screen(text.position).x >= text.width / 2
    assert text.position.y <= HERO_BODY.moved(scene.hero.position).y


@pytest.mark.parametrize(("row", "makes_way"), [(2, True), (12, False)])
def test_the_minimap_hides_no_monster(player, play, row, makes_way):
    rows = [["."] * 40 for _ in range(20)]
    rows[8][33], rows[row][36] = "@", "t"
    play("\n".join(map("".join, rows)))
    assert (player.view.overlay.minimap.area() != MINIMAP) == makes_way


@pytest.mark.parametrize(("row", "is_aside"), [("#@..C..t#", True), ("#@..C...#", False)])
def test_in_a_fight_every_tooltip_goes_to_a_corner(player, play, monkeypatch, row, is_aside):
    scene = play(f"#########\n{row}\n#########")
    places = []
    monkeypatch.setattr(widgets, "tooltip", lambda _, __, about, **___: places.append(about))
    player.move(scene.on_screen("C"))
    player.app.draw()
    assert (places[-1] == player.view.free_corner()) == is_aside


def test_a_lock_names_what_it_waits_for_by_its_label():
    lever = thing("lever", opens="D", label="East lever")
    scene = Scene("#L@.D#", {"L": lever, "D": thing("door")})
    door = scene.content.floors["scene.tmx"].props[scene.id("D")]
    assert words.what_unlocks(scene.state, scene.content, door) == "Pull: East lever"


def test_a_lock_that_waits_for_a_later_wave_tells_of_this_one(player, play):
    legend = {
        "a": thing("monster", kind="Snek", opens="b"),
        "b": thing("monster", kind="Troll", opens="D"),
        "D": thing("door"),
    }
    scene = play("#########\n#D.@#a.b#\n#########", legend)
    door = scene.content.floors["scene.tmx"].props[scene.id("D")]
    assert words.what_unlocks(scene.state, scene.content, door) == "Slay the Snek"
    assert player.view.overlay.minimap.monsters() == [scene.monster("a")]
