"""What the player has chosen in Options."""

from dataclasses import asdict, dataclass, field
from typing import Any

from wickhollow.core.numbers import within

SLOWEST_SPEED = 50
LEAST_DAMAGE_TAKEN = 25


@dataclass
class Settings:
    """The numbers are percentages."""

    fullscreen: bool = False
    volume: int = 80
    music: int = 70
    effects: int = 100
    speed: int = 100
    damage_taken: int = 100
    shake: bool = True
    flashes: bool = True
    keys: dict[str, list[str]] = field(default_factory=dict)  # only the actions that were rebound
    controls_seen: list[str] = field(default_factory=list)  # adventures that have shown theirs
    fill_screen: bool = False  # even if the pixels cannot then be all of one size
    packs: list[str] = field(default_factory=list)  # the paths of those dropped on the window

    def __post_init__(self) -> None:
        within(0, 100, volume=self.volume, music=self.music, effects=self.effects)
        within(SLOWEST_SPEED, 100, speed=self.speed)
        within(LEAST_DAMAGE_TAKEN, 100, damage_taken=self.damage_taken)


def merged(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    """Another copy of the game may have written `theirs`. Only what we changed replaces it."""
    both = Settings(**with_changes(asdict(theirs), asdict(before), asdict(ours)))
    both.keys = with_changes(theirs.keys, before.keys, ours.keys)
    both.controls_seen = list(dict.fromkeys(theirs.controls_seen + ours.controls_seen))
    both.packs = list(dict.fromkeys(theirs.packs + ours.packs))
    return both


def with_changes(
    values: dict[str, Any], before: dict[str, Any], after: dict[str, Any]
) -> dict[str, Any]:
    kept = {key: value for key, value in values.items() if before.get(key) == after.get(key)}
    return kept | {key: value for key, value in after.items() if before.get(key) != value}
