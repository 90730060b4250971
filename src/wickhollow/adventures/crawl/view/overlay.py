"""What lies over the world: the floor's name, notes, a boss's health, and the maps."""

from collections import Counter
from contextlib import AbstractContextManager

from wickhollow.adventures.crawl.rules import sight
from wickhollow.adventures.crawl.rules.content import HARD, Prop
from wickhollow.adventures.crawl.rules.events import HeroHit
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, tile_at
from wickhollow.adventures.crawl.rules.stages import stage_to_wait_out
from wickhollow.adventures.crawl.rules.state import Body, Monster
from wickhollow.adventures.crawl.rules.traps import known_dangers
from wickhollow.adventures.crawl.view import keys
from wickhollow.adventures.crawl.view.camera import WORLD_AREA
from wickhollow.adventures.crawl.view.props import draw_icon
from wickhollow.adventures.crawl.view.words import next_to_do, what_unlocks
from wickhollow.adventures.crawl.view.world import World
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.ticks import Timer
from wickhollow.media import hud, paint, palette, widgets
from wickhollow.media.dots import Dots
from wickhollow.media.palette import Color
from wickhollow.media.text import CENTER, RIGHT
from wickhollow.media.widgets import Frame

NOTE_WIDTH = 340
ASIDE_WIDTH = 144
WIDE_NOTE_WIDTH = 580
MOST_NOTE_LINES = 12
TITLE_SECONDS = 3
WOUND_SECONDS = 0.7
RED_EDGE = 30  # pixels
HERO_PLATE = hud.HERO_PLATE.moved(Vec(4, 4))
BOSS_PLATE = Rect(220, 294, 250, hud.BOSS_HEIGHT)

MINIMAP = Rect(544, 4, 92, 68)
MAP = MINIMAP.inset(2)
ZOOM = 2  # pixels to a tile
FULL_MAP = Rect(2, 2, 636, 316)
LARGEST_ZOOM = 8


