"""How the careful bot sizes up an enemy, from what its tooltip shows."""

import math
from collections.abc import Collection

from wickhollow.adventures.crawl.rules.content import Content, Item
from wickhollow.adventures.crawl.rules.gear import held_weapon, odds_against, odds_from
from wickhollow.adventures.crawl.rules.state import BACKPACK, Hero, Monster, State

HEAVY_HIT = 3  # damage, on average
FROM_AFAR = 0.6  # against a heavy hitter, a second of shooting is as risky as this much of melee


def seconds_to_kill(state: State, content: Content, weapon: Item, enemy: Monster) -> float:
    odds = odds_against(state, content, enemy, weapon)
    if not odds.chance:
        return math.inf
    attacks = max(1 / odds.chance, enemy.health / odds.average)
    return attacks * content.weapons[weapon.kind].cooldown


def best_weapon(state: State, content: Content, enemy: Monster) -> Item:
    brawler = content.monsters[enemy.kind].is_melee
    keep_away = brawler and odds_from(state, content, enemy.kind).average > HEAVY_HIT

    def cost(weapon: Item) -> float:
        discount = FROM_AFAR if keep_away and content.weapons[weapon.kind].is_ranged else 1
        return seconds_to_kill(state, content, weapon, enemy) * discount

    return min([held_weapon(state.hero), *spares(state.hero, content.weapons)], key=cost)


def length_of_fight(state: State, content: Content, enemy: Monster) -> float:
    return seconds_to_kill(state, content, best_weapon(state, content, enemy), enemy)


def spares(hero: Hero, kinds: Collection[str]) -> list[Item]:
    """The items of those kinds that are in the backpack."""
    return [item for item in hero.slots[: len(BACKPACK)] if item and item.kind in kinds]


def free_slots(hero: Hero) -> int:
    return hero.slots[: len(BACKPACK)].count(None)
