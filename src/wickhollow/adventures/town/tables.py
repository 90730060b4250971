"""The Town's numbers as rows, for `wickhollow rules town`."""

from wickhollow.adventures.town.rules.content import Boss, Content, Fighter
from wickhollow.core.adventure import Row, Tables
from wickhollow.core.numbers import columns


def tables(content: Content) -> Tables:
    return {
        "heroes": [
            fighter_row(name, hero) | columns(hero, "critical", "health_boon", "damage_boon")
            for name, hero in content.classes.items()
        ],
        "bosses": [boss_row(name, boss) for name, boss in content.bosses.items()],
        "bonuses": [
            {"name": "Critical hit", "percent_of_roll": content.bonuses.critical},
            {"name": "Weakness", "percent_of_roll": content.bonuses.weakness},
        ],
        "potion": [
            {"name": name, "min_roll": effect.rolls.min, "max_roll": effect.rolls.max}
            | columns(effect, "hit_points", "damage", "critical")
            for name, effect in content.effects.items()
        ],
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
    return {"name": name, **columns(fighter, "hit_points", "damage"), "type": fighter.damage_type}


def boss_row(name: str, boss: Boss) -> Row:
    lair = {"weak_to": boss.weak_to, "dungeon": boss.dungeon.name, "relic": boss.dungeon.relic}
    return fighter_row(name, boss) | lair
