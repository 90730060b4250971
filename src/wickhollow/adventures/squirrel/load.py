"""Reads the race's content: four TOML files and the board."""

from dataclasses import replace
from pathlib import Path

from wickhollow.adventures.squirrel.boards import read_board
from wickhollow.adventures.squirrel.rules.content import Area, Content, Enemy, Game, Item
from wickhollow.adventures.squirrel.rules.seating import tidy_name
from wickhollow.core.problems import Problem, Problems, strictly
from wickhollow.files.content import ContentFolder
from wickhollow.files.pack_folders import strays
from wickhollow.files.tiled import read_map

OUR_CONTENT = Path(__file__).parent / "content"
ICONS = "squirrel/icons"


def load_content(pack: Path | None = None) -> Content:
    return strictly(read_content, pack)


def read_content(pack: Path | None, problems: Problems) -> Content:
    folder = ContentFolder(OUR_CONTENT, "squirrel", pack, problems)
    enemies = folder.read("enemies.toml", dict[str, Enemy])
    items = folder.read("items.toml", dict[str, Item])
    icons = folder.frames(ICONS)
    for name, item in items.items():
        icon = folder.known("icon", item.icon, icons, "items.toml", f"{name}.icon")
        items[name] = replace(item, icon=icon)
    areas = folder.read("areas.toml", dict[str, Area])
    for name, area in areas.items():
        areas[name] = replace(
            area,
            enemies=[
                folder.known("enemy", typed, enemies, "areas.toml", f"{name}.enemies")
                for typed in area.enemies
            ],
            treasure=[
                folder.known("item", typed, items, "areas.toml", f"{name}.treasure")
                for typed in area.treasure
            ],
        )
    game = folder.read("game.toml", Game)
    guardian = folder.known("enemy", game.guardian, enemies, "game.toml", "guardian")
    game = replace(game, guardian=guardian, names=seat_names(game, folder))
    if not folder.file(game.board).is_file():
        cause = f"there is no map {game.board!r} beside this file; add it, or mend the name"
        raise Problem(cause, folder.file("game.toml"), "board")
    tilemap = read_map(folder.file(game.board))
    problems.add(*tilemap.left_out, *strays(tilemap.files, folder.pack))
    board = read_board(tilemap, list(areas), problems)
    return Content(game, areas, enemies, items, board, tilemap)


def seat_names(game: Game, folder: ContentFolder) -> list[str]:
    names: list[str] = []
    try:
        for typed in game.names:
            names.append(tidy_name(typed, names))
    except ValueError as error:
        folder.report(str(error), "game.toml", "names")
    return names
