"""The numbers that a fight goes by. They come from equipment and from running effects."""

import math
from dataclasses import dataclass
from functools import lru_cache

from wickhollow.adventures.crawl.rules.blows import Blow, Force
from wickhollow.adventures.crawl.rules.content import (
    FASTEST_WALK,
    FISTS,
    HARD,
    Content,
    Item,
    Luck,
    MonsterKind,
)
from wickhollow.adventures.crawl.rules.effects import Effect
from wickhollow.adventures.crawl.rules.state import (
    ARMOR_SLOT,
    BACKPACK,
    WEAPON_SLOT,
    Body,
    Hero,
    Monster,
    State,
)
from wickhollow.core.geometry import clamp
from wickhollow.core.relics import lengthened
from wickhollow.core.ticks import seconds

BARE_HANDS = Item(FISTS)


def held_weapon(hero: Hero) -> Item:
    return hero.weapon or BARE_HANDS


def free_slot(hero: Hero) -> int | None:
    return next((slot for slot in BACKPACK if hero.slots[slot] is None), None)


def doll_slot(item: Item, content: Content) -> int | None:
    """Where on the paper doll an item belongs, if anywhere."""
    if item.kind in content.weapons:
        return WEAPON_SLOT
    return ARMOR_SLOT if item.kind in content.armor else None


def takes_no_slot(item: Item, content: Content) -> bool:
    return item.kind in content.treasure or item.kind in content.keys


def has_room_for(item: Item, hero: Hero, content: Content) -> bool:
    return takes_no_slot(item, content) or free_slot(hero) is not None


def outfit(hero: Hero, content: Content, gear: list[Item]) -> None:
    """The first weapon and the first armor are put on. The rest goes in the backpack."""
    for item in gear:
        slot = doll_slot(item, content)
        if slot is None or hero.slots[slot]:
            slot = hero.slots.index(None)
        hero.slots[slot] = item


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


def damage_taken(state: State, content: Content) -> int:
    """In percent. The assist lowers it, and a hard run raises it."""
    percent = content.hard.damage if HARD in state.setup.modes else 100
    return state.setup.damage_taken * percent // 100


def windup_of(state: State, content: Content, kind: MonsterKind) -> float:
    """In seconds. A relic lengthens it, and a hard run shortens it."""
    percent = content.hard.windup if HARD in state.setup.modes else 100
    windup = lengthened(state.setup.relics, kind.windup * percent / 100)
    return clamp(windup, seconds(1), kind.cooldown)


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
    return odds(rolls, content.luck, defense, damage_taken(state, content), kind.cooldown)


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


def weapons_carried(hero: Hero, content: Content) -> list[Item]:
    """From the quickest to the slowest, the one in hand included."""
    weapons = {item for item in hero.slots if item and item.kind in content.weapons}
    return sorted(weapons, key=lambda item: (content.weapons[item.kind].cooldown, str(item)))


def better_weapon(state: State, content: Content, monster: Monster) -> Item | None:
    """The one in the backpack that hurts this monster fastest, if it beats the one in hand."""
    weapons = [held_weapon(state.hero), *weapons_carried(state.hero, content)]
    best = max(weapons, key=lambda item: odds_against(state, content, monster, item).per_second)
    return None if best == weapons[0] else best
