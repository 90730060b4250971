"""The camera stays still until the hero pushes against a rectangle inside the screen."""

import math

from wickhollow.core.geometry import CANVAS, Rect, Vec, clamp

BAR_HEIGHT = 36
WORLD_AREA = Rect(0, 0, CANVAS.width, CANVAS.height - BAR_HEIGHT)  # the screen, above the bar
FREE_AREA = Rect(260, 152, 120, 44)  # the hero moves in here without moving the camera
HEADROOM = 80  # that a boss needs above his feet
MOST_LEAN = 70
BOSS_IS_NEAR = 260


class Camera:
    def __init__(self, world_size: Vec, hero: Vec) -> None:
        self.world_size = world_size
        self.corner = Vec()  # the point of the world that is at the screen's top left
        self.lean = 0.0  # pixels that the rectangle has moved down, to make room for a boss
        self.look_at(hero)

    def look_at(self, point: Vec) -> None:
        self.move_to(point - FREE_AREA.center)

    def make_room(self, hero: Vec, boss: Vec | None, pace: float) -> None:
        """Keeps a boss on screen, by moving the hero's rectangle down up to `pace` pixels."""
        wanted = 0.0
        if boss is not None and boss.distance_to(hero) < BOSS_IS_NEAR:
            wanted = clamp(hero.y - boss.y + HEADROOM - FREE_AREA.y, 0, MOST_LEAN)
        self.lean += clamp(wanted - self.lean, -pace, pace)

    @property
    def free_area(self) -> Rect:
        return FREE_AREA.moved(Vec(0, self.lean))

    def follow(self, hero: Vec) -> None:
        on_screen = self.to_screen(hero)
        push = on_screen - self.free_area.nearest_to(on_screen)
        self.move_to(self.corner + push)

    def move_to(self, corner: Vec) -> None:
        x = keep_inside(corner.x, self.world_size.x, WORLD_AREA.width)
        y = keep_inside(corner.y, self.world_size.y, WORLD_AREA.height)
        # Whole pixels, rounded as sprites are, or the hero would tremble while pushing.
        self.corner = Vec(math.floor(x + 0.5), math.floor(y + 0.5))

    @property
    def area(self) -> Rect:
        """The part of the world that is on screen."""
        return WORLD_AREA.moved(self.corner)

    def to_screen(self, point: Vec) -> Vec:
        return point - self.corner

    def to_world(self, point: Vec) -> Vec:
        return point + self.corner


def keep_inside(start: float, world: float, screen: float) -> float:
    """Along one axis: never past the world's edge, and centred on a world that fits."""
    return (world - screen) / 2 if world <= screen else clamp(start, 0, world - screen)
