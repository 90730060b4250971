"""How the game stands, and how it ended."""

from wickhollow.adventures.squirrel.rules.content import Content, Stat
from wickhollow.adventures.squirrel.rules.master import counted
from wickhollow.adventures.squirrel.rules.players import level_of, stat_of
from wickhollow.adventures.squirrel.rules.state import Phase, Player, Sitter, State
from wickhollow.core.adventure import Ending, Glance

SCORE_PER_SQUIRREL = 10
SCORE_FOR_RESCUE = 500
PAR_ROUNDS = 40  # a rescue scores more for each round under this
SCORE_PER_ROUND = 25


def followed(state: State) -> Player:
    """The player whose score counts: the winner if human, or else the first human seated."""
    winner_first = [state.player, *state.players] if state.phase is Phase.OVER else state.players
    people = [player for player in winner_first if player.sitter is not Sitter.COMPUTER]
    return people[0] if people else winner_first[0]


def ending(state: State, content: Content) -> Ending | None:
    if state.phase is not Phase.OVER:
        return None
    winner, player = state.player, followed(state)
    won = winner.sitter is not Sitter.COMPUTER
    score = 0 if player.sitter is Sitter.COMPUTER else player.squirrels_beaten * SCORE_PER_SQUIRREL
    if won:
        score += SCORE_FOR_RESCUE + max(0, PAR_ROUNDS - state.round) * SCORE_PER_ROUND
    story = (
        f"{winner.name} beat the {content.game.guardian} and freed the Princess Squirrel "
        f"in round {state.round}."
    )
    rows = {
        f"{one.name}, seat {seat}": f"level {level_of(one, content)}, "
        f"{counted(one.squirrels_beaten, 'squirrel')}"
        for seat, one in enumerate(state.players, start=1)
    }
    rows["Score"] = str(score)
    picture = "squirrel/victory" if won else "squirrel/defeat"
    return Ending(won, f"{winner.name} wins!", story, score, rows, picture)


def glance(state: State, content: Content) -> Glance:
    if state.phase is Phase.SEATING:
        return Glance("Taking seats", 1)
    player = followed(state)
    space = content.board.spaces.get(player.space)
    return Glance(
        f"Round {state.round}, seat {state.turn + 1}" if state.round else "Getting ready",
        player.health / stat_of(player, Stat.HEALTH, content),
        player.weapon,
        player.hurt_by,
        space.position if space else None,
        content.tilemap.file,
    )


def figures(state: State) -> dict[str, int | None]:
    return {
        "rounds": state.round,
        "boss_attempts": state.boss_attempts,
        "boss_strikes": state.last_strikes if state.phase is Phase.OVER else None,
    }


def tally(state: State) -> dict[str, str]:
    return {"wins_by_seat": str(state.turn + 1)} if state.phase is Phase.OVER else {}
