"""One seed gives one game, and a released save goes on as it was recorded."""

import pytest

from tests.recorded import games

ADVICE = "If the game was changed on purpose, record anew: python -m tests.recorded.games"


@pytest.mark.parametrize("play", [games.new_games, games.continued_games])
@pytest.mark.parametrize("name", games.RECORDED)
def test_the_bots_play_what_was_recorded(name, play):
    recorded = games.recording(name, play).read_text("utf-8").splitlines()
    if difference := games.first_difference(recorded, games.as_lines(play(name))):
        pytest.fail(f"{difference}\n{ADVICE}", pytrace=False)
