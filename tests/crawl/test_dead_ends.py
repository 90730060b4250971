"""The checker's verdicts on drawn floors, and that the game agrees with them."""

import random
from dataclasses import replace

import pytest

from tests.crawl.scenes import NUMBERS, draw_map, plan_of, shipped, thing
from wickhollow.adventures import crawl
from wickhollow.adventures.crawl.check.routes import find_dead_ends
from wickhollow.adventures.crawl.check.walk import Arrival, Walk
from wickhollow.adventures.crawl.rules.commands import WalkTo
from wickhollow.adventures.crawl.rules.gear import BARE_HANDS
from wickhollow.adventures.crawl.rules.grid import center_of
from wickhollow.core.adventure import Setup
from wickhollow.core.problems import Caution
from wickhollow.core.ticks import ticks

FLOORS, DUNGEONS = 60, 80  # random ones
FISTS = frozenset([BARE_HANDS])
LEGEND = {
    "k": thing("chest", opens="+"),
    "K": thing("chest", opens="="),
    "p": thing("trigger", opens="+", plate="true"),
    "r": thing("monster", kind="Rat", opens="+"),
    "t": thing("monster", kind="Tortile", opens="+"),
    "A": thing("chest", loot="Axe +12"),
    "a": thing("chest", loot="Axe +8"),  # its best blow is 18: a Tortile's defense exactly
    "B": thing("item", kind="Bow"),
    "D": thing("monster", kind="Rat", loot="Axe +12"),
    "F": thing("chest", final="true"),
    "1": thing("stairs", to="1"),
    "2": thing("stairs", to="2"),
    "3": thing("stairs", to="3"),
    "y": thing("item", kind="Brass Key"),
    "Y": thing("item", kind="Brass Key", chance="50"),
    "L": thing("door", key="Brass Key"),
    "c": thing("chest", key="Brass Key", loot="Potion"),
    "l": thing("lever", opens="="),
    "m": thing("lever", opens="=", chance="50"),
    "S": thing("secret door"),
    "O": thing("portal", to="x"),
    "x": thing("light"),
    "P": thing("person", text="Hello\n\nTake this", gives="Brass Key"),
    "W": thing("person", text="My key!", wants="Brass Key", thanks="At last", opens="="),
    "^": thing("trap", every="2"),
    "*": thing("trap", effect="Frost"),
    "v": thing("trigger", opens="w"),
    "w": thing("monster", kind="Rat", opens="="),
    "b": thing("monster", kind="Rat", opens="+"),
    "h": thing("stage", monster="b", opens="g"),
    "g": thing("monster", kind="Rat", opens="h"),
    "u": thing("barrel", chance="50"),
    "e": thing("chest", chance="50"),
}
SHORE = """
    @.~~~~~~.
    {}.~~~~~~r
    #+#######
    #>#######
"""


def dungeon(*pictures, legend=None, numbers=NUMBERS):
    floors = {
        str(number): plan_of(draw_map(picture, LEGEND | (legend or {})), numbers)
        for number, picture in enumerate(pictures, start=1)
    }
    return replace(numbers, floors=floors, first_floor="1")


def verdicts(*pictures, **options):
    return [f"{it.place}: {it.cause}" for it in find_dead_ends(dungeon(*pictures, **options))]


def test_our_floors_can_be_finished():
    assert find_dead_ends(shipped()) == []


@pytest.mark.parametrize(
    "floors",
    [
        ["@.=.o.>"],
        ["k@+>"],
        ["@p+F"],
        ["A@t+>"],
        ["D@t+>"],
        ["A@2", "@3", "@t+>"],
        [SHORE.format("B")],
        ["@T.>"],  # a monster that holds nothing can be passed by
        ["2@t+>", "A@1"],  # the hero comes back with the axe
        ["y@L>"],
        ["P@L>"],
        ["cyy@L>"],
        ["2@L>", "y@1"],
        ["Wy@=>"],
        ["l@=>"],
        ["@S>"],
        ["@O#x>"],
        ["@^*>"],
        ["@vw=>"],
        ["@hgb+>"],
    ],
    ids=str,
)
def test_floors_that_can_be_finished(floors):
    assert verdicts(*floors) == []


