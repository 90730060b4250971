"""Every kind of prop, and what it does. A new kind needs an entry here, and a look in the view.

The level reader, `check`, the bots and the tooltips know a kind only by its record in `KINDS`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from wickhollow.adventures.crawl.rules.content import Content, Prop
from wickhollow.adventures.crawl.rules.doors import is_locked, mark_done
from wickhollow.adventures.crawl.rules.events import Event, PropUsed, RunWon
from wickhollow.adventures.crawl.rules.floors import enter_floor, leave_floor
from wickhollow.adventures.crawl.rules.grid import center_of
from wickhollow.adventures.crawl.rules.loot import gain_coins, roll_loot, spill_loot
from wickhollow.adventures.crawl.rules.people import hand_over, lacks_what_it_wants, talk
from wickhollow.adventures.crawl.rules.sight import look_around
from wickhollow.adventures.crawl.rules.state import State, floor_plan
from wickhollow.core.adventure import Refused

LOCKED = "Locked"


@dataclass(frozen=True, eq=False)
class PropKind:
    name: str  # its class in Tiled
    verb: str  # for its tooltip, such as "Open"

    # What using it does, besides making it done. `why_not` gives a reason to refuse, or "".
    action: Callable[[State, Content, Prop], list[Event]] | None = None
    why_not: Callable[[State, Content, Prop], str] | None = None

    # What a maker may set on it in Tiled. `properties` are those that `placing.read_prop` knows.
    # `numbers` are its own, each with its usual value; an action finds them in `prop.numbers`.
    properties: tuple[str, ...] = ()
    numbers: dict[str, float] = field(default_factory=dict)
    looks: tuple[str, ...] = ()  # the pictures that its `look` may name
    needs_text: bool = False
    usual_loot: str = ""
    needs_floor: bool = False  # it may not stand in a wall

    blocks_walking: bool = False
    blocks_sight: bool = False
    gives_way: bool = False  # once it is done, it blocks nothing
    fills_its_area: bool = False  # it covers every tile of its rectangle, and not just one
    is_secret: bool = False  # it is part of a wall, and shows only from near by
    can_be_locked: bool = False  # other things may point at it with `opens`
    opens_by_itself: bool = False  # it is done as soon as it is unlocked

    is_stepped_on: bool = False  # walking into its area uses it, and it cannot be clicked
    is_untouchable: bool = False  # the hero never uses it: traps.py and stages.py do
    is_breakable: bool = False  # a swing uses it
    is_reusable: bool = False
    talks: bool = False  # using it turns a page: see people.py
    leads_away: bool = False  # it takes the hero somewhere else
    is_tempting: bool = False  # even a bot in a hurry stops for it


def use_prop(state: State, content: Content, prop: Prop) -> list[Event]:
    if reason := reason_to_refuse(state, content, prop):
        return [Refused(reason, prop.position)]
    kind = prop.kind
    if kind.talks:
        return talk(state, content, prop)
    events = [*hand_over(state, content, prop), PropUsed(prop.id, prop)]
    if kind.leads_away:  # now, since afterwards the hero may be on another floor
        state.floor.done.add(prop.id)
    if kind.action:
        events += kind.action(state, content, prop)
    return events if kind.leads_away else events + mark_done(state, content, prop.id)


def reason_to_refuse(state: State, content: Content, prop: Prop) -> str:
    if is_locked(state.floor, prop):
        return LOCKED
    if lacks_what_it_wants(state, prop) and not prop.kind.talks:
        return f"{LOCKED}: it needs the {prop.wants}"
    return prop.kind.why_not(state, content, prop) if prop.kind.why_not else ""


def step_on_props(state: State, content: Content) -> list[Event]:
    """Uses each trigger, or the like, that the hero stands on."""
    floor, here = state.floor, state.hero.position
    events: list[Event] = []
    for prop in floor_plan(state, content).props.values():
        if prop.kind.is_stepped_on and prop.id not in floor.done and prop.area.contains(here):
            events += use_prop(state, content, prop)
    return events


# What each kind does


def plunder(state: State, content: Content, prop: Prop) -> list[Event]:
    if not prop.final:
        return spill_loot(state, content, prop.loot, prop.position)
    # The run ends here, with no time to pick anything up, so the coins go straight to the score.
    treasure = [item for item in roll_loot(state, prop.loot) if item.kind in content.treasure]
    return [*(gain_coins(state, content, item, prop.position) for item in treasure), win(state)]


def take_stairs(state: State, content: Content, stairs: Prop) -> list[Event]:
    if not stairs.to:
        return [win(state)]
    leave_floor(state)
    state.depth += 1  # unless the hero has been there before
    return [enter_floor(state, content, stairs.to, stairs.arrive)]


def teleport(state: State, content: Content, portal: Prop) -> list[Event]:
    state.hero.position, state.talk = center_of(portal.landing or portal.tile), None
    look_around(state, content)
    return step_on_props(state, content)


def win(state: State) -> Event:
    state.won = True
    return RunWon()


KINDS = [
    PropKind(
        "stairs",
        verb="Go down",
        action=take_stairs,
        properties=("to", "arrive", "up", "key", "label"),
        needs_floor=True,
        can_be_locked=True,
        is_reusable=True,
        leads_away=True,
    ),
    PropKind(
        "door",
        verb="Open",
        properties=("opens", "key", "label"),
        needs_floor=True,
        blocks_walking=True,
        blocks_sight=True,
        gives_way=True,
        can_be_locked=True,
        opens_by_itself=True,
        is_tempting=True,
    ),
    PropKind(
        "chest",
        verb="Open",
        action=plunder,
        properties=("loot", "opens", "final", "text", "key", "label"),
        blocks_walking=True,
        can_be_locked=True,
        is_tempting=True,
    ),
    PropKind(
        "barrel",
        verb="Smash",
        action=plunder,
        properties=("loot", "opens", "final"),
        usual_loot="barrel",
        blocks_walking=True,
        gives_way=True,
        is_breakable=True,
    ),
    PropKind(
        "sign",
        verb="Read",
        properties=("text", "opens"),
        needs_text=True,
        blocks_walking=True,
        is_reusable=True,
    ),
    PropKind("trigger", verb="Step on", properties=("opens", "text", "plate"), is_stepped_on=True),
    PropKind(
        "lever",
        verb="Pull",
        properties=("opens", "text", "label", "look"),
        looks=("lever", "bell", "gong"),
        is_tempting=True,
    ),
    PropKind(
        "secret door",
        verb="Push",
        properties=("opens", "text"),
        blocks_walking=True,
        blocks_sight=True,
        gives_way=True,
        fills_its_area=True,
        is_secret=True,
        can_be_locked=True,
        opens_by_itself=True,
    ),
    PropKind(
        "portal",
        verb="Step through",
        action=teleport,
        properties=("to", "key", "label"),
        needs_floor=True,
        can_be_locked=True,
        is_reusable=True,
        leads_away=True,
    ),
    PropKind(
        "person",
        verb="Talk",
        properties=("text", "wants", "thanks", "gives", "opens", "look"),
        looks=("hermit", "miner", "cook", "guard", "spirit"),
        needs_text=True,
        blocks_walking=True,
        is_reusable=True,
        talks=True,
    ),
    PropKind(
        "trap",
        verb="",
        properties=("effect", "look"),
        looks=("spikes", "poison", "frost", "regeneration", "haste", "fire", "magic"),
        numbers={"every": 0, "delay": 0},
        needs_floor=True,
        fills_its_area=True,
        can_be_locked=True,
        is_untouchable=True,
    ),
    PropKind(
        "stage",
        verb="",
        properties=("monster", "opens", "text"),
        numbers={"health": 50},
        can_be_locked=True,
        is_untouchable=True,
    ),
]
