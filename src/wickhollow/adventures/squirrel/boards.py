"""Turns a Tiled map into a board: spaces and trails from layers, and places from objects."""

from wickhollow.adventures.squirrel.rules.board import Board, Place, Space
from wickhollow.core.geometry import Vec
from wickhollow.core.names import find_name, no_such, plain, require_name
from wickhollow.core.problems import Problem, Problems
from wickhollow.core.tilemap import TILE_ID, MapObject, Property, TileMap
from wickhollow.files.fonts import check_letters

TILE, COLUMNS, ROWS = 16, 30, 19  # what fits on the screen beside the log and the cards
LONGEST_PLACE_NAME = 24
PLACES = [place.value for place in Place if place is not Place.TRAIL]

Cell = tuple[int, int]


def read_board(tilemap: TileMap, areas: list[str], problems: Problems) -> Board:
    is_too_large = tilemap.width > COLUMNS or tilemap.height > ROWS
    if is_too_large or (tilemap.tile_width, tilemap.tile_height) != (TILE, TILE):
        cause = f"a board has at most {COLUMNS}x{ROWS} tiles, of {TILE} pixels a side; resize it"
        raise Problem(cause, tilemap.file)
    marks, trails = cells_of(tilemap, "spaces"), set(cells_of(tilemap, "trails"))
    board = Board({})
    for cell, tile in marks.items():
        typed = text_of(tilemap.tiles[tile].properties, "area")
        area = find_name(typed, areas)
        if area is None:
            cause = no_such("area", typed, areas) + " (set the property 'area' of its tile)"
            problems.add(Problem(cause, tilemap.file, f"the space at tile {cell}"))
            area = typed
        space = board.spaces[key_of(cell)] = Space(area, Vec(cell[0] + 0.5, cell[1] + 0.5) * TILE)
        space.neighbours = [key_of(end) for end in follow_trails(cell, set(marks), trails)]
    for thing in tilemap.objects:
        where = f"object {thing.id} {thing.name!r}"
        check_letters(thing.name + thing.text, tilemap.file, where, problems)
        try:
            add_place(board, thing, tilemap)
        except ValueError as error:
            problems.add(Problem(str(error), tilemap.file, where))
    check_playable(board, tilemap, problems)
    return board


def key_of(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def text_of(properties: dict[str, Property], name: str) -> str:
    typed = find_name(name, properties)
    return str(properties[typed].value).strip() if typed else ""


def cells_of(tilemap: TileMap, name: str) -> dict[Cell, int]:
    """The tile in each filled cell of the layers of that name."""
    layers = [layer for layer in tilemap.layers if plain(layer.name) == name]
    if not layers:
        raise Problem(f"there is no tile layer named {name!r}; add one", tilemap.file)
    return {
        (x, y): cell & TILE_ID
        for layer in layers
        for y, row in enumerate(layer.rows)
        for x, cell in enumerate(row)
        if cell
    }


def follow_trails(start: Cell, spaces: set[Cell], trails: set[Cell]) -> list[Cell]:
    """The spaces that can be walked to from `start` without crossing another."""
    seen, to_visit = {start}, [start]
    ends: list[Cell] = []
    while to_visit:
        x, y = to_visit.pop()
        for cell in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            if cell not in seen and (cell in spaces or cell in trails):
                seen.add(cell)
                if cell in spaces:
                    ends.append(cell)
                else:
                    to_visit.append(cell)
    return ends


def key_under(thing: MapObject, board: Board) -> str:
    """A picture stands on the space at its foot. Any other shape is on the one at its middle."""
    y = thing.area.bottom - 1 if thing.cell else thing.area.center.y
    cell = (int(thing.area.center.x // TILE), int(y // TILE))
    if key_of(cell) not in board.spaces:
        raise ValueError(f"it stands on tile {cell}, where there is no space; move it onto one")
    return key_of(cell)


def add_place(board: Board, thing: MapObject, tilemap: TileMap) -> None:
    if not thing.class_name.strip():
        return  # only scenery
    kind = require_name("class", thing.class_name, PLACES)
    key = key_under(thing, board)
    space = board.spaces[key]
    if space.place is not Place.TRAIL:
        raise ValueError(f"{space.name} is on the same space; move one of them")
    space.place, space.name = Place(kind), " ".join(thing.name.split()) or kind.title()
    if len(space.name) > LONGEST_PLACE_NAME:
        raise ValueError(f"its name is past the limit of {LONGEST_PLACE_NAME} characters")
    target = text_of(thing.properties, "to")
    if space.place is Place.TUNNEL and target not in ("", "0"):  # Tiled writes 0 for "no object"
        tunnels = {str(one.id): one for one in tilemap.objects if plain(one.class_name) == kind}
        if target not in tunnels or tunnels[target] is thing:
            raise ValueError("'to' must point at another tunnel; give it the type 'object'")
        dig(board, key, key_under(tunnels[target], board))


def dig(board: Board, one_end: str, other_end: str) -> None:
    for here, there in ((one_end, other_end), (other_end, one_end)):
        board.spaces[here].far_end = there
        if there not in board.spaces[here].neighbours:
            board.spaces[here].neighbours.append(there)


def check_playable(board: Board, tilemap: TileMap, problems: Problems) -> None:
    if len(board.all_of(Place.PRINCESS)) != 1 or not board.all_of(Place.START):
        cause = "a board needs exactly one object of class 'princess', and at least one 'start'"
        raise Problem(cause, tilemap.file)
    accounted_for = set(board.explore(board.princess, stop_at_borders=False))
    for key in board.spaces:
        if key not in accounted_for:
            cause = "no trail leads from it to the princess; join it up on the layer 'trails'"
            where = f"the space at tile ({key.replace(',', ', ')})"
            problems.add(Problem(cause, tilemap.file, where))
            accounted_for.update(board.explore(key, stop_at_borders=False))  # once for each island