@pytest.mark.parametrize(
    ("floors", "tile", "cause"),
    [
        (["@.#.>"], (4, 0), "cannot reach the stairs; make a way from tile (1, 0)"),
        (["@#\n#>"], (1, 1), "cannot reach the stairs"),
        (["@?.>"], (3, 0), "cannot reach the stairs"),
        (["@~F"], (2, 0), "cannot reach the chest"),
        (["@+>k"], (3, 0), "opens the door (object 43 at tile (1, 0)), but lies behind that door"),
        (["@+p>"], (2, 0), "lies behind that door"),
        ([">@+r"], (3, 0), "lies behind that door"),
        (["k#@+>"], (0, 0), "the hero cannot reach it"),
        (["k=@+>K"], (5, 0), "wait on each other"),
        (["@t+>"], (1, 0), "its defense is 18, and the best blow (Fists) is 6"),
        (["a@t+>"], (2, 0), "the best blow (Axe +8) is 18; put a weapon that hits for 19"),
        (["@t+>A"], (1, 0), "can hurt it"),
        (["A#@2", "@t+>"], (1, 0), "can hurt it"),
        (["2@3", "A@3", "@t+>"], (1, 0), "can hurt it"),  # one way down has no axe
        ([SHORE.format("A")], (8, 1), "put a ranged weapon on the way"),
        (["@2", "@3", "@.2"], (2, 0), "a loop with no way to win (2 > 3 > 2)"),
        ([">@2", "@2"], (1, 0), "a loop with no way to win (2 > 2)"),
        (["@L>y"], (1, 0), "wants the Brass Key"),
        (["Y@L>"], (2, 0), "wants the Brass Key"),
        (["cy@L>"], (3, 0), "for each lock that it could be spent on"),
        (["W@=>y"], (0, 0), "wants the Brass Key"),
        (["@=>l"], (3, 0), "lies behind that door"),
        (["@=>m"], (3, 0), "lies behind that door"),
        (["@e>"], (2, 0), "cannot reach the stairs"),
        ([">@O#x"], (0, 0), "for a hero who arrives at tile (4, 0)"),
        ([">Y@L2", "@L>"], (1, 0), "wants the Brass Key"),  # luck leads down, and no farther
        (["g#@hb+>"], (0, 0), "the hero cannot reach it"),
    ],
    ids=str,
)
def test_a_dead_end_is_reported_once_at_its_cause(floors, tile, cause):
    (verdict,) = verdicts(*floors)
    assert f"at tile {tile}: " in verdict
    assert cause in verdict


def test_a_floor_with_no_stairs():
    assert "has no way out" in verdicts("@2", "@..")[0]


def test_one_dead_end_hides_none_behind_it():
    found = verdicts("@+k\n#.#\n#2#", "@t+.#3", "@=>K")
    expected = ["behind that door", "can hurt it", "cannot reach the stairs", "behind that door"]
    assert [cause in verdict for cause, verdict in zip(expected, found, strict=True)] == [True] * 4


@pytest.mark.parametrize(("chance", "problems"), [(99, 1), (100, 0)])
def test_only_a_sure_drop_counts(chance, problems):
    content = dungeon("A@t+>")
    props = content.floors["1"].props
    chest = props[ord("A")]
    lucky = replace(chest.loot, always=(), maybe=((chest.loot.always[0], chance),))
    props[chest.id] = replace(chest, loot=lucky)
    assert len(find_dead_ends(content)) == problems


def test_a_monster_that_cannot_move_or_be_hurt_blocks_a_corridor():
    statue = replace(NUMBERS.monsters["Tortile"], speed=0)
    numbers = replace(NUMBERS, monsters=NUMBERS.monsters | {"Tortile": statue})
    options = {"legend": {"t": thing("monster", kind="Tortile")}, "numbers": numbers}
    assert "has no speed and blocks the way" in verdicts("@.t.>", **options)[0]
    assert verdicts("A@t.>", **options) == []


