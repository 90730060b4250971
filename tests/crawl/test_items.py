import pytest

from tests.crawl.scenes import Scene, only, refusals, thing
from wickhollow.adventures.crawl.rules.commands import (
    Attack,
    ClickThing,
    Drop,
    Interact,
    OpenInventory,
    Use,
    WalkTo,
)
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.events import BuffEnded, MonsterHit
from wickhollow.adventures.crawl.rules.gear import defense_of
from wickhollow.adventures.crawl.rules.inventory import action_bar


@pytest.mark.parametrize(
    ("item", "before", "after"), [("Fud", 3, 8), ("Potion", 3, 23), ("Potion", 39, 40)]
)
def test_healing_uses_the_item_up(item, before, after):
    scene = Scene("@", armor="Full Plate", carrying=[item])
    scene.hero.health = before
    scene.do(Use(item))
    assert (scene.hero.health, scene.backpack) == (after, [])


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        ("Fud", "You are at full health"),
        ("Potion", "You are at full health"),
        ("Fireballs", "No enemy in view"),
        ("Axe", "That cannot be used"),
    ],
)
def test_an_item_that_would_be_wasted_is_kept(item, reason):
    scene = Scene("@#r", carrying=[item])
    assert refusals(scene.do(Use(item))) == [reason]
    assert scene.backpack == [item]


def test_only_what_is_carried_can_be_used():
    scene = Scene("@", carrying=["Shield", "Fud", "Shield"])
    assert refusals(scene.do(Use("Potion"), Use("Shield", slot=1))) == ["You have none"] * 2
    scene.do(Use("Shield", slot=2))
    assert scene.hero.slots[:3] == [Item("Shield"), Item("Fud"), None]


@pytest.mark.parametrize("item", ["Fud", "Shield", "Fury Potion", "Fireballs"])
def test_two_quick_clicks_use_one_item(item):
    scene = Scene("@..t", carrying=[item] * 2)
    scene.hero.health = 1
    scene.play(0.25, Use(item), Use(item))
    scene.do(Use(item))
    assert scene.backpack == [item]


def test_in_the_inventory_food_can_be_eaten_twice_but_no_effect_is_paid_for_twice():
    scene = Scene("@..r", carrying=["Fud", "Shield", "Fireballs"] * 2)
    scene.hero.health = 1
    scene.do(OpenInventory())
    for item in ["Fud", "Shield", "Fireballs"] * 2:
        scene.play(0.5, Use(item))
    assert scene.backpack == ["Shield", "Fireballs"]


def test_a_shield_gives_10_defense_for_30_seconds():
    scene = Scene("@", armor="Pleather Armor", carrying=["Shield"])
    assert not only(BuffEnded, scene.play(30 - 1 / 60, Use("Shield")))
    assert defense_of(scene.hero, scene.content) == 12
    assert scene.do() == [BuffEnded("Shield")]
    assert defense_of(scene.hero, scene.content) == 2


def test_fury_adds_5_damage():
    scene = Scene("@T", carrying=["Fury Potion"], luck=6)
    (hit,) = only(MonsterHit, scene.do(Use("Fury Potion"), Attack()))
    assert hit.blow.damage == 0 + 5 + 6 - 10


def test_fireballs_do_10_damage_to_the_nearest_enemy_whatever_its_defense():
    scene = Scene("T......@...M", carrying=["Fireballs"])
    scene.play(0.5, Use("Fireballs"))
    assert (scene.monster("T").health, scene.monster("M").health) == (30, 5)
    assert scene.backpack == []


def test_the_action_bar_counts_usable_items_in_one_order():
    scene = Scene("@", carrying=["Fireballs", "Axe", "Fud", "Fireballs"])
    assert list(action_bar(scene.state, scene.content).items()) == [("Fud", 1), ("Fireballs", 2)]


def test_a_refused_pick_up_opens_no_door_and_a_later_one_does():
    legend = {"p": thing("item", kind="Potion", opens="=")}
    scene = Scene("#######\n#@p..=#\n#######", legend, carrying=["Fud"] * 20)
    assert refusals(scene.do(Interact())) == ["Your backpack is full"]
    assert scene.id("=") not in scene.floor.done
    scene.hero.slots[3] = None
    scene.play(1, ClickThing(scene.id("p")))
    assert scene.id("=") in scene.floor.done


def test_a_full_backpack_does_not_keep_the_interact_key_from_the_stairs():
    scene = Scene("#####\n#!@>#\n#####", carrying=["Fud"] * 20)
    scene.do(Interact())
    assert scene.state.won


def test_the_interact_key_takes_back_a_dropped_item_only_after_a_walk():
    scene = Scene("#########\n#@.....x#\n#########", carrying=["Axe"])
    scene.do(Drop(0), Interact())
    assert scene.on_the_ground == ["Axe"]
    scene.play(2, WalkTo(scene.point("x")))
    scene.play(2, WalkTo(scene.point("@")))
    scene.do(Interact())
    assert scene.backpack == ["Axe"]
