"""The risks, worked out from numbers that are on the table. Players and bots are told the same."""

from dataclasses import dataclass
from functools import lru_cache

from wickhollow.adventures.squirrel.rules.content import DIE_SIDES, Content, Stat
from wickhollow.adventures.squirrel.rules.fights import damage_from
from wickhollow.adventures.squirrel.rules.players import stat_of
from wickhollow.adventures.squirrel.rules.state import Fight, State


@dataclass(frozen=True)
class Odds:
    """How a fight is likely to go if the player neither drinks nor flees."""

    win: float  # from 0 to 1
    damage: float  # taken, on average


@lru_cache(maxsize=4096)
def strikes_needed(attack: int, enemy_health: int) -> tuple[float, ...]:
    """The chances that it takes exactly 1, 2, 3... strikes to bring an enemy down.

    The same numbers always give the same answer, so `lru_cache` remembers the answers.
    """
    standing = {enemy_health: 1.0}  # each health that it may have left, and how likely that is
    chances = []
    while standing:
        after: dict[int, float] = {}
        for health, chance in standing.items():
            for roll in range(1, DIE_SIDES + 1):
                left = max(0, health - attack - roll)
                after[left] = after.get(left, 0) + chance / DIE_SIDES
        chances.append(after.pop(0, 0))
        standing = after
    return tuple(chances)


def odds_of(attack: int, health: int, bite: int, enemy_health: int, bitten_first: bool) -> Odds:
    win = damage = 0.0
    # The enemy bites after every strike but the last, and once more if it bites first.
    for bites, chance in enumerate(strikes_needed(attack, enemy_health), start=int(bitten_first)):
        win += chance * (bites * bite < health)
        damage += chance * min(health, bites * bite)
    return Odds(win, damage)


def odds_in(fight: Fight, state: State, content: Content) -> Odds:
    """For the current player, from the next strike on."""
    player, bite = state.player, damage_from(content.enemies[fight.enemy], state)
    return odds_of(stat_of(player, Stat.ATTACK, content), player.health, bite, fight.health, False)


def odds_against(names: list[str], state: State, content: Content, health: int) -> Odds:
    """For the current player with that much health, against whichever of those enemies comes."""
    attack = stat_of(state.player, Stat.ATTACK, content)
    win = damage = 0.0
    for name in names:
        enemy = content.enemies[name]
        odds = odds_of(attack, health, damage_from(enemy, state), enemy.health, enemy.strikes_first)
        win, damage = win + odds.win, damage + odds.damage
    return Odds(win / len(names), damage / len(names))