def bot_wins(content, seconds, seed=1):
    """The checker says nothing of surviving, so this hero takes no damage."""
    adventure = crawl.ADVENTURE
    state = adventure.new_game(content, Setup(seed=seed, damage_taken=0))
    bot = adventure.bots["careful"](content, seed)
    dice = random.Random(1)
    while not state.over and state.tick < ticks(seconds):
        commands = bot.commands(state)
        # The bot keeps pushing at a monster that it cannot hurt, where a player would step away.
        if state.tick % ticks(10) == 0 and state.hero.path and not state.hero.moved:
            commands.append(WalkTo(center_of(dice.choice(sorted(state.floor.walkable)))))
        adventure.step(state, content, commands)
    return state.won


def test_a_sword_reaches_a_monster_that_comes_to_the_edge_of_a_narrow_stream():
    content = dungeon("A@.~....r\n#+#######\n#>#######")
    assert find_dead_ends(content) == []
    assert bot_wins(content, seconds=120)


def test_the_bot_gives_up_a_chase_that_leads_out_of_sight():
    picture = "...#...#..r\n...#...#~..\n>..+..@#...\n...#...S~.."
    assert bot_wins(dungeon(picture, legend={"r": thing("monster", kind="Rat")}), seconds=200)


def random_floor(dice, marks, doors="+="):
    """Three rooms in a row, with doors between them, and things strewn anywhere."""
    rows = [list("...#...#...") for _ in range(5)]
    for column, door in zip((3, 7), doors, strict=True):
        rows[dice.randrange(5)][column] = door
    free = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."]
    marks = ["@", *marks, *dice.choices("##~", k=dice.randrange(6))]
    for (x, y), mark in zip(dice.sample(free, len(marks)), marks, strict=True):
        rows[y][x] = mark
    return "\n".join("".join(row) for row in rows)


def test_the_bot_finishes_every_random_floor_that_passes_and_none_with_a_dead_end():
    passed = failed = 0
    for seed in range(FLOORS):
        dice = random.Random(seed)
        content = dungeon(picture := random_floor(dice, [">", *dice.sample("kKprtAaBDo?", 3)]))
        if not find_dead_ends(content):
            assert bot_wins(content, seconds=300), picture
            passed += 1
        elif not Walk(content, Arrival("1", content.floors["1"].start, FISTS)).go_on().exits:
            assert not bot_wins(content, seconds=20), picture
            failed += 1
    assert min(passed, failed) > FLOORS / 6


PARTS = ["y", "Y", "cy", "l", "m", "Ox", "P", "Wy", "^^", "*", "vw", "bhg", "u", "e", "k", "r"]


def random_dungeon(seed):
    """One floor, or two with stairs both ways. Each has a few of the parts, and any two doors."""
    dice = random.Random(seed)
    pictures = []
    for ways in dice.choice([[">"], ["2", "1>"], ["2>", "1"]]):
        marks, doors = "".join(dice.sample(PARTS, 3)), dice.sample("+=LS", 2)
        # The door that a part opens has to be there, if only in the middle of a room.
        wanted = {LEGEND[mark][1].get("opens") for mark in marks} & {"+", "="}
        pictures.append(random_floor(dice, [*ways, *marks, *sorted(wanted - set(doors))], doors))
    return pictures


def test_the_bot_finishes_every_random_dungeon_with_all_the_parts_that_passes():
    met = set()
    for seed in range(DUNGEONS):
        content = dungeon(*(pictures := random_dungeon(seed)))
        if all(isinstance(found, Caution) for found in find_dead_ends(content)):
            assert all(bot_wins(content, 600, seed) for seed in (1, 2, 3)), "\n\n".join(pictures)
            met.update(*pictures)
    assert met >= set("".join(PARTS) + "LS12")
