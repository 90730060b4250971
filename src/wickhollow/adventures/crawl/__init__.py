"""The Crawl: a real-time dungeon crawl. This file joins its parts into an Adventure."""

from typing import TYPE_CHECKING

from wickhollow.adventures.crawl import load
from wickhollow.adventures.crawl.bots.careful import CarefulBot
from wickhollow.adventures.crawl.bots.careless import CarelessBot
from wickhollow.adventures.crawl.check.routes import find_dead_ends
from wickhollow.adventures.crawl.rules.commands import Command
from wickhollow.adventures.crawl.rules.content import HARD, SKIP_TRAINING, Content
from wickhollow.adventures.crawl.rules.ending import earned, ending, figures, glance, tally
from wickhollow.adventures.crawl.rules.events import Event
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.refit import refit
from wickhollow.adventures.crawl.rules.state import State
from wickhollow.adventures.crawl.rules.step import step
from wickhollow.adventures.crawl.tables import tables
from wickhollow.core.adventure import Adventure
from wickhollow.core.ticks import ticks

if TYPE_CHECKING:
    from wickhollow.media.stage import Stage


def stage() -> "Stage[Content, State, Command, Event]":
    from wickhollow.adventures.crawl.controls import STAGE

    return STAGE


ADVENTURE = Adventure(
    name="crawl",
    title="The Crawl",
    blurb="Eight floors down, the Moderator sits on a chest of gold. Find a weapon on the way.",
    real_time=True,
    load_content=load.load_content,
    read_content=load.read_content,
    state_class=State,
    new_game=new_game,
    step=step,
    ending=ending,
    refit=refit,
    tables=tables,
    bots={"careful": CarefulBot, "careless": CarelessBot},
    most_steps=ticks(60 * 60),  # an hour
    stage=stage,
    load_map=load.load_map,
    read_level=load.read_level,
    map_files=load.map_files,
    check=find_dead_ends,
    glance=glance,
    tally=tally,
    figures=figures,
    modes={
        SKIP_TRAINING: "Start below the training floors, with all that they give.",
        HARD: "More monsters, who hit harder and sooner.",
    },
    earned=earned,
)
