"""The backdrop: a far picture, a strip that drifts over it, a near picture, and the weather."""

import math
import random
from dataclasses import dataclass

from wickhollow.adventures.duel.rules.content import Backdrop
from wickhollow.adventures.duel.view.names import Sheet
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media import paint, palette
from wickhollow.media.light import Light, flicker
from wickhollow.media.palette import Color, faded
from wickhollow.media.stage import Media

SLIDE = 8  # the far picture moves this many pixels either way with the wand, which gives depth
HAZE_Y = 180


@dataclass(frozen=True)
class Look:
    """Speeds are in pixels a second."""

    drift_y: int
    drift_speed: float
    haze: Color
    wind: Vec  # carries the motes, and the haze
    motes: int  # fireflies, sand, embers or snow
    mote_color: Color
    lamps: tuple[Vec, ...] = ()
    flames: tuple[Vec, ...] = ()


LOOKS = {
    Backdrop.FOREST: Look(
        145, -5, faded(palette.TEAL, 0.2), Vec(7, -3), 26, palette.YELLOW, lamps=(Vec(512, 92),)
    ),
    Backdrop.DESERT: Look(10, 3, faded(palette.SAND, 0.4), Vec(110, 6), 32, palette.SAND),
    Backdrop.CASTLE: Look(
        10, 5, faded(palette.ORCHID, 0.14), Vec(12, -20), 22, palette.AMBER,
        flames=(Vec(126, 170), Vec(554, 170)),
    ),
    Backdrop.GLACIER: Look(0, 7, faded(palette.ICE, 0.3), Vec(-42, 34), 48, palette.CREAM),
}  # fmt: skip


class Scenery:
    def __init__(self, backdrop: Backdrop, media: Media) -> None:
        self.media, self.look = media, LOOKS[backdrop]
        self.far, self.drift, self.near = (
            media.sprites[f"duel/{backdrop}_{layer}"] for layer in ("far", "drift", "near")
        )
        # Where each mote starts, and how near it is. Its place then follows from the time.
        self.motes = [
            (random.uniform(0, CANVAS.width), random.uniform(0, CANVAS.height), random.random())
            for _ in range(self.look.motes)
        ]

    def draw(self, now: float, wand: Vec) -> None:
        look = self.look
        slide = -2 * SLIDE * wand.x / CANVAS.width
        with paint.covering():
            self.far.draw(Vec(slide, 0))
        self.drift.draw_drifting(look.drift_y, slide + now * look.drift_speed, CANVAS.width)
        self.near.draw(Vec(0, CANVAS.height - self.near.height))
        haze = self.media.sprites[Sheet.HAZE]
        haze.draw_drifting(HAZE_Y, now * look.wind.x * 0.6, CANVAS.width, look.haze)
        for at in look.flames:
            self.media.sprites[Sheet.FLAME].draw(at, seconds=now + at.x)
        lamps = [*look.lamps, *(at - Vec(0, 8) for at in look.flames)]
        self.media.lighting.glow(
            [Light(at, 40 * flicker(now, at), palette.ORANGE, 0.45) for at in lamps]
        )

    def draw_weather(self, now: float) -> None:
        wind, bright, dim = self.look.wind, self.look.mote_color, faded(self.look.mote_color, 0.45)
        for start_x, start_y, nearness in self.motes:
            sway, carried = math.sin(now * 1.3 + start_x), now * (0.5 + nearness)
            x = (start_x + wind.x * carried + sway * 6) % CANVAS.width
            y = (start_y + wind.y * carried + sway * 3) % CANVAS.height
            size = 2 if nearness > 0.7 else 1
            paint.fill(Rect(x, y, size, size), bright if sway > -0.3 else dim)
