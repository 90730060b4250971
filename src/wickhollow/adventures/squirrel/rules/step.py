"""The one way in to the rules: a command goes in, the state changes, and events come out."""

from wickhollow.adventures.squirrel.rules import challenges, fights, players, seating, turns
from wickhollow.adventures.squirrel.rules.commands import (
    Challenge,
    Command,
    Drink,
    Finish,
    Flee,
    LetBe,
    Move,
    Roll,
    SetTable,
    Sit,
    StartAt,
    Strike,
    Upgrade,
)
from wickhollow.adventures.squirrel.rules.content import Content
from wickhollow.adventures.squirrel.rules.events import Event, Moved
from wickhollow.adventures.squirrel.rules.master import LOG_LINES, line_for
from wickhollow.adventures.squirrel.rules.state import Phase, State
from wickhollow.core.adventure import Refused, forgotten


def step(state: State, content: Content, commands: list[Command]) -> list[Event]:
    events: list[Event] = []
    for command in commands:
        events += obey(state, content, command)
    told = [line_for(event, state, content) for event in events if not isinstance(event, Refused)]
    state.log = (state.log + told)[-LOG_LINES:]
    return events


def obey(state: State, content: Content, command: Command) -> list[Event]:
    match command:
        # After one of these there is another choice to make, so they return at once.
        case SetTable(seats) if state.phase is Phase.SEATING:
            return seating.set_table(state, seats)
        case Sit() if state.phase is Phase.SEATING and state.seats:
            return seating.sit(state, content, command)
        case Roll() if state.phase is Phase.ROLL:
            return turns.roll_to_move(state, content)
        case Drink() if state.phase in (Phase.ROLL, Phase.MOVE, Phase.FIGHT):
            return players.drink(state, content)

        # After one of these the dungeon master carries on with the turn, below.
        case Upgrade(stat) if state.phase is Phase.UPGRADE:
            events = players.upgrade(state, content, stat)
        case StartAt(space) if state.phase is Phase.START:
            events = turns.start_at(state, content, space)
        case Move(space) if state.phase is Phase.MOVE:
            events = turns.move(state, content, space)
            if isinstance(events[0], Moved) and challenges.challenges_at(space, state, content):
                state.phase = Phase.CHALLENGE  # it comes before all that the space brings
                return events
        case Challenge() if state.phase is Phase.CHALLENGE:
            events = challenges.challenge(state, content, command)
        case LetBe() if state.phase is Phase.CHALLENGE:
            return turns.carry_on(state, content)
        case Strike() if state.fight:
            events = fights.strike(state, content, state.fight)
        case Finish() if state.fight:
            events = fights.finish(state, content, state.fight)
        case Flee() if state.fight:
            events = fights.flee(state, content, state.fight)

        # A command gets this far when the `if` of its own case is false.
        case (
            SetTable()
            | Sit()
            | Roll()
            | Drink()
            | Upgrade()
            | StartAt()
            | Move()
            | Challenge()
            | LetBe()
            | Strike()
            | Finish()
            | Flee()
        ):
            return [Refused("It is not the time for that.")]
        case _:
            forgotten(command)
    return events if isinstance(events[0], Refused) else events + turns.carry_on(state, content)
