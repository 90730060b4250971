"""A set of buttons that works by mouse, by keyboard and by pad."""

from dataclasses import dataclass
from typing import Any

from wickhollow.core.geometry import Rect, Vec, clamp
from wickhollow.core.ticks import Timer
from wickhollow.media import bindings, paint, palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.palette import Color
from wickhollow.media.stage import CommonSound, Media
from wickhollow.media.text import RIGHT
from wickhollow.media.widgets import Frame

BUTTON_HEIGHT = 22
BUTTON_GAP = 4
TAB_WIDTH = 80
QUIET_SECONDS = 0.5
WAYS = {
    bindings.UP: Vec(0, -1),
    bindings.DOWN: Vec(0, 1),
    bindings.LEFT: Vec(-1, 0),
    bindings.RIGHT: Vec(1, 0),
}


@dataclass(eq=False)
class Button:
    label: str
    area: Rect
    value: Any = None  # what choosing it means: a command, or a function to call
    enabled: bool = True

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        color = self.draw_frame(media, lit, down)
        label = media.small.shorten(self.label, self.area.width - 8)
        media.small.draw_centered(label, self.area.moved(Vec(0, 0 if down else -1)), color)

    def draw_frame(self, media: Media, lit: bool, down: bool) -> Color:
        """Returns the colour for text on it."""
        if not self.enabled:
            widgets.frame(media, self.area, Frame.BUTTON_OFF)
            if lit:
                paint.outline(self.area, palette.STONE)
            return palette.STONE
        style = Frame.BUTTON_DOWN if down else Frame.BUTTON_LIT if lit else Frame.BUTTON
        widgets.frame(media, self.area, style)
        return palette.YELLOW if lit else palette.CREAM

    def draw_row(self, media: Media, lit: bool, right_text: str) -> None:
        """For an option: its name on the left, and how it is set on the right."""
        color = self.draw_frame(media, lit, down=False)
        top = self.area.center.y - 7
        media.small.draw(self.label, Vec(self.area.x + 9, top), color)
        media.small.draw(right_text, Vec(self.area.right - 9, top), color, RIGHT)


@dataclass(eq=False)
class Tab(Button):
    is_open: bool = False

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        super().draw(media, lit, down)
        if self.is_open:
            paint.fill(
                Rect(self.area.x + 4, self.area.bottom - 4, self.area.width - 8, 2), palette.AMBER
            )


@dataclass(eq=False)
class Switch(Button):
    is_on: bool = False

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        self.draw_row(media, lit, "On" if self.is_on else "Off")
        box = Rect(self.area.right - 50, self.area.center.y - 6, 11, 11)
        widgets.frame(media, box, Frame.SLOT)
        if self.is_on:
            media.small.draw_centered("✓", box, palette.LIME)


@dataclass(eq=False)
class Slider(Button):
    """A percentage from `lowest` to 100."""

    level: int = 100
    lowest: int = 0

    STEP = 5

    @property
    def track(self) -> Rect:
        return Rect(self.area.right - 134, self.area.center.y - 3, 90, 5)

    def level_at(self, x: float) -> int:
        share = (x - self.track.x) / self.track.width
        return round((self.lowest + share * (100 - self.lowest)) / self.STEP) * self.STEP

    def draw(self, media: Media, lit: bool, down: bool) -> None:
        self.draw_row(media, lit, f"{self.level}%")
        share = (self.level - self.lowest) / (100 - self.lowest)
        widgets.bar(self.track, share, palette.AMBER)
        knob = Rect(self.track.x + share * self.track.width - 3, self.track.y - 3, 7, 11)
        widgets.frame(media, knob, Frame.KEY)


