"""The one way in to the rules: a command goes in, the state changes, and events come out."""

from wickhollow.adventures.squirrel.rules import (
    challenges,
    commands,
    fights,
    players,
    seating,
    turns,
)
from wickhollow.adventures.squirrel.rules.commands import Command
from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.events import Event, Moved
from wickhollow.adventures.squirrel.rules.master import LOG_LINES, line_for
from wickhollow.adventures.squirrel.rules.state import Phase, State
from wickhollow.core.adventure import Refused, forgotten

NOT_NOW = Refused("It is not the time for that.")
ALLOWED: dict[Phase, list[type]] = {
    Phase.SEATING: [commands.SetTable, commands.Sit],
    Phase.UPGRADE: [commands.Upgrade],
    Phase.START: [commands.StartAt],
    Phase.ROLL: [commands.Roll, commands.Drink],
    Phase.MOVE: [commands.Move, commands.Drink],
    Phase.CHALLENGE: [commands.Challenge, commands.LetBe],
    Phase.FIGHT: [commands.Strike, commands.Finish, commands.Flee, commands.Drink],
    Phase.OVER: [],
}


def step(state: State, content: Content, asked: list[Command]) -> list[Event]:
    events: list[Event] = []
    for command in asked:
        is_allowed = type(command) in ALLOWED[state.phase]
        events += obey(state, content, command) if is_allowed else [NOT_NOW]
    told = [line_for(event, state, content) for event in events if not isinstance(event, Refused)]
    state.log = (state.log + told)[-LOG_LINES:]
    return events


def obey(state: State, content: Content, command: Command) -> list[Event]:
    match command:
        # After one of these there is another choice to make, so they return at once.
        case commands.SetTable(seats):
            return seating.set_table(state, seats)
        case commands.Sit():
            return seating.sit(state, content, command) if state.seats else [NOT_NOW]
        case commands.Roll():
            return turns.roll_to_move(state, content)
        case commands.Drink():
            return players.drink(state, content)

        # After one of these the dungeon master carries on with the turn, below.
        case commands.Upgrade(stat):
            events = players.upgrade(state, content, stat)
        case commands.StartAt(space):
            events = turns.start_at(state, content, space)
        case commands.Move(space):
            events = turns.move(state, content, space)
            if isinstance(events[0], Moved) and challenges.challenges_at(space, state, content):
                state.phase = Phase.CHALLENGE  # it comes before all that the space brings
                return events
        case commands.Challenge():
            events = challenges.challenge(state, content, command)
        case commands.LetBe():
            return turns.carry_on(state, content)
        case commands.Strike():
            events = fights.strike(state, content, state.current_fight)
        case commands.Finish():
            events = fights.finish(state, content, state.current_fight)
        case commands.Flee():
            events = fights.flee(state, content, state.current_fight)
        case _:
            forgotten(command)
    return events if isinstance(events[0], Refused) else events + turns.carry_on(state, content)
