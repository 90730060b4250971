"""The tower's actions, and the buttons that they start with."""

from wickhollow.media.bindings import Action

UP = Action("tower.up", "Move up", ("up",), ("stick up", "pad up"))
LEFT = Action("tower.left", "Move left", ("left",), ("stick left", "pad left"))
DOWN = Action("tower.down", "Move down", ("down",), ("stick down", "pad down"))
RIGHT = Action("tower.right", "Move right", ("right",), ("stick right", "pad right"))
DASH = Action("tower.dash", "Dash, or teleport", ("x",), ("pad a", "pad rb"))
SHIELD = Action("tower.shield", "Shield", ("c",), ("pad x", "pad lb"))
ABSORB = Action("tower.absorb", "Shock absorb", ("z",), ("pad y",))
NEXT_LINE = Action("tower.next_line", "Hurry the opening", ("enter", "space"), ("pad b",))

ACTIONS = [UP, LEFT, DOWN, RIGHT, DASH, SHIELD, ABSORB, NEXT_LINE]
