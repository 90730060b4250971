"""Parts of the interface, drawn once and then copied until what they show has changed.

A bar or a card is dozens of small drawings, and in most frames it looks just as it did in the last.
"""

from collections.abc import Callable

from wickhollow.core.geometry import Rect
from wickhollow.media import paint
from wickhollow.media.binding import rl
from wickhollow.media.palette import CLEAR, NO_TINT
from wickhollow.media.window import Window

MOST_PICTURES = 32  # tooltips come in many sizes

Size = tuple[int, int]


class Snapshots:
    """There is one picture for each size, so a drawing that has only moved is not made again."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.pictures: dict[Size, rl.RenderTexture] = {}
        self.facts: dict[Size, object] = {}

    def draw(self, area: Rect, facts: object, draw_afresh: Callable[[], None]) -> None:
        """`facts` must hold all that the drawing depends on. Call it outside `paint.shifted`."""
        size = width, height = int(area.width), int(area.height)
        is_new = size not in self.pictures
        if is_new:
            # Making a render texture leaves the canvas, so first send what is waiting to go there.
            rl.rlDrawRenderBatchActive()
            if len(self.pictures) >= MOST_PICTURES:
                self.forget()
            self.pictures[size] = rl.LoadRenderTexture(width, height)
        picture = self.pictures[size]
        if is_new or facts != self.facts[size]:
            self.facts[size] = facts
            with self.window.drawing_on(picture), paint.shifted(area.corner * -1):
                rl.ClearBackground(CLEAR)
                with paint.keeping_solid():
                    draw_afresh()
        rl.DrawTextureRec(picture.texture, (0, 0, width, -height), (area.x, area.y), NO_TINT)

    def forget(self) -> None:
        for picture in self.pictures.values():
            rl.UnloadRenderTexture(picture)
        self.pictures.clear()
        self.facts.clear()
