"""Walks the floors that ship with the game."""

from functools import cache

import pytest

from tests.crawl.scenes import shipped
from wickhollow.adventures.crawl.rules.content import Item
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.gear import odds_against, odds_from
from wickhollow.adventures.crawl.rules.grid import beside
from wickhollow.adventures.crawl.rules.paths import flood
from wickhollow.adventures.crawl.rules.state import ARMOR_SLOT
from wickhollow.core.adventure import Setup

FLOORS = range(1, 9)
MAIN_WEAPONS = {
    *("Sword", "Really Cool Sword", "Awesome Sword", "Axe", "Mighty Axe"),
    *("Battle Fork", "Bow", "Bonkmaster 5000"),
}


def plan(number):
    return shipped().floors[f"floor_{number}.tmx"]


def props(number, kind):
    return [prop for prop in plan(number).props.values() if prop.kind.name == kind]


def chest_loot(number):
    return [item for chest in props(number, "chest") for item in chest.loot.always]


def within_reach(number, done):
    """The ids of all that the hero can walk up to, once the things in `done` are done."""
    floor = plan(number)
    shut = {
        prop.tile
        for prop in floor.props.values()
        if prop.kind.name in ("chest", "sign")
        or (prop.kind.name == "door" and not done.issuperset(prop.openers))
    }
    tiles = {tile for ring in flood(floor.start, floor.walkable - shut, {}) for tile in ring}
    things = [*floor.props.values(), *floor.monsters.values(), *floor.items.values()]
    return {one.id for one in things if not tiles.isdisjoint((one.tile, *beside(one.tile)))}


def walk(number, can_do):
    """All that gets done on a floor by a hero who does everything that `can_do` allows."""
    done, floor = set(), plan(number)
    while True:
        locked = {prop.id for prop in floor.props.values() if not done.issuperset(prop.openers)}
        new = {id for id in within_reach(number, done) - locked - done if can_do(id)}
        if not new:
            return done
        done |= new


def exit_of(number):
    (way_out,) = [p for p in plan(number).props.values() if p.kind.name == "stairs" or p.final]
    return way_out


@cache
def fresh():
    return new_game(shipped(), Setup(seed=0))


@cache
def odds(weapon, monster_kind):
    return odds_against(fresh(), shipped(), monster_kind, weapon)


@cache
def unavoidable_loot(number):
    """The loot of each chest without which the floor cannot be left."""
    return [
        item
        for chest in props(number, "chest")
        if exit_of(number).id not in walk(number, lambda id, chest=chest: id != chest.id)
        for item in chest.loot.always
    ]


def test_eight_floors_lead_from_one_to_the_next():
    assert len(shipped().floors) == 8
    assert [exit_of(number).to for number in FLOORS] == [
        *(f"floor_{number}.tmx" for number in range(2, 9)),
        "",
    ]


@pytest.mark.parametrize("number", FLOORS)
def test_everything_on_a_floor_can_be_reached(number):
    floor = plan(number)
    assert walk(number, lambda _: True) == {*floor.props, *floor.monsters, *floor.items}


@pytest.mark.parametrize("number", FLOORS[1:])
def test_no_floor_after_the_first_can_be_run_through_without_a_fight(number):
    assert exit_of(number).id not in walk(number, lambda id: id not in plan(number).monsters)


@pytest.mark.parametrize("number", FLOORS[1:])
def test_a_weapon_that_hurts_a_monster_is_always_found_before_it(number):
    """Only chests that cannot be skipped count, and on this floor only the one at the start."""
    floor = plan(number)
    at_the_start = within_reach(number, set())
    assert not at_the_start & floor.monsters.keys()
    found = [item for earlier in range(1, number) for item in unavoidable_loot(earlier)]
    for chest in props(number, "chest"):
        if chest.id in at_the_start:
            found += [item for item in chest.loot.always if item in unavoidable_loot(number)]
    weapons = [item for item in found if item.kind in shipped().weapons]
    for monster in floor.monsters.values():
        assert max(odds(weapon, monster.kind).chance for weapon in weapons) >= 0.2, monster


def test_armor_that_survives_a_munk_comes_before_the_first_munk():
    number = next(n for n in FLOORS if any(m.kind == "Munk" for m in plan(n).monsters.values()))
    sure = [item for earlier in range(1, number) for item in unavoidable_loot(earlier)]
    state = new_game(shipped(), Setup(seed=0))
    state.hero.slots[ARMOR_SLOT] = armor = [i for i in sure if i.kind in shipped().armor][-1]
    assert odds_from(state, shipped(), "Munk").most < 20 + shipped().armor[armor.kind].health


def test_every_monster_and_item_appears():
    monsters = {monster.kind for number in FLOORS for monster in plan(number).monsters.values()}
    assert monsters == set(shipped().monsters)
    items = {item.kind for number in FLOORS for item in chest_loot(number)}
    assert items - set(shipped().keys) == set(shipped().items) - {"Fists", *shipped().keys}


def test_each_main_weapon_is_the_best_at_some_point_and_none_throughout():
    content, found, ever_best = shipped(), [], set()

    def seconds_to_kill(weapon, kind):
        chances = odds(weapon, kind)
        if not chances.chance:
            return float("inf")
        attacks = max(1 / chances.chance, content.monsters[kind].health / chances.average)
        return attacks * content.weapons[weapon.kind].cooldown

    for number in FLOORS[3:]:
        best_here = set()
        gate_first = sorted(chest_loot(number), key=lambda i: i not in unavoidable_loot(number))
        for weapon in [item for item in gate_first if item.kind in MAIN_WEAPONS]:
            found.append(weapon)
            for kind in {monster.kind for monster in plan(number).monsters.values()}:
                best_here.add(min(found, key=lambda one: seconds_to_kill(one, kind)).kind)
        assert len(best_here) > 1
        ever_best |= best_here
    assert ever_best == MAIN_WEAPONS


def test_floor_1_is_one_room_with_a_potion_a_sign_and_tips():
    assert plan(1).tips and not plan(1).monsters and not props(1, "door")
    assert chest_loot(1) == [Item("Potion")]
    assert any("click" in sign.text.lower() for sign in props(1, "sign"))


@pytest.mark.parametrize(
    ("number", "weapon", "reward"),
    [(2, "Dagger", [Item("Pleather Armor")]), (3, "Throwing Daggers", [])],
)
def test_a_training_floor_goes_from_chest_to_rat_to_stairs(number, weapon, reward):
    assert chest_loot(number) == [Item(weapon), *reward]
    chest = props(number, "chest")[0]
    (rat,) = plan(number).monsters.values()
    assert rat.kind == "Rat" and "{inventory}" in chest.text
    assert rat.id in within_reach(number, {chest.id}) - within_reach(number, set())
    last_room = within_reach(number, {chest.id, rat.id}) - within_reach(number, {chest.id})
    assert {exit_of(number).id, *(one.id for one in props(number, "chest")[1:])} <= last_room


def test_the_moderator_holds_the_last_chest():
    assert [plan(8).monsters[id].kind for id in exit_of(8).openers] == ["Moderator"]


def test_some_floors_are_larger_than_the_screen():
    assert any(plan(number).tilemap.width * 16 > 640 for number in FLOORS)
