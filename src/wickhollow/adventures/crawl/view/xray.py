"""What the X-ray shows of the Crawl."""

from itertools import pairwise

from wickhollow.adventures.crawl.rules import (
    attacks,
    combat,
    doors,
    monsters,
    movement,
    paths,
    props,
    sight,
    stages,
    traps,
)
from wickhollow.adventures.crawl.rules.blows import Blow
from wickhollow.adventures.crawl.rules.content import Prop
from wickhollow.adventures.crawl.rules.events import Event, HeroHit, MonsterHit
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, around, tile_at
from wickhollow.adventures.crawl.rules.shots import SHOT_RADIUS
from wickhollow.adventures.crawl.rules.state import Monster
from wickhollow.adventures.crawl.view.camera import WORLD_AREA, Camera
from wickhollow.adventures.crawl.view.view import CrawlView
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint
from wickhollow.media.palette import CREAM, ICE, LIME, ORANGE, ORCHID, PINK, SKY, TAN, YELLOW, faded
from wickhollow.media.xray import Line, XRay

MONSTERS_LISTED, PROPS_LISTED = 3, 2


def arithmetic(blow: Blow) -> str:
    """Such as "Axe 3 + bonus 10 + luck -1 - defense 10 = 2"."""
    force = blow.force
    text = f"{force.source} {force.roll}"
    text += f" + bonus {force.bonus}" if force.bonus else ""
    text += f" + fury {force.fury}" if force.fury else ""
    text += "" if force.magic else f" + luck {blow.luck} - defense {blow.defense}"
    if blow.percent != 100:
        text = f"({text}) × {blow.percent}%"
    return f"{text} = {blow.damage}"


