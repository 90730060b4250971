import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.crawl.scenes import Scene
from wickhollow.adventures.crawl.rules.commands import ClickThing, Interact, Steer, WalkTo
from wickhollow.adventures.crawl.rules.grid import tile_at, tiles_along
from wickhollow.adventures.crawl.rules.movement import fits
from wickhollow.adventures.crawl.rules.orders import walk_to
from wickhollow.adventures.crawl.rules.paths import flood
from wickhollow.core.geometry import Vec

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
points = st.builds(Vec, st.floats(-20, 130), st.floats(-20, 130))
ROOM = ".......\n" * 3 + "...@...\n" + ".......\n" * 3


def test_a_click_finds_a_path_round_walls():
    scene = Scene(
        """
        @#...#x
        .#.#.#.
        ...#...
        """
    )
    scene.do(WalkTo(scene.point("x")))
    assert scene.hero.path[-1] == scene.point("x")
    scene.play(4)
    assert scene.hero.position.distance_to(scene.point("x")) < 0.01
    assert not scene.hero.moved


def test_open_ground_is_crossed_in_one_straight_line():
    scene = Scene(ROOM)
    scene.do(WalkTo(Vec(100, 40)))
    assert scene.hero.path == [Vec(100, 40)]


@pytest.mark.parametrize("picture", ["@..n#x", "@..n+x", "@..n~~x"])
def test_a_click_that_cannot_be_reached_goes_as_near_as_it_can(picture):
    scene = Scene(picture)
    scene.play(2, WalkTo(scene.point("x")))
    assert scene.hero_tile == scene.tile("n")
    assert not scene.hero.path


@quick
@given(st.lists(st.sampled_from("..#"), min_size=49, max_size=49), points, points)
def test_a_walk_always_arrives(cells, first, second):
    cells[24] = "@"
    scene = Scene("\n".join("".join(cells[row : row + 7]) for row in range(0, 49, 7)))
    reachable = {tile for ring in flood(scene.hero_tile, scene.floor.walkable, {}) for tile in ring}
    for goal in (first, second):
        walk_to(scene.state, scene.content, goal)
        destination = scene.hero.path[-1]
        for _ in range(600):
            if not scene.hero.path:
                break
            scene.do()
            assert fits(scene.hero.position, scene.floor.walkable)
        assert scene.hero.position.distance_to(destination) < 0.01
        assert scene.hero_tile == tile_at(goal) or tile_at(goal) not in reachable


@quick
@given(points, points)
def test_a_line_crosses_tiles_without_skipping_any(start, end):
    tiles = tiles_along(start, end)
    (x, y), (last_x, last_y) = tile_at(start), tile_at(end)
    assert (tiles[0], tiles[-1]) == ((x, y), (last_x, last_y))
    assert len(tiles) == abs(last_x - x) + abs(last_y - y) + 1


@pytest.mark.parametrize("direction", [Vec(1, 0), Vec(1, 1), Vec(-300, 20)])
def test_steering_has_one_speed_and_lasts_one_tick(direction):
    scene = Scene(ROOM)
    scene.play(0.5, Steer(direction), Steer(direction))
    assert scene.hero.position.distance_to(scene.point("@")) == pytest.approx(72 / 60)
    assert scene.hero.facing.distance_to(direction.direction()) < 1e-9


def test_steering_nowhere_stops_the_hero():
    scene = Scene("@...x")
    scene.do(WalkTo(scene.point("x")))
    scene.play(1, Steer(Vec()))
    assert scene.hero_tile == scene.tile("@")


@pytest.mark.parametrize("direction", [Vec(1, -1), Vec(1, -2), Vec(3, -1)])
def test_the_hero_slides_along_a_wall_while_the_button_is_held(direction):
    scene = Scene("#####\n@...x")
    scene.play(3, holding=[Steer(direction)])
    assert scene.hero_tile == scene.tile("x")


