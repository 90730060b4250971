"""The way to a boss and back. Each dungeon has one boss, so the rules call it by that name."""

from wickhollow.adventures.town.rules.content import Content
from wickhollow.adventures.town.rules.events import (
    BossBeaten,
    DraughtsEarned,
    Event,
    MetBoss,
    ReachedGate,
    Returned,
    TownSaved,
)
from wickhollow.adventures.town.rules.state import Place, State


def bosses_left(state: State, content: Content) -> list[str]:
    return [boss for boss in content.bosses if boss not in state.beaten]


def go_to_gate(state: State) -> list[Event]:
    state.place = Place.GATE
    return [ReachedGate()]


def enter(state: State, boss: str) -> list[Event]:
    state.place = Place.LAIR
    state.boss = boss
    return [MetBoss(boss)]


def return_to_town(state: State) -> list[Event]:
    state.place = Place.SQUARE
    state.boss = ""
    return [Returned()]


def clear(state: State) -> list[Event]:
    """The boss is beaten: its dungeon leaves the list, and the hero goes home."""
    state.beaten.append(state.boss)
    return [BossBeaten(state.boss), *return_to_town(state)]


def reward(state: State, content: Content) -> list[Event]:
    """More to drink or, after the last boss, the game."""
    if bosses_left(state, content):
        return earn_draughts(state, content.draughts.for_a_boss)
    state.won = True
    return [TownSaved()]


def earn_draughts(state: State, count: int) -> list[Event]:
    state.draughts += count
    return [DraughtsEarned(count)] if count else []
