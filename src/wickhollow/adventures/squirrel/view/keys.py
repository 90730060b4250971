"""The race's own keys. Choosing a button or a space uses those of every menu."""

from wickhollow.media.bindings import Action

NEXT = Action("squirrel.next", "Next space in reach", ("tab",), ("pad select",), in_menus=True)
DRINK = Action("squirrel.drink", "Drink a potion", ("letter p",), ("pad x",), in_menus=True)
HURRY = Action("squirrel.hurry", "Speed up the computers", ("letter f",), ("pad y",), in_menus=True)
LOG_BACK = Action("squirrel.log_back", "Log: earlier", ("page up",), ("pad lb",), in_menus=True)
LOG_ON = Action("squirrel.log_on", "Log: later", ("page down",), ("pad rb",), in_menus=True)
ERASE = Action("squirrel.erase", "Erase a letter", ("backspace",), in_menus=True)

ACTIONS = [NEXT, DRINK, HURRY, LOG_BACK, LOG_ON, ERASE]
