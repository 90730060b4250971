"""Unseen tiles are dark, and those seen earlier are dim. The fog goes into the light map."""

from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile
from wickhollow.adventures.crawl.rules.state import Floor
from wickhollow.core.geometry import Rect
from wickhollow.core.tilemap import TileMap
from wickhollow.media.dots import Dots

UNSEEN, REMEMBERED, IN_VIEW = 205, 60, 0  # how solid the fog is
COLOR = (14, 12, 52)  # blue-violet, like every shadow in the game
FADE_STEP = 30  # in a tick
DOTS_A_TILE = 2  # the fog's edge is blurred over one dot


class Fog:
    def __init__(self, tilemap: TileMap, floor: Floor) -> None:
        self.floor = floor
        size = (tilemap.width * DOTS_A_TILE, tilemap.height * DOTS_A_TILE)
        self.dots = Dots(*size, (*COLOR, UNSEEN), smooth=True)
        self.thickness: dict[Tile, int] = {}
        self.in_view = set(floor.in_view)
        self.fading: set[Tile] = set()
        for tile in floor.seen:
            self.set_thickness(tile, self.goal(tile))

    def goal(self, tile: Tile) -> int:
        return IN_VIEW if tile in self.in_view else REMEMBERED

    def update(self) -> None:
        if self.floor.in_view != self.in_view:
            self.fading |= self.floor.in_view ^ self.in_view  # those in one set but not in both
            self.in_view = set(self.floor.in_view)
        for tile in list(self.fading):
            now, goal = self.thickness.get(tile, UNSEEN), self.goal(tile)
            if abs(goal - now) <= FADE_STEP:
                self.set_thickness(tile, goal)
                self.fading.remove(tile)
            else:
                self.set_thickness(tile, now + (FADE_STEP if goal > now else -FADE_STEP))

    def set_thickness(self, tile: Tile, thickness: int) -> None:
        self.thickness[tile] = thickness
        x, y = tile
        self.dots.fill(x * DOTS_A_TILE, y * DOTS_A_TILE, (*COLOR, thickness), DOTS_A_TILE)

    def draw(self, area: Rect) -> None:
        scale = DOTS_A_TILE / TILE_SIZE
        part = Rect(area.x * scale, area.y * scale, area.width * scale, area.height * scale)
        self.dots.draw(part, area)
