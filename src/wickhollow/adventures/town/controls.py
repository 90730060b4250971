"""Turns input into the Town's commands. The Town is all menus, so there is little to do here."""

from wickhollow.adventures.town.rules.commands import Command, ReturnToTown
from wickhollow.adventures.town.rules.state import Place
from wickhollow.adventures.town.view.view import TownView
from wickhollow.media import bindings
from wickhollow.media.inputs import Input
from wickhollow.media.stage import Controls, Stage


class TownControls(Controls[Command]):
    def __init__(self, view: TownView) -> None:
        self.view = view

    def commands(self, inputs: Input) -> list[Command]:
        if inputs.pressed(bindings.BACK) and self.is_at_gate():
            return [ReturnToTown()]
        return [self.view.chosen.value] if self.view.chosen else []

    def is_at_gate(self) -> bool:
        return self.view.state.place is Place.GATE and not self.view.is_busy()

    def can_go_back(self) -> bool:
        return bool(self.view.scene.inspected) or self.is_at_gate()


STAGE = Stage(
    view=TownView,
    controls=TownControls,
    actions=[],  # the Town is all menus, so the menu keys are all that it needs
    goal="Beat the three bosses beyond the gate. Let a fight play itself, or go in yourself "
    "and win a relic. Wounds do not mend, so listen to the townsfolk.",
    help=[
        ("Click", "A person, a place or a button"),
        ("{left}  {right}", "Move along the choices"),
        ("{confirm}", "Choose, or skip a walk or a fight"),
    ],
    pad_help=[
        ("D-pad", "Move along the choices"),
        ("{confirm}", "Choose, or skip a walk or a fight"),
    ],
)
