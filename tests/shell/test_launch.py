"""Opening and closing the game."""

from unittest.mock import Mock

import pytest

from wickhollow.shell import launch


def test_the_window_closes_even_if_the_game_cannot_start_in_it(monkeypatch):
    """Left open, it would hide the message box of a download."""
    window = Mock()
    monkeypatch.setattr(launch, "Window", lambda: window)
    monkeypatch.setattr(launch, "App", Mock(side_effect=KeyError("a damaged font")))
    with pytest.raises(KeyError):
        launch.open_game(keeper=None)
    window.close.assert_called_once()
