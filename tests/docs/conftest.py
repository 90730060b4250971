import pytest

from tests.docs.game_copy import GameCopy


@pytest.fixture(scope="session")
def only_copy(tmp_path_factory):
    return GameCopy(tmp_path_factory.mktemp("game"))


@pytest.fixture
def game(only_copy):
    """A copy of the game that a test may change."""
    yield only_copy
    only_copy.undo()
