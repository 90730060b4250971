"""The hero has no stats of their own to raise: equipment and buffs decide what they can do."""

from wickhollow.adventures.crawl.rules.content import FISTS, Content, Item
from wickhollow.adventures.crawl.rules.state import Hero, State

BARE_HANDS = Item(FISTS)


def held_weapon(hero: Hero) -> Item:
    return hero.weapon or BARE_HANDS


def armor_defense(armor: Item | None, content: Content) -> int:
    return content.armor[armor.kind].defense + armor.bonus if armor else 0


def hero_defense(state: State, content: Content) -> int:
    shields = sum(content.usables[kind].defense for kind in state.hero.buffs)
    return content.hero.defense + armor_defense(state.hero.armor, content) + shields


def hero_fury(state: State, content: Content) -> int:
    return sum(content.usables[kind].fury for kind in state.hero.buffs)


def max_health(state: State, content: Content) -> int:
    armor = state.hero.armor
    health = content.hero.health + (content.armor[armor.kind].health if armor else 0)
    return round(health * (100 + state.setup.health_boon) / 100)


def cap_health(state: State, content: Content) -> None:
    """Taking off armor can lower the maximum. Putting it on never heals."""
    state.hero.health = min(state.hero.health, max_health(state, content))
