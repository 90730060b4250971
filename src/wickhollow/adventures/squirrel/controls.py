"""Turns input into commands, and lets the computer take its turns."""

from wickhollow.adventures.squirrel.bots import careful_choice
from wickhollow.adventures.squirrel.rules.commands import Command, Drink, SetTable, Sit
from wickhollow.adventures.squirrel.rules.state import Sitter
from wickhollow.adventures.squirrel.view import keys
from wickhollow.adventures.squirrel.view.seating import Seating
from wickhollow.adventures.squirrel.view.view import SquirrelView
from wickhollow.core.ticks import ticks
from wickhollow.media.inputs import Input
from wickhollow.media.stage import Controls, Stage

THINKING_TICKS = ticks(0.3)  # the computer waits this long, so that people can follow its turn


class SquirrelControls(Controls[Command]):
    def __init__(self, view: SquirrelView) -> None:
        self.view = view

    def commands(self, inputs: Input) -> list[Command]:
        view = self.view
        if view.seating:
            return take_seats(view.seating) if view.chosen is view.seating.begin else []
        if view.prompt and inputs.pressed(keys.DRINK):
            return [Drink()]
        if view.chosen:
            return [view.chosen.value]
        if view.waits_for(Sitter.COMPUTER) and view.idle_ticks >= THINKING_TICKS:
            return [careful_choice(view.state, view.content)]
        return []

    def can_go_back(self) -> bool:
        return bool(self.view.seating and self.view.seating.renaming is not None)


def take_seats(seating: Seating) -> list[Command]:
    sitting = [Sit(seating.names[seat], seating.sitters[seat]) for seat in range(seating.seats)]
    return [SetTable(seating.seats), *sitting]


STAGE = Stage(
    view=SquirrelView,
    controls=SquirrelControls,
    actions=keys.ACTIONS,
    goal=(
        "Beat squirrels for levels and race for treasure. Then cross Fire or Ice, "
        "beat the Big Enemy Squirrel, and be the first to free the princess."
    ),
    help=[
        ("Click", "Choose a button or a lit space. Point to see its risk"),
        ("{up}  {down}  {left}  {right}  {next}", "Go from one to another"),
        ("{confirm}", "Choose it. Hold to skip ahead"),
        ("{drink}", "Drink a potion"),
        ("{hurry}", "Speed up the computers"),
        ("{log_back}  {log_on}", "Scroll the log, as the wheel does"),
    ],
    pad_help=[
        ("Stick  {next}", "Go from one button or lit space to another"),
        ("{confirm}", "Choose it. Hold to skip ahead"),
        ("{drink}", "Drink a potion"),
        ("{hurry}", "Speed up the computers"),
        ("{log_back}  {log_on}", "Scroll the log"),
    ],
)
