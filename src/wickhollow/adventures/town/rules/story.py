"""What the hero has done, as the townsfolk tell it and as the ending does."""

from collections.abc import Iterable
from itertools import cycle

from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import Chatted, Event
from wickhollow.adventures.town.rules.state import State

Names = Iterable[str]


def name_deeds(drunk: Names, tavern: bool, falls: Names, relics: Names, beaten: Names) -> list[str]:
    """What the `news` in townsfolk.toml calls them. The greatest come last."""
    return [
        *(f"drank {effect}" for effect in drunk),
        *(["won at the tavern"] if tavern else []),
        *(f"fell to {boss}" for boss in falls),
        *(f"relic of {boss}" for boss in relics),
        *(f"beat {boss}" for boss in beaten),
    ]


def fresh_news(state: State, content: Content) -> list[str]:
    """The deeds that nobody has spoken of yet."""
    done = name_deeds(state.drunk, state.has_won_at_tavern, state.falls, state.relics, state.beaten)
    return [deed for deed in done if content.news.get(deed) and deed not in state.told]


def chat(state: State, content: Content) -> list[Event]:
    """Fresh news comes first. Hints about a beaten boss are no longer true, so they are dropped."""
    if fresh := fresh_news(state, content):
        state.told.append(fresh[-1])
        return [Chatted(state.dice.pick(content.news[fresh[-1]]))]
    lines = [line for line in content.gossip if not any(boss in line for boss in state.beaten)]
    lines += [line for deed in state.told for line in content.news.get(deed, [])]
    return [Chatted(state.dice.pick(lines or content.gossip))]


def tale(state: State, content: Content) -> str:
    """Such as "The Mage drank Venom, fell once in The Glacier and beat the Ice Dragon." """
    did = [f"drank {listed(list(dict.fromkeys(state.drunk)))}"] if state.drunk else []
    if state.has_won_at_tavern:
        did.append("won at the tavern")
    beat, took = cycle(["beat", "felled", "toppled"]), cycle(["took", "won", "carried off"])
    for boss in dict.fromkeys(state.beaten + state.falls):  # each once, and in order
        dungeon = content.bosses[boss].dungeon
        if falls := state.falls.count(boss):
            times = {1: "once", 2: "twice"}.get(falls, f"{falls} times")
            did.append(f"fell {times} in {dungeon.name}")
        if boss in state.relics:
            did.append(f"{next(took)} the {boss}’s {dungeon.relic}")
        elif boss in state.beaten:
            did.append(f"{next(beat)} the {boss}")
    return f"The {state.hero.name} {listed(did or ['came to town at dusk'])}."


def listed(parts: list[str]) -> str:
    """Such as "this, that and the other"."""
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
