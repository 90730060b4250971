"""The square: its picture, its lights, and the people who stroll about in it."""

import math
import random

from wickhollow.adventures.town.view.actor import Actor
from wickhollow.adventures.town.view.names import Sheet
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.relics import Relic
from wickhollow.core.ticks import seconds
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.light import Light, flicker
from wickhollow.media.palette import faded
from wickhollow.media.scripts import Script, wait
from wickhollow.media.stage import Media

# Where things are in the picture.
TAVERN = Rect(8, 140, 190, 110)
TAVERN_DOOR = Vec(58, 248)
STALL = Rect(216, 180, 100, 96)
CAULDRON = Vec(276, 274)
GATE = Rect(506, 140, 112, 114)
GATE_MOUTH = Vec(562, 236)
WICK = Vec(392, 272)
WICK_FLAME = Vec(392, 180)
MOON = Vec(545, 72)
LAMPS = [Vec(203, 184), Vec(326, 184), Vec(470, 184), Vec(58, 224), Vec(106, 216), Vec(166, 216)]
BRAZIERS = [Vec(508, 217), Vec(616, 217)]
STARS = [Vec(28, 30), Vec(150, 22), Vec(340, 16), Vec(440, 44), Vec(622, 24)]

STREET = 298  # the y along which the hero can cross the square without meeting anything
MIDDLE = Vec(330, STREET)
STROLLING_PACE = 0.4


class Square:
    def __init__(self, media: Media, hero: Actor) -> None:
        self.media = media
        self.hero = hero
        self.brewer = Actor(Sheet.BREWER, Vec(252, 270))
        self.innkeeper = Actor(Sheet.INNKEEPER, Vec(98, 260), 38)
        beats = {  # each of the townsfolk, and the patch in which they stroll
            Actor(Sheet.BARD, Vec(176, 278), 40): Rect(160, 274, 36, 8),
            Actor(Sheet.BAKER, Vec(216, 308), 36): Rect(120, 304, 120, 8),
            Actor(Sheet.CHILD, Vec(436, 292), 27, faces_left=True): Rect(380, 288, 80, 22),
            Actor(Sheet.WATCHMAN, Vec(490, 276), 40): Rect(462, 268, 50, 16),
        }
        self.townsfolk = list(beats)
        self.strolls = {person: stroll(person, beat) for person, beat in beats.items()}
        self.standing_still: list[Actor] = []  # whoever is talking or cheering
        self.dawn = 0.0  # from 0 to 1
        self.age = 0

    @property
    def everyone(self) -> list[Actor]:
        return [self.brewer, self.innkeeper, *self.townsfolk]

    def hero_walks_to(self, goal: Vec) -> Script:
        """By way of the street, if a straight line might lead through the stall or the Wick."""
        across = goal.x - self.hero.feet.x
        if abs(across) > 90:
            corner = math.copysign(30, across)
            yield from self.hero.walk_to(Vec(self.hero.feet.x + corner, STREET))
            yield from self.hero.walk_to(Vec(goal.x - corner, STREET))
        yield from self.hero.walk_to(goal)

    def update(self, effects: Effects) -> None:
        self.age += 1
        for person in self.everyone:
            person.update()
        for person, script in self.strolls.items():
            if person not in self.standing_still:
                next(script)
        if self.age % 9 == 0:
            drift = Vec(random.uniform(-0.6, 0.6), -0.5)
            effects.spark(WICK_FLAME - Vec(0, 10), drift, palette.AMBER, 1.6, gravity=-0.025)
            effects.spark(CAULDRON - Vec(0, 22), drift, palette.LIME, 0.9, gravity=-0.015)

    def draw(self, relics: list[Relic], aftermaths: list[str], picked: Actor | None) -> None:
        sprites, time = self.media.sprites, seconds(self.age)
        with paint.covering():
            sprites[Sheet.SQUARE].draw(Vec())
        self.draw_rooftops(time)
        if self.dawn:
            sprites[Sheet.SQUARE_AT_DAWN].draw(Vec(), tint=faded(palette.NO_TINT, self.dawn))
        for picture in aftermaths:
            sprites[picture].draw(Vec(), seconds=time)
        for at in BRAZIERS:
            sprites[Sheet.FIRE].draw(at, seconds=time + at.x)
        props = [
            Actor(Sheet.WICK, WICK, 0, age=self.age),
            Actor(Sheet.CAULDRON, CAULDRON, age=self.age),
        ]
        # Whoever stands lower on the screen is nearer, and so is drawn later.
        for actor in sorted([*props, *self.everyone, self.hero], key=lambda actor: actor.feet.y):
            actor.draw(self.media, actor is picked)
        places = [self.orbit(number) for number in range(len(relics))]
        self.media.lighting.glow(self.lights(time, places))
        for relic, place in zip(relics, places, strict=True):
            sprites[Sheet.RELICS].draw(place, relic.icon)

    def draw_rooftops(self, time: float) -> None:
        sprites = self.media.sprites
        for at in STARS:
            sprites[Sheet.STAR].draw(at, seconds=time + at.x / 7)
        for bat in range(3):
            turn = 0.6 * time + 2.1 * bat
            at = MOON + Vec(34 * math.cos(turn) - 26, 16 * math.sin(2 * turn))
            sprites[Sheet.BAT].draw(at, seconds=time + bat * 0.13)
        sprites[Sheet.SMOKE].draw(Vec(173, 122), seconds=time, tint=faded(palette.NO_TINT, 0.7))
        sprites[Sheet.CAT].draw(Vec(448, 222), seconds=time)
        sprites[Sheet.SQUIRREL].draw(Vec(612, 156), seconds=time, mirrored=True)

    def orbit(self, number: int) -> Vec:
        """Where a relic is, on its way round the Great Wick."""
        turn = seconds(self.age) * 0.8 + number * math.tau / 3
        return WICK_FLAME + Vec(math.cos(turn) * 34, math.sin(turn) * 30 - 2)

    def lights(self, time: float, relics: list[Vec]) -> list[Light]:
        reach = 46 + 12 * len(relics)
        lights = [Light(WICK_FLAME, reach, palette.AMBER, 0.42 * flicker(time, WICK_FLAME))]
        lights += [Light(at, 24, palette.AMBER, 0.3 * flicker(time, at)) for at in LAMPS]
        lights += [
            Light(at - Vec(0, 9), 26, palette.ORANGE, 0.35 * flicker(time, at)) for at in BRAZIERS
        ]
        lights += [Light(at, 18, palette.CREAM, 0.5) for at in relics]
        lights.append(Light(CAULDRON - Vec(0, 24), 26, palette.LIME, 0.25))
        lights.append(Light(GATE_MOUTH - Vec(0, 14), 44, palette.TEAL, 0.25 + 0.1 * math.sin(time)))
        return lights


def stroll(person: Actor, beat: Rect) -> Script:
    """A script that never ends. It is only for show, so it uses `random`, not the game's dice."""
    while True:
        yield from wait(random.uniform(1.5, 5))
        goal = Vec(random.uniform(beat.x, beat.right), random.uniform(beat.y, beat.bottom))
        yield from person.walk_to(goal, STROLLING_PACE)
