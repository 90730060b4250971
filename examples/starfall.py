"""Starfall: a whole adventure in one file. docs/lessons/06-your-own-adventure.md explains it."""

import sys
from dataclasses import dataclass, field
from pathlib import Path

from wickhollow.core.adventure import Adventure, Ending, Setup
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import CANVAS, Vec, clamp
from wickhollow.core.ticks import REACTION_TICKS, seconds, ticks
from wickhollow.files.home import Home, usual_folder
from wickhollow.media import palette
from wickhollow.media.bindings import Action
from wickhollow.media.effects import Effects
from wickhollow.media.inputs import Input
from wickhollow.media.stage import Controls, Media, Stage, View
from wickhollow.shell.keeper import Keeper
from wickhollow.shell.launch import open_game
from wickhollow.shell.run import fresh_seed, new_run

GOAL, MOST_MISSES, STAR_EVERY = 20, 3, ticks(0.9)
WALK_SPEED, FALL_SPEED = 3, 1.5  # pixels a tick
GROUND, HANDS, REACH, SPREAD, EDGE = 300, 270, 22, 170, 60  # pixels
LEFT = Action("starfall.left", "Walk left", ("a", "left"), ("stick left",))
RIGHT = Action("starfall.right", "Walk right", ("d", "right"), ("stick right",))


@dataclass
class State:
    setup: Setup
    dice: Dice
    x: float = CANVAS.center.x  # of the hero
    way: int = 0  # -1 is left, 1 is right, and 0 is standing still
    stars: list[Vec] = field(default_factory=list)  # the lowest first
    caught: int = 0
    missed: int = 0
    tick: int = 0


@dataclass
class Walk:  # the only command
    way: int


@dataclass
class Landed:  # the only event
    position: Vec
    caught: bool


def step(state: State, content: None, commands: list[Walk]) -> list[Landed]:
    state.way = commands[-1].way if commands else 0
    state.x = clamp(state.x + state.way * WALK_SPEED, EDGE, CANVAS.width - EDGE)
    if state.tick % STAR_EVERY == 0:  # each star is near the last, so that it can be reached
        x = (state.stars[-1].x if state.stars else state.x) + state.dice.roll(-SPREAD, SPREAD)
        state.stars.append(Vec(clamp(x, EDGE, CANVAS.width - EDGE), 0))
    state.tick += 1
    state.stars = [star + Vec(0, FALL_SPEED) for star in state.stars]
    if state.stars and state.stars[0].y >= HANDS:
        return [land(state, state.stars.pop(0))]
    return []


def land(state: State, star: Vec) -> Landed:
    caught = abs(star.x - state.x) <= REACH
    if caught:
        state.caught += 1
    else:
        state.missed += 1
    return Landed(star, caught)


def ending(state: State, content: None) -> Ending | None:
    if state.caught < GOAL and state.missed < MOST_MISSES:
        return None
    won, story = state.caught >= GOAL, f"You caught {state.caught} of the {GOAL} stars."
    return Ending(won, "A skyful!" if won else "Lights out", story, score=state.caught)


class StarControls(Controls[Walk]):
    def commands(self, inputs: Input) -> list[Walk]:
        return [Walk(inputs.held(RIGHT) - inputs.held(LEFT))]


class StarView(View[Landed]):
    def __init__(self, state: State, content: None, media: Media) -> None:
        self.state, self.media, self.effects = state, media, Effects(media)
        media.audio.play_tune("town/square")

    def update(self, events: list[Landed]) -> None:
        for event in events:
            self.media.audio.play("tower/star" if event.caught else "duel/fizzle")
            self.effects.burst(event.position, [palette.ICE if event.caught else palette.RED], 40)
        self.effects.update()

    def draw(self) -> None:
        state, sprites, now = self.state, self.media.sprites, seconds(self.state.tick)
        sprites["town/square"].draw(Vec(0, 0))
        pose = "move" if state.way else "idle"
        sprites["town/heroes/mage"].draw(Vec(state.x, GROUND), pose, now, mirrored=state.way < 0)
        for star in state.stars:
            sprites["tower/shots"].draw(star, "homing", now)
        self.effects.draw()
        score = f"Caught {state.caught}/{GOAL}     Missed {state.missed}/{MOST_MISSES}"
        self.media.large.draw(score, Vec(12, 330), outlined=True)


class StarBot:
    def commands(self, state: State) -> list[Walk]:
        seen = [star for star in state.stars if star.y >= FALL_SPEED * REACTION_TICKS]
        gap = seen[0].x - state.x if seen else 0
        return [] if abs(gap) < WALK_SPEED else [Walk(1 if gap > 0 else -1)]


STAGE = Stage(
    view=StarView,
    controls=lambda view: StarControls(),
    actions=[LEFT, RIGHT],
    goal=f"Catch {GOAL} stars before you miss {MOST_MISSES}.",
    help=[("{left}  {right}", "Walk")],
)
ADVENTURE = Adventure(
    name="starfall",
    title="Starfall",
    blurb="The stars are coming down. Somebody had better catch them.",
    real_time=True,
    load_content=lambda pack: None,  # our few numbers are at the top of this file
    state_class=State,
    new_game=lambda content, setup: State(setup, Dice(setup.seed)),
    step=step,
    ending=ending,
    refit=lambda state, content: None,
    tables=lambda content: {},
    bots={"careful": lambda content, seed: StarBot()},
    most_steps=ticks(60),
    stage=lambda: STAGE,
)
PACK = Path(__file__).parent / "pack"  # holds the picture for the menu's card

if __name__ == "__main__":
    run = None  # with no run, the game opens on the main menu
    if "--bot" in sys.argv:
        run = new_run(ADVENTURE, Setup(fresh_seed()))
        run.bot, run.is_trial = StarBot(), True
    open_game(Keeper(Home(usual_folder()), {"starfall": ADVENTURE}), run, pack=PACK)
