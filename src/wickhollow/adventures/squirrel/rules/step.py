"""The one way in to the rules: a command goes in, the state changes, and events come out."""

from wickhollow.adventures.squirrel.rules import fights, players, seating, turns
from wickhollow.adventures.squirrel.rules.commands import (
    Command,
    Drink,
    Flee,
    Move,
    Roll,
    SetTable,
    Sit,
    StartAt,
    Strike,
    Upgrade,
)
from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.events import Drank, Event, Refused, Rolled
from wickhollow.adventures.squirrel.rules.master import LOG_LINES, line_for
from wickhollow.adventures.squirrel.rules.state import Phase, State


def step(state: State, content: Content, commands: list[Command]) -> list[Event]:
    events: list[Event] = []
    for command in commands:
        answer = obey(state, content, command)
        events += answer
        # After these three the choice is still the player's.
        if answer and not isinstance(answer[0], Refused | Rolled | Drank):
            events += turns.carry_on(state, content)
    told = [line_for(event, state, content) for event in events if not isinstance(event, Refused)]
    state.log = (state.log + told)[-LOG_LINES:]
    return events


def obey(state: State, content: Content, command: Command) -> list[Event]:
    match state.phase, command:
        case Phase.SEATING, SetTable(seats):
            return seating.set_table(state, seats)
        case Phase.SEATING, Sit() as sit if state.seats:
            return seating.sit(state, content, sit)
        case Phase.UPGRADE, Upgrade(stat):
            return players.upgrade(state, content, stat)
        case Phase.START, StartAt(space):
            return turns.start_at(state, content, space)
        case Phase.ROLL, Roll():
            return turns.roll_to_move(state, content)
        case Phase.MOVE, Move(space):
            return turns.move(state, content, space)
        case Phase.FIGHT, Strike() if state.fight:
            return fights.strike(state, content, state.fight)
        case Phase.FIGHT, Flee() if state.fight:
            return fights.flee(state, content, state.fight)
        case Phase.ROLL | Phase.FIGHT, Drink():
            return players.drink(state, content)
    return [Refused(state.turn, "It is not the time for that.")]
