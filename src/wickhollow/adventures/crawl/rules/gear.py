"""The numbers that a fight goes by. They come from equipment and from running effects."""

import math
from dataclasses import dataclass
from functools import lru_cache

from wickhollow.adventures.crawl.rules.blows import Blow, Force
from wickhollow.adventures.crawl.rules.content import FASTEST_WALK, FISTS, Content, Item, Luck
from wickhollow.adventures.crawl.rules.effects import Effect
from wickhollow.adventures.crawl.rules.state import Body, Hero, Monster, State
from wickhollow.core.geometry import clamp

BARE_HANDS = Item(FISTS)


def held_weapon(hero: Hero) -> Item:
    return hero.weapon or BARE_HANDS


def armor_defense(armor: Item | None, content: Content) -> int:
    return content.armor[armor.kind].defense + armor.bonus if armor else 0


def running_effects(body: Body, content: Content) -> list[Effect]:
    return [content.effects[name] for name in body.buffs]


def defense_of(body: Body, content: Content) -> int:
    if isinstance(body, Hero):
        defense = content.hero.defense + armor_defense(body.armor, content)
    else:
        defense = content.monsters[body.kind].defense
    return max(0, defense + sum(effect.defense for effect in running_effects(body, content)))


def fury_of(body: Body, content: Content) -> int:
    return sum(effect.fury for effect in running_effects(body, content))


def speed_of(body: Body, content: Content) -> float:
    kind = content.hero if isinstance(body, Hero) else content.monsters[body.kind]
    percent = sum(effect.speed for effect in running_effects(body, content))
    return clamp(kind.speed * (1 + percent / 100), 0, FASTEST_WALK)


def max_health(state: State, content: Content) -> int:
    armor = state.hero.armor
    health = content.hero.health + (content.armor[armor.kind].health if armor else 0)
    return round(health * (100 + state.setup.health_boon) / 100)


def cap_health(state: State, content: Content) -> None:
    """Taking off armor can lower the maximum. Putting it on never heals."""
    state.hero.health = min(state.hero.health, max_health(state, content))


# What an attack can do. Tooltips show this, and the careful bot goes by it.


@dataclass(frozen=True)
class Odds:
    """What one attack can do to one target."""

    least: int
    most: int
    chance: float  # from 0 to 1, that it does any damage at all
    average: float
    per_second: float


def odds_against(
    state: State, content: Content, monster: Monster | str, weapon: Item | None = None
) -> Odds:
    """What a weapon, by default the one in hand, can do to a monster or to a kind of monster."""
    item = weapon or held_weapon(state.hero)
    kind, extra = content.weapons[item.kind], item.bonus + fury_of(state.hero, content)
    rolls = range(kind.damage.min + extra, kind.damage.max + extra + 1)
    if isinstance(monster, Monster):
        defense = defense_of(monster, content)
    else:
        defense = content.monsters[monster].defense
    return odds(rolls, content.luck, defense, 100 + state.setup.damage_boon, kind.cooldown)


def odds_from(state: State, content: Content, monster_kind: str, fury: int = 0) -> Odds:
    """What a kind of monster can do to the hero."""
    kind, defense = content.monsters[monster_kind], defense_of(state.hero, content)
    rolls = range(kind.damage + fury, kind.damage + fury + 1)
    return odds(rolls, content.luck, defense, state.setup.damage_taken, kind.cooldown)


@lru_cache  # the same numbers always give the same odds, so Python may remember the answer
def odds(rolls: range, luck: Luck, defense: int, percent: int, cooldown: float) -> Odds:
    """Every roll with every luck is equally likely, so we simply try them all."""
    damages = [
        Blow(Force("", roll), this_luck, defense, percent).damage
        for roll in rolls
        for this_luck in range(luck.worst, luck.best + 1)
    ]
    average = math.fsum(damages) / len(damages)
    chance = 1 - damages.count(0) / len(damages)
    return Odds(min(damages), max(damages), chance, average, average / cooldown)
