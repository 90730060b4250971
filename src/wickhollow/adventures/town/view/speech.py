"""Words over the scene: speech bubbles and captions."""

from wickhollow.adventures.town.view.scene import Caption
from wickhollow.core.geometry import CANVAS, Rect, Vec, clamp
from wickhollow.media import paint, palette, widgets
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER
from wickhollow.media.widgets import Frame

BUBBLE_WIDTH = 170
CAPTION_WIDTH = 420
PADDING = 7
TAIL = 6


def draw_bubble(media: Media, text: str, mouth: Vec, letters: int) -> None:
    """Shows only the first `letters`, but in a bubble that has room for all of them."""
    font = media.small
    lines = font.wrap(text, BUBBLE_WIDTH)
    width = max(map(font.width, lines), default=0) + 2 * PADDING
    height = len(lines) * font.height + PADDING + 3
    left = clamp(mouth.x - width // 2, 4, CANVAS.width - width - 4)
    bubble = Rect(int(left), int(mouth.y) - height - TAIL - 2, width, height)
    widgets.frame(media, bubble, Frame.PAPER)
    for row in range(TAIL + 2):
        strip = Rect(mouth.x - 3, bubble.bottom - 3 + row, TAIL + 3 - row, 1)
        paint.fill(strip, palette.INK if row > 1 else palette.SAND)
        paint.fill(Rect(strip.x + 1, strip.y, strip.width - 2, 1), palette.SAND)
    for row, line in enumerate(lines):
        at = bubble.corner + Vec(PADDING, 4 + row * font.height)
        font.draw(line[: max(0, letters)], at, palette.BARK)
        letters -= len(line)


def draw_caption(media: Media, caption: Caption, top: float) -> None:
    lines = media.small.wrap(caption.text, CAPTION_WIDTH)
    width = max([media.large.width(caption.heading), *map(media.small.width, lines), 40]) + 32
    height = media.large.height + len(lines) * media.small.height + (14 if lines else 10)
    plate = Rect((CANVAS.width - width) // 2, top, width, height)
    widgets.frame(media, plate, Frame.PLATE_LIT)
    media.large.draw(
        caption.heading, Vec(CANVAS.center.x, top + 5), caption.color, CENTER, outlined=True
    )
    for row, line in enumerate(lines):
        y = top + 6 + media.large.height + row * media.small.height
        media.small.draw(line, Vec(CANVAS.center.x, y), palette.SILVER, CENTER)
