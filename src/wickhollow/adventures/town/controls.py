"""Turns input into the Town's commands. A choice can be made by its button, or in the picture."""

from dataclasses import dataclass

from wickhollow.adventures.town.rules.commands import (
    Chat,
    Command,
    Drink,
    GoToGate,
    InspectBoss,
    InspectHero,
    PlayAtTavern,
    ReturnToTown,
)
from wickhollow.adventures.town.rules.state import Place
from wickhollow.adventures.town.view import dock, square
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.view import TownView
from wickhollow.core.geometry import Rect
from wickhollow.core.ticks import ticks
from wickhollow.media import bindings
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Button
from wickhollow.media.stage import CommonSound, Controls, Stage

# A second, hasty press must neither skip the scene that the first began, nor pick a fight.
DEAF_TICKS = ticks(0.3)


@dataclass(frozen=True)
class Spot:
    """A part of the picture that stands for a command."""

    area: Rect
    command: Command
    actor: Actor | None = None


class TownControls(Controls[Command]):
    def __init__(self, view: TownView) -> None:
        self.view = view
        self.scene = view.scene
        self.deaf_ticks = 0

    def commands(self, inputs: Input) -> list[Command]:
        goes_on = inputs.clicked or inputs.pressed(bindings.CONFIRM)
        self.deaf_ticks = DEAF_TICKS if self.view.is_skipping else max(0, self.deaf_ticks - 1)
        if goes_on and self.deaf_ticks:
            return []
        if self.view.is_busy():
            self.view.is_skipping |= goes_on
        elif not self.scene.inspected:
            return self.choose(inputs)
        elif goes_on or inputs.pressed(bindings.BACK):
            self.scene.inspected = ""
            self.view.media.audio.play(CommonSound.BACK)
        return []

    def choose(self, inputs: Input) -> list[Command]:
        menu = self.view.menu
        if inputs.pressed(bindings.BACK) and self.view.state.place is Place.GATE:
            return [ReturnToTown()]
        focus = menu.focus
        chosen = self.point_at_picture(inputs) or menu.update(inputs)
        if menu.focus is not focus and menu.focus.value in (Drink(), PlayAtTavern()):
            self.scene.hush()  # the brewer or the innkeeper has something to say
        if chosen is None:
            return []
        self.deaf_ticks = DEAF_TICKS
        return [chosen.value]

    def point_at_picture(self, inputs: Input) -> Button | None:
        view, menu = self.view, self.view.menu
        spot = next((spot for spot in self.spots() if spot.area.contains(inputs.mouse)), None)
        view.is_over_a_choice = spot is not None
        if not (inputs.mouse_moved or inputs.clicked):
            return None
        view.pointed_at = spot.actor if spot else None
        if spot is None:
            return None
        (button,) = [button for button in menu.buttons if button.value == spot.command]
        menu.focus_on(button)
        if inputs.clicked and spot.command == Chat():
            self.scene.listener = spot.actor
        return menu.choose(button) if inputs.clicked else None

    def spots(self) -> list[Spot]:
        """Those in front come first."""
        scene, town = self.scene, self.scene.square
        hero = [Spot(area, InspectHero(), scene.hero) for area in (scene.hero.area, dock.STATUS)]
        if scene.lair:
            return [*hero, Spot(scene.lair.boss.area, InspectBoss(), scene.lair.boss)]
        if self.view.state.place is not Place.SQUARE:
            return []
        return [
            *(Spot(person.area, Chat(), person) for person in town.townsfolk),
            *hero,
            Spot(square.STALL, Drink(), town.brewer),
            Spot(square.TAVERN, PlayAtTavern(), town.innkeeper),
            Spot(square.GATE, GoToGate()),
        ]

    def can_go_back(self) -> bool:
        is_at_gate = self.view.state.place is Place.GATE and not self.view.is_busy()
        return bool(self.scene.inspected) or is_at_gate

    def interrupt(self) -> None:
        self.view.menu.held = None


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
