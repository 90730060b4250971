"""Plain shapes, and ways to change how everything inside a `with` block is drawn."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media.binding import rl
from wickhollow.media.palette import INK, Color, faded

SHADOW = faded(INK, 0.4)
SMALL_SHADOW = 11

# OpenGL's own numbers, for ways of blending.
GL_ONE, GL_SRC_COLOR, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA = 1, 0x0300, 0x0302, 0x0303
GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR, GL_FUNC_ADD = 0x0306, 0x0307, 0x8006


def fill(area: Rect, color: Color) -> None:
    rl.DrawRectangle(int(area.x), int(area.y), int(area.width), int(area.height), color)


def outline(area: Rect, color: Color) -> None:
    box = (int(area.x), int(area.y), int(area.width), int(area.height))
    rl.DrawRectangleLinesEx(box, 1, color)


def gradient(area: Rect, top: Color, bottom: Color) -> None:
    x, y, width, height = int(area.x), int(area.y), int(area.width), int(area.height)
    rl.DrawRectangleGradientV(x, y, width, height, top, bottom)


def line(start: Vec, end: Vec, color: Color, thickness: float = 1) -> None:
    rl.DrawLineEx((start.x, start.y), (end.x, end.y), thickness, color)


def disc(center: Vec, radius: float, color: Color) -> None:
    rl.DrawPoly((round(center.x), round(center.y)), corners_for(radius), radius, 0, color)


def corners_for(radius: float) -> int:
    """A circle is drawn as a polygon. This many corners keep it within half a pixel of true."""
    return max(8, math.ceil(3.2 * math.sqrt(abs(radius))))


def ring(center: Vec, radius: float, color: Color, thickness: float = 1, share: float = 1) -> None:
    """The band just inside `radius`. With `share`, only that much of it, clockwise from the top."""
    middle = (round(center.x), round(center.y))
    pieces = corners_for(radius)
    rl.DrawRing(middle, max(0, radius - thickness), radius, -90, 360 * share - 90, pieces, color)


def oval(center: Vec, half_width: float, half_height: float, color: Color) -> None:
    rl.DrawEllipse(round(center.x), round(center.y), half_width, half_height, color)


def ground_shadow(feet: Vec, half_width: float) -> None:
    half_height = max(2, half_width * 0.4)
    if half_width > SMALL_SHADOW:
        oval(feet, half_width, half_height, SHADOW)
        return
    # A small shadow is three strips, a wide one between two narrow ones, like the pixel art.
    x, y, wide, edge = round(feet.x), round(feet.y), round(half_width), round(half_height / 2)
    narrow = wide * 2 // 3
    rl.DrawRectangle(x - narrow, y - 2 * edge, 2 * narrow, edge, SHADOW)
    rl.DrawRectangle(x - wide, y - edge, 2 * wide, 2 * edge, SHADOW)
    rl.DrawRectangle(x - narrow, y + edge, 2 * narrow, edge, SHADOW)


@contextmanager
def shifted(offset: Vec) -> Iterator[None]:
    """Moves the drawing by whole pixels. A camera is a shift by minus its own position."""
    rl.rlPushMatrix()
    rl.rlTranslatef(round(offset.x), round(offset.y), 0)
    try:
        yield
    finally:
        rl.rlPopMatrix()


@contextmanager
def blending(new: int, old: int, new_alpha: int | None = None) -> Iterator[None]:
    """Each pixel becomes: what is drawn * the `new` factor + what was there * the `old` one."""
    rl.rlSetBlendFactorsSeparate(new, old, new_alpha or new, old, GL_FUNC_ADD, GL_FUNC_ADD)
    rl.BeginBlendMode(rl.BLEND_CUSTOM_SEPARATE)
    try:
        yield
    finally:
        rl.EndBlendMode()


def glowing() -> AbstractContextManager[None]:
    """Adds the drawing to what is beneath it, as light does, rather than covering it."""
    return blending(GL_SRC_ALPHA, GL_ONE)


def keeping_solid() -> AbstractContextManager[None]:
    """On a texture, a see-through drawing would make what it covers see-through too. Not here."""
    return blending(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, new_alpha=GL_ONE)


@contextmanager
def covering() -> Iterator[None]:
    """For a backdrop with no see-through pixels. Not blending it saves about 7% of a frame."""
    rl.rlDrawRenderBatchActive()
    rl.rlDisableColorBlend()
    try:
        yield
    finally:
        rl.rlDrawRenderBatchActive()
        rl.rlEnableColorBlend()


@contextmanager
def clipped(area: Rect) -> Iterator[None]:
    """Draws only inside `area` of the canvas."""
    detail = max(1, rl.rlGetFramebufferWidth() // int(CANVAS.width))  # see `Window.frame`
    rl.BeginScissorMode(*(int(n) * detail for n in (area.x, area.y, area.width, area.height)))
    try:
        yield
    finally:
        rl.EndScissorMode()


@contextmanager
def scaled(across: float, down: float) -> Iterator[None]:
    rl.rlPushMatrix()
    rl.rlScalef(across, down, 1)
    try:
        yield
    finally:
        rl.rlPopMatrix()


def squashed(share: float) -> AbstractContextManager[None]:
    """Draws everything `share` times as high, so that a circle seems to lie on the ground."""
    return scaled(1, share)


def band(center: Vec, radius: float, color: Color, thickness: float) -> None:
    """A `ring` whose centre is not rounded to a pixel, for a mark that must match the rules."""
    rl.DrawRing((center.x, center.y), max(0, radius - thickness), radius, 0, 360, 32, color)


def wedge(tip: Vec, length: float, angle: float, half_width: float, color: Color) -> None:
    """A thin ray that widens from `tip`. `angle` and `half_width` are in radians."""
    start, end = math.degrees(angle - half_width), math.degrees(angle + half_width)
    rl.DrawCircleSector((tip.x, tip.y), length, start, end, 1, color)
