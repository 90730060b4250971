"""Live reload: with a pack or a map, what the maker saves shows in the game at once.

Everything new is built beside the old, and takes its place only if all of it worked. So after a
mistake the last good version plays on, under a message.
"""

import copy
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from wickhollow.core.problems import Problem
from wickhollow.files.assets import Assets
from wickhollow.files.tiled import read_map
from wickhollow.files.watcher import Watcher
from wickhollow.media import widgets
from wickhollow.media.sprites import Sprites
from wickhollow.media.stage import Media, View
from wickhollow.shell.run import Run, read_content


class LiveReload:
    """For a run of our own content there is nothing to watch, and this does nothing."""

    def __init__(self, run: Run, media: Media) -> None:
        self.run, self.media = run, media
        self.is_on = bool(run.pack or run.map_file) and not run.bot
        self.trouble: Problem | None = None
        self.is_stalled = False
        self.is_held = False  # the latest change waits for the maker's word
        self.watcher = Watcher(run.pack, self.map_files()) if self.is_on else Watcher(None, [])

    def map_files(self) -> list[Path]:
        """Outside a pack: the map, its neighbours, and the tilesets and images that it uses."""
        first = self.run.map_file
        files = sorted(first.parent.glob("*.[tT][mM][xXjJ]")) if first else []
        if here := self.run.current.glance().map_file or first:
            with suppress(Problem):  # if it is broken just now, the reload will say so
                files += read_map(here).files
        return files

    def try_to_reload(self, old_view: View[Any], at_any_cost: bool = False) -> View[Any] | None:
        """Reads everything again, and returns a view of the result."""
        self.is_held = False
        try:
            view = self.reload(old_view, at_any_cost)
        except Problem as problem:
            self.trouble = problem
            self.watcher.files += [Path(problem.file)] if problem.file else []
            return None
        self.trouble, self.is_stalled = None, False
        self.watcher.files, self.watcher.accepted = self.map_files(), self.watcher.latest
        return view

    def reload(self, old_view: View[Any], at_any_cost: bool) -> View[Any]:
        run, old_sprites = self.run.current, self.media.sprites
        content = read_content(run.adventure, run.pack, run.map_file)
        state = copy.deepcopy(run.state)
        losses = run.adventure.refit(state, content) or []
        if not at_any_cost:
            self.hold_if_costly(losses)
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
        run.content, run.state, self.run.losses = content, state, losses
        view.update([])
        return view

    def hold_if_costly(self, losses: list[str]) -> None:
        """An editor may empty a file for a moment as it saves. That must cost the hero nothing."""
        emptied = self.watcher.emptied()
        if emptied or losses:
            self.is_held = True
            cause = "is empty" if emptied else f"This change would cost your run {losses[0]}"
            way_on = "To play with it, pause and choose Take the change"
            raise Problem(f"{cause}. {way_on}.", emptied[0] if emptied else "")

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
            file = "/".join(Path(self.trouble.file).parts[-2:])
            widgets.notice(self.media, str(Problem(self.trouble.cause, file, self.trouble.place)))
