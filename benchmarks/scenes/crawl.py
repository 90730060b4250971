"""The Crawl's largest floor, with its lamps lit and a crowd of monsters on the hero."""

import dataclasses
from itertools import chain, islice

from benchmarks.frames import Scene
from wickhollow.adventures import crawl
from wickhollow.adventures.crawl.rules.content import Content, Item
from wickhollow.adventures.crawl.rules.doors import survey
from wickhollow.adventures.crawl.rules.floors import enter_floor
from wickhollow.adventures.crawl.rules.grid import Tile, center_of
from wickhollow.adventures.crawl.rules.paths import flood
from wickhollow.adventures.crawl.rules.sight import monsters_in_view
from wickhollow.adventures.crawl.rules.state import WEAPON_SLOT
from wickhollow.core.adventure import Setup
from wickhollow.shell.app import App
from wickhollow.shell.run import Run, new_run
from wickhollow.shell.screens.play import PlayScreen

ATTACKERS = 10
TURN_EVERY = 40  # ticks
ROUND_AND_ROUND = ["w", "d", "s", "a"]


def largest_floor(content: Content) -> str:
    def size(file: str) -> int:
        return content.floors[file].tilemap.width * content.floors[file].tilemap.height

    return max(content.floors, key=size)


def in_a_fight() -> Run:
    """The hero stands in the floor's best-lit open place, and everything has been seen."""
    run = new_run(crawl.ADVENTURE, Setup(seed=1))
    state, content = run.state, run.content
    enter_floor(state, content, largest_floor(content))
    floor, plan = state.floor, content.floors[state.floor.file]

    def nearby(tile: Tile) -> list[Tile]:
        return list(chain.from_iterable(islice(flood(tile, floor.walkable, {}), 5)))

    def lamps_on_screen(tile: Tile) -> int:
        gaps = [lamp.position - center_of(tile) for lamp in plan.lights]
        return sum(abs(gap.x) < 320 and abs(gap.y) < 160 for gap in gaps)

    open_places = [tile for tile in sorted(floor.walkable) if len(nearby(tile)) >= 36]
    middle = max(open_places, key=lamps_on_screen)
    state.hero.position = center_of(middle)
    state.hero.slots[WEAPON_SLOT] = Item("Battle Fork", 8)
    for monster, tile in zip(floor.monsters[-ATTACKERS:], nearby(middle)[::-2], strict=False):
        monster.position = center_of(tile)
    floor.seen = {(x, y) for x in range(plan.tilemap.width) for y in range(plan.tilemap.height)}
    survey(state, content)
    return dataclasses.replace(run, is_trial=True)


def scene() -> Scene:
    run = in_a_fight()
    state = run.state

    def stir(app: App) -> None:
        """The hero circles and swings. Nobody dies, so the fight never thins out."""
        state.hero.health = 1000
        for monster in state.floor.monsters:
            monster.health = 1000
        if app.age % TURN_EVERY == 0:
            turn = app.age // TURN_EVERY
            app.queue.release(ROUND_AND_ROUND[(turn - 1) % 4])
            app.queue.press(ROUND_AND_ROUND[turn % 4])
            app.queue.press("space")

    return Scene(run, stir)


def as_played() -> Scene:
    """The same floor as the careful bot plays it. The walks between its fights are skipped."""
    run = dataclasses.replace(new_run(crawl.ADVENTURE, Setup(seed=1)), is_trial=True)
    state, floor = run.state, largest_floor(run.content)
    bot = run.adventure.bots["careful"](run.content, 1)
    while state.floor.file != floor:
        assert not state.over, "the bot died on the way; choose another seed"
        run.step(bot.commands(state))

    def stir(app: App) -> None:
        screen = app.screens[0]
        assert isinstance(screen, PlayScreen)
        while len(monsters_in_view(state.floor)) < 2:
            assert state.floor.file == floor and not state.over, "the floor had too few fights"
            screen.view.update(run.step(bot.commands(state)))
        screen.held_back = bot.commands(state)  # its thinking is no part of a frame

    return Scene(run, stir)
