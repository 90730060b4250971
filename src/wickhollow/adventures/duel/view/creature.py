"""Draws the creature, and above all its wind-up, which is the player's cue to ward."""

import math
import random

from wickhollow.adventures.duel.rules import events
from wickhollow.adventures.duel.rules.combat import RECOVERY, is_winding_up, pose, windup_ticks
from wickhollow.adventures.duel.rules.content import Content, Pattern, Tool
from wickhollow.adventures.duel.rules.movement import GROUND, body, is_mirrored, step_share
from wickhollow.adventures.duel.rules.state import State, kind_of
from wickhollow.adventures.duel.view.names import Sheet
from wickhollow.adventures.duel.view.tools import LOOKS
from wickhollow.core.geometry import Vec
from wickhollow.core.ticks import Timer, seconds, ticks
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.memory import Memory
from wickhollow.media.palette import NO_TINT, faded
from wickhollow.media.sprites import FEET
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER

HURT_SECONDS = 0.18
FLASH_SECONDS = 0.12
FLASH_GAP = 0.35  # seconds: pellets land in a stream, and a flash for each would strobe
LINGER_SECONDS = 1.6  # a beaten creature is gone by then
FALL_SPEED = 120  # pixels a second
GUARD_FADE = 0.3  # seconds
LUNGE = 12  # pixels
RIM = (Vec(-1, -1), Vec(1, -1))  # two yellow copies, moved by these steps, light its upper edge
WARNING_RADIUS = 13
BEATEN_SPARKS = [palette.YELLOW, palette.CREAM, palette.AMBER]


class CreatureView:
    def __init__(self, state: State, content: Content, media: Media, memory: Memory) -> None:
        self.media, self.memory = media, memory
        self.creature, self.kind = state.creature, kind_of(state, content)
        self.sheet = media.sprites.anchored(self.kind.sprite, FEET)
        self.sheet.silhouette()  # its white copy is made now, and not in the middle of the fight
        self.flinching, self.flashing, self.until_next_flash = Timer(), Timer(), Timer()

    def flash(self) -> None:
        if not self.until_next_flash.is_running:
            self.flashing.start(FLASH_SECONDS)
            self.until_next_flash.start(FLASH_GAP)

    def flinch(self) -> None:
        self.flinching.start(HURT_SECONDS)

    def animation(self) -> tuple[str, float]:
        """An animation, and the seconds into it. Being hurt never hides a wind-up."""
        creature, kind, memory = self.creature, self.kind, self.memory
        if creature.health == 0:
            return "die", min(memory.since(events.CreatureDied), LINGER_SECONDS)
        name = pose(creature, kind)
        if name == "attack":
            return name, RECOVERY - seconds(creature.recovering.left)
        if name == "windup":
            return name, seconds(windup_ticks(creature, kind) - creature.attack_in.left)
        if self.flinching.is_running:
            return "hurt", 0
        return name, seconds(creature.step_age) if name == "move" else memory.now

    def solidity(self) -> float:
        """From 0 to 1: it fades when beaten, and in the middle of a blink."""
        if self.creature.health == 0:
            return min(1, self.memory.fading(events.CreatureDied, LINGER_SECONDS) * 3)
        if self.kind.moves.pattern is Pattern.BLINK:
            return abs(step_share(self.creature, self.kind) - 0.5) * 2
        return 1

    def update(self) -> None:
        for countdown in (self.flinching, self.flashing, self.until_next_flash):
            countdown.tick()

    def shed_sparks(self, effects: Effects) -> None:
        """A creature that is fading away goes up in sparks."""
        if 0 < self.solidity() < 1:
            area = body(self.creature, self.kind)
            colors = BEATEN_SPARKS if self.creature.health == 0 else LOOKS[Tool.MAGIC].colors
            at = Vec(random.uniform(area.x, area.right), random.uniform(area.y, area.bottom))
            effects.burst(at, colors, 4, speed=1, gravity=-0.12)

    def draw(self) -> None:
        animation, time = self.animation()
        solidity, feet = self.solidity(), self.creature.feet
        if self.creature.health == 0:  # one that is beaten in the air comes down
            feet = Vec(feet.x, min(GROUND, feet.y + FALL_SPEED * time))
        shadow = self.kind.width * 0.6 - (GROUND - feet.y) / 2
        paint.oval(Vec(feet.x, GROUND - 1), shadow, 7, faded(paint.SHADOW, solidity))
        if animation == "attack":
            feet += Vec(0, LUNGE * self.creature.recovering.share_left)
        mirrored = is_mirrored(self.creature, self.kind)
        if animation == "windup":
            feet += Vec(math.sin(time * 50) * time * 1.5, 0)  # it trembles more and more
            rim = faded(palette.YELLOW, solidity)
            for step in RIM:
                at = feet + step
                self.sheet.draw(at, animation, time, mirrored=mirrored, tint=rim, solid=True)
        self.sheet.draw(feet, animation, time, mirrored=mirrored, tint=faded(NO_TINT, solidity))
        if self.flashing.is_running and self.media.settings.flashes:
            white = faded(NO_TINT, self.flashing.share_left * 0.7)
            self.sheet.draw(feet, animation, time, mirrored=mirrored, tint=white, solid=True)

    def draw_guard(self) -> None:
        """A shield before it, and an arrow on each side that shows the way past."""
        guarding, sheet = self.creature.guarding, self.media.sprites[Sheet.GUARD]
        if guarding.is_running:
            tint = faded(NO_TINT, min(self.solidity(), guarding.left / ticks(GUARD_FADE)))
            sheet.draw(self.creature.feet, seconds=self.memory.now, tint=tint)

    def draw_warning(self) -> None:
        """A ring that closes as the blow comes due."""
        creature, kind = self.creature, self.kind
        if not is_winding_up(creature, kind):
            return
        at = creature.feet + Vec(kind.width * 0.5 + 36, -kind.height * 0.6)
        paint.disc(at, WARNING_RADIUS + 1, palette.INK)
        paint.disc(at, WARNING_RADIUS - 4, palette.BLOOD)
        due = 1 - creature.attack_in.left / windup_ticks(creature, kind)
        paint.ring(at, WARNING_RADIUS, palette.YELLOW, 3, due)
        font = self.media.large
        font.draw("!", at - Vec(0, font.height // 2), palette.CREAM, CENTER)
