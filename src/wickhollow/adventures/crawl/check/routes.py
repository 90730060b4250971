"""Follows every way from the first floor, carrying along what is sure to be had.

Stairs may branch and loop, and a key may be spent here or there. So a floor is walked once for each
different `Arrival`, and the dungeon passes only if every one of them can still lead to a win.
"""

from collections import Counter
from dataclasses import replace
from functools import cache, partial

from wickhollow.adventures.crawl import map_objects
from wickhollow.adventures.crawl.check.causes import as_problems, explain, missing_keys, where
from wickhollow.adventures.crawl.check.walk import Arrival, Walk, Weapons, best_blow, is_exit
from wickhollow.adventures.crawl.map_objects import class_of
from wickhollow.adventures.crawl.rules.content import Content, FloorPlan, Item, Prop
from wickhollow.adventures.crawl.rules.floors import new_game
from wickhollow.adventures.crawl.rules.gear import BARE_HANDS
from wickhollow.adventures.crawl.rules.grid import Tile
from wickhollow.adventures.crawl.rules.state import Hero
from wickhollow.core.adventure import Setup
from wickhollow.core.problems import Caution, Problem

MOST_WALKS = 2000


def find_dead_ends(content: Content) -> list[Problem]:
    first = content.floors.get(content.first_floor)
    if first is None:  # it could not be read, and that has been said
        return []
    hero, routes = new_game(content, Setup(seed=0)).hero, Routes(content)
    weapons = frozenset(it for it in (BARE_HANDS, *hero.slots) if it and it.kind in content.weapons)
    routes.follow([Arrival(content.first_floor, first.start, weapons, tuple(hero.keys))])
    problems = []
    while stuck := routes.next_stuck():
        walk, wanted = stuck
        problems += explain(walk, wanted)
        routes.follow(routes.onward(walk))
    problems += routes.floors_without_exit() + routes.endless_loops() + lost_keys(content, hero)
    if len(routes.walks) == MOST_WALKS:
        cause = f"check tried only {MOST_WALKS} of the ways through the dungeon"
        problems.append(Caution(f"{cause}; try the rest with simulate", first.tilemap.file))
    return list({problem.args: problem for problem in problems}.values())


