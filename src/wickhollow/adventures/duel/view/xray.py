"""What the X-ray shows of the duel."""

from wickhollow.adventures.duel.rules import combat, guard, hand, movement, spell_points, spells
from wickhollow.adventures.duel.rules.content import CELL, Tool
from wickhollow.adventures.duel.rules.events import CreatureHit, Event, HeroHit
from wickhollow.adventures.duel.rules.state import kind_of
from wickhollow.adventures.duel.view.view import DuelView
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint
from wickhollow.media.palette import CREAM, LIME, ORANGE, PINK, SKY, YELLOW
from wickhollow.media.xray import Line, XRay

REACH = 37 * CELL  # no creature reaches farther than this from its feet


class DuelXRay(XRay[Event]):
    top, bottom = 42, 316

    def __init__(self, view: DuelView) -> None:
        super().__init__(view.media)
        self.state, self.content = view.state, view.content

    def explain(self, event: Event) -> Line | None:
        setup = self.state.setup
        if isinstance(event, CreatureHit):
            text = f"{event.tool} {event.roll} × {100 - event.resistance}% unresisted"
            text += f" × {100 + setup.damage_boon}% boon" if setup.damage_boon else ""
            return Line(f"{text} + scratches = {event.damage}", combat.wound, YELLOW)
        if isinstance(event, HeroHit):
            text = f"To you: roll {event.roll}"
            text += f" × {self.content.hero.ward}% ward" if event.warded else ""
            text += f" × {setup.damage_taken}% assist" if setup.damage_taken != 100 else ""
            return Line(f"{text} = {event.damage}", combat.hit_hero, PINK)
        return None

    def legend(self) -> list[Line]:
        creature = self.state.creature
        return [
            Line("Yellow dots: what can be hit", combat.touches, YELLOW),
            Line(f"Guard for {creature.guarding.left} ticks", guard.run_guard_clock, ORANGE),
            Line("Wide box: your reach", hand.reach, SKY),
            Line("White dots: pellets", spells.pellet_places, CREAM),
            Line("Line: its step", movement.pick_goal, LIME),
            Line(f"Blow in {creature.attack_in.left} ticks", combat.run_attack_clock, PINK),
            Line(f"Scratches {creature.scratches / combat.WHOLE:.2f}", combat.wound, YELLOW),
            Line(f"SP in {self.state.hero.regain_in.left} ticks", spell_points.regain, PINK),
        ]

    def draw_shapes(self) -> None:
        state, kind = self.state, kind_of(self.state, self.content)
        creature, hero = state.creature, state.hero
        paint.outline(hand.reach(hero.tool), SKY)
        for x in range(-REACH + CELL // 2, REACH, CELL):
            for y in range(-REACH + CELL // 2, REACH // 3, CELL):
                if combat.touches(creature, kind, at := creature.feet + Vec(x, y)):
                    paint.fill(Rect(at.x - 1, at.y - 1, 2, 2), YELLOW)
        paint.line(creature.feet, Vec(creature.goal, movement.GROUND), LIME, 2)
        if hero.tool is Tool.CATCHER:
            paint.ring(hero.tip, self.content.tools.catcher.radius, CREAM)
        if cast := state.cast:
            for at in spells.pellet_places(cast, self.content.spells[cast.element], cast.age):
                paint.fill(Rect(at.x - 1, at.y - 1, 3, 3), CREAM)
