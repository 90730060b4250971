"""Puts a whole map together from its tilesets, tile layers and objects."""

from dataclasses import replace
from pathlib import Path

from wickhollow.core.geometry import Vec
from wickhollow.core.problems import Caution
from wickhollow.core.tilemap import Layer, TileMap, packed
from wickhollow.files import limits
from wickhollow.files.tiled.cells import Patch, read_patches
from wickhollow.files.tiled.entry import Entry
from wickhollow.files.tiled.layers import Bounds, Look, check_cells, flatten, grown, lay_out
from wickhollow.files.tiled.objects import read_object
from wickhollow.files.tiled.properties import read_properties
from wickhollow.files.tiled.sources import Sources
from wickhollow.files.tiled.tilesets import Tilesets

RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
DARK = 64  # of 255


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
        name, cells, properties = layer.text("name", ""), packed(rows), read_properties(layer)
        tilemap.layers.append(
            Layer(name, cells, look.visible, look.opacity, look.offset, look.tint, properties)
        )
    corner = Vec(bounds.left * tile_width, bounds.top * tile_height)
    for kind, layer, look in layers:
        look = replace(look, offset=look.offset - corner)
        entries = layer.children("objects", "object")
        layer.spend(limits.OBJECTS, len(entries))
        tilemap.objects += [read_object(entry, look, tilesets) for entry in entries]
        if look.visible:
            tilemap.left_out += left_out_of(layer, kind, covers_objects=bool(tilemap.objects))
    tilemap.left_out += left_out_of(document, "map")
    tilemap.left_out += [note for it in tilesets.entries for note in left_out_of(it, "tileset")]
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


def left_out_of(entry: Entry, kind: str, covers_objects: bool = False) -> list[Caution]:
    """What can be set on a map, a tileset or a layer, and has no effect in the game."""
    parallax = entry.number("parallaxx", 1), entry.number("parallaxy", 1)
    red, green, blue, _ = entry.color("backgroundcolor") or (0, 0, 0, 0)
    unused = {
        "image layers are not drawn; make the image a tile, and place that as an object": (
            kind == "imagelayer" and entry.text("image", "")
        ),
        "tile layers are drawn under all objects; move it below the object layers": (
            kind == "tilelayer" and covers_objects
        ),
        "its class and properties are not read; set them on tiles or objects": (
            kind != "map" and (entry.values.get("properties") or entry.values.get("class"))
        ),
        "parallax is not used; set its factors to 1": parallax != (1, 1),
        "blend modes are not used; choose Normal": entry.text("mode", "normal") != "normal",
        "the background is always dark; paint tiles there instead": max(red, green, blue) > DARK,
    }
    place = entry.place or f"the {kind}'s properties"
    return [Caution(cause, entry.file, place) for cause, applies in unused.items() if applies]
