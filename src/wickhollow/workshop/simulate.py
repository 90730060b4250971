"""`wickhollow simulate`: a bot plays many runs, with no window, as fast as it can."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wickhollow.core.adventure import Adventure, Content, Ending, Setup, State
from wickhollow.core.ticks import seconds
from wickhollow.files.console import say


@dataclass
class Result:
    seed: int
    steps: int
    state: State
    ending: Ending | None  # None for a run that is stuck


def play_one(adventure: Adventure, content: Content, bot_name: str, seed: int) -> Result:
    state = adventure.new_game(content, Setup(seed))
    bot = adventure.bots[bot_name](content, seed)
    steps = 0
    while not (ending := adventure.ending(state, content)) and steps < adventure.most_steps:
        adventure.step(state, content, bot.commands(state))
        steps += 1
    return Result(seed, steps, state, ending)


def summarise(adventure: Adventure, results: list[Result]) -> dict[str, Any]:
    summary: dict[str, Any] = {
        "runs": len(results),
        "wins": sum(bool(result.ending and result.ending.won) for result in results),
        "stuck": sum(result.ending is None for result in results),
    }
    if adventure.real_time:
        summary["game_seconds"] = round(seconds(sum(result.steps for result in results)), 1)
    for result in results:
        for name, label in (adventure.tally(result.state) if adventure.tally else {}).items():
            summary.setdefault(name, Counter())[label] += 1
    return summary


def show_simulation(
    adventure: Adventure, pack: Path | None, bot_name: str, seeds: range, as_json: bool
) -> None:
    content = adventure.load_content(pack)
    summary = summarise(adventure, [play_one(adventure, content, bot_name, seed) for seed in seeds])
    if as_json:
        print(json.dumps(summary, indent=2))
        return
    for name, value in summary.items():
        say(f"{name.replace('_', ' ')}: {dict(value) if isinstance(value, Counter) else value}")
