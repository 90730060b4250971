"""What a maker builds with: the wire, keys, secrets, traps, portals, people, stages and chance."""

import pytest

from tests.crawl.scenes import Scene, only, refusals, thing
from wickhollow.adventures.crawl.rules.blows import Force
from wickhollow.adventures.crawl.rules.combat import hit_monster
from wickhollow.adventures.crawl.rules.commands import ClickThing, Interact, WalkTo
from wickhollow.adventures.crawl.rules.content import HARD
from wickhollow.adventures.crawl.rules.doors import is_armed, is_lit
from wickhollow.adventures.crawl.rules.events import TrapStruck
from wickhollow.adventures.crawl.rules.sight import known_props
from wickhollow.adventures.crawl.rules.state import floor_plan

KEY = {"y": thing("item", kind="Brass Key")}


def use(scene, mark):
    return scene.play(2, ClickThing(scene.id(mark)))


def plan(scene):
    return floor_plan(scene.state, scene.content)


@pytest.mark.parametrize(
    ("target", "wire", "has_changed"),
    [
        (thing("monster", kind="Rat"), "opens", lambda scene: scene.floor.monsters),
        (thing("item", kind="Potion"), "opens", lambda scene: scene.floor.items),
        (thing("secret door"), "opens", lambda scene: scene.tile("X") in scene.floor.walkable),
        (thing("light"), "opens", lambda scene: is_lit(scene.floor, plan(scene).lights[0])),
        (thing("light"), "closes", lambda scene: not is_lit(scene.floor, plan(scene).lights[0])),
        (thing("trap"), "opens", lambda it: not is_armed(it.floor, plan(it).props[ord("X")])),
        (thing("trap"), "closes", lambda it: is_armed(it.floor, plan(it).props[ord("X")])),
    ],
)
def test_a_thing_on_a_wire_waits_for_every_lever(target, wire, has_changed):
    lever = thing("lever", **{wire: "X"})
    scene = Scene("l@m......X", {"l": lever, "m": lever, "X": target})
    use(scene, "l")
    assert not has_changed(scene)
    use(scene, "m")
    assert has_changed(scene)


@pytest.mark.parametrize("lock", ["door", "chest", "stairs", "portal"])
def test_a_lock_says_which_key_it_wants_and_keeps_it(lock):
    way = {"to": "@"} if lock == "portal" else {}
    scene = Scene("y.....@L", KEY | {"L": thing(lock, key="brass key", **way)})
    assert refusals(use(scene, "L")) == ["Locked: it needs the Brass Key"]
    use(scene, "y")
    assert (scene.hero.keys, scene.backpack) == (["Brass Key"], [])
    assert refusals(use(scene, "L")) == []
    assert scene.id("L") in scene.floor.done
    assert scene.hero.keys == []


def test_one_key_before_two_chests_is_a_choice_even_with_a_full_backpack():
    chest = thing("chest", key="Brass Key")
    scene = Scene("A.y@.B", KEY | {"A": chest, "B": chest}, carrying=["Fud"] * 20)
    assert refusals(use(scene, "y") + use(scene, "A")) == []
    assert refusals(use(scene, "B")) == ["Locked: it needs the Brass Key"]


def test_a_secret_door_is_a_wall_until_it_is_found_from_near_by():
    scene = Scene("@......S!", {"S": thing("secret door")})
    assert known_props(scene.state, scene.content) == []
    scene.play(2, WalkTo(scene.point("!")))
    assert scene.hero_tile == (6, 0)
    assert scene.tile("!") not in scene.floor.seen
    scene.do(Interact())
    scene.play(1, WalkTo(scene.point("!")))
    assert scene.hero_tile == scene.tile("!")


@pytest.mark.parametrize(("every", "strikes"), [("", [0, 60, 120, 180]), ("2", [0, 120])])
def test_a_trap_strikes_always_or_on_its_rhythm(every, strikes):
    scene = Scene("@^", {"^": thing("trap", every=every)}, armor="Full Plate")
    scene.hero.position, health = scene.point("^"), scene.hero.health
    assert scene.ticks_of(TrapStruck, 4) == strikes
    assert health - scene.hero.health == scene.content.effects["Spikes"].harm * len(strikes)


