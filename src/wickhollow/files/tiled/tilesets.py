"""Cuts tilesets into tiles, and gives each tile the id by which the map's cells know it."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from wickhollow.core.geometry import Rect, Vec
from wickhollow.core.tilemap import TILE_ID, Frame, Tile
from wickhollow.files import limits
from wickhollow.files.tiled.entry import Entry
from wickhollow.files.tiled.properties import read_properties
from wickhollow.files.tiled.sources import TILESETS_KEPT, Sources, parse_tileset

ANCHORS = {
    "unspecified": Vec(0, 1),
    "topleft": Vec(0, 0),
    "top": Vec(0.5, 0),
    "topright": Vec(1, 0),
    "left": Vec(0, 0.5),
    "center": Vec(0.5, 0.5),
    "right": Vec(1, 0.5),
    "bottomleft": Vec(0, 1),
    "bottom": Vec(0.5, 1),
    "bottomright": Vec(1, 1),
}


class Tilesets:
    """A tileset numbers its tiles from 0. The map adds a first id to keep its tilesets apart."""

    def __init__(self, document: Entry, sources: Sources) -> None:
        self.sources = sources
        self.tiles: dict[int, Tile] = {}
        self.first_ids: dict[Path, int] = {}
        self.entries: list[Entry] = []
        # If an image has been enlarged, its ids can run into those of the next tileset.
        # Reading the tilesets in order lets the later one keep its ids.
        for tileset in sorted(document.children("tilesets", "tileset"), key=first_id_of):
            if "source" in tileset:
                self.add_file(sources.find(tileset, "source", "tileset"), first_id_of(tileset))
            else:
                self.add(tileset, first_id_of(tileset))
                self.entries.append(tileset)

    def first_id(self, file: Path) -> int:
        """Where a template's tileset starts in this map. It joins the map if it is not there."""
        if file not in self.first_ids:
            if file.resolve() not in self.first_ids:
                self.add_file(file, max(self.tiles, default=0) + 1)
            self.first_ids[file] = self.first_ids[file.resolve()]
        return self.first_ids[file]

    def add_file(self, file: Path, first_id: int) -> None:
        self.first_ids[file.resolve()] = first_id
        tileset = self.sources.document(file, "tileset")
        self.entries.append(tileset)
        if not is_one_sheet(tileset):
            self.add(tileset, first_id)
            return
        tiles, cost = read_sheet(self.sources.texts[file], file, first_id, *self.sheet_of(tileset))
        for limit in (limits.TILES, limits.ENTRIES):  # a shared sheet counts for every map
            tileset.spend(limit, cost.spent[limit.what])
        self.tiles |= tiles

    def add(self, tileset: Entry, first_id: int) -> None:
        tiles = cut_sheet(tileset, *self.sheet_of(tileset)) if tileset.text("image", "") else {}
        described = described_tiles(tileset)
        for entry in described:
            if entry.text("image", ""):
                tiles[entry.whole("id")] = self.single_image(entry, tileset)
        self.tiles |= fill_in(tiles, described, first_id)

    def sheet_of(self, tileset: Entry) -> tuple[Path, tuple[int, int]]:
        image = self.sources.find(tileset, "image", "image")
        return image, self.sources.image_size(image)

    def single_image(self, entry: Entry, tileset: Entry) -> Tile:
        """In a "collection of images", each tile is an image file, or a part of one."""
        image = self.sources.find(entry, "image", "image")
        width, height = self.sources.image_size(image)
        x, y = entry.whole("x", 0, most=width - 1), entry.whole("y", 0, most=height - 1)
        width = min(entry.whole("width", 0) or width, width - x)
        height = min(entry.whole("height", 0) or height, height - y)
        entry.spend(limits.TILES, 1)
        return replace(model_tile(tileset, image), area=Rect(x, y, width, height))


