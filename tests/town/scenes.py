"""Short ways to set up the Town for a test."""

from wickhollow.adventures.town import ADVENTURE
from wickhollow.adventures.town.rules.commands import EnterDungeon, GoToGate, PickClass
from wickhollow.adventures.town.rules.state import new_game
from wickhollow.adventures.town.rules.step import step
from wickhollow.core.adventure import Setup
from wickhollow.core.dice import Dice

CONTENT = ADVENTURE.load_content(None)


class LoadedDice(Dice):
    """Gives these results in turn: a number for a roll, and True or False for a chance."""

    def __init__(self, *results):
        super().__init__(0)
        self.results = list(results)

    def roll(self, low, high):
        assert low <= self.results[0] <= high
        return self.results.pop(0)

    def chance(self, percent):
        return self.results.pop(0)


def do(state, *commands):
    return step(state, CONTENT, list(commands))


def in_town(name="Knight", seed=1, **setup):
    state = new_game(CONTENT, Setup(seed, **setup))
    do(state, PickClass(name))
    return state


def facing(boss, name="Knight", seed=1, **setup):
    return go_to(in_town(name, seed, **setup), boss)


def go_to(state, boss):
    do(state, GoToGate(), EnterDungeon(boss))
    return state


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def write_pack(folder, file, text):
    (folder / "town").mkdir(parents=True, exist_ok=True)
    (folder / "town" / file).write_text(text, encoding="utf-8", newline="")
    return folder
