"""One floor of the dungeon, read from a file that Tiled saved. It never draws anything."""

import json
import sys
from dataclasses import dataclass
from typing import Any

import pyray as rl

from items import Item
from monsters import Monster, find_species
from resources import ASSETS

TILE = 16  # pixels along each side of a tile
BODY = 4  # pixels from the middle of a creature's feet to their edge

# The props, in the order of their rows in props.png.
DOORS = ["door", "side door"]
CHESTS = ["chest", "final chest"]
PROPS = [*DOORS, *CHESTS, "barrel", "sign", "start", "trigger", "stairs", "torch", "brazier"]
SOLID = [*DOORS, *CHESTS, "barrel"]  # these block the way until they are opened


def square_at(x: float, y: float) -> tuple[int, int]:
    """The column and the row of the tile under a point."""
    return int(x // TILE), int(y // TILE)


def read_name(thing: dict[str, Any]) -> str:
    return str(thing["name"]).strip().lower()


def read_middle(thing: dict[str, Any]) -> rl.Vector2:
    return rl.Vector2(thing["x"] + thing["width"] / 2, thing["y"] + thing["height"] / 2)


def read_property(thing: dict[str, Any], name: str, default: Any) -> Any:
    for entry in thing.get("properties", []):
        if read_name(entry) == name:
            return entry["value"]
    return default


class Prop:
    """Something that stands on the map: a chest, a door, a sign."""

    def __init__(self, thing: dict[str, Any]) -> None:
        self.name = read_name(thing)
        if self.name not in PROPS:
            raise ValueError(f"There is no prop called {self.name!r}. Try one of {PROPS}")
        self.position = read_middle(thing)
        self.square = square_at(self.position.x, self.position.y)
        self.done = False
        self.done_at = 0.0
        self.text: str = read_property(thing, "text", "")
        self.loot: str = read_property(thing, "loot", "poor")
        self.id: int = thing["id"]
        self.opens: int = read_property(thing, "opens", 0)  # the id of the prop that it unlocks
        self.area = rl.Rectangle(thing["x"], thing["y"], thing["width"], thing["height"])


@dataclass
class Drop:
    """An item that is lying on the floor."""

    item: Item
    position: rl.Vector2


class Level:
    def __init__(self, number: int) -> None:
        file = ASSETS / "floors" / f"floor_{number}.json"
        try:
            data = json.loads(file.read_bytes())
        except ValueError as error:
            sys.exit(f"{file} is damaged. {error}")
        self.number = number
        self.columns: int = data["width"]
        self.rows: int = data["height"]
        self.layers: list[list[int]] = []
        self.open_squares: set[tuple[int, int]] = set()
        self.props: list[Prop] = []
        self.drops: list[Drop] = []
        self.monsters: list[Monster] = []
        for layer in data["layers"]:
            if layer["type"] == "tilelayer":
                self.layers.append(layer["data"])
            if read_name(layer) == "walls":
                for index, tile in enumerate(layer["data"]):
                    if tile == 0:
                        self.open_squares.add((index % self.columns, index // self.columns))
            if read_name(layer) == "props":
                for thing in layer["objects"]:
                    self.props.append(Prop(thing))
            if read_name(layer) == "monsters":
                for thing in layer["objects"]:
                    species = find_species(read_name(thing))
                    opens = read_property(thing, "opens", 0)
                    self.monsters.append(Monster(species, read_middle(thing), opens))
        for prop in self.props:
            if prop.name in SOLID:
                self.open_squares.discard(prop.square)

    def start(self) -> rl.Vector2:
        for prop in self.props:
            if prop.name == "start":
                if not self.has_room(prop.position.x, prop.position.y):
                    raise ValueError("The start is in a wall, or no layer is named 'walls'")
                return prop.position
        raise ValueError(f"Floor {self.number} needs a prop called 'start'")

    def has_room(self, x: float, y: float) -> bool:
        """Could a creature stand here? It could if all four corners of its feet are clear."""
        for corner_x in (x - BODY, x + BODY):
            for corner_y in (y - BODY, y + BODY):
                if square_at(corner_x, corner_y) not in self.open_squares:
                    return False
        return True

    def is_clear_between(self, point: rl.Vector2, end: rl.Vector2) -> bool:
        """Creeps along the straight line from one point to another, feeling for a wall."""
        while rl.vector2_distance(point, end) > 0:
            point = rl.vector2_move_towards(point, end, BODY)
            if square_at(point.x, point.y) not in self.open_squares:
                return False
        return True

    def living_monsters(self) -> list[Monster]:
        return [monster for monster in self.monsters if monster.health > 0]

    def is_locked(self, prop: Prop) -> bool:
        locked_ids = [other.opens for other in self.props if not other.done]
        locked_ids += [monster.opens for monster in self.living_monsters()]
        return prop.id in locked_ids
