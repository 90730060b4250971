"""An adventure whose seed says how it goes, so that every figure can be worked out by hand.

Seeds 0, 4, 8... win. Seeds 1 and 2 die, in the first and second room. Seed 3 never ends.
"""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from wickhollow.core.adventure import Adventure, Ending, Glance, Setup
from wickhollow.core.geometry import Vec
from wickhollow.workshop.simulate import Plan

MAP = Path(__file__).parents[1] / "files" / "tiled_forms" / "reference.tmx"
ODD_NAME = "$\\oops$ <b>&地\x1b[31m"
LAST_TICK = {0: 240, 1: 60, 2: 180, 3: None}


@dataclass
class State:
    setup: Setup
    tick: int = 0

    @property
    def fate(self):
        return self.setup.seed % 4


def step(state, content, commands):
    state.tick += 1
    return []


def ending(state, content):
    if state.tick != LAST_TICK[state.fate]:
        return None
    return Ending(state.fate == 0, "The end", "", 0)


def glance(state, content):
    health = 1 - state.tick / LAST_TICK[state.fate] if state.fate in (1, 2) else 1
    place, gear = ("Hall", "Stick") if state.tick < 120 else (ODD_NAME, ODD_NAME)
    killer = "Rat" if state.fate == 1 else ODD_NAME
    return Glance(place, health, gear, killer, Vec(10 * state.fate, 20), MAP)


def tally(state):
    labels = {"runs_by_class": ODD_NAME if state.fate % 2 else "Even"}
    return labels | ({"wins_by_class": "Even"} if state.fate == 0 else {})


class Idler:
    def __init__(self, content, seed):
        pass

    def commands(self, state):
        return ["wait"]


TINY = Adventure(
    name="tiny",
    title="Tiny",
    blurb="",
    real_time=True,
    load_content=lambda pack: None,  # lambdas on purpose: they cannot be sent to a worker
    state_class=State,
    new_game=lambda content, setup: State(setup),
    step=step,
    ending=ending,
    refit=lambda state, content: None,
    tables=lambda content: {},
    bots={"careful": Idler},
    most_steps=300,
    stage=lambda: None,
    glance=glance,
    tally=tally,
)

ADVENTURES = {
    "tiny": TINY,
    "bare": replace(TINY, glance=None, tally=None),
    "process": replace(TINY, tally=lambda state: {"process": str(os.getpid())}),
}


def find(name):
    return ADVENTURES[name]


def plan(runs=8, name="tiny", **more):
    return Plan(find, name, "careful", range(runs), **more)
