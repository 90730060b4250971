"""The fixed things that are on screen, or nearly.

A large floor has thousands, and asking each of them in every frame is slow. This short list is
made with room to spare, so it stays right until the camera has travelled some way.
"""

from wickhollow.adventures.crawl.rules.content import FloorPlan, Light
from wickhollow.core.geometry import Rect

SPARE = 32  # pixels that the camera may move
MARGIN = 24  # a prop whose middle is this far off screen may still show


class Surroundings:
    def __init__(self, plan: FloorPlan, screen: Rect) -> None:
        self.center = screen.center
        area = screen.inset(-SPARE - MARGIN)
        self.props = [prop for prop in plan.props.values() if area.contains(prop.position)]
        self.fixtures = [it for it in plan.lights if it.fixture and area.contains(it.position)]
        self.lamps = [lamp for lamp in plan.lights if reaches(lamp, area)]

    def still_cover(self, screen: Rect) -> bool:
        return screen.center.distance_to(self.center) < SPARE


def reaches(lamp: Light, area: Rect) -> bool:
    at, middle = lamp.position, area.center
    across, down = abs(at.x - middle.x) - area.width / 2, abs(at.y - middle.y) - area.height / 2
    return max(across, down) < lamp.radius
