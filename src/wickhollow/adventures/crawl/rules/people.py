"""Talking, and handing things over. The world goes on meanwhile, and walking away ends a talk."""

from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.doors import mark_done
from wickhollow.adventures.crawl.rules.events import Event, ItemHandedOver, PageTurned
from wickhollow.adventures.crawl.rules.gear import cap_health
from wickhollow.adventures.crawl.rules.inventory import slot_with
from wickhollow.adventures.crawl.rules.loot import spill_loot
from wickhollow.adventures.crawl.rules.sight import NEARBY, is_within
from wickhollow.adventures.crawl.rules.state import SLOTS, Floor, State, Talk, floor_plan

EARSHOT = NEARBY + 12  # pixels


def still_wants(floor: Floor, prop: Prop) -> bool:
    return bool(prop.wants) and prop.id not in floor.done


def lacks_what_it_wants(state: State, prop: Prop) -> bool:
    if not still_wants(state.floor, prop):
        return False
    return prop.wants not in state.hero.keys and slot_with(state.hero, prop.wants, SLOTS) is None


def hand_over(state: State, content: Content, prop: Prop) -> list[Event]:
    """A lock takes its key, and a person their present. Each does so only once."""
    hero = state.hero
    if not still_wants(state.floor, prop):
        return []
    slot = slot_with(hero, prop.wants, SLOTS)
    if slot is None:
        hero.keys.remove(prop.wants)
    else:
        hero.slots[slot] = None
        cap_health(state, content)
    return [ItemHandedOver(prop.wants, prop.position)]


def talk(state: State, content: Content, person: Prop) -> list[Event]:
    """Each use shows the next page. At the last the person is heard out, and one more ends it."""
    if state.talk and state.talk.id == person.id:
        state.talk.pages.pop(0)
    else:
        state.talk = Talk(person.id, what_they_say(state, person))
    pages_left = len(state.talk.pages)
    if pages_left == 0:
        state.talk = None
    if pages_left != 1 or person.id in state.floor.done or lacks_what_it_wants(state, person):
        return [PageTurned()]
    return [
        PageTurned(),
        *hand_over(state, content, person),
        *spill_loot(state, content, person.loot, person.position),
        *mark_done(state, content, person.id),
    ]


def what_they_say(state: State, person: Prop) -> list[str]:
    if person.id in state.floor.done:
        return list(person.thanks or person.pages)
    is_content = person.wants and not lacks_what_it_wants(state, person)
    return list(person.pages + person.thanks if is_content else person.pages)


def walk_away(state: State, content: Content) -> None:
    props = floor_plan(state, content).props
    if state.talk and not is_within(EARSHOT, state, props[state.talk.id]):
        state.talk = None
