"""Where the creature is. It takes a step in its own pattern, rests, and picks the next."""

import math

from wickhollow.adventures.duel.rules.content import CreatureKind, Pattern
from wickhollow.adventures.duel.rules.state import Creature
from wickhollow.core.adventure import forgotten
from wickhollow.core.dice import Dice
from wickhollow.core.geometry import Rect, Vec, clamp, heading
from wickhollow.core.ticks import seconds, ticks

GROUND = 228  # the y of its feet
LEFTMOST, RIGHTMOST = 170, 520
HOP_HEIGHT = 30
SWOOP_HEIGHT = 13
WRIGGLE = 9


def body(creature: Creature, kind: CreatureKind) -> Rect:
    """The box that it stands in. Wings and weapons may stick out: see `combat.touches`."""
    feet = creature.feet
    return Rect(feet.x - kind.width / 2, feet.y - kind.height, kind.width, kind.height)


def is_mirrored(creature: Creature, kind: CreatureKind) -> bool:
    """One that flies looks where it is going."""
    return kind.moves.pattern is Pattern.SWOOP and creature.goal < creature.start


def step_share(creature: Creature, kind: CreatureKind) -> float:
    """How much of its step is done, from 0 to 1. It stays at 1 while it rests."""
    if creature.start == creature.goal:
        return 1
    return min(1, creature.step_age / ticks(kind.moves.travel))


def move_creature(creature: Creature, kind: CreatureKind, dice: Dice, may_set_off: bool) -> None:
    creature.step_age += 1
    if may_set_off and seconds(creature.step_age) >= kind.moves.travel + kind.moves.rest:
        creature.start, creature.step_age = creature.goal, 0
        creature.goal = pick_goal(creature.start, kind.moves.step, dice)
    share = step_share(creature, kind)
    creature.feet = on_the_way(kind.moves.pattern, creature.start, creature.goal, share)


def pick_goal(x: float, longest: float, dice: Dice) -> float:
    step = dice.between(longest / 2, longest) * dice.pick((-1, 1))
    if not LEFTMOST <= x + step <= RIGHTMOST:
        step = -step
    return clamp(x + step, LEFTMOST, RIGHTMOST)


def on_the_way(pattern: Pattern, start: float, goal: float, share: float) -> Vec:
    arch = 4 * share * (1 - share)  # from 0 up to 1 and down again, as a thrown stone goes
    eased = share * share * (3 - 2 * share)  # from 0 to 1, with a gentle start and stop
    match pattern:
        case Pattern.HOP:
            return Vec(start + (goal - start) * share, GROUND - HOP_HEIGHT * arch)
        case Pattern.SLITHER:
            wriggle = WRIGGLE * arch * heading(share * 3 * math.tau).y
            return Vec(start + (goal - start) * eased + wriggle, GROUND)
        case Pattern.BLINK:
            return Vec(start if share < 0.5 else goal, GROUND)
        case Pattern.SWOOP:
            return Vec(start + (goal - start) * eased, GROUND - SWOOP_HEIGHT * arch)
        case _:
            forgotten(pattern)
