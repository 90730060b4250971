"""Follows every staircase from the first floor, carrying along the weapons that are sure to be had.

Stairs may branch and loop, so a floor is walked once for each set of weapons that can arrive there.
"""

from wickhollow.adventures.crawl.check.causes import explain, where
from wickhollow.adventures.crawl.check.walk import Walk, Weapons, best_blow, is_exit
from wickhollow.adventures.crawl.levels import class_of
from wickhollow.adventures.crawl.rules.content import Content, FloorPlan, Item
from wickhollow.adventures.crawl.rules.gear import BARE_HANDS
from wickhollow.core.problems import Problem

Arrival = tuple[str, Weapons]  # a floor's file, and the weapons in the hero's hands


def find_dead_ends(content: Content) -> list[Problem]:
    if content.first_floor not in content.floors:  # it could not be read, and that has been said
        return []
    routes = Routes(content)
    weapons = [item for item in content.starting_gear if item.kind in content.weapons]
    routes.follow((content.first_floor, frozenset([BARE_HANDS, *weapons])))
    problems = []
    while stuck := routes.next_stuck():
        walk, wanted = stuck
        problems += explain(walk, wanted)
        for arrival in routes.onward(walk):
            routes.follow(arrival)
    return problems + routes.floors_without_exit() + routes.endless_loops()


class Routes:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.walks: dict[Arrival, Walk] = {}
        self.explained: set[Walk] = set()

    def follow(self, first: Arrival) -> None:
        arrivals = [first]
        for arrival in arrivals:  # the list grows as stairs are found
            if arrival not in self.walks:
                walk = self.walks[arrival] = Walk(self.content, *arrival)
                if walk.plan.start not in walk.floor.walkable:  # already reported: assume the best
                    walk.do(walk.left())
                    walk.exits = {it.id: walk.weapons for it in walk.things.values() if is_exit(it)}
                arrivals += self.onward(walk.go_on())

    def onward(self, walk: Walk) -> list[Arrival]:
        return [
            (walk.plan.props[id].to, worth_keeping(weapons, self.content))
            for id, weapons in walk.exits.items()
            if walk.plan.props[id].to in self.content.floors
        ]

    def next_stuck(self) -> tuple[Walk, set[int]] | None:
        """A walk that needs explaining, and the ids of the locks and exits that it should pass.

        With no way out, that is all of them. Otherwise the hero may come back with a better
        weapon, so only those count that no walk of this floor has passed.
        """
        for walk in sorted(self.walks.values(), key=lambda walk: bool(walk.exits)):
            wanted = unpassed(walk)
            if walk.exits:
                wanted.intersection_update(*map(unpassed, self.walks_of(walk.file)))
            if wanted and walk not in self.explained:
                self.explained.add(walk)
                return walk, wanted
        return None

    def walks_of(self, file: str) -> list[Walk]:
        return [walk for walk in self.walks.values() if walk.file == file]

    def floors_without_exit(self) -> list[Problem]:
        cause = (
            "has no way out; add an object of the class 'stairs', or a chest with 'final' ticked"
        )
        return [
            Problem(cause, plan.tilemap.file)
            for plan in self.content.floors.values()
            if was_read_whole(plan) and not any(map(is_exit, plan.props.values()))
        ]

    def endless_loops(self) -> list[Problem]:
        """Works backward from the walks that end the run. Any that are left go round for ever."""
        onward = {arrival: self.onward(walk) for arrival, walk in self.walks.items()}
        endless = [it for it, walk in self.walks.items() if 0 < len(walk.exits) == len(onward[it])]
        while leaving := [it for it in endless if not set(endless).issuperset(onward[it])]:
            endless = [arrival for arrival in endless if arrival not in leaving]
        if not endless:
            return []
        trail = [endless[0]]
        while (following := onward[trail[-1]][0]) not in trail:
            trail.append(following)
        loop = " > ".join(file for file, _ in [*trail[trail.index(following) :], following])
        walk = self.walks[trail[-1]]
        cause = f"these stairs close a loop with no way to win ({loop})"
        fix = "empty the 'to' of some stairs, or tick 'final' on a chest"
        stairs = where(walk, walk.things[next(iter(walk.exits))])
        return [Problem(f"{cause}; {fix}", walk.plan.tilemap.file, stairs)]


def unpassed(walk: Walk) -> set[int]:
    exits = {thing.id for thing in walk.things.values() if is_exit(thing)}
    return {lock.id for lock in walk.locks()} | (exits - set(walk.exits))


def worth_keeping(weapons: Weapons, content: Content) -> Weapons:
    """Only those that no other beats in both range and force. That keeps the routes few."""

    def merits(weapon: Item) -> tuple[float, int, str]:
        return content.weapons[weapon.kind].range, force(weapon), str(weapon)

    def force(weapon: Item) -> int:
        return best_blow(weapon, 0, content)

    kept: list[Item] = []
    for weapon in sorted(weapons, key=merits, reverse=True):
        if not kept or force(weapon) > force(kept[-1]):
            kept.append(weapon)
    return frozenset(kept)


def was_read_whole(plan: FloorPlan) -> bool:
    """An object that was too faulty to read may have been the stairs."""
    read = {*plan.props, *plan.monsters, *plan.items}
    harmless = ("", "start", "light", "monster", "item")
    return all(it.id in read or class_of(it) in harmless for it in plan.tilemap.objects)
