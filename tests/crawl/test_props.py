import pytest

from tests.crawl.scenes import Scene, only, refusals, thing, used
from wickhollow.adventures.crawl.rules.commands import (
    Attack,
    ClickThing,
    Drop,
    Interact,
    Steer,
    Use,
    WalkTo,
)
from wickhollow.adventures.crawl.rules.content import Item, Loot
from wickhollow.adventures.crawl.rules.ending import ending
from wickhollow.adventures.crawl.rules.events import FloorEntered, PropUnlocked
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.grid import tile_at
from wickhollow.adventures.crawl.rules.loot import roll_loot
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec


@pytest.mark.parametrize(
    ("mark", "kind"), [("C", "chest"), ("+", "door"), ("o", "barrel"), ("?", "sign")]
)
def test_clicking_a_far_thing_walks_there_and_then_acts(mark, kind):
    scene = Scene(f"@.....{mark}")
    assert not used(kind, scene.play(0.5, ClickThing(scene.id(mark))))
    assert len(used(kind, scene.play(1.5))) == 1


def test_a_chest_opens_once_and_a_sign_can_be_read_again():
    scene = Scene(".C.\n.@?")
    for _ in range(2):
        scene.do(ClickThing(scene.id("C")))
        assert used("sign", scene.do(ClickThing(scene.id("?"))))[0].prop.text == "Keep out"
    assert scene.on_the_ground == ["Potion"]


@pytest.mark.parametrize("picture", ["@.#C", "@.#\n##C"])
def test_nothing_is_opened_through_a_wall(picture):
    scene = Scene(picture)
    assert refusals(scene.play(2, ClickThing(scene.id("C")))) == ["There is no way there"]


@pytest.mark.parametrize("mark", "+o")
def test_an_open_door_or_a_broken_barrel_lets_the_hero_pass(mark):
    scene = Scene(f"@{mark}x")
    scene.do(ClickThing(scene.id(mark)))
    scene.play(1, WalkTo(scene.point("x")))
    assert scene.hero_tile == scene.tile("x")


def test_a_gate_opens_when_all_that_hold_it_are_done():
    scene = Scene(
        """
        .C.^.
        r@=..
        .....
        """,
        {
            "C": thing("chest", opens="="),
            "r": thing("monster", kind="Rat", opens="="),
            "^": thing("trigger", opens="="),
        },
        luck=1,
    )
    assert refusals(scene.do(ClickThing(scene.id("=")))) == ["Locked"]
    assert not used("door", scene.do(Attack(), ClickThing(scene.id("C"))))
    events = scene.play(3, WalkTo(scene.point("^")))
    assert len(used("trigger", events)) == len(used("door", events)) == 1
    assert scene.tile("=") in scene.floor.walkable


def test_one_thing_may_open_several():
    scene = Scene("=@!+", {"!": thing("item", kind="Fud", opens="=", opens_2="+")})
    assert len(used("door", scene.do(ClickThing(scene.id("!"))))) == 2


def test_a_trigger_goes_off_once():
    scene = Scene("@^x", {"^": thing("trigger", text="Hello")})
    events = scene.play(1, WalkTo(scene.point("x"))) + scene.play(1, WalkTo(scene.point("@")))
    assert [entered.prop.text for entered in used("trigger", events)] == ["Hello"]


def test_the_final_chest_is_locked_while_its_keeper_lives_and_looting_it_wins():
    legend = {
        "C": thing("chest", final="true", loot="hoard"),
        "X": thing("monster", kind="Moderator", opens="C", loot="Fud"),
    }
    scene = Scene("C@X", legend, weapon="Axe +99")
    assert refusals(scene.do(ClickThing(scene.id("C")))) == ["Locked"]
    assert only(PropUnlocked, scene.do(Attack()))
    assert ending(scene.state, scene.content) is None
    scene.do(ClickThing(scene.id("C")))
    end = ending(scene.state, scene.content)
    assert end.won and end.score == scene.state.gold >= 12


def test_stairs_that_lead_nowhere_win():
    scene = Scene("@>")
    scene.do(ClickThing(scene.id(">")))
    assert scene.state.won


def test_only_the_hero_goes_downstairs():
    scene = Scene("M.r!@>", {">": thing("stairs", to="below.tmx")}, carrying=["Shield", "Fud"])
    scene.draw("below.tmx", "..\n.@")
    scene.play(0.95, Use("Shield"))
    assert scene.floor.shots
    health = scene.hero.health
    assert only(FloorEntered, scene.play(2, ClickThing(scene.id(">"))))
    assert scene.state.depth == 2
    assert scene.floor.monsters == scene.floor.items == scene.floor.shots == []
    assert (scene.hero_tile, scene.hero.health, scene.backpack) == ((1, 1), health, ["Fud"])
    assert "Shield" in scene.hero.buffs


def test_a_new_game_keeps_nothing_of_the_last():
    scene = Scene("$C.\n.@r\n..T", luck=2)
    fresh = repr(scene.state)
    scene.do(Attack(), ClickThing(scene.id("C")))
    scene.play(1.5, ClickThing(scene.id("$")))
    assert scene.state.gold and scene.state.kills and scene.hero.health < 20
    assert repr(new_game(scene.content, Setup(seed=1))) == fresh


def test_the_interact_key_takes_items_first_and_reaches_only_so_far():
    scene = Scene("!@>")
    scene.do(Interact(), Steer(Vec(1, 0)))
    assert (scene.backpack, scene.state.won) == (["Potion"], False)
    assert refusals(Scene("@...C").do(Interact())) == ["Nothing within reach"]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("picture", ["@C...", ".@C#.", "..#.\n.@C=\n..#.", "@.~~X.."])
def test_loot_lands_where_the_hero_can_walk(picture, seed):
    legend = {
        "C": thing("chest", loot="hoard"),
        "X": thing("monster", kind="Rat", loot="hoard"),
    }
    scene = Scene(picture, legend, weapon="Bow +9", seed=seed)
    scene.play(1, ClickThing(scene.id("C" if "C" in picture else "X")))
    assert len(scene.floor.items) == 12
    for lying in scene.floor.items:
        assert tile_at(lying.position) in scene.floor.walkable
        assert tile_at(lying.position)[0] < 2


@pytest.mark.parametrize("mark", ">^")
def test_loot_lands_neither_on_stairs_nor_on_a_trap(mark):
    scene = Scene(f"x{mark}@", {"^": thing("trap")}, carrying=["Fud"])
    scene.do(Drop(0))
    assert tile_at(scene.floor.items[0].position) == scene.tile("x")


def test_an_item_can_be_dropped_even_where_there_is_no_room():
    scene = Scene("@", carrying=["Fud"] * 3)
    scene.do(Drop(0), Drop(1), Drop(2))
    assert [tile_at(lying.position) for lying in scene.floor.items] == [(0, 0)] * 3


def test_a_loot_table_drops_some_things_always_and_others_by_chance():
    scene = Scene("@")
    loot = Loot(always=(Item("Axe"),), maybe=((Item("Fud"), 25), (Item("Bow"), 0)))
    drops = [item.kind for _ in range(400) for item in roll_loot(scene.state, loot)]
    assert drops.count("Axe") == 400 and drops.count("Bow") == 0
    assert 70 < drops.count("Fud") < 130
