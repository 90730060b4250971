"""Things that are only for show: sparks, floating numbers, brief animations, shakes and flashes.

They use Python's shared `random`, never the game's dice, so they cannot change a run.
"""

import itertools
import math
import random
from dataclasses import dataclass

from wickhollow.core.geometry import CANVAS, Vec, heading
from wickhollow.core.ticks import seconds, ticks
from wickhollow.media import paint
from wickhollow.media.binding import rl
from wickhollow.media.palette import INK, NO_TINT, Color, faded
from wickhollow.media.sprites import Sheet
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER, Font

MOST_SPARKS = 400
MOST_TEXTS = 16
DRAG = 0.94  # the share of its speed that a spark keeps each tick
SHAKE_DECAY = 0.85
FLASH_GAP = ticks(0.34)  # more than three flashes a second can cause seizures
FLASH_DECAY = 0.88


@dataclass(slots=True)
class Spark:
    """Plain numbers rather than Vecs, because there can be hundreds."""

    x: float
    y: float
    speed_x: float  # pixels a tick
    speed_y: float
    gravity: float
    color: Color
    size: int
    ticks_left: int


@dataclass
class FloatingText:
    text: str
    position: Vec
    color: Color
    font: Font
    width: int
    life: int
    age: int = 0


@dataclass
class Clip:
    """An animation that plays once and is gone."""

    sheet: Sheet
    animation: str
    position: Vec
    angle: float
    mirrored: bool
    tint: Color
    age: int = 0


class Effects:
    """Call `update` once a tick. Positions are in whatever space `draw` is called in."""

    def __init__(self, media: Media) -> None:
        self.media = media
        self.sparks: list[Spark] = []
        self.texts: list[FloatingText] = []
        self.clips: list[Clip] = []
        self.shake_strength = 0.0
        self.shake_offset = Vec()  # shift the scene by this, but not the interface
        self.flash_color = INK
        self.flash_strength = 0.0
        self.ticks_since_flash = FLASH_GAP

    def spark(
        self, at: Vec, velocity: Vec, color: Color, life: float, gravity: float = 0, size: int = 1
    ) -> None:
        """`velocity` and `gravity` are in pixels a tick, and `life` in seconds."""
        if len(self.sparks) < MOST_SPARKS:
            spark = Spark(at.x, at.y, velocity.x, velocity.y, gravity, color, size, ticks(life))
            self.sparks.append(spark)

    def burst(
        self, at: Vec, colors: list[Color], count: int, speed: float = 1.5, gravity: float = 0.05
    ) -> None:
        for _ in range(count):
            velocity = heading(random.uniform(0, math.tau)) * (speed * random.uniform(0.3, 1))
            life, size = random.uniform(0.25, 0.6), random.choice((1, 1, 2))
            self.spark(at, velocity, random.choice(colors), life, gravity, size)

    def say(self, text: str, at: Vec, color: Color, large: bool = False) -> None:
        """Text that floats up and fades."""
        font = self.media.large if large else self.media.small
        life = ticks(0.7 + len(text) * 0.04)
        self.texts.append(FloatingText(text, at, color, font, font.width(text), life))

    def say_once(self, text: str, at: Vec, color: Color) -> None:
        """For words that could otherwise pile up: these take the place of their earlier copy."""
        self.texts = [other for other in self.texts if other.text != text]
        self.say(text, at, color)

    def play(
        self,
        sheet: str,
        animation: str,
        at: Vec,
        angle: float = 0,
        mirrored: bool = False,
        tint: Color = NO_TINT,
    ) -> None:
        self.clips.append(Clip(self.media.sprites[sheet], animation, at, angle, mirrored, tint))

    def shake(self, pixels: float) -> None:
        if self.media.settings.shake:
            self.shake_strength = max(self.shake_strength, pixels)

    def flash(self, color: Color, strength: float) -> None:
        if self.media.settings.flashes and self.ticks_since_flash >= FLASH_GAP:
            self.flash_color, self.flash_strength, self.ticks_since_flash = color, strength, 0

    def update(self) -> None:
        for spark in self.sparks:
            spark.x += spark.speed_x
            spark.y += spark.speed_y
            spark.speed_x *= DRAG
            spark.speed_y = spark.speed_y * DRAG + spark.gravity
            spark.ticks_left -= 1
        for text in self.texts:
            text.position -= Vec(0, 1.2 * 0.9**text.age)  # a quick rise that slows to a hover
            text.age += 1
        self.keep_texts_apart()
        for clip in self.clips:
            clip.age += 1
        self.sparks = [spark for spark in self.sparks if spark.ticks_left > 0]
        self.texts = [text for text in self.texts if text.age < text.life][-MOST_TEXTS:]
        self.clips = [clip for clip in self.clips if not has_ended(clip)]

        self.shake_strength *= SHAKE_DECAY
        self.shake_offset = heading(random.uniform(0, math.tau)) * round(self.shake_strength)
        self.flash_strength *= FLASH_DECAY
        self.ticks_since_flash += 1

    def keep_texts_apart(self) -> None:
        """Working upward, each text lifts the ones above it clear."""
        texts = sorted(self.texts, key=lambda text: (-text.position.y, text.age))
        for lower, upper in itertools.combinations(texts, 2):
            top = lower.position.y - lower.font.height * 0.8  # letters do not fill their line
            room = (lower.width + upper.width) / 2
            if upper.position.y > top and abs(upper.position.x - lower.position.x) < room:
                upper.position = Vec(upper.position.x, top)

    def draw(self) -> None:
        for clip in self.clips:
            clip.sheet.draw(
                clip.position,
                clip.animation,
                seconds(clip.age),
                mirrored=clip.mirrored,
                angle=clip.angle,
                tint=clip.tint,
            )
        for spark in self.sparks:
            rl.DrawRectangle(int(spark.x), int(spark.y), spark.size, spark.size, spark.color)
        for text in self.texts:
            color = faded(text.color, (text.life - text.age) / 10)
            top = text.position - Vec(0, text.font.height)
            text.font.draw(text.text, top, color, CENTER, outlined=True)

    def draw_flash(self) -> None:
        if self.flash_strength > 0.02:
            paint.fill(CANVAS, faded(self.flash_color, self.flash_strength))


def has_ended(clip: Clip) -> bool:
    return seconds(clip.age) >= clip.sheet.animation(clip.animation).seconds
