"""Writes pictures that are crisp, and small enough to keep in the repository."""

from pathlib import Path

import numpy as np
from PIL import Image

from wickhollow.core.ticks import seconds

SCALE = 2  # so that a browser does not blur the pixels
TICKS_A_FRAME = 3
UNCHANGED = 255  # the see-through colour of a GIF's frame
MOST_BYTES = 2_800_000  # of a GIF


def choose_colors(picture: Image.Image) -> list[int]:
    """255 of them. Median cut suits soft light; coverage keeps the rare colours of a spark."""
    colors: list[int] = []
    for method, count in ((Image.Quantize.MEDIANCUT, 145), (Image.Quantize.MAXCOVERAGE, 110)):
        palette = picture.quantize(count, method, kmeans=1).getpalette() or []
        colors += (palette * count)[: 3 * count]
    return colors


def in_colors(picture: Image.Image, colors: list[int]) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette(colors)
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def enlarged(picture: Image.Image) -> Image.Image:
    return picture.resize((picture.width * SCALE, picture.height * SCALE), Image.Resampling.NEAREST)


def save_still(picture: Image.Image, file: Path) -> Path:
    enlarged(in_colors(picture, choose_colors(picture))).save(file, optimize=True)
    return file


def save_animation(frames: list[Image.Image], file: Path) -> Path:
    for unnoticed in (6, 9, 13, 18, 24):
        write_changes(frames, file, unnoticed)
        if file.stat().st_size <= MOST_BYTES:
            return file
    raise RuntimeError(f"{file} is too large; choose a stretch in which the camera moves less")


def write_changes(frames: list[Image.Image], file: Path, unnoticed: int) -> None:
    """A pixel whose colour has moved by less than `unnoticed`, out of 255, is left as it was."""
    samples = np.concatenate([np.asarray(frame)[::2, ::2] for frame in frames[::10]])
    colors = choose_colors(Image.fromarray(samples))
    shown = np.full(np.asarray(frames[0]).shape, -255)
    changes = []
    for frame in frames:
        wanted, indices = np.asarray(frame).astype(int), np.array(in_colors(frame, colors))
        same = np.abs(wanted - shown).max(axis=2) < unnoticed
        indices[same], shown[~same] = UNCHANGED, wanted[~same]
        changes.append(Image.fromarray(indices))
        changes[-1].putpalette([*colors, 0, 0, 0])
    changes[0].save(
        file,
        save_all=True,
        append_images=changes[1:],
        duration=round(1000 * seconds(TICKS_A_FRAME)),
        loop=0,
        transparency=UNCHANGED,
        disposal=1,  # leave the last frame in place
        optimize=False,
    )
