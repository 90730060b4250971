"""Says why a walk got stuck.

Each fault is then treated as mended and the walk goes on. So one fault is reported once, however
much lies behind it, and it hides none that come later.
"""

import math
from dataclasses import replace

from wickhollow.adventures.crawl import map_objects
from wickhollow.adventures.crawl.check.walk import Placed, Walk, best_blow, is_exit
from wickhollow.adventures.crawl.rules.content import PlacedMonster, Prop
from wickhollow.adventures.crawl.rules.doors import is_locked
from wickhollow.adventures.crawl.rules.props import KINDS
from wickhollow.core.problems import MOST_PROBLEMS, Problem

Fault = tuple[Placed, str]  # the thing to blame, and why
Hold = tuple[Placed, Placed]  # a lock, and an opener that it still waits for

NOT_SURE = "the way on depends on this, and it may not be there; add a way that always is"


def explain(walk: Walk, wanted: set[int]) -> list[Problem]:
    """`wanted` has the ids of the locks that must open and the exits that must be reached."""
    faults: list[Fault] = []
    while len(faults) < MOST_PROBLEMS:
        locks = [lock for lock in walk.locks() if lock.id in wanted]
        found = missing_keys(walk) or (
            lock_faults(walk, locks) if locks else rooted_monsters(walk, wanted)
        )
        if not found:
            break
        faults += found
        walk.do(thing for thing, _ in found)
        walk.go_on()
    # A portal leads only to more of this floor, so the ways off the floor are named first.
    missed = missed_exits(walk, wanted)
    for exit in [it for it in missed if not it.landing] or missed:
        why = f"the hero cannot reach the {noun(exit)}; {way_to(walk, exit)}"
        faults.append((exit, NOT_SURE if walk.is_at_hand(exit) else why))
        walk.exits.append(exit)
    return as_problems(walk, faults)


def as_problems(walk: Walk, faults: list[Fault]) -> list[Problem]:
    tile = walk.arrival.tile
    when = "" if tile == walk.plan.start else f"for a hero who arrives at tile {tile}, "
    return [Problem(when + why, walk.plan.tilemap.file, where(walk, it)) for it, why in faults]


def missed_exits(walk: Walk, wanted: set[int]) -> list[Prop]:
    props = walk.plan.props.values()
    return [it for it in props if it.is_exit and it.id in wanted and it not in walk.exits]


def missing_keys(walk: Walk) -> list[Fault]:
    """What stands in the way for want of a key or of luck, or would have opened something."""
    faults: list[Fault] = []
    for prop in walk.left():
        if isinstance(prop, Prop) and walk.is_ready(prop) and not walk.lucky:
            matters = prop.kind.gives_way or prop.is_exit or prop.id in walk.openers
            if prop.kind.is_secret and not walk.is_sure(prop):
                faults.append((prop, NOT_SURE))
            elif prop.wants and not walk.keys[prop.wants] and matters:
                cause = f"it wants the {prop.wants}, but the hero is not sure to have one by then"
                fix = "put one on the way for each lock that it could be spent on"
                if prop.wants not in walk.content.keys:
                    fix = "only keys count, as all else can be used up: add it to [keys] instead"
                faults.append((prop, f"{cause}; {fix}"))
    return faults


def lock_faults(walk: Walk, locks: list[Placed]) -> list[Fault]:
    """The plainest kind of fault comes first, as the others may only follow from it."""
    holds = holds_on(walk, [lock for lock in locks if walk.is_at_hand(lock)] or locks)
    free = unlocked(walk, but=None)
    for find in (walled_off, behind_its_own_door, too_tough):
        faults = [
            (opener, why) for lock, opener in holds if (why := find(walk, free, lock, opener))
        ]
        if faults:
            return faults
    lock, opener = holds[0]
    ring = " and ".join(dict.fromkeys(name(walk, other) for other, _ in holds))
    cause = (
        f"it opens {name(walk, lock)}, but cannot be done first, because locks wait on each other"
    )
    return [(opener, f"{cause}: {ring}; move one of their openers, or empty its 'opens'")]


def holds_on(walk: Walk, locks: list[Placed]) -> list[Hold]:
    """What these locks wait for. If one of those is locked too, what that waits for as well."""
    holds, locks = [], list(locks)
    for lock in locks:  # the list grows
        for opener in (walk.things[id] for id in lock.openers if id not in walk.floor.done):
            holds.append((lock, opener))
            if is_locked(walk.floor, opener) and opener not in locks:
                locks.append(opener)
    return holds


