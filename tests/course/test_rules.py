"""The Crawl's fixed rules, and the faults that such games have shipped, in the Little Crawl."""

import json
import shutil
from unittest.mock import MagicMock, patch

import pyray as rl
import pytest

from course.tools import pages
from course.tools.bot import middle

ESCAPE, KEY_I = rl.KeyboardKey.KEY_ESCAPE, rl.KeyboardKey.KEY_I
MONSTERS = {
    "Rat": (1, 0, "Claw", "MELEE", 1, 1),
    "Snek": (3, 10, "Bite", "MELEE", 2, 1),
    "Ghust": (2, 15, "Scare", "RANGED", 10, 5),
    "Troll": (30, 10, "Punch", "MELEE", 10, 1),
    "Tortile": (5, 18, "Headbut", "MELEE", 1, 15),
    "Blorb": (20, 10, "Eww", "MELEE", 15, 2),
    "DudeBro": (20, 10, "Rust", "MELEE", 20, 2),
    "Munk": (15, 14, "Chant", "RANGED", 25, 3),
    "Moderator": (50, 10, "Ray", "RANGED", 25, 3),
}
WEAPONS = {
    "Sword": ("MELEE", 0, 2, 1),
    "Really Cool Sword": ("MELEE", 2, 4, 1),
    "Awesome Sword": ("MELEE", 4, 6, 1),
    "Axe": ("MELEE", 1, 4, 1.5),
    "Mighty Axe": ("MELEE", 2, 6, 1.5),
    "Battle Fork": ("MELEE", 0, 2, 0.5),
    "Bow": ("RANGED", 0, 2, 0.25),
    "Bonkmaster 5000": ("MELEE", 5, 10, 3),
    "Dagger": ("MELEE", 0, 1, 0.75),
    "Throwing Daggers": ("RANGED", 0, 1, 0.75),
}


class Table:
    """A game with no window, and the moves that a player can make in it."""

    def __init__(self, crawl):
        self.crawl, self.game, self.menus = crawl, crawl.game.Game(), crawl.menus.Menus()
        self.hero, self.menus.stack = self.game.hero, []
        self.stand(200, 168)

    def stand(self, x, y):
        self.hero.position = self.hero.goal = rl.Vector2(x, y)

    def frame(self, mouse=(0, 0), clicked=False, key=0, held=False, focused=True):
        inputs = self.game, rl.Vector2(*mouse), clicked, key
        hands = {"is_mouse_button_down": lambda _: held, "is_window_focused": lambda: focused}
        with patch.multiple(rl, **hands):
            if not self.menus.handle_input(*inputs) and not self.menus.stack:
                self.crawl.interface.handle_input(*inputs)
                self.crawl.gameplay.update(self.game, 0.05)
        self.crawl.drawing.follow_hero(self.game)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.05)):
            self.frame()

    def on_screen(self, thing):
        return (
            thing.position.x - self.game.camera.target.x,
            thing.position.y - self.game.camera.target.y,
        )

    def click(self, thing, then_wait=0.0):
        self.frame(thing if isinstance(thing, tuple) else self.on_screen(thing), clicked=True)
        self.wait(then_wait)

    def button(self, name):
        buttons = self.crawl.interface.bar_buttons(self.game)
        return next((it for it in buttons if name == (it.item or it).name), None)

    def press(self, name):
        self.click(middle(self.button(name).area))

    def slot(self, number):
        return middle(self.crawl.interface.slot_area(number))

    def drag(self, slot, to):
        self.frame(self.slot(slot), clicked=True, held=True)
        self.frame(to)

    def give(self, slot, text):
        self.hero.slots[slot] = self.crawl.items.make_item(text)
        self.hero.add_up_gear()

    def carried(self):
        return {slot: item.name for slot, item in enumerate(self.hero.slots) if item}

    def monster(self, name, right, down=0, harmless=True):
        place = rl.Vector2(self.hero.position.x + right, self.hero.position.y + down)
        monster = self.crawl.monsters.Monster(
            self.crawl.monsters.find_species(name.lower()), place, 0
        )
        if harmless:
            monster.speed, monster.ready_at = 0, 999
        self.game.level.monsters.append(monster)
        return monster

    def props(self, name):
        return [it for it in self.game.level.props if it.name == name]

    def lying(self):
        return [it.item.name for it in self.game.level.drops]

    def tooltip(self, mouse):
        return self.crawl.interface.tooltip(self.game, rl.Vector2(*mouse))

    def choose(self, place):
        self.frame(middle(self.crawl.menus.choice_area(place)), clicked=True)


