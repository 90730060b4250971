"""The sky, the roof and its fires."""

import random

from wickhollow.adventures.tower.rules.arena import CENTER
from wickhollow.adventures.tower.rules.state import LAST_PHASE
from wickhollow.adventures.tower.view.names import SKIES, Sheet
from wickhollow.adventures.tower.view.places import BRAZIERS, ROOF
from wickhollow.adventures.tower.view.show import FALLEN_AT, TRANSFORMS_AT, Show
from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.media import paint, palette
from wickhollow.media.light import Light, flicker
from wickhollow.media.palette import NO_TINT, faded
from wickhollow.media.scripts import progress

CLOUD_HEIGHT = 150
WIND = {1: 4, 2: 26, 3: 44}  # pixels a second
SKYLIGHT = {1: NO_TINT, 2: (240, 220, 255, 255), 3: (255, 218, 214, 255)}  # tints the roof
FAR_BOLTS = (Vec(40, 170), Vec(604, 176), Vec(112, 150), Vec(570, 160))
FAR_BOLT_EVERY = 2.3  # seconds
TWINKLES = [Vec(number * 173 % 640, 8 + number * 47 % 110) for number in range(40)]


def weather(show: Show) -> int:
    """The phase whose sky is overhead. The victory brings back the first."""
    return 1 if show.since_victory() >= FALLEN_AT else show.guise()


def draw_sky(show: Show) -> None:
    """One sky fades into the next, and at the victory back into the first."""
    old = new = show.guise()
    share = 1.0
    if show.state.won:
        new, share = 1, progress(show.since_victory(), FALLEN_AT - 0.3, FALLEN_AT)
    elif show.state.phase > 1:
        old, new = show.state.phase - 1, show.state.phase
        share = progress(show.since_phase_began(), TRANSFORMS_AT - 0.8, TRANSFORMS_AT)
    with paint.covering():
        show.sprites[SKIES[old if share < 1 else new]].draw(Vec())
    if 0 < share < 1:
        show.sprites[SKIES[new]].draw(Vec(), tint=faded(NO_TINT, share))
    phase = weather(show)
    clouds, drift = show.sprites[Sheet.CLOUDS], show.seconds * WIND[phase] % CANVAS.width
    for x in (drift - CANVAS.width, drift):
        clouds.draw(Vec(x, CLOUD_HEIGHT), f"phase_{phase}")
    if phase == 1:
        draw_stars(show)
    elif show.media.settings.flashes:
        draw_far_lightning(show)


def draw_stars(show: Show) -> None:
    """More with each blue potion, and a skyful at the end."""
    freed = 1 - show.state.wizard.health / show.content.wizard_health
    for number, place in enumerate(TWINKLES[: round(len(TWINKLES) * freed**2)]):
        glint = abs((show.seconds * 0.5 + number * 0.37) % 1 - 0.5) * 2
        show.sprites[Sheet.SIGNS].draw(place, "twinkle", tint=faded(NO_TINT, 0.3 + glint))


def draw_far_lightning(show: Show) -> None:
    """Dim and behind the tower, so that nobody takes it for an attack."""
    number, age = divmod(show.seconds, FAR_BOLT_EVERY)
    if age < 0.25:
        place, tint = FAR_BOLTS[int(number) % len(FAR_BOLTS)], faded(palette.PINK, 0.5 - age * 2)
        show.sprites[Sheet.BOLT].draw(place, seconds=number / 15, tint=tint, solid=True)


def draw_roof(show: Show) -> None:
    show.sprites[Sheet.ROOF].draw(ROOF.corner, tint=SKYLIGHT[weather(show)])
    is_violet = show.guise() == 2
    color = palette.ORCHID if is_violet else palette.ORANGE
    lights = [Light(at, 32, color, 0.45 * flicker(show.seconds, at)) for at, _ in BRAZIERS]
    can_dash = not show.state.hero.dash_cooldown.is_running and not show.state.over
    if show.state.phase == LAST_PHASE and can_dash:
        lights.append(Light(CENTER, 34, palette.ORCHID, 0.45))  # where a teleport would land
    show.media.lighting.glow(lights)
    for number, (at, _) in enumerate(BRAZIERS):
        flame = "violet_brazier" if is_violet else "brazier"
        show.sprites[Sheet.SHOTS].draw(at - Vec(0, 4), flame, show.seconds + number * 0.23)


def stir_embers(show: Show) -> None:
    if show.tick % 7 == 0:
        at, _ = random.choice(BRAZIERS)
        color = palette.PINK if show.guise() == 2 else palette.AMBER
        show.effects.spark(at - Vec(0, 14), Vec(random.uniform(-0.5, 0.7), -0.6), color, 0.9, -0.02)
    if show.guise() == LAST_PHASE and not show.state.won and show.tick % 5 == 0:
        at = Vec(random.choice((0, 570)) + random.uniform(0, 70), random.uniform(120, 360))
        show.effects.spark(at, Vec(0, -1), palette.AMBER, 1.2, -0.06, random.choice((1, 1, 2)))