def test_a_monster_is_struck_by_a_trap_that_a_click_walks_round():
    scene = Scene("@.^.x\n.....", {"^": thing("trap"), "x": thing("light")})
    assert not only(TrapStruck, scene.play(2, WalkTo(scene.point("x"))))
    assert scene.hero_tile == scene.tile("x")
    scene = Scene("@...^.T", {"^": thing("trap", effect="Poison")})
    scene.play(2)
    assert "Poison" in scene.monster("T").buffs


def test_a_portal_moves_the_hero_as_often_as_asked():
    scene = Scene("@O#Q.", {"O": thing("portal", to="Q"), "Q": thing("portal", to="O")})
    for portal, landing in ("OQ", "QO", "OQ"):
        use(scene, portal)
        assert scene.hero_tile == scene.tile(landing)


def test_a_person_is_done_when_heard_out_and_given_what_they_want():
    words = {"text": "Hello\n\nI am hungry", "thanks": "Thanks"}
    cook = thing("person", wants="Fud", gives="Bow", opens="+", **words)
    scene = Scene("f.....@P\n+#######", {"P": cook, "f": thing("item", kind="Fud")})

    def hear_out():
        use(scene, "P")
        pages = []
        while scene.state.talk:
            pages.append(scene.state.talk.pages[0])
            scene.do(Interact())
        return pages

    assert hear_out() == ["Hello", "I am hungry"]
    assert scene.floor.done == set()
    use(scene, "P")
    use(scene, "f")
    assert scene.state.talk is None  # walking away ended it
    assert hear_out() == ["Hello", "I am hungry", "Thanks"]
    assert hear_out() == ["Thanks"]
    assert (scene.backpack, scene.on_the_ground) == ([], ["Bow"])
    assert scene.id("+") in scene.floor.done


def test_a_floor_that_is_left_stays_as_it_was_left():
    scene = Scene("@.C\n..>", {">": thing("stairs", to="below.tmx")})
    scene.draw("below.tmx", "@<", {"<": thing("stairs", to="scene.tmx", arrive="Hatch", up="true")})
    plan(scene).places["hatch"] = scene.tile(">")
    use(scene, "C")
    use(scene, ">")
    assert (scene.state.depth, scene.on_the_ground) == (2, [])
    use(scene, "<")
    assert (scene.state.depth, scene.on_the_ground) == (1, ["Potion"])
    assert scene.hero_tile == scene.tile(">")
    assert scene.id("C") in scene.floor.done


def test_a_boss_waits_out_a_stage_that_no_blow_can_skip():
    stage, guard = thing("stage", monster="T", opens="r"), thing("monster", kind="Rat", opens="h")
    scene = Scene("@..T..h.r", {"h": stage, "r": guard})
    boss, smite = scene.monster("T"), Force("Wand", 1000, magic=True)
    hit_monster(scene.state, scene.content, boss, smite)
    scene.play(1)
    assert (boss.health, boss.position) == (round(boss.max_health / 2 + 0.1), scene.point("h"))
    assert [monster.kind for monster in scene.floor.monsters] == ["Rat"]
    hit_monster(scene.state, scene.content, scene.monster("r"), smite)
    scene.do()
    hit_monster(scene.state, scene.content, scene.monster("T"), smite)
    assert scene.state.kills == 2


def test_the_seed_decides_what_is_there():
    legend = {
        "a": thing("barrel", chance="25"),
        "b": thing("barrel", only_with="a"),
        "c": thing("barrel", one_of="Pair"),
        "d": thing("barrel", one_of="pair "),
        "e": thing("barrel", hard_only="true"),
    }

    def drawn(**setup):
        return "".join(map(chr, plan(Scene("@abcde", legend, **setup)).props))

    runs = [drawn(seed=seed) for seed in range(100)]
    assert set(runs) == {"c", "d", "abc", "abd"}
    assert 15 < sum("a" in run for run in runs) < 35
    assert drawn(seed=7, modes=(HARD,)) == runs[7] + "e"


def test_a_wire_from_something_absent_holds_nothing():
    scene = Scene("l@+>", {"l": thing("lever", opens="+", chance="0")})
    use(scene, "+")
    use(scene, ">")
    assert scene.state.won
