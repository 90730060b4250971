"""Battle of Magic: wand duels in the first person. This file joins its parts into an Adventure."""

from typing import TYPE_CHECKING

from wickhollow.adventures.duel.bots import CarefulBot, CarelessBot
from wickhollow.adventures.duel.load import load_content, read_content
from wickhollow.adventures.duel.rules.commands import Command
from wickhollow.adventures.duel.rules.content import Content
from wickhollow.adventures.duel.rules.ending import ending, figures, glance, tally
from wickhollow.adventures.duel.rules.events import Event
from wickhollow.adventures.duel.rules.levels import new_game, reached, refit
from wickhollow.adventures.duel.rules.state import State
from wickhollow.adventures.duel.rules.step import step
from wickhollow.adventures.duel.tables import tables
from wickhollow.core.adventure import Adventure
from wickhollow.core.ticks import ticks

if TYPE_CHECKING:
    from wickhollow.media.stage import Stage


def stage() -> "Stage[Content, State, Command, Event]":
    from wickhollow.adventures.duel.controls import STAGE

    return STAGE


ADVENTURE = Adventure(
    name="duel",
    title="Battle of Magic",
    blurb="One wand against four creatures. Aim true, and ward when they wind up.",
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
    most_steps=ticks(60 * 60),  # an hour
    stage=stage,
    glance=glance,
    reached=reached,
    tally=tally,
    figures=figures,
)
