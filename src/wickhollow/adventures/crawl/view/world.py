"""Draws the floor and all that is on it, in layers: ground, things, light, and then what glows."""

import math
from collections.abc import Callable
from functools import partial

from wickhollow.adventures.crawl.rules import sight
from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.events import Event, HeroHit, MonsterHit, ShotEnded
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, tile_at
from wickhollow.adventures.crawl.rules.sight import Thing
from wickhollow.adventures.crawl.rules.state import Monster, State, floor_plan
from wickhollow.adventures.crawl.view.camera import MOST_LEAN, Camera
from wickhollow.adventures.crawl.view.creatures import CHEST_HEIGHT, Creatures
from wickhollow.adventures.crawl.view.names import Sheet, picture
from wickhollow.adventures.crawl.view.props import Props
from wickhollow.adventures.crawl.view.scenery import Fog, Scenery
from wickhollow.core.geometry import CANVAS, Rect, Vec
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.light import Light, flicker
from wickhollow.media.memory import Memory
from wickhollow.media.stage import Media

LANTERN = (255, 214, 160, 255)
LANTERN_RADIUS = 130
HERO_BODY = Rect(-11, -21, 22, 22)  # from the feet
MARGIN = 48  # a thing whose feet are this far off screen may still show


class World:
    """The view of one floor. Taking the stairs makes a new one."""

    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.floor, self.plan = state.floor, floor_plan(state, content)
        tilemap = self.plan.tilemap
        self.camera = Camera(Vec(tilemap.width, tilemap.height) * TILE_SIZE, state.hero.position)
        self.boss = self.find_boss()
        self.make_room_for_boss(pace=MOST_LEAN)  # a continued run may begin in mid-fight
        self.memory = Memory()  # its clock starts as the hero arrives
        self.effects = Effects(media)
        self.scenery = Scenery(self.plan, self.floor, media)
        self.fog = Fog(tilemap, self.floor)
        self.creatures = Creatures(state, content, media, self.memory)
        self.props = Props(state, content, media, self.memory, self.scenery.ground)
        for monster in self.floor.monsters:  # loads their sheets now, and not in mid-fight
            self.creatures.body_of(monster)

    def update(self, events: list[Event]) -> None:
        self.memory.update([event for event in events if is_worth_remembering(event)])
        self.boss = self.find_boss()
        if self.state.hero.moved:
            self.make_room_for_boss(pace=1)
        self.camera.follow(self.state.hero.position)
        self.fog.update()
        self.scenery.throw_sparks(self.effects)
        self.effects.update()
        self.keep_texts_off_the_hero()

    def keep_texts_off_the_hero(self) -> None:
        body = HERO_BODY.moved(self.state.hero.position)
        for text in self.effects.texts:
            at, room = text.position, (text.width + body.width) / 2
            aside = at.x - body.center.x
            if abs(aside) < room and body.y < at.y < body.bottom + text.font.height:
                beside = Vec(body.center.x + math.copysign(room, aside), at.y)
                is_on_screen = self.camera.area.inset(text.width / 2).contains(beside)
                text.position = beside if is_on_screen else Vec(at.x, body.y)

    def find_boss(self) -> Monster | None:
        """One that is awake, if there are several."""
        monsters = self.floor.monsters + self.floor.withdrawn
        bosses = [it for it in monsters if self.content.monsters[it.kind].boss]
        return max(bosses, key=lambda boss: boss.awake, default=None)

    def make_room_for_boss(self, pace: float) -> None:
        boss = self.boss.position if self.boss else None
        self.camera.make_room(self.state.hero.position, boss, pace)

    def hero_on_screen(self) -> Vec:
        return self.camera.to_screen(self.state.hero.position)

    def body_of(self, thing: Thing) -> Rect:
        if isinstance(thing, Monster):
            return self.creatures.body_of(thing)
        return self.props.body_of(thing)

    def thing_at(self, point: Vec) -> Thing | None:
        """Monsters come before items and items before props; among those, the nearest."""
        groups = (
            sight.monsters_in_view(self.floor),
            sight.known_items(self.floor),
            sight.known_props(self.state, self.content),
        )
        for things in groups:
            near = [it for it in things if abs(it.position.x - point.x) < MARGIN]
            under: list[Thing] = [it for it in near if self.body_of(it).inset(-1).contains(point)]
            if under:
                return min(under, key=lambda it: self.body_of(it).center.distance_to(point))
        return None

    def draw(self, lit_id: int | None) -> None:
        corner = self.camera.corner + self.effects.shake_offset.rounded()
        area = self.camera.area.inset(-4)  # room for a shake
        near = area.inset(-MARGIN)
        monsters = [it for it in sight.monsters_in_view(self.floor) if near.contains(it.position)]
        with paint.shifted(corner * -1):
            self.scenery.draw(area, self.memory.now)
            self.draw_things(near, monsters, lit_id)
        lights = self.scenery.lights(area, self.memory.now) + self.moving_lights()
        flash_and_fog = partial(self.draw_on_light_map, corner)
        self.media.lighting.apply(self.scenery.ambient, lights, corner, flash_and_fog)
        with paint.shifted(corner * -1):
            self.draw_shots()
            for monster in monsters:
                self.creatures.draw_overhead(monster)
            self.effects.draw()

    def draw_on_light_map(self, corner: Vec) -> None:
        with paint.shifted(corner):
            self.effects.draw_flash()
        self.fog.draw(CANVAS.moved(corner))

    def draw_things(self, area: Rect, monsters: list[Monster], lit_id: int | None) -> None:
        floor, hero = self.floor, self.state.hero
        # For each upright thing: where its feet are, and how to draw it.
        standing: list[tuple[float, Callable[[], None]]] = []
        for prop in self.plan.props.values():
            if area.overlaps(prop.area) and not floor.seen.isdisjoint(prop.tiles):
                draw = partial(self.props.draw_prop, prop, prop.id == lit_id)
                if self.props.is_flat(prop):
                    draw()
                else:
                    standing.append((prop.position.y, draw))
        for corpse in floor.corpses:
            if area.contains(corpse.position) and tile_at(corpse.position) in floor.seen:
                self.creatures.draw_corpse(corpse)
        for lying in sight.known_items(floor):
            if area.contains(lying.position):
                draw = partial(self.props.draw_item, lying, lying.id == lit_id)
                standing.append((lying.position.y, draw))
        for monster in monsters:
            self.creatures.draw_warning(monster)
            paint.ground_shadow(monster.position, self.content.monsters[monster.kind].radius + 2)
            draw = partial(self.creatures.draw_monster, monster, monster.id == lit_id)
            standing.append((monster.position.y, draw))
        for boss in floor.withdrawn:
            if tile_at(boss.position) in floor.seen:
                standing.append((boss.position.y, partial(self.creatures.draw_withdrawn, boss)))
        paint.ground_shadow(hero.position, 6)
        standing.append((hero.position.y, self.creatures.draw_hero))

        # What is lower on the screen is nearer to us, so it is drawn later, in front.
        for _, draw_one in sorted(standing, key=lambda entry: entry[0]):
            draw_one()

    def moving_lights(self) -> list[Light]:
        seconds = self.memory.now
        lantern = self.state.hero.position + CHEST_HEIGHT
        lights = [Light(lantern, LANTERN_RADIUS, LANTERN, 0.7 * flicker(seconds, Vec()))]
        for shot in self.floor.shots:
            if shot.hostile or shot.force.magic:
                color = palette.ORCHID if shot.hostile else palette.ORANGE
                lights.append(Light(shot.position + CHEST_HEIGHT, 40, color, 0.7))
        return lights

    def draw_shots(self) -> None:
        for shot in self.floor.shots:
            if sight.is_in_view(self.floor, shot.position):
                paint.ground_shadow(shot.position, 3)
                at = shot.position + self.creatures.height_of(shot, shot.position)
                ahead = shot.position + shot.velocity
                way = ahead + self.creatures.height_of(shot, ahead) - at
                left = way.x < 0  # mirrored rather than turned over
                angle = (way * -1 if left else way).angle()
                sheet = picture(self.media, Sheet.SHOTS, shot.look)
                sheet.draw(at, shot.look, self.memory.now, mirrored=left, angle=angle)

    def unload(self) -> None:
        self.scenery.unload()
        self.fog.dots.unload()


def is_worth_remembering(event: Event) -> bool:
    """Nobody flinches at a harmless blow. And each shot has a new id, so those would pile up."""
    is_harmless = isinstance(event, HeroHit | MonsterHit) and event.blow.damage == 0
    return not (is_harmless or isinstance(event, ShotEnded))
