"""A dungeon: a passage, and at the end of it the boss's lair.

Both are in one picture, two screens wide. The lair is at x = 0, and the passage to its left.
"""

import random
from dataclasses import dataclass

from wickhollow.adventures.town.rules.content import Boss
from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.names import Sheet
from wickhollow.core.geometry import CANVAS, Vec, clamp
from wickhollow.core.ticks import seconds
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.hud import Trail
from wickhollow.media.light import Light, flicker
from wickhollow.media.stage import Media

ENTRANCE = Vec(-500, 284)
HERO_SPOT = Vec(228, 284)
BOSS_SPOT = Vec(408, 286)
BRAZIERS = [Vec(x, 217) for x in (-480, -160, 130, 510)]
TRAIL_SPEED = 0.4  # hit points a tick


@dataclass
class Shot:
    animation: str
    position: Vec
    angle: float


class Lair:
    def __init__(self, media: Media, hero: Actor, name: str, kind: Boss) -> None:
        self.media = media
        self.hero = hero
        self.name = name
        self.kind = kind
        self.boss = Actor(kind.look.sprite, BOSS_SPOT, kind.look.height, faces_left=True)
        self.hit_points = kind.hit_points  # the boss's
        self.trail = Trail(TRAIL_SPEED / kind.hit_points)
        self.shot: Shot | None = None
        self.age = 0

    def update(self, effects: Effects) -> None:
        self.age += 1
        self.boss.update()
        self.trail.follow(self.hit_points / self.kind.hit_points)
        if self.age % 4 == 0:
            mote = Vec(random.uniform(0, CANVAS.width), random.uniform(0, 280))
            effects.spark(
                mote, Vec(-0.4, 0), palette.faded(palette.SILVER, 0.5), 2.5, gravity=0.012
            )

    def draw(self, picked: Actor | None) -> None:
        sprites, time = self.media.sprites, seconds(self.age)
        camera = clamp(self.hero.feet.x - HERO_SPOT.x + 12, -CANVAS.width, 0)
        with paint.shifted(Vec(-camera, 0)):
            sprites[self.kind.dungeon.backdrop].draw(Vec(-CANVAS.width, 0))
            lights = []
            for at in BRAZIERS:
                sprites[Sheet.FIRE].draw(at, seconds=time + abs(at.x))
                lights.append(Light(at - Vec(0, 9), 44, palette.ORANGE, 0.36 * flicker(time, at)))
            self.media.lighting.glow(lights)
            for actor in (self.boss, self.hero):
                actor.draw(self.media, actor is picked)
            if shot := self.shot:
                sprites[Sheet.SHOTS].draw(shot.position, shot.animation, time, angle=shot.angle)
                self.media.lighting.glow([Light(shot.position, 26, palette.CREAM, 0.25)])
