"""For each chapter, a few seconds of play that use what it added, and end on its picture.

The tests run the same scenes, so each asserts that the new thing happened. A scene may skip ahead
by placing the hero or handing over an item; `bot.py` is the one that plays fair.
"""

import sys
from typing import Any

import pyray as rl

from course.tools.bot import choose, slot_middle
from course.tools.stage import Script, Stage, Steps


def go_to(stage: Stage, floor: int, column: float, row: float) -> Steps:
    yield
    stage.game.enter_floor(floor)
    hero = stage.game.hero
    hero.position = hero.goal = rl.Vector2(column * 16 + 8, row * 16 + 8)
    yield


def give(stage: Stage, slot: int, text: str) -> None:
    stage.game.hero.slots[slot] = sys.modules["items"].make_item(text)


def nearest(stage: Stage, things: list[Any], name: str = "") -> Any:
    named = [it for it in things if not name or it.name == name]
    return min(named, key=lambda it: rl.vector2_distance(it.position, stage.game.hero.position))


def use(stage: Stage, thing: Any) -> Steps:
    yield from stage.click_on(thing)
    for _ in stage.wait(6):
        if stage.game.target is None:
            return
        yield
    raise AssertionError("the hero never got there")


def use_prop(stage: Stage, name: str) -> Steps:
    yield from use(stage, nearest(stage, stage.game.level.props, name))


def the_loop(stage: Stage) -> Steps:
    yield from stage.wait(2)
    assert stage.variables["x"] > 300


def a_hero(stage: Stage) -> Steps:
    yield from stage.wait(0.5)
    assert stage.variables["column"] > 0


def walking(stage: Stage) -> Steps:
    yield
    yield from stage.click(400, 258)
    yield from stage.wait(0.7)
    assert stage.game.hero.position.x > 200


def the_camera(stage: Stage) -> Steps:
    yield from stage.click(470, 180)
    yield from stage.wait(4)
    assert stage.game.camera.target.x > 100


def walls(stage: Stage) -> Steps:
    yield from stage.click(200, 0)
    yield from stage.wait(2)
    assert stage.game.hero.position.y > 48
    yield from stage.click(230, 150)
    yield from stage.wait(1.2)


def props(stage: Stage) -> Steps:
    yield from go_to(stage, 1, 22, 8)
    yield from use_prop(stage, "stairs")
    assert stage.game.level.number == 2
    yield from go_to(stage, 1, 17, 9)
    yield from use_prop(stage, "chest")
    yield from use_prop(stage, "sign")
    assert "chest" in stage.game.message


def sparks(stage: Stage) -> Steps:
    yield from go_to(stage, 1, 9, 10)
    yield from use_prop(stage, "barrel")
    yield from stage.click(200, 140)
    yield from use_prop(stage, "chest")
    yield from stage.wait(0.1)
    assert stage.game.effects


def loot(stage: Stage) -> Steps:
    yield from sparks(stage)
    yield from stage.click(205, 150)
    yield from stage.wait(0.6)
    assert len(stage.game.level.drops) >= 2


def picking_up(stage: Stage) -> Steps:
    yield from go_to(stage, 1, 12, 8)
    yield from use_prop(stage, "chest")
    while stage.game.level.drops:
        yield from stage.wait(1)
        yield from use(stage, stage.game.level.drops[0])
    yield from stage.click(200, 100)
    yield from stage.wait(0.25)
    assert stage.game.hero.gold > 0 and stage.game.hero.slots[0]


def tooltips(stage: Stage) -> Steps:
    yield from loot(stage)
    yield from stage.click(192, 255)
    assert "attack" in stage.game.message
    stage.game.message_until = 0
    potion = next(it for it in stage.game.level.drops if it.item.name == "Potion")
    stage.mouse = stage.on_canvas(rl.vector2_add(potion.position, (4, 4)))


def inventory(stage: Stage) -> Steps:
    yield from go_to(stage, 2, 3, 9)
    for slot, text in enumerate(["Potion", "Chain Shirt +5", "Sword +13", "Fud", "Bow +8"]):
        give(stage, slot, text)
    yield from stage.press(rl.KeyboardKey.KEY_I)
    yield from stage.drag(slot_middle(1), slot_middle(21))
    assert stage.game.hero.defense == 9
    stage.held = True
    yield from stage.click(*slot_middle(2))
    stage.mouse = (203, 146)


def monsters(stage: Stage) -> Steps:
    yield from go_to(stage, 4, 19, 8)
    rat = nearest(stage, stage.game.level.monsters)
    start = rat.position
    yield from stage.wait(0.45)
    stage.mouse = stage.on_canvas(rl.vector2_add(rat.position, (4, 0)))
    assert rl.vector2_distance(start, rat.position) > 10


def combat(stage: Stage) -> Steps:
    yield from go_to(stage, 4, 46, 9)
    give(stage, 20, "Axe +15")
    give(stage, 21, "Chain Shirt +8")
    troll = next(it for it in stage.game.level.monsters if it.species.name == "Troll")
    yield from stage.click_on(troll)
    for _ in stage.wait(10):
        yield
        if troll.health < 18 and stage.game.clock > troll.hurt_at + 0.16:
            break
    stage.mouse = (400, 200)
    assert troll.health < 18


def arrows(stage: Stage) -> Steps:
    yield from go_to(stage, 4, 28.5, 5.4)
    level = stage.game.level
    level.monsters = [it for it in level.monsters if it.species.name == "Ghust"]
    for slot, text in ((0, "Shield"), (1, "Potion"), (2, "Potion"), (3, "Fud"), (20, "Bow +6")):
        give(stage, slot, text)
    yield from stage.click(306, 255)
    yield from stage.click_on(level.monsters[0])
    yield from stage.wait(0.3)
    stage.mouse = (stage.mouse[0] + 6, stage.mouse[1] + 8)
    assert stage.game.hero.defense == 10 and len(stage.game.shots) >= 2


def menus(stage: Stage) -> Steps:
    yield from choose(stage, "Start Game")
    yield from stage.press(rl.KeyboardKey.KEY_ESCAPE)
    for label in ("Options", "Back", "Resume Game"):
        yield from choose(stage, label)
    sys.modules["gameplay"].hurt(stage.game, stage.game.hero, 20)
    yield from stage.wait(2)
    yield from stage.click(280, 124)
    assert stage.variables["menus"].choices()[0] == "Start Game"


def the_moderator(stage: Stage) -> Steps:
    yield from choose(stage, "Start Game")
    give(stage, 20, "Awesome Sword +15")
    give(stage, 21, "Full Plate +5")
    stage.game.hero.max_health = stage.game.hero.health = 40
    yield from go_to(stage, 5, 9, 8)
    yield from stage.click(170, 160)
    yield from stage.wait(0.25)
    assert stage.game.level.is_locked(nearest(stage, stage.game.level.props, "final chest"))


SCENES: list[Script] = [
    the_loop,
    a_hero,
    walking,
    the_camera,
    walls,
    props,
    sparks,
    loot,
    picking_up,
    tooltips,
    inventory,
    monsters,
    combat,
    arrows,
    menus,
    the_moderator,
]


def scene_of(chapter: int) -> Script:
    def script(stage: Stage) -> Steps:
        yield from SCENES[chapter - 1](stage)
        yield from stage.look()

    return script
