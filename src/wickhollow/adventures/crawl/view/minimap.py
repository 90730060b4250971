"""The part of the floor that has been seen, small, in the top right corner."""

from wickhollow.adventures.crawl.rules.content import Content, PropKind
from wickhollow.adventures.crawl.rules.doors import is_locked
from wickhollow.adventures.crawl.rules.grid import Tile, tile_at
from wickhollow.adventures.crawl.rules.sight import monsters_in_view
from wickhollow.adventures.crawl.rules.state import State, floor_plan
from wickhollow.adventures.crawl.rules.things import known_props
from wickhollow.adventures.crawl.view.camera import keep_inside
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette, widgets
from wickhollow.media.dots import Dots
from wickhollow.media.palette import Color
from wickhollow.media.stage import Media
from wickhollow.media.widgets import Frame

FRAME = Rect(544, 4, 92, 68)
MAP = FRAME.inset(2)
REDRAW_EVERY = 7  # ticks; nothing on it moves a tile in less
ZOOM = 2  # pixels to a tile
ACROSS, DOWN = MAP.width // ZOOM, MAP.height // ZOOM


class Minimap:
    def __init__(self, state: State, content: Content, media: Media) -> None:
        self.state, self.content, self.media = state, content, media
        self.plan = floor_plan(state, content)
        self.dots = Dots(self.plan.tilemap.width, self.plan.tilemap.height, (0, 0, 0, 0))
        self.mapped: set[Tile] = set()
        self.corner = Vec()  # in tiles

    def update(self) -> None:
        seen = self.state.floor.seen
        if len(seen) != len(self.mapped):
            for tile in seen - self.mapped:
                self.dots.fill(*tile, self.color_of(tile))
            self.mapped = set(seen)
        column, row = tile_at(self.state.hero.position)
        left = keep_inside(column - ACROSS // 2, self.dots.width, ACROSS)
        top = keep_inside(row - DOWN // 2, self.dots.height, DOWN)
        self.corner = Vec(int(left), int(top))

    def color_of(self, tile: Tile) -> Color:
        if tile in self.plan.walkable:
            return palette.SLATE
        return palette.DUSK if tile in self.plan.see_through else palette.MIST

    def draw(self, tick: int) -> None:
        self.media.snapshots.draw(FRAME, (self, tick // REDRAW_EVERY), self.draw_afresh)

    def draw_afresh(self) -> None:
        widgets.frame(self.media, FRAME, Frame.PLATE)
        left, top = max(0, self.corner.x), max(0, self.corner.y)
        part = Rect(left, top, min(ACROSS, self.dots.width), min(DOWN, self.dots.height))
        at = MAP.corner + (part.corner - self.corner) * ZOOM
        self.dots.draw(part, Rect(at.x, at.y, part.width * ZOOM, part.height * ZOOM))
        floor = self.state.floor
        for prop in known_props(self.state, self.content):
            if prop.kind is PropKind.DOOR:
                self.mark(prop.tile, palette.ORCHID if is_locked(floor, prop) else palette.TAN)
            elif prop.kind is PropKind.CHEST:
                self.mark(prop.tile, palette.YELLOW)
            elif prop.kind is PropKind.STAIRS:
                self.mark(prop.tile, palette.LIME, grow=1)
        for monster in monsters_in_view(floor):
            self.mark(tile_at(monster.position), palette.RED)
        hero = tile_at(self.state.hero.position)
        self.mark(hero, palette.INK, grow=2)
        self.mark(hero, palette.CREAM, grow=1)

    def mark(self, tile: Tile, color: Color, grow: int = 0) -> None:
        x, y = MAP.x + (tile[0] - self.corner.x) * ZOOM, MAP.y + (tile[1] - self.corner.y) * ZOOM
        if MAP.contains(Vec(x, y)):
            paint.fill(Rect(x - grow, y - grow, ZOOM + 2 * grow, ZOOM + 2 * grow), color)
