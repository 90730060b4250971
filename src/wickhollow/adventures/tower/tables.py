"""The tower's numbers as rows, for `wickhollow rules tower`."""

from wickhollow.adventures.tower.rules.content import Content, Pattern
from wickhollow.core.adventure import Row, Tables
from wickhollow.core.numbers import Range, columns

HOMING_PAIR = Range(2, 2)


def tables(content: Content) -> Tables:
    absorb = content.absorb
    return {
        "fighters": [
            {"name": "Hero", "health": content.hero.health},
            {"name": "Archwizard", "health": content.wizard_health},
        ],
        "abilities": [
            {"name": "Dash", "seconds": content.dash.time, "cooldown": content.dash.cooldown},
            {"name": "Shield", "seconds": content.shield.time, "cooldown": content.shield.rest},
            {"name": "Shock absorb", "seconds": absorb.time, "cooldown": absorb.fill_time},
        ],
        "phases": [
            {"name": f"Phase {number}", "begins_at": phase.begins_at, "attacks": phase.attacks}
            for number, phase in content.phases.items()
        ],
        "attacks": [attack_row(content, name) for name in content.attacks],
        "potions": [potion_row(content, name) for name in content.potions],
        "rarities": [
            {"name": name, "min_seconds": gap.min, "max_seconds": gap.max}
            for name, gap in content.rarities.items()
        ],
    }


def attack_row(content: Content, name: str) -> Row:
    attack = content.attacks[name]
    count = HOMING_PAIR if attack.pattern is Pattern.HOMING else attack.count
    phases = [number for number, phase in content.phases.items() if name in phase.attacks]
    return {
        "name": name,
        "phase": min(phases, default=None),
        "damage": attack.damage,
        "element": attack.element.value,
        "warning": attack.traits.warning,
        "windup": attack.windup,
        "min_count": count.min,
        "max_count": count.max,
    }


def potion_row(content: Content, name: str) -> Row:
    return {
        "name": name,
        **columns(content.potions[name], "heal", "harm", "wizard_damage"),
        "rarity": content.phases[1].potions.get(name, "none"),
        "phase_3_rarity": content.phases[3].potions.get(name, "none"),
    }
