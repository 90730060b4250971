"""The Crawl's actions, and the buttons that they start with."""

from wickhollow.media.bindings import Action

UP = Action("crawl.up", "Walk up", ("w", "up"), ("stick up",))
LEFT = Action("crawl.left", "Walk left", ("a", "left"), ("stick left",))
DOWN = Action("crawl.down", "Walk down", ("s", "down"), ("stick down",))
RIGHT = Action("crawl.right", "Walk right", ("d", "right"), ("stick right",))
WALK = (UP, DOWN, LEFT, RIGHT)
ATTACK = Action("crawl.attack", "Attack in place", ("space", "mouse right"), ("pad x", "pad rt"))
INTERACT = Action("crawl.interact", "Open, take, read", ("e",), ("pad a",))
CHANGE_WEAPON = Action("crawl.weapon", "Change weapon", ("q",), ("pad rb",))
MAP = Action("crawl.map", "Floor map", ("f",), ("pad select",), in_menus=True)
INVENTORY = Action("crawl.inventory", "Inventory", ("letter i", "tab"), ("pad y",), in_menus=True)
MOVE_ITEM = Action("crawl.move_item", "Inventory: move", ("letter m",), ("pad x",), in_menus=True)
DROP_ITEM = Action(
    "crawl.drop_item", "Inventory: drop", ("x", "delete"), ("pad rb",), in_menus=True
)

USE = [
    Action(
        f"crawl.use_{number}", f"Action bar {number}", (str(number),), (pad_button,), in_menus=True
    )
    for number, pad_button in enumerate(
        ["pad left", "pad up", "pad right", "pad down", "pad lb"], 1
    )
]

ACTIONS = [UP, LEFT, DOWN, RIGHT, ATTACK, INTERACT, INVENTORY, MOVE_ITEM, DROP_ITEM, *USE]
ACTIONS += [CHANGE_WEAPON, MAP]
