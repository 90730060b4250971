"""Reading a floor from a map, and saying what is wrong with one."""

import pytest

from tests.crawl.scenes import NUMBERS, draw_map, plan_of, thing
from wickhollow.adventures.crawl.rules.content import Item, Light
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.problems import Problem
from wickhollow.core.tilemap import FLIPPED_ACROSS, Property, packed


def complaint(tilemap):
    with pytest.raises(Problem) as caught:
        plan_of(tilemap, NUMBERS)
    return str(caught.value)


def test_what_is_solid_and_what_blocks_sight():
    tilemap = draw_map("@#~% .")
    rows = tilemap.layers[0].rows
    rows[0][3] |= FLIPPED_ACROSS
    tilemap.layers[0].packed_rows = packed(rows)
    plan = plan_of(tilemap, NUMBERS)
    assert plan.walkable == {(0, 0), (5, 0)}
    assert plan.see_through == {(0, 0), (2, 0), (5, 0)}


def test_letter_case_and_stray_spaces_make_no_difference():
    legend = {"m": thing(" Monster ", **{" KIND": " dudebro ", "Loot ": "mighty  axe+ 11"})}
    tilemap = draw_map("@#m", legend)
    tilemap.layers[1].name = " Walls "
    plan = plan_of(tilemap, NUMBERS)
    (monster,) = plan.monsters.values()
    assert (monster.kind, monster.loot.always) == ("DudeBro", (Item("Mighty Axe", 11),))
    assert (1, 0) not in plan.walkable


def test_lights_and_the_properties_of_the_map():
    tilemap = draw_map("@l", {"l": thing("light", color="#ff102030", radius=40, fixture="Torch")})
    values = {"Name": "The Pit", "ambient": "#010203", "tips": True, "music": "crawl/hall"}
    tilemap.properties = {name: Property("string", value) for name, value in values.items()}
    plan = plan_of(tilemap, NUMBERS)
    assert plan.lights == [Light(Vec(24, 8), (16, 32, 48), 40, "torch")]
    assert (plan.name, plan.ambient, plan.tips) == ("The Pit", (1, 2, 3), True)
    assert plan.music == "crawl/hall"


def test_a_door_knows_which_way_its_wall_runs():
    plan = plan_of(draw_map("@+.\n##=\n..."), NUMBERS)
    assert [door.sideways for door in plan.props.values()] == [True, False]


def test_unfilled_properties_and_objects_without_a_class_are_passed_over():
    legend = {"C": thing("chest", loot="", opens="", final=""), "n": thing("", anything="goes")}
    (chest,) = plan_of(draw_map("@Cn", legend), NUMBERS).props.values()
    assert not chest.final and not chest.loot.always


def test_a_trigger_drawn_as_a_point_covers_a_tile():
    tilemap = draw_map("@^", {"^": thing("trigger")})
    tilemap.objects[1].area = Rect(24, 8, 0, 0)
    assert plan_of(tilemap, NUMBERS).props[ord("^")].area == Rect(16, 0, 16, 16)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (thing("monster", kind="Snake"), "no monster 'Snake'; did you mean 'Snek'?"),
        (thing("monster"), "'kind' is missing"),
        (thing("monstr"), "no class 'monstr'; did you mean 'monster'?"),
        (thing("chest", lot="Fud"), "no property 'lot'; did you mean 'loot'?"),
        (thing("chest", loot="suplies"), "did you mean 'supplies'?"),
        (thing("chest", loot="Ax +10"), "did you mean 'Axe'?"),
        (thing("chest", final="maybe"), "'final' must be true or false"),
        (thing("chest", opens="the door"), "give it the type 'object'"),
        (
            thing("chest", opens="@"),
            "which is a start; point 'opens' at one of these",
        ),
        (thing("chest", opens="Z"), "object 90, which is gone"),
        (thing("chest", opens="x"), "it opens itself"),
        (thing("item", kind="Potion +2"), "only weapons and armor take a bonus"),
        (thing("item", kind="Fists"), "no item 'Fists'"),
        (thing("sign"), "'text' is missing"),
        (thing("light", color="red"), "must be a colour such as #ff8800"),
        (thing("light", radius=-4), "must be a number from 1 to 1000"),
        (thing("light", fixture="torsh"), "did you mean 'torch'?"),
        (thing("start"), "there is a start already (object 64 at tile (0, 0))"),
    ],
)
def test_a_bad_object_is_named_with_its_file_and_tile(bad, cause):
    message = complaint(draw_map("@..\n..x", {"x": bad}))
    assert message.startswith("scene.tmx: object 120 at tile (2, 1): ")
    assert cause in message


@pytest.mark.parametrize(
    ("column", "cause"), [(1, "in a wall"), (2, "shares its tile with a chest"), (9, "outside")]
)
def test_a_start_with_no_room(column, cause):
    tilemap = draw_map("@#C")
    tilemap.objects[0].area = Rect(column * 16, 0, 16, 16)
    assert cause in complaint(tilemap)


def test_faults_of_the_whole_map():
    assert "has no start" in complaint(draw_map("..."))
    large, misspelt = draw_map("@"), draw_map("@")
    large.tile_width = large.tile_height = 128
    assert "needs square tiles of 8 to 64 pixels" in complaint(large)
    misspelt.properties = {"ambiant": Property("color", "#000000")}
    assert "did you mean 'ambient'?" in complaint(misspelt)
