"""The Town: a short turn-based game, and the frame round the other four. Begin at rules/step.py."""

from typing import TYPE_CHECKING

from wickhollow.adventures.town.bots import CarefulBot, CarelessBot
from wickhollow.adventures.town.load import load_content, read_content
from wickhollow.adventures.town.narrator import TownNarrator
from wickhollow.adventures.town.rules.commands import Command
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.ending import ending, glance, tally
from wickhollow.adventures.town.rules.events import Event
from wickhollow.adventures.town.rules.refit import refit
from wickhollow.adventures.town.rules.state import State, new_game
from wickhollow.adventures.town.rules.step import step
from wickhollow.adventures.town.tables import tables
from wickhollow.adventures.town.words import giving_up
from wickhollow.core.adventure import Adventure

if TYPE_CHECKING:
    from wickhollow.media.stage import Stage


def stage() -> "Stage[Content, State, Command, Event]":
    from wickhollow.adventures.town.controls import STAGE

    return STAGE


ADVENTURE = Adventure(
    name="town",
    title="The Town",
    blurb="Three bosses, one doubtful potion, and a road to every other adventure.",
    real_time=False,
    load_content=load_content,
    read_content=read_content,
    state_class=State,
    new_game=new_game,
    step=step,
    ending=ending,
    refit=refit,
    tables=tables,
    bots={"careful": CarefulBot, "careless": CarelessBot},
    most_steps=500,
    stage=stage,
    narrator=TownNarrator,
    outing=lambda state: state.outing,
    way_back="Return to town",
    giving_up=giving_up,
    glance=glance,
    tally=tally,
)
