"""How the careful bot sizes up an enemy, from what its tooltip shows."""

import math
from collections.abc import Collection

from wickhollow.adventures.crawl.rules.content import Content, Item
from wickhollow.adventures.crawl.rules.gear import held_weapon, hero_defense, hero_fury
from wickhollow.adventures.crawl.rules.queries import Odds, odds_against, odds_from
from wickhollow.adventures.crawl.rules.state import BACKPACK, Hero, Monster, State

HEAVY_HIT = 3  # damage, on average
FROM_AFAR = 0.6  # against a heavy hitter, a second of shooting is as risky as this much of melee


class Judgement:
    """The odds change only with the hero's gear, so each is worked out once and remembered."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.attacks: dict[tuple[Item, int, str], Odds] = {}
        self.hurts: dict[tuple[int, str], Odds] = {}
        self.choices: dict[tuple[str, int], Item] = {}  # by an enemy's kind and health
        self.gear: tuple[list[Item | None], list[str]] = [], []  # what they were made with

    def hurt_by(self, state: State, monster_kind: str) -> Odds:
        key = hero_defense(state, self.content), monster_kind
        if key not in self.hurts:
            self.hurts[key] = odds_from(state, self.content, monster_kind)
        return self.hurts[key]

    def seconds_to_kill(self, state: State, weapon: Item, enemy: Monster) -> float:
        key = weapon, hero_fury(state, self.content), enemy.kind
        odds = self.attacks.get(key)
        if odds is None:
            odds = self.attacks[key] = odds_against(state, self.content, enemy.kind, weapon)
        if not odds.chance:
            return math.inf
        attacks = max(1 / odds.chance, enemy.health / odds.average)
        return attacks * self.content.weapons[weapon.kind].cooldown

    def best_weapon(self, state: State, enemy: Monster) -> Item:
        """It is asked many times a second, and the answer holds until something here changes."""
        hero = state.hero
        if (hero.slots, list(hero.buffs)) != self.gear:
            self.gear, self.choices = (list(hero.slots), list(hero.buffs)), {}
        key = enemy.kind, enemy.health
        if key not in self.choices:
            self.choices[key] = self.compare_weapons(state, enemy)
        return self.choices[key]

    def compare_weapons(self, state: State, enemy: Monster) -> Item:
        hero, content = state.hero, self.content
        brawler = content.monsters[enemy.kind].is_melee
        keep_away = brawler and self.hurt_by(state, enemy.kind).average > HEAVY_HIT

        def cost(weapon: Item) -> float:
            shoots = content.weapons[weapon.kind].is_ranged
            discount = FROM_AFAR if keep_away and shoots else 1
            return self.seconds_to_kill(state, weapon, enemy) * discount

        return min([held_weapon(hero), *spares(hero, content.weapons)], key=cost)

    def length_of_fight(self, state: State, enemy: Monster) -> float:
        return self.seconds_to_kill(state, self.best_weapon(state, enemy), enemy)


def spares(hero: Hero, kinds: Collection[str]) -> list[Item]:
    """The items of those kinds that are in the backpack."""
    return [item for item in hero.slots[: len(BACKPACK)] if item and item.kind in kinds]


def free_slots(hero: Hero) -> int:
    return hero.slots[: len(BACKPACK)].count(None)
