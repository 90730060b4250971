"""What every adventure shows in the same way: health, a boss, and the name of a new place."""

from dataclasses import dataclass

from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media import paint, palette, widgets
from wickhollow.media.palette import Color, faded
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER

SYMBOLS = "common/symbols"
HERO_COLOR, FOE_COLOR = palette.BLOOD, palette.ORANGE
HEART_WIDTH = 10
BOSS_HEIGHT = 21
LONGEST_BOSS_NAME = 110  # pixels


@dataclass
class Trail:
    """The pale part of a health bar. It sinks slowly after a blow, to show how much was lost."""

    speed: float  # in shares of the whole bar, each tick
    share: float = 0

    def follow(self, health_share: float) -> None:
        self.share = max(health_share, self.share - self.speed)


def meter(media: Media, area: Rect, value: int, most: int, color: Color, trail: float = 0) -> None:
    """A bar with its numbers on it. `trail` is a share, as in `widgets.bar`."""
    widgets.bar(area, value / most, color, trail)
    media.small.draw_centered(f"{max(0, value)} / {most}", area, outlined=True)


def health(
    media: Media, area: Rect, value: int, most: int, trail: float = 0, beat: float = 0
) -> None:
    """A hero's. The heart beats for as long as `beat`, a time in seconds, keeps rising."""
    bar = Rect(area.x + HEART_WIDTH, area.y, area.width - HEART_WIDTH, area.height)
    meter(media, bar, value, most, HERO_COLOR, trail)
    media.sprites[SYMBOLS].draw(Vec(area.x + 5, area.y + area.height // 2), "heart", beat)


def boss(media: Media, plate: Rect, name: str, value: int, most: int, trail: float = 0) -> Rect:
    """Returns where the bar is."""
    widgets.frame(media, plate, widgets.Frame.PLATE)
    name = media.small.shorten(name, LONGEST_BOSS_NAME)
    media.small.draw(name, plate.corner + Vec(7, 4), palette.AMBER)
    left = plate.x + media.small.width(name) + 13
    bar = Rect(left, plate.y + 4, plate.right - 4 - left, 13)
    meter(media, bar, value, most, FOE_COLOR, trail)
    return bar


def title(media: Media, top: float, above: str, name: str, strength: float) -> None:
    """A floor's or a phase's name, on a dark band that play shows through."""
    half = Rect(0, top - 6, CANVAS.width, 24)
    clear, dark = faded(palette.INK, 0), faded(palette.INK, 0.85 * min(1, strength))
    paint.gradient(half, clear, dark)
    paint.gradient(half.moved(Vec(0, half.height)), dark, clear)
    middle = Vec(CANVAS.center.x, top)
    media.small.draw(above, middle, faded(palette.SAND, strength), CENTER, outlined=True)
    gold = faded(palette.YELLOW, strength)
    media.large.draw(name, middle + Vec(0, 11), gold, CENTER, outlined=True)