class Overlay:
    def __init__(self, world: World) -> None:
        self.world = world
        self.state, self.content, self.media = world.state, world.content, world.media
        self.minimap = Minimap(world)
        self.message: list[str] = []  # the page that shows, and those to come
        self.message_timer = Timer()
        self.sign: Prop | None = None  # the one that they were read from, if any
        self.note = ""  # what is on the parchment now: a sign's text, or else the message
        self.paper: Rect | None = None  # where it was last drawn, so that tooltips keep off it

    def tell(self, text: str, briefly: bool = False, sign: Prop | None = None) -> None:
        """If a page of this text shows already, as on a sign, it goes on to the next."""
        if pages := self.pages_of(text):
            following = pages[pages.index(self.note) + 1 :] if self.note in pages else []
            self.show(following or pages, briefly)
            self.sign = sign

    def show(self, pages: list[str], briefly: bool = False) -> None:
        """Each page stays for as long as a slow reader needs."""
        self.message = pages
        if pages:
            self.message_timer.start(2 if briefly else 5 + len(pages[0]) * 0.08)

    def pages_of(self, text: str) -> list[str]:
        lines = self.media.small.wrap(self.media.bindings.fill(text, keys.ACTIONS), NOTE_WIDTH)
        if len(lines) <= MOST_NOTE_LINES:
            return [text] if text else []
        room = MOST_NOTE_LINES - 1
        pages = ["\n".join(lines[top : top + room]) for top in range(0, len(lines), room)]
        return [f"{page}\n· {number} of {len(pages)} ·" for number, page in enumerate(pages, 1)]

    def update(self, pointed_at: sight.Thing | None) -> None:
        self.minimap.update()
        self.message_timer.tick()
        if not self.message_timer.is_running:
            self.show(self.message[1:])
        if self.sign and not sight.is_within(sight.NEARBY, self.state, self.sign):
            self.show([])
        if isinstance(pointed_at, Prop) and self.world.props.looks[pointed_at.id].shows_text:
            pages = self.pages_of(pointed_at.text)
            pages = [page for page in self.message if page in pages] or pages
        else:
            pages = self.message or self.pages_of(self.text_nearby())
        self.note = pages[0] if pages and not self.state.talk else ""

    def text_nearby(self) -> str:
        for prop in self.world.plan.props.values():
            shows_text = self.world.props.looks[prop.id].shows_text
            if shows_text and sight.is_within(sight.NEARBY, self.state, prop):
                return prop.text
        return ""

    def draw(self, boss: Monster | None) -> None:
        if boss:
            self.draw_boss_bar(boss)
        else:  # it would hide his head
            self.draw_title()
        hud.hero(self.media, HERO_PLATE.corner, self.state.setup, self.state.spent)
        if self.minimap.area() == MINIMAP:
            self.minimap.draw()
            self.draw_keys()

    def draw_keys(self) -> None:
        for row, (key, count) in enumerate(Counter(self.state.hero.keys).items()):
            at = Vec(MINIMAP.right - 8, MINIMAP.bottom + 25 + 14 * row)
            draw_icon(self.media, self.content, key, at)
            name = f"{key} ×{count}" if count > 1 else key
            self.media.small.draw(name, at - Vec(10, 7), align=RIGHT, outlined=True)

    def draw_title(self) -> None:
        age = self.world.memory.now
        if age < TITLE_SECONDS and not self.state.inventory_open:
            name = self.media.large.shorten(self.world.plan.name, 430)
            hud.title(self.media, 6, f"Floor {self.state.depth}", name, (TITLE_SECONDS - age) * 2)

    def draw_note(self, boss: Monster | None) -> None:
        self.paper = None
        if not self.note:
            return
        font = self.media.small
        text = self.media.bindings.fill(self.note, keys.ACTIONS)
        width = NOTE_WIDTH
        if self.state.inventory_open:  # there is room for only a few lines below it
            width = WIDE_NOTE_WIDTH
        elif boss and len(font.wrap(text, ASIDE_WIDTH)) <= MOST_NOTE_LINES:
            width = ASIDE_WIDTH  # his fight takes the middle of the screen
        lines = font.wrap_evenly(text, width)[:MOST_NOTE_LINES]
        size = Vec(max(map(font.width, lines)) + 20, len(lines) * font.height + 12)
        paper = self.paper = self.place_note(size, is_aside=width == ASIDE_WIDTH)
        widgets.frame(self.media, paper, Frame.PAPER)
        for number, line in enumerate(lines):
            at = Vec(paper.center.x, paper.y + 5 + number * font.height)
            font.draw(line, at, palette.BARK, CENTER)

    def place_note(self, size: Vec, is_aside: bool) -> Rect:
        """In the corner, or else at whichever end of the screen the hero is not."""
        left = WORLD_AREA.center.x - size.x // 2
        top = WORLD_AREA.bottom - size.y - (30 if self.world.plan.tips else 10)
        is_hero_low = self.world.hero_on_screen().y > WORLD_AREA.height * 0.65
        if is_aside:
            left = WORLD_AREA.right - size.x - 2
        elif is_hero_low and not self.state.inventory_open:
            top = 42
        return Rect(left, top, size.x, size.y)

    def draw_boss_bar(self, boss: Monster) -> None:
        most = self.content.monsters[boss.kind].health
        hud.boss(self.media, BOSS_PLATE, boss.kind, boss.health, most)
        if stage := stage_to_wait_out(self.state, self.content, boss):
            tasks = what_unlocks(self.state, self.content, stage).replace("\n", " · ")
            above = Vec(BOSS_PLATE.center.x, BOSS_PLATE.y - 13)
            self.media.small.draw(
                f"Out of reach. {tasks}", above, palette.ICE, CENTER, outlined=True
            )

    def draw_danger(self, is_low: bool) -> None:
        """Red at the screen's edges, where it hides nobody: after a wound, and at low health."""
        memory, flashes = self.world.memory, self.media.settings.flashes
        strength = memory.fading(HeroHit, WOUND_SECONDS) if flashes else 0
        if is_low:  # it throbs with the heartbeat
            strength = max(strength, 0.75 - 0.35 * (memory.now % 1 if flashes else 0.5))
        for depth in range(RED_EDGE if strength else 0):
            share = strength * (1 - depth / RED_EDGE) ** 2
            paint.outline(WORLD_AREA.inset(depth), palette.faded(palette.RED, share))


