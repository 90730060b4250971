"""Turns input into commands, and lets the computer take its turns."""

from wickhollow.adventures.squirrel.bots import careful_choice
from wickhollow.adventures.squirrel.rules.commands import Command, Drink
from wickhollow.adventures.squirrel.rules.state import Sitter
from wickhollow.adventures.squirrel.view import keys
from wickhollow.adventures.squirrel.view.log import HURRY_BUTTON
from wickhollow.adventures.squirrel.view.seating import Seating
from wickhollow.adventures.squirrel.view.view import SquirrelView
from wickhollow.core.ticks import ticks
from wickhollow.media import bindings
from wickhollow.media.inputs import Input
from wickhollow.media.menu import Menu
from wickhollow.media.stage import CommonSound, Controls, Stage

THINKING_TICKS = ticks(0.5)  # the computer needs none, but those who watch it do
SKIP_AFTER = ticks(0.4)  # holding a button for this long is more than choosing with it


class SquirrelControls(Controls[Command]):
    def __init__(self, view: SquirrelView) -> None:
        self.view = view

    def commands(self, inputs: Input) -> list[Command]:
        view = self.view
        self.look_around(inputs)
        if view.seating:
            commands = self.take_seats(view.seating, inputs)
            view.seating.relabel()
            return commands
        self.set_pace(inputs)
        if view.prompt:
            return self.choose(view.prompt, inputs)
        if view.waits_for(Sitter.COMPUTER) and view.idle_ticks >= THINKING_TICKS:
            return [careful_choice(view.state, view.content)]
        return []

    def look_around(self, inputs: Input) -> None:
        if inputs.mouse_moved or inputs.clicked:
            self.view.mouse = inputs.mouse
        elif inputs.buttons_pressed():
            self.view.mouse = None
        back = inputs.wheel + inputs.repeated(keys.LOG_BACK) - inputs.repeated(keys.LOG_ON)
        self.view.director.log.scroll(back)

    def set_pace(self, inputs: Input) -> None:
        view = self.view
        if inputs.pressed(keys.HURRY) or (inputs.clicked and HURRY_BUTTON.contains(inputs.mouse)):
            view.hurries = not view.hurries
            view.media.audio.play(CommonSound.CLICK)
        held = inputs.buttons_down(bindings.CONFIRM)
        view.skips = any(inputs.down[button] > SKIP_AFTER for button in held)

    def choose(self, prompt: Menu, inputs: Input) -> list[Command]:
        if inputs.pressed(keys.DRINK):
            return [Drink()]
        if inputs.repeated(keys.NEXT):
            following = prompt.buttons.index(prompt.focus) + 1
            prompt.focus_on(prompt.buttons[following % len(prompt.buttons)])
        button = prompt.update(inputs)
        if button is None:
            return []
        self.view.director.log.scrolled = 0
        return [button.value]

    def take_seats(self, seating: Seating, inputs: Input) -> list[Command]:
        if seating.renaming is not None:
            self.type_name(seating, inputs)
            if not inputs.clicked:  # while typing, W and S are letters and not directions
                return []
        button = seating.menu.update(inputs)
        if button is seating.begin:
            return seating.commands()
        if button:
            button.value()
        return []

    def type_name(self, seating: Seating, inputs: Input) -> None:
        if inputs.text:
            seating.write(inputs.text)
        elif inputs.repeated(keys.ERASE):
            seating.typed = seating.typed[:-1]
        elif inputs.pressed(bindings.BACK):
            seating.finish_renaming(keep=False)
        elif inputs.pressed(bindings.CONFIRM) or inputs.clicked:
            seating.finish_renaming(keep=True)

    def can_go_back(self) -> bool:
        return bool(self.view.seating and self.view.seating.renaming is not None)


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
