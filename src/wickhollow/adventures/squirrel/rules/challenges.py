"""A player who stops on a rival's space may challenge them for a potion or their weapon."""

from wickhollow.adventures.squirrel.rules import events as ev
from wickhollow.adventures.squirrel.rules.commands import Challenge
from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.events import Event
from wickhollow.adventures.squirrel.rules.players import gain_from, give
from wickhollow.adventures.squirrel.rules.state import Player, State
from wickhollow.core.adventure import Refused


def challenges_at(space: str, state: State, content: Content) -> list[Challenge]:
    """Those that the current player could make there. The prize must be of use to them."""
    return [
        Challenge(seat, item)
        for seat, rival in enumerate(state.players)
        if seat != state.turn and rival.space == space
        for item in (rival.weapon, *rival.potions[:1])
        if item and gain_from(item, state.player, content)
    ]


def challenge(state: State, content: Content, command: Challenge) -> list[Event]:
    """One roll each. Losing hurts, so that a challenge is a risk, but it never knocks out."""
    player = state.player
    if command not in challenges_at(player.space, state, content):
        return [Refused("No rival here has that to win.")]
    rival = state.players[command.rival]
    roll, answer = state.roll(), state.roll()
    wound = min(answer, player.health - 1) if answer > roll else 0
    player.health -= wound
    if roll > answer:
        hand_over(command.item, rival, player, content)
    return [ev.Challenged(state.turn, command.rival, rival.name, command.item, roll, answer, wound)]


def hand_over(item: str, loser: Player, winner: Player, content: Content) -> None:
    """Nobody holds two weapons, so whoever loses theirs gets the winner's old one."""
    put_down = give(item, winner, content)
    if item == loser.weapon:
        loser.weapon = put_down
    else:
        loser.potions.remove(item)
