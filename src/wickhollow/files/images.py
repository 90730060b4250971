"""Learns an image's size from its header, and checks the image without keeping its pixels.

The size that a tileset states is not used: it is out of date as soon as someone enlarges the image.
"""

import struct
import zlib
from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.files.limits import IMAGE_SIDE, PIXELS, Budget
from wickhollow.files.reading import MEGABYTE

PNG, JPEG, GIF, BMP = b"\x89PNG\r\n\x1a\n", b"\xff\xd8", b"GIF8", b"BM"  # how each file starts
JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # the kinds of block that hold a JPEG's size
JPEG_END = b"\xff\xd9"
MOST_JPEG_BLOCKS = 1000
MOST_BYTES_IN_A_PIXEL = 8
PLAIN_BMPS = (0, 3)  # the ways of storing a BMP's pixels that raylib can read
DAMAGED = "the image is damaged or half written, or is a compressed BMP; save it again as a PNG"


def check_image(data: bytes, file: Path, budget: Budget) -> tuple[int, int]:
    """The image's width and height."""
    if not data.startswith((PNG, JPEG, GIF, BMP)):
        raise Problem("is not a PNG, JPEG, GIF or BMP image; save it again as a PNG", file)
    try:
        width, height = stated_size(data)
        if not (width and height):
            raise ValueError("no pixels")
        if max(width, height) > IMAGE_SIDE:
            cause = f"is {width}x{height} pixels, past the limit of {IMAGE_SIDE}x{IMAGE_SIDE}"
            raise Problem(f"{cause}; split it into smaller images", file)
        budget.spend(PIXELS, width * height, file)
        if data.startswith(PNG):  # a PNG stores one extra byte for each row, hence the + 1
            check_png(data, (width + 1) * height * MOST_BYTES_IN_A_PIXEL)
    except (ValueError, struct.error, zlib.error):
        raise Problem(DAMAGED, file) from None
    return width, height


def stated_size(data: bytes) -> tuple[int, int]:
    if data.startswith(PNG):
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith(GIF):
        width, height = struct.unpack_from("<HH", data, 6)
    elif data.startswith(BMP):
        length, width, height, storage = struct.unpack_from("<I12xIi4xI", data, 2)
        if len(data) < length or storage not in PLAIN_BMPS:
            raise ValueError("cut short, or compressed")
    else:
        width, height = jpeg_size(data)
    return width, abs(height)  # a BMP stored top row first has a negative height


def jpeg_size(data: bytes) -> tuple[int, int]:
    at = len(JPEG)
    for _ in range(MOST_JPEG_BLOCKS):
        kind, length, height, width = struct.unpack_from(">xBHxHH", data, at)
        if kind in JPEG_FRAMES and data.find(JPEG_END, at) > 0:
            return width, height
        at += 2 + length
    raise ValueError("no size, or cut short")


def check_png(data: bytes, most_bytes: int) -> None:
    """Makes sure that the pixels are all there, and unpack to no more than the size allows."""
    packed, at, kind = [], len(PNG), b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IDAT":
            packed.append(data[at + 8 : at + 8 + length])
        at += 12 + length  # a block is its length, its kind, its contents and a checksum
    stream, rest = zlib.decompressobj(), b"".join(packed)
    while not stream.eof:
        piece = stream.decompress(rest, 8 * MEGABYTE)
        rest, most_bytes = stream.unconsumed_tail, most_bytes - len(piece)
        if most_bytes < 0 or not (piece or stream.eof):
            raise ValueError("too long, or cut short")