@pytest.mark.parametrize("miss", [-18, -11, -7, -4, 3, 6, 11, 18])
def test_the_hero_slips_round_a_corner_into_a_doorway(miss):
    scene = Scene(
        """
        ..#.
        @..x
        ..#.
        """
    )
    scene.hero.position += Vec(0, miss)
    scene.play(1.5, holding=[Steer(Vec(1, 0))])
    assert scene.hero_tile == scene.tile("x")


def test_the_keys_open_and_enter_a_door_from_the_other_half_of_a_wide_passage():
    scene = Scene("..+x\n@.##")
    scene.play(1, holding=[Steer(Vec(1, 0))])
    scene.play(1, Interact(), holding=[Steer(Vec(1, 0))])
    assert scene.hero_tile == scene.tile("x")


def test_the_hero_does_not_stick_on_the_very_tip_of_a_corner():
    scene = Scene("@...\n.#..\n....\n...x")
    scene.play(2, holding=[Steer(Vec(1, 1))])
    assert scene.hero_tile == scene.tile("x")


@pytest.mark.parametrize("obstacle", "#~% +Co?")
def test_what_blocks_the_way(obstacle):
    scene = Scene(f"@{obstacle}.")
    scene.play(1, holding=[Steer(Vec(1, 0))])
    assert scene.hero_tile == (0, 0)
    assert not scene.hero.moved


def test_nobody_squeezes_between_two_corners():
    scene = Scene("@#\n#x")
    scene.play(1, WalkTo(scene.point("x")))
    scene.play(1, holding=[Steer(Vec(1, 1))])
    assert scene.hero_tile == (0, 0)


def test_a_walk_to_where_a_monster_stands_ends_beside_it():
    scene = Scene(".....\n@..t.\n.....")
    scene.retune("monsters", "Tortile", speed=0)
    scene.play(2, WalkTo(scene.point("t")))
    assert not scene.hero.path


def test_a_room_is_seen_whole_with_its_corners_and_nothing_behind_its_walls():
    scene = Scene(
        """
        #########
        #...#...#
        #.@.+...#
        #...#...#
        #########
        """
    )
    assert scene.floor.in_view == {(x, y) for x in range(5) for y in range(5)}
    scene.play(1, ClickThing(scene.id("+")))
    assert (7, 2) in scene.floor.in_view


def test_what_was_seen_stays_seen_after_it_leaves_the_view():
    scene = Scene("@" + "." * 14 + "x")
    assert (10, 0) in scene.floor.in_view and (11, 0) not in scene.floor.seen
    scene.play(4, WalkTo(scene.point("x")))
    assert (0, 0) in scene.floor.seen - scene.floor.in_view


def test_open_ground_has_no_blind_spots():
    scene = Scene(("." * 21 + "\n") * 10 + "." * 10 + "@" + "." * 10 + ("\n" + "." * 21) * 10)
    disc = {(x, y) for x in range(21) for y in range(21) if (x - 10) ** 2 + (y - 10) ** 2 <= 100}
    assert disc <= scene.floor.in_view


@pytest.mark.parametrize("order", ["walk", "open"])
def test_the_hero_finds_a_way_round_a_monster_that_plugs_a_gap(order):
    scene = Scene(
        """
        @..#...
        ...t.xC
        ...#...
        .......
        """
    )
    scene.retune("monsters", "Tortile", speed=0)
    scene.play(3, WalkTo(scene.point("x")) if order == "walk" else ClickThing(scene.id("C")))
    assert scene.hero.position.x > 4 * 16 and not scene.hero.path


@pytest.mark.parametrize("picture", ["@..t..x", "@.#...\n..t..x\n..#..."])
def test_a_hero_who_pushes_against_a_monster_does_not_jitter(picture):
    scene = Scene(picture)
    scene.retune("monsters", "Tortile", speed=0)
    scene.play(2, WalkTo(scene.point("x")))
    held_up_at = scene.hero.position
    for _ in range(40):
        scene.do()
        assert scene.hero.position.distance_to(held_up_at) < 0.1
