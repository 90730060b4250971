"""Lays out the tileset.

Floors refer to tiles by their place on the sheet, so a tile must never move. Each group starts on
a row of its own with room to spare: add new tiles at the end of a group, or on a free row.
"""

from art.crawl.tiles import cellar, clutter, crypt, ground, hall, walls, water
from art.crawl.tiles.blobs import EAST, MIDDLE, NORTH, SHAPES, SOUTH, WEST, Joins
from art.crawl.tiles.brush import Blocks, Piece
from art.crawl.tiles.tileset import COLUMNS, Tile, Tileset
from art.tools.sheets import PACKAGE

FILE = PACKAGE / "adventures" / "crawl" / "content" / "floors" / "dungeon.tsx"

FIRST_ROWS = {
    "floors": 0,
    "litter": 3,
    "hangings": 4,
    "paths": 5,
    "cellar": 6,
    "crypt": 9,
    "hall": 12,
    "walls": 18,
    "spreads": 24,
    "water": 32,
}
TERRAIN = 2 * COLUMNS  # the room for a terrain: its 47 shapes, then variants
RARE = 0.15
MIDDLES: list[tuple[Joins, int]] = [(MIDDLE, seed) for seed in range(1, 6)]
SHAPES_AND_SEEDS = [(joins, seed) for seed, joins in enumerate(SHAPES, 10)] + MIDDLES
LONG_FACE = frozenset(side for side in MIDDLE if side[1] < 1)
THIN_FACE = frozenset((EAST, WEST))


def _add_floors(tileset: Tileset) -> None:
    for place, (name, pictures) in enumerate(ground.floors().items()):
        first = FIRST_ROWS["floors"] * COLUMNS + place * ground.VARIANTS
        whole = ground.VARIANTS - len(ground.CRACKS)
        tiles = [Tile(p, probability=1 if n < whole else RARE) for n, p in enumerate(pictures)]
        tileset.named[name] = [[tileset.put(n, tile) for n, tile in enumerate(tiles, first)]]


def _add_walls(tileset: Tileset) -> None:
    for place, (name, look) in enumerate(walls.looks().items()):
        tiles = [(joins, Tile(walls.wall(look, joins))) for joins in SHAPES]
        for joins in (LONG_FACE, THIN_FACE):
            for face in range(1, len(look.faces)):
                often = 1 if face < look.plain_faces else RARE
                tiles.append((joins, Tile(walls.wall(look, joins, face), probability=often)))
        tiles += [(MIDDLE, Tile(walls.rock(seed), probability=RARE)) for seed in range(4)]
        first = FIRST_ROWS["walls"] * COLUMNS + place * TERRAIN
        for number, (joins, tile) in enumerate(tiles, first):
            tileset.put_terrain(f"{name} walls", joins, number, tile)


def _add_spreads(tileset: Tileset) -> None:
    for place, draw in enumerate((ground.earth, ground.straw, ground.moss, ground.carpet)):
        first = FIRST_ROWS["spreads"] * COLUMNS + place * TERRAIN
        shapes = SHAPES_AND_SEEDS[: len(SHAPES)] if draw is ground.carpet else SHAPES_AND_SEEDS
        for number, (joins, seed) in enumerate(shapes, first):
            tileset.put_terrain(draw.__name__, joins, number, Tile(draw(joins, seed)))


def _add_water(tileset: Tileset) -> None:
    """Each kind of water is followed by the later frames of its animation."""
    for place, draw in enumerate((water.shallow, water.deep)):
        blocks: Blocks = "feet" if draw is water.deep else "nothing"
        first = FIRST_ROWS["water"] * COLUMNS + place * water.FRAMES * TERRAIN
        for number, (joins, seed) in enumerate(SHAPES_AND_SEEDS, first):
            frames = [number + frame * TERRAIN for frame in range(water.FRAMES)]
            tile = Tile(draw(joins, 0, seed), blocks, frames=frames)
            tileset.put_terrain(f"{draw.__name__} water", joins, number, tile)
            for frame in range(1, water.FRAMES):
                tileset.put(frames[frame], Tile(draw(joins, frame, seed), blocks))


def laid_out() -> Tileset:
    tileset = Tileset()
    paths = {
        "bridge_north_south": Piece(ground.bridge(north_south=True)),
        "bridge_east_west": Piece(ground.bridge(north_south=False)),
        "stone_steps": Piece(ground.steps("tmsd")),
        "carpet_steps": Piece(ground.steps("rRqx")),
        "beam_north": Piece(ground.beam(NORTH)),
        "beam_east": Piece(ground.beam(EAST)),
        "beam_south": Piece(ground.beam(SOUTH)),
        "beam_west": Piece(ground.beam(WEST)),
    }
    for group, pieces in (
        ("litter", clutter.litter()),
        ("hangings", clutter.hangings()),
        ("paths", paths),
        ("cellar", cellar.pieces()),
        ("crypt", crypt.pieces()),
        ("hall", hall.pieces()),
    ):
        tileset.put_pieces(FIRST_ROWS[group], pieces)
    for add in (_add_floors, _add_walls, _add_spreads, _add_water):
        add(tileset)
    return tileset


def build() -> None:
    laid_out().save(FILE)
