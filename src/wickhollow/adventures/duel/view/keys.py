"""The duel's actions, and the buttons that they start with.

All of its keys follow their letters, so that no keyboard puts two of them in one place.
"""

from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.media.bindings import Action

USE = Action("duel.use", "Cast or swing", ("space", "enter"), ("pad rt",))
TURN_LEFT = Action("duel.turn_left", "Turn left", ("left", "letter a"), ("pad lb", "pad left"))
TURN_RIGHT = Action("duel.turn_right", "Turn right", ("right", "letter d"), ("pad rb", "pad right"))
MOVE_LEFT = Action("duel.move_left", "Move left", ("letter j", "kp 4"), ("stick left",))
MOVE_RIGHT = Action("duel.move_right", "Move right", ("letter l", "kp 6"), ("stick right",))
MOVE_UP = Action("duel.move_up", "Move up", ("letter u", "up"), ("stick up",))
MOVE_DOWN = Action("duel.move_down", "Move down", ("letter k", "down"), ("stick down",))

# On most pads B is red, X blue, A green and Y yellow, like the spells that they stand for.
SELECT = {
    Tool.FIRE: Action("duel.fire", "Fire", ("letter f", "1"), ("pad b",)),
    Tool.ICE: Action("duel.ice", "Ice", ("letter i", "2"), ("pad x",)),
    Tool.MAGIC: Action("duel.magic", "Magic", ("letter m", "3"), ("pad up",)),
    Tool.POISON: Action("duel.poison", "Poison", ("letter p", "4"), ("pad a",)),
    Tool.HEALING: Action("duel.healing", "Healing", ("letter h", "5"), ("pad y",)),
    Tool.SWORD: Action("duel.sword", "Sword", ("letter s", "6"), ("pad down",)),
    Tool.CATCHER: Action("duel.catcher", "Catcher", ("letter c", "7"), ("pad lt",)),
}

MOVES = (MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT)
ACTIONS = [*SELECT.values(), USE, TURN_LEFT, TURN_RIGHT, *MOVES]
