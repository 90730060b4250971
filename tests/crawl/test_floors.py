"""Walks the floors that ship with the game."""

from functools import cache, partial
from itertools import product

import pytest

from tests.crawl.scenes import shipped
from wickhollow.adventures.crawl.rules.chance import as_drawn
from wickhollow.adventures.crawl.rules.content import HARD, Item
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.gear import odds_against, odds_from
from wickhollow.adventures.crawl.rules.grid import beside
from wickhollow.adventures.crawl.rules.paths import flood
from wickhollow.adventures.crawl.rules.state import ARMOR_SLOT
from wickhollow.core.adventure import Setup

FLOORS = range(1, 9)
DEEP_FLOORS = FLOORS[3:]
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


@cache
def layouts(number):
    """The floor as a few seeds draw it, in an ordinary run and in a hard one."""
    setups = [Setup(seed, modes=modes) for seed in range(3) for modes in ((), (HARD,))]
    return [as_drawn(plan(number), setup) for setup in setups]


def things_on(floor):
    return floor.props | floor.monsters | floor.items


def is_ready(floor, thing, done):
    """Its wire is done, and the key that it wants has turned up. `check` sees to spent keys."""
    keys = [it.item for it in floor.items.values() if it.id in done]
    keys += [item for it in floor.props.values() if it.id in done for item in it.loot.always]
    wanted = getattr(thing, "wants", "")
    if boss := getattr(thing, "monster", 0):
        return boss in done
    return done.issuperset(thing.openers) and (not wanted or Item(wanted) in keys)


def within_reach(floor, done):
    """The ids of all that the hero can walk up to, once the things in `done` are done."""
    ground, starts = set(floor.walkable), [floor.start]
    for prop in floor.props.values():
        if prop.kind.gives_way and is_ready(floor, prop, done):
            ground.update(prop.tiles)
        elif prop.kind.blocks_walking:
            ground.difference_update(prop.tiles)
        elif prop.landing and prop.id in done:
            starts.append(prop.landing)
    tiles = set()
    for start in starts:
        if start not in tiles:
            tiles.update(tile for ring in flood(start, ground, {}) for tile in ring)
    things = things_on(floor).values()
    return {one.id for one in things if not tiles.isdisjoint((one.tile, *beside(one.tile)))}


def walk(floor, can_do=lambda id: True):
    """All that gets done on a floor by a hero who does everything that `can_do` allows."""
    done, things = set(), things_on(floor)
    while True:
        near = within_reach(floor, done) - done
        new = {id for id in near if can_do(id) and is_ready(floor, things[id], done)}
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


def seconds_to_kill(weapon, kind):
    chances = odds(weapon, kind)
    if not chances.chance:
        return float("inf")
    attacks = max(1 / chances.chance, shipped().monsters[kind].health / chances.average)
    return attacks * shipped().weapons[weapon.kind].cooldown


@cache
def unavoidable_loot(number):
    """The loot of each chest without which the floor cannot be left."""
    floor = layouts(number)[0]
    return [
        item
        for chest in props(number, "chest")
        if exit_of(number).id not in walk(floor, lambda id, chest=chest: id != chest.id)
        for item in chest.loot.always
    ]


def lockers(number):
    return [chest for chest in props(number, "chest") if chest.wants == "Brass Key"]


def weapons_in(chests):
    return [item for it in chests for item in it.loot.always if item.kind in shipped().weapons]


def monster_kinds(number):
    return {monster.kind for monster in plan(number).monsters.values()}


def test_eight_floors_lead_from_one_to_the_next():
    assert len(shipped().floors) == 8
    assert [exit_of(number).to for number in FLOORS] == [
        *(f"floor_{number}.tmx" for number in range(2, 9)),
        "",
    ]


@pytest.mark.parametrize("number", FLOORS)
def test_everything_on_a_floor_can_be_reached(number):
    for floor in layouts(number):
        assert walk(floor) == things_on(floor).keys()


@pytest.mark.parametrize("number", FLOORS[1:])
def test_no_floor_after_the_first_can_be_run_through_without_a_fight(number):
    for floor in layouts(number):
        assert exit_of(number).id not in walk(floor, lambda id: id not in plan(number).monsters)