class Routes:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.walks: dict[Arrival, Walk] = {}
        self.lucky_walks: dict[Arrival, Walk] = {}  # on floors where luck makes a difference
        self.arsenals: dict[tuple[float, ...], Weapons] = {}
        self.explained: set[Walk] = set()
        self.reach_of = cache(partial(reach_of, content))
        self.floors_beyond = cache(self.find_floors_beyond)

    def follow(self, arrivals: list[Arrival]) -> None:
        for arrival in arrivals:  # the list grows as ways are found
            if arrival in self.walks or len(self.walks) == MOST_WALKS:
                continue
            walk = self.walks[arrival] = Walk(self.content, arrival)
            if arrival.tile not in walk.floor.walkable:  # already reported: assume the best
                walk.do(walk.left())
                walk.exits = [prop for prop in walk.plan.props.values() if prop.is_exit]
            arrivals += self.onward(walk.go_on())
            has_luck = walk.plan.chances or any(prop.wants for prop in walk.plan.props.values())
            if has_luck and not walk.choices():
                # A way that only luck opens never counts as a way to win, but it can be a trap.
                lucky = self.lucky_walks[arrival] = Walk(self.content, arrival, lucky=True).go_on()
                for exit in lucky.exits:
                    if exit not in walk.exits and exit.wants not in self.content.keys:
                        arrivals += self.through(lucky, exit)

    def onward(self, walk: Walk) -> list[Arrival]:
        choices = walk.choices()
        arrivals = [self.after(walk, choice) for choice in choices]
        for exit in walk.exits:
            # A player who cannot come back is taken to have spent what could be spent.
            can_return = not exit.to or walk.file in self.floors_beyond(exit.to)
            if can_return or not any(choice.wants for choice in choices):
                arrivals += self.through(walk, exit)
        return arrivals

    def after(self, walk: Walk, choice: Prop) -> Arrival:
        now = self.moved(walk, walk.file, walk.arrival.tile, walk.floor.done | {choice.id})
        keys = Counter(now.keys) + Counter(it.kind for it in walk.finds(choice, self.content.keys))
        weapons = self.stand_in(now.weapons.union(walk.finds(choice, self.content.weapons)))
        left = sorted((keys - Counter([choice.wants])).elements())
        return replace(now, weapons=weapons, keys=tuple(left))

    def through(self, walk: Walk, exit: Prop) -> list[Arrival]:
        done = walk.floor.done
        if exit.landing:  # a player may step through early, and leave a lever or the like undone
            skipped = walk.openers - lasting(walk) - set(exit.openers)
            skipped -= {id for file, id in walk.arrival.deeds if file == walk.file}
            return [self.moved(walk, walk.file, exit.landing, it) for it in (done, done - skipped)]
        below = self.content.floors.get(exit.to)
        return [self.moved(walk, exit.to, below.arrival(exit.arrive), done)] if below else []

    def moved(self, walk: Walk, file: str, tile: Tile, done: set[int]) -> Arrival:
        """What cannot matter again is forgotten, so that different ways come out the same."""
        mattering = (walk.openers | lasting(walk)).intersection(done, walk.things)
        deeds = walk.arrival.deeds.union((walk.file, id) for id in mattering)
        deeds = frozenset(deed for deed in deeds if deed[0] in self.floors_beyond(file))
        keys = tuple(sorted(walk.keys.elements()))
        return Arrival(file, tile, self.stand_in(walk.weapons), keys, deeds)

    def stand_in(self, weapons: Weapons) -> Weapons:
        """The first set of weapons that could do just what these can. That keeps the routes few."""
        return self.arsenals.setdefault(self.reach_of(weapons), weapons)

    def find_floors_beyond(self, file: str) -> set[str]:
        """That floor, and all that stairs lead to from there."""
        files = [file]
        for plan in map(self.content.floors.get, files):  # the list grows
            files += {prop.to for prop in plan.props.values()}.difference(files) if plan else []
        return set(files)

    def next_stuck(self) -> tuple[Walk, set[int]] | None:
        """A walk that needs explaining, and the ids of the locks and exits that it should pass.

        With no way on, that is all of them. Otherwise the hero may come back with a better
        weapon or better luck, so only those count that no walk of this floor has passed.
        """
        never: dict[str, set[int]] = {}
        for walk in (*self.walks.values(), *self.lucky_walks.values()):
            never[walk.file] = unpassed(walk) & never.get(walk.file, set(walk.things))
        stuck = [(it, unpassed(it)) for it in self.walks.values() if not (it.exits or it.choices())]
        fullest = [
            self.lucky_walks.get(at, it) for at, it in self.walks.items() if not it.choices()
        ]
        short = [(walk, never[walk.file]) for walk in fullest]
        for walk, wanted in stuck + short:
            if wanted and walk not in self.explained:
                self.explained.add(walk)
                return walk, wanted
        return None

    def floors_without_exit(self) -> list[Problem]:
        cause = (
            "has no way out; add an object of the class 'stairs', or a chest with 'final' ticked"
        )
        return [
            Problem(cause, plan.tilemap.file)
            for plan in self.content.floors.values()
            if was_read_whole(plan)
            and not any(it.is_exit and not it.landing for it in plan.props.values())
        ]

    def endless_loops(self) -> list[Problem]:
        """Works backward from the walks that end the run. Any that are left go round for ever."""
        onward = {arrival: self.onward(walk) for arrival, walk in self.walks.items()}
        endless = [it for it, walk in self.walks.items() if onward[it] and not self.ends(walk)]
        while leaving := {it for it in endless if not set(endless).issuperset(onward[it])}:
            endless = [arrival for arrival in endless if arrival not in leaving]
        if not endless:
            return []
        trail = [endless[0]]
        while (following := onward[trail[-1]][0]) not in trail:
            trail.append(following)
        loop = [self.walks[arrival] for arrival in trail[trail.index(following) :]]
        if blamed := [it for walk in loop for it in as_problems(walk, missing_keys(walk))]:
            return blamed
        walk, files = loop[-1], " > ".join(it.file for it in [*loop, loop[0]])
        what = "this portal closes" if walk.exits[0].landing else "these stairs close"
        cause = f"{what} a loop with no way to win ({files})"
        fix = "add a sure way on, empty the 'to' of some stairs, or tick 'final' on a chest"
        return [Problem(f"{cause}; {fix}", walk.plan.tilemap.file, where(walk, walk.exits[0]))]

    def ends(self, walk: Walk) -> bool:
        return any(not exit.landing and exit.to not in self.content.floors for exit in walk.exits)


def lasting(walk: Walk) -> set[int]:
    """The things that cannot simply be done again on a later walk."""
    props = [id for id, prop in walk.plan.props.items() if prop.wants or prop.kind.is_secret]
    return {*props, *(id for id, it in walk.things.items() if walk.finds(it, walk.content.keys))}


def lost_keys(content: Content, hero: Hero) -> list[Problem]:
    plans = content.floors.values()
    loot = [it.loot for plan in plans for it in plan.props.values()]
    loot += [it.loot for plan in plans for it in plan.monsters.values()]
    items = [item for it in loot for item in (*it.always, *it.one_of, *dict(it.maybe))]
    items += [it.item for plan in plans for it in plan.items.values()]
    findable = {"", *hero.keys, *(item.kind for item in (*items, *hero.slots) if item)}
    cause = "it wants the {}, and there is none in the dungeon; place one as an item or as loot"
    return [
        Caution(cause.format(prop.wants), plan.tilemap.file, map_objects.where(plan, prop.id))
        for plan in plans
        for prop in plan.props.values()
        if prop.wants not in findable
    ]


def unpassed(walk: Walk) -> set[int]:
    exits = {thing.id for thing in walk.things.values() if is_exit(thing)}
    return {lock.id for lock in walk.locks()} | (exits - {exit.id for exit in walk.exits})


def reach_of(content: Content, weapons: Weapons) -> tuple[float, ...]:
    """From how far these can hurt each kind of monster. That is all that a walk asks of them."""

    def reach(weapon: Item, defense: int) -> float:
        return content.weapons[weapon.kind].range if best_blow(weapon, defense, content) else 0

    kinds = content.monsters.values()
    return tuple(max(reach(weapon, kind.defense) for weapon in weapons) for kind in kinds)


def was_read_whole(plan: FloorPlan) -> bool:
    """An object that was too faulty to read may have been the stairs."""
    read = {*plan.props, *plan.monsters, *plan.items}
    harmless = ("", "start", "light", "monster", "item")
    return all(it.id in read or class_of(it) in harmless for it in plan.tilemap.objects)
