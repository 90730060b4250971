"""The board as a graph: spaces, and which of them are next to each other."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from itertools import pairwise

from wickhollow.core.geometry import Vec

Route = list[str]  # the spaces stepped on, in order; the one that it leaves from is not among them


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

    @cached_property
    def princess(self) -> str:
        return self.all_of(Place.PRINCESS)[0]

    @cached_property
    def routes(self) -> dict[str, dict[str, Route]]:
        """`routes[here][there]` is a shortest way, however many turns it takes."""
        return {key: self.explore(key, stop_at_borders=False) for key in self.spaces}

    @cached_property
    def moves(self) -> dict[str, dict[str, Route]]:
        """The same, but only the ways that a single move could take."""
        return {key: self.explore(key, stop_at_borders=True) for key in self.spaces}

    @cached_property
    def borders(self) -> dict[str, dict[str, int]]:
        """How often each of `routes` enters a new area, and so has to stop."""

        def count(way: Route) -> int:
            return sum(self.spaces[a].area != self.spaces[b].area for a, b in pairwise(way))

        return {
            start: {end: count([start, *route]) for end, route in routes.items()}
            for start, routes in self.routes.items()
        }

    def reach(self, start: str, steps: int) -> dict[str, Route]:
        """Where a move of one to `steps` spaces can end, nearest first."""
        return {end: route for end, route in self.moves[start].items() if 0 < len(route) <= steps}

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
