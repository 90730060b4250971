"""How each pattern of attack looks and sounds. The rest of the view looks it up here."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from wickhollow.adventures.tower.rules.arena import SQUASH, Circle, Line
from wickhollow.adventures.tower.rules.content import Pattern, traits_of
from wickhollow.adventures.tower.rules.shots import radius_of
from wickhollow.adventures.tower.rules.state import Shot, Strike
from wickhollow.adventures.tower.view import marks, shots
from wickhollow.adventures.tower.view.names import Sound
from wickhollow.adventures.tower.view.show import Show
from wickhollow.core.adventure import forgotten
from wickhollow.media import paint
from wickhollow.media.light import Light
from wickhollow.media.palette import AMBER, GREEN, ORANGE, PLUM, SKY, Color


@dataclass(frozen=True)
class ShotLook:
    """For a pattern that shoots. A function is a value like any other, so a field can hold one."""

    cast: Sound
    draw: Callable[[Show, Shot], None]
    radius: float  # of its picture
    glow: Color
    pop: str | None  # the animation of Sheet.SHOTS that plays where it bursts
    launch: Sound | None = None  # as its wait ends
    pitch: float = 1  # of that sound
    shake: float = 0


@dataclass(frozen=True)
class StrikeLook:
    """For a pattern that marks the floor, and then strikes it. The defaults are lightning's."""

    cast: Sound
    blow: Sound
    draw: Callable[[Show, Strike], None]  # all that is not flat on the floor
    paint_floor: Callable[[Show, Circle | Line], None] = marks.paint_lightning  # while it hurts
    scatter: Callable[[Show, Strike], None] | None = marks.scatter_sparks  # as the blow lands
    shake: float = 2


def look_of(pattern: Pattern) -> ShotLook | StrikeLook:
    match pattern:
        case Pattern.RAIN:
            return ShotLook(Sound.RAIN, shots.draw_falling, 7, ORANGE, "rain_pop")
        case Pattern.DRIZZLE:
            return ShotLook(Sound.DRIZZLE, shots.draw_falling, 8, GREEN, "drizzle_pop")
        case Pattern.HOMING:
            return ShotLook(Sound.HOMING, shots.draw_blue_fire, 7, SKY, "homing_pop", Sound.LAUNCH)
        case Pattern.THROW:
            return ShotLook(
                Sound.THROW, shots.draw_rock, 14, AMBER, "throw_pop", Sound.LAUNCH, pitch=0.6
            )
        case Pattern.HAND:  # its shadow shows its size, so it is never too large for its picture
            return ShotLook(Sound.HAND, shots.draw_hand, math.inf, PLUM, None, Sound.SMACK, shake=2)
        case Pattern.RING:
            return StrikeLook(Sound.RING, Sound.SHOCK, marks.draw_ring)
        case Pattern.PILLAR:
            return StrikeLook(Sound.PILLAR, Sound.THUNDER, marks.draw_pillar)
        case Pattern.SLIDE:
            dust, rubble = marks.paint_dust, marks.scatter_rubble
            return StrikeLook(Sound.SLIDE, Sound.ROCKS, marks.draw_rocks, dust, rubble, shake=4)
        case Pattern.BEAM:
            return StrikeLook(Sound.BEAM, Sound.LASER, marks.draw_beam, marks.paint_beam, None)
        case _:
            forgotten(pattern)


def check_looks() -> None:
    """A look of the wrong class is caught as the tower opens, and not in the middle of a fight."""
    for pattern in Pattern:
        needed = StrikeLook if traits_of(pattern).warning else ShotLook
        if not isinstance(look_of(pattern), needed):
            raise TypeError(f"by `traits_of`, {pattern} needs a {needed.__name__} in `look_of`")


def shot_look(show: Show, shot: Shot) -> ShotLook:
    look = look_of(show.pattern_of(shot.attack))
    assert isinstance(look, ShotLook)
    return look


def strike_look(show: Show, strike: Strike) -> StrikeLook:
    look = look_of(show.pattern_of(strike.attack))
    assert isinstance(look, StrikeLook)
    return look


def draw_marks(show: Show) -> None:
    """The warnings are drawn last, so that no blow which has landed can hide one."""
    with paint.squashed(SQUASH):
        for strike in sorted(show.state.strikes, key=lambda strike: strike.warning.left):
            if strike.warning.is_running:
                marks.draw_warning(strike)
            else:
                strike_look(show, strike).paint_floor(show, strike.area)


def draw_shots(show: Show) -> None:
    seen = [(shot, shot_look(show, shot)) for shot in show.state.shots if shot.position.y > -10]
    show.media.lighting.glow([Light(shot.position, 21, look.glow, 0.55) for shot, look in seen])
    for shot, look in seen:  # a pack may have made a shot larger than its picture
        attack = show.content.attacks[shot.attack]
        if not shot.wait.is_running and attack.size > look.radius:
            paint.disc(shot.position, radius_of(shot, attack), look.glow)
    for shot, look in seen:
        look.draw(show, shot)
