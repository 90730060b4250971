"""The duel's numbers as rows, for `wickhollow rules duel`."""

from dataclasses import asdict

from wickhollow.adventures.duel.rules.content import Content, Spell, Tool
from wickhollow.core.adventure import Row, Tables


def tables(content: Content) -> Tables:
    sword = content.tools.sword
    return {
        "hero": [{"name": "Hero", **asdict(content.hero)}],
        "spells": [spell_row(element, spell) for element, spell in content.spells.items()],
        "other_tools": [
            {"name": Tool.HEALING.value, **asdict(content.tools.healing)},
            {
                "name": Tool.SWORD.value,
                "cost": 0,
                "min_damage": sword.damage.min,
                "max_damage": sword.damage.max,
                "swing": sword.swing,
            },
            {"name": Tool.CATCHER.value, "cost": 0, "gain": content.tools.catcher.gain},
        ],
        "creatures": [creature_row(content, name) for name in content.creatures],
        "attacks": [attack_row(content, name) for name in content.creatures],
        "triangles": [{"name": "Triangle", **asdict(content.triangles)}],
    }


def spell_row(element: Tool, spell: Spell) -> Row:
    return {
        "name": element.value,
        "cost": spell.cost,
        "min_damage": spell.damage.min,
        "max_damage": spell.damage.max,
        "pellets": spell.pellets,
        "speed": spell.speed,
        "spread": spell.spread,
    }


def creature_row(content: Content, name: str) -> Row:
    kind = content.creatures[name]
    return {
        "name": name,
        "level": content.levels.index(name) + 1 if name in content.levels else None,
        "health": kind.health,
        "min_damage": kind.damage.min,
        "max_damage": kind.damage.max,
        "fire": kind.fire,
        "ice": kind.ice,
        "magic": kind.magic,
        "poison": kind.poison,
        "armor": kind.armor,
        "miss": kind.miss,
        "parry": kind.parry,
        "guard": kind.guard.lasts if kind.guard else 0,
    }


def attack_row(content: Content, name: str) -> Row:
    kind = content.creatures[name]
    return {
        "name": kind.attack,
        "creature": name,
        "every": kind.attack_every,
        "windup": kind.windup,
    }
