"""The way to a boss and back. The rules know each dungeon by the name of its boss."""

from wickhollow.adventures.town.rules import events as happened
from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import Event
from wickhollow.adventures.town.rules.state import Place, State


def bosses_left(state: State, content: Content) -> list[str]:
    return [boss for boss in content.bosses if boss not in state.beaten]


def go_to_gate(state: State) -> list[Event]:
    state.place = Place.GATE
    return [happened.ReachedGate()]


def enter(state: State, boss: str) -> list[Event]:
    state.place = Place.LAIR
    state.boss = boss
    return [happened.MetBoss(boss)]


def return_to_town(state: State) -> list[Event]:
    state.place = Place.SQUARE
    state.boss = ""
    return [happened.Returned()]


def clear(state: State) -> list[Event]:
    """The boss is beaten: its dungeon leaves the list, and the hero goes home."""
    state.beaten.append(state.boss)
    return [happened.BossBeaten(state.boss), *return_to_town(state)]


def reward(state: State, content: Content) -> list[Event]:
    """Beating a boss earns draughts. Beating the last one wins the game."""
    if bosses_left(state, content):
        return earn_draughts(state, content.draughts.for_a_boss)
    state.won = True
    return [happened.TownSaved()]


def earn_draughts(state: State, count: int) -> list[Event]:
    state.draughts += count
    return [happened.DraughtsEarned(count)] if count else []
