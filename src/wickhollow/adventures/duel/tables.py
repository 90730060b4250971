"""The duel's numbers as rows, for `wickhollow rules duel`."""

from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.core.adventure import Row, Tables
from wickhollow.core.numbers import columns


def tables(content: Content) -> Tables:
    tools = content.tools
    return {
        "hero": [{"name": "Hero", **vars(content.hero)}],
        "spells": [
            {"name": element.value} | columns(spell, "cost", "damage", "pellets", "speed", "spread")
            for element, spell in content.spells.items()
        ],
        "other_tools": [
            {"name": Tool.HEALING.value} | columns(tools.healing, "cost", "heal"),
            {"name": Tool.SWORD.value} | columns(tools.sword, "cost", "damage", "swing"),
            {"name": Tool.CATCHER.value} | columns(tools.catcher, "cost", "gain"),
        ],
        "creatures": [creature_row(content, name) for name in content.creatures],
        "attacks": [
            {"name": it.attack, "creature": name, "every": it.attack_every, "windup": it.windup}
            for name, it in content.creatures.items()
        ],
        "triangles": [{"name": "Triangle", **vars(content.triangles)}],
    }


def creature_row(content: Content, name: str) -> Row:
    kind = content.creatures[name]
    return {
        "name": name,
        "level": content.levels.index(name) + 1 if name in content.levels else None,
        **columns(kind, "health", "damage", "fire", "ice", "magic", "poison", "armor"),
        **columns(kind, "miss", "parry"),
        "guard": kind.guard.lasts if kind.guard else 0,
    }
