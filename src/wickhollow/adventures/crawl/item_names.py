"""Items and loot as a maker writes them, in a map or in TOML: `Potion`, `Axe +10`, `supplies`.

A ValueError from here says what is wrong. The caller adds the file and the place.
"""

import re

from wickhollow.adventures.crawl.rules.content import FISTS, Content, Item, Loot
from wickhollow.core.names import find_name, no_such, require_name

KIND_AND_BONUS = re.compile(r"(.*?)(?:\+\s*(\d{1,6})\s*)?", re.DOTALL)


def split_bonus(typed: str) -> tuple[str, int]:
    match = KIND_AND_BONUS.fullmatch(typed)
    assert match  # the pattern fits any text
    return match[1].strip(), int(match[2] or 0)


def findable_kinds(content: Content) -> list[str]:
    return [kind for kind in content.items if kind != FISTS]


def parse_item(typed: str, content: Content) -> Item:
    name, bonus = split_bonus(typed)
    kind = require_name("item", name, findable_kinds(content))
    if bonus and kind not in content.weapons and kind not in content.armor:
        raise ValueError(f"only weapons and armor take a bonus; write just {kind!r}")
    return Item(kind, bonus)


def parse_loot(typed: str, content: Content) -> Loot:
    """The name of a loot table, or one item, or nothing at all."""
    if not typed:
        return Loot()
    table = find_name(typed, content.loot)
    if table:
        return content.loot[table]
    name, _ = split_bonus(typed)
    if not find_name(name, findable_kinds(content)):
        if re.search(r",|^\d", name):  # "Axe, Potion" or "3 Potions"
            raise ValueError(f"{typed!r} is not one item; for several, add a table to loot.toml")
        known = [*content.loot, *findable_kinds(content)]
        raise ValueError(no_such("loot table or item", name, known))
    return Loot(always=(parse_item(typed, content),))
