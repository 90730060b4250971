"""Checks some rules of the game, with no window. Run it with: python check_rules.py"""

import gameplay
from game import Game
from items import make_item


def check_that_a_potion_is_not_wasted() -> None:
    game = Game()
    potion = make_item("Potion")
    game.hero.slots[0] = potion
    gameplay.use_item(game, potion)
    assert game.hero.slots[0] == potion, "a healthy hero drank the potion"

    game.hero.health = 1
    gameplay.use_item(game, potion)
    assert game.hero.health == 20, "the potion should heal the hero to 20, and no further"
    assert game.hero.slots[0] is None, "the potion should be used up"


def check_that_the_moderator_guards_the_treasure() -> None:
    game = Game()
    game.enter_floor(5)
    chests = [prop for prop in game.level.props if prop.name == "final chest"]
    gameplay.use_prop(game, chests[0])
    assert game.ending == "", "the game was won without a fight"

    for monster in game.level.monsters:
        gameplay.hurt(game, monster, 1000)
    gameplay.use_prop(game, chests[0])
    assert game.ending == "The treasure is yours!", "the last chest should win the game"


check_that_a_potion_is_not_wasted()
check_that_the_moderator_guards_the_treasure()
print("All is well.")
