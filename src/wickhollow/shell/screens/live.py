"""Live reload: with a pack or a map, what the maker saves shows in the game at once.

Everything new is built beside the old, and takes its place only if all of it worked. So after a
mistake the last good version plays on, under a message.
"""

import copy
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from wickhollow.core.geometry import CANVAS, Rect
from wickhollow.core.problems import Problem
from wickhollow.files.assets import Assets
from wickhollow.files.tiled import read_map
from wickhollow.files.watcher import Watcher
from wickhollow.media import palette, widgets
from wickhollow.media.inputs import Input
from wickhollow.media.sprites import Sprites
from wickhollow.media.stage import Media, View
from wickhollow.shell.app import Screen
from wickhollow.shell.run import Run, read_content


class LiveReload:
    """For a run of our own content there is nothing to watch, and this does nothing."""

    def __init__(self, run: Run, media: Media) -> None:
        self.run, self.media = run, media
        self.is_on = bool(run.pack or run.map_file) and not run.bot
        self.trouble: Problem | None = None
        self.is_stalled = False
        self.watcher = Watcher(run.pack, self.map_files()) if self.is_on else Watcher(None, [])

    def map_files(self) -> list[Path]:
        """Outside a pack: the map, its neighbours, and the tilesets and images that it uses."""
        first = self.run.map_file
        files = sorted(first.parent.glob("*.[tT][mM][xXjJ]")) if first else []
        if here := self.run.current.glance().map_file or first:
            with suppress(Problem):  # if it is broken just now, the reload will say so
                files += read_map(here).files
        return files

    def fresh_view(self, old_view: View[Any]) -> View[Any] | None:
        """If a file has changed, reads everything again and returns a view of the result."""
        if not self.watcher.has_changed():
            return None
        try:
            view = self.reload(old_view)
        except Problem as problem:
            self.trouble = problem
            self.watcher.files.append(Path(problem.file))
            return None
        self.trouble, self.is_stalled = None, False
        self.watcher.files = self.map_files()
        return view

    def reload(self, old_view: View[Any]) -> View[Any]:
        run, old_sprites = self.run.current, self.media.sprites
        content = read_content(run.adventure, run.pack, run.map_file)
        state = copy.deepcopy(run.state)
        run.adventure.refit(state, content)
        self.media.sprites = Sprites(Assets(run.pack))
        try:
            self.media.sprites.load_all_of(old_sprites)
            view = run.adventure.stage().view(state, content, self.media)
        except Problem:
            self.media.sprites.unload()
            self.media.sprites = old_sprites
            raise
        old_view.close()
        old_sprites.unload()
        self.media.audio.unload_effects()
        run.content, run.state = content, state
        view.update([])
        return view

    @contextmanager
    def stalling_on_trouble(self) -> Iterator[None]:
        """A file that broke before it was first needed has no good version. Wait for one."""
        try:
            yield
        except Problem as problem:
            if not self.is_on:
                raise
            self.trouble, self.is_stalled = problem, True
            self.watcher = Watcher(self.run.pack, self.watcher.files)  # undoing it is a change too

    def draw(self) -> None:
        if self.trouble:
            # The end of a long path is the part that tells one file from another.
            file = Path(*Path(self.trouble.file).parts[-2:])
            widgets.notice(self.media, str(Problem(self.trouble.cause, file, self.trouble.place)))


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
