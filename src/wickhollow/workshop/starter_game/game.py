"""A small adventure of your own: gather the sparks before time runs out. Change anything!

Controls turn input into commands. Rules apply commands to the state, and report events.
The view draws the state, and reacts to the events.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

from wickhollow.core.adventure import Adventure, Ending, Setup, forgotten
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import Timer, timer
from wickhollow.files.home import Home, usual_folder
from wickhollow.media import palette, widgets
from wickhollow.media.bindings import Action
from wickhollow.media.effects import Effects
from wickhollow.media.inputs import Input
from wickhollow.media.memory import Memory
from wickhollow.media.stage import Controls, Media, Stage, View
from wickhollow.shell.errors import explaining_errors
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.launch import open_game

NAME = "my-game"  # its saves and records are kept under this name
TITLE = "My Game"
PACK = Path(__file__).resolve().parent / "pack"  # your own pictures and sounds

GOAL = 10  # sparks
TIME_LIMIT = 20  # seconds
SPEED = 2.5  # pixels a tick, and there are sixty ticks in a second
REACH = 16  # pixels
GROUND = Rect(60, 250, 520, 85)  # where the hero may walk


@dataclass
class State:
    """Everything that changes in a run. A save is this, written out."""

    setup: Setup
    dice: Dice
    clock: Timer
    hero: Vec
    spark: Vec
    heading: Vec
    gathered: int = 0


@dataclass
class Walk:
    direction: Vec


@dataclass
class Gathered:
    position: Vec


Command = Walk  # with a second one, write: Walk | Jump
Event = Gathered


def new_game(content: None, setup: Setup) -> State:
    dice = Dice(setup.seed)
    return State(setup, dice, timer(TIME_LIMIT), GROUND.center, somewhere(dice), Vec())


def somewhere(dice: Dice) -> Vec:
    return Vec(dice.between(GROUND.x, GROUND.right), dice.between(GROUND.y, GROUND.bottom))


def step(state: State, content: None, commands: list[Command]) -> list[Event]:
    """The rules: one tick of the game."""
    events: list[Event] = []
    for command in commands:
        match command:
            case Walk(direction):
                state.heading = direction
            case _:
                forgotten(command)
    state.hero = GROUND.nearest_to(state.hero + state.heading * SPEED)
    if state.hero.distance_to(state.spark) <= REACH:
        events.append(Gathered(state.spark))
        state.gathered += 1
        state.spark = somewhere(state.dice)
    state.clock.tick()
    return events


def ending(state: State, content: None) -> Ending | None:
    if state.gathered >= GOAL:
        return Ending(True, "All alight!", "The lanterns will burn tonight.", state.gathered)
    if not state.clock.is_running:
        return Ending(False, "Out of time", f"You gathered {state.gathered}.", state.gathered)
    return None


UP = Action(f"{NAME}.up", "Walk up", ("w", "up"), ("stick up",))
DOWN = Action(f"{NAME}.down", "Walk down", ("s", "down"), ("stick down",))
LEFT = Action(f"{NAME}.left", "Walk left", ("a", "left"), ("stick left",))
RIGHT = Action(f"{NAME}.right", "Walk right", ("d", "right"), ("stick right",))


class MyControls(Controls[Command]):
    def commands(self, inputs: Input) -> list[Command]:
        return [Walk(inputs.direction(UP, DOWN, LEFT, RIGHT))]


class MyView(View[Event]):
    def __init__(self, state: State, content: None, media: Media) -> None:
        self.state, self.media = state, media
        self.effects, self.memory = Effects(media), Memory()
        media.audio.play_tune("town/square")

    def update(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case Gathered(position):
                    self.media.audio.play("tower/star")
                    self.effects.burst(position, [palette.YELLOW, palette.AMBER], 40)
                case _:
                    forgotten(event)
        self.effects.update()
        self.memory.update(events)

    def draw(self) -> None:
        """From the back to the front."""
        state, sprites, now = self.state, self.media.sprites, self.memory.now
        sprites["town/square"].draw(Vec(0, 0))
        pose = "idle" if state.heading == Vec() else "move"
        sprites["mine/hero"].draw(state.hero, pose, now, mirrored=state.heading.x < 0)
        sprites["tower/shots"].draw(state.spark, "homing", now)
        self.effects.draw()
        widgets.bar(Rect(220, 12, 200, 8), state.clock.share_left, palette.AMBER)
        self.media.large.draw(f"Sparks {state.gathered}/{GOAL}", Vec(12, 6), outlined=True)


STAGE = Stage(
    view=MyView,
    controls=lambda view: MyControls(),
    actions=[UP, DOWN, LEFT, RIGHT],
    goal=f"Gather {GOAL} sparks in {TIME_LIMIT} seconds.",
    help=[("{up}  {left}  {down}  {right}", "Walk")],
)
ADVENTURE = Adventure(
    name=NAME,
    title=TITLE,
    blurb="The lanterns have spilt their sparks. Gather them, quickly!",
    real_time=True,
    load_content=lambda pack: None,  # our few numbers are at the top of this file
    state_class=State,
    new_game=new_game,
    step=step,
    ending=ending,
    refit=lambda state, content: None,
    tables=lambda content: {},
    bots={},
    most_steps=0,  # only bots need it
    stage=lambda: STAGE,
)


def main() -> None:
    open_game(Keeper(Home(usual_folder()), {NAME: ADVENTURE}), pack=PACK)


if __name__ == "__main__":
    sys.exit(explaining_errors(main))
