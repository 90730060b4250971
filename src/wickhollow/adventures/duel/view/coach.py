"""Teaches the duel one line at a time, when it matters, until the player has done the thing.

It works from the state alone, so a continued game goes on teaching where it left off.
"""

from dataclasses import dataclass

from wickhollow.adventures.duel.rules.combat import is_winding_up
from wickhollow.adventures.duel.rules.content import Content, Tool
from wickhollow.adventures.duel.rules.state import Aim, State, kind_of, max_health
from wickhollow.adventures.duel.view import keys
from wickhollow.adventures.duel.view.bar import LOW_HEALTH
from wickhollow.adventures.duel.view.tools import LOOKS
from wickhollow.media.bindings import Action

WARDS_TO_LEARN = 2
GUARDS_TO_LEARN = 2
CATCHES_TO_LEARN = 3
PELLETS_TO_LEARN = 24
LOW_SPELL_POINTS = 0.4  # of the most


@dataclass(frozen=True)
class Lesson:
    text: str
    action: Action | None = None
    tool: Tool | None = None


def take(tool: Tool, text: str) -> Lesson:
    return Lesson(text, LOOKS[tool].key, tool)


def lesson(state: State, content: Content) -> Lesson | None:
    if state.over or state.creature.health == 0:
        return None
    for topic in (ward_now, healing, slant, catcher, ward_ahead, aim):  # the most urgent first
        if found := topic(state, content):
            return found
    return None


def healing(state: State, content: Content) -> Lesson | None:
    hero, blow = state.hero, kind_of(state, content).damage
    low = max(max_health(state.setup, content) * LOW_HEALTH, (blow.min + blow.max) / 2)
    if hero.health > low or hero.spell_points < content.tools.healing.cost:
        return None
    if hero.tool is Tool.HEALING:
        return Lesson(f"Heal {content.tools.healing.heal} now", keys.USE)
    return take(Tool.HEALING, "Your health is low: take Healing")


def ward_now(state: State, content: Content) -> Lesson | None:
    kind = kind_of(state, content)
    element = kind.ward()
    if not element or state.warded >= WARDS_TO_LEARN or not is_winding_up(state.creature, kind):
        return None
    if state.hero.tool is element:
        return Lesson("Ward up! Keep it there until the blow lands")
    return take(element, f"Take {element} now, as a ward!")


def ward_ahead(state: State, content: Content) -> Lesson | None:
    """The first ward is given away. After that, finding each creature's is part of the game."""
    element = kind_of(state, content).ward()
    if not element:
        return None
    if state.warded == 0:
        text = f"It is immune to {element}: with {element} in hand, its blows do half"
        return take(element, text)
    if element not in state.creature.tried and state.hero.tool is not element:
        return Lesson("Try each element. The one that it is immune to is your ward")
    return None


def slant(state: State, content: Content) -> Lesson | None:
    hero, creature = state.hero, state.creature
    if state.guards_broken >= GUARDS_TO_LEARN or not creature.guarding.is_running:
        return None
    if hero.aim is Aim.NORTH:
        key = keys.TURN_RIGHT if hero.tip.x < creature.feet.x else keys.TURN_LEFT
        return Lesson("It guards its front. Turn the wand", key)
    return Lesson("Cast from one side, along an arrow, to break its guard", keys.USE)


def catcher(state: State, content: Content) -> Lesson | None:
    hero = state.hero
    if state.caught >= CATCHES_TO_LEARN:
        return None
    if hero.tool is Tool.CATCHER:
        return Lesson(f"Hold the net under a falling triangle for {content.tools.catcher.gain} SP")
    if hero.spell_points <= content.hero.spell_points * LOW_SPELL_POINTS:
        return take(Tool.CATCHER, "Low on SP? Take the Catcher and collect the purple triangles")
    return None


def aim(state: State, content: Content) -> Lesson | None:
    if state.pellets_hit < PELLETS_TO_LEARN and state.hero.tool in content.spells:
        return Lesson(f"Move the wand under the {state.creature.name}, and cast", keys.USE)
    return None
