"""Loads an image file. raylib fails in silence, so every step is checked."""

from pathlib import Path
from typing import Any

from wickhollow.core.problems import Problem
from wickhollow.files.assets import OUR_ASSETS
from wickhollow.files.images import DAMAGED, check_image
from wickhollow.files.limits import FILE_MEGABYTES, Budget
from wickhollow.files.reading import read_bytes
from wickhollow.media.binding import ffi, rl

Image = Any  # a pointer to raylib's Image, which is pixels in ordinary memory


def load_image(file: Path) -> Image:
    """Python reads the bytes, because raylib cannot open a non-ASCII path on Windows."""
    data = read_bytes(file, FILE_MEGABYTES)
    if not file.is_relative_to(OUR_ASSETS):  # checking doubles the wait, and a test checks ours
        check_image(data, file, Budget())
    # raylib wants to be told a format, but it goes by the contents: this loads a JPEG too.
    image = ffi.new("Image *", rl.LoadImageFromMemory(b".png", data, len(data)))
    if not rl.IsImageValid(image[0]):
        raise Problem(DAMAGED, file)
    rl.ImageFormat(image, rl.PIXELFORMAT_UNCOMPRESSED_R8G8B8A8)
    return image


def as_texture(image: Image) -> "rl.Texture":
    """Moves the pixels to the graphics card, where they can be drawn. The image is used up."""
    texture = rl.LoadTextureFromImage(image[0])
    rl.UnloadImage(image[0])
    return texture
