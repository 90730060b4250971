"""Light. The scene is drawn fully lit, and then multiplied by a picture of the light in it.

That picture starts as the colour of the shadows, and each lamp adds a soft spot to it. Light has
no sharp edges, so the picture can be small, which makes it cheap.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.media import paint
from wickhollow.media.binding import rl
from wickhollow.media.palette import NO_TINT, Color
from wickhollow.media.sprites import Sheet
from wickhollow.media.window import Window

SHRINK = 4  # canvas pixels to one pixel of the light map
WIDTH, HEIGHT = int(CANVAS.width) // SHRINK, int(CANVAS.height) // SHRINK
BRIGHTEST = 1.4  # lamps can make things this much brighter than they were drawn


@dataclass(frozen=True)
class Light:
    position: Vec
    radius: float
    color: Color
    strength: float = 1


class Lighting:
    def __init__(self, window: Window, spot: Sheet) -> None:
        self.window = window
        self.spot = spot
        self.light_map = rl.LoadRenderTexture(WIDTH, HEIGHT)
        rl.SetTextureFilter(self.light_map.texture, rl.TEXTURE_FILTER_BILINEAR)
        rl.SetTextureWrap(self.light_map.texture, rl.TEXTURE_WRAP_CLAMP)
        rl.SetTextureFilter(spot.texture, rl.TEXTURE_FILTER_BILINEAR)

    def apply(
        self,
        ambient: Color,
        lights: list[Light],
        camera: Vec,
        draw_more: Callable[[], None] | None = None,
    ) -> None:
        """Lights all that has been drawn so far. Call it outside any `paint.shifted` block.

        `draw_more` may draw on the light map, in world pixels: fog, for example.
        """
        with self.window.drawing_on(self.light_map):
            rl.ClearBackground(dimmed(ambient, 1 / BRIGHTEST))
            rl.rlScalef(1 / SHRINK, 1 / SHRINK, 1)
            with paint.shifted(camera * -1):
                # Each lamp fills a share of the darkness that is left, so a crowd cannot glare.
                with paint.blending(paint.GL_ONE_MINUS_DST_COLOR, paint.GL_ONE):
                    self.draw_spots(lights)
                if draw_more:
                    draw_more()
        # This blend gives twice the product of the scene and the map, and the tint scales it back.
        with paint.blending(paint.GL_DST_COLOR, paint.GL_SRC_COLOR):
            source, place = (0, 0, WIDTH, -HEIGHT), (0, 0, CANVAS.width, CANVAS.height)
            tint = dimmed(NO_TINT, BRIGHTEST / 2)
            rl.DrawTexturePro(self.light_map.texture, source, place, (0, 0), 0, tint)

    def glow(self, lights: list[Light]) -> None:
        """Haloes straight on the canvas, for a scene that needs no shadows."""
        with paint.glowing():
            self.draw_spots(lights)

    def draw_spots(self, lights: list[Light]) -> None:
        source = (0, 0, self.spot.width, self.spot.height)
        for light in lights:
            place = (light.position.x, light.position.y, light.radius * 2, light.radius * 2)
            middle, color = (light.radius, light.radius), dimmed(light.color, light.strength)
            rl.DrawTexturePro(self.spot.texture, source, place, middle, 0, color)

    def unload(self) -> None:
        rl.UnloadRenderTexture(self.light_map)


def dimmed(color: Color, strength: float) -> Color:
    share = 0 if strength < 0 else 1 if strength > 1 else strength
    return (int(color[0] * share), int(color[1] * share), int(color[2] * share), color[3])


def flicker(seconds: float, position: Vec) -> float:
    """A flame's strength, near 1. Two waves that never line up look like chance."""
    phase = position.x * 0.37 + position.y * 0.71  # so that no two flames flicker together
    return 1 + 0.05 * math.sin(seconds * 7 + phase) + 0.035 * math.sin(seconds * 17.3 + phase * 2)
