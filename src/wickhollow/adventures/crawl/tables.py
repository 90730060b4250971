"""The Crawl's numbers as rows, for `wickhollow rules crawl`."""

from collections import Counter

from wickhollow.adventures.crawl.rules.content import Content, Loot, MonsterKind, Usable, Weapon
from wickhollow.adventures.crawl.rules.effects import HitEffect
from wickhollow.core.adventure import Row, Tables
from wickhollow.core.numbers import columns


def tables(content: Content) -> Tables:
    hero, luck = content.hero, content.luck
    return {
        "hero": [{"name": "Hero", **columns(hero, "health", "defense")}],
        "luck": [{"name": "Added to every blow", "min": luck.worst, "max": luck.best}],
        "monsters": [monster_row(name, kind) for name, kind in content.monsters.items()],
        "weapons": [weapon_row(name, kind) for name, kind in content.weapons.items()],
        "armor": [
            {"name": name, **columns(kind, "defense", "health")}
            for name, kind in content.armor.items()
        ],
        "items": [usable_row(name, kind) for name, kind in content.usables.items()],
        "treasure": [
            {"name": name, **columns(kind, "coins")} for name, kind in content.treasure.items()
        ],
        "keys": [{"name": name} for name in content.keys],
        "effects": [
            {"name": name, "does": ", ".join(effect.in_words())}
            for name, effect in content.named_effects.items()
        ],
        "loot": [loot_row(name, loot) for name, loot in content.loot.items()],
    }


def monster_row(name: str, kind: MonsterKind) -> Row:
    numbers = columns(kind, "health", "defense", "attack", "kind", "damage", "cooldown")
    return {"name": name, **numbers, **on_hit_cell(kind.on_hit)}


def weapon_row(name: str, kind: Weapon) -> Row:
    return {"name": name, **columns(kind, "kind", "damage", "cooldown"), **on_hit_cell(kind.on_hit)}


def usable_row(name: str, kind: Usable) -> Row:
    return {
        "name": name,
        **columns(kind, "heal", "defense", "fury", "duration", "damage"),
        **kind.parts,
        **({"every": kind.every} if kind.every else {}),
        **on_hit_cell(kind.on_hit),
    }


def on_hit_cell(effect: HitEffect | None) -> Row:
    return {"on_hit": f"{effect.name}: {', '.join(effect.in_words())}"} if effect else {}


def loot_row(name: str, loot: Loot) -> Row:
    counts = Counter(loot.always)
    always = [f"{count} x {item}" if count > 1 else str(item) for item, count in counts.items()]
    maybe = [f"{item} {chance:g}%" for item, chance in loot.maybe]
    one_of = {"one_of": ", ".join(map(str, loot.one_of))} if loot.one_of else {}
    return {"name": name, "always": ", ".join(always), "maybe": ", ".join(maybe), **one_of}
