"""A table to test at: a game under way, with dice that can be loaded."""

from functools import cache

from wickhollow.adventures.squirrel import ADVENTURE
from wickhollow.adventures.squirrel.rules.commands import Move
from wickhollow.adventures.squirrel.rules.state import Phase, Player, Sitter, State
from wickhollow.adventures.squirrel.rules.step import step
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice


@cache
def content():
    return ADVENTURE.load_content(None)


def named(name):
    return next(key for key, space in content().board.spaces.items() if space.name == name)


def trail_in(area):
    spaces = content().board.spaces.items()
    return next(key for key, space in spaces if space.area == area and not space.name)


def game(at=None, health=0, attack=0, speed=1, seats=2):
    """Seat 1 is about to roll. `health`, `attack` and `speed` count upgrades."""
    camp = named("Mossy Camp")
    players = [Player(name, Sitter.HUMAN, 10, 0, start=camp, space=camp) for name in "ABCD"[:seats]]
    players[0].upgrades = ["health"] * health + ["attack"] * attack + ["speed"] * speed
    players[0].health += 5 * health
    players[0].space = at or camp
    return State(Setup(1), Dice(1), Phase.ROLL, seats, players, round=1)


def do(state, command, *rolls):
    """The die shows `rolls`, and every one of them must be used."""
    left = list(rolls)
    state.roll = lambda: left.pop(0)
    events = step(state, content(), [command])
    del state.roll
    assert not left
    return events


def arrive(state, key, *rolls):
    """Steps onto the space from one next to it."""
    state.player.space = content().board.spaces[key].neighbours[0]
    state.phase, state.steps = Phase.MOVE, 1
    return do(state, Move(key), *rolls)


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
