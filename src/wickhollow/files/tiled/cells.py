"""Unpacks the cells of a tile layer, from any of the ways in which Tiled stores them."""

import base64
import struct
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

import msgspec

from wickhollow.files import limits
from wickhollow.files.tiled.entry import Entry

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

BYTES_IN_A_CELL = 4
CHUNK_WIDTH = 16  # what Tiled uses unless told otherwise
ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS  # tells zlib to accept either header
DAMAGED = "the layer's data is damaged ({}); save the map again from Tiled"

Cells = list[Annotated[int, msgspec.Meta(ge=0, le=limits.LARGEST_NUMBER)]]


@dataclass
class Patch:
    """A block of cells. A layer is one such block, or many in an infinite map."""

    x: int  # in tiles
    y: int
    rows: list[list[int]]


def read_patches(layer: Entry, infinite: bool) -> Iterator[Patch]:
    """One at a time, so that a map that turns out too large is not unpacked any further."""
    data = layer.get("data", "")
    blank = not (data.strip() if isinstance(data, str) else data)
    if "chunks" in layer:
        for chunk in layer.children("chunks", "chunk"):
            yield read_patch(chunk, layer)
    elif not (infinite and blank):  # in an infinite map, an unpainted layer has no cells at all
        yield read_patch(layer, layer)


def read_patch(block: Entry, layer: Entry) -> Patch:
    x, y = (block.whole(key, 0, least=-limits.LARGEST_NUMBER) for key in "xy")
    width = block.whole("width", least=1, most=limits.MAP_SIDE)
    height = block.whole("height", least=1, most=limits.MAP_SIDE)
    count = width * height
    # Each row takes time to read, however short it is, so a narrow block counts as a wider one.
    block.spend(limits.CELLS, max(width, CHUNK_WIDTH) * height)
    if layer.choice("encoding", ("csv", "base64"), "csv") == "csv":
        cells = from_numbers(block)
    else:
        compression = layer.choice("compression", ("none", "zlib", "gzip", "zstd"), "none")
        cells = from_base64(block, compression, count)
    if len(cells) != count:
        raise block.problem(DAMAGED.format(f"{len(cells)} cells, not {width}x{height}"))
    return Patch(x, y, [cells[start : start + width] for start in range(0, count, width)])


def from_numbers(block: Entry) -> list[int]:
    data = block.get("data")
    try:
        if isinstance(data, str):  # numbers with commas between them are nearly a JSON list
            return msgspec.json.decode(f"[{data.strip().removesuffix(',')}]", type=Cells)
        return msgspec.convert(data, Cells)
    except (msgspec.DecodeError, UnicodeError):
        raise block.problem(DAMAGED.format("not every cell is a tile's number")) from None


def from_base64(block: Entry, compression: str, count: int) -> list[int]:
    size = count * BYTES_IN_A_CELL
    try:
        data = base64.b64decode("".join(block.text("data").split()), validate=True)
        if compression != "none":
            data = decompress(data, compression, size)
    except (ValueError, zlib.error, zstd.ZstdError):
        form = "base64" if compression == "none" else f"base64 and {compression}"
        raise block.problem(DAMAGED.format(f"not {count} cells in {form}")) from None
    if len(data) != size:
        raise block.problem(DAMAGED.format(f"{len(data)} bytes, not {size}"))
    return list(struct.unpack(f"<{count}I", data))


def decompress(data: bytes, compression: str, size: int) -> bytes:
    """A few packed bytes can unpack to gigabytes, so this stops just past the expected `size`."""
    stream = zstd.ZstdDecompressor() if compression == "zstd" else zlib.decompressobj(ZLIB_OR_GZIP)
    unpacked = stream.decompress(data, size + 1)
    if not stream.eof:
        raise ValueError("cut short, or too long")
    return unpacked
