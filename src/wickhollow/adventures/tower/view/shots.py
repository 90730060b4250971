"""The pictures of things that fly. looks.py says which pattern uses which."""

import math

from wickhollow.adventures.tower.rules.content import Pattern
from wickhollow.adventures.tower.rules.state import LAST_PHASE, Shot
from wickhollow.adventures.tower.view.names import Sheet
from wickhollow.adventures.tower.view.show import Show
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import seconds, ticks
from wickhollow.media import paint, palette
from wickhollow.media.palette import faded


def draw_falling(show: Show, shot: Shot) -> None:
    """A comet or a skull: the sheet has an animation with the name of each pattern."""
    animation = show.pattern_of(shot.attack).value
    show.sprites[Sheet.SHOTS].draw(shot.position, animation, show.seconds + shot.position.x / 90)


def draw_blue_fire(show: Show, shot: Shot) -> None:
    """It grows until it has been aimed, and from then on points the way that it flies."""
    attack, sheet = show.content.attacks[shot.attack], show.sprites[Sheet.SHOTS]
    if shot.velocity is None:
        sheet.draw(shot.position, "charge", seconds(max(0, ticks(attack.windup) - shot.wait.left)))
    else:
        angle = shot.velocity.angle() - math.pi / 2  # the picture heads down
        sheet.draw(shot.position, "half" if shot.is_half else "homing", show.seconds, angle=angle)


def draw_rock(show: Show, shot: Shot) -> None:
    """Until it is thrown it shakes, inside a ring that closes."""
    attack, sheet, at = show.content.attacks[shot.attack], show.sprites[Sheet.SHOTS], shot.position
    if shot.wait.is_running:
        at += Vec(show.tick // 2 % 2, 0)
        paint.ring(at, attack.size + 2 + 12 * shot.wait.share_left, faded(palette.AMBER, 0.9), 2)
        sheet.draw_outline(at, "throw", 0, palette.YELLOW)
        sheet.draw(at, "throw")
    else:
        sheet.draw_outline(at, "throw", show.seconds, palette.AMBER)
        sheet.draw(at, "throw", show.seconds)


def draw_hand(show: Show, shot: Shot) -> None:
    """`Boss` draws the giant's own hand. This is for a pack that uses it in an earlier phase."""
    if show.guise() != LAST_PHASE:
        show.sprites[Sheet.GIANT_HAND].draw(shot.position, "smack")


def draw_hand_shadows(show: Show) -> None:
    """The lane that the hand is about to sweep is red, like every other warning."""
    for shot in show.state.shots:
        attack, at = show.content.attacks[shot.attack], shot.position
        if attack.pattern is Pattern.HAND:
            lane = Rect(at.x - attack.size, at.y, attack.size * 2, 360 - at.y)
            paint.gradient(lane, faded(palette.RED, 0.5), faded(palette.RED, 0.25))
            for x in (lane.x, lane.right - 1):
                paint.fill(Rect(x, lane.y, 1, lane.height), faded(palette.RED, 0.9))
            if not shot.wait.is_running:
                paint.disc(at, attack.size, faded(palette.PLUM, 0.9))
