"""Tests draw their scene as a few lines of ASCII, which go through the same reader as any map."""

import textwrap
from dataclasses import replace
from functools import cache
from pathlib import Path

from wickhollow.adventures.crawl.item_names import parse_item
from wickhollow.adventures.crawl.levels import read_floor
from wickhollow.adventures.crawl.load import OUR_CONTENT, GameFile, load_content, load_numbers
from wickhollow.adventures.crawl.rules.content import Luck
from wickhollow.adventures.crawl.rules.events import PropUsed
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.grid import center_of, tile_at
from wickhollow.adventures.crawl.rules.state import ARMOR_SLOT, WEAPON_SLOT
from wickhollow.adventures.crawl.rules.step import step
from wickhollow.core.adventure import Refused, Setup
from wickhollow.core.geometry import Rect
from wickhollow.core.problems import strictly
from wickhollow.core.ticks import ticks
from wickhollow.core.tilemap import Layer, MapObject, Property, Tile, TileMap, packed
from wickhollow.files.content import ContentFolder


def numbers_of(pack):
    def read(problems):
        folder = ContentFolder(OUR_CONTENT, "crawl", pack, problems)
        return load_numbers(folder, folder.read("game.toml", GameFile))

    return strictly(read)


def plan_of(tilemap, content):
    return strictly(read_floor, tilemap, content, "")


NUMBERS = numbers_of(None)

shipped = cache(load_content)


def thing(class_name, **properties):
    """An entry for a scene's legend. `opens` names the letter of the thing that it opens."""
    return class_name, properties


# Besides these, "#" is a wall, "~" deep water, "%" a crate and " " no tile at all.
LEGEND = {
    "@": thing("start"),
    "+": thing("door"),
    "=": thing("door"),
    ">": thing("stairs"),
    "C": thing("chest", loot="Potion"),
    "o": thing("barrel"),
    "?": thing("sign", text="Keep out"),
    "!": thing("item", kind="Potion"),
    "$": thing("item", kind="Monies"),
    "r": thing("monster", kind="Rat"),
    "s": thing("monster", kind="Snek"),
    "g": thing("monster", kind="Ghust"),
    "T": thing("monster", kind="Troll"),
    "t": thing("monster", kind="Tortile"),
    "M": thing("monster", kind="Munk"),
}

POINTERS = ("opens", "closes", "to", "monster", "only_with")
PLAIN, WATER, CRATE = 1, 2, 3
YES = Property("bool", True)
TILES = {
    tile_id: Tile(Path("tiles.png"), Rect(0, 0, 16, 16), properties=properties)
    for tile_id, properties in [
        (PLAIN, {}),
        (WATER, {"solid": YES, "low": YES}),
        (CRATE, {"solid": YES}),
    ]
}


def marks(picture):
    rows = textwrap.dedent(picture).strip("\n").splitlines()
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}


def draw_map(picture, legend=None):
    """An object's id comes from its letter, so it stays the same when a test redraws the map."""
    legend, grid = LEGEND | (legend or {}), marks(picture)
    width, height = (max(tile[axis] for tile in grid) + 1 for axis in (0, 1))

    def layer(name, cells, otherwise):
        row = range(width)
        rows = [[cells.get(grid.get((x, y), " "), otherwise) for x in row] for y in range(height)]
        return Layer(name, packed(rows))

    objects, counts = [], {}
    for (x, y), mark in grid.items():
        if mark in legend:
            class_name, values = legend[mark]
            properties = {
                name: Property("object", ord(value))
                if name.startswith(POINTERS) and len(value) == 1 and not value.isdigit()
                else Property("string", value)
                for name, value in values.items()
            }
            counts[mark] = counts.get(mark, -1) + 1
            id, area = ord(mark) + 1000 * counts[mark], Rect(x * 16, y * 16, 16, 16)
            objects.append(MapObject(id, "", class_name, "rectangle", area, properties))
    layers = [layer("floor", {" ": 0, "~": WATER, "%": CRATE}, PLAIN), layer("walls", {"#": 1}, 0)]
    return TileMap(Path("scene.tmx"), width, height, 16, 16, TILES, layers, objects)


class Scene:
    """A game on a drawn floor. `luck` fixes the luck of every blow; the rest goes to Setup."""

    def __init__(
        self, picture, legend=None, *, weapon=None, armor=None, carrying=(), luck=None, **setup
    ):
        self.content = replace(NUMBERS, floors={}, first_floor="scene.tmx")
        if luck is not None:
            self.content = replace(self.content, luck=Luck(luck, luck))
        self.grid = marks(picture)
        self.draw("scene.tmx", picture, legend)
        self.state = new_game(self.content, Setup(**{"seed": 1} | setup))
        self.hero = self.state.hero
        for slot, name in [*enumerate(carrying), (WEAPON_SLOT, weapon), (ARMOR_SLOT, armor)]:
            self.hero.slots[slot] = name and parse_item(name, self.content)

    def draw(self, file, picture, legend=None):
        self.content.floors[file] = plan_of(draw_map(picture, legend), self.content)

    def retune(self, table, name, **numbers):
        kinds = getattr(self.content, table)
        changed = kinds | {name: replace(kinds[name], **numbers)}
        self.content = replace(self.content, **{table: changed})

    @property
    def floor(self):
        return self.state.floor

    @property
    def hero_tile(self):
        return tile_at(self.hero.position)

    @property
    def backpack(self):
        return [str(item) for item in self.hero.slots[:20] if item]

    @property
    def on_the_ground(self):
        return [str(lying.item) for lying in self.floor.items]

    def tile(self, mark):
        return next(tile for tile, found in self.grid.items() if found == mark)

    def point(self, mark):
        return center_of(self.tile(mark))

    def id(self, mark):
        return ord(mark)

    def monster(self, mark):
        return self.floor.monster(ord(mark))

    def do(self, *commands):
        """One tick."""
        return step(self.state, self.content, list(commands))

    def play(self, seconds, *first, holding=()):
        """`first` is sent once, and `holding` in every tick."""
        events = self.do(*first, *holding)
        for _ in range(ticks(seconds) - 1):
            events += self.do(*holding)
        return events

    def ticks_of(self, kind, seconds, holding=()):
        """The ticks in which an event of that class happens."""
        return [tick for tick in range(ticks(seconds)) if only(kind, self.do(*holding))]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def used(kind, events):
    return [event for event in only(PropUsed, events) if event.prop.kind.name == kind]


def refusals(events):
    return [event.reason for event in only(Refused, events)]
