"""A fight plays itself, blow for blow, and the hero strikes first.

The rules work out the whole fight at once. The view then shows its blows one by one.
"""

from wickhollow.adventures.town.rules import dungeons
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import BossStruck, Event, HeroDied, HeroStruck
from wickhollow.adventures.town.rules.hero import critical_chance, damage_range, hurt
from wickhollow.adventures.town.rules.state import State


def fight(state: State, content: Content) -> list[Event]:
    events: list[Event] = []
    boss_hit_points = content.bosses[state.boss].hit_points
    while True:
        blow = hero_strikes(state, content, boss_hit_points)
        events.append(blow)
        boss_hit_points = blow.hit_points_left
        if boss_hit_points == 0:
            return events + dungeons.clear(state) + dungeons.reward(state, content)

        events.append(boss_strikes(state, content))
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


def boss_strikes(state: State, content: Content) -> BossStruck:
    reach = content.bosses[state.boss].damage
    roll = state.dice.roll(reach.min, reach.max)
    damage = percent_of(roll, state.setup.damage_taken)
    hurt(state.hero, damage, state.boss)
    return BossStruck(state.boss, roll, damage, state.hero.hit_points)


def percent_of(number: int, percent: int) -> int:
    """Rounded down, as hit points are whole."""
    return number * percent // 100
