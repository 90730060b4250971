"""A fight plays itself, blow for blow, and the hero strikes first.

The rules work out the whole fight at once. The view then shows its blows one by one.
"""

from dataclasses import replace

from wickhollow.adventures.town.rules import dungeons
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import BossStruck, Event, HeroDied, HeroStruck
from wickhollow.adventures.town.rules.hero import (
    critical_chance,
    damage_range,
    hurt,
    most_hit_points,
    relics,
)
from wickhollow.adventures.town.rules.state import State
from wickhollow.core.relics import Spent, protect


def fight(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    boss_hit_points = content.bosses[state.boss].hit_points
    spent = Spent()
    extra_strikes = [
        it.name for it in relics(state, content) for _ in range(it.powers.extra_strikes)
    ]
    thanks_to = ""
    while True:
        blow = hero_strikes(state, content, boss_hit_points)
        events.append(replace(blow, thanks_to=thanks_to))
        boss_hit_points = blow.hit_points_left
        if boss_hit_points == 0:
            return events + dungeons.clear(state) + dungeons.reward(state, content)

        thanks_to = extra_strikes.pop() if extra_strikes else ""
        if not thanks_to:
            events.append(boss_strikes(state, content, spent))
        if state.hero.hit_points == 0:
            return [*events, HeroDied()]


def hero_strikes(state: State, content: Content, boss_hit_points: int) -> HeroStruck:
    """A roll, plus part of it for a critical hit, plus part of it if the boss is weak."""
    hero, boss = state.hero, content.bosses[state.boss]
    reach = damage_range(hero, content)
    roll = state.dice.roll(reach.min, reach.max)
    is_critical = state.dice.chance(critical_chance(hero, content))
    is_weak = boss.weak_to == content.classes[hero.name].damage_type

    critical_bonus = percent_of(roll, content.bonuses.critical) if is_critical else 0
    weakness_bonus = percent_of(roll, content.bonuses.weakness) if is_weak else 0
    damage = roll + critical_bonus + weakness_bonus

    left = max(0, boss_hit_points - damage)
    return HeroStruck(state.boss, roll, is_critical, critical_bonus, weakness_bonus, damage, left)


def boss_strikes(state: State, content: Content, spent: Spent) -> BossStruck:
    reach = content.bosses[state.boss].damage
    roll = state.dice.roll(reach.min, reach.max)
    damage = percent_of(roll, state.setup.damage_taken)
    hero, most = state.hero, most_hit_points(state.hero, content)
    if saved := protect(relics(state, content), spent, damage, hero.hit_points, most):
        hero.hit_points = saved.health
    else:
        hurt(hero, damage, state.boss)
    return BossStruck(state.boss, roll, damage, hero.hit_points, saved)


def percent_of(number: int, percent: int) -> int:
    """Rounded down, as hit points are whole."""
    return number * percent // 100