@pytest.fixture
def table(crawl):
    return Table(crawl)


# The hero and the screen


def test_the_hero_starts_with_20_health_and_nothing_else(table):
    table.frame()
    assert (table.hero.health, table.hero.defense, table.carried()) == (20, 0, {})


def test_death_shows_an_end_screen_and_a_click_returns_to_the_main_menu(table):
    table.monster("DudeBro", 20, harmless=False)
    table.wait(5)
    assert (table.hero.health, table.game.ending) == (0, "You have died.")
    assert [it.name for it in table.menus.stack] == ["END"]
    table.click((5, 5))
    assert table.menus.choices() == ["Start Game", "Options", "Quit"]


def test_escape_pauses_and_the_three_options_work(table):
    table.frame(key=ESCAPE)
    table.wait(1)
    assert table.game.clock == 0 and table.menus.choices() == ["Resume Game", "Options", "Quit"]
    table.choose(1)
    with patch.multiple(rl, toggle_borderless_windowed=MagicMock(), set_master_volume=MagicMock()):
        table.choose(0)
        table.choose(1)
        rl.toggle_borderless_windowed.assert_called_once()
        rl.set_master_volume.assert_called_once_with(0.8)
    assert table.menus.choices() == ["Fullscreen", "Volume: 80%", "Back"]
    table.choose(2)
    table.choose(0)
    assert table.menus.stack == []


def test_the_bar_shows_health_and_gold_and_every_button_has_a_tooltip(table, crawl):
    table.hero.health, table.hero.gold = 7, 123
    table.give(0, "Potion")
    pens = {name: MagicMock() for name in ("draw_box", "draw_meter", "draw_icon", "draw_text")}
    with patch.multiple(crawl.interface, **pens):
        crawl.interface.draw_bar(table.game)
    assert {"7 / 20", "123"} <= {call.args[0] for call in pens["draw_text"].call_args_list}
    for name, word in (("attack", "Attack"), ("inventory", "inventory"), ("Potion", "Heals 20")):
        assert word in table.tooltip(middle(table.button(name).area))


def test_the_camera_moves_only_when_the_hero_pushes_against_its_box(table):
    table.game.enter_floor(4)
    seen = []
    for x in (200, 310, 330, 200, 180):
        table.stand(x, 136)
        table.crawl.drawing.follow_hero(table.game)
        seen.append(table.game.camera.target.x)
    assert seen == [0, 0, 20, 20, 10]


# Walking and fighting


def test_a_click_walks_there_but_one_on_the_interface_does_not(table):
    table.click((150, 120), 2)
    table.click((300, 255), 1)
    table.frame(key=KEY_I)
    table.click((200, 60))
    table.frame(key=KEY_I)
    table.wait(1)
    assert table.on_screen(table.hero) == (150, 120)


def test_a_wall_stops_the_hero_who_slides_along_it(table):
    table.stand(180, 60)
    table.click((200, 5), 4)
    assert table.on_screen(table.hero) == pytest.approx((200, 54), abs=3)
    assert not table.hero.walking


def test_damage_is_weapon_plus_luck_minus_defense_for_both_sides_and_never_negative(table):
    def rolls(attacker, victim):
        return {table.crawl.gameplay.roll_damage(attacker, victim) for _ in range(1500)}

    troll = table.monster("Troll", 20)
    assert rolls(table.hero, troll) == {0}
    table.give(20, "Axe +15")
    table.give(21, "Chain Shirt")
    assert rolls(table.hero, troll) == set(range(16 - 3 - 10, 19 + 6 - 10 + 1))
    table.give(0, "Fury Potion")
    table.press("Fury Potion")
    assert max(rolls(table.hero, troll)) == 19 + 5 + 6 - 10
    assert rolls(troll, table.hero) == set(range(10 - 3 - 4, 10 + 6 - 4 + 1))


def test_a_melee_attack_hits_every_monster_in_its_radius(table):
    table.give(20, "Sword +20")
    trolls = [table.monster("Troll", right) for right in (20, -20, 40)]
    table.click((100, 100))
    assert [it.health < 30 for it in trolls] == [True, True, False]


def test_a_ranged_attack_hits_the_monster_under_the_cursor_again_and_again(table):
    table.give(20, "Bow +14")
    near, far = table.monster("Troll", 30), table.monster("Troll", 100)
    table.click(far, 6)
    assert (near.health, far.health, table.carried()) == (30, 0, {20: "Bow"})


