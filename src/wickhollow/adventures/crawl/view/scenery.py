"""The backdrop of a floor: its tiles, the shade under its walls, its lamps, and the fog."""

import random
from collections import defaultdict

from wickhollow.adventures.crawl.rules.content import FloorPlan
from wickhollow.adventures.crawl.rules.doors import is_lit
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, Tile, center_of, tile_at
from wickhollow.adventures.crawl.rules.state import Floor
from wickhollow.adventures.crawl.view.names import Sheet, prop_sheet
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.names import plain
from wickhollow.core.tilemap import TileMap
from wickhollow.media import paint, palette
from wickhollow.media.dots import Dots
from wickhollow.media.effects import Effects
from wickhollow.media.light import Light, flicker
from wickhollow.media.stage import Media

AMBIENT = (120, 120, 160)  # for a map that names none
MOONLIGHT = (235, 235, 255, 255)
LIFT = 0.45  # the share of it in every shadow, so that a room without lamps can be made out
SHADE = palette.faded(palette.INK, 0.3)
SHADE_HEIGHT = 5
LAMP_STRENGTH = 0.9
LAMP_SPREAD = 1.35  # a spot is faint long before its rim, so it is drawn larger than its radius
FIXTURE_SIZE = 24  # pixels from its middle
SPARKING = ("torch", "brazier")

UNSEEN, REMEMBERED, IN_VIEW = 255, 70, 0  # how solid the fog is
HAZE = (20, 17, 72, 0)  # thin fog is blue-violet, like every shadow in the game
BLACK = (0, 0, 0, 255)  # the light map multiplies, so any other colour would let shapes through
FADE_STEP = 30  # in a tick
DOTS_A_TILE = 2  # the fog's edge is blurred over one dot
RIM = 1  # dots round the map that stay black. They are stretched over all that lies beyond it


class Scenery:
    def __init__(self, plan: FloorPlan, floor: Floor, media: Media) -> None:
        self.plan, self.floor, self.media = plan, floor, media
        self.ground = media.ground(plan.tilemap)
        self.ambient = palette.mixed((*(plan.ambient or AMBIENT), 255), MOONLIGHT, LIFT)
        self.shades = wall_shades(plan)
        self.has_stairs_up = any(prop.up for prop in plan.props.values())
        # A tile object with no class is only there to be looked at.
        self.ornaments = [
            it for it in plan.tilemap.objects if it.cell and not it.class_name.strip()
        ] + [plan.pictures[lamp.id] for lamp in plan.lights if lamp.id in plan.pictures]

    def draw(self, area: Rect, seconds: float) -> None:
        with paint.covering():
            self.ground.draw(area, seconds)
        for row in range(int(area.y) // TILE_SIZE, int(area.bottom) // TILE_SIZE + 1):
            for shade in self.shades.get(row, []):
                if shade.overlaps(area):
                    paint.fill(shade, SHADE)
        for ornament in self.ornaments:
            if ornament.area.overlaps(area):
                self.ground.draw_object(ornament, seconds)
        if not self.has_stairs_up:
            self.media.sprites[Sheet.PROPS].draw(center_of(self.plan.start), "start")
        near = area.inset(-FIXTURE_SIZE)
        for lamp in self.plan.lights:
            if lamp.fixture and near.contains(lamp.position):
                name = lamp.fixture if is_lit(self.floor, lamp) else f"{lamp.fixture}_out"
                prop_sheet(self.media, name).draw(lamp.position, name, seconds + lamp.position.x)

    def lights(self, area: Rect, seconds: float) -> list[Light]:
        """Only lamps that have been seen: one in a hidden room would shine through the wall."""
        middle = area.center
        to_corner = middle.distance_to(area.corner)
        lights = []
        for lamp in self.plan.lights:
            at, radius = lamp.position, lamp.radius * LAMP_SPREAD
            is_near = at.distance_to(middle) < to_corner + radius
            if is_near and tile_at(at) in self.floor.seen and is_lit(self.floor, lamp):
                strength = LAMP_STRENGTH * flicker(seconds, at)
                lights.append(Light(at, radius, (*lamp.color, 255), strength))
        return lights

    def throw_sparks(self, effects: Effects) -> None:
        """Once a tick, one flame may let an ember go."""
        lamp = random.choice(self.plan.lights) if self.plan.lights else None
        is_burning = lamp and lamp.fixture in SPARKING and is_lit(self.floor, lamp)
        if lamp and is_burning and tile_at(lamp.position) in self.floor.in_view:
            drift = Vec(random.uniform(-0.3, 0.3), -0.3)
            color = random.choice((palette.AMBER, palette.ORANGE))
            effects.spark(lamp.position - Vec(0, 7), drift, color, life=0.8, gravity=-0.012)

    def unload(self) -> None:
        self.ground.unload()


def wall_shades(plan: FloorPlan) -> dict[int, list[Rect]]:
    """For each row of tiles, the strips of floor that lie just below a wall."""
    shades: dict[int, list[Rect]] = defaultdict(list)
    for layer in plan.tilemap.layers:
        if plain(layer.name) != "walls":
            continue
        for y, cells in enumerate(layer.rows, start=1):  # y is the row below
            for x, cell in enumerate(cells):
                if cell and (x, y) in plan.see_through:
                    shades[y].append(Rect(x * TILE_SIZE, y * TILE_SIZE, TILE_SIZE, SHADE_HEIGHT))
    return shades


class Fog:
    """Unseen tiles are dark, and those seen earlier are dim. It is drawn on the light map."""

    def __init__(self, tilemap: TileMap, floor: Floor) -> None:
        self.floor = floor
        size = (tilemap.width * DOTS_A_TILE + 2 * RIM, tilemap.height * DOTS_A_TILE + 2 * RIM)
        self.dots = Dots(*size, BLACK, smooth=True)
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
        color = palette.mixed(HAZE, BLACK, thickness / UNSEEN)
        self.dots.fill(x * DOTS_A_TILE + RIM, y * DOTS_A_TILE + RIM, color, DOTS_A_TILE)

    def draw(self, area: Rect) -> None:
        self.dots.draw(area.scaled(DOTS_A_TILE / TILE_SIZE).moved(Vec(RIM, RIM)), area)
