"""What the player did, handed to the game one tick at a time.

Frames and ticks do not keep step: a frame may hold no tick, or several. So whatever the devices
report waits in a queue until a tick takes it. No tap is lost, and none counts twice.
"""

from collections import deque
from dataclasses import dataclass, field

from wickhollow.core.geometry import CANVAS, Vec
from wickhollow.core.ticks import ticks
from wickhollow.media.bindings import Action, Bindings

MOUSE = "mouse left"
DOUBLE_CLICK_TICKS = ticks(0.35)
DOUBLE_CLICK_PIXELS = 4
REPEAT_AFTER = ticks(0.35)
REPEAT_EVERY = ticks(0.08)


@dataclass
class Input:
    """One tick's worth of input."""

    bindings: Bindings
    mouse: Vec  # on the canvas
    mouse_moved: bool = False
    double_clicked: bool = False
    wheel: int = 0  # notches; away from the player is positive
    text: str = ""  # the letters typed
    stick: Vec = field(default_factory=Vec)  # the pad's left stick, no longer than 1
    right_stick: Vec = field(default_factory=Vec)
    down: dict[str, int] = field(default_factory=dict)  # each held button, and for how many ticks
    lifted: set[str] = field(default_factory=set)

    def pressed(self, action: Action) -> bool:
        return any(self.down.get(button) == 0 for button in self.buttons_down(action))

    def held(self, action: Action) -> bool:
        return bool(self.buttons_down(action))

    def repeated(self, action: Action) -> bool:
        """True when pressed and then again and again while held, as in a text editor."""
        return any(self.button_repeated(button) for button in self.buttons_down(action))

    def button_repeated(self, button: str) -> bool:
        age = self.down.get(button, -1)
        return age == 0 or (age >= REPEAT_AFTER and age % REPEAT_EVERY == 0)

    def buttons_down(self, action: Action) -> list[str]:
        if not self.down:
            return []
        return [button for button in self.bindings.buttons(action) if button in self.down]

    def buttons_pressed(self) -> list[str]:
        return [button for button, age in self.down.items() if age == 0]

    def direction(self, up: Action, down: Action, left: Action, right: Action) -> Vec:
        """Where four keys or the stick point: a length of 1, or 0 when they are at rest."""
        if self.stick != Vec():
            return self.stick.direction()
        return Vec(self.held(right) - self.held(left), self.held(down) - self.held(up)).direction()

    @property
    def clicked(self) -> bool:
        return self.down.get(MOUSE) == 0  # held for 0 ticks: it has only just gone down

    @property
    def mouse_down(self) -> bool:
        return MOUSE in self.down

    @property
    def mouse_lifted(self) -> bool:
        return MOUSE in self.lifted


@dataclass(frozen=True)
class Change:
    """A button went down or came up or, with no button, a letter was typed."""

    button: str
    is_down: bool
    mouse: Vec
    text: str = ""


class InputQueue:
    """The devices fill it and the game loop empties it. Tests fill it too, with no devices."""

    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.mouse = CANVAS.center
        self.mouse_in_use = False
        self.wheel = 0.0
        self.stick = Vec()
        self.right_stick = Vec()
        self.changes: deque[Change] = deque()
        self.last = Input(bindings, self.mouse)
        self.last_click = self.mouse
        self.ticks_since_click = DOUBLE_CLICK_TICKS

    def press(self, button: str) -> None:
        self.changes.append(Change(button, True, self.mouse))
        self.bindings.pad_in_use = button.startswith(("pad ", "stick "))
        if self.bindings.pad_in_use or button.startswith("mouse "):
            self.mouse_in_use = not self.bindings.pad_in_use

    def release(self, button: str) -> None:
        self.changes.append(Change(button, False, self.mouse))

    def write(self, text: str) -> None:
        self.changes.append(Change("", False, self.mouse, text))

    def move(self, mouse: Vec) -> None:
        if mouse != self.mouse:
            self.mouse = mouse
            self.mouse_in_use = True

    def next_tick(self) -> Input:
        inputs = Input(self.bindings, self.mouse, stick=self.stick, right_stick=self.right_stick)
        inputs.down = {button: age + 1 for button, age in self.last.down.items()}
        inputs.wheel = int(self.wheel)
        self.wheel -= inputs.wheel  # a touchpad scrolls by fractions, which add up
        self.take_changes(inputs)
        inputs.mouse_moved = inputs.mouse != self.last.mouse
        self.notice_double_click(inputs)
        self.last = inputs
        return inputs

    def take_changes(self, inputs: Input) -> None:
        """Stops short of a button's second change, so even the quickest tap lasts one tick."""
        while self.changes:
            change = self.changes[0]
            if inputs.down.get(change.button) == 0 or change.button in inputs.lifted:
                return
            self.changes.popleft()
            inputs.text += change.text
            if change.is_down:
                inputs.down[change.button] = 0
            elif inputs.down.pop(change.button, None) is not None:
                inputs.lifted.add(change.button)
            if change.button.startswith("mouse "):
                inputs.mouse = change.mouse  # where it was then, however far it has gone since
                return

    def notice_double_click(self, inputs: Input) -> None:
        self.ticks_since_click += 1
        if inputs.clicked:
            is_near = inputs.mouse.distance_to(self.last_click) <= DOUBLE_CLICK_PIXELS
            inputs.double_clicked = is_near and self.ticks_since_click < DOUBLE_CLICK_TICKS
            self.last_click = inputs.mouse
            # A third click starts a new pair.
            self.ticks_since_click = DOUBLE_CLICK_TICKS if inputs.double_clicked else 0
