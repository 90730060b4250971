"""What an adventure needs to be played in the window: a view, controls, and media to use.

Sixty times a second, the game loop does this:

    view.follow(inputs)
    commands = controls.commands(inputs)
    events = step(state, content, commands)
    view.update(events)

and once a frame it calls `view.draw()`.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic

from wickhollow.core.adventure import Command, Content, Event, State
from wickhollow.core.tilemap import TileMap
from wickhollow.files.assets import Assets
from wickhollow.files.settings import Settings
from wickhollow.media.audio import Audio
from wickhollow.media.bindings import Action, Bindings
from wickhollow.media.inputs import Input
from wickhollow.media.light import Lighting
from wickhollow.media.snapshots import Snapshots
from wickhollow.media.sprites import Sheet, Sprites
from wickhollow.media.text import Font
from wickhollow.media.tiles import Ground
from wickhollow.media.window import Window


class CommonSheet(StrEnum):
    FRAMES = "common/frames"
    CURSORS = "common/cursors"
    SPOT = "common/spot"
    CARD = "common/card"
    ICON = "common/icon"


class CommonSound(StrEnum):
    HOVER = "common/hover"
    CLICK = "common/click"
    BACK = "common/back"
    REFUSE = "common/refuse"


class CommonTune(StrEnum):
    MENU = "common/menu"
    VICTORY = "common/victory"
    DEFEAT = "common/defeat"


class Cursor(StrEnum):
    ARROW = "arrow"
    HAND = "hand"
    SWORD = "sword"
    TARGET = "target"
    HIDDEN = "hidden"


class Media:
    """The one store of pictures, fonts and sounds, handed to everything that draws or plays."""

    def __init__(self, window: Window, assets: Assets, settings: Settings) -> None:
        self.window = window
        window.fills_screen = settings.fill_screen
        self.settings = settings
        self.bindings = Bindings(settings)
        self.sprites = Sprites(assets)
        self.audio = Audio(assets, settings)
        self.small = Font("small")
        self.large = Font("large")
        self.snapshots = Snapshots(window)
        self.lighting = Lighting(window, Sheet(Assets(), CommonSheet.SPOT))
        self.grounds: list[Ground] = []

    def ground(self, tilemap: TileMap) -> Ground:
        """What draws a map's tiles. The view unloads it when it is done with it."""
        self.grounds.append(Ground(tilemap))
        return self.grounds[-1]

    def frame(self) -> AbstractContextManager[None]:
        """The window's frame, in fine detail if some art has pixels that the canvas cannot show."""
        self.grounds = [ground for ground in self.grounds if ground.is_loaded]
        zooms = [sheet.zoom for sheet in self.sprites.sheets.values()]
        zooms += [ground.tilemap.zoom for ground in self.grounds]
        return self.window.frame(fine=not all(zoom.is_integer() for zoom in zooms))

    def use_pack(self, pack: Path | None) -> None:
        """Forgets what has been loaded, so that it is read afresh, from `pack` first."""
        self.sprites.unload()
        self.audio.unload_effects()
        self.sprites.assets = self.audio.assets = Assets(pack)

    def close(self) -> None:
        self.snapshots.forget()
        self.lighting.unload()
        self.small.unload()
        self.large.unload()
        self.sprites.unload()
        self.audio.close()


class View(Generic[Event]):
    """Draws the state and reacts to events. It never changes the state.

    A view can be made for a run at any point, as when a save is continued.
    """

    def follow(self, inputs: Input) -> None:
        """For input that changes only the picture: pointing, dragging, scrolling, skipping."""

    def interrupt(self) -> None:
        """The game is being paused: forget any drag."""

    def update(self, events: list[Event]) -> None:
        """Called once a tick, even with no events: animations move on here."""
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def is_busy(self) -> bool:
        """True while events are still being acted out. The end screen waits for them."""
        return False

    def cursor(self) -> Cursor:
        return Cursor.ARROW

    def close(self) -> None:
        """Frees any textures that the view made for itself."""


class Controls(Generic[Command]):
    """Turns input into commands. It may ask the view what is where, but never changes it."""

    def commands(self, inputs: Input) -> list[Command]:
        raise NotImplementedError

    def can_go_back(self) -> bool:
        """True while Escape has something to close, and so should not pause."""
        return False

    def interrupt(self) -> None:
        """The game is being paused: forget any held button."""


@dataclass(frozen=True)
class Stage(Generic[Content, State, Command, Event]):
    view: Callable[[State, Content, Media], View[Event]]
    controls: Callable[[Any], Controls[Command]]  # given the view, which knows what is where
    actions: list[Action]  # every key, so that Options can rebind it

    # The Controls screen: a goal, then rows of (buttons, what they do).
    # "{inventory}" in any of them stands for the player's own button for that action.
    goal: str | Callable[[Content], str]
    help: list[tuple[str, str]]
    pad_help: list[tuple[str, str]] | None = None  # if the pad's rows differ
    needs_keys: bool = False  # or a pad: a touch screen alone is not enough

    xray: Callable[[Any], Any] | None = None  # given the view, returns a `media.xray.XRay`
