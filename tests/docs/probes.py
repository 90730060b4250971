"""Each function measures what one exercise should change, and is run before and after its solution.

They run in a process of their own, which imports whichever copy of the game it is pointed at.
"""

from itertools import count
from pathlib import Path
from unittest.mock import Mock, patch

from tests.crawl.scenes import Scene, only
from wickhollow.adventures import crawl, town
from wickhollow.adventures.crawl.rules import commands, events, paths
from wickhollow.adventures.town.rules.commands import Drink, PickClass
from wickhollow.core.adventure import Setup
from wickhollow.files.home import usual_folder
from wickhollow.shell.run import new_run


def ticks_in_sixty_frames():
    from wickhollow.shell.app import App, Clock

    app = Mock(stop_signal=0, screens=[Mock(speed=lambda: 1)], clock=Clock())
    app.frame = lambda seconds: App.frame(app, seconds)
    app.window.is_closing = lambda: app.draw.call_count == 60
    with patch("time.perf_counter", count(step=1 / 60).__next__):
        App.run(app)
    return app.tick.call_count


def town_wins():
    from wickhollow.workshop.simulate import play_one

    content = town.ADVENTURE.load_content(None)
    return sum(play_one(town.ADVENTURE, content, "careful", seed).ending.won for seed in range(500))


def potion_luck():
    return {"venom": venom_in_500_cups(), "wins": town_wins()}


def venom_in_500_cups():
    content, effects = town.ADVENTURE.load_content(None), []
    for seed in range(500):
        state = town.ADVENTURE.new_game(content, Setup(seed))
        _, drank = town.ADVENTURE.step(state, content, [PickClass("Knight"), Drink()])
        effects.append(drank.effect)
    return effects.count("Venom")


def a_walk_across_a_room():
    scene = Scene("@.........\n..........\n..........\n.........x")
    scene.do(commands.WalkTo(scene.point("x")))
    path = list(scene.hero.path)
    length = paths.path_length(scene.point("@"), path)
    scene.play(6)
    return {"points": len(path), "length": length, "arrived": scene.hero_tile == scene.tile("x")}


def a_rat_across_the_room(pack):
    scene = Scene("@.......r")
    monsters = crawl.ADVENTURE.load_content(Path(pack) if Path(pack).exists() else None).monsters
    scene.retune("monsters", "Rat", **vars(monsters["Rat"]))
    happened = scene.play(5)
    tiles_away = scene.monster("r").position.distance_to(scene.hero.position) / 16
    return {"tiles_away": tiles_away, "shots": len(only(events.ShotEnded, happened))}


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