def is_one_sheet(tileset: Entry) -> bool:
    """Whether all its tiles come from one image, as they usually do."""
    tiles = tileset.get("tiles", [])
    if not (tileset.text("image", "") and isinstance(tiles, list)):
        return False
    return all(isinstance(tile, dict) and "image" not in tile for tile in tiles)


@lru_cache(maxsize=TILESETS_KEPT)
def read_sheet(
    text: str, file: Path, first_id: int, image: Path, size: tuple[int, int]
) -> tuple[dict[int, Tile], limits.Budget]:
    """A sheet's tiles, and how much of a map's limits they use up.

    Cutting the sheet is most of the work of reading a map, so `lru_cache` keeps the result for the
    next map. Editing the tileset or resizing its image changes the arguments, so it is cut anew.
    """
    tileset = Entry(parse_tileset(text, file), file, "", limits.Budget())
    tiles = cut_sheet(tileset, image, size)
    return fill_in(tiles, described_tiles(tileset), first_id), tileset.budget


def cut_sheet(tileset: Entry, image: Path, size: tuple[int, int]) -> dict[int, Tile]:
    image_width, image_height = size
    width, height = tileset.whole("tilewidth", least=1), tileset.whole("tileheight", least=1)
    margin, spacing = tileset.whole("margin", 0), tileset.whole("spacing", 0)
    lefts = range(margin, image_width - width + 1, width + spacing)
    tops = range(margin, image_height - height + 1, height + spacing)
    tileset.spend(limits.TILES, len(lefts) * len(tops))
    model = model_tile(tileset, image)
    areas = (Rect(x, y, width, height) for y in tops for x in lefts)
    return {number: replace(model, area=area) for number, area in enumerate(areas)}


def fill_in(tiles: dict[int, Tile], described: list[Entry], first_id: int) -> dict[int, Tile]:
    """The tiles by their ids in the map, with all that the tileset says about them."""
    for entry in described:
        if tile := tiles.get(entry.whole("id")):  # it is gone if the image was made smaller
            tile.class_name = entry.class_name()
            tile.properties = read_properties(entry)
            tile.has_collision_shapes = bool(entry.child("objectgroup").get("objects", []))
            for frame in entry.children("animation", "frame"):
                if (number := frame.whole("tileid")) in tiles:
                    shown = Frame(first_id + number, frame.whole("duration"))
                    tile.animation = [*tile.animation, shown]
                else:
                    tile.has_lost_frames = True
    return {first_id + number: tile for number, tile in tiles.items()}


def first_id_of(tileset: Entry) -> int:
    return tileset.whole("firstgid", least=1, most=TILE_ID)


def model_tile(tileset: Entry, image: Path) -> Tile:
    """What all the tiles of a tileset have in common."""
    fill_mode = tileset.choice("fillmode", ("stretch", "preserve-aspect-fit"), "stretch")
    return Tile(
        image,
        Rect(0, 0, 0, 0),
        offset=tileset.child("tileoffset").point("x", "y"),
        transparent=tileset.color("transparentcolor"),
        fits_grid=tileset.choice("tilerendersize", ("tile", "grid"), "tile") == "grid",
        keeps_shape=fill_mode != "stretch",
        anchor=ANCHORS[tileset.choice("objectalignment", ANCHORS, "unspecified")],
    )


def described_tiles(tileset: Entry) -> list[Entry]:
    """The entries for tiles that have a class, properties, an animation or their own image."""
    if isinstance(tileset.get("tiles", {}), list):
        return tileset.children("tiles", "tile")
    # Before Tiled 1.2, JSON spread this over three tables, each keyed by the tile's id.
    tiles, values = tileset.child("tiles"), tileset.child("tileproperties")
    types = tileset.child("tilepropertytypes")
    tileset.spend(limits.ENTRIES, len(tiles.values) + len(values.values))
    return [
        tileset.inner(
            tiles.table(key)
            | {"id": key, "properties": values.table(key), "propertytypes": types.table(key)},
            "tile",
        )
        for key in tiles.values | values.values
    ]
