"""Bot games, written down as a player would see them, so that a change to any rule shows.

A trace names no field of any state, command or event, so code can be rearranged under it.
After changing a rule, a number or a bot on purpose, record the games anew:

    python -m tests.recorded.games
"""

import tempfile
import zlib
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from pathlib import Path

from tests.shell.released import SAMPLES, released_saves, resume
from wickhollow import cli
from wickhollow.core.adventure import Setup
from wickhollow.core.ticks import ticks

# Reading the Crawl's floors takes longer than a short game on them, so it is done once.
ADVENTURES = {
    name: replace(adventure, load_content=cache(adventure.load_content))
    for name, adventure in cli.ADVENTURES.items()
}
RECORDED = ["crawl", "duel", "tower", "squirrel", "town"]
GAMES = {  # a bot, how its game begins, and a pack
    "careful": ("careful", Setup(1), None),
    "careless": ("careless", Setup(2), None),
    "with boons and the assist": ("careless", Setup(3, 30, 20, damage_taken=75), None),
    "with a pack": ("careless", Setup(4), SAMPLES / "pack"),
}


def seen(adventure, state, content):
    glance = adventure.glance_at(state, content)
    at = f"at {glance.position.x:.3f},{glance.position.y:.3f}" if glance.position else ""
    health, rolls = f"health {glance.health:.4f}", f"{state.dice.rolls} rolls"
    return " | ".join(filter(None, [glance.place, health, glance.gear, glance.hurt_by, at, rolls]))


def trace(adventure, state, content, bot, every, most_steps):
    """A line for every so many steps. Its checksum covers all the steps before it as well."""
    lines, checksum = [], 0
    for step in range(most_steps + 1):
        now, ending = seen(adventure, state, content), adventure.ending(state, content)
        checksum = zlib.crc32(now.encode(), checksum)
        if ending or step % every == 0 or step == most_steps:
            lines.append(f"step {step} | {now} | {checksum:08x}")
        if ending:
            told = [ending.won, ending.headline, ending.story, ending.score, ending.figures]
            return [*lines, " | ".join(map(str, told))]
        commands = bot.commands(state)
        for batch in [commands] if adventure.real_time else [[each] for each in commands]:
            adventure.step(state, content, batch)
    return lines


def whole_game(name, bot_name, setup, pack, every):
    adventure = ADVENTURES[name]
    content = adventure.load_content(pack)
    state, bot = adventure.new_game(content, setup), adventure.bots[bot_name](content, setup.seed)
    return trace(adventure, state, content, bot, every, adventure.most_steps)


def played_on(name, save, every, most_steps):
    with tempfile.TemporaryDirectory() as home:
        run = resume(ADVENTURES, Path(home), name, save).current
    bot = run.adventure.bots["careful"](run.content, 1)
    return trace(run.adventure, run.state, run.content, bot, every, most_steps)


def new_games(name):
    every = ticks(20) if ADVENTURES[name].real_time else 20
    return {title: whole_game(name, *game, every) for title, game in GAMES.items()}


def continued_games(name):
    saves = released_saves(name)
    return {title: played_on(name, save, ticks(5), ticks(10)) for title, save in saves.items()}


def as_lines(games):
    return [line for title, lines in games.items() for line in [f"# {title}", *lines]]


def first_difference(recorded, played):
    """Says where two lists of lines part, or nothing if they never do."""
    title = last = ""
    for was, now in zip_longest(recorded, played, fillvalue="(no more)"):
        if was != now:
            return f"{title}\n  the same: {last}\n  recorded: {was}\n  now:      {now}"
        title, last = was if was.startswith("#") else title, was
    return ""


def recording(name, play):
    return Path(__file__).parent / play.__name__ / f"{name}.txt"


if __name__ == "__main__":
    for name in RECORDED:
        for play in (new_games, continued_games):
            recording(name, play).write_text("\n".join(as_lines(play(name))) + "\n", "utf-8")
