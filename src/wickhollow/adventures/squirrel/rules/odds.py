"""The risks, worked out from numbers that are on the table. Players and bots are told the same."""

from dataclasses import dataclass
from functools import lru_cache

from wickhollow.adventures.squirrel.rules.board import Place
from wickhollow.adventures.squirrel.rules.content import DIE_SIDES, Content, Stat
from wickhollow.adventures.squirrel.rules.fights import damage_from
from wickhollow.adventures.squirrel.rules.master import effect_of, rolls_up_to
from wickhollow.adventures.squirrel.rules.players import stat_of
from wickhollow.adventures.squirrel.rules.state import Fight, State


@dataclass(frozen=True)
class Odds:
    """Of a fight to the finish, with no potion and no fleeing."""

    win: float  # from 0 to 1
    damage: float  # taken, on average


@lru_cache(maxsize=4096)
def strikes_needed(attack: int, enemy_health: int) -> tuple[float, ...]:
    """The chances that it takes exactly 1, 2, 3... strikes to bring an enemy down."""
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


@lru_cache(maxsize=65536)  # the computers ask the same questions again and again
def odds_of(attack: int, health: int, bite: int, enemy_health: int, bitten_first: bool) -> Odds:
    win = damage = 0.0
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


def as_percent(chance: float) -> str:
    """Only a certainty is called 0% or 100%."""
    is_certain = round(chance, 9) in (0, 1)
    return f"{chance if is_certain else min(0.99, max(0.01, chance)):.0%}"


def dangers_of(key: str, state: State, content: Content) -> list[str]:
    """What a player should know before stopping on a space."""
    space, area, game = content.board.spaces[key], content.area_at(key), content.game
    enemies = [game.guardian] if space.place is Place.PRINCESS else area.enemies
    who = enemies[0] if len(enemies) == 1 else "Any squirrel"
    when = "always" if space.place is Place.PRINCESS else f"on {rolls_up_to(area.attack_up_to)}"
    odds = odds_against(enemies, state, content, state.player.health)
    lines = [f"{who} attacks {when}"]
    if space.holds_treasure:
        lines.append(f"Ambush inside on {rolls_up_to(game.ambush_up_to)}")
    return [*lines, f"{as_percent(odds.win)} to win, at a cost of about {odds.damage:.0f} health"]


def rewards_of(key: str, state: State, content: Content) -> list[str]:
    space = content.board.spaces[key]
    lines = [f"{item}: {effect_of(item, content)}" for item in state.items.get(key, [])]
    if space.place is Place.FOUNTAIN:
        lines.append("Heals one die roll")
    if space.far_end:
        lines.append(f"One step from {content.board.spaces[space.far_end].name}")
    return lines
