"""Fireballs and thrown rocks. The giant's hand is a shot too, but it is drawn with the giant."""

import math

from wickhollow.adventures.tower.rules.content import Pattern
from wickhollow.adventures.tower.rules.shots import radius_of
from wickhollow.adventures.tower.rules.state import LAST_PHASE, Shot
from wickhollow.adventures.tower.view.names import Sheet
from wickhollow.adventures.tower.view.show import Show
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import seconds, ticks
from wickhollow.media import paint, palette
from wickhollow.media.light import Light
from wickhollow.media.palette import faded

GLOWS = {
    Pattern.RAIN: palette.ORANGE,
    Pattern.HOMING: palette.SKY,
    Pattern.DRIZZLE: palette.GREEN,
    Pattern.THROW: palette.AMBER,
    Pattern.HAND: palette.PLUM,
}
PICTURE_RADII = {
    Pattern.RAIN: 7,
    Pattern.HOMING: 7,
    Pattern.DRIZZLE: 8,
    Pattern.THROW: 14,
    Pattern.HAND: math.inf,  # its shadow shows its size
}


def draw_shots(show: Show) -> None:
    shots = [shot for shot in show.state.shots if shot.position.y > -10]
    lights = [Light(shot.position, 21, GLOWS[show.pattern_of(shot.attack)], 0.55) for shot in shots]
    show.media.lighting.glow(lights)
    for shot in shots:  # a pack may have made a shot larger than its picture
        attack = show.content.attacks[shot.attack]
        if not shot.wait and attack.size > PICTURE_RADII[attack.pattern]:
            paint.disc(shot.position, radius_of(shot, attack), GLOWS[attack.pattern])
    for shot in shots:
        draw_shot(show, shot)


def draw_shot(show: Show, shot: Shot) -> None:
    attack, sheet = show.content.attacks[shot.attack], show.sprites[Sheet.SHOTS]
    at = shot.position
    match attack.pattern:
        case Pattern.HOMING if shot.velocity is None:
            sheet.draw(at, "charge", seconds(max(0, ticks(attack.windup) - shot.wait)))
        case Pattern.HOMING if shot.velocity:
            angle = shot.velocity.angle() - math.pi / 2  # the picture heads down
            sheet.draw(at, "half" if shot.is_half else "homing", show.seconds, angle=angle)
        case Pattern.THROW if shot.wait:
            at += Vec(show.tick // 2 % 2, 0)
            paint.ring(at, attack.size + 4 + shot.wait, faded(palette.AMBER, 0.9), 2)
            sheet.draw_outline(at, "throw", 0, palette.YELLOW)
            sheet.draw(at, "throw")
        case Pattern.THROW:
            sheet.draw_outline(at, "throw", show.seconds, palette.AMBER)
            sheet.draw(at, "throw", show.seconds)
        case Pattern.HAND if show.guise() != LAST_PHASE:  # a pack has lent it to an earlier phase
            show.sprites[Sheet.GIANT_HAND].draw(at, "smack")
        case Pattern.RAIN | Pattern.DRIZZLE:
            sheet.draw(at, attack.pattern.value, show.seconds + at.x / 90)


def draw_hand_shadows(show: Show) -> None:
    """The lane that the hand is about to sweep is red, like every other warning."""
    for shot in show.state.shots:
        attack, at = show.content.attacks[shot.attack], shot.position
        if attack.pattern is Pattern.HAND:
            lane = Rect(at.x - attack.size, at.y, attack.size * 2, 360 - at.y)
            paint.gradient(lane, faded(palette.RED, 0.5), faded(palette.RED, 0.25))
            for x in (lane.x, lane.right - 1):
                paint.fill(Rect(x, lane.y, 1, lane.height), faded(palette.RED, 0.9))
            if not shot.wait:
                paint.disc(at, attack.size, faded(palette.PLUM, 0.9))
