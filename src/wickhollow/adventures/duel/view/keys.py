"""The duel's actions, and the buttons that they start with. Each tool's own is in tools.py.

"letter a" is the key that is marked A, wherever the player's keyboard has it.
"""

from wickhollow.core.geometry import Vec
from wickhollow.media.bindings import Action
from wickhollow.media.inputs import Input

USE = Action("duel.use", "Cast or swing", ("space", "enter"), ("pad rt",))
TURN_LEFT = Action("duel.turn_left", "Turn left", ("left", "letter a"), ("pad lb", "pad left"))
TURN_RIGHT = Action("duel.turn_right", "Turn right", ("right", "letter d"), ("pad rb", "pad right"))
MOVE_LEFT = Action("duel.move_left", "Move left", ("letter j", "kp 4"), ("stick left",))
MOVE_RIGHT = Action("duel.move_right", "Move right", ("letter l", "kp 6"), ("stick right",))
MOVE_UP = Action("duel.move_up", "Move up", ("letter u", "up"), ("stick up",))
MOVE_DOWN = Action("duel.move_down", "Move down", ("letter k", "down"), ("stick down",))

ACTIONS = [USE, TURN_LEFT, TURN_RIGHT, MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT]


def push(inputs: Input) -> Vec:
    """The way that the stick or the keys are moving the hand. Half a tilt is half as fast."""
    if inputs.stick != Vec():
        return inputs.stick
    return inputs.direction(MOVE_UP, MOVE_DOWN, MOVE_LEFT, MOVE_RIGHT)
