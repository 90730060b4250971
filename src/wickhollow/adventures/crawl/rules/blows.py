"""The damage formula. It serves the hero and the monsters alike."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Force:
    """What the attacker puts into a blow. Luck and defense are counted when it lands."""

    source: str  # the kind of weapon, wand or monster, or the name of an effect
    roll: int
    bonus: int = 0
    fury: int = 0
    magic: bool = False  # magic does exactly its roll: no luck, no defense, and no wall stops it
    effect: str = ""  # the name of one that it gives, if it does any damage


@dataclass(frozen=True)
class Blow:
    """The arithmetic of one hit: roll + bonus + fury + luck - defense, and never below 0."""

    force: Force
    luck: int
    defense: int
    percent: int = 100  # a boon from the Town raises it; the assist in Options lowers it

    @property
    def damage(self) -> int:
        attack = self.force.roll + self.force.bonus + self.force.fury + self.luck
        return round(max(0, attack - self.defense) * self.percent / 100)