@pytest.mark.parametrize(
    ("weapon", "mouse", "cursor"),
    [("Bow", (90, 90), "CROSSHAIR"), ("Bow", (90, 255), "ARROW"), ("Axe", (90, 90), "ARROW")],
)
def test_the_attack_cursor_shows_with_a_ranged_weapon_off_the_interface(
    table, weapon, mouse, cursor
):
    table.give(20, weapon)
    interface, icon = table.crawl.interface, MagicMock()
    with patch.multiple(interface, draw_bar=MagicMock(), draw_buttons=MagicMock(), draw_icon=icon):
        interface.draw(table.game, rl.Vector2(*mouse))
    assert icon.call_args.args[0] == getattr(interface, cursor)


def test_neither_fast_clicks_nor_a_new_weapon_beat_the_cooldown_which_greys_the_button(table):
    table.give(20, "Bonkmaster 5000")
    troll = table.monster("Troll", 20)
    table.press("attack")
    first = table.hero.attacked_at
    table.give(20, "Battle Fork")
    for _ in range(55):
        table.click(troll)
    assert table.hero.attacked_at == first > 0 and table.button("attack").greyed
    table.game.target = None
    table.wait(0.5)
    assert not table.button("attack").greyed


def test_a_monster_comes_once_it_sees_the_hero_and_attacks_in_range(table):
    far, near = (table.monster("Troll", right, harmless=False) for right in (150, -60))
    table.wait(0.5)
    assert (far.position.x, table.hero.health) == (350, 20) and near.position.x > 150
    table.wait(1)
    assert table.hero.health < 20


@pytest.mark.parametrize(("dodges", "is_hurt"), [(False, True), (True, False)])
def test_a_shot_can_be_dodged(table, dodges, is_hurt):
    table.monster("Ghust", 100, harmless=False)
    table.frame()
    table.click((200, 110) if dodges else (200, 168), 2)
    assert (table.hero.health < 20) == is_hurt


def test_a_dead_monster_leaves_a_corpse_and_loot_near_it(table):
    troll = table.monster("Troll", 60)
    table.crawl.gameplay.hurt(table.game, troll, 99)
    level = table.game.level
    assert (level.monsters, level.living_monsters()) == ([troll], []) and "Monies" in table.lying()
    assert all(rl.vector2_distance(it.position, troll.position) < 20 for it in level.drops)


@pytest.mark.parametrize("name", MONSTERS)
def test_the_monsters_numbers(table, name):
    monster = table.monster(name, 20)
    weapon = monster.weapon
    numbers = monster.health, monster.defense, weapon.name, weapon.kind.name, weapon.low
    assert (*numbers, weapon.cooldown) == MONSTERS[name]
    assert (monster.species.name, weapon.high) == (name, weapon.low)


@pytest.mark.parametrize("name", WEAPONS)
def test_the_weapons_numbers(crawl, name):
    item = crawl.items.make_item(name)
    assert (item.kind.name, item.low, item.high, item.cooldown) == WEAPONS[name]


# Items and the inventory


@pytest.mark.parametrize(
    ("name", "defense", "health"),
    [("Pleather Armor", 2, 20), ("Chain Shirt", 4, 30), ("Full Plate", 10, 40)],
)
def test_armor_raises_defense_and_health(table, name, defense, health):
    table.give(21, name)
    assert (table.hero.defense, table.hero.max_health) == (defense, health)


@pytest.mark.parametrize(("name", "heals"), [("Fud", 5), ("Potion", 20)])
def test_food_is_on_the_bar_while_carried_and_heals_once(table, name, heals):
    assert table.button(name) is None
    table.give(21, "Full Plate")
    table.give(3, name)
    table.hero.health = 1
    table.press(name)
    assert (table.hero.health, table.button(name)) == (1 + heals, None)


@pytest.mark.parametrize(("name", "gain"), [("Shield", (10, 0)), ("Fury Potion", (0, 5))])
def test_a_buff_lasts_30_seconds_of_play_and_a_second_click_wastes_nothing(table, name, gain):
    table.give(0, name)
    table.give(1, name)
    table.press(name)
    table.press(name)
    table.frame(key=KEY_I)
    table.wait(1)
    table.frame(key=KEY_I)
    table.game.clock += 29
    table.wait(0.5)
    assert ((table.hero.defense, table.hero.fury), table.carried()) == (gain, {1: name})
    table.wait(0.6)
    assert (table.hero.defense, table.hero.fury) == (0, 0)


