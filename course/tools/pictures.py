"""Retakes the picture at the top of each chapter: python -m course.tools.pictures [N ...]

It needs a display. The diagrams beside the pictures are SVG files, and are their own source.
"""

import sys
import tempfile
from pathlib import Path

import pyray as rl
from PIL import Image

from course.tools import pages
from course.tools.scenes import scene_of
from course.tools.stage import Stage


def take(chapter: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pages.write(chapter, Path(folder))
        stage = Stage()
        stage.run(Path(folder), scene_of(chapter))
    assert stage.picture
    file = pages.COURSE / "pictures" / f"{chapter:02}.png"
    rl.export_image(stage.picture, str(file))
    # With a palette, a picture is a third of the size, and every clone pays for it.
    small = Image.open(file).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
    small.save(file, optimize=True)


if __name__ == "__main__":
    for number in [int(word) for word in sys.argv[1:]] or [it.number for it in pages.chapters()]:
        take(number)
