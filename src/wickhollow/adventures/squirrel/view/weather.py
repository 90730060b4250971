"""What drifts through the air of each area: leaves, spray, fireflies, embers, snow, blossom."""

import random

from wickhollow.adventures.squirrel.rules.content import Look
from wickhollow.core.adventure import forgotten
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import palette
from wickhollow.media.effects import Effects
from wickhollow.media.palette import Color


def weather_of(look: Look) -> tuple[list[Color], float]:
    """Its colours, and the gravity that pulls it down. With a gravity below 0 it rises."""
    match look:
        case Look.WOODLAND:
            return [palette.LIME, palette.YELLOW], 0.012
        case Look.OCEAN:
            return [palette.CREAM, palette.ICE], -0.004
        case Look.SWAMP:
            return [palette.LIME, palette.YELLOW], -0.005
        case Look.FIRE:
            return [palette.ORANGE, palette.AMBER, palette.YELLOW], -0.02
        case Look.ICE:
            return [palette.CREAM, palette.ICE], 0.02
        case Look.SQUIRREL:
            return [palette.PINK, palette.CREAM], 0.015
        case _:
            forgotten(look)


def drift(effects: Effects, look: Look, area: Rect, size: int = 1) -> None:
    colors, gravity = weather_of(look)
    at = Vec(random.uniform(area.x, area.right), random.uniform(area.y, area.bottom))
    gust = Vec(random.uniform(-0.9, 0.3), 0)
    effects.spark(at, gust, random.choice(colors), random.uniform(1, 2), gravity, size)
