"""Lamps that stay put, drawn together on one picture that then serves for a few frames.

A hall may have forty torches. Their flames need not change sixty times a second, and the picture
lies in the world, so it stays right while the camera moves.
"""

from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.media import paint
from wickhollow.media.binding import rl
from wickhollow.media.light import SHRINK, Light, Lighting, sharing_light
from wickhollow.media.palette import NO_TINT

SPARE = 16  # pixels on every side, for the camera to move into
COVERED = CANVAS.inset(-SPARE)
WIDTH, HEIGHT = int(COVERED.width) // SHRINK, int(COVERED.height) // SHRINK
NO_LIGHT = (0, 0, 0, 255)


class Lamps:
    def __init__(self, lighting: Lighting) -> None:
        self.lighting = lighting
        self.picture = rl.LoadRenderTexture(WIDTH, HEIGHT)
        rl.SetTextureFilter(self.picture.texture, rl.TEXTURE_FILTER_BILINEAR)
        rl.SetTextureWrap(self.picture.texture, rl.TEXTURE_WRAP_CLAMP)
        self.camera = Vec()  # where it was when the picture was drawn

    def still_cover(self, camera: Vec) -> bool:
        return camera.distance_to(self.camera) < SPARE

    def redraw(self, lamps: list[Light], camera: Vec) -> None:
        """Call it outside any `paint.shifted` block."""
        self.camera = camera
        with self.lighting.window.drawing_on(self.picture):
            rl.ClearBackground(NO_LIGHT)
            rl.rlScalef(1 / SHRINK, 1 / SHRINK, 1)
            with paint.shifted((camera + COVERED.corner) * -1), sharing_light():
                self.lighting.draw_spots(lamps)

    def draw(self) -> None:
        """Onto the light map, as one large lamp."""
        area = COVERED.moved(self.camera)
        source, place = (0, 0, WIDTH, -HEIGHT), (area.x, area.y, area.width, area.height)
        with sharing_light():
            rl.DrawTexturePro(self.picture.texture, source, place, (0, 0), 0, NO_TINT)

    def unload(self) -> None:
        rl.UnloadRenderTexture(self.picture)