class CrawlXRay(XRay[Event]):
    bottom = 256  # above the corner in which a monster's tooltip shows

    def __init__(self, view: CrawlView) -> None:
        super().__init__(view.media)
        self.view, self.state, self.content = view, view.state, view.content

    def explain(self, event: Event) -> Line | None:
        if isinstance(event, MonsterHit):
            return Line(
                f"To the {event.kind}: {arithmetic(event.blow)}", combat.hit_monster, YELLOW
            )
        if isinstance(event, HeroHit):
            return Line(f"To you: {arithmetic(event.blow)}", combat.hit_hero, PINK)
        return None

    def legend(self) -> list[Line]:
        hero = self.state.hero
        nearest = sorted(self.on_screen(), key=lambda it: it.position.distance_to(hero.position))
        intents = [(monster, self.intent(monster)) for monster in nearest[:MONSTERS_LISTED]]
        return [
            Line("Squares: solid tiles", doors.survey, SKY),
            Line("Box: you push it to move the camera", Camera.follow, CREAM),
            Line("Small rings: bodies", movement.walk, ICE),
            Line("Dots: paths", paths.find_path, YELLOW),
            Line("Lines: sight, dashed if blocked", sight.nothing_between, LIME),
            Line(f"Large ring: your range. Cooldown {hero.cooldown.left}", attacks.attack, ORANGE),
            Line("Wires: what opens what, green once done", doors.mark_done, ORCHID),
            *map(self.status, self.nearest_props()),
            *(Line(f"{it.kind}: {line.text}", line.decided_by, PINK) for it, line in intents),
        ]

    def intent(self, monster: Monster) -> Line:
        """The same questions as `monsters.act` asks, in the same order. Times are in ticks."""
        reach = self.content.monsters[monster.kind].range
        if not monster.awake:
            return Line("asleep", monsters.wake_monsters)
        if monster.is_winding_up:
            return Line(f"strikes in {monster.windup.left}", monsters.wind_up)
        if monsters.can_reach_hero(self.state, self.content, monster, reach):
            return Line(f"cooldown {monster.cooldown.left}", monsters.act)
        return Line("chasing", monsters.plan_chases)

    def nearest_props(self) -> list[Prop]:
        every, here = self.view.world.plan.props.values(), self.state.hero.position
        return sorted(every, key=lambda prop: prop.position.distance_to(here))[:PROPS_LISTED]

    def status(self, prop: Prop) -> Line:
        floor, name = self.state.floor, f"{prop.kind.name.capitalize()} {prop.id}"
        if prop.effect and doors.is_armed(floor, prop):
            wait = traps.ticks_to_strike(prop, self.state.tick)
            return Line(f"{name}: strikes in {wait}", traps.spring_traps, TAN)
        if prop.effect or prop.id in floor.done:
            return Line(f"{name}: {'off' if prop.effect else 'done'}", doors.mark_done, TAN)
        if prop.monster:
            return Line(f"{name}: at {prop.numbers['health']:g}% health", stages.next_stage, TAN)
        reason = props.reason_to_refuse(self.state, self.content, prop)
        return Line(f"{name}: {reason or 'ready'}", props.use_prop, TAN)

    def draw_wires(self) -> None:
        plan = self.view.world.plan
        places = {thing.id: thing.area.center for thing in plan.tilemap.objects}
        for things in (
            plan.props.values(),
            plan.monsters.values(),
            plan.items.values(),
            plan.lights,
        ):
            for thing in things:
                for id in thing.openers + thing.closers:
                    color = LIME if id in self.state.floor.done else ORCHID
                    paint.line(places[id], places[thing.id], faded(color, 0.8))
                    paint.disc(places[thing.id], 2, color)

    def on_screen(self) -> list[Monster]:
        area = self.view.world.camera.area
        return [monster for monster in self.state.floor.monsters if area.contains(monster.position)]

    def draw_shapes(self) -> None:
        hero, camera = self.state.hero, self.view.world.camera
        with paint.clipped(WORLD_AREA), paint.shifted(camera.corner * -1):
            self.draw_solid_tiles(camera.area)
            self.draw_wires()
            for monster in self.on_screen():
                self.draw_monster(monster)
            for shot in self.state.floor.shots:
                paint.ring(shot.position, SHOT_RADIUS, ICE)
                paint.line(shot.position, shot.position + shot.velocity * 8, ICE)
            draw_path(hero.position, hero.path)
            paint.ring(hero.position, self.content.hero.radius, ICE)
            paint.ring(
                hero.position, attacks.weapon_in_hand(self.state, self.content).range, ORANGE
            )
        paint.outline(camera.free_area, faded(CREAM, 0.7))

    def draw_solid_tiles(self, area: Rect) -> None:
        """Only those that touch open ground: the rock behind them would be all squares."""
        walkable = self.state.floor.walkable
        (left, top), (right, bottom) = tile_at(area.corner), tile_at(Vec(area.right, area.bottom))
        for y in range(top, bottom + 1):
            for x in range(left, right + 1):
                if (x, y) not in walkable and not walkable.isdisjoint(around((x, y))):
                    square = Rect(x * TILE_SIZE, y * TILE_SIZE, TILE_SIZE, TILE_SIZE)
                    paint.outline(square.inset(1), faded(SKY, 0.55))

    def draw_monster(self, monster: Monster) -> None:
        here, there = self.state.hero.position, monster.position
        if sight.nothing_between(self.state.floor, here, there):
            paint.line(here, there, faded(LIME, 0.8))
        else:
            for dash in range(0, 24, 2):
                start, end = here.toward(there, dash / 24), here.toward(there, (dash + 0.6) / 24)
                paint.line(start, end, faded(LIME, 0.4))
        if monster.awake:
            draw_path(there, monster.path)
        paint.ring(there, self.content.monsters[monster.kind].radius, ICE)
        self.label(self.intent(monster).text, there + Vec(0, 18), PINK)


def draw_path(start: Vec, path: list[Vec]) -> None:
    for before, point in pairwise([start, *path]):
        paint.line(before, point, faded(YELLOW, 0.6))
        paint.fill(Rect(point.x - 1, point.y - 1, 3, 3), YELLOW)