class Minimap:
    """The part of the floor that has been seen, small, in the top right corner."""

    def __init__(self, world: World) -> None:
        self.state, self.content, self.media = world.state, world.content, world.media
        self.world, self.plan, self.looks = world, world.plan, world.props.looks
        self.dots = Dots(self.plan.tilemap.width, self.plan.tilemap.height, (0, 0, 0, 0))
        self.mapped: set[Tile] = set()

    def update(self) -> None:
        seen = self.state.floor.seen
        if len(seen) != len(self.mapped):
            for tile in seen - self.mapped:
                self.dots.fill(*tile, self.color_of(tile))
            self.mapped = set(seen)

    def color_of(self, tile: Tile) -> Color:
        if tile in self.plan.walkable or tile in self.state.floor.walkable:
            return palette.SLATE
        return palette.DUSK if tile in self.plan.see_through else palette.MIST

    def monsters(self) -> list[Monster]:
        """Those in view, and any that a known lock waits for, so that none need be hunted."""
        floor, props = self.state.floor, self.plan.props.values()
        wired = {id for prop in props if prop.tile in floor.seen for id in prop.openers}
        wanted = next_to_do(floor, self.plan, wired)
        return [m for m in floor.monsters if m.id in wanted or sight.is_in_view(floor, m.position)]

    def area(self) -> Rect:
        """It makes way for the hero or a monster in its corner, and then has no size."""
        corner = MINIMAP.inset(-2 * TILE_SIZE).moved(self.world.camera.corner)
        bodies: list[Body] = [self.state.hero, *sight.monsters_in_view(self.state.floor)]
        return Rect(0, 0, 0, 0) if any(corner.contains(it.position) for it in bodies) else MINIMAP

    def draw(self) -> None:
        widgets.frame(self.media, MINIMAP, Frame.PLATE)
        hero = tile_at(self.state.hero.position)
        with paint.clipped(MAP), paint.shifted(MAP.center - Vec(*hero) * ZOOM):
            self.draw_tiles(ZOOM)
            for prop in sight.known_props(self.state, self.content):
                look = self.looks[prop.id]
                if look.minimap_color:
                    mark(prop.tile, look.minimap_color, look.minimap_grow)
            self.draw_monsters(ZOOM)
            mark(hero, palette.INK, grow=2)
            mark(hero, palette.CREAM, grow=1)
        place = f"Floor {self.state.depth}" + (" · Hard" if HARD in self.state.setup.modes else "")
        key = self.media.bindings.label(keys.MAP).removeprefix("Pad ")
        widgets.key_hint(self.media, key, place, Vec(MAP.center.x - 3, MINIMAP.bottom + 8))

    def draw_tiles(self, zoom: float) -> None:
        whole = Rect(0, 0, self.dots.width, self.dots.height)
        self.dots.draw(whole, whole.scaled(zoom))
        for x, y in known_dangers(self.state, self.content):
            paint.fill(Rect(x, y, 1, 1).scaled(zoom), palette.BLOOD)

    def draw_monsters(self, zoom: float) -> None:
        for monster in self.monsters():
            paint.fill(Rect(*tile_at(monster.position), 1, 1).scaled(zoom), palette.RED)

    def draw_in_full(self) -> None:
        """All that has been seen, under the floor's goal. There is room here for real pictures."""
        media, setup = self.media, self.state.setup
        widgets.titled_panel(media, FULL_MAP, f"Floor {self.state.depth}: {self.plan.name}")
        goal = media.bindings.fill(self.plan.goal or self.content.goal, keys.ACTIONS)
        text = Rect(FULL_MAP.x + 14, FULL_MAP.y + 35, FULL_MAP.width - 28, 0)
        top = media.small.draw_wrapped(goal, text, palette.SAND, CENTER) + 4
        room = Rect(text.x, top, text.width, FULL_MAP.bottom - 10 - top)
        about_run = ", ".join([f"Seed {setup.seed}", *setup.modes])
        media.small.draw(about_run, Vec(room.x, room.bottom - 12), palette.MIST)
        close = Vec(room.right - 30, room.bottom - 6)
        widgets.key_hint(media, media.bindings.label(keys.MAP), "Close", close)

        xs, ys = zip(*self.state.floor.seen, strict=True)
        seen = Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        zoom = min(room.width / seen.width, room.height / seen.height, LARGEST_ZOOM)
        zoom = int(zoom) or zoom  # whole pixels, unless the floor is too large for that
        corner = (room.center - seen.center * zoom).rounded()
        with paint.clipped(room), paint.shifted(corner):
            self.draw_tiles(zoom)
            self.draw_monsters(zoom)

        def moved_onto_the_map(position: Vec) -> AbstractContextManager[None]:
            return paint.shifted(corner + position * (zoom / TILE_SIZE) - position)

        for prop in sight.known_props(self.state, self.content):
            if self.looks[prop.id].minimap_color:
                with moved_onto_the_map(prop.position):
                    self.world.props.draw_prop(prop, is_pointed_at=False)
        with moved_onto_the_map(self.state.hero.position):
            self.world.creatures.draw_hero(outline=palette.CREAM)


def mark(tile: Tile, color: Color, grow: int = 0) -> None:
    (x, y), side = tile, ZOOM + 2 * grow
    paint.fill(Rect(x * ZOOM - grow, y * ZOOM - grow, side, side), color)
