from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.crawl.scenes import Scene, only, refusals
from wickhollow.adventures.crawl.rules.commands import (
    Attack,
    ClickThing,
    CloseInventory,
    Drop,
    Equip,
    MoveItem,
    OpenInventory,
    Steer,
    Use,
    WalkTo,
)
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.events import CoinsGained, ItemEquipped
from wickhollow.adventures.crawl.rules.gear import max_health
from wickhollow.adventures.crawl.rules.grid import tile_at
from wickhollow.adventures.crawl.rules.loot import gain_coins
from wickhollow.adventures.crawl.rules.state import ARMOR_SLOT, WEAPON_SLOT
from wickhollow.core.geometry import Vec


def test_clicking_an_item_walks_there_and_puts_it_in_the_next_free_slot():
    scene = Scene("@....!", carrying=["Fud", None, "Fud"])
    scene.play(2, ClickThing(scene.id("!")))
    assert scene.hero.slots[1] == Item("Potion")
    assert scene.on_the_ground == []


def test_the_backpack_holds_20_and_the_next_item_drops_near_the_hero_inside_the_map():
    scene = Scene("!@!", carrying=["Fud"] * 19)
    assert refusals(scene.do(ClickThing(scene.floor.items[0].id))) == []
    assert refusals(scene.do(ClickThing(scene.floor.items[0].id))) == ["Your backpack is full"]
    assert len(scene.backpack) == 20
    (lying,) = scene.floor.items
    assert tile_at(lying.position) in scene.floor.walkable
    assert lying.position.distance_to(scene.hero.position) < 24


def test_monies_go_to_the_score_and_never_to_the_backpack():
    scene = Scene("@$", carrying=["Fud"] * 20)
    (gained,) = only(CoinsGained, scene.do(ClickThing(scene.id("$"))))
    assert scene.state.gold == gained.coins > 0
    assert "Monies" not in scene.backpack + scene.on_the_ground


def test_monies_are_1_to_10_coins():
    scene = Scene("@")
    gains = [gain_coins(scene.state, scene.content, Item("Monies"), Vec()) for _ in range(200)]
    assert {gain.coins for gain in gains} == set(range(1, 11))


def test_coins_are_scooped_up_in_passing_and_other_items_are_not():
    scene = Scene("@.$.!.x")
    scene.play(2, WalkTo(scene.point("x")))
    assert scene.state.gold > 0
    assert scene.on_the_ground == ["Potion"]


def test_coins_are_not_scooped_through_a_wall():
    scene = Scene("#@#\n#.#\n##$")
    scene.hero.position += Vec(2.9, 7)
    scene.floor.items[0].position += Vec(-3, -7)
    scene.play(1, holding=[Steer(Vec(0, 1))])
    assert scene.state.gold == 0


@pytest.mark.parametrize("item", ["Bow", "Full Plate", "Potion"])
@pytest.mark.parametrize("slot", [19, WEAPON_SLOT, ARMOR_SLOT, -1, 22])
def test_an_item_goes_only_where_it_fits_and_otherwise_stays_in_its_slot(item, slot):
    scene = Scene("@", carrying=[item])
    fits = slot == 19 or (item, slot) in [("Bow", WEAPON_SLOT), ("Full Plate", ARMOR_SLOT)]
    assert refusals(scene.do(MoveItem(0, slot))) == ([] if fits else ["That does not fit there"])
    assert scene.hero.slots.index(Item(item)) == (slot if fits else 0)


def test_a_swap_must_fit_both_ways():
    scene = Scene("@", weapon="Sword", carrying=["Potion", "Axe"])
    assert refusals(scene.do(MoveItem(WEAPON_SLOT, 0))) == ["That does not fit there"]
    assert only(ItemEquipped, scene.do(MoveItem(WEAPON_SLOT, 1))) == [ItemEquipped(Item("Axe"))]
    assert scene.backpack == ["Potion", "Sword"]


def test_equip_swaps_gear_in_and_puts_it_away():
    scene = Scene("@", weapon="Sword", carrying=["Axe +10", "Fud"])
    scene.do(Equip(0))
    assert (str(scene.hero.weapon), scene.backpack) == ("Axe +10", ["Sword", "Fud"])
    scene.do(Equip(WEAPON_SLOT))
    assert (scene.hero.weapon, scene.backpack) == (None, ["Sword", "Fud", "Axe +10"])
    assert refusals(scene.do(Equip(1), Equip(9))) == ["That cannot be equipped", "You have none"]


def test_armor_raises_maximum_health_but_changing_it_never_heals():
    scene = Scene("@", carrying=["Full Plate", "Potion"])
    scene.do(Equip(0))
    assert (scene.hero.health, max_health(scene.state, scene.content)) == (20, 40)
    scene.do(Use("Potion"))
    assert scene.hero.health == 40
    scene.do(Equip(ARMOR_SLOT), Equip(0))
    assert scene.hero.health == 20


def test_a_dropped_item_can_be_picked_up_again():
    scene = Scene(".@.", weapon="Axe +10")
    scene.do(Drop(WEAPON_SLOT))
    assert (scene.hero.weapon, scene.on_the_ground) == (None, ["Axe +10"])
    scene.play(1, ClickThing(scene.floor.items[0].id))
    assert scene.backpack == ["Axe +10"]


slots = st.integers(-1, 4) | st.integers(19, 22)
fiddling = st.builds(MoveItem, slots, slots) | st.builds(Equip, slots) | st.builds(Drop, slots)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.lists(fiddling, min_size=5, max_size=30))
def test_no_item_is_ever_lost_or_doubled(commands):
    items = ["Axe +1", "Bow", "Chain Shirt", "Full Plate", "Fud"] * 4
    scene = Scene(".@.", carrying=items)
    scene.do(OpenInventory(), *commands)
    carried = [str(item) for item in scene.hero.slots if item]
    assert Counter(carried + scene.on_the_ground) == Counter(items)
    assert scene.hero.weapon is None or scene.hero.weapon.kind in scene.content.weapons
    assert scene.hero.armor is None or scene.hero.armor.kind in scene.content.armor


def test_the_world_stands_still_while_the_inventory_is_open():
    scene = Scene("@....T", weapon="Bow", carrying=["Shield", "Axe"])
    scene.play(0.1, Use("Shield"), Attack())
    scene.do(OpenInventory())

    def world():
        return repr((scene.floor, scene.hero.position, scene.hero.buffs, scene.hero.cooldown))

    before = world()
    assert scene.play(5, holding=[Attack(), Steer(Vec(1, 0))]) == []
    scene.do(Equip(1))
    assert world() == before
    assert scene.hero.weapon == Item("Axe")
    scene.do(CloseInventory())
    assert world() != before
