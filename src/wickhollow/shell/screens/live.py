"""Live reload: with a pack or a map, what the maker saves shows in the game at once.

Everything new is built beside the old, and takes its place only if all of it worked. So after a
mistake the last good version plays on, under a message.
"""

import copy
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wickhollow.core.geometry import CANVAS, Rect
from wickhollow.core.problems import Problem
from wickhollow.files.assets import Assets
from wickhollow.files.tiled import read_map
from wickhollow.files.watcher import Watcher
from wickhollow.media import palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.sprites import Sprites
from wickhollow.shell.app import App, Screen
from wickhollow.shell.run import Run, read_content
from wickhollow.shell.screens.play import PlayScreen


class LivePlayScreen(PlayScreen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self.trouble: Problem | None = None
        self.is_stalled = False
        self.watcher = Watcher(run.pack, self.map_files())

    def map_files(self) -> list[Path]:
        """Outside a pack: the map, its neighbours, and the tilesets and images that it uses."""
        first = self.run.map_file
        files = sorted(first.parent.glob("*.[tT][mM][xXjJ]")) if first else []
        if here := self.current.glance().map_file or first:
            with suppress(Problem):  # if it is broken just now, the reload will say so
                files += read_map(here).files
        return files

    def on_frame(self) -> None:
        if self.watcher.has_changed() and not self.ending:
            try:
                self.reload()
                self.trouble, self.is_stalled = None, False
                self.watcher.files = self.map_files()
            except Problem as problem:
                self.trouble = problem
                self.watcher.files.append(Path(problem.file))

    def reload(self) -> None:
        run, old_sprites = self.current, self.media.sprites
        content = read_content(run.adventure, run.pack, run.map_file)
        state = copy.deepcopy(run.state)
        run.adventure.refit(state, content)
        self.media.sprites = Sprites(Assets(run.pack))
        try:
            self.media.sprites.load_all_of(old_sprites)
            view = self.stage.view(state, content, self.media)
        except Problem:
            self.media.sprites.unload()
            self.media.sprites = old_sprites
            raise
        self.view.close()
        old_sprites.unload()
        self.media.audio.unload_effects()
        run.content, run.state = content, state
        self.use_view(view)
        self.view.update([])

    @contextmanager
    def stalling_on_trouble(self) -> Iterator[None]:
        """A file that broke before it was first needed has no good version. Wait for one."""
        try:
            yield
        except Problem as problem:
            self.trouble, self.is_stalled = problem, True
            self.watcher = Watcher(self.run.pack, self.watcher.files)  # undoing it is a change too

    def update(self, inputs: Input) -> None:
        if not self.is_stalled:
            with self.stalling_on_trouble():
                super().update(inputs)
        elif self.wants_pause(inputs):
            self.pause()

    def draw(self) -> None:
        if not self.is_stalled:
            with self.stalling_on_trouble():
                super().draw()
        if self.trouble:
            # The end of a long path is the part that tells one file from another.
            file = Path(*Path(self.trouble.file).parts[-2:])
            widgets.notice(self.media, str(Problem(self.trouble.cause, file, self.trouble.place)))

    def on_focus_lost(self) -> None:
        if not self.ending:
            self.view.interrupt()
            self.controls.interrupt()
            self.app.push(WaitingScreen(self.app))


class WaitingScreen(Screen):
    """A pause with no menu in the way, since the maker has gone to their editor and is watching."""

    dims_backdrop = False

    def update(self, inputs: Input) -> None:
        if inputs.buttons_pressed():
            self.app.pop()

    def draw(self) -> None:
        lines = [
            ("Paused. Saved changes show here at once.", palette.SAND),
            ("Click or press a key to play on.", palette.SILVER),
        ]
        widgets.tooltip(self.media, lines, Rect(CANVAS.center.x, CANVAS.bottom - 50, 0, 0))
