from tests.squirrel.table import arrive, content, game, trail_in
from wickhollow.adventures.squirrel import ADVENTURE
from wickhollow.core.adventure import Setup
from wickhollow.shell.run import Run


def before_the_race(player):
    player.start("squirrel")
    player.wait(0.5)
    yield "seating"
    player.tap("enter")
    player.wait(12)
    yield "upgrade"
    for _ in range(2):
        player.tap("enter")
        player.wait(3)
    yield "camps"
    player.tap("enter")
    player.wait(20)
    player.point_at(240, 150)
    yield "move"


def race(player):
    player.resume("squirrel", "late, move")
    player.wait(0.5)
    yield "race"
    player.hand_to_bot()
    player.tap("f")
    player.play_to_the_end()
    director = player.view.director
    player.wait_until(lambda: director.arena.caption.startswith("Armour"))
    yield "last_fight"
    player.wait_until(lambda: director.rescue and director.rescue.is_party, 60)
    player.wait(1)
    yield "rescue"
    player.wait_for_the_end_screen()
    yield "end"


def turns(player):
    player.resume("squirrel", "late, move")
    player.point_at(60, 330)
    player.hand_to_bot()
    director = player.view.director
    player.wait_until(lambda: director.tray.bad_rolls and director.tray.result)
    yield "prowl"
    player.wait_until(lambda: director.effects.texts)
    player.wait(0.1)
    yield "level_up"


def knockout(player):
    state = game()
    state.player.health = 5
    arrive(state, trail_in("Ice"))
    player.play(Run(ADVENTURE, content(), state))
    player.tap("enter")
    player.wait(3)
    yield "knockout"


def tavern(player):
    looks = {"portrait": "town/portraits/mage", "colors": "town/colors/mage"}
    state = game(seats=4)
    state.setup = Setup(1, hero_name="Mage", **looks)
    state.player.name = "Mage"
    state.players[1].weapon, state.players[2].potions = "Rune Sword", ["Health Potion"]
    arrive(state, state.players[1].space)
    player.play(Run(ADVENTURE, content(), state))
    player.wait(0.5)
    yield "challenge"
    player.tap("enter")
    player.wait(2.2)
    yield "challenge_dice"
