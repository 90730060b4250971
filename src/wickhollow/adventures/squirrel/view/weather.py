"""What drifts through the air of each area: leaves, spray, fireflies, embers, snow, blossom."""

import random

from wickhollow.adventures.squirrel.rules.content import Look
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import palette
from wickhollow.media.effects import Effects

# Its colours, and the gravity that pulls it down. With a gravity below 0 it rises.
WEATHER = {
    Look.WOODLAND: ([palette.LIME, palette.YELLOW], 0.012),
    Look.OCEAN: ([palette.CREAM, palette.ICE], -0.004),
    Look.SWAMP: ([palette.LIME, palette.YELLOW], -0.005),
    Look.FIRE: ([palette.ORANGE, palette.AMBER, palette.YELLOW], -0.02),
    Look.ICE: ([palette.CREAM, palette.ICE], 0.02),
    Look.SQUIRREL: ([palette.PINK, palette.CREAM], 0.015),
}


def drift(effects: Effects, look: Look, area: Rect, size: int = 1) -> None:
    colors, gravity = WEATHER[look]
    at = Vec(random.uniform(area.x, area.right), random.uniform(area.y, area.bottom))
    gust = Vec(random.uniform(-0.9, 0.3), 0)
    effects.spark(at, gust, random.choice(colors), random.uniform(1, 2), gravity, size)
