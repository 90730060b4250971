"""Plays the Little Crawl from its menu to its end, with nothing but a player's clicks and keys.

It knows the floors, as on a second visit, but clicks only what is on the screen. It never dodges.
"""

import sys
from collections import deque
from typing import Any

import pyray as rl

from course.tools.stage import Stage, Steps

Square = tuple[int, int]
MOST_SECONDS = 900


def middle(area: Any) -> tuple[float, float]:
    return area.x + area.width / 2, area.y + area.height / 2


def slot_middle(slot: int) -> tuple[float, float]:
    return middle(sys.modules["interface"].slot_area(slot))


def choose(stage: Stage, label: str) -> Steps:
    labels = [it.split(":")[0] for it in stage.variables["menus"].choices()]
    yield from stage.click(*middle(sys.modules["menus"].choice_area(labels.index(label))))


def worth(item: Any) -> float:
    """Armor's defense, or a weapon's damage a second against a well armored monster."""
    if not item:
        return -99
    if item.cooldown:
        return float(((item.low + item.high) / 2 + item.bonus - 9) / max(item.cooldown, 1))
    return float(item.defense + item.bonus)


def put_on_the_best(stage: Stage) -> Steps:
    slots = stage.game.hero.slots
    for place in (20, 21):
        for slot, item in enumerate(slots[:20]):
            if item and sys.modules["player"].fits(item, place):
                is_newer = slots[place] and item.name == "Throwing Daggers" != slots[place].name
                if worth(item) > worth(slots[place]) or (is_newer and not slots[place].bonus):
                    yield from stage.press(rl.KeyboardKey.KEY_I)
                    yield from stage.drag(slot_middle(slot), slot_middle(place))
                    yield from stage.press(rl.KeyboardKey.KEY_I)


def use_what_helps(stage: Stage, monster: Any) -> Steps:
    hero = stage.game.hero
    for button in sys.modules["interface"].bar_buttons(stage.game):
        item = button.item
        is_needed = item and item.heal and hero.max_health - hero.health >= min(item.heal, 15)
        is_saved_for_now = item and not item.heal and monster and monster.max_health >= 50
        if is_needed or is_saved_for_now:
            yield from stage.click(*middle(button.area))


def square_of(thing: Any) -> Square:
    return int(thing.position.x // 16), int(thing.position.y // 16)


def ways_from_the_hero(game: Any) -> dict[Square, list[Square]]:
    """The squares that can be walked to or up to, the nearest first, with the way to each."""
    ways = {square_of(game.hero): [square_of(game.hero)]}
    edge = deque(ways)
    while edge:
        x, y = edge.popleft()
        for square in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if square not in ways:
                ways[square] = [*ways[x, y], square]
                if square in game.level.open_squares:
                    edge.append(square)
    return ways


def next_errand(game: Any) -> tuple[Any, list[Square]]:
    level, ways = game.level, ways_from_the_hero(game)
    props = [it for it in level.props if not it.done and not level.is_locked(it)]
    near_first = [*level.living_monsters(), *[it for it in props if "chest" in it.name]]
    if game.hero.free_slot() is not None:
        near_first += level.drops
    for things in (near_first, [it for it in props if it.name == "stairs"]):
        reachable = [it for it in things if square_of(it) in ways]
        if reachable:
            thing = min(reachable, key=lambda it: len(ways[square_of(it)]))
            return thing, ways[square_of(thing)]
    raise AssertionError(f"nothing is left to do on floor {level.number}")


def play(stage: Stage) -> Steps:
    yield from choose(stage, "Start Game")
    game = stage.game
    while not game.ending:
        assert game.clock < MOST_SECONDS, f"stuck at {square_of(game.hero)}, {game.level.number}"
        yield from put_on_the_best(stage)
        monster = sys.modules["gameplay"].nearest_monster(game)
        yield from use_what_helps(stage, monster)
        thing, way = next_errand(game)
        if monster and rl.vector2_distance(monster.position, game.hero.position) < 40:
            yield from stage.click_on(monster)
        elif len(way) <= 3:
            yield from stage.click_on(thing)
        else:
            x, y = way[1] if way[0][0] != way[2][0] and way[0][1] != way[2][1] else way[2]
            yield from stage.click(*stage.on_canvas(rl.Vector2(x * 16 + 8, y * 16 + 8)))
        yield from stage.wait(0.3)
