"""Plays whole runs of the careful bot, with no window. It is asked for an adventure and a seed."""

import io
import json
import sys
import time
from contextlib import redirect_stdout

from wickhollow import cli
from wickhollow.core.adventure import Setup
from wickhollow.core.ticks import seconds


def tune_python() -> None:
    """Any command will do to get the settings that the game runs with, such as its collector's."""
    with redirect_stdout(io.StringIO()):
        cli.main(["rules", "town", "--json"])


def play(name: str, seed: int) -> tuple[float, float]:
    """Seconds of the game, and seconds of processor time, the bot's thinking included."""
    adventure = cli.ADVENTURES[name]
    content = adventure.load_content(None)
    start, steps = time.process_time(), 0
    state, bot = adventure.new_game(content, Setup(seed)), adventure.bots["careful"](content, seed)
    while not adventure.ending(state, content) and steps < adventure.most_steps:
        adventure.step(state, content, bot.commands(state))
        steps += 1
    return seconds(steps), time.process_time() - start


if __name__ == "__main__":
    tune_python()
    for line in sys.stdin:
        name, seed = line.split()
        print(json.dumps(play(name, int(seed))), flush=True)
