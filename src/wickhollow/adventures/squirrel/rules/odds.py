"""The risks, worked out from numbers that are on the table. Players and bots are told the same."""

from dataclasses import dataclass
from functools import lru_cache

from wickhollow.adventures.squirrel.rules.content import DIE_SIDES, Content, Enemy, Stat
from wickhollow.adventures.squirrel.rules.players import stat_of
from wickhollow.adventures.squirrel.rules.state import Fight, Sitter, State


@dataclass(frozen=True)
class Odds:
    """How a fight is likely to go if the player neither drinks nor flees."""

    win: float  # from 0 to 1
    damage: float  # taken, on average

    @property
    def is_sure(self) -> bool:
        return round(self.win, 9) == 1  # sums of fractions are never quite exact


def damage_to(enemy: Enemy, attack: int, roll: int) -> int:
    if enemy.most_per_pip:
        return min(attack + roll, enemy.most_per_pip * roll)
    return attack + roll


def damage_from(enemy: Enemy, state: State) -> int:
    """To the current player. The assist helps humans only, and never makes a bite harmless."""
    percent = state.setup.damage_taken if state.player.sitter is Sitter.HUMAN else 100
    return min(enemy.attack, max(1, round(enemy.attack * percent / 100)))


@lru_cache(maxsize=4096)
def strikes_needed(enemy: Enemy, attack: int, enemy_health: int) -> tuple[float, ...]:
    """The chances that it takes exactly 1, 2, 3... strikes to bring an enemy down.

    The same numbers always give the same answer, so `lru_cache` remembers the answers.
    """
    standing = {enemy_health: 1.0}  # each health that it may have left, and how likely that is
    chances = []
    while standing:
        after: dict[int, float] = {}
        for health, chance in standing.items():
            for roll in range(1, DIE_SIDES + 1):
                left = max(0, health - damage_to(enemy, attack, roll))
                after[left] = after.get(left, 0) + chance / DIE_SIDES
        chances.append(after.pop(0, 0))
        standing = after
    return tuple(chances)


def odds_of(strikes: tuple[float, ...], health: int, bite: int, bitten_first: bool) -> Odds:
    win = damage = 0.0
    # The enemy bites after every strike but the last, and once more if it bites first.
    for bites, chance in enumerate(strikes, start=int(bitten_first)):
        win += chance * (bites * bite < health)
        damage += chance * min(health, bites * bite)
    return Odds(win, damage)


def odds_in(fight: Fight, state: State, content: Content) -> Odds:
    """For the current player, from the next strike on."""
    player, enemy = state.player, content.enemies[fight.enemy]
    strikes = strikes_needed(enemy, stat_of(player, Stat.ATTACK, content), fight.health)
    return odds_of(strikes, player.health, damage_from(enemy, state), bitten_first=False)


def odds_against(names: list[str], state: State, content: Content, health: int) -> Odds:
    """For the current player with that much health, against whichever of those enemies comes."""
    attack = stat_of(state.player, Stat.ATTACK, content)
    win = damage = 0.0
    for name in names:
        enemy = content.enemies[name]
        strikes = strikes_needed(enemy, attack, enemy.health)
        odds = odds_of(strikes, health, damage_from(enemy, state), enemy.strikes_first)
        win, damage = win + odds.win, damage + odds.damage
    return Odds(win / len(names), damage / len(names))