def unlocked(walk: Walk, but: Placed | None) -> Walk:
    """The same floor, if every lock but one were open and no monster stood in the way."""
    other = Walk(walk.content, replace(walk.arrival, weapons=walk.weapons), lucky=True)
    doors = [lock for lock in other.locks() if is_door(lock) and lock != but]
    rooted = [it for it in other.left() if is_rooted(other, it) and it.id not in walk.openers]
    other.do([*doors, *rooted])
    if but:
        del other.things[but.id]
    return other.go_on()


def is_door(thing: Placed) -> bool:
    return isinstance(thing, Prop) and thing.kind.gives_way


def is_rooted(walk: Walk, thing: Placed) -> bool:
    return isinstance(thing, PlacedMonster) and walk.is_in_the_way(thing)


# The kinds of fault. Each gives its message, or "" if that is not the trouble.


def walled_off(walk: Walk, free: Walk, lock: Placed, opener: Placed) -> str:
    if is_exit(opener):
        return f"it opens {name(walk, lock)}, but looting it ends the game; remove 'opens'"
    if free.can_get_at(opener):
        return ""
    return f"it opens {name(walk, lock)}, but the hero cannot reach it; {way_to(free, opener)}"


def behind_its_own_door(walk: Walk, _free: Walk, lock: Placed, opener: Placed) -> str:
    if not is_door(lock) or walk.can_get_at(opener):
        return ""
    if unlocked(walk, but=lock).can_get_at(opener):
        return ""
    return f"it opens {name(walk, lock)}, but lies behind that door; move it to the near side"


def too_tough(walk: Walk, _free: Walk, lock: Placed, opener: Placed) -> str:
    if not isinstance(opener, PlacedMonster) or is_locked(walk.floor, opener):
        return ""
    if not walk.can_get_at(opener):
        return ""
    wanted = weapon_wanted(walk, opener)
    if opener.id in walk.plan.props:  # a walk takes each stage of a boss as a monster
        return f"this stage waits for the {opener.kind} to be hurt, but {wanted}"
    return f"the {opener.kind} holds {name(walk, lock)}, but {wanted}"


def rooted_monsters(walk: Walk, wanted: set[int]) -> list[Fault]:
    missed = missed_exits(walk, wanted)
    if not (missed and any(map(unlocked(walk, but=None).can_get_at, missed))):
        return []
    return [
        (it, f"the {it.kind} has no speed and blocks the way, but {weapon_wanted(walk, it)}")
        for it in walk.left()
        if isinstance(it, PlacedMonster) and is_rooted(walk, it) and walk.is_at_hand(it)
    ]


# Words


def weapon_wanted(walk: Walk, monster: PlacedMonster) -> str:
    if any(walk.weapons_that_hurt(monster)):
        cause = "no weapon that is sure to be found by then can both hurt it and reach it"
        return f"{cause}; put a ranged weapon on the way, or make a path to it"
    content = walk.content
    best = max(sorted(walk.weapons, key=str), key=lambda weapon: best_blow(weapon, 0, content))
    most, defense = best_blow(best, 0, content), content.monsters[monster.kind].defense
    return (
        f"no weapon that is sure to be found by then can hurt it: its defense is {defense}, and"
        f" the best blow ({best}) is {most}; put a weapon that hits for {defense + 1} on the way"
    )


def way_to(walk: Walk, thing: Placed) -> str:
    nearest = min(walk.reached, key=lambda tile: math.dist(tile, thing.tile))
    *others, last = [kind.name for kind in KINDS if kind.blocks_walking and not kind.gives_way]
    blockers = f"walls and solid tiles block, as does any {', '.join(others)} or {last}"
    return f"make a way from tile {nearest}: {blockers}"


def where(walk: Walk, thing: Placed) -> str:
    return map_objects.where(walk.plan, thing.id)


def noun(thing: Placed) -> str:
    if isinstance(thing, Prop):
        return thing.kind.name
    return thing.kind if isinstance(thing, PlacedMonster) else thing.item.kind


def name(walk: Walk, lock: Placed) -> str:
    return f"the {noun(walk.plan.props.get(lock.id, lock))} ({where(walk, lock)})"
