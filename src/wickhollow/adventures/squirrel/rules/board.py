"""The board as a graph: spaces, and which of them are next to each other."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import pairwise

from wickhollow.core.geometry import Vec

Route = list[str]  # the spaces stepped on, in order, without the one where the move began


class Place(Enum):
    """What stands on a space. Each value is also a class of object in Tiled."""

    TRAIL = "trail"
    START = "start"
    BUILDING = "building"
    TUNNEL = "tunnel"
    FOUNTAIN = "fountain"
    PRINCESS = "princess"


@dataclass
class Space:
    area: str
    position: Vec  # its middle, in the map's pixels
    place: Place = Place.TRAIL
    name: str = ""
    neighbours: list[str] = field(default_factory=list)
    far_end: str = ""  # of a tunnel; it is one of the neighbours too

    @property
    def holds_treasure(self) -> bool:
        return self.place in (Place.BUILDING, Place.TUNNEL)


@dataclass
class Board:
    # A space is known by its column and row, such as "15,10", so a save outlasts edits to the map.
    spaces: dict[str, Space]

    def all_of(self, place: Place) -> list[str]:
        return [key for key, space in self.spaces.items() if space.place is place]

    @property
    def princess(self) -> str:
        return self.all_of(Place.PRINCESS)[0]

    @cached_property
    def routes(self) -> dict[str, dict[str, Route]]:
        """`routes[here][there]` is a shortest way, however many turns it takes.

        The board never changes, so `cached_property` works this out once and keeps the answer.
        """
        return {key: self.explore(key, stop_at_borders=False) for key in self.spaces}

    def borders_between(self, start: str, end: str) -> int:
        """How often the shortest way enters a new area, and so has to stop."""
        areas = [self.spaces[key].area for key in [start, *self.routes[start][end]]]
        return sum(area != next_area for area, next_area in pairwise(areas))

    def reach(self, start: str, steps: int) -> dict[str, Route]:
        """Where a move of one to `steps` spaces can end, nearest first."""
        routes = self.explore(start, stop_at_borders=True)
        return {end: route for end, route in routes.items() if 0 < len(route) <= steps}

    def explore(self, start: str, stop_at_borders: bool) -> dict[str, Route]:
        """Breadth-first search: it spreads a step at a time, so the first way found is shortest."""
        found: dict[str, Route] = {start: []}
        frontier = deque([start])
        while frontier:
            key = frontier.popleft()
            space = self.spaces[key]
            ends_move = space.area != self.spaces[start].area or space.place is Place.PRINCESS
            if stop_at_borders and ends_move and key != start:
                continue
            for neighbour in space.neighbours:
                if neighbour not in found:
                    found[neighbour] = [*found[key], neighbour]
                    frontier.append(neighbour)
        return found
