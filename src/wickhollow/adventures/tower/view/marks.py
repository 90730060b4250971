"""Warnings on the floor, and the lightning and rocks that follow them.

Each is drawn from the very shape that the rules test, so what is red is what will hurt.
"""

import math
import random
from itertools import pairwise

from wickhollow.adventures.tower.rules.arena import Circle, Line, around, on_floor
from wickhollow.adventures.tower.rules.state import Strike
from wickhollow.adventures.tower.view.names import DUST, STARLIGHT, Sheet
from wickhollow.adventures.tower.view.show import Show
from wickhollow.core.geometry import Vec, heading
from wickhollow.media import paint, palette
from wickhollow.media.light import Light
from wickhollow.media.palette import Color, faded

DANGER = faded(palette.RED, 0.34)
EDGE = palette.mixed(palette.RED, palette.PEACH, 0.15)
ROCK_SPACING = 27
FALL_TICKS = 14  # the end of the warning, during which the rocks can be seen falling
RING_SPARKS = 10
ZIGZAGS = 20


def cover(area: Circle | Line, color: Color, share: float = 1) -> None:
    """Paints the area or, with `share`, that much of it from its middle outward."""
    if isinstance(area, Line):
        paint.line(on_floor(area.start), on_floor(area.end), color, area.half_width * 2 * share)
    else:
        width = (area.radius - area.hole) * share
        outer = (area.radius + area.hole + width) / 2 if area.hole else width
        paint.band(on_floor(area.center), outer, color, width)


def edge(area: Circle | Line, color: Color) -> None:
    if isinstance(area, Line):
        start, end = on_floor(area.start), on_floor(area.end)
        aside = heading((end - start).angle() + math.pi / 2) * (area.half_width - 1.5)
        paint.line(start + aside, end + aside, color, 3)
        paint.line(start - aside, end - aside, color, 3)
    else:
        paint.band(on_floor(area.center), area.radius, color, 4)
        if area.hole:
            paint.band(on_floor(area.center), area.hole + 4, color, 4)


def draw_warning(strike: Strike) -> None:
    """It fills up from the middle. When it is full, the blow lands."""
    cover(strike.area, DANGER)
    cover(strike.area, DANGER, 1 - strike.warning.share_left)
    edge(strike.area, EDGE)


def paint_lightning(show: Show, area: Circle | Line) -> None:
    cover(area, faded(palette.BLUE, 0.7))
    cover(area, faded(palette.SKY, 0.55), 0.6)
    edge(area, palette.ICE)


def paint_beam(show: Show, area: Circle | Line) -> None:
    throb = show.tick % 4 / 20
    cover(area, palette.PURPLE)
    cover(area, palette.ORCHID, 0.85)
    cover(area, palette.PINK, 0.6 + throb)
    cover(area, palette.CREAM, 0.3 + throb)


def paint_dust(show: Show, area: Circle | Line) -> None:
    cover(area, faded(palette.SAND, 0.45))


def rock_places(line: Line) -> list[Vec]:
    """Two staggered rows, from the back to the front."""
    course = on_floor(line.end - line.start)
    count = max(2, round(course.length() / ROCK_SPACING))
    places = [
        around(
            line.start.toward(line.end, (number + 0.5) / count),
            course.angle() + math.pi / 2,
            line.half_width * (0.45 if number % 2 else -0.45),
        )
        for number in range(count)
    ]
    return sorted(places, key=lambda place: place.y)


def draw_rocks(show: Show, strike: Strike) -> None:
    """Their shadows grow all through the warning, and at its end they can be seen falling."""
    sheet, warning = show.sprites[Sheet.ROCKS], strike.warning
    if not (strike.line and warning.is_running):
        return
    places = rock_places(strike.line)
    for place in places:
        sheet.draw(place, "shadow", 1 - warning.share_left, tint=paint.SHADOW)
    if warning.left < FALL_TICKS:
        for number, place in enumerate(places):
            height = warning.left * (13 + number * 5 % 7) + 5  # a little different for each
            sheet.draw(place - Vec(0, height), "rock")


def draw_beam(show: Show, strike: Strike) -> None:
    line, warning = strike.line, strike.warning
    if line is None:
        return
    radius = max(3, 10 - warning.left / 5) if warning.is_running else 15 + show.tick % 3
    show.media.lighting.glow([Light(line.start, radius * 4, palette.ORCHID)])
    if not warning.is_running:  # lightning, laid along the beam
        turn = (line.end - line.start).angle() + math.pi / 2
        for share in (0, 0.4):
            start = line.start.toward(line.end, share)
            show.sprites[Sheet.BOLT].draw(start, seconds=show.seconds + share, angle=turn)
    paint.disc(line.start, radius, palette.PINK)
    paint.disc(line.start, radius * 0.7, palette.CREAM)


def draw_pillar(show: Show, strike: Strike) -> None:
    circle = strike.circle
    if circle and strike.warning.is_running:
        show.sprites[Sheet.SIGNS].draw(circle.center, "bolt")
    elif circle:
        for number in range(2):
            foot = around(circle.center, number * math.pi + show.tick // 8, circle.radius * 0.4)
            show.sprites[Sheet.BOLT].draw(foot, seconds=show.seconds + number / 5)


def draw_ring(show: Show, strike: Strike) -> None:
    circle, is_warning = strike.circle, strike.warning.is_running
    if circle is None:
        return
    width = circle.radius - circle.hole
    if not is_warning:
        draw_zigzag(circle, random.Random(show.tick // 4))
    for number in range(0, RING_SPARKS, 2 if is_warning else 1):
        angle = number * math.tau / RING_SPARKS + show.seconds * 0.6
        if is_warning:
            at = around(circle.center, angle, circle.hole + width / 2)
            show.sprites[Sheet.SIGNS].draw(at, "bolt")
        else:
            at = around(circle.center, angle, circle.hole + width * (0.75 if number % 2 else 0.3))
            show.sprites[Sheet.SPARK].draw(at, seconds=show.seconds + number / 11)


def draw_zigzag(circle: Circle, luck: random.Random) -> None:
    """A jagged ring. The same `luck` gives the same shape, so it holds still during a pause."""
    middle, width = (circle.radius + circle.hole) / 2, circle.radius - circle.hole
    corners = []
    for number in range(ZIGZAGS):
        swing = luck.uniform(0.02, 0.3) * (width if number % 2 else -width)
        angle = (number + luck.uniform(-0.4, 0.4)) * math.tau / ZIGZAGS
        corners.append(around(circle.center, angle, middle + swing))
    for color, thickness in ((palette.ICE, 5), (palette.CREAM, 2)):
        for start, end in pairwise([*corners, corners[0]]):
            paint.line(start, end, color, thickness)


def scatter_sparks(show: Show, strike: Strike) -> None:
    if circle := strike.circle:
        for number in range(8):
            at = around(circle.center, number * math.tau / 8, circle.radius - 8)
            show.effects.burst(at, STARLIGHT, 2)


def scatter_rubble(show: Show, strike: Strike) -> None:
    if strike.line:
        for number, place in enumerate(rock_places(strike.line)):
            show.rubble.play(Sheet.ROCKS, "crumble", place - Vec(0, 5), mirrored=number % 3 == 0)
            show.effects.burst(place, DUST, 1)