def test_fireballs_do_10_to_the_nearest_monster(table):
    table.give(0, "Fireballs")
    trolls = [table.monster("Troll", right) for right in (90, 50, -70)]
    table.press("Fireballs")
    assert ([it.health for it in trolls], table.carried()) == ([30, 20, 30], {})


@pytest.mark.parametrize("name", ["Fud", "Fireballs"])
def test_an_item_that_would_do_nothing_is_kept(table, name):
    table.give(0, name)
    table.press(name)
    assert table.carried() == {0: name} and table.game.message


def take(table, name):
    drop = table.crawl.level.Drop(table.crawl.items.make_item(name), table.hero.position)
    table.game.level.drops.append(drop)
    table.click(drop)


def test_monies_add_1_to_10_gold_and_take_no_slot(table):
    amounts = set()
    for _ in range(100):
        table.hero.gold = 0
        take(table, "Monies")
        amounts.add(table.hero.gold)
    assert (amounts, table.carried()) == (set(range(1, 11)), {})


def test_an_item_takes_the_next_free_slot_of_20_and_then_drops_inside_the_map(table):
    table.stand(53, 101)  # in a corner
    table.give(1, "Axe")
    take(table, "Bow")
    assert table.carried() == {0: "Bow", 1: "Axe"}
    for _ in range(48):
        take(table, "Fud")
    level = table.game.level
    assert list(table.carried()) == list(range(20)) and len(level.drops) == 30
    for drop in level.drops:
        assert level.has_room(drop.position.x, drop.position.y)
        assert rl.vector2_distance(drop.position, table.hero.position) < 20


def test_loot_with_no_room_around_it_stays_where_it_fell(table):
    table.game.level.open_squares.clear()
    table.give(0, "Axe")
    table.crawl.gameplay.throw_away(table.game, 0)
    assert table.on_screen(table.game.level.drops[0]) == (200, 168)


@pytest.mark.parametrize(
    ("name", "fits"),
    [("Axe", {19, 20}), ("Bow", {19, 20}), ("Full Plate", {19, 21}), ("Fud", {19})],
)
@pytest.mark.parametrize("slot", [19, 20, 21])
def test_a_dragged_item_lands_only_where_it_fits(table, name, fits, slot):
    table.give(0, name)
    table.press("inventory")
    table.drag(0, table.slot(slot))
    assert table.carried() == {slot if slot in fits else 0: name}


def test_a_swap_cannot_put_food_in_the_weapon_slot(table):
    table.give(0, "Fud")
    table.give(20, "Axe")
    table.frame(key=KEY_I)
    table.drag(20, table.slot(0))
    assert table.carried() == {0: "Fud", 20: "Axe"}


def test_dragging_out_of_the_window_drops_but_between_slots_does_not(table):
    table.give(0, "Axe")
    table.frame(key=KEY_I)
    table.drag(0, (140, 60))
    assert table.carried() == {0: "Axe"}
    table.drag(0, (20, 60))
    assert (table.carried(), table.lying()) == ({}, ["Axe"])


@pytest.mark.parametrize("cut", [{"key": ESCAPE}, {"key": KEY_I}, {"focused": False}])
def test_a_drag_that_is_cut_short_loses_nothing(table, cut):
    table.give(0, "Axe")
    table.frame(key=KEY_I)
    table.frame(table.slot(0), clicked=True, held=True)
    table.frame((20, 60), **cut)
    table.menus.stack.clear()
    table.frame((20, 60), key=0 if table.game.inventory_open else KEY_I)
    assert (table.carried(), table.lying()) == ({0: "Axe"}, [])


def test_hovering_or_holding_an_item_shows_its_name_and_bonuses(table):
    table.give(0, "Chain Shirt +2")
    table.frame(key=KEY_I)
    hovered = table.tooltip(table.slot(0))
    table.frame(table.slot(0), clicked=True, held=True)
    assert hovered == table.tooltip((5, 5)) == "Chain Shirt +2\n+6 defense\n+10 health"


# The floors


def test_floor_1_has_a_sign_a_chest_with_a_potion_and_stairs(table):
    table.click(table.props("sign")[0], 1)
    assert "Click the chest when you are near" in table.game.message
    table.click(table.props("chest")[0], 1)
    assert "Potion" in table.lying()
    table.monster("Rat", 0, 40)
    table.click(table.props("stairs")[0], 3)
    assert (table.game.level.number, len(table.game.level.monsters), table.lying()) == (2, 1, [])


