"""The Wizard's Tower: a boss fight in three phases. This file joins its parts into an Adventure."""

from typing import TYPE_CHECKING

from wickhollow.adventures.tower.bots import CarefulBot, CarelessBot
from wickhollow.adventures.tower.load import load_content, read_content
from wickhollow.adventures.tower.rules.commands import Command
from wickhollow.adventures.tower.rules.content import Content
from wickhollow.adventures.tower.rules.ending import ending, glance
from wickhollow.adventures.tower.rules.events import Event
from wickhollow.adventures.tower.rules.phases import new_game, reached, refit
from wickhollow.adventures.tower.rules.state import State
from wickhollow.adventures.tower.rules.step import step
from wickhollow.adventures.tower.tables import tables
from wickhollow.core.adventure import Adventure
from wickhollow.core.ticks import ticks

if TYPE_CHECKING:
    from wickhollow.media.stage import Stage


def stage() -> "Stage[Content, State, Command, Event]":
    from wickhollow.adventures.tower.controls import STAGE

    return STAGE


ADVENTURE = Adventure(
    name="tower",
    title="The Wizard’s Tower",
    blurb="The Archwizard is bottling the stars. You have no weapon. Dodge!",
    real_time=True,
    load_content=load_content,
    read_content=read_content,
    state_class=State,
    new_game=new_game,
    step=step,
    ending=ending,
    refit=refit,
    tables=tables,
    bots={"careful": CarefulBot, "careless": CarelessBot},
    most_steps=ticks(20 * 60),
    stage=stage,
    glance=glance,
    reached=reached,
)
