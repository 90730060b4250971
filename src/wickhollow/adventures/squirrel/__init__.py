"""Save the Princess Squirrel: a dice race. This file joins its parts into an Adventure."""

from typing import TYPE_CHECKING

from wickhollow.adventures.squirrel.bots import CarefulBot, CarelessBot
from wickhollow.adventures.squirrel.load import load_content, read_content
from wickhollow.adventures.squirrel.narrator import SquirrelNarrator
from wickhollow.adventures.squirrel.rules.commands import Command
from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.ending import ending, figures, glance, tally
from wickhollow.adventures.squirrel.rules.events import Event
from wickhollow.adventures.squirrel.rules.refit import refit
from wickhollow.adventures.squirrel.rules.seating import new_game
from wickhollow.adventures.squirrel.rules.state import State
from wickhollow.adventures.squirrel.rules.step import step
from wickhollow.adventures.squirrel.tables import tables
from wickhollow.core.adventure import Adventure

if TYPE_CHECKING:
    from wickhollow.media.stage import Stage


def stage() -> "Stage[Content, State, Command, Event]":
    from wickhollow.adventures.squirrel.controls import STAGE

    return STAGE


ADVENTURE = Adventure(
    name="squirrel",
    title="Save the Princess Squirrel",
    blurb="A dice race for one to four. Brave Fire or Ice, and free her first.",
    real_time=False,
    load_content=load_content,
    read_content=read_content,
    map_files=lambda content: [content.tilemap.file],
    state_class=State,
    new_game=new_game,
    step=step,
    ending=ending,
    refit=refit,
    tables=tables,
    bots={"careful": CarefulBot, "careless": CarelessBot},
    most_steps=10_000,  # some forty times a usual game
    stage=stage,
    narrator=SquirrelNarrator,
    glance=glance,
    tally=tally,
    figures=figures,
)
