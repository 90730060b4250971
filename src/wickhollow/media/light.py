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
from wickhollow.media.palette import NO_TINT, Color, faded
from wickhollow.media.sprites import Sheet
from wickhollow.media.window import Window

SHRINK = 4  # canvas pixels to one pixel of the light map
WIDTH, HEIGHT = int(CANVAS.width) // SHRINK, int(CANVAS.height) // SHRINK
GL_SRC_COLOR, GL_DST_COLOR, GL_FUNC_ADD = 0x0300, 0x0306, 0x8006  # OpenGL's own numbers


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
        draw_darkness: Callable[[], None] | None = None,
    ) -> None:
        """Lights all that has been drawn so far. Call it outside any `paint.shifted` block.

        The map holds half of the light and is doubled when applied, so that lamps can make
        things brighter than they were drawn, and not only less dark.
        """
        with self.window.drawing_on(self.light_map):
            rl.ClearBackground((ambient[0] // 2, ambient[1] // 2, ambient[2] // 2, 255))
            rl.rlScalef(1 / SHRINK, 1 / SHRINK, 1)
            with paint.shifted(camera * -1):
                with paint.glowing():
                    for light in lights:
                        self.draw_spot(light, light.strength / 2)
                if draw_darkness:
                    draw_darkness()
        # scene * map + map * scene = twice the product
        rl.rlSetBlendFactors(GL_DST_COLOR, GL_SRC_COLOR, GL_FUNC_ADD)
        rl.BeginBlendMode(rl.BLEND_CUSTOM)
        source, place = (0, 0, WIDTH, -HEIGHT), (0, 0, CANVAS.width, CANVAS.height)
        rl.DrawTexturePro(self.light_map.texture, source, place, (0, 0), 0, NO_TINT)
        rl.EndBlendMode()

    def glow(self, lights: list[Light]) -> None:
        """Haloes straight on the canvas, for a scene that needs no shadows."""
        with paint.glowing():
            for light in lights:
                self.draw_spot(light, light.strength)

    def draw_spot(self, light: Light, strength: float) -> None:
        source = (0, 0, self.spot.width, self.spot.height)
        place = (light.position.x, light.position.y, light.radius * 2, light.radius * 2)
        middle = (light.radius, light.radius)
        rl.DrawTexturePro(self.spot.texture, source, place, middle, 0, faded(light.color, strength))

    def unload(self) -> None:
        rl.UnloadRenderTexture(self.light_map)


def flicker(seconds: float, position: Vec) -> float:
    """A flame's strength, near 1. Two waves that never line up look like chance."""
    phase = position.x * 0.37 + position.y * 0.71  # so that no two flames flicker together
    return 1 + 0.05 * math.sin(seconds * 7 + phase) + 0.035 * math.sin(seconds * 17.3 + phase * 2)
