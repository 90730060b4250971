"""Puts a whole map together from its tilesets, tile layers and objects."""

from dataclasses import replace
from pathlib import Path

from wickhollow.core.geometry import Vec
from wickhollow.core.tilemap import Layer, TileMap
from wickhollow.files import limits
from wickhollow.files.tiled.cells import Patch, read_patches
from wickhollow.files.tiled.entry import Entry
from wickhollow.files.tiled.layers import Bounds, Look, check_cells, flatten, grown, lay_out
from wickhollow.files.tiled.objects import read_object
from wickhollow.files.tiled.properties import read_properties
from wickhollow.files.tiled.sources import Sources
from wickhollow.files.tiled.tilesets import Tilesets

RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_map(file: Path) -> TileMap:
    """Reads an orthogonal map in XML or JSON. Whatever is wrong with it raises a `Problem`."""
    sources = Sources()
    document = sources.document(file, "map")
    check_orientation(document)
    tile_width = document.whole("tilewidth", least=1, most=limits.GRID_SIDE)
    tile_height = document.whole("tileheight", least=1, most=limits.GRID_SIDE)
    layers = list(flatten(document, Look()))
    tile_layers = [(layer, look) for kind, layer, look in layers if kind == "tilelayer"]
    read_grid = read_infinite if document.flag("infinite", False) else read_fixed
    bounds, patches = read_grid(document, [layer for layer, _ in tile_layers])
    tilesets = Tilesets(document, sources)

    tilemap = TileMap(
        file, bounds.width, bounds.height, tile_width, tile_height, tilesets.tiles, [], []
    )
    for (layer, look), its_patches in zip(tile_layers, patches, strict=True):
        rows = lay_out(its_patches, bounds)
        check_cells(layer, rows, tilemap, bounds)
        name, properties = layer.text("name", ""), read_properties(layer)
        tilemap.layers.append(
            Layer(name, rows, look.visible, look.opacity, look.offset, look.tint, properties)
        )
    corner = Vec(bounds.left * tile_width, bounds.top * tile_height)
    for kind, layer, look in layers:
        look = replace(look, offset=look.offset - corner)
        entries = layer.children("objects", "object")
        layer.spend(limits.OBJECTS, len(entries))
        tilemap.objects += [read_object(entry, look, tilesets) for entry in entries]
        if look.visible:
            tilemap.left_out += left_out_of(kind, layer)
    tilemap.properties = read_properties(document)
    tilemap.render_order = document.choice("renderorder", RENDER_ORDERS, "right-down")
    tilemap.files = sources.files()
    return tilemap


def check_orientation(document: Entry) -> None:
    orientation = document.text("orientation", "orthogonal").strip().lower()
    if orientation != "orthogonal":
        cause = f"the map is {orientation[:40]!r}, and only orthogonal maps can be read"
        raise document.problem(f"{cause}; in Tiled's Map Properties, set Orientation to Orthogonal")


def read_fixed(document: Entry, layers: list[Entry]) -> tuple[Bounds, list[list[Patch]]]:
    """The map's extent, and the cells of each layer."""
    bounds = Bounds(0, 0, document.whole("width", least=1), document.whole("height", least=1))
    check_size(document, bounds, len(layers))
    for layer in layers:  # one that does not state its size has the map's
        layer.values = {"width": bounds.width, "height": bounds.height} | layer.values
    return bounds, [list(read_patches(layer, infinite=False)) for layer in layers]


def read_infinite(document: Entry, layers: list[Entry]) -> tuple[Bounds, list[list[Patch]]]:
    """An infinite map becomes the box around its tiles, or one empty cell if it has none."""
    bounds = None
    patches: list[list[Patch]] = []
    for layer in layers:
        patches.append([])
        for patch in read_patches(layer, infinite=True):
            patches[-1].append(patch)
            if bounds := grown(bounds, patch):
                check_size(document, bounds, len(layers))
    return bounds or Bounds(0, 0, 1, 1), patches


def check_size(document: Entry, bounds: Bounds, layer_count: int) -> None:
    side = limits.MAP_SIDE
    if max(bounds.width, bounds.height) > side:
        size = f"{bounds.width}x{bounds.height}"
        cause = f"the map reaches {size} tiles, past the limit of {side}x{side}"
        raise document.problem(f"{cause}; make it smaller, or split it into several maps")
    limits.Budget().spend(limits.CELLS, bounds.width * bounds.height * layer_count, document.file)


def left_out_of(kind: str, layer: Entry) -> list[str]:
    """Things that change how a layer looks in Tiled, and have no effect in the game."""
    parallax = layer.number("parallaxx", 1), layer.number("parallaxy", 1)
    unused = {
        "image layers are not drawn": kind == "imagelayer" and layer.text("image", ""),
        "parallax is not used": parallax != (1, 1),
        "blend modes are not used": layer.text("mode", "normal") != "normal",
    }
    return [f"{layer.place}: {note}" for note, applies in unused.items() if applies]
