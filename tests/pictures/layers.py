"""Shows that the picture tests fail when any layer of any adventure is switched off.

    xvfb-run -a python -m tests.pictures.layers [ADVENTURE...]

A layer is a function of an adventure that draws, or one call in its view's `draw`. They are found
by watching who calls raylib, so this knows none of their names. To switch one off, whatever
raylib is asked to draw on its behalf is dropped.

A function that never drew is judged by the names that it calls. So the tower's `Hud.label` is
listed wrongly: it calls a `label` that draws nothing, and the X-ray has one that does.
"""

import ast
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import wickhollow
from tests.pictures import album
from tests.pictures.sitter import sitting
from wickhollow.cli import ADVENTURES
from wickhollow.media.binding import rl
from wickhollow.media.stage import View
from wickhollow.media.window import Window

PACKAGE = Path(wickhollow.__file__).parent


class Layer(NamedTuple):
    file: str
    function: str
    line: int = 0  # of a call in a view's `draw`; 0 stands for the whole function

    def __str__(self):
        line = f", the call on line {self.line}" if self.line else ""
        return f"{Path(self.file).relative_to(PACKAGE)}: {self.function}{line}"


class Switchboard:
    """Stands between the game and raylib's drawing functions."""

    def __init__(self, folder):
        self.folder = str(folder)
        self.off = None
        self.drawn = set()  # the layers that have drawn
        self.brushes = set()  # every function that was called on the way to raylib

    @contextmanager
    def connected(self):
        originals = {name: getattr(rl, name) for name in dir(rl) if name.startswith("Draw")}
        for name, function in originals.items():
            setattr(rl, name, self.watched(function))
        try:
            yield
        finally:
            vars(rl).update(originals)

    def watched(self, function):
        def draw(*arguments):
            layers = set(self.layers_at_work(sys._getframe(1)))
            self.drawn |= layers
            if self.off not in layers:
                function(*arguments)

        return draw

    def layers_at_work(self, frame):
        called = None
        while frame:
            code = frame.f_code
            if code.co_filename.startswith(self.folder):
                self.brushes |= {called, code} - {None}
                if "<" not in code.co_name:  # a lambda is a part of the function around it
                    yield Layer(code.co_filename, code.co_qualname)
                if code.co_name == "draw" and isinstance(frame.f_locals.get("self"), View):
                    yield Layer(code.co_filename, code.co_qualname, frame.f_lineno)
            called, frame = code, frame.f_back


def functions_in(node, prefix=""):
    """Each function, with the name that Python gives it: `Bar.draw`."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ClassDef):
            yield from functions_in(child, f"{prefix}{child.name}.")
        elif isinstance(child, ast.FunctionDef):
            yield prefix + child.name, child


def ways_to_call(code):
    """How a call of this function may be spelled. A method's owner can have any name."""
    if "." in code.co_qualname:
        return {f".{code.co_name}"}
    return {code.co_name, f"{Path(code.co_filename).stem}.{code.co_name}"}


def calls_in(function):
    for node in ast.walk(function):
        match node:
            case ast.Call(func=ast.Attribute(value=owner, attr=name, end_lineno=line)):
                yield {f".{name}", f"{ast.unparse(owner)}.{name}"}, line
            case ast.Call(func=ast.Name(id=name, lineno=line)):
                yield {name}, line


def never_drawn(board):
    """The layers that no scene reaches: they call something that draws, yet never drew."""
    drawing = {way for code in board.brushes for way in ways_to_call(code)} - {".__init__"}
    views = {(layer.file, layer.function) for layer in board.drawn if layer.line}
    layers = set()
    folders = {Path(layer.file).parent for layer in board.drawn}
    for file in (file for folder in folders for file in folder.glob("*.py")):
        for name, function in functions_in(ast.parse(file.read_text("utf-8"))):
            for called, line in calls_in(function):
                if called & drawing:
                    layers.add(Layer(str(file), name, line if (str(file), name) in views else 0))
    return layers - board.drawn


def pictures_of(window, scene):
    """Plays a scene, and stops at each picture."""
    with tempfile.TemporaryDirectory() as home, sitting(window, Path(home)) as sitter:
        for name in album.SCENES[scene](sitter):
            yield sitter, album.stored_file(scene, name)


def survey(window, adventure):
    """Sorts the layers into those that are caught, too faint, and in no picture."""
    board = Switchboard(PACKAGE / "adventures" / adventure)
    caught, scenes_of = set(), defaultdict(list)
    with board.connected():
        # Most layers are drawn in every frame, so it is enough to draw the same frame again.
        for scene in (scene for scene in album.SCENES if scene.startswith(adventure)):
            for sitter, file in pictures_of(window, scene):
                assert album.matches(sitter.picture(), file), f"{file} differs with nothing off"
                layers, board.drawn = board.drawn, set()
                for layer in layers - caught:
                    scenes_of[layer].append(scene)
                    board.off = layer
                    if not album.matches(sitter.picture(), file):
                        caught.add(layer)
                board.off, board.drawn = None, set()
        # Others are drawn once onto a texture, and need their scene played from its start.
        for layer in scenes_of.keys() - caught:
            board.off = layer
            if any(fails(window, scene) for scene in dict.fromkeys(scenes_of[layer])):
                caught.add(layer)
    board.drawn = set(scenes_of)
    return caught, scenes_of.keys() - caught, never_drawn(board)


def fails(window, scene):
    same = [album.matches(sitter.picture(), file) for sitter, file in pictures_of(window, scene)]
    return not all(same)


def main():
    window, misses = Window(), 0
    for adventure in sys.argv[1:] or ADVENTURES:
        caught, unnoticed, unseen = survey(window, adventure)
        misses += len(unnoticed | unseen)
        total = len(caught | unnoticed | unseen)
        print(f"{adventure}: {len(caught)} of {total} layers fail a picture test when switched off")
        for layer in sorted(unnoticed | unseen):
            print(f"  {'too faint' if layer in unnoticed else 'in no picture'}: {layer}")
    window.close()
    sys.exit(misses > 0)


if __name__ == "__main__":
    main()
