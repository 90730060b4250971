"""Everything that can be picked up, and the tables that say what is found where."""

import random
from dataclasses import dataclass, replace
from enum import Enum


class Kind(Enum):
    MELEE = "melee weapon"
    RANGED = "ranged weapon"
    ARMOR = "armor"
    USABLE = "usable"
    COINS = "coins"


@dataclass
class Item:
    name: str
    icon: int
    kind: Kind
    low: int = 0  # the least and the most damage that a weapon does
    high: int = 0
    cooldown: float = 0  # seconds from one attack to the next
    bonus: int = 0  # the 10 in "Axe +10": added to a weapon's damage, or to armor's defense
    defense: int = 0
    health: int = 0  # added to the most health that its wearer can have
    heal: int = 0
    fury: int = 0  # added to the damage of every attack
    blast: int = 0  # damage to the nearest monster
    seconds: int = 0  # how long a usable item's defense or fury lasts


ITEMS = [
    Item("Dagger", 1, Kind.MELEE, low=0, high=1, cooldown=0.75),
    Item("Throwing Daggers", 2, Kind.RANGED, low=0, high=1, cooldown=0.75),
    Item("Sword", 3, Kind.MELEE, low=0, high=2, cooldown=1),
    Item("Really Cool Sword", 4, Kind.MELEE, low=2, high=4, cooldown=1),
    Item("Awesome Sword", 5, Kind.MELEE, low=4, high=6, cooldown=1),
    Item("Axe", 6, Kind.MELEE, low=1, high=4, cooldown=1.5),
    Item("Mighty Axe", 7, Kind.MELEE, low=2, high=6, cooldown=1.5),
    Item("Battle Fork", 8, Kind.MELEE, low=0, high=2, cooldown=0.5),
    Item("Bow", 9, Kind.RANGED, low=0, high=2, cooldown=0.25),
    Item("Bonkmaster 5000", 10, Kind.MELEE, low=5, high=10, cooldown=3),
    Item("Pleather Armor", 11, Kind.ARMOR, defense=2),
    Item("Chain Shirt", 12, Kind.ARMOR, defense=4, health=10),
    Item("Full Plate", 13, Kind.ARMOR, defense=10, health=20),
    Item("Fud", 14, Kind.USABLE, heal=5),
    Item("Potion", 15, Kind.USABLE, heal=20),
    Item("Fury Potion", 16, Kind.USABLE, fury=5, seconds=30),
    Item("Shield", 17, Kind.USABLE, defense=10, seconds=30),
    Item("Fireballs", 18, Kind.USABLE, blast=10),
    Item("Monies", 19, Kind.COINS),
]

# Each table gives the chance, in percent, of each thing that it can drop.
LOOT_TABLES = {
    "poor": {"Monies": 60, "Fud": 25},
    "rich": {"Monies": 100, "Fud": 40, "Potion": 20, "Fireballs": 10},
}


def make_item(text: str) -> Item:
    """Makes a new item from text such as "Potion" or "Axe +10"."""
    name, _, bonus = text.partition("+")
    for item in ITEMS:
        if item.name.lower() == name.strip().lower():
            return replace(item, bonus=int(bonus or 0))
    raise ValueError(f"There is no item or loot table called {text!r}")


def roll_loot(text: str) -> list[Item]:
    """The text names items and loot tables, with commas between: "Axe +10, rich"."""
    found = []
    for part in text.split(","):
        name = part.strip().lower()
        if name in LOOT_TABLES:
            for item_name, chance in LOOT_TABLES[name].items():
                if random.randint(1, 100) <= chance:
                    found.append(make_item(item_name))
        elif name:
            found.append(make_item(name))
    return found


def describe(item: Item) -> str:
    lines = [f"{item.name} +{item.bonus}" if item.bonus else item.name]
    if item.cooldown:
        low, high = item.low + item.bonus, item.high + item.bonus
        lines.append(f"A {item.kind.value}: {low}-{high} damage every {item.cooldown} s")
    if item.defense:
        lines.append(f"+{item.defense + item.bonus} defense")
    if item.health:
        lines.append(f"+{item.health} health")
    if item.heal:
        lines.append(f"Heals {item.heal}")
    if item.fury:
        lines.append(f"+{item.fury} damage")
    if item.blast:
        lines.append(f"{item.blast} damage to the nearest monster")
    if item.seconds:
        lines.append(f"Lasts {item.seconds} s")
    return "\n".join(lines)
