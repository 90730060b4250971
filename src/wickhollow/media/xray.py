"""The X-ray: the rules at work, drawn over the running game. Each adventure says what to show.

Every line names the function that decided it. The lines hold the functions themselves, not their
names, so a function cannot be renamed and leave the X-ray wrong.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from wickhollow.core.adventure import Event
from wickhollow.core.geometry import Rect, Vec
from wickhollow.media import paint, palette
from wickhollow.media.bindings import FREEZE, STEP, XRAY
from wickhollow.media.inputs import Input
from wickhollow.media.palette import Color
from wickhollow.media.stage import Media

BLOWS_KEPT = 4
LINE_HEIGHT = 10
BACKING = palette.faded(palette.INK, 0.78)


@dataclass(frozen=True)
class Line:
    text: str
    decided_by: Callable[..., Any]
    color: Color = palette.CREAM

    @property
    def source(self) -> str:
        """Such as "combat.hit_monster": the file, and the function in it."""
        return f"{self.decided_by.__module__.rpartition('.')[2]}.{self.decided_by.__qualname__}"


class XRay(Generic[Event]):
    # Of the legend and of the list of blows. An adventure may move them clear of its displays.
    top, bottom = 0, 312

    def __init__(self, media: Media) -> None:
        self.media = media
        self.is_on = False
        self.is_frozen = False
        self.blows: deque[Line] = deque(maxlen=BLOWS_KEPT)
        self.labelled: list[Rect] = []

    # An adventure fills in these three.

    def explain(self, event: Event) -> Line | None:
        """The arithmetic of an event that tells of a blow."""
        raise NotImplementedError

    def legend(self) -> list[Line]:
        """What the shapes mean, and any numbers worth watching."""
        raise NotImplementedError

    def draw_shapes(self) -> None:
        raise NotImplementedError

    def lets_tick_pass(self, inputs: Input) -> bool:
        """Reads the X-ray's own keys, and says whether the game moves on."""
        if inputs.pressed(XRAY):
            self.is_on, self.is_frozen = not self.is_on, False
        if not self.is_on:
            return True
        if inputs.pressed(FREEZE):
            self.is_frozen = not self.is_frozen
        if inputs.repeated(STEP):
            self.is_frozen = True
            return True
        return not self.is_frozen

    def update(self, events: list[Event]) -> None:
        self.blows.extend(line for event in events if (line := self.explain(event)))

    def draw(self) -> None:
        if not self.is_on:
            return
        self.labelled.clear()
        self.draw_shapes()
        label = self.media.bindings.label
        freeze = "Frozen: run" if self.is_frozen else "Freeze"
        keys = f"X-ray {label(XRAY)} · {freeze} {label(FREEZE)} · Step {label(STEP)}"
        self.draw_lines([Line(keys, XRay.lets_tick_pass, palette.AMBER), *self.legend()], self.top)
        self.draw_lines(list(self.blows), self.bottom - len(self.blows) * LINE_HEIGHT)

    def draw_lines(self, lines: list[Line], first_top: float) -> None:
        font = self.media.small
        for number, line in enumerate(lines):
            top, width = first_top + number * LINE_HEIGHT, font.width(line.text)
            paint.fill(Rect(0, top + 1, width + font.width(line.source) + 12, LINE_HEIGHT), BACKING)
            font.draw(line.text, Vec(3, top - 1), line.color)
            font.draw(line.source, Vec(width + 9, top - 1), palette.MIST)

    def label(self, text: str, above: Vec, color: Color) -> None:
        """A word beside a shape, unless another is in the way."""
        width = self.media.small.width(text)
        area = Rect(above.x - width / 2, above.y - 12, width, LINE_HEIGHT)
        if not any(area.overlaps(other) for other in self.labelled):
            self.labelled.append(area)
            self.media.small.draw(text, area.corner, color, outlined=True)
