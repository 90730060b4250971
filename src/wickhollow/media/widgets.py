"""The pieces that every screen is made of, so that all of them look like one game."""

from enum import StrEnum

from wickhollow.core.geometry import CANVAS, Rect, Vec, clamp
from wickhollow.media import paint, palette
from wickhollow.media.palette import Color, faded, mixed
from wickhollow.media.stage import CommonSheet, Media
from wickhollow.media.text import CENTER

PADDING = 6
TOOLTIP_WIDTH = 200
TIP_WIDTH = 370
NOTICE_WIDTH = 440
KEY_HEIGHT = 13


class Frame(StrEnum):
    PANEL = "panel"  # a window, with brass corners
    PLATE = "plate"  # a plainer one, for tooltips and small displays
    PLATE_LIT = "plate_lit"
    PAPER = "paper"  # parchment: write on it in BARK
    BUTTON = "button"
    BUTTON_LIT = "button_lit"
    BUTTON_DOWN = "button_down"
    BUTTON_OFF = "button_off"
    SLOT = "slot"
    SLOT_LIT = "slot_lit"
    KEY = "key"


def frame(media: Media, area: Rect, style: Frame = Frame.PANEL) -> None:
    media.sprites[CommonSheet.FRAMES].draw_stretched(area, style)


def centered(width: float, height: float) -> Rect:
    """An area of that size in the middle of the canvas."""
    return Rect((CANVAS.width - width) // 2, (CANVAS.height - height) // 2, width, height)


def dim(strength: float = 0.6) -> None:
    """Darkens all that has been drawn: behind a window, or for a fade."""
    if strength > 0:
        paint.fill(CANVAS, faded(palette.INK, strength))


def titled_panel(media: Media, area: Rect, title: str, color: Color = palette.AMBER) -> None:
    """A panel whose top 36 pixels hold a heading."""
    frame(media, area)
    title = media.large.shorten(title, area.width - 24)
    media.large.draw(title, Vec(area.center.x, area.y + 7), color, CENTER, outlined=True)
    divider(Vec(area.center.x, area.y + 31), area.width - 32)


def card(media: Media, area: Rect, lit: bool, down: bool) -> Rect:
    """The card with the focus rises a little. Returns where it is."""
    area = area.moved(Vec(0, -4)) if lit and not down else area
    frame(media, area, Frame.PLATE_LIT if lit else Frame.PLATE)
    return area


def divider(middle: Vec, width: float) -> None:
    paint.fill(Rect(middle.x - width // 2, middle.y, width, 1), palette.DUSK)
    paint.fill(Rect(middle.x - 3, middle.y, 7, 1), palette.TAN)
    paint.fill(Rect(middle.x - 1, middle.y - 1, 3, 3), palette.TAN)
    paint.fill(Rect(middle.x, middle.y - 2, 1, 5), palette.AMBER)


def bar(area: Rect, share: float, color: Color, trail: float = 0) -> None:
    """A meter filled to `share` (0 to 1). A larger `trail` shows what has just been lost."""
    paint.fill(area, palette.INK)
    inside = area.inset(1)
    paint.fill(inside, palette.DUSK)
    paint.fill(left_part(inside, trail), palette.SAND)
    filled = left_part(inside, share)
    paint.fill(filled, color)
    if inside.height >= 3:
        paint.fill(Rect(filled.x, filled.y, filled.width, 1), mixed(color, palette.CREAM, 0.45))
        shade = mixed(color, palette.INK, 0.35)
        paint.fill(Rect(filled.x, filled.bottom - 1, filled.width, 1), shade)


def left_part(area: Rect, share: float) -> Rect:
    """Never less than a pixel unless the share is 0: a sliver of health must show."""
    width = clamp(round(area.width * share), 1, area.width) if share > 0 else 0
    return Rect(area.x, area.y, width, area.height)


def key_width(media: Media, label: str) -> int:
    return max(11, media.small.width(label) + 6)


def key_cap(media: Media, label: str, corner: Vec) -> float:
    """A key with its label, from its top left corner. Returns the x of its right edge."""
    area = Rect(corner.x, corner.y, key_width(media, label), KEY_HEIGHT)
    frame(media, area, Frame.KEY)
    media.small.draw(label, Vec(area.center.x + 0.5, area.y - 1), palette.INK, CENTER)
    return area.right


def key_hint(media: Media, label: str, text: str, middle: Vec) -> None:
    """A key and what it does, such as [E] Open, centred on `middle`."""
    width = key_width(media, label) + 4 + media.small.width(text)
    right = key_cap(media, label, Vec(middle.x - width // 2, middle.y - 6))
    media.small.draw(text, Vec(right + 4, middle.y - 6), outlined=True)


def tip(media: Media, label: str, text: str, middle: Vec) -> None:
    """Advice on a lit plate, after the key that it is about. `label` is empty if there is none."""
    text = media.small.shorten(text, TIP_WIDTH)
    width = media.small.width(text) + (key_width(media, label) + 4 if label else 0) + 16
    plate = Rect(middle.x - width // 2, middle.y - 11, width, 23)
    frame(media, plate, Frame.PLATE_LIT)
    if label:
        key_hint(media, label, text, middle)
    else:
        media.small.draw_centered(text, plate)


def tooltip(
    media: Media, lines: list[tuple[str, Color]], about: Rect, avoid: Rect | None = None
) -> None:
    """Coloured lines above the thing that they are `about`, or below if there is no room.

    It is kept as a snapshot, so call it outside `paint.shifted`.
    """
    font = media.small
    rows = [(row, color) for text, color in lines for row in font.wrap(text, TOOLTIP_WIDTH)]
    width = max(font.width(row) for row, _ in rows) + 2 * PADDING
    height = len(rows) * font.height + PADDING + 2
    x = clamp(about.center.x - width // 2, 2, CANVAS.width - width - 2)
    y = about.y - height - 3 if about.y > height + 5 else about.bottom + 3
    if avoid and avoid.overlaps(Rect(x, y, width, height)):
        y = avoid.y - height - 3 if avoid.y > height + 5 else avoid.bottom + 3
    plate = Rect(int(x), int(y), width, height)

    def draw_afresh() -> None:
        frame(media, plate, Frame.PLATE)
        for number, (row, color) in enumerate(rows):
            font.draw(row, plate.corner + Vec(PADDING, 3 + number * font.height), color)

    media.snapshots.draw(plate, rows, draw_afresh)


def notice(media: Media, text: str) -> None:
    """A warning across the top of the screen. Play goes on beneath it."""
    height = len(media.small.wrap(text, NOTICE_WIDTH)) * media.small.height
    words = Rect((CANVAS.width - NOTICE_WIDTH) // 2, 10, NOTICE_WIDTH, height + 1)
    frame(media, words.inset(-PADDING), Frame.PLATE_LIT)
    media.small.draw_wrapped(text, words, palette.YELLOW, CENTER)
