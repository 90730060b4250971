"""Flattens groups of layers, and lays the cells of each tile layer out on the map's grid."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from wickhollow.core.geometry import Vec, clamp
from wickhollow.core.tilemap import NO_TINT, TILE_ID, TileMap, Tint
from wickhollow.files import limits
from wickhollow.files.tiled.cells import Patch
from wickhollow.files.tiled.entry import Entry
from wickhollow.files.tiled.sources import TOO_DEEP

LAYER_TYPES = ("tilelayer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True)
class Look:
    """What a group hands down to the layers in it, and a layer to its objects."""

    visible: bool = True
    opacity: float = 1
    offset: Vec = field(default_factory=Vec)
    tint: Tint = NO_TINT

    def combined_with(self, layer: Entry) -> "Look":
        pairs = zip(self.tint, layer.color("tintcolor") or NO_TINT, strict=True)
        red, green, blue, alpha = (round(ours * theirs / 255) for ours, theirs in pairs)
        return Look(
            layer.flag("visible", True) and self.visible,
            clamp(layer.number("opacity", 1), 0, 1) * self.opacity,
            layer.point("offsetx", "offsety") + self.offset,
            (red, green, blue, alpha),
        )


@dataclass(frozen=True)
class Bounds:
    """The part of Tiled's grid that becomes the map, in tiles."""

    left: int
    top: int
    width: int
    height: int


def flatten(group: Entry, look: Look, depth: int = 0) -> Iterator[tuple[str, Entry, Look]]:
    """Every layer from the bottom up, with its type."""
    if depth > limits.NESTING:
        raise group.problem(TOO_DEEP)
    for layer in group.children("layers", "layer"):
        layer.spend(limits.LAYERS, 1)
        kind = layer.choice("type", LAYER_TYPES)
        yield kind, layer, look.combined_with(layer)
        if kind == "group":
            yield from flatten(layer, look.combined_with(layer), depth + 1)


def grown(bounds: Bounds | None, patch: Patch) -> Bounds | None:
    """The smallest box that holds both `bounds` and the tiles that are painted in the patch."""
    xs = [x for x, column in enumerate(zip(*patch.rows, strict=True), patch.x) if any(column)]
    ys = [y for y, row in enumerate(patch.rows, patch.y) if any(row)]
    if bounds:
        xs += [bounds.left, bounds.left + bounds.width - 1]
        ys += [bounds.top, bounds.top + bounds.height - 1]
    return Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1) if xs else None


def lay_out(patches: list[Patch], bounds: Bounds) -> list[list[int]]:
    rows = [[0] * bounds.width for _ in range(bounds.height)]
    for patch in patches:
        x = patch.x - bounds.left
        start, end = max(x, 0), min(x + len(patch.rows[0]), bounds.width)
        for y, row in enumerate(patch.rows, patch.y - bounds.top):
            if 0 <= y < bounds.height and start < end:
                rows[y][start:end] = row[start - x : end - x]
    return rows


def check_cells(layer: Entry, rows: list[list[int]], tilemap: TileMap, at: Bounds) -> None:
    """Makes sure that every cell is 0 or a known tile, so that no later code has to."""
    used = set(chain.from_iterable(rows))
    odd = {cell for cell in used if cell and cell & TILE_ID not in tilemap.tiles}
    for y, row in enumerate(rows):
        if not odd or odd.isdisjoint(row):
            continue
        for x, cell in enumerate(row):
            if cell in odd and cell & TILE_ID:
                cause = f"no tileset has the tile {cell & TILE_ID} at {x + at.left}, {y + at.top}"
                raise layer.problem(f"{cause}; paint over it in Tiled, or add its tileset")
            if cell in odd:
                row[x] = 0  # it has a flip bit set but no tile, so it is empty
    check_cover(layer, rows, tilemap, used - odd - {0})


def check_cover(layer: Entry, rows: list[list[int]], tilemap: TileMap, used: set[int]) -> None:
    """Refuses a layer with so many oversized tiles that painting it would take hours."""
    cell_pixels = tilemap.tile_width * tilemap.tile_height
    covers = {}
    for cell in used:
        tile = tilemap.tiles[cell & TILE_ID]
        pixels = int(tile.area.width * tile.area.height)
        if pixels > cell_pixels and not tile.fits_grid:
            covers[cell] = pixels // cell_pixels
    if covers:
        counts = Counter(chain.from_iterable(rows))
        layer.spend(limits.COVER, sum(counts[cell] * cover for cell, cover in covers.items()))
