"""The Town's numbers as rows, for `wickhollow rules town`."""

from wickhollow.adventures.town.rules.content import Boss, Content, Effect, Fighter, HeroClass
from wickhollow.core.adventure import Row, Tables


def tables(content: Content) -> Tables:
    return {
        "heroes": [hero_row(name, hero) for name, hero in content.classes.items()],
        "bosses": [boss_row(name, boss) for name, boss in content.bosses.items()],
        "bonuses": [
            {"name": "Critical hit", "percent_of_roll": content.bonuses.critical},
            {"name": "Weakness", "percent_of_roll": content.bonuses.weakness},
        ],
        "potion": [effect_row(name, effect) for name, effect in content.effects.items()],
        "draughts": [
            {"name": "At the start", "count": content.draughts.at_start},
            {"name": "After each boss", "count": content.draughts.for_a_boss},
            {"name": "First win at the tavern", "count": content.draughts.for_the_tavern},
        ],
        "relics": [
            {"name": boss.dungeon.relic, **vars(boss.dungeon.powers)}
            for boss in content.bosses.values()
        ],
        "ranks": [{"name": rank.name, "relics": count} for count, rank in enumerate(content.ranks)],
    }


def fighter_row(name: str, fighter: Fighter) -> Row:
    return {
        "name": name,
        "hit_points": fighter.hit_points,
        "min_damage": fighter.damage.min,
        "max_damage": fighter.damage.max,
        "type": fighter.damage_type,
    }


def hero_row(name: str, hero: HeroClass) -> Row:
    return fighter_row(name, hero) | {
        "critical": hero.critical,
        "health_boon": hero.health_boon,
        "damage_boon": hero.damage_boon,
    }


def boss_row(name: str, boss: Boss) -> Row:
    return fighter_row(name, boss) | {
        "weak_to": boss.weak_to,
        "dungeon": boss.dungeon.name,
        "relic": boss.dungeon.relic,
    }


def effect_row(name: str, effect: Effect) -> Row:
    return {
        "name": name,
        "min_roll": effect.rolls.min,
        "max_roll": effect.rolls.max,
        "hit_points": effect.hit_points,
        "damage": effect.damage,
        "critical": effect.critical,
    }
