"""The scenes, their stored pictures, and what counts as the same picture.

A scene is a function in scenes/ that plays the game and yields a name wherever it wants a picture.
"""

import inspect
from pathlib import Path

import numpy as np
from PIL import Image

from tests.pictures.scenes import crawl, duel, shell, squirrel, tower, town

STORED = Path(__file__).parent / "stored"
SCENES = {
    f"{module.__name__.rpartition('.')[2]}-{name}": function
    for module in (shell, crawl, duel, tower, squirrel, town)
    for name, function in inspect.getmembers(module, inspect.isgeneratorfunction)
}

# Graphics drivers round colours differently, and disagree on a few pixels at a slanted edge.
MOST_SHADES = 12  # of 255, in red, green or blue; a pixel that is further off counts as changed
MOST_PIXELS = 20  # changed pixels in one picture


def stored_file(scene, name):
    return STORED / scene.partition("-")[0] / f"{name}.png"


def changed_pixels(picture, file):
    with Image.open(file) as stored:
        gap = np.asarray(picture, np.int16) - np.asarray(stored.convert("RGB"))
    return (np.abs(gap) > MOST_SHADES).any(axis=2)


def matches(picture, file):
    return file.exists() and changed_pixels(picture, file).sum() <= MOST_PIXELS


def store(picture, file):
    """Rounding each colour to 32 levels halves the file, and moves it by 4 shades at most."""
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.point(lambda shade: shade // 8 * 8 + 4).save(file, optimize=True)


def show_difference(picture, file, folder):
    """Writes the new picture, and one with its changed pixels in magenta. Says where they are."""
    folder.mkdir(parents=True, exist_ok=True)
    picture.save(new := folder / f"{file.stem}.new.png")
    if not file.exists():
        return f"{file} is missing; see {new}"
    changed = changed_pixels(picture, file)
    marked = np.asarray(picture) // 2
    marked[changed] = (255, 0, 255)
    Image.fromarray(marked).save(difference := folder / f"{file.stem}.difference.png")
    ys, xs = changed.nonzero()
    where = f"x {xs.min()} to {xs.max()}, y {ys.min()} to {ys.max()}"
    return f"{file}: {len(xs)} pixels differ, within {where}\n  {new}\n  {difference}"
