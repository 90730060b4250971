"""Keys and pad into commands."""

from wickhollow.adventures.tower.rules import commands
from wickhollow.adventures.tower.rules.commands import Command
from wickhollow.adventures.tower.view import keys
from wickhollow.adventures.tower.view.view import TowerView
from wickhollow.adventures.tower.view.xray import TowerXRay
from wickhollow.media.inputs import Input
from wickhollow.media.stage import Controls, Stage


class TowerControls(Controls[Command]):
    def __init__(self, view: TowerView) -> None:
        self.hero = view.show.state.hero

    def commands(self, inputs: Input) -> list[Command]:
        """Held keys are checked every tick, so one that is let go during a pause cannot stick."""
        direction = inputs.direction(keys.UP, keys.DOWN, keys.LEFT, keys.RIGHT)
        wanted: list[Command] = [commands.Steer(direction)]
        if inputs.held(keys.SHIELD) != self.hero.wants_shield:
            wanted.append(commands.HoldShield(inputs.held(keys.SHIELD)))
        if inputs.pressed(keys.DASH):
            wanted.append(commands.Dash())
        if inputs.pressed(keys.ABSORB):
            wanted.append(commands.Absorb())
        if inputs.pressed(keys.NEXT_LINE) or inputs.clicked:
            wanted.append(commands.NextLine())
        return wanted


ABILITIES = [
    ("{dash}", "Dash through anything. In phase 3, teleport"),
    ("{shield}", "Hold to block fireballs, and nothing else"),
    ("{absorb}", "Absorb lightning, once the meter is full"),
]

STAGE = Stage(
    view=TowerView,
    controls=TowerControls,
    xray=TowerXRay,
    needs_keys=True,
    actions=keys.ACTIONS,
    goal="You have no weapon. Dodge, and keep off whatever is marked in red.\n"
    "Blue potions hurt the Archwizard. Red and yellow ones heal; orange may bite.",
    help=[("{up}  {left}  {down}  {right}", "Move"), *ABILITIES],
    pad_help=[("Left stick  D-pad", "Move"), *ABILITIES],
)
