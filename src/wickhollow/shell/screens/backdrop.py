"""The town at dusk, behind the main menu: still layers, with small things moving between them."""

import math
from enum import StrEnum

from wickhollow.core.geometry import CANVAS, Vec, clamp
from wickhollow.media import paint
from wickhollow.media.light import Light, flicker
from wickhollow.media.palette import AMBER, NO_TINT, ORANGE, SAND, TEAL, faded
from wickhollow.media.stage import Media
from wickhollow.media.text import CENTER


class Sheet(StrEnum):
    SKY = "title/sky"
    STAR = "title/star"
    CLOUDS = "title/clouds"
    MIST = "title/mist"
    BAT = "title/bat"
    TOWER = "title/tower"
    TOWN = "title/town"
    SMOKE = "title/smoke"
    FLAME = "title/flame"
    RIPPLE = "title/ripple"
    CAT = "title/cat"
    SQUIRREL = "title/squirrel"
    WATCHMAN = "title/watchman"
    LOGO = "title/logo"


STARS = [Vec(60, 40), Vec(140, 24), Vec(24, 72), Vec(300, 14), Vec(452, 18), Vec(622, 44)]
CHIMNEYS = [Vec(122, 220), Vec(211, 243)]
BRAZIERS = [Vec(539, 263), Vec(609, 263)]
LAMPS = [Vec(8, 282), Vec(141, 282), Vec(234, 281), Vec(406, 281), Vec(524, 282)]
MOON = Vec(545, 72)
DUNGEON_GATE = Vec(574, 266)
WATER_LINE = 331
TITLE_WIDTH = 400  # it keeps clear of the moon


def draw_town(media: Media, seconds: float) -> None:
    sprites = media.sprites
    with paint.covering():
        sprites[Sheet.SKY].draw(Vec())
    draw_each(media, Sheet.STAR, STARS, seconds)
    sprites[Sheet.CLOUDS].draw_drifting(104, seconds * 3, CANVAS.width)
    sprites[Sheet.MIST].draw_drifting(232, seconds * -5, CANVAS.width, faded(NO_TINT, 0.3))
    turns = [0.6 * seconds + 2.1 * bat for bat in range(3)]
    bats = [MOON + Vec(48 * math.cos(turn), 16 * math.sin(2 * turn)) for turn in turns]
    draw_each(media, Sheet.BAT, bats, seconds)

    sprites[Sheet.TOWER].draw(Vec(536, 14))
    sprites[Sheet.TOWN].draw(Vec(0, 136))
    draw_each(media, Sheet.SMOKE, CHIMNEYS, seconds, strength=0.7)
    draw_each(media, Sheet.FLAME, BRAZIERS, seconds)
    draw_each(media, Sheet.RIPPLE, [Vec(lamp.x, WATER_LINE) for lamp in LAMPS], seconds)
    sprites[Sheet.CAT].draw(Vec(458, 257), seconds=seconds)
    sprites[Sheet.SQUIRREL].draw(Vec(598, 208), seconds=seconds, mirrored=True)
    lantern = draw_watchman(media, seconds)

    lights = [Light(at, 26, AMBER, 0.25 * flicker(seconds, at)) for at in [*LAMPS, lantern]]
    lights += [Light(at, 18, ORANGE, 0.3 * flicker(seconds, at)) for at in BRAZIERS]
    lights.append(Light(DUNGEON_GATE, 32, TEAL, 0.22 + 0.08 * math.sin(seconds)))
    media.lighting.glow(lights)


def draw_each(
    media: Media, sheet: Sheet, places: list[Vec], seconds: float, strength: float = 1
) -> None:
    """Each is a little ahead of the last, so that they do not move in step."""
    for number, place in enumerate(places):
        tint = faded(NO_TINT, strength)
        media.sprites[sheet].draw(place, seconds=seconds + number * 0.37, tint=tint)


def draw_watchman(media: Media, seconds: float) -> Vec:
    """He walks the street and back, over the hump of the bridge. Returns where his lantern is."""
    street = 490
    walked = (120 + seconds * 12) % (2 * street)
    is_returning = walked > street
    x = 30 + (2 * street - walked if is_returning else walked)
    feet = Vec(x, 310 - 8 * max(0, 1 - ((x - CANVAS.center.x) / 90) ** 2))
    media.sprites[Sheet.WATCHMAN].draw(feet, seconds=seconds, mirrored=is_returning)
    return feet + Vec(-7 if is_returning else 7, -7)


def draw_logo(media: Media, seconds: float) -> None:
    middle = Vec(CANVAS.center.x, 64)
    candle = middle + Vec(-76, -14)
    media.sprites[Sheet.LOGO].draw(middle, seconds=seconds)
    media.lighting.glow([Light(candle, 26, AMBER, 0.3 * flicker(seconds, candle))])


def draw_title(media: Media, title: str) -> None:
    """A pack's own, in place of the logo, and as large as there is room for."""
    size = int(clamp(TITLE_WIDTH // max(1, media.large.width(title)), 1, 3))
    top = Vec(CANVAS.center.x, 106 - size * media.large.height)
    with paint.scaled(size, size):
        title = media.large.shorten(title, CANVAS.width - 40)
        media.large.draw(title, top * (1 / size), AMBER, CENTER, outlined=True)


def draw_byline(media: Media, text: str) -> None:
    media.small.draw(text, Vec(CANVAS.center.x, 112), SAND, CENTER, outlined=True)
