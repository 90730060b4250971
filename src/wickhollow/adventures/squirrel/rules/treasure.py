"""What the buildings and tunnels hold. It lies face up, so that players can race for it."""

from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.state import State


def deal_treasure(state: State, content: Content) -> dict[str, str]:
    """Deals each area's deck to its empty buildings and tunnels. Returns what went where."""
    decks: dict[str, list[str]] = {}
    dealt = {}
    for key, space in content.board.spaces.items():
        if space.holds_treasure and key not in state.items:
            if not decks.get(space.area):  # a deck that has run out is put together again
                decks[space.area] = list(content.area_at(key).treasure)
            deck = decks[space.area]
            dealt[key] = deck.pop(state.dice.roll(0, len(deck) - 1))
            state.items[key] = [dealt[key]]
    return dealt
