from wickhollow.adventures.town.rules.commands import (
    EnterDungeon,
    GoInYourself,
    GoToGate,
    PickClass,
)
from wickhollow.core.geometry import Vec


def go_in_as(player, hero, boss):
    """Starts an outing with the other two bosses' relics, and returns its state."""
    town = player.start("town")
    player.run.step([PickClass(hero)])
    town.beaten = [name for name in player.run.content.bosses if name != boss]
    town.relics = list(town.beaten)
    player.run.step([GoToGate(), EnterDungeon(boss), GoInYourself()])
    player.run.begin_outing(player.app.keeper.adventures)
    return player.play(player.run)


def arrival(player):
    player.start("town")
    player.wait(0.5)
    yield "classes"


def square(player):
    player.resume("town", "square, 1 beaten")
    player.wait(0.5)
    player.point_at(270, 220)
    yield "square"
    player.point_at(60, 340)
    player.tap("mouse left")
    player.wait(1)
    yield "hero_sheet"


def gate(player):
    player.resume("town", "gate, 0 beaten")
    player.wait(0.5)
    yield "gate"


def lair(player):
    player.resume("town", "lair, 2 beaten")
    player.wait(0.5)
    player.point_at(590, 340)
    yield "lair"
    player.point_at(408, 260)
    player.tap("mouse left")
    player.wait(1)
    yield "boss_sheet"
    player.tap("escape")
    player.hand_to_bot()
    player.wait(3)
    yield "fight"
    player.wait_for_the_end_screen()
    yield "end"


def potion(player):
    player.resume("town", "square, 0 beaten")
    player.wait(0.5)
    player.click(Vec(270, 220))
    player.wait(2.6)
    yield "potion"


def critical_hit(player):
    player.resume("town", "lair, 1 beaten")
    player.hand_to_bot()
    player.wait(7.45)
    yield "critical_hit"


def homecoming(player):
    player.resume("town", "on an outing to the tower")
    player.hand_to_bot()
    player.wait_for_the_end_screen()
    player.choose("Return to town")
    player.choose("Begin")
    player.wait(0.2)
    yield "fading_in"
    player.wait(5.3)
    yield "relic"


def relics_at_work(player):
    town = player.start("town")
    player.run.step([PickClass("Ranger")])
    town.beaten, town.relics = ["Archwizard", "Ice Dragon"], ["Archwizard", "Ice Dragon"]
    town.hero.hit_points, town.hero.extra_damage = 1, -8
    player.play(player.run)
    player.wait(0.5)
    yield "changed_square"
    player.click(Vec(60, 340))
    player.wait(0.5)
    yield "sheet_with_relics"
    player.run.step([GoToGate(), EnterDungeon("Moderator")])
    player.play(player.run)
    player.hand_to_bot()
    player.wait_until(lambda: len(player.view.scene.log) == 3)
    player.wait(0.3)
    yield "second_wind"
    player.wait_for_the_end_screen()
    yield "defeat"
