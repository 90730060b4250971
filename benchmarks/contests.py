"""The balance figures in the docs of the Town, the race, the duel and the tower.

python -m benchmarks.contests [town] [squirrel] [duel] [tower]
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median
from typing import Any

from wickhollow.adventures import duel, squirrel, tower, town
from wickhollow.adventures.duel import bots as duellists
from wickhollow.adventures.duel.rules.content import Tool
from wickhollow.adventures.squirrel import bots as computers
from wickhollow.adventures.squirrel.rules import commands as moves
from wickhollow.adventures.squirrel.rules import events as race
from wickhollow.adventures.squirrel.rules.content import Stat
from wickhollow.adventures.tower.rules.events import HeroHurt
from wickhollow.core.adventure import AnyAdventure, Setup
from wickhollow.core.ticks import seconds, ticks

FIRST_SEED = 70_000


@dataclass
class Game:
    """A bot's run, as `wickhollow simulate` plays it."""

    adventure: AnyAdventure
    content: Any
    bot: Any
    state: Any

    def steps(self) -> Iterator[list[Any]]:
        """Plays it, and gives the events of each step."""
        for _ in range(self.adventure.most_steps):
            if self.adventure.ending(self.state, self.content):
                return
            yield self.adventure.step(self.state, self.content, self.bot.commands(self.state))
        raise RuntimeError(f"seed {self.state.setup.seed} is stuck")

    def end(self) -> Any:
        for _ in self.steps():
            pass
        return self.state


def games(adventure: AnyAdventure, bot: Callable[..., Any], runs: int, **setup: Any) -> list[Game]:
    content = adventure.load_content(None)
    return [
        Game(
            adventure,
            content,
            bot(content, seed),
            adventure.new_game(content, Setup(seed, **setup)),
        )
        for seed in range(FIRST_SEED, FIRST_SEED + runs)
    ]


def share(facts: list[Any]) -> str:
    count = sum(map(bool, facts))
    return f"{count / max(1, len(facts)):.0%} ({count} of {len(facts)})"


def measure_town() -> None:
    for name, bot in town.ADVENTURE.bots.items():
        ends = [game.end() for game in games(town.ADVENTURE, bot, 3000)]
        for hero in sorted({state.hero.name for state in ends}):
            print(name, hero, "wins", share([it.won for it in ends if it.hero.name == hero]))
    for boss in town.ADVENTURE.load_content(None).bosses:
        played = games(town.ADVENTURE, town.ADVENTURE.bots["careful"], 3000)
        for game in played:
            game.state.relics.append(boss)
        print(f"careful, given the {boss}'s relic:", share([game.end().won for game in played]))


class AllAttack(computers.CarefulBot):
    """Seat 1 takes one speed, and then only attack, but for the 25 health that a rescue needs."""

    def own_choice(self, state: Any) -> Any:
        choice, taken = super().own_choice(state), state.player.upgrades
        if not isinstance(choice, moves.Upgrade) or choice.stat is Stat.SPEED:
            return choice
        needs_health = taken.count("attack") >= 6 and taken.count("health") < 3
        return moves.Upgrade(Stat.HEALTH if needs_health else Stat.ATTACK)


def measure_squirrel() -> None:
    played = games(squirrel.ADVENTURE, computers.CarefulBot, 1000)
    counts: Counter[type] = Counter()
    foregone, clicks = [], []
    lost: dict[bool, list[bool]] = {True: [], False: []}  # by whether the attempt was a gamble
    for game in played:
        state, content, is_gamble = game.state, game.content, None
        gambling: dict[int, bool] = {}  # by seat, as things stood before its latest move
        for events in game.steps():
            counts.update(map(type, events))
            for event in events:
                if isinstance(event, race.FightBegan):
                    foregone.append(event.is_walkover)
                    if event.enemy == content.game.guardian:
                        is_gamble = gambling[event.who]
                    elif event.is_walkover:
                        clicks.append(game.bot.commands(state) == [moves.Finish()])
                elif isinstance(event, race.KnockedOut | race.Rescued) and is_gamble is not None:
                    lost[is_gamble].append(isinstance(event, race.KnockedOut))
                    is_gamble = None
            if any(isinstance(event, race.Rolled) for event in events):
                gambling[state.turn] = not computers.Outlook(state, content).is_ready()
    ends = [game.state for game in played]
    print("wins by seat", [share([it.turn == seat for it in ends]) for seat in range(4)])
    print("median rounds", median(state.round for state in ends))
    print("strikes in the winning fight", sorted(Counter(it.last_strikes for it in ends).items()))
    print("gambles lost", share(lost[True]), "and other attempts", share(lost[False]))
    print("fights that cannot be lost", share(foregone), "over in one command", share(clicks))
    print(
        {kind.__name__: counts[kind] for kind in (race.Struck, race.TriedToFlee, race.Challenged)}
    )
    for bot in (AllAttack, computers.CarelessBot):
        ends = [game.end() for game in games(squirrel.ADVENTURE, bot, 200)]
        strikes = Counter(state.last_strikes for state in ends if state.turn == 0)
        print(bot.__name__, "wins", share([it.turn == 0 for it in ends]), "strikes", strikes)


class NeverTurns(duellists.CarefulBot):
    """It waits for a guard to drop."""

    def cast(self, state: Any) -> Any:
        return None if state.creature.guarding.is_running else super().cast(state)


def measure_duel() -> None:
    for bot, runs in ((duellists.CarefulBot, 200), (NeverTurns, 50), (duellists.CarelessBot, 200)):
        ends = [game.end() for game in games(duel.ADVENTURE, bot, runs)]
        print(bot.__name__, "wins", share([state.won for state in ends]))
        if wins := [state for state in ends if state.won]:
            for name in wins[0].ticks_by_creature:
                times = [seconds(state.ticks_by_creature[name]) for state in wins]
                print(f"  {name}: median {median(times):.0f} s")
            catching = [state.ticks_by_tool.get(Tool.CATCHER, 0) / state.tick for state in wins]
            print(f"  catcher: median {median(catching):.0%}, most {max(catching):.0%}")


class StandsStill:
    def __init__(self, content: Any, seed: int) -> None:
        pass

    def commands(self, state: Any) -> list[Any]:
        return []


def measure_tower() -> None:
    for name, bot in tower.ADVENTURE.bots.items():
        ends = [game.end() for game in games(tower.ADVENTURE, bot, 200)]
        print(name, "wins", share([state.won for state in ends]))
        print("  lost in phase", sorted(Counter(it.phase for it in ends if not it.won).items()))
        if wins := [seconds(state.tick) for state in ends if state.won]:
            print(f"  median win {median(wins):.0f} s")
    for bot in (StandsStill, tower.ADVENTURE.bots["careless"]):
        played, lost = games(tower.ADVENTURE, bot, 100, health_boon=1000), [0, 0, 0]
        for game in played:
            steps = game.steps()
            for _ in range(game.state.wizard.speech.left):
                next(steps)
            for tick, events in zip(range(ticks(60)), steps, strict=False):
                lost[tick // ticks(20)] += sum(it.lost for it in events if isinstance(it, HeroHurt))
        print(bot.__name__, "health lost in each 20 s", [part / len(played) for part in lost])


MEASURES = {
    "town": measure_town,
    "squirrel": measure_squirrel,
    "duel": measure_duel,
    "tower": measure_tower,
}

if __name__ == "__main__":
    for adventure_name in sys.argv[1:] or MEASURES:
        print(f"== {adventure_name}")
        MEASURES[adventure_name]()