@pytest.mark.parametrize(
    ("floor", "weapon", "prizes"), [(2, "Dagger", ["Pleather Armor"]), (3, "Throwing Daggers", [])]
)
def test_on_a_training_floor_a_chest_opens_the_rats_door_and_its_death_the_next(
    table, floor, weapon, prizes
):
    table.game.enter_floor(floor)
    (first, second), (rat,) = table.props("side door"), table.game.level.monsters
    chest, *others = table.props("chest")
    table.crawl.gameplay.use_prop(table.game, first)
    assert not first.done and table.game.message == "It is locked."
    table.click(chest, 2)
    assert table.lying() == [weapon] and "weapon slot" in table.game.message
    assert first.done and not second.done
    table.click((first.position.x - 20, first.position.y), 1.5)
    assert not rat.walking
    table.click((first.position.x + 30, first.position.y), 5)
    assert rat.attacked_at > 0 and table.props("trigger")[0].done
    table.give(20, weapon + " +5")
    table.click(rat, 1)
    assert second.done and [it.loot for it in others] == prizes


def test_only_the_moderators_death_unlocks_the_chest_that_wins(table):
    table.game.enter_floor(5)
    rules, (chest,) = table.crawl.gameplay, table.props("final chest")
    for monster in sorted(table.game.level.monsters, key=lambda it: it.max_health):
        rules.use_prop(table.game, chest)
        assert not table.game.ending
        rules.hurt(table.game, monster, 99)
    rules.use_prop(table.game, chest)
    table.wait(2)
    assert "treasure" in table.game.ending and [it.name for it in table.menus.stack] == ["END"]


def test_every_monster_and_item_is_on_some_floor(crawl):
    levels = [crawl.level.Level(number) for number in range(6)]
    assert {it.species.name for level in levels for it in level.monsters} == set(MONSTERS)
    loot = ",".join(prop.loot for level in levels for prop in level.props if "chest" in prop.name)
    found = {it.name for it in crawl.items.roll_loot(loot)} | set(crawl.items.LOOT_TABLES["poor"])
    assert found == {it.name for it in crawl.items.ITEMS}


@pytest.fixture
def own_floor(crawl, tmp_path, monkeypatch):
    """Loads the reader's floor, with a chest added as a person might type it."""
    shutil.copytree(pages.PROGRAM / "assets" / "floors", tmp_path / "floors")
    monkeypatch.setattr(crawl.level, "ASSETS", tmp_path)

    def load(name):
        file = tmp_path / "floors" / "floor_0.json"
        data = json.loads(file.read_bytes())
        props = next(it for it in data["layers"] if it["name"] == "props")
        chest = {"name": name, "properties": [{"name": "Loot ", "value": " axe + 10 ,Rich,"}]}
        props["objects"].append(props["objects"][0] | chest)
        props["name"] = " Props"
        file.write_text(json.dumps(data, indent=1), encoding="utf-8-sig", newline="\r\n")
        return crawl.level.Level(0)

    return load


def test_letter_case_spaces_and_a_bom_do_not_matter_in_a_floor(crawl, own_floor):
    chest = own_floor(" Chest ").props[-1]
    axe = crawl.items.roll_loot(chest.loot)[0]
    assert (chest.name, axe.name, axe.bonus) == ("chest", "Axe", 10)


def test_a_misspelt_prop_is_named(own_floor):
    with pytest.raises(ValueError, match="no prop called 'chets'"):
        own_floor("chets")


@pytest.mark.parametrize("data", [b"", b'{"width": 30,\n oops}', b"\x89PNG\xff"])
def test_a_damaged_floor_is_named_with_no_traceback(crawl, own_floor, tmp_path, data):
    (tmp_path / "floors" / "floor_0.json").write_bytes(data)
    with pytest.raises(SystemExit, match=r"floor_0\.json is damaged"):
        crawl.level.Level(0)


@pytest.mark.parametrize(
    "slip", [{"name": "wall"}, {"data": [193] * 30 * 15}], ids=["name", "tile"]
)
def test_a_hero_who_could_never_take_a_step_is_told_why(crawl, own_floor, tmp_path, slip):
    file = tmp_path / "floors" / "floor_0.json"
    data = json.loads(file.read_bytes())
    next(it for it in data["layers"] if it["name"] == "walls").update(slip)
    file.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(ValueError, match="start is in a wall, or no layer is named 'walls'"):
        crawl.level.Level(0).start()
