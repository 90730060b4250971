"""The race's numbers as rows, for `wickhollow rules squirrel`."""

from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.master import effect_of
from wickhollow.core.adventure import Tables
from wickhollow.core.numbers import columns


def tables(content: Content) -> Tables:
    game, player = content.game, content.game.player
    return {
        "player": [{"name": "Player", **vars(player)}],
        "upgrades": [
            {"name": f"+{gain} {stat.value}", stat.value: gain}
            for stat, gain in game.upgrades.items()
        ],
        "areas": [
            {
                "name": name,
                "attacked_on": list(range(1, area.attack_up_to + 1)),
                "enemies": area.enemies,
                "treasure": area.treasure,
            }
            for name, area in content.areas.items()
        ],
        "enemies": [
            {"name": name, **columns(enemy, "attack", "health", "points")}
            | ({"most_damage_per_pip": enemy.most_per_pip} if enemy.most_per_pip else {})
            for name, enemy in content.enemies.items()
        ],
        "items": [
            {"name": name, **columns(item, "attack", "speed"), "effect": effect_of(name, content)}
            for name, item in content.items.items()
        ],
    }
