"""The monsters: one table of their numbers, and one class for them all."""

from dataclasses import dataclass

import pyray as rl

from items import Item, Kind
from player import Creature
from resources import Sheet


@dataclass
class Species:
    name: str
    health: int
    defense: int
    attack: str
    kind: Kind
    damage: int
    cooldown: float
    speed: int
    height: int  # in pixels, so that a click on its head counts
    loot: str


SPECIES = [
    Species("Rat", 1, 0, "Claw", Kind.MELEE, 1, 1, 58, 12, "poor"),
    Species("Snek", 3, 10, "Bite", Kind.MELEE, 2, 1, 50, 18, "poor"),
    Species("Ghust", 2, 15, "Scare", Kind.RANGED, 10, 5, 34, 28, "poor"),
    Species("Troll", 30, 10, "Punch", Kind.MELEE, 10, 1, 34, 36, "rich"),
    Species("Tortile", 5, 18, "Headbut", Kind.MELEE, 1, 15, 18, 18, "rich"),
    Species("Blorb", 20, 10, "Eww", Kind.MELEE, 15, 2, 42, 24, "rich"),
    Species("DudeBro", 20, 10, "Rust", Kind.MELEE, 20, 2, 58, 30, "rich"),
    Species("Munk", 15, 14, "Chant", Kind.RANGED, 25, 3, 32, 28, "rich"),
    Species("Moderator", 50, 10, "Ray", Kind.RANGED, 25, 3, 36, 62, "rich, rich, rich"),
]


def find_species(name: str) -> Species:
    for species in SPECIES:
        if species.name.lower() == name:
            return species
    raise ValueError(f"There is no monster called {name!r}")


class Monster(Creature):
    def __init__(self, species: Species, position: rl.Vector2, opens: int) -> None:
        super().__init__(Sheet[species.name.upper()], position, species.speed)
        self.species = species
        self.opens = opens  # the id of a prop that stays locked while this monster lives
        self.health = species.health
        self.max_health = species.health
        self.defense = species.defense
        # A claw is only a weapon that nobody else can pick up.
        damage = species.damage
        self.weapon = Item(species.attack, 0, species.kind, damage, damage, species.cooldown)
