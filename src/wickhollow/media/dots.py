"""A small picture that is changed one dot at a time, such as a minimap."""

from wickhollow.core.geometry import Rect
from wickhollow.media.binding import ffi, rl
from wickhollow.media.images import as_texture
from wickhollow.media.palette import NO_TINT, Color

BYTES_A_DOT = 4


class Dots:
    def __init__(self, width: int, height: int, color: Color, smooth: bool = False) -> None:
        """When drawn large, `smooth` dots blend into each other, and the others are squares."""
        self.width, self.height = width, height
        self.pixels = bytearray(color) * (width * height)
        self.changed_rows: set[int] = set()
        self.texture = as_texture(ffi.new("Image *", rl.GenImageColor(width, height, color)))
        rl.SetTextureWrap(self.texture, rl.TEXTURE_WRAP_CLAMP)
        if smooth:
            rl.SetTextureFilter(self.texture, rl.TEXTURE_FILTER_BILINEAR)

    def fill(self, x: int, y: int, color: Color, size: int = 1) -> None:
        """A square of dots. One that is off the picture is ignored."""
        if 0 <= x <= self.width - size and 0 <= y <= self.height - size:
            stripe = bytes(color) * size
            for row in range(y, y + size):
                start = (row * self.width + x) * BYTES_A_DOT
                self.pixels[start : start + len(stripe)] = stripe
                self.changed_rows.add(row)

    def draw(self, part: Rect, area: Rect) -> None:
        """Stretches a `part` of the picture over `area`."""
        if self.changed_rows:  # only these need to travel to the graphics card
            top, bottom = min(self.changed_rows), max(self.changed_rows) + 1
            rows = memoryview(self.pixels)[top * self.width * BYTES_A_DOT :]
            band = (0, top, self.width, bottom - top)
            rl.UpdateTextureRec(self.texture, band, ffi.from_buffer(rows))
            self.changed_rows.clear()
        source = (part.x, part.y, part.width, part.height)
        place = (area.x, area.y, area.width, area.height)
        rl.DrawTexturePro(self.texture, source, place, (0, 0), 0, NO_TINT)

    def unload(self) -> None:
        rl.UnloadTexture(self.texture)
