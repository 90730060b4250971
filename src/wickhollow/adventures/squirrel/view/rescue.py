"""The last scene: the cage comes down from the Great Oak, and the princess steps out."""

import random

from wickhollow.adventures.squirrel.rules.content import Content, Look, Stat
from wickhollow.adventures.squirrel.rules.state import State
from wickhollow.adventures.squirrel.view.actors import Actor, hero_actor
from wickhollow.adventures.squirrel.view.names import BOARD, Sheet, Sound
from wickhollow.adventures.squirrel.view.outfits import SEATS
from wickhollow.adventures.squirrel.view.weather import drift
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.palette import faded
from wickhollow.media.scripts import Script, gradually, slowing, together, wait
from wickhollow.media.stage import CommonTune, Media
from wickhollow.media.text import CENTER

FLOOR = 276
CAGE = Vec(320, FLOOR)
BOUGH_Y, CAGE_HEIGHT, HANGS_AT = 90, 96, 70
CONFETTI = [*(outfit.color for outfit in SEATS), palette.PINK, palette.CREAM]


class Rescue:
    def __init__(self, shown: State, content: Content, media: Media) -> None:
        self.media, self.winner = media, shown.player.name
        self.hero = hero_actor(shown.turn, shown, Vec(0, FLOOR + 4), content, media)
        rivals = [seat for seat in range(len(shown.players)) if seat != shown.turn]
        self.rivals = [
            hero_actor(seat, shown, Vec(-30 - 44 * number, FLOOR - 10), content, media)
            for number, seat in enumerate(rivals)
        ]
        self.princess = Actor(Sheet.PRINCESS, CAGE - Vec(8, 2), mirrored=True)
        self.effects = Effects(media)
        self.lift = float(HANGS_AT)  # how far the cage is off the ground
        self.is_open = self.is_party = self.is_over = False
        self.darkness = 0.0

    def play(self) -> Script:
        audio = self.media.audio
        audio.stop_tune()
        for share in gradually(0.6):
            self.darkness = 1 - share
            yield
        yield from self.hero.run(170, 1, hops=5)
        for share in gradually(1.1):
            self.lift = HANGS_AT * (1 - slowing(share))
            yield
        audio.play(Sound.LAND)
        self.hero.pose = "windup"
        yield from wait(0.4)
        yield from self.hero.run(244, 0.15, hops=1)
        self.break_lock()
        yield from wait(0.4)
        self.hero.pose = "idle"
        yield from self.hero.run(180, 0.3, hops=1)
        audio.play_tune(CommonTune.VICTORY, loop=False)
        self.princess.pose = "cheer"
        yield from self.princess.run(78, 0.7, hops=2, height=16)
        self.hero.pose, self.is_party = "cheer", True
        yield from together(*(rival.run(148, 1.2, hops=5) for rival in self.rivals))
        for rival in self.rivals:
            rival.pose = "cheer"
        yield from self.princess.run(78, 3, hops=6, height=12)
        self.is_over = True

    def break_lock(self) -> None:
        lock = CAGE + Vec(-40, -22)
        self.hero.pose, self.is_open = "attack", True
        self.media.audio.play(Sound.UNLOCK)
        self.effects.play(Sheet.SLASH, "idle", lock)
        self.effects.burst(lock, [palette.YELLOW, palette.AMBER, palette.CREAM], 70, speed=5)

    def update(self) -> None:
        if random.random() < 0.5:
            drift(self.effects, Look.SQUIRREL, Rect(160, 40, 320, 170), size=2)
        if self.is_party and random.random() < 0.08:
            at = Vec(random.uniform(30, 400), random.uniform(80, 180))
            self.effects.burst(at, CONFETTI, 36, speed=3.2, gravity=0.03)
        self.effects.update()

    def draw(self, seconds: float) -> None:
        sprites = self.media.sprites
        sprites[Sheet.RESCUE].draw(BOARD.corner)
        cage = CAGE - Vec(0, self.lift)
        for y in range(BOUGH_Y, int(cage.y - CAGE_HEIGHT) + 2, 4):
            paint.fill(Rect(CAGE.x - 1, y, 3, 3), palette.SLATE)
            paint.fill(Rect(CAGE.x, y + 1, 1, 4), palette.SILVER)
        if not self.is_open:
            sprites[Sheet.PRINCESS].draw(cage - Vec(8, 2), "idle", seconds, mirrored=True)
        sprites[Sheet.CAGE].draw(cage, "open" if self.is_open else "shut")
        for actor in [*self.rivals, *([self.princess] if self.is_open else []), self.hero]:
            actor.draw(self.media, seconds)
        self.effects.draw()
        if self.is_party:
            self.draw_joy(seconds)
        if self.darkness:
            paint.fill(BOARD, faded(palette.INK, self.darkness))

    def draw_joy(self, seconds: float) -> None:
        between = self.hero.chest.toward(self.princess.chest, 0.5)
        for number in range(4):
            age = (seconds * 0.5 + number / 4) % 1
            at = between + Vec((number * 13 % 30 - 15) * age * 2, -28 - age * 50)
            tint = faded(palette.NO_TINT, (1 - age) * 4)
            self.media.sprites[Sheet.ICONS].draw(at, Stat.HEALTH.value, tint=tint)
        if self.is_over:  # the end screen now names the winner
            return
        large, top = self.media.large, Vec(140, 70)
        large.draw(self.winner, top, palette.YELLOW, CENTER, outlined=True)
        large.draw("saves the princess!", top + Vec(0, large.height), align=CENTER, outlined=True)
