"""The state of one game: everything that has to be remembered from one frame to the next."""

from dataclasses import dataclass
from enum import Enum

import pyray as rl

from level import Drop, Level, Prop
from monsters import Monster
from player import Creature, Player

FIRST_FLOOR = 1


class Spark(Enum):
    """The rows of sparks.png."""

    MARKER = 0
    SPARKLE = 1
    SWING = 2
    HIT = 3
    CLANG = 4
    BLAST = 5


@dataclass
class Effect:
    """A spark and some floating words. They are only for show, and soon gone."""

    spark: Spark
    position: rl.Vector2
    words: str
    color: rl.Color
    began_at: float


@dataclass
class Shot:
    weapon_name: str
    position: rl.Vector2
    goal: rl.Vector2
    victim: Creature
    damage: int


class Game:
    def __init__(self) -> None:
        self.clock = 0.0  # seconds of play so far
        self.hero = Player()
        self.inventory_open = False
        self.dragged_slot: int | None = None
        self.ending = ""  # what the end screen will say
        self.ended_at = 0.0
        self.enter_floor(FIRST_FLOOR)

    def enter_floor(self, number: int) -> None:
        self.level = Level(number)
        self.hero.position = self.level.start()
        self.hero.goal = self.hero.position
        self.camera = rl.Camera2D((0, 0), (0, 0), 0, 1)  # offset, target, rotation, zoom
        self.target: Prop | Drop | Monster | None = None
        self.message = ""
        self.message_until = 0.0
        self.effects: list[Effect] = []
        self.shots: list[Shot] = []

    def say(self, message: str) -> None:
        self.message = message
        self.message_until = self.clock + 2 + len(message) / 15  # time enough to read it

    def show(
        self, spark: Spark, position: rl.Vector2, words: str = "", color: rl.Color = rl.WHITE
    ) -> None:
        self.effects.append(Effect(spark, position, words, color, self.clock))

    def end(self, ending: str) -> None:
        self.ending = ending
        self.ended_at = self.clock
