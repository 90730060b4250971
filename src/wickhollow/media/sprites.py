"""Sprite sheets. Each is loaded when it is first asked for, and kept.

Code asks for a sheet by a member of a StrEnum, so that a slip of the pen is caught before the game
runs. Content files name theirs as plain text, which is what such a member is.
"""

import math
from collections.abc import Sequence
from pathlib import Path

from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.problems import Problem
from wickhollow.core.tilemap import TILE_UNITS
from wickhollow.files.assets import Anchor, Animation, Assets, Size
from wickhollow.media import paint
from wickhollow.media.binding import ffi, rl
from wickhollow.media.images import as_texture, load_image
from wickhollow.media.palette import NO_TINT, Color

# Where to anchor a sheet that does not say, in shares of its frame.
TOP_LEFT, MIDDLE, FEET = Vec(0, 0), Vec(0.5, 0.5), Vec(0.5, 1)

MOST_SWAPS = 64  # colours; each swap looks at every pixel of a sheet
FIRST_FRAME = Animation()
AROUND = (Vec(-1, 0), Vec(1, 0), Vec(0, -1), Vec(0, 1))


class Sheet:
    def __init__(self, assets: Assets, name: str, default_anchor: Vec = TOP_LEFT) -> None:
        self.file = assets.picture(name)
        layout = assets.layout(name)
        self.texture = as_texture(load_image(self.file))
        self.white_texture: rl.Texture | None = None
        # `frame` and `anchor` are in the picture's pixels; `width` and `height` are as it is drawn.
        self.frame = frame = layout.frame or Size(self.texture.width, self.texture.height)
        self.zoom = TILE_UNITS / layout.tile_size
        self.width, self.height = frame.width * self.zoom, frame.height * self.zoom
        self.default_anchor = default_anchor
        self.anchor = layout.anchor or Anchor(
            int(frame.width * default_anchor.x), int(frame.height * default_anchor.y)
        )
        self.bodies: dict[str, Rect] = {}
        self.columns = self.texture.width // frame.width
        self.animations = layout.animations
        frame_count = self.columns * (self.texture.height // frame.height)
        for label, animation in {**self.animations, "frame": Animation()}.items():
            if animation.first + animation.frames > frame_count:
                cause = (
                    f"needs more than the {frame_count} frames that fit; mend the TOML beside it"
                )
                raise Problem(cause, self.file, label)

    def animation(self, name: str) -> Animation:
        """A maker's sheet may lack some: a monster with no `move` of its own glides."""
        return self.animations.get(name) or self.animations.get("idle") or FIRST_FRAME

    def draw(
        self,
        at: Vec,
        animation: str = "idle",
        seconds: float = 0,
        *,
        mirrored: bool = False,
        angle: float = 0,
        tint: Color = NO_TINT,
        solid: bool = False,
    ) -> None:
        """Draws the frame that `animation` shows after `seconds`, with its anchor on `at`.

        `angle` (radians) turns it about the anchor. `solid` fills its whole shape with the tint.
        """
        x, y = self.corner_of(self.animation(animation).frame_at(seconds))
        source = (x, y, -self.frame.width if mirrored else self.frame.width, self.frame.height)
        place = (math.floor(at.x + 0.5), math.floor(at.y + 0.5), self.width, self.height)
        across = self.frame.width - self.anchor.x if mirrored else self.anchor.x
        anchor = (across * self.zoom, self.anchor.y * self.zoom)
        texture = self.silhouette() if solid else self.texture
        rl.DrawTexturePro(texture, source, place, anchor, math.degrees(angle), tint)

    def draw_outline(
        self, at: Vec, animation: str, seconds: float, color: Color, mirrored: bool = False
    ) -> None:
        """A line around the shape; draw the sprite itself afterwards."""
        for step in AROUND:
            self.draw(at + step, animation, seconds, mirrored=mirrored, tint=color, solid=True)

    def draw_stretched(self, area: Rect, animation: str, tint: Color = NO_TINT) -> None:
        """Fills any area with a frame cut in nine, whose corners keep their size."""
        x, y = self.corner_of(self.animation(animation).first)
        border = self.frame.width // 3
        cuts = ((x, y, self.frame.width, self.frame.height), border, border, border, border, 0)
        place = [int(n) / self.zoom for n in (area.x, area.y, area.width, area.height)]
        with paint.scaled(self.zoom, self.zoom):
            rl.DrawTextureNPatch(self.texture, cuts, place, (0, 0), 0, tint)

    def draw_filling(self, area: Rect, seconds: float = 0, tint: Color = NO_TINT) -> None:
        """Scales a picture of any size until it fills the area, and shows the middle of it."""
        x, y = self.corner_of(self.animation("idle").frame_at(seconds))
        share = min(self.frame.width / area.width, self.frame.height / area.height)
        width, height = area.width * share, area.height * share
        x, y = x + int(self.frame.width - width) // 2, y + int(self.frame.height - height) // 2
        place = (int(area.x), int(area.y), area.width, area.height)
        rl.DrawTexturePro(self.texture, (x, y, width, height), place, (0, 0), 0, tint)

    def draw_drifting(self, y: float, offset: float, width: float, tint: Color = NO_TINT) -> None:
        """Repeats a picture from the canvas's left edge to `width`, moved right by `offset`."""
        x = math.floor(offset) % self.width - self.width
        while x < width:
            self.draw(Vec(x, y), tint=tint)
            x += self.width

    def body(self, animation: str = "idle") -> Rect:
        """The box around what the animation's first frame shows, measured from the anchor."""
        if animation not in self.bodies:
            whole = rl.LoadImageFromTexture(self.texture)
            x, y = self.corner_of(self.animation(animation).first)
            frame = rl.ImageFromImage(whole, (x, y, self.frame.width, self.frame.height))
            box = rl.GetImageAlphaBorder(frame, 0.5)
            rl.UnloadImage(frame)
            rl.UnloadImage(whole)
            body = Rect(box.x - self.anchor.x, box.y - self.anchor.y, box.width, box.height)
            self.bodies[animation] = body.scaled(self.zoom)
        return self.bodies[animation]

    def corner_of(self, frame: int) -> tuple[int, int]:
        return frame % self.columns * self.frame.width, frame // self.columns * self.frame.height

    def silhouette(self) -> "rl.Texture":
        """A tint can only darken, so a white flash needs a copy of the sheet that is all white."""
        if self.white_texture is None:
            image = ffi.new("Image *", rl.LoadImageFromTexture(self.texture))
            rl.ImageColorBrightness(image, 255)
            self.white_texture = as_texture(image)
        return self.white_texture

    def recolor(self, swaps: list[tuple[Color, Color]]) -> None:
        image = load_image(self.file)
        for old, new in swaps:
            rl.ImageColorReplace(image, old, new)
        rl.UnloadTexture(self.texture)
        self.texture = as_texture(image)

    def unload(self) -> None:
        rl.UnloadTexture(self.texture)
        if self.white_texture is not None:
            rl.UnloadTexture(self.white_texture)


class Sprites:
    """`sprites[name]` is the sheet of that name."""

    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.sheets: dict[str, Sheet] = {}

    def __getitem__(self, name: str) -> Sheet:
        return self.anchored(name, TOP_LEFT)

    def anchored(self, name: str, default_anchor: Vec) -> Sheet:
        """For a sheet that content names: a maker's may be one picture, with no TOML beside it."""
        if name not in self.sheets:
            self.sheets[name] = Sheet(self.assets, name, default_anchor)
        return self.sheets[name]

    def dressed(
        self, name: str, colors: str, keep: Sequence[Color] = (), default_anchor: Vec = TOP_LEFT
    ) -> Sheet:
        """A hero's sheet in the colours of `setup.colors`, apart from those to `keep`.

        This is a palette swap. `colors` is a picture two pixels high: each colour in its top row
        is replaced by the one below it, from left to right.
        """
        if not colors or not self.has(colors):
            return self.anchored(name, default_anchor)
        key = f"{name} in {colors}"
        if key not in self.sheets:
            swaps = read_swaps(self[colors].file)
            self.sheets[key] = Sheet(self.assets, name, default_anchor)
            self.sheets[key].recolor([(old, new) for old, new in swaps if old not in keep])
        return self.sheets[key]

    def has(self, name: str) -> bool:
        return name in self.sheets or self.assets.find(f"sprites/{name}", (".png",)) is not None

    def load_all_of(self, other: "Sprites") -> None:
        """Reads afresh every sheet that `other` holds, and that still exists."""
        for name, sheet in other.sheets.items():
            if self.has(name):
                self.anchored(name, sheet.default_anchor)

    def unload(self) -> None:
        for sheet in self.sheets.values():
            sheet.unload()
        self.sheets.clear()


def read_swaps(file: Path) -> list[tuple[Color, Color]]:
    image = load_image(file)

    def color_at(x: int, y: int) -> Color:
        pixel = rl.GetImageColor(image[0], x, y)
        return int(pixel.r), int(pixel.g), int(pixel.b), int(pixel.a)

    columns = range(min(image.width, MOST_SWAPS))
    swaps = [(color_at(x, 0), color_at(x, image.height - 1)) for x in columns]
    rl.UnloadImage(image[0])
    return swaps
