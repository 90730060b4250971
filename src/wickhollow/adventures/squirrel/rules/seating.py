"""A new game, and who sits where. The window and the terminal both use these rules."""

from wickhollow.adventures.squirrel.rules.commands import Sit
from wickhollow.adventures.squirrel.rules.content import LONGEST_NAME, MOST_SEATS, Content
from wickhollow.adventures.squirrel.rules.events import Event, TurnBegan
from wickhollow.adventures.squirrel.rules.state import Phase, Player, Sitter, State
from wickhollow.adventures.squirrel.rules.turns import carry_on
from wickhollow.core.adventure import Refused, Setup
from wickhollow.core.dice import Dice
from wickhollow.core.names import find_name


def new_game(content: Content, setup: Setup) -> State:
    state = State(setup, Dice(setup.seed))
    if regulars := list(setup.company[: MOST_SEATS - 1]):
        hero = setup.hero_name[:LONGEST_NAME] or spare_name(regulars, content)
        state.players = [new_player(hero, Sitter.HUMAN, content)]
        state.players += [new_player(name, Sitter.COMPUTER, content) for name in regulars]
        state.seats = len(state.players)
        carry_on(state, content)
    return state


def new_player(name: str, sitter: Sitter, content: Content) -> Player:
    return Player(name, sitter, content.game.player.health, content.game.player.upgrades)


def spare_name(taken: list[str], content: Content) -> str:
    return next(name for name in content.game.names if not find_name(name, taken))


def tidy_name(typed: str, taken: list[str]) -> str:
    """The name without stray spaces, or a ValueError that says what is wrong with it."""
    name = " ".join(typed.split())
    if not name.isprintable() or not any(letter.isalpha() for letter in name):
        raise ValueError("A name needs a letter in it, and no control codes.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name can have at most {LONGEST_NAME} characters.")
    if find_name(name, taken):
        raise ValueError(f"There is already a {name} at the table.")
    return name


def set_table(state: State, seats: int) -> list[Event]:
    if not 1 <= seats <= MOST_SEATS:
        return [Refused(f"The table has 1 to {MOST_SEATS} seats.")]
    state.seats = seats
    state.players.clear()
    return []


def sit(state: State, content: Content, command: Sit) -> list[Event]:
    try:
        name = tidy_name(command.name, [player.name for player in state.players])
    except ValueError as error:
        return [Refused(str(error))]
    state.players.append(new_player(name, command.sitter, content))
    if len(state.players) < state.seats:
        return []
    state.phase = Phase.UPGRADE
    return [TurnBegan(state.turn, state.round), *carry_on(state, content)]
