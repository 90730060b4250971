"""What the player has chosen in Options."""

from dataclasses import dataclass, field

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

    def __post_init__(self) -> None:
        within(0, 100, volume=self.volume, music=self.music, effects=self.effects)
        within(SLOWEST_SPEED, 100, speed=self.speed)
        within(LEAST_DAMAGE_TAKEN, 100, damage_taken=self.damage_taken)
