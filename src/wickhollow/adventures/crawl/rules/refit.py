"""Brings a run in line with content that was edited meanwhile. What was done stays done.

It also runs when a save is continued, and fills in the tiles that a save leaves out.
"""

from wickhollow.adventures.crawl.rules.content import Content
from wickhollow.adventures.crawl.rules.floors import enter_floor, furnish
from wickhollow.adventures.crawl.rules.gear import cap_health
from wickhollow.adventures.crawl.rules.inventory import fits_slot
from wickhollow.adventures.crawl.rules.movement import nearest_room
from wickhollow.adventures.crawl.rules.orders import stop
from wickhollow.adventures.crawl.rules.sight import look_around
from wickhollow.adventures.crawl.rules.state import State, floor_plan


def refit(state: State, content: Content) -> list[str]:
    losses = refit_belongings(state, content)
    if state.floor.file not in content.floors:
        losses.insert(0, f"its place on floor {state.depth}")
        state.depth = 1
        enter_floor(state, content, content.first_floor)
    furnish(state, content)
    refit_hero(state, content)
    return losses


def refit_belongings(state: State, content: Content) -> list[str]:
    """Items of a kind that no longer exists vanish."""
    hero, losses = state.hero, []
    for slot, item in enumerate(hero.slots):
        if item and not (item.kind in content.items and fits_slot(item, slot, content)):
            hero.slots[slot] = None
            losses.append(f"the {item.kind}")
    losses += [f"the {key}" for key in hero.keys if key not in content.keys]
    hero.keys = [key for key in hero.keys if key in content.keys]
    hero.buffs = {name: timer for name, timer in hero.buffs.items() if name in content.effects}
    cap_health(state, content)
    return losses


def refit_hero(state: State, content: Content) -> None:
    hero = state.hero
    speaker = floor_plan(state, content).props.get(state.talk.id if state.talk else 0)
    if not (speaker and speaker.kind.talks):
        state.talk = None
    room = nearest_room(hero.position, state.floor.walkable)
    if room != hero.position:
        hero.position = room
        stop(hero)
        look_around(state, content)
