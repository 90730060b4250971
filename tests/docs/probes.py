"""Each function measures what one exercise should change, and is run before and after its solution.

They run in a process of their own, which imports whichever copy of the game it is pointed at.
"""

import json
from itertools import count
from pathlib import Path
from unittest.mock import Mock, patch

from tests.crawl.scenes import Scene, only, thing
from wickhollow.adventures import crawl, town
from wickhollow.adventures.crawl.rules import commands, events, paths
from wickhollow.adventures.town.rules.commands import Drink, PickClass
from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import Vec
from wickhollow.files.home import Home, usual_folder
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.run import new_run


def ticks_in_sixty_frames():
    from wickhollow.shell.app import App, Clock

    app = Mock(stop_signal=0, screens=[Mock(speed=lambda: 1)], clock=Clock())
    app.frame = lambda seconds: App.frame(app, seconds)
    app.window.is_closing = lambda: app.draw.call_count == 60
    with patch("time.perf_counter", count(step=1 / 60).__next__):
        App.run(app)
    return app.tick.call_count


def venom_in_500_cups():
    content, effects = town.ADVENTURE.load_content(None), []
    for seed in range(500):
        state = town.ADVENTURE.new_game(content, Setup(seed))
        _, drank = town.ADVENTURE.step(state, content, [PickClass("Knight"), Drink()])
        effects.append(drank.effect)
    return effects.count("Venom")


def what_can_be_crossed():
    def is_crossed(mark):
        scene = Scene(f"@.{mark}..")
        scene.play(3, commands.WalkTo(scene.hero.position + Vec(64, 0)))
        return scene.hero_tile == (4, 0)

    marks = {"water": "~", "furniture": "%", "wall": "#"}
    return [name for name, mark in marks.items() if is_crossed(mark)]


def a_walk_across_a_room():
    scene = Scene("@.........\n..........\n..........\n.........x")
    scene.do(commands.WalkTo(scene.point("x")))
    path = list(scene.hero.path)
    length = paths.path_length(scene.point("@"), path)
    scene.play(6)
    return {"points": len(path), "length": length, "arrived": scene.hero_tile == scene.tile("x")}


def fists_on_a_tortile():
    """The damage with the best luck, and with a little less."""
    best, damage = Scene("@").content.luck.best, {}
    for seed in range(100):
        scene = Scene("@t", seed=seed)
        (hit,) = only(events.MonsterHit, scene.do(commands.Attack()))
        damage[hit.blow.luck] = hit.blow.damage
    return [damage[best], damage[best - 1]]


def a_rat_across_the_room(pack):
    scene = Scene("@.......r")
    monsters = crawl.ADVENTURE.load_content(Path(pack) if Path(pack).exists() else None).monsters
    scene.retune("monsters", "Rat", **vars(monsters["Rat"]))
    happened = scene.play(5)
    tiles_away = scene.monster("r").position.distance_to(scene.hero.position) / 16
    return {"tiles_away": tiles_away, "shots": len(only(events.ShotEnded, happened))}


def picking_up_two_weapons():
    scene = Scene("@ab", {"a": thing("item", kind="Axe"), "b": thing("item", kind="Bow")})
    for mark in "ab":
        scene.play(1, commands.ClickThing(scene.id(mark)))
    return [scene.hero.weapon and scene.hero.weapon.kind, scene.backpack]


def the_first_kill():
    from tests.player import Player
    from wickhollow.media.window import Window

    run = new_run(crawl.ADVENTURE, Setup(1))
    run.bot = crawl.ADVENTURE.bots["careful"](run.content, 1)
    while not any(monster.awake for monster in run.state.floor.monsters):
        assert run.state.tick < crawl.ADVENTURE.most_steps
        run.step(run.bot.commands(run.state))
    player = Player(Window(), usual_folder())
    player.play(run)
    while not run.state.kills:
        assert player.app.age < crawl.ADVENTURE.most_steps
        player.app.tick()
    effects = player.view.world.effects
    game = [run.state.tick, run.state.dice.rolls, run.state.hero.health]
    return {"sparks": len(effects.sparks), "shake": effects.shake_strength, "game": game}


def attacks_in_the_save():
    """Continues the saved run if there is one, attacks once, and saves."""
    keeper = Keeper(Home(usual_folder()), {"crawl": crawl.ADVENTURE})
    save = keeper.find_save("crawl")
    run = keeper.resume(save) if save else new_run(crawl.ADVENTURE, Setup(1))
    run.step([commands.Attack()])
    while run.state.hero.cooldown.left:
        run.step([])
    keeper.save(run)
    written = json.loads((usual_folder() / "saves" / "crawl.json").read_bytes())
    return {"continued": bool(save), "attacks": written["data"]["state"].get("attacks")}


def falling_stars():
    from examples import starfall
    from wickhollow.workshop.simulate import play_one

    def speed(caught):
        state = starfall.ADVENTURE.new_game(None, Setup(1))
        state.caught = caught
        starfall.step(state, None, [])
        return state.stars[0].y

    wins = sum(play_one(starfall.ADVENTURE, None, "careful", seed).ending.won for seed in range(10))
    return {"speeds": [speed(caught) for caught in (0, 1, 10)], "bot_wins": wins}
