"""What the X-ray shows of the tower."""

from wickhollow.adventures.tower.rules import defenses, movement, potions, shots, wizard
from wickhollow.adventures.tower.rules.arena import SQUASH
from wickhollow.adventures.tower.rules.events import Event, HeroHurt, PotionTaken
from wickhollow.adventures.tower.rules.state import CHEST, Strike
from wickhollow.adventures.tower.view import marks
from wickhollow.adventures.tower.view.view import TowerView
from wickhollow.core.geometry import Rect
from wickhollow.core.ticks import ticks
from wickhollow.media import paint
from wickhollow.media.palette import CREAM, ICE, LIME, PINK, YELLOW
from wickhollow.media.xray import Line, XRay

PATH_TICKS = ticks(0.5)


class TowerXRay(XRay[Event]):
    top, bottom = 62, 322

    def __init__(self, view: TowerView) -> None:
        super().__init__(view.show.media)
        self.state, self.content = view.show.state, view.show.content

    def explain(self, event: Event) -> Line | None:
        if isinstance(event, HeroHurt):
            assist = f" × {event.percent}% + leftovers" if event.percent != 100 else ""
            text = f"{event.cause} {event.damage}{assist} = {event.lost}"
            return Line(text, defenses.hurt_hero, PINK)
        if isinstance(event, PotionTaken) and event.rolled:
            text = f"{event.potion.kind} rolled {event.rolled}, healed {event.healed}"
            return Line(text, potions.take, LIME)
        return None

    def legend(self) -> list[Line]:
        hero = self.state.hero
        return [
            Line("Circles that touch: a hit", shots.move_shots, ICE),
            Line("Dot on a mark: a hit", shots.update_strikes, YELLOW),
            Line(f"Safe for {hero.safe.left} ticks", defenses.hit_hero, PINK),
            Line(f"Dash in {hero.dash_cooldown.left}", movement.move_hero, CREAM),
            Line(f"Spell in {self.state.wizard.rest.left}", wizard.cast, CREAM),
        ]

    def draw_shapes(self) -> None:
        state, hero = self.state, self.content.hero
        for strike in state.strikes:
            self.draw_strike(strike)
        for shot in state.shots:
            radius = shots.radius_of(shot, self.content.attacks[shot.attack])
            paint.ring(shot.position, radius, ICE)
            if shot.velocity:
                paint.line(shot.position, shot.position + shot.velocity * PATH_TICKS, ICE)
        for potion in state.potions:
            paint.ring(potion.position, hero.reach, LIME)
        feet = state.hero.position
        paint.ring(feet + CHEST, hero.radius, ICE)
        paint.fill(Rect(feet.x - 1, feet.y - 1, 3, 3), YELLOW)

    def draw_strike(self, strike: Strike) -> None:
        with paint.squashed(SQUASH):
            marks.edge(strike.area, YELLOW)
        warning, hurting = strike.warning.left, strike.hurting.left
        text = f"in {warning}" if warning else f"for {hurting}"
        if strike.circle:
            self.label(text, strike.circle.center, YELLOW)
        elif strike.line:
            self.label(text, strike.line.start.toward(strike.line.end, 0.15), YELLOW)
