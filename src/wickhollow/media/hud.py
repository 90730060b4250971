"""What every adventure shows in the same way: the hero, health, a boss, and a place's name."""

from dataclasses import dataclass

from wickhollow.core.adventure import Setup
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.core.relics import RelicSaved, Spent
from wickhollow.media import paint, palette, widgets
from wickhollow.media.effects import Effects
from wickhollow.media.palette import Color, faded
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER

SYMBOLS, RELICS, RELIC_SOUND = "common/symbols", "town/relics", "town/relic_saves"
HERO_PLATE = Rect(0, 0, 96, 38)
FACE = Rect(3, 3, 32, 32)  # within the plate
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


def face(media: Media, area: Rect, portrait: str) -> None:
    """As much of the middle of a portrait as fits."""
    paint.fill(area, palette.SLATE)
    if media.sprites.has(portrait):  # a saved hero may be from a pack that has since changed
        sheet = media.sprites[portrait]
        with paint.clipped(area):
            middle = Vec(sheet.width // 2 + 3, sheet.height // 2)  # they look to the right
            sheet.draw(area.center - middle)
    paint.outline(area, palette.TAN)


def hero(media: Media, corner: Vec, setup: Setup, spent: Spent) -> None:
    """The portrait, name and relics of a hero from the Town. A spent relic is a dark shape."""
    if not setup.hero_name:
        return
    widgets.frame(media, HERO_PLATE.moved(corner), widgets.Frame.PLATE)
    face(media, FACE.moved(corner), setup.portrait)
    name = media.small.shorten(setup.hero_name, HERO_PLATE.width - FACE.right - 8)
    media.small.draw(name, corner + Vec(FACE.right + 4, 4 if setup.relics else 13), palette.AMBER)
    for number, relic in enumerate(setup.relics):
        powers = relic.powers
        is_spent = 0 < powers.blocks <= spent.blocks or (
            spent.second_wind and powers.second_wind > 0
        )
        at = corner + Vec(FACE.right + 11 + number * 17, 26)
        tint = palette.SLATE if is_spent else palette.NO_TINT
        media.sprites[RELICS].draw(at, relic.icon, tint=tint, solid=is_spent)


def show_relic(media: Media, effects: Effects, saved: RelicSaved, at: Vec) -> None:
    """A view's whole answer to `RelicSaved`. `at` is just above the hero."""
    effects.say(f"{saved.relic.name}: {saved.words}", at, palette.YELLOW)
    effects.burst(at + Vec(0, 12), [palette.YELLOW, palette.CREAM, palette.AMBER], 30, speed=2)
    media.audio.play(RELIC_SOUND)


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
