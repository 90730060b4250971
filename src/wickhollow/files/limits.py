"""How much a pack, map or image may ask for, so that none can hang the game or fill the memory."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from wickhollow.core.problems import Problem
from wickhollow.files.reading import MEGABYTE

MAP_SIDE = 512  # tiles
GRID_SIDE = 1024  # pixels
IMAGE_SIDE = 8192  # pixels
FILE_MEGABYTES = 16
ZIP_MEGABYTES = 256  # of a zipped pack, both packed and unpacked
MOST_FILES = 5000  # in a pack, counting its folders too
NESTING = 32  # groups in groups, or properties in properties
LARGEST_NUMBER = 2**32 - 1  # a cell with all of its bits set


@dataclass(frozen=True)
class Limit:
    """A total for a map together with its tilesets, templates and images."""

    most: int
    what: str


FILES = Limit(2000, "files")
TEXT = Limit(FILE_MEGABYTES * MEGABYTE, "characters of XML and JSON")
TAGS = Limit(600_000, "XML tags and JSON brackets")
VALUES = Limit(600_000, "XML attributes and JSON keys")
TEMPLATES = Limit(4 * TEXT.most, "characters of templates, counted each time one is used")
OBJECTS = Limit(10_000, "objects")
ENTRIES = Limit(50_000, "objects, properties, points and other entries")
LAYERS = Limit(256, "layers")
CELLS = Limit(16 * MAP_SIDE * MAP_SIDE, "cells in its tile layers")
COVER = Limit(CELLS.most, "cells covered by tiles that are larger than the grid")
TILES = Limit(65_536, "tiles in its tilesets")
IMAGE_BYTES = Limit(64 * MEGABYTE, "bytes of image files")
PIXELS = Limit(IMAGE_SIDE * IMAGE_SIDE // 2, "pixels in its images")


class Budget:
    """Adds up how much of each Limit one map has used.

    Readers call `spend` before they do the work, because a tiny file can ask for gigabytes.
    """

    def __init__(self) -> None:
        self.spent: Counter[str] = Counter()

    def spend(self, limit: Limit, amount: int, file: Path, place: str = "") -> None:
        self.spent[limit.what] += amount
        if self.spent[limit.what] > limit.most:
            cause = f"the map is past the limit of {limit.most:,} {limit.what}"
            raise Problem(f"{cause}; remove some, or split the map", file, place)