@pytest.mark.parametrize("number", FLOORS[1:])
def test_a_weapon_that_hurts_a_monster_is_always_found_before_it(number):
    """Whichever lockers are chosen. On this floor, only what is in the first room counts."""
    floor = layouts(number)[1]
    at_the_start = within_reach(floor, set())
    assert not at_the_start & floor.monsters.keys()
    chests = [it for it in props(number, "chest") if it.id in at_the_start and not it.wants]
    sure = [item for earlier in range(1, number) for item in unavoidable_loot(earlier)]
    sure += [item for item in weapons_in(chests) if item in unavoidable_loot(number)]
    pairs = [lockers(earlier) for earlier in range(4, number)]
    pairs += [[it for it in lockers(number) if it.id in at_the_start]]
    for chosen in product(*filter(None, pairs)):
        weapons = weapons_in(chosen) + [it for it in sure if it.kind in shipped().weapons]
        for kind in monster_kinds(number):
            assert max(odds(weapon, kind).chance for weapon in weapons) >= 0.2, (kind, weapons)


@pytest.mark.parametrize("number", DEEP_FLOORS)
def test_a_floor_has_one_key_that_cannot_be_missed_and_two_lockers_that_want_it(number):
    floor = layouts(number)[0]
    holders = [it.id for it in floor.items.values() if it.item == Item("Brass Key")]
    holders += [it.id for it in floor.props.values() if Item("Brass Key") in it.loot.always]
    assert (len(holders), len(lockers(number))) == (1, 2)
    assert exit_of(number).id not in walk(floor, lambda id: id not in holders)


@pytest.mark.parametrize("number", DEEP_FLOORS)
def test_a_floor_has_a_goal_a_secret_and_monsters_that_the_seed_draws(number):
    assert plan(number).goal
    for floor in layouts(number):
        assert any(it.kind.is_secret and not it.openers for it in floor.props.values())
    assert len({frozenset(floor.monsters) for floor in layouts(number)[::2]}) > 1
    assert len(layouts(number)[1].monsters) > len(layouts(number)[0].monsters)


@pytest.mark.parametrize("number", FLOORS)
def test_no_chest_is_opened_from_a_trap(number):
    plan = shipped().floors[f"floor_{number}.tmx"]
    for prop in plan.props.values():
        assert prop.kind.name != "chest" or plan.traps.keys().isdisjoint(beside(prop.tile))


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
    """For a hero who chooses one locker on each floor, in every way that there is."""
    ever_best = set()
    for chosen in product(*map(lockers, DEEP_FLOORS)):
        best = set()
        for count, number in enumerate(DEEP_FLOORS, start=1):
            found = weapons_in(chosen[:count])
            for kind in monster_kinds(number):
                best.add(min(found, key=partial(seconds_to_kill, kind=kind)))
        assert len(best) > 1
        ever_best |= {weapon.kind for weapon in best}
    assert ever_best == MAIN_WEAPONS


def test_floor_1_is_one_room_with_a_potion_a_sign_and_tips():
    assert plan(1).tips and not plan(1).monsters and not props(1, "door")
    assert chest_loot(1) == [Item("Potion")]
    assert any("click" in sign.text.lower() for sign in props(1, "sign"))


@pytest.mark.parametrize(
    ("number", "weapon", "key", "reward"),
    [
        (2, "Dagger", "{inventory}", [Item("Pleather Armor")]),
        (3, "Throwing Daggers", "{weapon}", []),
    ],
)
def test_a_training_floor_goes_from_chest_to_rat_to_stairs(number, weapon, key, reward):
    assert chest_loot(number) == [Item(weapon), *reward]
    chest = props(number, "chest")[0]
    (rat,) = plan(number).monsters.values()
    assert rat.kind == "Rat" and key in chest.text
    assert rat.id in within_reach(plan(number), {chest.id}) - within_reach(plan(number), set())
    last_room = within_reach(plan(number), {chest.id, rat.id}) - within_reach(
        plan(number), {chest.id}
    )
    assert {exit_of(number).id, *(one.id for one in props(number, "chest")[1:])} <= last_room


def test_the_moderator_holds_the_last_chest():
    assert [plan(8).monsters[id].kind for id in exit_of(8).openers] == ["Moderator"]


def test_some_floors_are_larger_than_the_screen():
    assert any(plan(number).tilemap.width * 16 > 640 for number in FLOORS)
