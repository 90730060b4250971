"""The big moments: each change of phase, and the two endings. Music and cues are timed here."""

import math
import random

from wickhollow.adventures.tower.rules.events import FightEnded
from wickhollow.adventures.tower.rules.state import LAST_PHASE
from wickhollow.adventures.tower.view.boss import TALK_SECONDS, WHERE_HE_FALLS, Boss
from wickhollow.adventures.tower.view.names import DUST, SORCERY, STARLIGHT, TUNES, Sheet, Sound
from wickhollow.adventures.tower.view.show import FALLEN_AT, GIANT_RISEN_AT, TRANSFORMS_AT, Show
from wickhollow.core.geometry import Vec, heading
from wickhollow.core.ticks import ticks
from wickhollow.media import paint, palette, widgets
from wickhollow.media.palette import faded
from wickhollow.media.scripts import progress
from wickhollow.media.stage import CommonTune

DEFEAT_SECONDS = 2.4
LANDS_AT = FALLEN_AT + 0.6
WAVE_SECONDS = 0.7
RAYS = 9
RAY_LENGTH = 480


class Drama:
    def __init__(self, show: Show, boss: Boss) -> None:
        self.show, self.boss, self.effects, self.audio = show, boss, show.effects, show.media.audio

    def is_busy(self) -> bool:
        if self.show.state.won:
            return self.show.speech() is not None or self.show.since_victory() < LANDS_AT + 1
        return self.show.memory.since(FightEnded) < DEFEAT_SECONDS

    def update(self) -> None:
        show, speech = self.show, self.show.speech()
        if speech and speech[1] < min(TALK_SECONDS, len(speech[0]) / 60) and show.tick % 7 == 0:
            is_deep = self.boss.is_giant() and show.since_victory() < FALLEN_AT
            self.audio.play(Sound.WORD, pitch=random.uniform(0.9, 1.3) * (0.6 if is_deep else 1))
        if not show.state.over:
            self.change_phase(show.since_phase_began())
        elif show.state.won:
            self.win(ticks(show.since_victory()))
        elif ticks(show.memory.since(FightEnded)) == ticks(1):
            self.audio.play(Sound.LAUGH, pitch=0.6 if self.boss.is_giant() else 1)

    def change_phase(self, age: float) -> None:
        """The music stops, sparks rush in to the wizard, and he explodes into his next shape."""
        phase, heart = self.show.state.phase, self.boss.heart()
        if self.show.guise() != phase:
            if self.audio.tune:
                self.audio.stop_tune()
                self.audio.play(Sound.GATHER)
            for _ in range(2):
                way = heading(random.uniform(0, math.tau))
                self.effects.spark(
                    heart + way * 100, way * -7, random.choice(SORCERY), 0.45, size=2
                )
            self.effects.shake(age * 1.5)
            return
        self.audio.play_tune(TUNES[phase])
        if phase == 1 or age == math.inf:
            return
        if ticks(age) == ticks(TRANSFORMS_AT):
            self.audio.play(Sound.THUNDER)
            self.audio.play(Sound.LAUGH if phase < LAST_PHASE else Sound.GATHER)
            self.explode(heart, SORCERY)
        if phase == LAST_PHASE and age < GIANT_RISEN_AT:
            self.effects.shake(3)
            self.effects.burst(Vec(random.uniform(180, 460), 106), DUST, 2, speed=2.5)
        if phase == LAST_PHASE and ticks(age) == ticks(GIANT_RISEN_AT):
            self.audio.play(Sound.ROAR)
            self.effects.shake(10)

    def explode(self, at: Vec, colors: list[palette.Color]) -> None:
        self.effects.flash(palette.CREAM, 0.85)
        self.effects.shake(9)
        self.effects.burst(at, colors, 120, speed=11, gravity=0.01)

    def win(self, tick: int) -> None:
        heart = self.boss.heart()
        if tick < ticks(FALLEN_AT):
            self.effects.shake(3)
            self.effects.burst(heart, STARLIGHT, 3, speed=12, gravity=-0.02)
            if tick % 6 == 0:
                place = heart + Vec(random.uniform(-90, 90), random.uniform(-30, 45))
                self.effects.play(Sheet.SHOTS, "homing_pop", place)
        elif tick == ticks(FALLEN_AT):
            self.audio.play(Sound.STAR)
            self.explode(heart, STARLIGHT)
        elif tick == ticks(LANDS_AT):
            self.audio.play(Sound.WINCE, pitch=1.3)
            self.audio.play_tune(CommonTune.VICTORY, loop=False)
            self.effects.burst(WHERE_HE_FALLS, DUST, 20, speed=2)

    def draw(self) -> None:
        show, heart = self.show, self.boss.heart()
        age, victory = show.since_phase_began(), show.since_victory()
        if show.guise() != show.state.phase:
            widgets.dim(progress(age, 0, 0.6) * 0.3)
            self.draw_rays(heart, progress(age, 0.2, TRANSFORMS_AT), palette.PINK)
        elif show.state.phase > 1:
            self.draw_wave(heart, age - TRANSFORMS_AT, palette.PINK)
        if 0 <= victory < FALLEN_AT:
            self.draw_rays(heart, progress(victory, 0, 2), palette.ICE)
        self.draw_wave(heart, victory - FALLEN_AT, palette.ICE)
        if not show.state.hero.health:
            widgets.dim(progress(show.memory.since(FightEnded), 0.8, DEFEAT_SECONDS) * 0.45)

    def draw_rays(self, center: Vec, strength: float, color: palette.Color) -> None:
        """Light that breaks out of him, one ray after another."""
        with paint.glowing():
            for number in range(round(RAYS * strength)):
                angle = number * 2.4 + self.show.seconds * 0.25
                for width in (0.07, 0.025):
                    paint.wedge(center, RAY_LENGTH, angle, width, faded(color, 0.22))

    def draw_wave(self, center: Vec, age: float, color: palette.Color) -> None:
        if 0 <= age < WAVE_SECONDS:
            share = age / WAVE_SECONDS
            paint.ring(center, 30 + share * 420, faded(color, 1 - share), 4 + (1 - share) * 14)
