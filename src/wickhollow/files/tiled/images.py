"""Learns an image's size from its header, without unpacking its pixels.

The size that a tileset states is not used: it is stale as soon as someone enlarges the image.
"""

import struct
from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.files.tiled.limits import IMAGE_SIDE

PNG_START = b"\x89PNG\r\n\x1a\n"
PNG_END = b"IEND\xaeB`\x82"
DAMAGED = "the image is damaged or half written; save it again as a PNG"


def image_size(data: bytes, file: Path) -> tuple[int, int]:
    if not data.startswith(PNG_START):
        raise Problem("is not a PNG image; save it again as a PNG", file)
    if PNG_END not in data[24:]:
        raise Problem(DAMAGED, file)
    width, height = struct.unpack_from(">II", data, 16)
    if max(width, height) > IMAGE_SIDE:
        cause = f"is {width}x{height} pixels, past the limit of {IMAGE_SIDE}x{IMAGE_SIDE}"
        raise Problem(f"{cause}; split it into smaller images", file)
    return width, height