def column(choices: list[tuple[str, Any]], middle: float, top: float, width: float) -> list[Button]:
    """Buttons one below another, from pairs of label and value."""
    pitch = BUTTON_HEIGHT + BUTTON_GAP
    return [
        Button(label, Rect(middle - width // 2, top + row * pitch, width, BUTTON_HEIGHT), value)
        for row, (label, value) in enumerate(choices)
    ]


def height(rows: int) -> int:
    """Of a column of that many buttons."""
    return rows * (BUTTON_HEIGHT + BUTTON_GAP) - BUTTON_GAP


def row(choices: list[tuple[str, Any]], middle: float, top: float, width: float) -> list[Button]:
    """Buttons side by side, each `width` wide."""
    pitch = width + 2 * BUTTON_GAP
    left = middle - (len(choices) * pitch - 2 * BUTTON_GAP) // 2
    return [
        Button(label, Rect(left + place * pitch, top, width, BUTTON_HEIGHT), value)
        for place, (label, value) in enumerate(choices)
    ]


def tabs(choices: list[tuple[str, Any]], open_label: str, panel: Rect) -> list[Button]:
    """A row of them under the panel's heading."""
    width = min(TAB_WIDTH, (panel.width - 24) // len(choices) - 2 * BUTTON_GAP)
    return [
        Tab(button.label, button.area, button.value, is_open=button.label == open_label)
        for button in row(choices, panel.center.x, panel.y + 40, width)
    ]


def goes_on(inputs: Input) -> bool:
    """A click or Enter, which skips a scene as well as making a choice."""
    return inputs.clicked or inputs.pressed(bindings.CONFIRM)


class SkipGuard:
    """Keeps a press that was meant to skip a scene from making the choice that follows it.

    After a scene, presses count only once there has been none for a moment. So a player who hammers
    on Enter chooses nothing, however long they go on. An arrow key shows that they have stopped.
    """

    def __init__(self) -> None:
        self.quiet = Timer()

    @property
    def is_open(self) -> bool:
        return not self.quiet.is_running

    def close(self) -> None:
        self.quiet.start(QUIET_SECONDS)

    def follow(self, inputs: Input, is_busy: bool) -> None:
        """Call it every tick, and then let the player choose only if it `is_open`."""
        if is_busy or (goes_on(inputs) and not self.is_open):
            self.close()
        elif any(inputs.pressed(arrow) for arrow in WAYS):
            self.quiet.stop()
        else:
            self.quiet.tick()


class Menu:
    """One button has the focus. The mouse and the arrow keys both move it."""

    def __init__(self, media: Media, buttons: list[Button]) -> None:
        self.media = media
        self.buttons = buttons
        self.focus = next((button for button in buttons if button.enabled), buttons[0])
        self.held: Button | None = None  # the mouse went down on it, and has not come up

    def update(self, inputs: Input) -> Button | None:
        """Returns the button that was chosen, or the slider that was moved."""
        return self.follow_mouse(inputs) or self.follow_keys(inputs)

    def follow_mouse(self, inputs: Input) -> Button | None:
        under = next(
            (button for button in self.buttons if button.area.contains(inputs.mouse)), None
        )
        if under and (inputs.clicked or (inputs.mouse_moved and not self.held)):
            self.focus_on(under)
        if inputs.clicked:
            on_label = isinstance(under, Slider) and inputs.mouse.x < under.track.x - 8
            self.held = None if on_label else under
        held = self.held
        if not inputs.mouse_down:
            self.held = None
        if isinstance(held, Slider):
            return self.slide(held, held.level_at(inputs.mouse.x))
        if held and held is under and inputs.mouse_lifted:
            return self.choose(held)
        return None

    def follow_keys(self, inputs: Input) -> Button | None:
        for action, way in WAYS.items():
            if not inputs.repeated(action):
                continue
            if isinstance(self.focus, Slider) and way.x:
                return self.slide(self.focus, self.focus.level + int(way.x) * Slider.STEP)
            areas = [button.area for button in self.buttons]
            self.focus_on(self.buttons[neighbour(areas, self.buttons.index(self.focus), way)])
        if inputs.pressed(bindings.CONFIRM) and not isinstance(self.focus, Slider):
            return self.choose(self.focus)
        return None

    def focus_on(self, button: Button) -> None:
        if button is not self.focus:
            self.focus = button
            self.media.audio.play(CommonSound.HOVER)

    def choose(self, button: Button) -> Button | None:
        self.media.audio.play(CommonSound.CLICK if button.enabled else CommonSound.REFUSE)
        if button.enabled and isinstance(button, Switch):
            button.is_on = not button.is_on
        return button if button.enabled else None

    def slide(self, slider: Slider, level: int) -> Slider | None:
        level = int(clamp(level, slider.lowest, 100))
        if level == slider.level:
            return None
        slider.level = level
        self.media.audio.play(CommonSound.HOVER)
        return slider

    def draw(self, is_open: bool = True) -> None:
        """No button is lit until a press would count. See `SkipGuard`."""
        for button in self.buttons:
            button.draw(self.media, lit=is_open and button is self.focus, down=button is self.held)


def neighbour(areas: list[Rect], start: int, way: Vec) -> int:
    """The area that an arrow key leads to from `areas[start]`. At the edge it wraps around."""

    def cost(number: int) -> tuple[bool, float]:
        here = areas[start].center
        gap = areas[number].nearest_to(here) - here
        ahead = gap.dot(way)
        aside = abs(gap.x * way.y) + abs(gap.y * way.x)
        # Those ahead come first, nearest first; then those behind, farthest first.
        return ahead < 0, ahead + 2 * aside

    def is_beside(area: Rect) -> bool:
        gap = area.nearest_to(areas[start].center) - areas[start].center
        return (gap.x if way.x else gap.y) == 0

    others = [number for number, area in enumerate(areas) if not is_beside(area)]
    return min(others, key=cost, default=start)
