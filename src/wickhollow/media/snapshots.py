"""Parts of the interface, drawn once and then copied until what they show has changed.

A bar or a card is dozens of small drawings, and in most frames it looks just as it did in the last.
"""

from collections.abc import Callable

from wickhollow.core.geometry import Rect
from wickhollow.media import paint
from wickhollow.media.binding import rl
from wickhollow.media.palette import NO_TINT
from wickhollow.media.window import Window

CLEAR = (0, 0, 0, 0)


class Snapshots:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.pictures: dict[Rect, rl.RenderTexture] = {}  # by their place on the screen
        self.facts: dict[Rect, object] = {}

    def draw(self, area: Rect, facts: object, draw_afresh: Callable[[], None]) -> None:
        """`facts` must hold all that the drawing depends on. Call it outside `paint.shifted`."""
        is_new = area not in self.pictures
        if is_new:
            # Making a render texture leaves the canvas, so first send what is waiting to go there.
            rl.rlDrawRenderBatchActive()
            self.pictures[area] = rl.LoadRenderTexture(int(area.width), int(area.height))
        if is_new or facts != self.facts[area]:
            self.facts[area] = facts
            with self.window.drawing_on(self.pictures[area]), paint.shifted(area.corner * -1):
                rl.ClearBackground(CLEAR)
                with paint.keeping_solid():
                    draw_afresh()
        source = (0, 0, area.width, -area.height)
        rl.DrawTextureRec(self.pictures[area].texture, source, (area.x, area.y), NO_TINT)

    def forget(self) -> None:
        for picture in self.pictures.values():
            rl.UnloadRenderTexture(picture)
        self.pictures.clear()
        self.facts.clear()
