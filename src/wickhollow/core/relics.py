"""Relics: what a hero wins in one of the Town's dungeons, and carries into the next.

The Town's content gives each relic its powers. An adventure finds them in `setup.relics`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from wickhollow.core.numbers import at_least, within


@dataclass(frozen=True)
class Powers:
    blocks: int = 0  # this many blows are turned aside, at the start of each fight
    warning_boon: int = 0  # every wind-up and warning lasts this many percent longer
    extra_strikes: int = 0  # at the opening of a fight that plays itself
    second_wind: int = 0  # one killing blow leaves the hero this percentage of their health

    def __post_init__(self) -> None:
        within(0, 10, blocks=self.blocks, extra_strikes=self.extra_strikes)
        within(0, 100, warning_boon=self.warning_boon, second_wind=self.second_wind)

    def in_words(self) -> list[str]:
        does = []
        if self.blocks:
            blows = "blow" if self.blocks == 1 else f"{self.blocks} blows"
            does.append(f"turns aside the first {blows} of each fight")
        if self.warning_boon:
            does.append(f"makes every wind-up and warning {self.warning_boon}% longer")
        if self.extra_strikes:
            does.append(f"opens a straight fight with {self.extra_strikes + 1} strikes")
        if self.second_wind:
            health = f"{self.second_wind}% health"
            does.append(f"lets you rise from one killing blow in each dungeon, with {health}")
        return does


@dataclass(frozen=True)
class Relic:
    name: str
    powers: Powers

    @property
    def icon(self) -> str:
        """Its frame in the sheet town/relics."""
        return self.name.lower().replace(" ", "_")


@dataclass
class Spent:
    """What the relics have done so far. Set `blocks` back to 0 when a new fight begins."""

    blocks: int = 0
    second_wind: bool = False

    def __post_init__(self) -> None:
        at_least(0, blocks=self.blocks)


@dataclass(frozen=True)
class RelicSaved:
    """The event for a blow that a relic has stopped."""

    relic: Relic
    words: str
    health: int  # what the hero has afterwards


def protect(
    relics: Sequence[Relic], spent: Spent, damage: int, health: int, most_health: int
) -> RelicSaved | None:
    """Call it just before a blow lands. If it returns an event, the blow does no damage."""
    if damage <= 0:
        return None
    blockers = [relic for relic in relics for _ in range(relic.powers.blocks)]
    if spent.blocks < len(blockers):
        spent.blocks += 1
        return RelicSaved(blockers[spent.blocks - 1], "Turned aside!", health)
    for relic in relics:
        if damage >= health and relic.powers.second_wind and not spent.second_wind:
            spent.second_wind = True
            left = math.ceil(most_health * relic.powers.second_wind / 100)
            return RelicSaved(relic, "Second wind!", left)
    return None


def lengthened(relics: Sequence[Relic], seconds: float) -> float:
    """How long a wind-up or a warning lasts, for a hero with these relics."""
    return seconds * (1 + sum(relic.powers.warning_boon for relic in relics) / 100)
