"""What never changes on a floor: its tiles, the shade under its walls, and its lamps."""

import random
from collections import defaultdict

from wickhollow.adventures.crawl.rules.content import FloorPlan
from wickhollow.adventures.crawl.rules.grid import TILE_SIZE, center_of, tile_at
from wickhollow.adventures.crawl.rules.state import Floor
from wickhollow.adventures.crawl.view.names import Sheet
from wickhollow.adventures.crawl.view.surroundings import Surroundings
from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.names import plain
from wickhollow.media import paint, palette
from wickhollow.media.effects import Effects
from wickhollow.media.lamps import Lamps
from wickhollow.media.light import Light, flicker
from wickhollow.media.stage import Media
from wickhollow.media.tiles import Ground

AMBIENT = (120, 120, 160)  # for a map that names none
MOONLIGHT = (235, 235, 255, 255)
LIFT = 0.45  # toward that, so that a room without lamps is still easy to read
SHADE = palette.faded(palette.INK, 0.3)
SHADE_HEIGHT = 5
LAMP_STRENGTH = 0.9
LAMP_SPREAD = 1.35  # a spot is faint long before its rim, so it is drawn larger than its radius
FLICKERS_A_SECOND = 15
SPARKING = ("torch", "brazier")


class Scenery:
    def __init__(self, plan: FloorPlan, floor: Floor, media: Media) -> None:
        self.plan, self.floor, self.media = plan, floor, media
        self.ground = Ground(plan.tilemap)
        self.lamps = Lamps(media.lighting)
        self.flicker_count = -1  # of the flicker that the lamps show
        self.ambient = palette.mixed((*(plan.ambient or AMBIENT), 255), MOONLIGHT, LIFT)
        self.shades = wall_shades(plan)
        # A tile object with no class is only there to be looked at.
        self.ornaments = [
            it for it in plan.tilemap.objects if it.cell and not it.class_name.strip()
        ]

    def draw(self, area: Rect, near: Surroundings, seconds: float) -> None:
        with paint.covering():
            self.ground.draw(area, seconds)
        for row in range(int(area.y) // TILE_SIZE, int(area.bottom) // TILE_SIZE + 1):
            for shade in self.shades.get(row, []):
                if shade.overlaps(area):
                    paint.fill(shade, SHADE)
        for ornament in self.ornaments:
            if ornament.area.overlaps(area):
                self.ground.draw_object(ornament, seconds)
        props = self.media.sprites[Sheet.PROPS]
        props.draw(center_of(self.plan.start), "start")
        for lamp in near.fixtures:
            props.draw(lamp.position, lamp.fixture, seconds + lamp.position.x)

    def tend_lamps(self, near: Surroundings, camera: Vec, seconds: float) -> None:
        count = int(seconds * FLICKERS_A_SECOND)
        if count != self.flicker_count or not self.lamps.still_cover(camera):
            self.flicker_count = count
            self.lamps.redraw(self.lights(near, seconds), camera)

    def lights(self, near: Surroundings, seconds: float) -> list[Light]:
        """A lamp in a room that has not been found yet would shine through the wall."""
        lights = []
        for lamp in near.lamps:
            at, color = lamp.position, (*lamp.color, 255)
            if tile_at(at) in self.floor.seen:
                strength = LAMP_STRENGTH * flicker(seconds, at)
                lights.append(Light(at, lamp.radius * LAMP_SPREAD, color, strength))
        return lights

    def throw_sparks(self, effects: Effects) -> None:
        """Once a tick, one flame may let an ember go."""
        lamp = random.choice(self.plan.lights) if self.plan.lights else None
        if lamp and lamp.fixture in SPARKING and tile_at(lamp.position) in self.floor.in_view:
            drift = Vec(random.uniform(-0.3, 0.3), -0.3)
            color = random.choice((palette.AMBER, palette.ORANGE))
            effects.spark(lamp.position - Vec(0, 7), drift, color, life=0.8, gravity=-0.012)

    def unload(self) -> None:
        self.ground.unload()
        self.lamps.unload()


def wall_shades(plan: FloorPlan) -> dict[int, list[Rect]]:
    """For each row of tiles, the strips of floor that lie just below a wall."""
    shades: dict[int, list[Rect]] = defaultdict(list)
    for layer in plan.tilemap.layers:
        if plain(layer.name) != "walls":
            continue
        for y, cells in enumerate(layer.rows, start=1):  # y is the row below
            for x in (x for x, cell in enumerate(cells) if cell and (x, y) in plan.see_through):
                left, strips = x * TILE_SIZE, shades[y]
                if strips and strips[-1].right == left:  # one long strip draws faster than many
                    left = int(strips.pop().x)
                strips.append(Rect(left, y * TILE_SIZE, (x + 1) * TILE_SIZE - left, SHADE_HEIGHT))
    return shades
