"""The hero, and what the hero has in common with the monsters."""

import pyray as rl

from items import Item, Kind, make_item
from resources import Sheet

BACKPACK_SLOTS = 20
WEAPON_SLOT = 20
ARMOR_SLOT = 21
FISTS = Item("Fists", 0, Kind.MELEE, cooldown=1)
NO_ARMOR = Item("Nothing", 0, Kind.ARMOR)


class Creature:
    def __init__(self, sheet: Sheet, position: rl.Vector2, speed: float) -> None:
        self.sheet = sheet
        self.position = position  # of its feet
        self.goal = position  # where it is walking to
        self.speed = speed  # in pixels a second
        self.walking = False
        self.facing_left = False
        self.health = 20
        self.max_health = 20
        self.defense = 0
        self.weapon = FISTS
        self.ready_at = 0.0  # the time on the game's clock when it can next attack
        self.attacked_at = -1.0
        self.hurt_at = -1.0
        self.fury = 0  # added to the damage of every attack


class Player(Creature):
    def __init__(self) -> None:
        super().__init__(Sheet.HERO, rl.Vector2(160, 248), speed=80)
        self.gold = 0
        self.slots: list[Item | None] = [None] * (BACKPACK_SLOTS + 2)
        self.buffs: dict[str, float] = {}  # the name of an item, and when it wears off

    def free_slot(self) -> int | None:
        for slot in range(BACKPACK_SLOTS):
            if self.slots[slot] is None:
                return slot
        return None

    def add_up_gear(self) -> None:
        armor = self.slots[ARMOR_SLOT] or NO_ARMOR
        self.weapon = self.slots[WEAPON_SLOT] or FISTS
        self.defense = armor.defense + armor.bonus
        self.max_health = 20 + armor.health
        self.health = min(self.health, self.max_health)
        self.fury = 0
        for name in self.buffs:
            self.defense += make_item(name).defense
            self.fury += make_item(name).fury


def fits(item: Item | None, slot: int) -> bool:
    if item and slot == WEAPON_SLOT:
        return item.kind in (Kind.MELEE, Kind.RANGED)
    if item and slot == ARMOR_SLOT:
        return item.kind == Kind.ARMOR
    return True
