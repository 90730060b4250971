"""The hero's numbers: those of their class, changed by potions and wounds."""

from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import ClassPicked, Event
from wickhollow.adventures.town.rules.state import Hero, Place, State
from wickhollow.core.numbers import Range
from wickhollow.core.relics import Relic


def pick_class(state: State, content: Content, name: str) -> list[Event]:
    state.hero = Hero(name, content.classes[name].hit_points)
    state.place = Place.SQUARE
    return [ClassPicked(name)]


def most_hit_points(hero: Hero, content: Content) -> int:
    return content.classes[hero.name].hit_points


def damage_range(hero: Hero, content: Content) -> Range:
    """Never below 1, so that every fight comes to an end."""
    usual = content.classes[hero.name].damage
    return Range(max(1, usual.min + hero.extra_damage), max(1, usual.max + hero.extra_damage))


def critical_chance(hero: Hero, content: Content) -> int:
    chance = content.classes[hero.name].critical + hero.extra_critical
    return max(0, min(100, chance))


def average_blow(hero: Hero, content: Content, weak_to: str = "") -> float:
    """Near enough, against a boss with that weakness. The real bonuses are rounded down."""
    bonus = content.bonuses.critical * critical_chance(hero, content) / 100
    if weak_to == content.classes[hero.name].damage_type:
        bonus += content.bonuses.weakness
    reach = damage_range(hero, content)
    return (reach.min + reach.max) / 2 * (1 + bonus / 100)


def relic_of(boss: str, content: Content) -> Relic:
    dungeon = content.bosses[boss].dungeon
    return Relic(dungeon.relic, dungeon.powers)


def relics(state: State, content: Content) -> tuple[Relic, ...]:
    return tuple(relic_of(boss, content) for boss in state.relics)


def hurt(hero: Hero, damage: int, cause: str) -> None:
    hero.hit_points = max(0, hero.hit_points - damage)
    hero.hurt_by = cause


def heal(hero: Hero, content: Content, amount: int) -> None:
    hero.hit_points = min(most_hit_points(hero, content), hero.hit_points + amount)
